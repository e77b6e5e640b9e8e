#![no_main]

use knightmeet::Piece;
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(piece) = printable(text.parse::<Piece>()) {
        assert_eq!(piece.to_string().parse::<Piece>().unwrap(), piece);
    }
    if let Some(unit) = printable(Piece::knight().named(text)) {
        assert_eq!(
            Piece::parse_with(text, std::slice::from_ref(&unit)).unwrap(),
            unit
        );
    }
});
