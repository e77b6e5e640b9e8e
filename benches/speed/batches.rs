//! `batch` must not slow down by much when the board grows a little, or a case names its pieces.

use std::fmt::Write;
use std::process::Command;

use fastrand::Rng;

use crate::cliffs::report;
use crate::measure::{knightmeet, process_output, race, saved};

/// A larger board gets fewer cases: this many, divided by its squares.
const SQUARES: u32 = 50_000_000;
const CHECKED_CASES: usize = 500;

/// The command for seeded cases of three knights, once its first answers are checked. Each square
/// comes after `prefix`.
fn checked_batch(side: u32, cases: u32, prefix: &str) -> Command {
    let mut rng = Rng::with_seed(1308);
    let mut lines = vec![String::new(); cases as usize];
    for line in &mut lines {
        for after in [' ', ' ', '\n'] {
            let (x, y) = (rng.u32(..side), rng.u32(..side));
            write!(line, "{prefix}{x},{y}{after}").unwrap();
        }
    }
    let batch = |method: &str, lines: &[String]| {
        let name = format!("batch-{side}-{}-{method}.txt", prefix.len());
        let mut command = knightmeet(&format!("batch --board {side} --method {method}"));
        command.arg(saved(&name, &lines.concat()));
        command
    };
    let mut command = batch("auto", &lines);
    let expected = process_output(&mut batch("bfs", &lines[..CHECKED_CASES]), None);
    assert!(process_output(&mut command, None).starts_with(&expected));
    command
}

pub fn run() {
    // Every row is kept up to the second of these, and there is no table past the third.
    for side in [32, 53, 90] {
        let cases = SQUARES / (side * side);
        let times = race([
            &mut checked_batch(side, cases, ""),
            &mut checked_batch(side, cases, "N@"),
            &mut checked_batch(side + 1, cases, ""),
        ]);
        let [plain, named, larger] = times;
        report(
            &format!("N@ before each square on {side}²"),
            [plain, named],
            3.0,
        );
        report(&format!("{}², not {side}²", side + 1), [plain, larger], 3.0);
    }
}
