//! ROS maps: which pixels are free, and where the image lies.
#![cfg(feature = "ros")]

use knightmeet::read::{self, Legend};
use knightmeet::{Board, ErrorKind, Piece, Remedy, Result};

use crate::levels::{costs_for, terrain};

/// As Nav2 saves it.
const YAML: &str = "image: room.pgm\nmode: trinary\nresolution: 0.05\norigin: [-1, 2, 0]\n\
                    negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n";
const GREYS: &[u8] = b"P2 7 1 255  255 254 205 192 191 63 0";

fn load(yaml: &str, image: &[u8], entries: &str) -> Result<Board> {
    let legend = Legend::default().terrain(&terrain(entries));
    let open = |name: &str| match name {
        "room.pgm" => Ok(image),
        _ => Err(std::io::ErrorKind::NotFound.into()),
    };
    Ok(read::map_with(yaml.as_bytes(), &legend, open)?.board)
}

#[track_caller]
fn row(yaml: &str, image: &[u8], entries: &str) -> Vec<u8> {
    costs_for(&load(yaml, image, entries).unwrap(), &Piece::knight()).remove(0)
}

#[test]
fn only_pixels_under_the_free_threshold_are_open_and_205_never_is() {
    assert_eq!(row(YAML, GREYS, ""), [1, 1, 0, 1, 0, 0, 0]);
    let strict = YAML.replace("0.25", "0.196");
    assert_eq!(row(&strict, GREYS, ""), [1, 1, 0, 0, 0, 0, 0]);
    let negated = YAML.replace("negate: 0", "negate: true");
    assert_eq!(row(&negated, GREYS, ""), [0, 0, 0, 0, 0, 1, 1]);
    assert_eq!(row(YAML, GREYS, "205=3 255=wall"), [0, 1, 3, 1, 0, 0, 0]);
}

#[test]
fn colours_are_averaged_and_a_clear_pixel_is_unknown() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 3, 1);
    encoder.set_color(png::ColorType::Rgba);
    let pixels = [[255, 255, 90, 255], [255, 255, 0, 255], [255, 255, 255, 0]];
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(pixels.as_flattened()).unwrap();
    drop(writer);
    assert_eq!(row(YAML, &file, ""), [1, 0, 0]);
    assert_eq!(row(YAML, &file, "205=2"), [1, 0, 2]);
}

#[test]
fn yaml_as_programs_and_people_write_it() {
    for yaml in [
        YAML.to_owned(),
        YAML.replace('\n', " # a remark\r\n"),
        YAML.replace("[-1, 2, 0]", "\n- -1.0\n- 2e0\n- -0.0"),
        YAML.replace("room.pgm", "\"room.pgm\"")
            .replace("mode: trinary\n", ""),
        format!("\u{feff}---\nrobot: {{image: other.png, size: [1, 2]}}\n{YAML}"),
    ] {
        let board = load(&yaml, GREYS, "").unwrap();
        assert_eq!(board.kind().unwrap().name(), "octile");
        assert_eq!(board.point((1, 0)), Some((-0.925, 2.025)), "{yaml}");
    }
}

#[test]
fn what_is_not_covered_or_is_wrong_is_named() {
    use ErrorKind::{BadInput, Refused};
    for (old, new, kind, words) in [
        (
            "trinary",
            "scale",
            Refused,
            "line 2, column 1: the mode `scale`",
        ),
        ("trinary", "raw", Refused, "the mode `raw`"),
        ("2, 0]", "2, 1.57]", Refused, "a yaw of 1.57"),
        ("2, 0]", "2]", BadInput, "[x, y, yaw]"),
        ("2, 0]", "2, 0", BadInput, "the YAML cannot be read"),
        ("0.05", "0,05", BadInput, "`0,05` is not a number"),
        ("0.05", "0", BadInput, "not the size of a square"),
        ("0.25", "25", BadInput, "from 0 to 1"),
        ("negate: 0\n", "", BadInput, "no `negate`"),
        ("negate: 0", "negate: 0\nnegate: 1", BadInput, "given twice"),
    ] {
        let error = load(&YAML.replace(old, new), GREYS, "").unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
    let error = load(&YAML.replace("room", "lost"), GREYS, "").unwrap_err();
    assert_eq!(error.remedies(), [Remedy::File("lost.pgm".to_owned())]);
    let error = load(YAML, b"BM\0\0", "").unwrap_err();
    assert_eq!(error.help(), Some("save it as a PNG"));
}
