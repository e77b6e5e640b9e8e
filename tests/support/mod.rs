//! What the tests share. It uses the public API alone, and states the rules of play afresh.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod checker;
pub mod level;
pub mod oracle;
pub mod plans;
pub mod random;
pub mod reals;
pub mod rules;
pub mod tours;

use std::path::PathBuf;

use knightmeet::Board;

/// A file of the public test data, which is not part of the project. `KNIGHTMEET_DATA` names the
/// folder; the default is `../shared/data`.
///
/// Mark a test that calls this `#[ignore = "needs the public test data"]`. By those words
/// `.ci/tests` finds it, and runs it where the folder exists.
pub fn shared_data(name: &str) -> PathBuf {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let path = std::env::var_os("KNIGHTMEET_DATA")
        .map_or_else(beside, PathBuf::from)
        .join(name);
    assert!(path.exists(), "the public test data has no {name}");
    path
}

/// A board from a picture of `.`, `#` and digits, with `0,0` at the top left.
pub fn board(picture: &str) -> Board {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let cost = |c: u8| match c {
        b'#' => 0,
        b'.' => 1,
        digit => digit - b'0',
    };
    let costs = rows.concat().bytes().map(cost).collect();
    Board::from_costs(rows[0].len() as u64, rows.len() as u64, costs).unwrap()
}
