//! Pictures of any characters, tables and images, and what each cell costs each unit.

use fastrand::Rng;
use knightmeet::read::{self, Legend, Position};
use knightmeet::{Board, Cell, Fault, Piece, Remedy, Result, Terrain};

pub fn terrain(entries: &str) -> Terrain {
    let entries = entries.split_whitespace();
    entries.fold(Terrain::new(), |terrain, entry| {
        terrain.with_entry(entry).unwrap()
    })
}

fn load(file: impl AsRef<[u8]>, entries: &str) -> Result<Position> {
    read::map(file.as_ref(), &Legend::default().terrain(&terrain(entries)))
}

/// Each row's costs for `piece`, with 0 for a wall.
pub fn costs_for(board: &Board, piece: &Piece) -> Vec<Vec<u8>> {
    let (width, height) = board.size().unwrap();
    let cost = |x, y| {
        board
            .landing_cost_for(piece, (x, y))
            .unwrap()
            .unwrap_or(0.0) as u8
    };
    (0..height as i64)
        .map(|y| (0..width as i64).map(|x| cost(x, y)).collect())
        .collect()
}

#[track_caller]
fn costs(file: impl AsRef<[u8]>, entries: &str) -> Vec<Vec<u8>> {
    costs_for(&load(file, entries).unwrap().board, &Piece::knight())
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>, entries: &str, words: &[&str]) {
    let text = load(file, entries).unwrap_err().to_string();
    assert!(words.iter().all(|word| text.contains(word)), "{text}");
}

#[test]
fn every_entry_prints_as_it_parses() {
    for text in [
        "~", "=", ":", "-", "#", "é", "space", "other", "7", "-1", "3-9", "-5--2", "#33aa00",
        "walls/14", "a/b/3-9",
    ] {
        let entries = terrain(&format!("{text}=WALL"));
        assert_eq!(entries.entries()[0].0.to_string(), text);
    }
    for text in [
        "~", "=1", "ab=1", "9-3=1", "#33aa0=1", "~=0", "~=-1", "~=nan", "~=",
    ] {
        assert!(
            Terrain::new()
                .with_entry(text)
                .unwrap_err()
                .location()
                .is_some(),
            "{text}"
        );
    }
}

#[test]
fn a_picture_may_hold_any_character() {
    assert_eq!(
        costs("~≈#\nB5x", "~=2 ≈=3 B=4 other=6"),
        [[2, 3, 0], [4, 6, 6]]
    );
    assert_eq!(costs("123\n456", "2-4=wall"), [[1, 0, 0], [0, 5, 6]]);
    assert_eq!(costs(".,\n\".", ",=2 \"=3"), [[1, 2], [3, 1]]);
    let ragged = [[2, 0, 0], [2, 2, 2], [0, 2, 2], [2, 2, 2]];
    assert_eq!(costs("\n ##\n\n#\n \n\n", "space=2"), ragged);
    refusal("#.\t#", "space=1 other=1", &["is not a map letter"]);
    refusal("#. #", "other=1", &["`space` is not a map letter"]);
    refusal(b"..\n.\xb7", "other=1", &["line 2, column 2", "encoding"]);
    let legend = Legend::default()
        .encoding("latin1".parse().unwrap())
        .terrain(&terrain("·=4"));
    assert_eq!(
        read::map(&b".\xb7"[..], &legend)
            .unwrap()
            .board
            .landing_cost((1, 0)),
        Some(4.0)
    );
}

#[test]
fn a_letter_may_be_any_visible_character() {
    let octile: Piece = "octile".parse().unwrap();
    let legend = Legend::default()
        .terrain(&terrain(".=3 0=2 1=wall"))
        .letter('@', &octile)
        .unwrap();
    let position = read::map(&b"#@.\n"[..], &legend).unwrap();
    assert_eq!(position.pieces, [octile.at((1, 0))]);
    assert_eq!(costs_for(&position.board, &octile), [[0, 1, 3]]);
    let legend = legend.letter('7', &octile).unwrap();
    for table in [
        "0,0,0\n1,0,7\n",
        "[[0, 0, 0], [1, 0, 7]]",
        "0 0 0\n1.0 0.0 7.0",
    ] {
        let position = read::map(table.as_bytes(), &legend).unwrap();
        assert_eq!(position.pieces, [octile.at((2, 1))]);
        assert_eq!(costs_for(&position.board, &octile)[1], [0, 2, 1]);
    }
    assert!(
        [' ', '\n', '\u{200b}']
            .iter()
            .all(|&c| Legend::default().letter(c, &octile).is_err())
    );
}

#[test]
fn tables_as_programs_write_them() {
    for table in [
        "1,2,3\n40,5,255\n",
        "1;2;3;\n40;5;255;\n",
        "1\t2\t3\r\n40\t5\t255",
        "  1   2   3\n\n 40   5 255\n",
        "\"1\", \"2\", \"3\"\n\"40\", \"5\", \"255\"\n",
        "sep=;\n1;2;3\n40;5;255\n",
        "sep=|\n1|2|3\n40|5|255\n",
        "[[1, 2, 3],\n [40, 5, 255]]\n",
        "[[  1.   2.\n   3.]\n [ 40.   5. 255.]]\n",
        "array([[  1,   2,   3],\n       [ 40,   5, 255]],\n      dtype=uint8)\n",
        "[\n  [\n    1,\n    2,\n    3\n  ],\n  [40,5,255,],\n]\n",
        "1e0,2E+00,3\n4e1,5.0,255\n",
        "1.0e+00 2.0e+00 3.0e+00\n4.0e+01 5.0e+00 2.55e+02\n",
    ] {
        assert_eq!(costs(table, ""), [[1, 2, 3], [40, 5, 255]], "{table}");
    }
    assert_eq!(
        costs("-1,-1\n17,2147483665", "-1=1 2147483665=wall other=wall"),
        [[1, 1], [0, 0]]
    );
    assert_eq!(costs("0,1\n1,0", "0=1 1=wall space=1"), [[1, 0], [0, 1]]);
    assert_eq!(costs("1 2\né #", "é=3"), [[1, 2], [3, 0]]);
    for (table, words) in [
        ("0,1,2\n5,5,5\n", "a header"),
        ("0,5,5\n1,5,5\n", "an index"),
        (",0,1\n0,5,5\n", "a header"),
        ("10,20\n10\n", "1 square, but the first row has 2"),
        ("1,NA,2\n", "`NA` is not a number"),
        ("10,10,10\n10,,10\n", "is empty"),
        ("10,10\n,\n10,10\n", "row of empty cells"),
        (",\n\n10,10\n", "row of empty cells"),
        ("A,B\n10,20\n", "`A` is not a number"),
        ("3 3\n...\n", "no line for its size"),
        ("# #   #\n#   # #\n", "not evenly separated"),
        ("[[1, 2], [3]]", "1 square, but the first row has 2"),
        ("[[1, 2],\n [3, 4]\n", "ends inside the array"),
        ("[[1,, 2]]", "`,` does not belong"),
        ("[[1, two]]", "`two` does not belong"),
        ("[[1 2 ... 3]]", "left cells out"),
        ("[[1, 2]]\n[[3, 4]]\n", "`[` does not belong"),
    ] {
        refusal(table, "other=1", &[words]);
    }
    for first in ["Level one,,", "A,B,C", "about 1,1,1"] {
        refusal(format!("{first}\n1,20,3\n"), "", &["line 1", "no titles"]);
    }
}

#[test]
fn the_first_line_of_a_playgrounds_map_is_skipped() {
    let line = "#knightmeet v=2&board=2x2&pieces=a1+K@b2&objective=total";
    assert_eq!(costs(format!("{line}\n#.\n.3\n"), ""), [[0, 1], [1, 3]]);
    let table = format!("{line}\r\n-1,1\r\n1,40\r\n");
    assert_eq!(costs(table, "40=40 -1=wall other=1"), [[0, 1], [1, 40]]);
    refusal(line, "", &["the map is empty"]);
}

#[test]
fn half_a_legend_cannot_open_the_walls() {
    for table in ["0,1\n1,1\n", "0 1\n1 K\n", "0\n1\n"] {
        refusal(table, "0=1", &["value 1 has no meaning"]);
    }
    let error = load("0,0,1\n1,0,0\n", "").unwrap_err();
    assert!(error.help().unwrap().contains("`0` ×4, `1` ×2"), "{error}");
    let readings = ["0=1 1=wall", "0=wall 1=1"].map(|entries| Remedy::Terrain(terrain(entries)));
    assert_eq!(error.remedies()[..2], readings);
}

#[test]
fn a_cost_for_each_cell_that_an_error_lists_loads_the_map() {
    let many: String = ('α'..='ω').chain([' ', 'x']).collect();
    let wide = format!("{:?}", (-1..400).rev().collect::<Vec<_>>()).replace(['[', ']'], "");
    for map in [
        "#~ x\n#..#\n",
        "##\n#\n",
        " ##\n#.#\n",
        "0110\n",
        "-1,7,300\n",
        &many,
        &wide,
    ] {
        let error = load(map, "").unwrap_err();
        let mut filled_in = Terrain::new();
        for remedy in error.remedies() {
            if let Remedy::CostsOf(cells) = remedy {
                filled_in = cells.iter().cloned().fold(filled_in, Terrain::wall);
            }
        }
        read::map(map.as_bytes(), &Legend::default().terrain(&filled_in)).unwrap();
    }
}

#[test]
fn a_hint_never_guesses_what_a_cell_means() {
    let maze = load("+-+\n| |\n+-+\n", "").unwrap_err();
    let counts = [('+', 4), ('-', 2), ('|', 2), (' ', 1)].map(|(c, n)| (Cell::from(c), n));
    assert_eq!(*maze.fault(), Fault::UnknownCells(counts.to_vec()));
    assert_eq!(
        maze.remedies(),
        [Remedy::CostsOf(counts.map(|it| it.0).to_vec())]
    );
    let blocks = load("██\n█.\n", "").unwrap_err();
    assert_eq!(blocks.remedies(), [Remedy::CostsOf(vec!['█'.into()])]);
    let costs = load("1,90,1\n1,0,1\n", "").unwrap_err();
    assert_eq!(costs.remedies()[0], Remedy::Terrain(terrain("0=wall")));
    let tiles = load("-1,90,1\n1,0,1\n", "").unwrap_err();
    assert!(matches!(tiles.remedies(), [Remedy::CostsOf(_)]));
}

#[test]
fn numbers_cost_their_value_beside_walls_or_when_told_to() {
    assert_eq!(costs("1,90\n-1,0\n", "0=wall -1=wall"), [[1, 90], [0, 0]]);
    refusal("1,90\n-1,0\n", "0=wall", &["-1 has no meaning"]);
    refusal("1,90\n5,0\n", "0=2", &["1 has no meaning"]);
    assert_eq!(
        costs("1,90\n5,0\n", "other=3 0=2 other=value"),
        [[1, 90], [5, 2]]
    );
    assert_eq!(
        costs("1,90\n5,0\n", "other=value 0=2 other=3"),
        [[3, 3], [3, 2]]
    );
    assert!(Terrain::new().with_entry("5=value").is_err());
}

#[test]
fn a_first_row_that_counts_up_is_data_if_the_legend_names_all_of_it() {
    assert_eq!(
        costs("0,1,2\n2,2,2\n", "0=1 1=wall 2=5"),
        [[1, 0, 5], [5, 5, 5]]
    );
    refusal("0,1,2\n2,2,2\n", "0=wall", &["a header"]);
}

#[test]
fn likely_slips_in_a_legend_are_refused_unless_it_is_trusted() {
    for (map, entries, words) in [
        (
            "5,2,5\n5,-2147483646,5\n",
            "2=wall other=1",
            "flipped tile, which here would be 2",
        ),
        (".T.\n", "t=3", "names `t`, but the map has only `T`"),
        (".B.\n", "b=3", "has only `B`"),
        (
            "type octile\nheight 1\nwidth 2\nmap\n.T\n",
            "t=3",
            "has only `T`",
        ),
    ] {
        refusal(map, entries, &[words]);
        let legend = Legend::default().terrain(&terrain(entries)).trusted();
        read::map(map.as_bytes(), &legend).unwrap();
    }
    assert_eq!(costs(".T.\n", "t=3 T=2"), [[1, 2, 1]]);
    assert_eq!(costs("tT.\n", "t=3"), [[3, 0, 1]]);
    let boat = Piece::knight().with_terrain(&terrain("w=1")).named("boat");
    let legend = Legend::default().terrain(&terrain("W=wall"));
    let error = read::map(&b".W\n"[..], &legend.unit(&boat.unwrap()).unwrap()).unwrap_err();
    assert!(error.message().contains("has only `W`"), "{error}");
}

/// The manual's order, stated afresh, on tables of up to 600 different values and on pictures.
#[test]
fn each_cell_costs_what_the_first_entry_that_applies_says() {
    for mut rng in (0..300).map(Rng::with_seed) {
        let is_table = rng.bool();
        let names: Vec<String> = match is_table {
            true => (1..=[4, 255, 600][rng.usize(..3)])
                .map(|n| n.to_string())
                .collect(),
            false => ".#@T*19~é".chars().map(String::from).collect(),
        };
        let entries = |rng: &mut Rng| {
            let name = |rng: &mut Rng| {
                if rng.u8(..5) == 0 {
                    "other"
                } else {
                    &names[rng.usize(..names.len().min(9))]
                }
            };
            (0..rng.usize(..6))
                .map(|_| (name(rng), rng.u8(..4)))
                .collect::<Vec<_>>()
        };
        let (mut plain, own) = (entries(&mut rng), entries(&mut rng));
        if names.len() > 255 || !is_table {
            plain.insert(0, ("other", 2));
        }
        let typed = |entries: &[(&str, u8)]| {
            let add = |all: Terrain, &(name, cost): &(&str, u8)| {
                all.cost(name.parse::<Cell>().unwrap(), cost)
            };
            entries.iter().fold(Terrain::new(), add)
        };
        let level = |entries: &[(&str, u8)], cell: &str| {
            let last = |name| {
                entries
                    .iter()
                    .rfind(|entry| entry.0 == name)
                    .map(|entry| entry.1)
            };
            last(cell).or(last("other").filter(|_| !"#@T*".contains(cell)))
        };
        let plain_cost = |cell: &str| level(&plain, cell).unwrap_or(cell.parse().unwrap_or(0));
        let (width, height) = (rng.usize(2..40), rng.usize(1..40));
        let mut rows: Vec<Vec<&str>> = (0..height)
            .map(|_| {
                (0..width)
                    .map(|_| &*names[rng.usize(..names.len())])
                    .collect()
            })
            .collect();
        if !is_table {
            rows[height - 1][0] = "K";
        }
        let text = rows
            .iter()
            .map(|row| row.join(if is_table { "," } else { "" }) + "\n");
        let legend = Legend::default().terrain(&typed(&plain));
        let mut board = read::map(text.collect::<String>().as_bytes(), &legend)
            .unwrap()
            .board;
        board.block((1, 0)).unwrap();
        rows[0][1] = "blocked";
        for entries in [&own[..], &[]] {
            let cost = |cell: &&str| match *cell {
                "K" => 1,
                "blocked" => 0,
                cell => level(entries, cell).unwrap_or_else(|| plain_cost(cell)),
            };
            let expected: Vec<Vec<u8>> = rows
                .iter()
                .map(|row| row.iter().map(cost).collect())
                .collect();
            let unit = Piece::knight().with_terrain(&typed(entries));
            assert_eq!(
                costs_for(&board, &unit),
                expected,
                "{plain:?} {entries:?} {rows:?}"
            );
        }
    }
}

#[test]
fn moving_ai_letters() {
    let map = |row: &str| format!("type octile\nheight 1\nwidth {}\nmap\n{row}\n", row.len());
    assert_eq!(costs(map(".ESe@"), ""), [[1, 1, 1, 1, 0]]);
    assert_eq!(costs(map(".S@OTW"), "other=2 W=5"), [[2, 2, 0, 0, 0, 5]]);
    refusal(map("AABE"), "", &["weighted set", "`A` ×2"]);
    assert_eq!(costs(map("AABE"), "A=1 B=2 E=5"), [[1, 1, 2, 5]]);
}

#[test]
fn other_formats_are_named() {
    let files: [(&[u8], &str); 7] = [
        (b"BM\x3e\0\0\0", "save it as a PNG"),
        (b"RIFF\x1a\0\0\0WEBPVP8L", "save it as a PNG"),
        (b"II*\0", "ESRI grid"),
        (b"{ \"compressionlevel\":-1,\n \"height\":2}", "Tiled"),
        (b"{\"__header__\":{\"app\":\"LDtk\"}}", "LDtk"),
        (b"{\"rows\": []}", "JSON"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "save it as a PNG"),
    ];
    for (file, name) in files {
        refusal(file, "other=1 space=1", &[name]);
    }
    let legend = Legend::default().letter('P', &Piece::knight()).unwrap();
    assert_eq!(
        read::map(&b"P5\n..\n"[..], &legend).unwrap().pieces.len(),
        1
    );
}

#[cfg(feature = "image")]
mod images {
    use knightmeet::ErrorKind;
    use png::BitDepth::{Eight, One, Sixteen};
    use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};

    use super::*;

    fn png(width: u32, colour: png::ColorType, depth: png::BitDepth, row: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, 1);
        encoder.set_color(colour);
        encoder.set_depth(depth);
        if colour == Indexed {
            encoder.set_palette(&[0, 0, 0, 255, 255, 255][..]);
        }
        encoder
            .write_header()
            .unwrap()
            .write_image_data(row)
            .unwrap();
        file
    }

    #[test]
    fn black_is_a_wall_and_white_or_clear_is_open() {
        for file in [
            png(2, Grayscale, One, &[0b0100_0000]),
            png(2, Grayscale, Sixteen, &[0, 0, 255, 255]),
            png(2, Indexed, Eight, &[0, 1]),
            png(2, GrayscaleAlpha, Eight, &[0, 255, 0, 0]),
            png(2, Rgba, Eight, &[0, 0, 0, 255, 9, 99, 199, 0]),
            b"P5\n# a comment\n2 1\n255\n\0\xff".to_vec(),
            b"P2 2 1 1\n0 1\n".to_vec(),
            b"P2\n2 1\n255\n# a comment\n0 255 # another\n".to_vec(),
            b"P1\n2 1\n1 0\n".to_vec(),
            b"P4\n2 1\n\x80".to_vec(),
            b"P3 2 1 255\n0 0 0 255 255 255\n".to_vec(),
            b"P6 2 1 255\n\0\0\0\xff\xff\xff".to_vec(),
        ] {
            assert_eq!(costs(file, ""), [[0, 1]]);
        }
    }

    #[test]
    fn any_other_image_needs_a_meaning_for_every_pixel() {
        let file = png(3, Rgb, Eight, &[0x33, 0xaa, 0, 205, 205, 205, 0, 0, 0]);
        assert_eq!(
            costs(&file, "#33AA00=2 200-210=3 #000000=wall"),
            [[2, 3, 0]]
        );
        refusal(&file, "205=1", &["colour #33aa00, first on 0,0"]);
        refusal(&file, "205=1 #33aa00=1", &["grey 0, first on 2,0"]);
        assert_eq!(
            costs(png(1, GrayscaleAlpha, Eight, &[0, 128]), "127=4"),
            [[4]]
        );
        assert_eq!(costs(b"P5 1 1 65535\n\x80\x10", "128=4"), [[4]]);
        let colours: Vec<u8> = (0..65_537_u32)
            .flat_map(|n| (n << 8 | 255).to_be_bytes())
            .collect();
        refusal(png(65_537, Rgba, Eight, &colours), "other=1", &["65,536"]);
    }

    #[test]
    fn a_header_alone_is_not_believed() {
        let header = |side: u32| {
            let mut file = Vec::new();
            drop(
                png::Encoder::new(&mut file, side, side)
                    .write_header()
                    .unwrap(),
            );
            [file, format!("P5 {side} {side} 255\n").into()]
        };
        for file in header(16_384) {
            refusal(file, "", &["too short for 16384×16384"]);
        }
        for file in header(16_385) {
            let endless = std::io::Read::chain(&file[..], std::io::repeat(0));
            let error = read::map(endless, &Legend::default()).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Refused);
        }
        let whole = png(64, Grayscale, Eight, &[255; 64]);
        refusal(&whole[..45], "", &["cannot be read"]);
    }
}

#[test]
fn a_chessmans_letter_that_only_a_unit_prices_is_named_as_such() {
    let boat = Piece::knight().with_terrain(&terrain("B=1")).named("boat");
    let legend = Legend::default().unit(&boat.unwrap()).unwrap();
    let error = read::map(&b".B.\n"[..], &legend).unwrap_err();
    assert!(error.to_string().contains("`B` has a cost for a unit"));
    refusal("n..\n...\n", "", &["`n` is not a map letter"]);
}
