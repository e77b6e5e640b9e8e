#![no_main]

use knightmeet::{Board, read};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board = Board::default();
    for trip in read::scenario(bytes, &board).filter_map(printable) {
        assert!(
            board
                .landing_cost(trip.from)
                .and(board.landing_cost(trip.to))
                .is_some()
        );
    }
});
