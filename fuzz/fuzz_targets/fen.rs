#![no_main]

use knightmeet::read::{Legend, fen};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(position) = printable(fen(text, &Legend::default())) {
        for placed in &position.pieces {
            assert_eq!(position.board.landing_cost(placed.square), Some(1.0));
        }
    }
});
