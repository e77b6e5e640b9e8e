#![no_main]

use knightmeet::{Board, Origin};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in [
        Board::infinite(),
        Board::default().with_origin(Origin::TopLeft),
    ] {
        if let Some(square) = printable(board.square(text)) {
            assert_eq!(board.square(&board.label(square)).unwrap(), square);
        }
    }
});
