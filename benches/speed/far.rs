//! Vast and infinite boards: whole processes, against small cases and against `wc -w`.

use std::path::PathBuf;
use std::process::Command;

use fastrand::Rng;
use knightmeet::{Board, Piece, Router, meet};

use crate::measure::{
    at_most, in_turns, knightmeet, median, process_output, process_seconds, saved, show,
};

const SIDE: i64 = 1_000_000_000;

pub fn run() {
    for objective in ["total", "longest"] {
        three_knights(objective);
        many_knights(objective);
    }
    pairs();
    close_pieces();
}

fn three_knights(objective: &str) {
    let sample = saved("sample.txt", "2\nA1 A1 A1\nB2 D3 F4\n");
    let apart = |gap: i64| {
        let squares = format!("0,0 {gap},{} {},{gap}", gap / 7, gap / 3);
        let arguments = format!("meet --board infinite --objective {objective} {squares}");
        process_seconds(1, &mut knightmeet(&arguments), None)
    };
    let [contest, near, far] = in_turns(
        201,
        [
            &mut || process_seconds(1, &mut knightmeet(""), Some(&sample)),
            &mut || apart(100),
            &mut || apart(SIDE),
        ],
    );
    let what = format!("3 knights 10^9 apart, {objective}");
    show(&what, far);
    at_most(&format!("{what}, times 100 apart"), far / near, 2.0);
    at_most(
        &format!("{what}, times the contest sample"),
        far / contest,
        5.0,
    );
}

fn many_knights(objective: &str) {
    let [(tenth, _), (all, file)] = [10_000, 100_000].map(|count| {
        let lines: String = squares(count)
            .iter()
            .map(|(x, y)| format!("{x},{y}\n"))
            .collect();
        let file = saved(&format!("knights-{count}.txt"), &lines);
        let mut command = knightmeet(&format!(
            "meet --board {SIDE} --objective {objective} --pieces -"
        ));
        let seconds = process_seconds(7, &mut command, Some(&file));
        check_meeting(
            &process_output(command.args(["--format", "json"]), Some(&file)),
            count,
        );
        (seconds, file)
    });
    let what = format!("100,000 knights with routes, {objective}");
    show(&what, all);
    at_most(&format!("{what}, times 10,000"), all / tenth, 15.0);
    at_most(
        &format!("{what}, times wc -w"),
        all / word_count_seconds(file),
        200.0,
    );
}

/// The cost must be that of the routes.
fn check_meeting(json: &[u8], count: usize) {
    let meeting: serde_json::Value = serde_json::from_slice(json).unwrap();
    let routes = meeting["routes"].as_array().unwrap();
    let trips = routes.iter().map(|route| route["moves"].as_u64().unwrap());
    let cost = if meeting["objective"] == "total" {
        trips.sum()
    } else {
        trips.fold(0, u64::max)
    };
    assert_eq!(
        (meeting["cost"].as_u64(), routes.len()),
        (Some(cost), count)
    );
}

fn pairs() {
    let squares = squares(2_000_000);
    let (pairs, _) = squares.as_chunks::<2>();
    let lines: String = pairs
        .iter()
        .map(|[a, b]| format!("{},{} {},{}\n", a.0, a.1, b.0, b.1))
        .collect();
    let file = saved("pairs.txt", &lines);
    let mut batch = knightmeet(&format!("batch --board {SIDE}"));
    let mut router = Router::new(
        &Board::new(SIDE as u64, SIDE as u64).unwrap(),
        &Piece::knight(),
    );
    let route_lengths: String = pairs
        .iter()
        .map(|&[a, b]| format!("{}\n", router.cost(a, b).unwrap().unwrap()))
        .collect();
    assert!(process_output(&mut batch, Some(&file)) == route_lengths.as_bytes());
    let seconds = process_seconds(7, &mut batch, Some(&file));
    show("a million two-knight lines", seconds);
    at_most(
        "a million two-knight lines, times wc -w",
        seconds / word_count_seconds(file),
        3.0,
    );
}

/// The same terrain round the same pieces, on maps of two sizes.
fn close_pieces() {
    let pieces = [
        ("knight", 250, 250),
        ("camel", 262, 244),
        ("king", 255, 260),
        ("horse", 245, 240),
    ]
    .map(|(kind, x, y)| kind.parse::<Piece>().unwrap().at((x, y)));
    let [small, large] = [1024, 4096].map(|side| {
        let row = |y| {
            let mut rng = Rng::with_seed(y);
            (0..side).map(move |_| rng.u8(1..=9))
        };
        let board = Board::from_costs(side, side, (0..side).flat_map(row).collect()).unwrap();
        median(21, || meet(&board, &pieces).solve().unwrap())
    });
    assert_eq!(small.1, large.1);
    show("4 close pieces of mixed kinds on 4096² terrain", large.0);
    at_most(
        "4 close pieces on 4096², times 1024²",
        large.0 / small.0,
        2.0,
    );
}

fn squares(count: usize) -> Vec<(i64, i64)> {
    let mut rng = Rng::with_seed(count as u64);
    (0..count)
        .map(|_| (rng.i64(0..SIDE), rng.i64(0..SIDE)))
        .collect()
}

/// In the C locale, where `wc` is quickest.
fn word_count_seconds(file: PathBuf) -> f64 {
    process_seconds(
        7,
        Command::new("wc").arg("-w").env("LC_ALL", "C"),
        Some(&file),
    )
}
