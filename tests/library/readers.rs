//! Maps, lists and scenarios as people really save them give the clean file's result.

use knightmeet::read::{self, Holds, Legend};
use knightmeet::{Board, Piece};

/// The same text with other line ends, encodings, blank rows and endings.
fn saved_in_many_ways(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\r\r\n"),
        text.replace('\n', " \t\n"),
        text.trim_end().to_owned(),
        format!("\u{feff}\n{text}\n\n\u{1a}"),
    ];
    texts
        .map(Vec::from)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[track_caller]
fn all_read_alike<T: PartialEq + std::fmt::Debug>(
    clean: &str,
    typed: &[&str],
    read: impl Fn(&[u8]) -> T,
) {
    for variant in saved_in_many_ways(clean)
        .into_iter()
        .chain(typed.iter().map(|&text| text.into()))
    {
        assert_eq!(
            read(&variant),
            read(clean.as_bytes()),
            "{:?}",
            String::from_utf8_lossy(&variant)
        );
    }
}

fn drawn(bytes: &[u8]) -> String {
    format!("{:?}", read::map(bytes, &Legend::default()).unwrap())
}

#[test]
fn pictures() {
    let typed = [
        "N . #\n. 5 K\n",
        "N,.,@\n.,5,K\n,,\n",
        "N\t.\tT\n.\t5\tK",
        "\"N\";\".\";\"*\"\n\".\";\"5\";\"K\"",
        "  N.#\n  .5K",
        "N.#\n  .5K",
        "N.#\n\n \n.5K\n   \n",
        "Ｎ．＃\n．５Ｋ",
    ];
    all_read_alike("N.#\n.5K\n", &typed, drawn);
}

#[test]
fn moving_ai_maps() {
    let typed = [
        "TYPE Octile\nwidth\t3\nheight  2\nMAP\nG@O\nsg.\n",
        "type,octile\nheight,2\nwidth,3\nmap,\n.WT,\n...,\n",
    ];
    all_read_alike(
        "type octile\nheight 2\nwidth 3\nmap\n.@T\n...\n",
        &typed,
        drawn,
    );
}

#[test]
fn lists() {
    let typed = [
        "Pieces\nCamel@B2 # first\n\n\"3,4\"\n",
        "(1,3)@(1, 1); (3, 4)",
    ];
    let read = |bytes: &[u8]| {
        read::list(bytes, &Board::default(), Holds::Pieces(&Piece::knight()))
            .unwrap()
            .entries
    };
    all_read_alike("camel@b2\n3,4\n", &typed, read);
}

#[test]
fn scenarios() {
    let typed = [
        "version 1.0\n0 my maps/a b.map 8 8 1 2 3 4 2.50\n",
        "bucket,map,width,height,x,y,x,y,length\n0,\"a.map\",8,8,1,2,3,4,2.5\n",
        "version 1;;\n0;a.map;8;8;1;2;3;4;2,5\n",
    ];
    let read = |bytes: &[u8]| {
        read::scenario(bytes, &Board::default())
            .map(Result::unwrap)
            .collect::<Vec<_>>()
    };
    all_read_alike("version 1\n0\ta.map\t8\t8\t1\t2\t3\t4\t2.5\n", &typed, read);
}

#[test]
fn fens() {
    let read = |text| format!("{:?}", read::fen(text, &Legend::default()).unwrap());
    for typed in [" N1*/3 w KQkq - 0 1\r\n", "\"N1p/3\"", "N~1+P/3[Qq] w"] {
        assert_eq!(read(typed), read("N1*/3"));
    }
    assert!(read::fen("N2/3 /3", &Legend::default()).is_err());
}
