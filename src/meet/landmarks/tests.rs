//! Forces landmarks on small boards, and holds them equal to trying every square.

use fastrand::Rng;

use super::*;
use crate::meet::tests::{controls, plain};
use crate::meet::{MeetQuery, reach};
use crate::search::tests::{KINDS, any_board};
use crate::search::{MoveGraph, Progress};
use crate::support::reals::{self, Raster, assert_near};
use crate::support::{checker, random};
use crate::{Board, Control, Piece, Placed, meet};

/// What landmarks make of the question, if there is a meeting.
fn verdict(mut query: MeetQuery, effort: impl FnOnce(&Pool, &Trial) -> Effort) -> Option<Verdict> {
    let question = query.question().unwrap();
    let graph = |piece| MoveGraph::on_board(question.board, piece).unwrap();
    let graphs: Vec<_> = question.groups.pieces().map(graph).collect();
    let progress = Progress::new(question.control, 1);
    let pool = &mut Pool::new(&question.groups, &graphs, &progress);
    let middle = question.pieces[0].square;
    let first = reach::first_meeting(pool, middle, question.among)
        .unwrap()
        .ok()?;
    let effort = effort(pool, &first);
    Some(solve(pool, &first, question.among, effort).unwrap())
}

/// Often so little that potentials are coarse, or forgotten, or that landmarks give up.
fn any_effort(rng: &mut Rng) -> Effort {
    Effort {
        landmarks: [0, 100, 400, 400][rng.usize(..4)],
        patience: [0, 100][rng.usize(..2)],
        kept_potentials: [1, 5, KEPT_POTENTIALS][rng.usize(..3)],
        detailed_tiles: [1, 3, LEAST_DETAILED_TILES][rng.usize(..3)],
    }
}

/// Holds a verdict to the `least` total and the `best` squares. Says whether it settled them.
fn check(query: MeetQuery, rng: &mut Rng, least: f64, best: &[Square]) -> bool {
    let effort = any_effort(rng);
    let mut controls = controls();
    rng.shuffle(&mut controls);
    match verdict(query.clone().control(&controls[0]), |_, _| effort).unwrap() {
        Verdict::Settled(cost, squares) => {
            assert_near(cost.to_f64(), least, 1e-12);
            assert_eq!(squares, best, "{effort:?} {query:?}");
            true
        }
        Verdict::Narrowed(trial, tiles) => {
            assert!(trial.cost.unwrap().to_f64() >= least * (1.0 - 1e-12));
            assert!(tiles.is_sorted_by(|a, b| a.0 < b.0));
            let left: Vec<_> = tiles
                .iter()
                .flat_map(|(tile, bits)| bits.squares(*tile))
                .collect();
            assert!(
                best.iter().all(|it| left.contains(it)),
                "{effort:?} {query:?}"
            );
            false
        }
    }
}

fn check_whole_costs(seed: u64, cases: usize, side: u64) {
    let rng = &mut Rng::with_seed(seed);
    let mut verdicts = [0, 0];
    for _ in 0..cases {
        let board = any_board(rng, side);
        let kinds = [0; 2].map(|_| KINDS[rng.usize(..KINDS.len())]);
        let kinds = match rng.bool() {
            true => &KINDS[rng.usize(..4)..][..1],
            false => &kinds[..rng.usize(1..=2)],
        };
        let count = [1, 2, 3, 8, 40][rng.usize(..5)];
        let pieces: Vec<_> = (0..count)
            .map(|_| random::placed(rng, &board, kinds))
            .collect();
        let mut query = meet(&board, &pieces).all(true);
        if rng.u8(..4) == 0 {
            let count = [1, 3, 200][rng.usize(..3)];
            let places: Vec<_> = (0..count)
                .map(|_| random::open_square(rng, &board))
                .collect();
            query = query.among(&places);
        }
        if let Some(best) = plain(&query.clone().question().unwrap()) {
            verdicts[usize::from(check(query, rng, best.cost.to_f64(), &best.squares))] += 1;
        }
    }
    assert!(verdicts[0] > 0 && verdicts[1] > cases / 4, "{verdicts:?}");
}

fn check_real_costs(seed: u64, cases: usize, side: usize) {
    let rng = &mut Rng::with_seed(seed);
    let mut settled = 0;
    for _ in 0..cases {
        let raster = Raster::any(rng, side);
        let kinds = [0; 2].map(|_| reals::KINDS[rng.usize(..reals::KINDS.len())]);
        let kinds = &kinds[..rng.usize(1..=2)];
        let weights = [[1.0, 1.0], [2.0, 7.0], [0.3, 271.8], [1.2345e-9, 1e25]][rng.usize(..4)];
        let mut pieces = Vec::<Placed>::new();
        for _ in 0..[2, 3, 8, 20][rng.usize(..4)] {
            let piece: Piece = kinds[rng.usize(..kinds.len())].parse().unwrap();
            let piece = piece.with_weight(weights[rng.usize(..2)]).unwrap();
            let piece = piece.with_delay([0, 0, 0, 5][rng.usize(..4)]).unwrap();
            pieces.extend(
                raster
                    .square_for(rng, &piece)
                    .map(|square| piece.at(square)),
            );
        }
        if pieces.len() < 2 {
            continue;
        }
        let onward = rng.bool().then(|| pieces.remove(0));
        let mut query = meet(&raster.board, &pieces);
        if let Some(onward) = &onward {
            query = query.then(onward.clone());
        }
        let costs = raster.meetings(&pieces, onward.as_ref(), crate::Objective::Total);
        let least = costs.iter().copied().fold(f64::INFINITY, f64::min);
        if least.is_infinite() {
            continue;
        }
        let tolerance = match query.clone().question().unwrap().groups.arithmetic {
            crate::meet::groups::Arithmetic::Reals => crate::model::cost::TOLERANCE,
            _ => 1e-14,
        };
        let is_tied = |square: &Square| costs[raster.index(*square)] <= least * (1.0 + tolerance);
        let mut best: Vec<_> = raster.squares().filter(is_tied).collect();
        best.sort_unstable();
        settled += usize::from(check(query, rng, least, &best));
    }
    assert!(
        settled > cases / 5,
        "only {settled} of {cases} were settled"
    );
}

#[test]
fn landmarks_find_every_best_square() {
    check_whole_costs(1, 300, 20);
    check_whole_costs(2, 100, 70);
}

#[test]
fn landmarks_cover_real_costs_weights_delays_and_the_trip_after() {
    check_real_costs(3, 300, 12);
    check_real_costs(4, 40, 50);
}

#[test]
#[ignore = "minutes of random meetings on larger boards"]
fn many_more_meetings_by_landmarks_equal_the_plain_ones() {
    check_whole_costs(5, 5000, 40);
    check_whole_costs(6, 500, 200);
    check_real_costs(7, 5000, 30);
    check_real_costs(8, 300, 100);
}

/// The meeting as users get it, held to the plain one, and the verdict that led to it.
fn checked_crowd(board: &Board, pieces: &[Placed]) -> Verdict {
    let control = &Control::new().threads(1);
    let query = meet(board, pieces).all(true).control(control);
    let expected = plain(&query.clone().question().unwrap()).unwrap();
    let found = query.clone().solve().unwrap().found().unwrap();
    assert_eq!(
        (found.cost, &found.squares),
        (expected.cost, &expected.squares)
    );
    checker::replay_meeting(board, pieces, &found);

    let usual =
        |pool: &Pool, first: &Trial| Effort::worthwhile(pool, first, None, 1).unwrap().unwrap();
    verdict(query, usual).unwrap()
}

#[test]
fn a_scattered_crowd_is_settled_by_landmarks() {
    let rng = &mut Rng::with_seed(9);
    let board = random::board(rng, 50, 40, 5, 1);
    let pieces: Vec<_> = (0..500)
        .map(|_| random::placed(rng, &board, &["king"]))
        .collect();
    assert!(matches!(
        checked_crowd(&board, &pieces),
        Verdict::Settled(..)
    ));
}

#[test]
fn two_camps_that_tie_everywhere_between_are_handed_over() {
    let board = Board::from_costs(60, 50, vec![1; 3000]).unwrap();
    let wazir: Piece = "wazir".parse().unwrap();
    let camp = (0..13).flat_map(|x| (0..13).map(move |y| (x, y)));
    let both = camp.flat_map(|(x, y)| [wazir.at((x, y)), wazir.at((59 - x, 49 - y))]);
    let pieces: Vec<_> = both.collect();
    assert!(matches!(
        checked_crowd(&board, &pieces),
        Verdict::Narrowed(..)
    ));
}
