//! Tours as text, JSON and squares.

use knightmeet::write::{self, Format, Style};
use knightmeet::{Answer, Board, ErrorKind, Piece, Square, Tour, tour};
use serde_json::{Value, json};

fn ask(board: &Board, piece: &str, start: (i64, i64)) -> Answer<Tour> {
    let placed = piece.parse::<Piece>().unwrap().at(start);
    tour(board, &placed).solve().unwrap()
}

fn written(board: &Board, answer: Answer<Tour>, format: Format) -> String {
    let mut out = Vec::new();
    write::tour(&mut out, board, answer, &Style::new(format)).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn squares_and_json_hold_the_iterators_squares() {
    for (width, height) in [
        (1, 1),
        (5, 5),
        (120, 131),
        (17_000, 3),
        (4, 17_000),
        (120_000, 3),
    ] {
        let board = Board::new(width, height).unwrap();
        let answer = ask(&board, "knight", (0, 0));
        let found = answer.clone().found().unwrap();
        let lines: String = found.clone().map(|square| format!("{square}\n")).collect();
        assert!(
            written(&board, answer.clone(), Format::Squares) == lines,
            "{board}"
        );

        let text = written(&board, answer, Format::Json);
        assert_eq!(text.find('\n'), Some(text.len() - 1));
        let path: Vec<[i64; 2]> = found.clone().map(|Square { x, y }| [x, y]).collect();
        let expected = json!({"piece": "knight", "closed": found.is_closed(), "path": path,
            "width": width, "height": height, "origin": "bottom-left"});
        assert!(
            serde_json::from_str::<Value>(&text).unwrap() == expected,
            "{board}"
        );
    }
}

#[test]
fn a_diagram_is_drawn_as_the_board_is() {
    let map = crate::support::board("..# #.. ##.");
    assert_eq!(
        written(&map, ask(&map, "wazir", (0, 0)), Format::Text),
        "An open tour of the wazir from 0,0: 5 squares.\n\n0  1 2 #\n1  # 3 4\n2  # # 5\n   0 1 2\n"
    );
    let mut plain = Board::new(2, 2).unwrap();
    plain.block((0, 1)).unwrap();
    assert_eq!(
        written(&plain, ask(&plain, "wazir", (0, 0)), Format::Text),
        "An open tour of the wazir from a1: 3 squares.\n\n2  # 3\n1  1 2\n   a b\n"
    );
}

#[test]
fn a_large_board_is_listed_in_numbered_lines() {
    let board = Board::new(41, 41).unwrap();
    let answer = ask(&board, "knight", (0, 0));
    let text = written(&board, answer.clone(), Format::Text);
    let mut listed = Vec::new();
    for line in text.lines().skip(2) {
        let (visit, squares) = line.trim().split_once("  ").unwrap();
        assert_eq!(visit.parse(), Ok(listed.len() + 1));
        listed.extend(squares.split(' ').map(|name| board.square(name).unwrap()));
    }
    assert!(answer.found().unwrap().eq(listed));
}

#[test]
fn no_tour_is_written_with_its_reason() {
    let board = Board::new(5, 5).unwrap();
    let write = |format| written(&board, ask(&board, "knight", (1, 0)), format);
    let reason = "a tour of 5×5 must start on the corners' colour";
    assert_eq!(write(Format::Text), format!("No tour: {reason}.\n"));
    assert_eq!(write(Format::Squares), format!("No tour: {reason}.\n"));
    assert_eq!(
        serde_json::from_str::<Value>(&write(Format::Json)).unwrap(),
        json!({"path": null, "reason": reason, "width": 5, "height": 5, "origin": "bottom-left"})
    );
}

#[test]
fn a_full_device_and_an_unsuited_format_are_errors() {
    let board = Board::default();
    let kind = |format| {
        let answer = ask(&board, "knight", (0, 0));
        let room = &mut [0; 10][..];
        write::tour(room, &board, answer, &Style::new(format))
            .unwrap_err()
            .kind()
    };
    for format in [Format::Text, Format::Json, Format::Squares, Format::Svg] {
        assert_eq!(kind(format), ErrorKind::Write);
    }
    assert_eq!(kind(Format::Csv), ErrorKind::BadInput);
}

#[test]
fn a_tour_of_another_board_is_an_error() {
    let answer = ask(&Board::default(), "knight", (0, 0));
    let written = write::tour(
        Vec::new(),
        &Board::new(5, 5).unwrap(),
        answer,
        &Style::default(),
    );
    assert_eq!(written.unwrap_err().kind(), ErrorKind::BadInput);
}
