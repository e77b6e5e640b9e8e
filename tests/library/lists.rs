//! Lists that are tables, and rows that must never pass for a title or a comment.

use knightmeet::read::{self, Columns, Encoding, Holds, List, Role};
use knightmeet::{Batch, Board, Cost, Piece, Remedy, Result};

fn list(text: impl AsRef<[u8]>) -> Result<List> {
    read::list(
        text.as_ref(),
        &Board::default(),
        Holds::Pieces(&Piece::knight()),
    )
}

fn list_with(text: &str, columns: &Columns) -> Result<List> {
    let knight = Piece::knight();
    read::list_with(
        text.as_bytes(),
        &Board::default(),
        Holds::Pieces(&knight),
        columns,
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
        "sep=|\ny|x\n1|1\n||\n2|3\n3|5\n",
        "# y x\n1,1\n2,3\n3,5\n",
        "# x,y\nb2 d3\nf4\n",
        "name y x\nAnn 1 1\nBo 2 3\nCy 3 5\n",
        "row,x,y\n1,1,1\n2,3,2\n3,5,3\n",
    ] {
        assert_eq!(reads_as(table, "b2 d3 f4"), [""; 0]);
    }
    for titled in [
        "Meeting square list\nb2 d3\n",
        "Starts,\n1,1\n3,2\n",
        "Pieces by x and y\n1,1\n3,2\n",
        "Starts\n\ny;x\n1;1\n2;3\n",
    ] {
        assert_eq!(reads_as(titled, "b2 d3").len(), 1, "{titled}");
    }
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
fn two_numbers_a_row_are_x_and_y() {
    for pairs in [
        "1 1\n3 2\n5 3\n",
        "1;1\n3;2 # second\n\n5;3;\n",
        "1\t1\n3\t2\n5\t3",
        "\"1\",\"1\"\n\"3\",\"2\"\n5,3\n",
        "1.0,1.0\n3.0,2.0\n5.0,3.0\n",
        "1.0e+00 1.0e+00\n3.0e+00 2.0e+00\n5.0e+00 3.0e+00\n",
        "[[1 1]\n [ 3 2]\n [5 3]]\n",
    ] {
        assert_eq!(reads_as(pairs, "b2 d3 f4"), [""; 0]);
    }
}

#[test]
fn columns_give_traits_and_kinds() {
    reads_as("x,y,Weight\n1,1,1\n3,2,2.0\n", "b2 N:weight=2@d3");
    reads_as("unit,x,y\nking,1,1\nrook,3,2\n", "K@b2 R@d3");
    reads_as("type;position;size\nking;b2;3\n;d3;1\n", "K:size=3@b2 d3");
    reads_as("piece,square,weight\nK:weight=2,b2,2\n", "K:weight=2@b2");
    reads_as("piece,square\nR4,b2\n", "R4@b2");
}

#[test]
fn an_id_is_no_piece() {
    let table = b"robot,position\nR1,b2\nR2,c3\n";
    let board = Board::new(30, 30).unwrap();
    let list = read::list(&table[..], &board, Holds::Pieces(&Piece::knight())).unwrap();
    assert_eq!(list.entries, [(1, 1).into(), (2, 2).into()]);
}

#[test]
fn a_column_that_may_mean_something_else_needs_a_role() {
    use Role::{Ignore, Size};
    let offer = |name: &str, roles: &[Role]| -> Vec<Remedy> {
        let remedy = |&role| Remedy::Column(name.to_owned(), role);
        roles.iter().map(remedy).collect()
    };
    for (table, remedies) in [
        (
            "x,y,piece_type\n1,1,king\n",
            offer("piece_type", &[Role::Piece, Ignore]),
        ),
        (
            "x,y,man\n1,1,\n3,4,R\n",
            offer("man", &[Role::Piece, Ignore]),
        ),
        ("x,y,type\n1,1,village\n", offer("type", &[Ignore])),
        ("x,y,weight\n1,1,heavy\n", offer("weight", &[Ignore])),
        ("x,y,position\n1,1,first\n", offer("position", &[Ignore])),
        ("x,y,size\n1,1,3\n", offer("size", &[Size, Ignore])),
        ("x,y,delay\n1,1,late\n", offer("delay", &[Ignore])),
        ("robot position\nA1 b2\n", offer("robot", &[Ignore])),
    ] {
        assert_eq!(list(table).unwrap_err().remedies(), remedies, "{table}");
        for remedy in remedies {
            let Remedy::Column(name, role) = remedy else {
                unreachable!()
            };
            let first = &list_with(table, &Columns::new().role(&name, role))
                .unwrap()
                .entries[0];
            assert_eq!(first.square, (1, 1).into(), "{table}");
        }
    }
}

#[test]
fn a_header_above_numbers_is_never_a_title() {
    for table in [
        "r,c\n5,2\n3,4\n",
        "x1,y1\n5,2\n",
        "Y pos; X pos\n\n# first\n5;2\n",
        "r c\n5 2\n",
        "id,r,c\nA1,5,2\n",
    ] {
        assert_eq!(
            list(table).unwrap_err().remedies(),
            [Remedy::PlaceColumns],
            "{table}"
        );
    }
    let columns = Columns::new().role("R", Role::Y).role("c", Role::X);
    let read = list_with("r,c,x,square\n5,2,0,a1\n", &columns).unwrap();
    assert_eq!(read.squares(), [(2, 5).into()]);
    let error = list_with("x,y,r\n1,1,1\n", &columns).unwrap_err();
    assert_eq!(error.message(), "there is no column `c`");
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
        ("x,y\nK@1,2\n", 2, "K@1"),
        ("x,y\nB2,D3\n", 2, "B2"),
        ("x,y\n1,2 3,4\n", 2, "4"),
        ("x,y,x,y\n1,2,3,4\n", 1, "x,y,x,y"),
        ("1 1\n3 2 5\n", 2, "5"),
        ("1;1\n3,2\n", 2, "3,2"),
        ("x,y,weight\n1,1,\n", 2, ""),
        ("piece,x,y,weight\nK:weight=2,1,1,3\n", 2, "3"),
        ("piece,x,y,weight\nK:weight=1,1,1,3\n", 2, "3"),
        ("piece,kind,square\nking,rook,b2\n", 2, "rook"),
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
        "#TODO! mend this\n# N/A\n#N/A means none\n####\n#A1 B2\n#K@B2\nb2 #first\n",
        "b2",
    );
    assert!(batch("king,1,1 3,3\nb2 d3\n").is_err() && batch("NaN,NaN\nb2 d3\n").is_err());
}

#[test]
fn undecoded_bytes_may_stand_in_a_title_or_a_comment() {
    let titles: [&[u8]; 5] = [
        b"\xdcbung 1",
        b"Stra\xdfe",
        b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb1",
        b"\x83e\x83X\x83g",
        b"\xcf\xf0\xe8\xec\xe5\xf0 1",
    ];
    for title in titles {
        assert_eq!(reads_as([title, b"\nb2"].concat(), "b2").len(), 1);
    }
    reads_as(b"# \xe9\nb2 d3 # \xe9", "b2 d3");
    reads_as(b"x,y\n# \xe9\n1,1 # \xe9", "b2");
}

#[test]
fn undecoded_bytes_that_could_be_data_need_their_encoding() {
    let cases: [(&[u8], &str, &str); 8] = [
        (b"B2\xa0D3\nf4", "windows-1252", "b2 d3 f4"),
        (b"\x93B2\x94\nd3", "windows-1252", "b2 d3"),
        (b"name,x,y\nZo\xeb,1,1\n", "windows-1252", "b2"),
        (b"Gr\xf6\xdfe,x,y\n2,1,1\n", "windows-1252", "b2"),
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
fn what_spreadsheets_and_r_add_is_never_a_piece() {
    points_at(list("x,y,piece\n0,0,NA\n7,7,king\n"), 2, "NA");
    points_at(list("king,7,7\nNA,0,0\n"), 2, "NA");
    reads_as("piece,x,y,meet_x,meet_y\nNA,0,0,1,1\n", "NA@0,0");
    points_at(list("name,x,y\nA,1,2\nB,3,4\nTotal,4,6\n"), 4, "Total");
    points_at(list("x,y\n#####,3\n2,1\n"), 2, "#####,3");
    reads_as("x,y\n#####\n#####,\n### 3 more\n2,1\n", "2,1");
    reads_as("x,y,objective\n1,2,total\n", "1,2");
}

#[test]
fn a_point_that_may_part_thousands_is_refused() {
    points_at(list("x;y;weight\n0;0;1.200\n7;7;950\n"), 2, "1.200");
    let error = list("x\ty\tweight\tarea\n0\t0\t1.200\t2\n7\t7\t950\t3,75\n").unwrap_err();
    assert!(error.to_string().contains("thousands"), "{error}");
    reads_as("x\ty\tweight\n0\t0\t1.200\n", "N:weight=1.2@0,0");
    reads_as("x;y;weight\n0;0;1.25\n", "N:weight=1.25@0,0");
}

#[test]
fn a_header_above_names_or_in_a_comment_must_name_the_place() {
    let robots = "robot,start\na1,b2\na2,c3\n";
    let as_square = Remedy::Column("NAME".to_owned(), Role::Square);
    assert_eq!(list(robots).unwrap_err().remedies(), [as_square]);
    let read = list_with(robots, &Columns::new().role("start", Role::Square));
    assert_eq!(read.unwrap().squares(), [(1, 1).into(), (2, 2).into()]);

    let columns = Columns::new().role("r", Role::Y).role("c", Role::X);
    for text in ["# r,c\n5,2\n", "#r,c\n5,2\n"] {
        assert_eq!(list(text).unwrap_err().remedies(), [Remedy::PlaceColumns]);
        let read = list_with(text, &columns).unwrap();
        assert_eq!(read.squares(), [(2, 5).into()]);
    }
    reads_as("# y,x\n# red,blue\n5,2\n", "2,5");
    reads_as("# knights, first round\n5,2\n", "5,2");
}

#[test]
fn a_row_with_a_wrong_place_is_no_comment() {
    for text in [
        "id,x,y\n#1,8,3\n2,1,1\n",
        "id,x,y\n#1,2.5,3\n2,1,1\n",
        "id,x,y\n#1,,3\n2,1,1\n",
        "id,square\n#1,z9\n2,b2\n",
    ] {
        let error = list(text).unwrap_err();
        assert!(error.message().contains("could be a comment"), "{text}");
    }
    reads_as("id,x,y\n# saved in May, 2024\n2,1,1\n", "1,1");
}

#[test]
fn a_long_run_of_error_values_is_refused_without_a_hang() {
    for value in ["#", "###,", "#AA"] {
        let text = format!("x,y\n{},3\n2,1\n", value.repeat(200_000));
        assert_eq!(list(&text).unwrap_err().location().unwrap().line, 2);
    }
}
