//! Flow fields of plain pieces, and limits on the cost.

use fastrand::Rng;
use knightmeet::{Board, Control, ErrorKind, Piece, Square, distances, flow};

use crate::support::{board, checker, random, rules};

fn kind(text: &str) -> Piece {
    text.parse().unwrap()
}

#[test]
fn a_trip_to_the_goal_pays_for_the_goal_and_not_for_its_start() {
    let (board, wazir) = (board("9.2"), kind("wazir"));
    let field = flow(&board, &wazir, &[Square::new(0, 0)]).solve().unwrap();
    let table = distances(&board, &wazir.at((0, 0))).solve().unwrap();
    assert_eq!(field.get((2, 0)), Some(10.into()));
    assert_eq!(table.get((2, 0)), Some(3.into()));
}

#[test]
fn a_king_goes_straight_where_a_diagonal_is_no_better() {
    let field = flow(&Board::default(), &kind("king"), &[Square::new(7, 3)]).solve();
    assert_eq!(field.unwrap().next((0, 3)), Some(Square::new(1, 3)));
}

#[test]
fn every_kind_on_any_board_agrees_with_the_oracle() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..480 {
        let piece = kind(rules::PIECES[round % rules::PIECES.len()]);
        let board = match rng.u8(..8) {
            0 => random::board(rng, 600, 2, 1, 3),
            1 => {
                let mut open = Board::new(rng.u64(2..30), rng.u64(2..30)).unwrap();
                open.block(random::open_square(rng, &open)).unwrap();
                open
            }
            _ => random::any_board(rng, 26),
        };
        let goals = (0..rng.usize(1..4)).map(|_| random::open_square(rng, &board));
        let goals: Vec<Square> = goals.collect();
        let within = [f64::INFINITY, f64::from(rng.u8(..6))][rng.usize(..2)];
        let query = flow(&board, &piece, &goals).within(within);
        let field = query.clone().solve().unwrap();
        checker::replay_flow(&board, &piece, &goals, within, &field);
        let start = random::open_square(rng, &board);
        let route = field.route(start).unwrap();
        assert_eq!(route.as_ref().map(|it| it.cost), field.get(start));
        assert_eq!(field.goal(start), field.catchments().unwrap().get(start));
        if let Some(route) = route {
            let goal = goals[field.goal(start).unwrap()];
            checker::replay_route(&board, &piece.at(start), goal, &route);
        }
        let alone = query.control(&Control::new().threads(1)).solve().unwrap();
        assert!(field.next_squares().eq(alone.next_squares()));
    }
}

#[test]
fn a_limit_on_the_largest_board_is_answered_from_a_window() {
    let (mut board, goal) = (Board::new(16_384, 16_384).unwrap(), Square::new(9_000, 1));
    board.block((9_001, 1)).unwrap();
    let field = flow(&board, &kind("king"), &[goal])
        .within(2)
        .solve()
        .unwrap();
    assert_eq!(field.reached().count(), 5 * 4 - 1);
    assert_eq!(field.next((8_998, 1)), Some(Square::new(8_999, 1)));
    for outside in [(0, 0), (-1, 0), (i64::MAX, i64::MIN)] {
        assert_eq!((field.get(outside), field.next(outside)), (None, None));
        assert_eq!(
            (field.goal(outside), field.route(outside).unwrap()),
            (None, None)
        );
    }
}

#[test]
fn bad_goals_and_limits_are_named() {
    let (board, king) = (board("..# ..."), kind("king"));
    for (goals, within, words) in [
        (&[][..], 1.0, "no goal"),
        (&[(0, 0), (2, 0)], 1.0, "the goal on 2,0 is on a wall"),
        (&[(3, 0)], 1.0, "off the 3×2 board"),
        (&[(0, 0)], -1.0, "within -1"),
        (&[(0, 0)], f64::NAN, "within NaN"),
    ] {
        let goals: Vec<Square> = goals.iter().map(|&goal| goal.into()).collect();
        let error = flow(&board, &king, &goals)
            .within(within)
            .solve()
            .unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadInput);
        assert!(error.message().contains(words), "{error}");
    }
    let vast = flow(&Board::infinite(), &king, &[Square::new(0, 0)])
        .within(1)
        .solve();
    assert_eq!(vast.unwrap_err().kind(), ErrorKind::Refused);
}
