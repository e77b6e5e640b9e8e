//! Chess positions as players paste them, and whose men move in them.

use crate::run::{Ran, finish, knightmeet, run};

fn on_fen(fen: &str, arguments: &str) -> Ran {
    finish(
        knightmeet().args(arguments.split(' ')).args(["--fen", fen]),
        "",
    )
}

#[test]
fn a_pocket_or_a_wrapper_changes_nothing() {
    let board = "r3k3/8/8/8/8/8/8/4K2R";
    let meeting = |fen: &str| on_fen(fen, "meet --format json").json();
    for form in [
        "{}/PPPBNNnn w K - 0 1",
        "{}/Qp w",
        "{}/ w K - 0 1",
        "[FEN \"{}/PPPBNNnn w K - 0 1\"]",
        "position fen {} w K - 0 1",
    ] {
        assert_eq!(
            meeting(&form.replace("{}", board)),
            meeting(board),
            "{form}"
        );
    }
    for nine_ranks in [
        &format!("{board}/3R4"),
        &format!("{board}/********"),
        "8/8/8/8/8/8/8/K7/RRRRRRRR",
    ] {
        assert_eq!(meeting(nine_ranks)["height"], 9);
    }
    on_fen(
        &format!("position fen {board} w K - 0 1 moves e1g1"),
        "meet",
    )
    .fails(2, &["moves are not played"]);
    on_fen("position startpos", "meet").fails(2, &["not a FEN"]);
}

#[test]
fn solid_makes_walls_of_a_pictures_other_pieces() {
    let on_map = |map, arguments| run(&format!("{arguments} --map -"), map);
    let cost = |arguments| on_map("....\nRN..", arguments).json()["cost"].clone();
    assert_eq!(cost("path a1 d1 --format json"), 1);
    assert_eq!(cost("path a1 d1 --solid --format json"), 3);
    assert_eq!(
        on_map("RN.", "distances a1 --solid --format csv").out,
        "0,,\n"
    );
    assert_eq!(
        on_map("..\nKN", "tour --start a1 --solid --format squares")
            .out
            .split_whitespace()
            .count(),
        3
    );
}

fn cost_on(fen: &str, question: &str) -> serde_json::Value {
    on_fen(fen, &format!("{question} --format json")).json()["cost"].clone()
}

#[test]
fn the_other_men_do_not_move() {
    assert_eq!(cost_on("8/8/8/8/8/8/N7/R7", "path a1 a8"), 3);
    assert_eq!(cost_on("8/8/8/8/8/8/n7/r7", "path a1 a8"), 3);
    assert_eq!(
        on_fen("RN1", "distances a1 --format csv").out,
        "0,,
"
    );
    assert_eq!(
        on_fen("K1N1", "flow a1 --piece wazir --format csv").out,
        "0,1,,
"
    );
    let tour = on_fen("2/KN", "tour --start a1 --format squares");
    assert_eq!(tour.out.split_whitespace().count(), 3);
}

#[test]
fn the_side_is_the_given_one_or_the_starts_or_the_one_to_move() {
    let board = "n6n/8/8/8/8/8/8/N1N5";
    let black_to_move = &format!("{board} b");
    assert_eq!(cost_on(black_to_move, "meet"), 5);
    assert_eq!(cost_on(board, "meet --side black"), 5);
    assert_eq!(cost_on(board, "meet"), 2);
    assert_eq!(cost_on(black_to_move, "meet --side white"), 2);
    assert_eq!(cost_on(black_to_move, "path a1 b3"), 1);
    assert_eq!(cost_on(board, "path a8 b6"), 1);
    on_fen(board, "path a8 b6 --side white").fails(2, &["on a wall"]);
    on_fen(board, "path a8 b6 --block a8").fails(2, &["on a wall"]);
}

#[test]
fn black_faces_down_the_board() {
    let board = "4n3/8/8/8/8/8/8/4N3";
    assert_eq!(cost_on(board, "path e8 d6 --letter N=fN"), 1);
    assert_eq!(cost_on(board, "path e1 d3 --letter N=fN"), 1);
    assert_eq!(cost_on(board, "path fN@e8 d6 --side black"), 1);
    // Black's right is White's left.
    assert_eq!(cost_on(board, "path frF@e8 d7"), 1);
    assert_eq!(cost_on(board, "path steps:0,-1@e8 e7"), 1);
}

#[test]
fn another_games_letters_are_asked_for_and_the_remedy_gives_legal_moves() {
    let xiangqi = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    let shogi = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
    let mended = |fen, question: &str, game| {
        let ran = on_fen(fen, question);
        ran.fails(2, &[game]);
        let remedy = ran.err.split_once(": pass ").unwrap().1.trim();
        on_fen(fen, &format!("{question} {remedy}"))
    };
    let horse = mended(xiangqi, "path b1 d2 --format json", "xiangqi");
    assert_eq!(horse.code, 1, "{horse:?}");
    assert_eq!(
        mended(xiangqi, "path b1 c3 --format json", "xiangqi").json()["cost"],
        1
    );
    mended(xiangqi, "path e1 e2", "xiangqi").fails(2, &["on a wall"]);
    // In SFEN, `b` is the side in upper case.
    let meeting = mended(shogi, "meet --format csv", "shogi");
    assert!(meeting.out.contains("\"king\",4,0,"), "{meeting:?}");
    assert_eq!(
        mended(shogi, "path a9 a8 --format json", "shogi").json()["cost"],
        1
    );
    assert_eq!(on_fen("4k4/9/9/9/9/9/9/9/N3K4", "distances a1").code, 0);
}
