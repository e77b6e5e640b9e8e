//! Lists that are tables, and rows that must never pass for a title or a comment.

use knightmeet::read::{self, Encoding, Holds, List};
use knightmeet::{Batch, Board, Cost, Piece, Remedy, Result};

fn list(text: impl AsRef<[u8]>) -> Result<List> {
    read::list(
        text.as_ref(),
        &Board::default(),
        Holds::Pieces(&Piece::knight()),
    )
}

#[track_caller]
fn reads_as(text: impl AsRef<[u8]>, words: &str) -> Vec<String> {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    let read = list(text).unwrap_or_else(|error| panic!("{shown:?}: {error}"));
    let clean = read::line(words, &Board::default(), Holds::Pieces(&Piece::knight()));
    assert_eq!(read.entries, clean.unwrap().entries, "{shown:?}");
    read.notes
}

#[track_caller]
fn points_at<T: std::fmt::Debug>(read: Result<T>, line: u64, part: &str) {
    let error = read.unwrap_err();
    let place = error.location().unwrap();
    assert_eq!(
        (place.line, &place.excerpt[place.span.clone()]),
        (line, part),
        "{error}"
    );
}

fn batch(text: impl AsRef<[u8]>) -> Result<Vec<Option<Cost>>> {
    Batch::new(&Board::default()).solve_text(text.as_ref(), |_| ())
}

#[test]
fn a_table_is_read_by_its_header() {
    for table in [
        "x;y\n1;1\n3;2\n5;3\n",
        "x\ty\n1\t1\n3\t2\n5\t3\n",
        "\"x\",\"y\"\n\"1\",\"1\"\n\"3\",\"2\"\n\"5\",\"3\"\n",
        "Y, X\n1, 1\n2, 3 # a comment\n\n,\n(3,5)\n",
        "x  y\n1  1\n3  2\n5  3\n",
        "# y,x\n1.0e+00,1.0e+00\n2.0,3.0\n3,5\n",
        "row,col\n1,1\n2,3\n3,5\n",
        ",x,y,z\n0,1,1,7\n1,3,2,7\n2,5,3,#N/A\n",
        "id,x,y\nA1,1,1\n\"#2\",3,2\n#N/A,5,3\n",
        "note,Square\n\"a, \"\"b\"\"\",b2\n\"two\nlines\",\"3,2\"\n一，二 5\" x@y,F4\n",
        "square,x,y\nb2,1,1\n,3,2\nf4,,\n",
        "ｙ，ｘ\n１，１\n２，３\n３，５\n",
        "square\nb2 d3\n5,3\n",
    ] {
        assert_eq!(reads_as(table, "b2 d3 f4"), [""; 0]);
    }
    assert_eq!(reads_as("sep=;\nx;y\n1;1\n", "b2").len(), 1);
    assert_eq!(
        reads_as("Meeting square list\nb2 d3 f4\n", "b2 d3 f4").len(),
        1
    );
}

#[test]
fn a_row_may_give_its_kind() {
    for table in [
        "piece,square\nking,b2\n,d3\n\"1,3\",f4\n",
        "X;Kind;Y\n1;K;1\n3;;2\n5;(1,3);3\n",
        "name,square\nAnn,K@b2\nBo,d3\nCy,camel@f4\n",
        "king,1,1\nd3\nf4,camel\n",
        "K;1;1\n3,2\ncamel\tf4\n",
    ] {
        reads_as(table, "K@b2 d3 camel@f4");
    }
    let places = read::list(
        &b"kind,x,y\ntown,1,1\n"[..],
        &Board::default(),
        Holds::Squares,
    );
    assert_eq!(places.unwrap().squares(), [(1, 1).into()]);
}

#[test]
fn rows_of_words_keep_their_meaning_under_any_header() {
    for header in ["piece,square", "x,y", "y,x", "name,x,y", "x;y"] {
        reads_as(format!("{header}\nK@1,2\nB2,D3\n"), "K@1,2 b2 d3");
    }
    reads_as("x,y\n1,2 3,4\n", "1,2 3,4");
    assert!(reads_as("piece,square\nB2,D3\n", "b2 d3")[0].contains("B2@"));
}

#[test]
fn a_row_is_never_dropped_or_guessed_at() {
    for (table, line, part) in [
        ("x,y\nNaN,1\n3,2\n", 2, "NaN"),
        ("NaN,1\n3,2\n", 1, "NaN"),
        ("kign,1,1\nd3\n", 1, "kign"),
        ("piece,square\nkign,b2\n", 2, "kign"),
        ("piece,square\nking,\nking,b2\n", 2, "king,"),
        ("x,y\n1.5,2\n", 2, "1.5"),
        ("x;y\n1,0;2,0\n", 2, "1,0"),
        ("x,y\n1,2,3\n", 2, "3"),
        ("id,x,y\n1,2,\n", 2, ""),
        ("x,y,z\n,1,2\n", 2, ""),
        ("square,x,y\nb2,2,2\n", 2, "b2,2,2"),
        ("id,x,y\n#1,3,4\n", 2, "#1,3,4"),
        ("name,x,y\n\"Ann,1,2\n", 2, "\"Ann,1,2"),
        ("x,y\n", 1, "x,y"),
    ] {
        points_at(list(table), line, part);
    }
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    for value in [
        "#N/A", "#REF!", "#DIV/0!", "#NAME?", "#VALUE!", "#WERT!", "#NV", "#Н/Д", "#¡REF!",
    ] {
        for row in ["B2,D3,{}", "{},D3,F4", "{} D3 F4", "{}", "\"{}\";\"{}\""] {
            let text = format!("{}\nb2 d3\n", row.replace("{}", value));
            points_at(list(&text), 1, value);
            points_at(batch(&text), 1, value);
        }
    }
    reads_as(
        "#TODO! mend this\n# N/A\n#N/A means none\n####\nb2 #REF\n",
        "b2",
    );
    assert!(batch("king,1,1 3,3\nb2 d3\n").is_err() && batch("NaN,NaN\nb2 d3\n").is_err());
}

#[test]
fn undecoded_bytes_are_letters_in_a_title_and_separate_names() {
    let titles: [&[u8]; 5] = [
        b"\xdcbung1",
        b"Stra\xdfe1",
        b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb1",
        b"\x83e\x83X\x83g1",
        b"\xcf\xf0\xe8\xec\xe5\xf0 1",
    ];
    for title in titles {
        assert_eq!(reads_as([title, b"\nb2"].concat(), "b2").len(), 1);
    }
    let rows: [&[u8]; 4] = [
        b"B2\xa0D3",
        b"\x93B2\x94\xa0\x93D3\x94",
        b"\xa0B2\n\xa0\nD3 # \xe9",
        b"1,1\xa0 D3",
    ];
    for row in rows {
        assert_eq!(reads_as(row, "b2 d3"), [""; 0]);
    }
}

#[test]
fn undecoded_bytes_that_could_be_data_need_their_encoding() {
    let cases: [(&[u8], &str, &str); 4] = [
        (b"\xa01,1 3,2", "windows-1252", "b2 d3"),
        (b"1,1\xa03,2", "latin1", "b2 d3"),
        (b"x,y\n1,\xa01\n", "windows-1252", "b2"),
        (b"a1\n\xa3\xc1\xa3\xb2\n", "gbk", "a1 a2"),
    ];
    for (bytes, label, words) in cases {
        let error = list(bytes).unwrap_err();
        assert!(matches!(error.remedies(), [Remedy::Encoding(_)]), "{error}");
        let decoded = label.parse::<Encoding>().unwrap().decode(bytes);
        reads_as(std::io::read_to_string(decoded).unwrap(), words);
    }
    let marked = "gbk"
        .parse::<Encoding>()
        .unwrap()
        .decode("\u{feff}Ｂ２".as_bytes());
    assert_eq!(std::io::read_to_string(marked).unwrap(), "Ｂ２");
    let row = b"0\xa0m\xa08\xa08\xa01\xa02\xa03\xa04\xa02.5\n0 m 8 8 1 2 3 4 2.5\n";
    assert!(
        read::scenario(&row[..], &Board::default())
            .next()
            .unwrap()
            .is_err()
    );
}

#[test]
fn an_ignored_column_that_describes_the_piece_gets_a_note() {
    for (text, column) in [
        ("x,y,weight\n1,1,1\n3,2,2\n", "`weight`"),
        ("square;Size\nb2;1\nd3;3\n", "`size`"),
        ("unit,x,y\nking,1,1\nrook,3,2\n", "`unit`"),
    ] {
        let notes = reads_as(text, "b2 d3");
        assert!(matches!(&notes[..], [note] if note.contains(column)));
    }
    let agreeing = "piece,square,weight,type\nK:weight=2,b2,2,scout\n";
    assert!(reads_as(agreeing, "K:weight=2@b2").is_empty());
}

#[test]
fn a_title_that_names_y_says_how_pairs_are_read() {
    let notes = reads_as("Y pos, X pos\n1,1\n3,2\n", "b2 d3");
    assert!(notes[0].contains("read as x,y"), "{notes:?}");
}
