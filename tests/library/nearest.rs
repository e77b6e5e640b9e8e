//! Routes that stop as near their goal as they can.

use fastrand::Rng;
use knightmeet::{Board, ErrorKind, Piece, Placed, Route, Square, path};

use crate::support::{checker, oracle, random, rules};

fn nearest(board: &Board, piece: &Placed, goal: impl Into<Square>) -> knightmeet::Result<Route> {
    let answer = path(board, piece, goal).nearest(true).solve()?;
    Ok(answer.found().unwrap())
}

fn piece(kind: &str, square: (i64, i64)) -> Placed {
    kind.parse::<Piece>().unwrap().at(square)
}

#[test]
fn every_kind_stops_where_the_oracle_does() {
    let mut stopped_short = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let board = match seed % 10 {
            // Here the nearest open square may be far away.
            0 => random::board(rng, 30, 30, 99, 1),
            _ => random::any_board(rng, 14),
        };
        let placed = random::placed(rng, &board, &rules::PIECES);
        let (width, height) = board.size().unwrap();
        let goal = Square::from((rng.u64(..width), rng.u64(..height)));
        let rank = |&(square, price): &(Square, rules::Price)| {
            let gap = (square.x - goal.x).pow(2) + (square.y - goal.y).pow(2);
            (gap, oracle::value(price).to_bits(), square)
        };
        let reached = oracle::distances(&board, &placed).into_iter();
        let (end, price) = reached.min_by_key(rank).unwrap();

        let route = nearest(&board, &placed, goal).unwrap();
        checker::replay_route(&board, &placed, end, &route);
        assert_eq!((route.cost.parts(), route.reached), (price, end == goal));
        stopped_short += u32::from(!route.reached);
    }
    assert!((200..500).contains(&stopped_short), "{stopped_short}");
}

#[test]
fn a_large_piece_stops_where_it_has_room() {
    let route = nearest(&Board::default(), &piece("king:size=3", (3, 3)), (7, 7));
    assert_eq!(route.unwrap().to, Square::new(6, 6));
}

#[test]
fn a_vast_board_is_searched_near_the_goal() {
    let mut board = Board::infinite();
    let ferz = nearest(&board, &piece("ferz", (0, 0)), (1_000_001, 0)).unwrap();
    assert_eq!(
        (ferz.to, ferz.moves),
        (Square::new(1_000_000, 0), 1_000_000)
    );

    for wall in [(39, 0), (41, 0), (40, -1), (40, 1)] {
        board.block(wall).unwrap();
    }
    let outside = nearest(&board, &piece("wazir", (0, 0)), (40, 0)).unwrap();
    assert_eq!((outside.to, outside.moves), (Square::new(39, -1), 40));
    let shut_in = nearest(&board, &piece("wazir", (40, 0)), (0, 0));
    assert_eq!(shut_in.unwrap_err().kind(), ErrorKind::Refused);
}

#[test]
fn a_goal_off_the_board_is_still_bad_input() {
    let error = nearest(&Board::default(), &piece("king", (0, 0)), (8, 0)).unwrap_err();
    assert!(error.message().contains("off the 8×8 board"), "{error}");
}
