#![no_main]

use knightmeet::read::{Holds, Legend, list};
use knightmeet_fuzz::{level, printable};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const HEADER: &[u8] = b"ncols 2\nnrows 2\nxllcorner -1\nyllcorner 0\n";
    level(&[b"ncols ", bytes].concat(), Legend::default());
    level(&[HEADER, bytes].concat(), Legend::default());
    level(
        &[HEADER, b"cellsize 1\n", bytes].concat(),
        Legend::default(),
    );
    let grid = level(
        &[HEADER, b"cellsize 2.5\n1 2 3 0.5"].concat(),
        Legend::default(),
    );
    let board = grid.unwrap().board.with_points().unwrap();
    printable(list(bytes, &board, Holds::Pieces(board.kind().unwrap())));
});
