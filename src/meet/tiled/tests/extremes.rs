//! Very long trips, very many pieces, and stopping midway.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use super::{OBJECTIVES, check, question};
use crate::distance::tiles::tests::serpentine;
use crate::meet::{Question, sum, tiled};
use crate::support::random;
use crate::{Control, ErrorKind, Piece, Placed, Square, meet};

#[test]
fn trips_past_65_535_moves_stay_exact() {
    let wazir: Piece = "wazir".parse().unwrap();
    // The queue takes the narrow corridor, and tiles the wide one.
    for (board, last) in [
        (serpentine(701, 401, 1), 400),
        (serpentine(2001, 713, 16), 712),
    ] {
        let pieces = [(0, 0), (1, 0), (0, last), (700, last)].map(|square| wazir.at(square));
        let ends = [Square::new(0, 0), Square::new(5, last)];
        let controls = [Control::new().threads(2)];
        for objective in OBJECTIVES {
            let question = Question {
                objective,
                among: Some(&ends),
                ..question(&board, &pieces, &controls[0])
            };
            let meeting = check(&question, &controls).unwrap();
            assert!(meeting.routes.iter().any(|route| route.moves > 65_535));
        }
    }
}

#[test]
fn a_hundred_thousand_pieces_meet() {
    let mut rng = Rng::with_seed(7);
    let board = random::board(&mut rng, 37, 29, 5, 1);
    let king: Piece = "king".parse().unwrap();
    let pieces: Vec<Placed> = (0..100_000)
        .map(|_| king.at(random::open_square(&mut rng, &board)))
        .collect();
    let (grid, control) = (board.grid().unwrap(), Control::new());
    for objective in OBJECTIVES {
        let question = Question {
            objective,
            all: true,
            routes: false,
            ..question(&board, &pieces, &control)
        };
        let found = tiled::solve(&question, &grid).unwrap();
        assert!(found.is_some());
        assert_eq!(found, sum::solve(&question, &grid).unwrap());
    }
}

#[test]
fn totals_past_32_bits_stay_exact() {
    let wazir: Piece = "wazir".parse().unwrap();
    let control = Control::new();
    for (board, last) in [
        (serpentine(701, 401, 1), 400),
        (serpentine(2001, 713, 16), 712),
    ] {
        let pieces = [(0, 0), (0, last), (5, last)]
            .map(|square| vec![wazir.at(square); 33_333])
            .concat();
        let (grid, end) = (board.grid().unwrap(), [Square::new(1, 0)]);
        let question = Question {
            among: Some(&end),
            routes: false,
            ..question(&board, &pieces, &control)
        };
        let found = tiled::solve(&question, &grid).unwrap();
        assert!(found.as_ref().unwrap().cost > (1 << 32).into());
        assert_eq!(found, sum::solve(&question, &grid).unwrap());
    }
}

#[test]
fn progress_rises_and_can_cancel() {
    let mut rng = Rng::with_seed(8);
    for board in [
        random::board(&mut rng, 300, 200, 10, 1),
        serpentine(301, 201, 1),
    ] {
        let pieces: Vec<Placed> = (0..8)
            .map(|_| random::placed(&mut rng, &board, &["king"]))
            .collect();
        let reports = Arc::new(Mutex::new(Vec::new()));
        let log = Arc::clone(&reports);
        let control = Control::new().threads(1).on_progress(move |done| {
            log.lock().unwrap().push(done);
            if done < 0.5 {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        let error = meet(&board, &pieces).control(&control).solve().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Cancelled);
        let reports = reports.lock().unwrap();
        assert!(reports.is_sorted() && reports[reports.len() - 2] < 0.5);
    }
}
