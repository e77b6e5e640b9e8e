#![no_main]

use knightmeet::Piece;
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(piece) = printable(text.parse::<Piece>()) {
        assert_eq!(piece.to_string().parse::<Piece>().unwrap(), piece);
    }
});
