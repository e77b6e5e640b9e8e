#![no_main]

use knightmeet::read::{Legend, map_with};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const KEYS: &[u8] = b"image: a\nnegate: 0\nfree_thresh: 0.2\noccupied_thresh: 0.6\n";
    const IMAGE: &[u8] = b"P2 2 1 255 254 0";
    for opening in [
        &KEYS[..7],
        KEYS,
        &[KEYS, b"resolution: 1\norigin: ["].concat(),
    ] {
        let yaml = [opening, bytes].concat();
        printable(map_with(&yaml[..], &Legend::default(), |_| Ok(IMAGE)));
    }
});
