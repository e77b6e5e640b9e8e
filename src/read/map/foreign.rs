//! Files that hold a level in a form that is not read: each is named, with what to do.

use crate::read::Legend;
use crate::{Error, Remedy, Result};

/// The openings of JPEG, GIF, TIFF, BMP, WebP and PAM files.
const OTHER_IMAGES: [&[u8]; 8] = [
    b"\xff\xd8\xff",
    b"GIF87a",
    b"GIF89a",
    b"II*\0",
    b"MM\0*",
    b"BM",
    b"RIFF",
    b"P7\nWIDTH",
];

pub(super) fn is_png(opening: &[u8]) -> bool {
    opening.starts_with(b"\x89PNG\r\n\x1a\n")
}

/// Whether it is an image that the feature `image` reads.
pub(super) fn is_read_image(opening: &[u8], legend: &Legend) -> bool {
    is_png(opening) || is_netpbm(opening, legend)
}

/// A PBM, PGM or PPM. A picture with the piece `P` could open in the same way.
fn is_netpbm(opening: &[u8], legend: &Legend) -> bool {
    let [b'P', b'1'..=b'6', after, rest @ ..] = opening else {
        return false;
    };
    let is_two_wide = || {
        rest.split(u8::is_ascii_whitespace)
            .all(|row| matches!(row.len(), 0 | 2))
    };
    let may_be_picture = (legend.mentions('P') || legend.mentions('p')) && is_two_wide();
    after.is_ascii_whitespace() && !may_be_picture
}

pub(super) fn check(opening: &[u8], legend: &Legend) -> Result<()> {
    if is_read_image(opening, legend) {
        return Err(
            Error::unsupported("this is an image, and this build reads none")
                .with_help("use the knightmeet command, or the library with its feature `image`"),
        );
    }
    let text = String::from_utf8_lossy(opening);
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_json = text.starts_with('{') && has(&["\":"]);
    let is_ros_key = |line: &str| {
        let key = line.split_once(": ").map(|(key, _)| key.trim());
        matches!(
            key,
            Some("image" | "resolution" | "occupied_thresh" | "free_thresh")
        )
    };
    let mut remedy = None;
    let (what, help) = if is_json && has(&["LDtk", "\"layerInstances\"", "\"worldDepth\""]) {
        remedy = Some(Remedy::CostsOf(Vec::new()));
        (
            "an LDtk project or level",
            "turn on its Super simple export, and give the CSV file of an IntGrid layer; its values are no costs, so say what each one means",
        )
    } else if text.starts_with('<') && has(&["<map ", "<tileset "])
        || is_json
            && has(&[
                "\"tiledversion\"",
                "\"compressionlevel\"",
                "\"tileheight\"",
                "\"layers\"",
            ])
    {
        remedy = Some(Remedy::CostsOf(Vec::new()));
        (
            "a Tiled map",
            "in Tiled, choose Export As and CSV, and give the file of one layer; its tiles' numbers are no costs, so say what each one means",
        )
    } else if text.lines().any(is_ros_key) {
        (
            "the YAML file of a ROS map",
            "give the PGM or PNG file that its `image` names, and say what each grey costs: 254 is usually free, 205 unknown and 0 a wall",
        )
    } else if is_json || text.starts_with("<?xml") {
        (
            "JSON or XML",
            "save one layer of the level as a table of numbers",
        )
    } else if OTHER_IMAGES.iter().any(|mark| opening.starts_with(mark))
        && (text.contains('\0') || text.contains("ENDHDR"))
    {
        (
            "an image that is neither PNG nor Netpbm",
            "save it as a PNG",
        )
    } else {
        return Ok(());
    };
    let error = Error::bad_input(format!("this is {what}, which is not read as a map"));
    Err(remedy
        .into_iter()
        .fold(error.with_help(help), Error::with_remedy))
}
