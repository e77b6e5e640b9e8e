#![no_main]

use knightmeet::read::{Legend, map};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(position) = printable(map(bytes, &Legend::default())) {
        let (width, height) = position.board.size().unwrap();
        assert!((1..=bytes.len() as u64).contains(&(width * height)));
    }
});
