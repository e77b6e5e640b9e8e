//! Tours: the whole process, written as `squares`, against Warnsdorff's rule.

use std::io::{BufWriter, Write};
use std::process::Command;

use crate::measure::{
    self, at_least, at_most, in_turns, peak_bytes, process_output, process_seconds, show,
};

const STEPS: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

fn ours(board: &str) -> Command {
    measure::knightmeet(&format!("tour --board {board} --format squares"))
}

pub fn run() {
    let mut peer = measure::peer_command("warnsdorff");
    peer.arg("2000");
    check_tour(&process_output(&mut peer, None), 2000);
    check_tour(&process_output(&mut ours("2000"), None), 2000);
    let [theirs, built] = in_turns(
        9,
        [&mut || process_seconds(1, &mut peer, None), &mut || {
            process_seconds(1, &mut ours("2000"), None)
        }],
    );
    show("2000×2000, Warnsdorff's rule", theirs);
    show("2000×2000, knightmeet", built);
    at_least(
        "2000×2000, times as fast as Warnsdorff's rule",
        theirs / built,
        5.0,
    );

    let small = process_seconds(15, &mut ours("1000"), None);
    let large = process_seconds(3, &mut ours("10000"), None);
    show("1000×1000", small);
    show("10,000×10,000", large);
    show(
        "33,333,333×3",
        process_seconds(3, &mut ours("33333333x3"), None),
    );
    at_most(
        "time a square, 10,000² over 1000²",
        large / 100.0 / small,
        1.25,
    );

    let [small, large, strip] =
        ["1000", "10000", "33333333x3"].map(|board| peak_bytes(&ours(board), None));
    at_most("10,000×10,000, peak bytes a square", large / 1e8, 2.0);
    at_most("peak memory, 10,000² over 1000²", large / small, 1.25);
    at_most("peak memory, 33,333,333×3 over 1000²", strip / small, 1.25);

    let mut walled = ours("500");
    walled.args(["--block", "c3 d3 h20 h21", "--time-limit", "100"]);
    show(
        "500×500 with four walls, by search",
        process_seconds(3, &mut walled, None),
    );
}

/// Panics unless `text` is a knight's tour from the corner of a board with this side.
fn check_tour(text: &[u8], side: usize) {
    let mut seen = vec![false; side * side];
    let mut last: Option<(usize, usize)> = None;
    for line in std::str::from_utf8(text).unwrap().lines() {
        let (x, y) = line.split_once(',').unwrap();
        let (x, y): (usize, usize) = (x.parse().unwrap(), y.parse().unwrap());
        let follows = last.map_or((x, y) == (0, 0), |(a, b)| {
            x.abs_diff(a) * y.abs_diff(b) == 2
        });
        assert!(
            follows && x < side && !seen[y * side + x],
            "{last:?} to {line}"
        );
        seen[y * side + x] = true;
        last = Some((x, y));
    }
    assert!(seen.iter().all(|&seen| seen), "the tour misses a square");
}

/// Prints a tour of a square board by always moving to the square that has the fewest moves left.
/// Ties go to the square farthest from the centre, without which it gets stuck on large boards.
pub fn warnsdorff(arguments: &[&str]) {
    let side: i32 = arguments[0].parse().unwrap();
    let index = |(x, y): (i32, i32)| (y * side + x) as usize;
    let neighbours = |(x, y): (i32, i32)| {
        let on_board = |&(x, y): &(i32, i32)| (0..side).contains(&x) && (0..side).contains(&y);
        STEPS
            .into_iter()
            .map(move |(dx, dy)| (x + dx, y + dy))
            .filter(on_board)
    };
    let squares = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
    let mut moves_left: Vec<u8> = squares.map(|at| neighbours(at).count() as u8).collect();
    let mut visited = vec![false; moves_left.len()];
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut standing = Some((0, 0));
    while let Some(square) = standing {
        writeln!(out, "{},{}", square.0, square.1).unwrap();
        visited[index(square)] = true;
        let mut best = None;
        for next in neighbours(square).filter(|&next| !visited[index(next)]) {
            moves_left[index(next)] -= 1;
            let outward = (2 * next.0 + 1 - side).pow(2) + (2 * next.1 + 1 - side).pow(2);
            let rank = (moves_left[index(next)], -outward);
            if best.is_none_or(|(least, _)| rank < least) {
                best = Some((rank, next));
            }
        }
        standing = best.map(|(_, next)| next);
    }
    out.flush().unwrap();
}
