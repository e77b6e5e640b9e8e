//! The rules one by one, and what is refused.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use knightmeet::{
    Answer, Board, Control, Error, ErrorKind, Objective, Piece, Placed, Remedy, Square, meet,
};

use crate::support::board;
use crate::{OBJECTIVES, checked_plan};

fn placed(kind: &str, squares: &[(i64, i64)]) -> Vec<Placed> {
    let piece: Piece = kind.parse().unwrap();
    squares.iter().map(|&square| piece.at(square)).collect()
}

/// The total and the longest.
fn costs_on(board: &Board, pieces: &[Placed], goal: (i64, i64)) -> [u64; 2] {
    OBJECTIVES.map(|objective| {
        checked_plan(board, pieces, objective, Some(&[goal.into()]), false)
            .unwrap()
            .cost
            .parts()
            .0
    })
}

fn failure(board: &Board, pieces: &[Placed]) -> Error {
    meet(board, pieces)
        .solve_without_collisions(Duration::MAX)
        .unwrap_err()
}

/// Wazirs on every square of the left half of a board whose halves a door joins.
fn behind_a_door(side: i64) -> (Board, Vec<Placed>) {
    let mut board = Board::new(side as u64, side as u64).unwrap();
    (1..side).for_each(|y| board.block((side / 2, y)).unwrap());
    let squares: Vec<_> = (0..side / 2)
        .flat_map(|x| (0..side).map(move |y| (x, y)))
        .collect();
    (board, placed("wazir", &squares))
}

#[test]
fn a_piece_lands_where_another_is_leaving() {
    let pieces = placed("wazir", &[(0, 0), (1, 0), (2, 0)]);
    assert_eq!(costs_on(&board("....."), &pieces, (4, 0)), [9, 4]);
}

#[test]
fn the_meeting_square_holds_any_number() {
    let pieces = placed("wazir", &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)]);
    assert_eq!(
        costs_on(&Board::new(3, 3).unwrap(), &pieces, (1, 1)),
        [4, 1]
    );
}

#[test]
fn a_junction_takes_one_piece_at_a_time() {
    let board = board(
        "#.#
         ...
         #.#",
    );
    let pieces = placed("wazir", &[(1, 0), (0, 1), (2, 1)]);
    assert_eq!(costs_on(&board, &pieces, (1, 2)), [2 + 3 + 4, 4]);
}

#[test]
fn a_piece_on_its_leg_does_not_stop_a_horse() {
    let pieces = placed("horse", &[(0, 0), (0, 1)]);
    let plan = checked_plan(
        &Board::default(),
        &pieces,
        Objective::Total,
        Some(&[(1, 2).into()]),
        false,
    )
    .unwrap();
    assert!(
        plan.routes[0]
            .squares()
            .eq([(0, 0), (1, 2)].map(Square::from))
    );
}

#[test]
fn one_piece_stays_or_goes_to_the_nearest_place() {
    let (board, pieces) = (Board::default(), placed("knight", &[(3, 3)]));
    for objective in OBJECTIVES {
        let plan = checked_plan(&board, &pieces, objective, None, true).unwrap();
        assert_eq!(
            (plan.cost, plan.squares),
            (0.into(), vec![Square::new(3, 3)])
        );
    }
    assert_eq!(costs_on(&board, &pieces, (4, 4)), [2, 2]);
}

#[test]
fn pieces_that_cannot_meet_get_the_ordinary_reason() {
    let walled = (board(".#."), placed("wazir", &[(0, 0), (2, 0)]));
    for (board, pieces) in [
        walled,
        (Board::default(), placed("ferz", &[(0, 0), (0, 1)])),
    ] {
        let answers = (
            meet(&board, &pieces).solve_without_collisions(Duration::MAX),
            meet(&board, &pieces).solve(),
        );
        let (Ok(Answer::Impossible(reason)), Ok(Answer::Impossible(ordinary))) = answers else {
            panic!("{answers:?}")
        };
        assert_eq!(reason, ordinary);
    }
}

#[test]
fn what_is_not_covered_is_refused_with_the_reason() {
    let two = |kind| placed(kind, &[(0, 0), (2, 0)]);
    let mixed = [placed("knight", &[(0, 0)]), placed("king", &[(1, 0)])].concat();
    for (board, pieces, reason) in [
        (Board::default(), two("rook"), "rides"),
        (Board::default(), two("W2"), "rides"),
        (Board::default(), two("octile"), "differ in length"),
        (Board::default(), two("king:weight=2"), "has a weight"),
        (
            Board::default(),
            placed("king:size=2", &[(2, 2), (5, 5)]),
            "has a size",
        ),
        (Board::default(), mixed, "mixed kinds"),
        (board(".2."), two("king"), "terrain"),
        (Board::infinite(), two("knight"), "2^28"),
    ] {
        let error = failure(&board, &pieces);
        assert_eq!(error.kind(), ErrorKind::Refused);
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn a_repeated_start_names_both_pieces() {
    let error = failure(
        &Board::default(),
        &placed("knight", &[(0, 0), (3, 2), (5, 5), (3, 2)]),
    );
    assert_eq!(error.kind(), ErrorKind::BadInput);
    assert_eq!(error.message(), "pieces 2 and 4 both start on d3");
}

#[test]
fn a_queue_too_long_to_hold_is_refused_at_once() {
    let (board, pieces) = behind_a_door(300);
    let error = failure(&board, &pieces);
    assert_eq!(error.kind(), ErrorKind::Refused);
    assert!(error.message().contains("2^26"), "{error}");
}

#[test]
fn the_plan_does_not_depend_on_the_threads_nor_the_cost_on_the_routes() {
    let (board, pieces) = behind_a_door(30);
    let solve = |threads, routes| {
        let query = meet(&board, &pieces)
            .routes(routes)
            .control(&Control::new().threads(threads));
        query
            .solve_without_collisions(Duration::MAX)
            .unwrap()
            .found()
            .unwrap()
    };
    let (plan, bare) = (solve(1, true), solve(1, false));
    assert_eq!(plan, solve(3, true));
    assert_eq!(
        (bare.cost, bare.square, bare.routes.len()),
        (plan.cost, plan.square, 0)
    );
}

#[test]
fn it_can_be_cancelled() {
    let (board, pieces) = behind_a_door(12);
    let control = Control::new().on_progress(|_| ControlFlow::Break(()));
    let answer = meet(&board, &pieces)
        .control(&control)
        .solve_without_collisions(Duration::MAX);
    assert_eq!(answer.unwrap_err().kind(), ErrorKind::Cancelled);
}

/// The search is held up at one report after another, until its time has run out.
#[test]
fn the_time_limit_gives_true_bounds() {
    const LIMIT: Duration = Duration::from_millis(100);
    let (board, pieces) = behind_a_door(8);
    let places = [(5, 0), (6, 0), (5, 1), (7, 7)];
    let query = meet(&board, &pieces).among(&places).all(true);
    let stalled_at = |stall: usize, limit| {
        let reports = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&reports);
        let control = Control::new().threads(1).on_progress(move |_| {
            if counter.fetch_add(1, Relaxed) == stall {
                std::thread::sleep(LIMIT);
            }
            ControlFlow::Continue(())
        });
        (
            query
                .clone()
                .control(&control)
                .solve_without_collisions(limit),
            reports.load(Relaxed),
        )
    };
    let (answer, reports) = stalled_at(usize::MAX, Duration::MAX);
    let best = answer.unwrap().found().unwrap().cost.parts().0;
    let mut bounds_seen = 0;
    for stall in (0..reports - 1).step_by(reports / 12) {
        let error = stalled_at(stall, LIMIT).0.unwrap_err();
        assert_eq!(
            (error.kind(), error.remedies()),
            (ErrorKind::Refused, &[Remedy::TimeLimit(60.0)][..])
        );
        let after = |words| {
            error
                .message()
                .split_once(words)?
                .1
                .split(' ')
                .next()?
                .parse::<u64>()
                .ok()
        };
        assert!(
            after("at least ").is_none_or(|least| least <= best),
            "{error}"
        );
        assert!(after("at most ").is_none_or(|most| most >= best), "{error}");
        assert!(after("costs ").is_none_or(|cost| cost == best), "{error}");
        bounds_seen += usize::from(after("at least ").is_some());
    }
    assert!(bounds_seen > 0);
}

/// On the large board, a window has to grow until it holds the way round the wall.
#[test]
fn a_large_board_gives_the_plan_of_the_part_that_matters() {
    let [small, large] = [(40, 0), (16_000, 9_000)].map(|(side, corner)| {
        let mut board = Board::new(side, side).unwrap();
        (5..36).for_each(|y| board.block((corner + 20, corner + y)).unwrap());
        let starts = [(19, 19), (18, 20), (19, 21), (18, 18), (21, 20), (22, 19)];
        let pieces = placed("wazir", &starts.map(|(x, y)| (corner + x, corner + y)));
        OBJECTIVES.map(|objective| {
            let plan = checked_plan(&board, &pieces, objective, None, true).unwrap();
            let local = |square: &Square| (square.x - corner, square.y - corner);
            (
                plan.cost,
                plan.squares.iter().map(local).collect::<Vec<_>>(),
            )
        })
    });
    assert_eq!(small, large);
}

#[test]
fn units_that_differ_only_in_name_are_one_kind() {
    // Both pieces need the middle square of a T to reach its foot.
    let board = Board::from_costs(3, 2, vec![1, 1, 1, 0, 1, 0]).unwrap();
    let wazir: Piece = "wazir".parse().unwrap();
    let cart = wazir.named("cart").unwrap();
    let beside_the_cart = |other: &Piece, square: (i64, i64)| {
        let pieces = [cart.at((0, 0)), other.at(square)];
        let query = meet(&board, &pieces).among(&[(1, 1)]);
        query.solve_without_collisions(Duration::MAX)
    };
    for other in [wazir.named("truck").unwrap(), wazir.clone()] {
        let plan = beside_the_cart(&other, (2, 0)).unwrap().found().unwrap();
        assert_eq!(plan.cost, 5);
        assert!(plan.routes[0].piece == cart && plan.routes[1].piece == other);
        let error = beside_the_cart(&other, (0, 0)).unwrap_err();
        assert!(error.message().contains("both start on"), "{error}");
    }
    let own_costs = wazir.with_costs(3, 2, vec![1; 6]).unwrap();
    for other in ["king".parse().unwrap(), own_costs] {
        let error = beside_the_cart(&other.named("truck").unwrap(), (2, 0)).unwrap_err();
        assert!(error.message().contains("mixed kinds"), "{error}");
    }
}
