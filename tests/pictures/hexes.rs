//! Boards of hexes.

use knightmeet::{Board, HexLayout, Square};

use crate::reader::*;
use crate::support::rules::hex_centre;

#[test]
fn each_number_stands_in_the_middle_of_its_hexagon() {
    for layout in HexLayout::ALL {
        let board = Board::new(5, 4).unwrap().with_hexes(layout).unwrap();
        let svg = of_distances(&board, &piece("hex", (0, 0)));
        let ground = attributes(&svg, "ground", "d").concat().concat();
        assert_eq!(ground.matches('z').count(), 20);
        let numbers = labels(&svg, "costs");
        let first = hex_centre(layout, Square::new(0, 0));
        for (index, (_, x, y)) in (0..).zip(&numbers) {
            let centre = hex_centre(layout, Square::new(index % 5, index / 5));
            assert!((x - numbers[0].1 - SIDE * (centre.0 - first.0)).abs() < 0.2);
            assert!((y - numbers[0].2 - SIDE * (centre.1 - first.1)).abs() < 0.2);
        }
        assert_eq!((numbers.len(), &*words(&svg, "notes")), (20, ""));
    }
}

#[test]
fn small_hexes_are_blocks_in_shoved_rows() {
    let mut board = Board::new(192, 192)
        .unwrap()
        .with_hexes(HexLayout::OddR)
        .unwrap();
    board.block((0, 0)).unwrap();
    board.block((0, 1)).unwrap();
    let rows = pixels(&of_distances(&board, &piece("hex", (5, 5))));
    let block = rows.len() / 192;
    let first_wall = |row: usize| rows[row * block].iter().position(|&pixel| pixel == WALL);
    assert_eq!([0, 1, 2].map(first_wall), [Some(0), Some(block / 2), None]);
}

#[test]
fn the_most_hexagons_make_a_small_file() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let board = crate::support::random::board(rng, 64, 64, 0, 9);
    let board = board.with_hexes(HexLayout::EvenQ).unwrap();
    let goals: Vec<Square> = (0..900)
        .map(|_| (rng.i64(0..64), rng.i64(0..64)).into())
        .collect();
    let field = knightmeet::flow(&board, board.kind().unwrap(), &goals)
        .solve()
        .unwrap();
    let svg = drawn(|out, style| knightmeet::write::flow(out, &board, &field, &style));
    assert!(svg.contains("data-part=\"borders\""));
}
