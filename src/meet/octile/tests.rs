//! Holds octile meetings equal to the sum of plain searches.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use fastrand::Rng;

use super::*;
use crate::distance::dijkstra;
use crate::distance::octile::tests::{any_board, levels, serpentine, walker};
use crate::meet::tally::Tally;
use crate::support::{checker, random};
use crate::{Board, Control, ErrorKind, Placed, Square, meet};

const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

fn twin(question: &Question, grid: &Grid) -> Option<Meeting> {
    let mut tally = Tally::new(grid, question.objective);
    for placed in question.pieces {
        let moves = placed.piece.moves(question.board.origin());
        tally.add(&dijkstra::field(grid, moves, placed.square).unwrap(), 1);
    }
    tally.best(question, grid)
}

/// Every vector width and 1, 2 and 7 threads give the twin's answer, and the same legal routes.
fn assert_meets(board: &Board, pieces: &[Placed], among: Option<&[Square]>, all: bool) {
    let (grid, controls) = (
        board.grid().unwrap(),
        [1, 2, 7].map(|n| Control::new().threads(n)),
    );
    for objective in OBJECTIVES {
        let question = |control, routes| Question {
            board,
            pieces,
            objective,
            all,
            among,
            routes,
            control,
        };
        let expected = twin(&question(&controls[0], false), &grid);
        let context = format!("{objective:?} of {pieces:?} among {among:?} on the {board:?}");
        let bare = solve(&question(&controls[0], false), &grid).unwrap();
        assert_eq!(bare, expected, "{context}");
        let first = solve(&question(&controls[0], true), &grid).unwrap();
        if let Some(meeting) = &first {
            checker::replay_meeting(board, pieces, meeting);
        }
        let without_routes = |meeting| Meeting {
            routes: Vec::new(),
            ..meeting
        };
        assert_eq!(first.clone().map(without_routes), expected, "{context}");
        for (level, control) in levels().into_iter().zip(controls.iter().cycle().skip(1)) {
            let found = solve_at(level, &question(control, true), &grid).unwrap();
            assert_eq!(found, first, "{level:?}, {control:?}, {context}");
        }
    }
}

fn check_random_meetings(seed: u64, cases: usize, side: u64) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..cases {
        let board = any_board(&mut rng, side);
        let count = [1, 2, 2, 3, 4, 7, 16][rng.usize(..7)];
        let mut squares: Vec<Square> = (0..count * 4)
            .map(|_| random::open_square(&mut rng, &board))
            .collect();
        if rng.bool() {
            // Huddled walkers leave the most of the board unsearched.
            let hub = squares[0];
            squares.sort_by_key(|&square| open_cost(square, hub) as u64);
        }
        let pieces: Vec<Placed> = (0..count)
            .map(|number| walker().at(squares[if rng.u8(..6) == 0 { 0 } else { number }]))
            .collect();
        let mut places = squares.split_off(rng.usize(..squares.len()));
        places.sort_unstable();
        places.dedup();
        let among = (rng.u8(..4) == 0).then_some(&places[..]);
        assert_meets(&board, &pieces, among, rng.bool());
    }
}

#[test]
fn meetings_equal_the_twins() {
    check_random_meetings(1, 200, 20);
    check_random_meetings(2, 150, 110);
}

#[test]
#[ignore = "thousands of random meetings on larger boards"]
fn many_more_meetings_equal_the_twins() {
    check_random_meetings(3, 3_000, 70);
    check_random_meetings(4, 200, 300);
}

#[test]
fn trips_past_16_bits_stay_exact() {
    let corners = [(0, 0), (96, 100), (50, 50)].map(|square| walker().at(square));
    assert_meets(&serpentine(97, 101, 7, 255), &corners, None, true);
    assert_meets(&serpentine(97, 101, 1, 31), &corners[..2], None, true);
}

#[test]
fn meetings_in_corridors_equal_the_twins() {
    let mut rng = Rng::with_seed(5);
    for (width, height, lane) in [(151, 149, 1), (4, 700, 2), (1, 900, 900), (700, 3, 1)] {
        for (count, terrain) in [(2, 1), (5, 1), (4, 7)] {
            let board = serpentine(width, height, lane, terrain);
            let place = |_| random::placed(&mut rng, &board, &["octile"]);
            assert_meets(
                &board,
                &(0..count).map(place).collect::<Vec<_>>(),
                None,
                true,
            );
        }
    }
}

#[test]
fn a_total_past_32_bits_stays_exact() {
    let board = serpentine(97, 101, 1, 255);
    let pieces: Vec<Placed> = (0..100_000)
        .map(|n| walker().at((0, n % 2 * 100)))
        .collect();
    let meeting = meet(&board, &pieces).routes(false).solve().unwrap();
    let moves = 50 * 98;
    assert_eq!(meeting.found().unwrap().cost, moves * 255 * 50_000);
}

#[test]
fn a_meeting_stops_at_whichever_report_asks() {
    let board = serpentine(70, 70, 20, 1);
    let pieces = [(0, 0), (69, 69), (5, 30), (60, 50), (33, 3)].map(|square| walker().at(square));
    for objective in OBJECTIVES {
        let solve_within = |allowed: usize| {
            let reports = Arc::new(AtomicUsize::new(0));
            let count = move |_| match reports.fetch_add(1, Ordering::Relaxed) == allowed {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            };
            let control = Control::new().threads(2).on_progress(count);
            meet(&board, &pieces)
                .objective(objective)
                .control(&control)
                .solve()
        };
        let errors: Vec<_> = (0..)
            .map_while(|allowed| solve_within(allowed).err())
            .collect();
        assert!(errors.len() > pieces.len());
        assert!(
            errors
                .iter()
                .all(|error| error.kind() == ErrorKind::Cancelled)
        );
    }
}
