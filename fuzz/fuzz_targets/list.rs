#![no_main]

use knightmeet::read::{Holds, list};
use knightmeet::{Board, Piece};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    printable(list(
        bytes,
        &Board::infinite(),
        Holds::Pieces(&Piece::knight()),
    ));
    printable(list(bytes, &Board::default(), Holds::Squares));
});
