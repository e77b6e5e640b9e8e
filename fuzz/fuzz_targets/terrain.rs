#![no_main]

use knightmeet::{Cell, Terrain};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(terrain) = printable(Terrain::new().with_entry(text))
        && let [(cell, _)] = terrain.entries()
    {
        assert_eq!(cell.to_string().parse::<Cell>().unwrap(), *cell);
    }
});
