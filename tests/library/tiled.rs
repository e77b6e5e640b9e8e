//! Tiled's maps, in each encoding and layout.
#![cfg(feature = "tiled")]

use knightmeet::read::{self, Legend};
use knightmeet::{Board, ErrorKind, Fault, HexLayout, Piece, Remedy, Result, Terrain};

use crate::levels::{costs_for, terrain};

/// It has no `tilecount`, as some of Tiled's own examples have none.
const TILESET: &str = r#"<tileset firstgid="1" name="cave"><image source="absent.png"/></tileset>"#;
const TWO_TILESETS: &str = r#"<tileset firstgid="1" name="grass"/>
    <tileset firstgid="11" source="../sets/stone.tsx"/>"#;
const STONE: &str = r#"<?xml version="1.0"?><tileset name="walls" tilecount="9"/>"#;

fn map(attributes: &str, content: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<!DOCTYPE map SYSTEM \"map.dtd\">\n\
         <map width=\"3\" height=\"2\" {attributes}>\n{content}\n</map>\n"
    )
}

fn layer(name: &str, ids: &str) -> String {
    format!(
        r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{ids}</data></layer>"#
    )
}

fn load_with(file: &str, legend: &Legend) -> Result<Board> {
    let open = |name: &str| match name {
        "../sets/stone.tsx" => Ok(STONE.as_bytes()),
        _ => Err(std::io::ErrorKind::NotFound.into()),
    };
    Ok(read::map_with(file.as_bytes(), legend, open)?.board)
}

fn load(file: &str, entries: &str) -> Result<Board> {
    load_with(file, &Legend::default().terrain(&terrain(entries)))
}

#[track_caller]
fn costs(board: Result<Board>) -> Vec<Vec<u8>> {
    costs_for(&board.unwrap(), &Piece::knight())
}

/// The encoded forms were made by Python's zlib and gzip, and by the zstd command.
#[test]
fn every_encoding_gives_the_ids_that_tiled_shows_however_tiles_are_flipped() {
    for data in [
        "encoding=\"csv\">\n1,3,0,\n2147483651,4026531842,1\n",
        r#"><tile gid="1"/><tile gid="3"/><tile/><tile gid="2147483651"/><tile gid="4026531842"/><tile gid="1"/>"#,
        "encoding=\"base64\">\n  AQAAAAMAAAAAAAAA\n  AwAAgAIAAPABAAAA\n",
        r#"encoding="base64" compression="zlib">eJxjZGBgYGaAACDdwMTA8IERyAYACdQBew=="#,
        r#"encoding="base64" compression="gzip">H4sIAAAAAAACA2NkYGBgZoAAIN3AxMDwgRHIBgA3ACsuGAAAAA=="#,
        r#"encoding="base64" compression="zstd">KLUv/SQYwQAAAQAAAAMAAAAAAAAAAwAAgAIAAPABAAAAFsWHjg=="#,
    ] {
        let file = map("", &format!("{TILESET}<layer><data {data}</data></layer>"));
        let board = load(&file, "-1=9 0=1 1=4 2=wall");
        assert_eq!(costs(board), [[1, 0, 9], [0, 4, 1]], "{data}");
    }
}

#[test]
fn a_fully_painted_layer_needs_a_legend_too() {
    let file = map("", &(TILESET.to_owned() + &layer("a", "2,2,2,3,3,2")));
    let counts = vec![(1.into(), 4), (2.into(), 2)];
    assert_eq!(
        *load(&file, "").unwrap_err().fault(),
        Fault::UnknownCells(counts)
    );
    assert!(load(&file, "2=wall").is_err());
    assert_eq!(load(&file, "other=1").unwrap().kind(), None);
}

#[test]
fn one_of_several_layers_must_be_named() {
    let walls = layer("walls", "0,1,0,0,0,0");
    let layers = format!(
        "{TILESET}{}<group>{walls}</group>",
        layer("floor", "1,1,1,1,1,1")
    );
    let file = map("", &layers);
    let legend = Legend::default().terrain(&terrain("-1=1 other=wall"));
    for legend in [legend.clone(), legend.clone().layer("Walls")] {
        let error = load_with(&file, &legend).unwrap_err();
        assert_eq!(error.help(), Some("choose from `floor`, `walls`"));
        assert_eq!(error.remedies(), [Remedy::Layer]);
    }
    let legend = legend.layer("walls");
    assert_eq!(costs(load_with(&file, &legend)), [[1, 0, 1], [1, 1, 1]]);
    assert!(load_with(&map("", &(layers + &walls)), &legend).is_err());
    assert!(load_with("...", &legend).is_err());
}

#[test]
fn ids_that_two_tilesets_share_are_never_confused() {
    let file = map(
        "",
        &(TWO_TILESETS.to_owned() + &layer("a", "1,11,2,13,1,1")),
    );
    let error = load(&file, "0=wall other=1").unwrap_err();
    assert!(error.to_string().contains("TILESET/0 in place of 0"));
    assert!(
        load(&file, "")
            .unwrap_err()
            .to_string()
            .contains("`grass/0` ×3")
    );
    let board = load(&file, "walls/0-8=wall 1=5 other=1").unwrap();
    assert_eq!(costs_for(&board, &Piece::knight()), [[1, 0, 5], [0, 1, 1]]);
    let mole = Piece::knight().with_terrain(&terrain("walls/0=7"));
    assert_eq!(costs_for(&board, &mole), [[1, 7, 5], [0, 1, 1]]);
    let careless = Piece::knight().with_terrain(&Terrain::new().cost(0, 7));
    assert!(board.landing_cost_for(&careless, (0, 0)).is_err());
    let error = load(&file, "stone/0=wall other=1").unwrap_err();
    assert_eq!(error.help(), Some("its tilesets are `grass`, `walls`"));
}

#[test]
fn a_hexagonal_map_has_its_layout() {
    for (axis, index, layout) in [
        ("y", "odd", HexLayout::OddR),
        ("y", "even", HexLayout::EvenR),
        ("x", "odd", HexLayout::OddQ),
        ("x", "even", HexLayout::EvenQ),
    ] {
        let stagger =
            format!(r#"orientation="hexagonal" staggeraxis="{axis}" staggerindex="{index}""#);
        let board = load(&map(&stagger, &layer("a", "0,0,0,0,0,0")), "-1=1").unwrap();
        assert_eq!(board.hexes(), Some(layout));
    }
}

#[test]
fn what_is_not_covered_or_is_damaged_is_named() {
    use ErrorKind::{BadInput, Refused};
    let empty = layer("a", "0,0,0,0,0,0");
    let packed = |how: &str| format!(r#"<layer><data encoding="base64" {how}</data></layer>"#);
    for (attributes, content, kind, words) in [
        (r#"infinite="1""#, empty.clone(), Refused, "infinite"),
        (
            r#"orientation="staggered""#,
            empty.clone(),
            Refused,
            "staggered",
        ),
        ("", packed(r#"compression="lz4">AAAA"#), Refused, "lz4"),
        (
            "",
            packed(r#"compression="zlib">eJxjZGBg"#),
            BadInput,
            "line 4",
        ),
        ("", packed(">AAAA"), BadInput, "cannot be decoded"),
        ("", layer("a", "0,0,0"), BadInput, "3×2 tiles"),
        ("", layer("a", "0,0,0,0,0,0,0"), BadInput, "3×2 tiles"),
        ("", layer("a", "0,0,0,0,0,5"), BadInput, "no tileset has"),
        ("", "<objectgroup/>".to_owned(), BadInput, "no tile layer"),
        ("", "<layer>".to_owned(), BadInput, "the XML cannot be read"),
        (
            "",
            format!(r#"<tileset firstgid="1" source="lost.tsx"/>{empty}"#),
            BadInput,
            "tileset lost.tsx",
        ),
    ] {
        let error = load(&map(attributes, &content), "other=1").unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
    let vast = map("", &empty).replace("\"3\"", "\"999999999\"");
    assert_eq!(load(&vast, "other=1").unwrap_err().kind(), Refused);
    assert!(
        load(STONE, "")
            .unwrap_err()
            .message()
            .contains("not a Tiled map")
    );
}
