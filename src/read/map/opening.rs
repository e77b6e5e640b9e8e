//! Tells a file's format from its opening. One that is not read is named, with what to do.

use std::io::Read;

use crate::read::Legend;
use crate::{Error, Remedy, Result};

/// Enough of a file to tell its format.
const OPENING_BYTES: u64 = 2 << 10;

/// The openings of JPEG, GIF, BMP, WebP and PAM files.
const OTHER_IMAGES: [&[u8]; 5] = [b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF", b"P7\nWIDTH"];
const TIFF: [&[u8]; 4] = [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"];
const ROS_KEYS: [&str; 4] = ["image", "resolution", "occupied_thresh", "free_thresh"];

/// Each but the last is read by the feature of its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FileType {
    Image,
    Tiled,
    Ros,
    /// Rows of cells, in one of several forms.
    Text,
}

/// The opening of `input`, and then all of it.
pub(super) fn peek<R: Read>(mut input: R) -> Result<(Vec<u8>, impl Read + use<R>)> {
    let mut opening = Vec::new();
    let read = input.by_ref().take(OPENING_BYTES).read_to_end(&mut opening);
    read.map_err(Error::unreadable)?;
    // A terminal would wait for a second end of input.
    let has_more = opening.len() as u64 == OPENING_BYTES;
    let rest = input.take(if has_more { u64::MAX } else { 0 });
    Ok((opening.clone(), std::io::Cursor::new(opening).chain(rest)))
}

pub(super) fn is_png(opening: &[u8]) -> bool {
    opening.starts_with(b"\x89PNG\r\n\x1a\n")
}

/// A PBM, PGM or PPM.
pub(super) fn is_netpbm(opening: &[u8]) -> bool {
    matches!(opening, [b'P', b'1'..=b'6', after, ..] if after.is_ascii_whitespace())
}

pub(super) fn other_image() -> Error {
    not_read(
        "an image that is neither PNG nor Netpbm",
        "save it as a PNG",
    )
}

pub(super) fn file_type(opening: &[u8], legend: &Legend) -> Result<FileType> {
    // A picture with the piece `P` could open as a Netpbm file does.
    let mut rows = opening.split(u8::is_ascii_whitespace);
    let may_be_picture = (legend.mentions('P') || legend.mentions('p'))
        && rows.all(|row| matches!(row.len(), 0 | 2));
    if is_png(opening) || is_netpbm(opening) && !may_be_picture {
        return Ok(FileType::Image);
    }
    let mut decoded = Vec::new();
    let read = legend.encoding.decode(opening).read_to_end(&mut decoded);
    read.map_err(Error::unreadable)?;
    let text = String::from_utf8_lossy(&decoded);
    let text = text.trim_start();
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let opens_with = |marks: &[&[u8]]| marks.iter().any(|mark| opening.starts_with(mark));
    let is_json = text.starts_with('{') && has(&["\":"]);
    let is_ros_key = |line: &str| {
        let key = line.split_once(':').map_or("", |(key, _)| key);
        ROS_KEYS.contains(&key.trim_matches([' ', '{', '"', '\'']))
    };
    if text.starts_with('<') && has(&["<?xml", "<map ", "<tileset "]) {
        Ok(FileType::Tiled)
    } else if is_json && has(&["LDtk", "\"layerInstances\"", "\"worldDepth\""]) {
        let help = "turn on its Super simple export, and give the CSV file of an IntGrid layer; its values are no costs, so say what each one means";
        Err(not_read("an LDtk project or level", help).with_remedy(Remedy::CostsOf(Vec::new())))
    } else if is_json && has(&["\"tiledversion\"", "\"compressionlevel\"", "\"layers\""]) {
        Err(not_read("a Tiled map in JSON", "in Tiled, save it as .tmx"))
    } else if text.split(['\n', '\r']).any(is_ros_key) {
        Ok(FileType::Ros)
    } else if is_json {
        let help = "save one layer of the level as a table of numbers";
        Err(not_read("a JSON object", help))
    } else if opens_with(&TIFF) {
        let help = "for a raster of costs, make an ESRI grid of it, as gdal_translate -of AAIGrid does; for a drawing, save it as a PNG";
        Err(not_read("a TIFF file", help))
    } else if opens_with(&OTHER_IMAGES) && (opening.contains(&0) || has(&["ENDHDR"])) {
        Err(other_image())
    } else {
        Ok(FileType::Text)
    }
}

fn not_read(what: &str, help: &str) -> Error {
    Error::bad_input(format!("this is {what}, which is not read as a map")).with_help(help)
}
