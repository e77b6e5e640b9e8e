//! Replays tours, and finds out by brute force whether one exists.

use knightmeet::{Answer, Board, Piece, Placed, Square, Tour, tour};

use crate::support::rules::{landing, moves_from};

pub fn open_squares(board: &Board) -> Vec<Square> {
    let (width, height) = board.size().unwrap();
    (0..height as i64)
        .flat_map(|y| (0..width as i64).map(move |x| Square::new(x, y)))
        .filter(|&square| board.landing_cost(square).is_some())
        .collect()
}

/// The squares on which `piece` fits.
fn squares_for(board: &Board, piece: &Piece) -> Vec<Square> {
    let mut squares = open_squares(board);
    let landing = landing(board, piece);
    squares.retain(|square| landing(square.x, square.y).is_some());
    squares
}

/// Panics unless `found` is a legal tour from `placed` that is closed exactly if it says so.
pub fn replay(board: &Board, placed: &Placed, found: Tour) {
    let is_knight = placed.piece == Piece::knight();
    let is_move = |from: Square, to: Square| match is_knight {
        true => ((from.x - to.x) * (from.y - to.y)).abs() == 2,
        false => (moves_from(board, &placed.piece, from).iter()).any(|&(next, _)| next == to),
    };
    let case = || format!("{placed:?} on the {board:?}");
    let (width, height) = board.size().unwrap();
    let closed = found.is_closed();
    let length = found.len();
    assert_eq!(found.piece(), &placed.piece);
    let mut seen = vec![false; (width * height) as usize];
    let mut last = None;
    let mut count = 0;
    for square in found {
        assert!(board.landing_cost(square).is_some(), "{square}: {}", case());
        let visited = &mut seen[(square.y * width as i64 + square.x) as usize];
        assert!(!*visited, "{square} twice: {}", case());
        let follows = last.map_or(square == placed.square, |last| is_move(last, square));
        assert!(follows, "{last:?} to {square}: {}", case());
        (*visited, last, count) = (true, Some(square), count + 1);
    }
    let open = squares_for(board, &placed.piece).len();
    assert_eq!((count, length), (open, open), "{}", case());
    assert_eq!(closed, is_move(last.unwrap(), placed.square), "{}", case());
}

/// Asks for a tour and replays it. It returns whether the tour is closed, if there is one.
pub fn checked(board: &Board, placed: &Placed, closed: bool) -> Option<bool> {
    let patient = std::time::Duration::from_secs(300);
    let answer = tour(board, placed)
        .closed(closed)
        .time_limit(patient)
        .solve();
    let found = answer
        .unwrap_or_else(|error| panic!("{error}: {placed:?} on the {board:?}"))
        .found()?;
    let is_closed = found.is_closed();
    assert!(is_closed || !closed, "{placed:?} on the {board:?}");
    replay(board, placed, found);
    Some(is_closed)
}

pub fn reason(board: &Board, placed: &Placed, closed: bool) -> String {
    match tour(board, placed).closed(closed).solve().unwrap() {
        Answer::Impossible(reason) => reason.to_string(),
        Answer::Found(_) => panic!("{placed:?} has a tour of the {board:?}"),
    }
}

/// Whether there is any tour, and whether there is a closed one, by trying every route.
pub fn brute_force(board: &Board, placed: &Placed) -> (bool, bool) {
    let squares = squares_for(board, &placed.piece);
    let bit = |square| 1_u64 << squares.iter().position(|&other| other == square).unwrap();
    let targets = |&from| {
        moves_from(board, &placed.piece, from)
            .into_iter()
            .map(|(to, _)| bit(to))
    };
    let onward: Vec<u64> = squares.iter().map(|from| targets(from).sum()).collect();
    let start = bit(placed.square);
    // For each set of visited squares, where a route through them can stand.
    let mut routes = std::collections::HashMap::from([(start, start)]);
    let reach = |ends: u64| {
        let standing = (0..squares.len()).filter(|&index| ends >> index & 1 == 1);
        standing.fold(0, |all, index| all | onward[index])
    };
    for _ in 1..squares.len() {
        for (visited, ends) in std::mem::take(&mut routes) {
            let fresh = reach(ends) & !visited;
            for next in (0..squares.len())
                .map(|index| 1 << index)
                .filter(|next| fresh & next != 0)
            {
                *routes.entry(visited | next).or_default() |= next;
            }
        }
    }
    let ends = routes.into_values().next().unwrap_or(0);
    (ends != 0, reach(ends) & start != 0)
}
