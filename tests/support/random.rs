//! Seeded boards and pieces.

use fastrand::Rng;
use knightmeet::{Board, Origin, Piece, Placed, Square};

/// A board with `walls` percent of walls, terrain up to `dearest`, and at least one open square.
pub fn board(rng: &mut Rng, width: u64, height: u64, walls: u8, dearest: u8) -> Board {
    let mut cost = |_| {
        if rng.u8(0..100) < walls {
            0
        } else {
            rng.u8(1..=dearest)
        }
    };
    let mut costs: Vec<u8> = (0..width * height).map(&mut cost).collect();
    let spared = rng.usize(..costs.len());
    costs[spared] = 1;
    let origin = if rng.bool() {
        Origin::TopLeft
    } else {
        Origin::BottomLeft
    };
    Board::from_costs(width, height, costs)
        .unwrap()
        .with_origin(origin)
}

/// A board of any shape up to `side`, with or without walls and terrain.
pub fn any_board(rng: &mut Rng, side: u64) -> Board {
    let (width, height) = (rng.u64(1..=side), rng.u64(1..=side));
    let walls = [0, 10, 25, 45][rng.usize(..4)];
    let dearest = [1, 1, 3, 9, 255][rng.usize(..5)];
    board(rng, width, height, walls, dearest)
}

pub fn open_square(rng: &mut Rng, board: &Board) -> Square {
    let (width, height) = board.size().unwrap();
    loop {
        let square = Square::new(rng.i64(0..width as i64), rng.i64(0..height as i64));
        if board.landing_cost(square).is_some() {
            return square;
        }
    }
}

/// One of `kinds`, on an open square.
pub fn placed(rng: &mut Rng, board: &Board, kinds: &[&str]) -> Placed {
    let piece: Piece = kinds[rng.usize(..kinds.len())].parse().unwrap();
    piece.at(open_square(rng, board))
}
