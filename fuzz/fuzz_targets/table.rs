#![no_main]

use knightmeet::read::Legend;
use knightmeet_fuzz::level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Any bytes become what tables are made of, so that few inputs are turned away at once.
    const SIGNS: &[u8] = b"00112345679,,;\t  \n\n\r-.\"eK";
    let text: Vec<u8> = bytes
        .iter()
        .map(|&byte| SIGNS[usize::from(byte) % SIGNS.len()])
        .collect();
    level(&text, Legend::default());
    level(&[b"[[1,", bytes].concat(), Legend::default());
    level(&[b"10,2\n", bytes].concat(), Legend::default());
});
