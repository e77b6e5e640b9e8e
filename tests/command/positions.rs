//! Chess positions as players paste them, `--solid`, and the notes.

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
fn solid_makes_walls_of_the_other_men() {
    let cost = |arguments| on_fen("4/RN2", arguments).json()["cost"].clone();
    assert_eq!(cost("path a1 d1 --format json"), 1);
    assert_eq!(cost("path a1 d1 --solid --format json"), 3);
    assert_eq!(
        on_fen("RN1", "distances a1 --solid --format csv").out,
        "0,,\n"
    );
    assert_eq!(
        on_fen("2/KN", "tour --solid --format squares")
            .out
            .split_whitespace()
            .count(),
        3
    );
}

#[test]
fn an_answer_that_could_mislead_has_a_note_whose_remedy_ends_it() {
    let xiangqi = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    let shogi = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
    for (fen, question, game) in [
        (xiangqi, "distances b1", "xiangqi"),
        (shogi, "distances e9 --side black", "shogi"),
    ] {
        let ran = on_fen(fen, question);
        ran.fails(0, &["note:", game]);
        let remedy = ran.err.split_once(": pass ").unwrap().1.trim();
        assert_eq!(on_fen(fen, &format!("{question} {remedy}")).err, "");
    }
    on_fen("3/3", "distances a1 --side black --piece fsW")
        .fails(0, &["forward is up", "write bsW"]);
    run("distances 0,0 --map - --piece steps:1,2", "..")
        .fails(0, &["y runs down", "write steps:1,-2"]);
    run("path --scen -", "0 m 8 8 0 0 1 2 1").fails(0, &["--piece octile"]);
    for ran in [
        on_fen("3/3", "distances a1 --side black --piece bsW"),
        on_fen("3/3", "distances a1 --piece fsW"),
        on_fen("4k4/9/9/9/9/9/9/9/N3K4", "distances a1"),
        run("distances 0,0 --piece steps:1,2", ""),
        run("distances 0,0 --map - --piece steps:1,2/1,-2", ".."),
        run("path --scen - --piece knight", "0 m 8 8 0 0 1 2 1"),
    ] {
        assert_eq!((ran.code, &*ran.err), (0, ""));
    }
}
