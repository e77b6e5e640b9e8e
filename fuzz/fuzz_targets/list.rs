#![no_main]

use knightmeet::read::{Columns, Holds, Role, list, list_with};
use knightmeet::{Board, Piece};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    printable(list(
        bytes,
        &Board::infinite(),
        Holds::Pieces(&Piece::knight()),
    ));
    printable(list(bytes, &Board::default(), Holds::Squares));
    let table = [b"id,r,c,kind,weight,size,square\n", bytes].concat();
    let columns = Columns::new().role("r", Role::Y).role("c", Role::X);
    let knight = Piece::knight();
    printable(list_with(
        &table[..],
        &Board::default(),
        Holds::Pieces(&knight),
        &columns,
    ));
});
