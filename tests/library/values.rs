//! Faults, causes and plain values, as a program uses them.

use std::fmt::Debug;

use knightmeet::read::{self, Legend};
use knightmeet::{
    Answer, Board, Cause, Cell, Corners, Cost, Fault, Lineup, Objective, Obstacle, Origin, Piece,
    Square, Terrain, limits, meet, path, write,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

#[test]
fn what_was_wrong_is_a_value() {
    let fault = |map: &str| {
        let position = read::map(map.as_bytes(), &Legend::default());
        let board = position?.board;
        let start = Lineup::new(&board, &[], None).start((0, 0))?;
        path(&board, &start, (1, 0)).solve()
    };
    let fault = |map| fault(map).unwrap_err().fault().clone();
    assert_eq!(fault(".~~"), Fault::UnknownCells(vec![('~'.into(), 2)]));
    assert_eq!(fault(".."), Fault::NoKind);
    assert_eq!(fault("N#"), Fault::Closed(Square::new(1, 0)));
    assert_eq!(fault("N"), Fault::OffBoard(Square::new(1, 0)));
    let crowd = vec![Piece::knight().at((0, 0)); limits::PIECES + 1];
    let error = meet(&Board::default(), &crowd).solve().unwrap_err();
    assert_eq!(*error.fault(), Fault::PastLimit);
}

#[test]
fn why_there_is_no_answer_is_a_value() {
    let bishop = "bishop".parse::<Piece>().unwrap().at((0, 0));
    let answer = path(&Board::default(), &bishop, (1, 0)).solve().unwrap();
    let Answer::Impossible(reason) = answer else {
        panic!("{answer:?}");
    };
    assert!(matches!(
        reason.cause(),
        Cause::NoRoute(_, _, Some(Obstacle::Colour))
    ));
}

#[test]
fn a_square_comes_from_any_usual_pair() {
    let squares: [Square; 4] = [
        (3_usize, 2_usize).into(),
        (3_u32, 2_u32).into(),
        (3_i32, 2_i32).into(),
        [3_i64, 2].into(),
    ];
    assert_eq!(squares, [Square::new(3, 2); 4]);
}

#[test]
fn plain_values_come_back_through_serde() {
    fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
        let text = serde_json::to_string(&value).unwrap();
        assert_eq!(serde_json::from_str::<T>(&text).unwrap(), value, "{text}");
    }
    let octile = "octile".parse::<Piece>().unwrap().at((0, 0));
    let route = path(&Board::default(), &octile, (3, 1)).solve().unwrap();
    let route = route.found().unwrap();
    comes_back::<Cost>(route.cost);
    comes_back(route.legs().collect::<Vec<_>>());
    comes_back((Square::new(-3, 4), Objective::Longest));
    comes_back((Origin::TopLeft, Corners::One));
    comes_back([Cell::Char(' '), Cell::Numbers(3..=9), Cell::Other]);
    comes_back(Terrain::new().wall('~').cost(2, 0.5).others_by_value());
}

#[test]
fn on_a_map_an_answer_names_steps_as_offsets() {
    let board = Board::from_costs(1, 2, vec![1, 1]).unwrap();
    let lift = Piece::from_steps([(0, 1)]).unwrap();
    let pieces = [lift.at((0, 1)), lift.at((0, 0))];
    let answer = meet(&board, &pieces).solve().unwrap();
    for format in [write::Format::Json, write::Format::Csv, write::Format::Text] {
        let mut out = Vec::new();
        let style = write::Style::new(format);
        write::meeting(&mut out, &board, &pieces, &answer, &style).unwrap();
        let text = String::from_utf8(out).unwrap();
        assert!(
            text.contains("offsets:0,-1") && !text.contains("steps:"),
            "{text}"
        );
    }
}
