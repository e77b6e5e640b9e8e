#![no_main]

use knightmeet::read::Legend;
use knightmeet_fuzz::level;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A 3×2 image, of the depth and the colour type that follow. No checksum is checked in fuzzing.
    const SMALL_PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x03\0\0\0\x02";
    for opening in [
        &SMALL_PNG[..16],
        SMALL_PNG,
        b"P1 ",
        b"P2 ",
        b"P3 ",
        b"P4 ",
        b"P5 ",
        b"P6 ",
    ] {
        level(&[opening, bytes].concat(), Legend::default());
    }
});
