#![no_main]

use knightmeet::read::Legend;
use knightmeet::{Piece, Terrain};
use knightmeet_fuzz::level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let roguelike = Legend::default().terrain(&Terrain::new().cost(' ', 2));
    level(bytes, roguelike.letter('@', &Piece::knight()).unwrap());
    if let Some(position) = level(bytes, Legend::default()) {
        let (width, height) = position.board.size().unwrap();
        // Short rows may have been filled, but no side comes from a header alone.
        assert!(
            bytes.starts_with(b"\x89PNG") || (1..=bytes.len() as u64).contains(&width.max(height))
        );
    }
});
