//! Seeded property tests of the public API against the oracle and the checker.

use std::collections::BTreeMap;

use crate::support::rules::{PIECES, moves_from};
use crate::support::{checker, oracle, random};
use fastrand::Rng;
use knightmeet::{
    Answer, Board, Control, Cost, Objective, Piece, Placed, Router, Square, distances, meet, path,
};

#[test]
fn distances_equal_the_oracles() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::any_board(rng, 18);
        let placed = random::placed(rng, &board, &PIECES);
        let table = distances(&board, &placed).solve().unwrap();
        let (width, height) = table.size();
        let squares =
            (0..height as i64).flat_map(|y| (0..width as i64).map(move |x| Square::new(x, y)));
        let found: BTreeMap<_, _> = squares
            .zip(table.costs())
            .filter_map(|(square, cost)| Some((square, cost?.parts())))
            .collect();
        assert_eq!(
            found,
            oracle::distances(&board, &placed),
            "seed {seed}: {placed:?} on {board:?}"
        );
    }
}

#[test]
fn paths_are_legal_and_shortest_and_a_router_forgets_its_last_trip() {
    for seed in 0..800 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::any_board(rng, 14);
        let piece = random::placed(rng, &board, &PIECES).piece;
        let mut router = Router::new(&board, &piece);
        for _ in 0..4 {
            let (placed, to) = (
                piece.at(random::open_square(rng, &board)),
                random::open_square(rng, &board),
            );
            let expected = oracle::distances(&board, &placed).get(&to).copied();
            assert_eq!(
                router.cost(placed.square, to).unwrap().map(Cost::parts),
                expected,
                "seed {seed}"
            );
            for answer in [
                path(&board, &placed, to).solve(),
                router.route(placed.square, to),
            ] {
                let route = answer.unwrap().found();
                assert_eq!(
                    route.as_ref().map(|route| route.cost.parts()),
                    expected,
                    "seed {seed}"
                );
                route
                    .iter()
                    .for_each(|route| checker::replay_route(&board, &placed, to, route));
            }
        }
    }
}

fn count_by_walking(board: &Board, placed: &Placed, to: Square) -> u64 {
    let best = oracle::distances(board, placed);
    let (mut walks, mut count) = (vec![placed.square], 0);
    while let Some(here) = walks.pop() {
        count += u64::from(here == to);
        for (next, (straight, diagonal)) in moves_from(board, &placed.piece, here) {
            if best[&next] == (best[&here].0 + straight, best[&here].1 + diagonal) {
                walks.push(next);
            }
        }
    }
    count
}

#[test]
fn counts_equal_walking_every_shortest_route() {
    for seed in 0..800 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::any_board(rng, 7);
        let (placed, to) = (
            random::placed(rng, &board, &PIECES),
            random::open_square(rng, &board),
        );
        let count = path(&board, &placed, to).count().unwrap();
        assert_eq!(
            count,
            count_by_walking(&board, &placed, to).to_string(),
            "seed {seed}"
        );
    }
}

#[test]
fn meetings_equal_the_oracles_and_their_routes_are_shortest() {
    let mut met = 0;
    for seed in 0..2000 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::any_board(rng, 13);
        let one_kind = [PIECES[rng.usize(..PIECES.len())]];
        let kinds = if rng.bool() { &PIECES[..] } else { &one_kind };
        let pieces: Vec<Placed> = (0..rng.usize(1..6))
            .map(|_| random::placed(rng, &board, kinds))
            .collect();
        let objective = if rng.bool() {
            Objective::Total
        } else {
            Objective::Longest
        };
        let places: Vec<Square> = (0..5).map(|_| random::open_square(rng, &board)).collect();
        let among = (rng.u8(..4) == 0).then_some(&places[..]);
        let mut query = meet(&board, &pieces).objective(objective);
        if let Some(places) = among {
            query = query.among(places);
        }
        let expected = oracle::meeting(&board, &pieces, objective, among);
        match query.clone().all(true).solve().unwrap() {
            Answer::Impossible(reason) => {
                assert_eq!(expected, None, "seed {seed}: {reason}");
                let could_meet = oracle::meeting(&board, &pieces, objective, None).is_some();
                assert_eq!(
                    reason.to_string().contains("meeting places"),
                    could_meet,
                    "seed {seed}: {reason}"
                );
            }
            Answer::Found(listed) => {
                met += 1;
                assert_eq!(
                    Some((listed.cost.parts(), listed.squares.clone())),
                    expected,
                    "seed {seed}"
                );
                let meeting = query.solve().unwrap().found().unwrap();
                assert!(listed.squares.contains(&meeting.square), "seed {seed}");
                checker::replay_meeting(&board, &pieces, &meeting);
                for (placed, route) in pieces.iter().zip(&meeting.routes) {
                    assert_eq!(
                        route.cost.parts(),
                        oracle::distances(&board, placed)[&meeting.square],
                        "seed {seed}"
                    );
                }
            }
        }
    }
    assert!(met > 700, "only {met} cases had a meeting");
}

#[test]
fn the_thread_count_never_changes_a_mixed_meeting() {
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::board(rng, 150, 97, 10, [1, 9][seed as usize % 2]);
        let kinds = ["knight", "queen", "horse", "octile", "R2"];
        let pieces: Vec<Placed> = (0..9)
            .map(|_| random::placed(rng, &board, &kinds))
            .collect();
        let with = |threads| {
            meet(&board, &pieces)
                .control(&Control::new().threads(threads))
                .solve()
                .unwrap()
        };
        assert_eq!(with(1), with(2));
        assert_eq!(with(1), with(7));
    }
}

#[test]
fn a_wall_on_its_leg_stops_the_horse_one_way_only() {
    let board = crate::support::board(
        "...
         #..
         ...",
    );
    let cost = |piece: &str, from, to| {
        let mut router = Router::new(&board, &piece.parse().unwrap());
        router
            .cost(board.square(from).unwrap(), board.square(to).unwrap())
            .unwrap()
    };
    assert_eq!(cost("knight", "a1", "b3"), Some(1.into()));
    assert_ne!(cost("horse", "a1", "b3"), Some(1.into()));
    assert_eq!(cost("horse", "b3", "a1"), Some(1.into()));
}

#[test]
fn a_riders_search_can_be_cancelled_though_it_expands_few_squares() {
    let stop = Control::new().on_progress(|_| std::ops::ControlFlow::Break(()));
    let (board, rider) = (
        Board::new(1500, 1500).unwrap(),
        "NNCCZZQ".parse::<knightmeet::Piece>().unwrap().at((0, 0)),
    );
    let error = distances(&board, &rider)
        .control(&stop)
        .solve()
        .unwrap_err();
    assert_eq!(error.kind(), knightmeet::ErrorKind::Cancelled);
}

#[test]
fn a_piece_that_keeps_to_one_line_gets_its_verdict_on_any_board() {
    for board in [Board::new(40, 40), Board::new(40, 1 << 32)] {
        let mut board = board.unwrap();
        let shuttle: Piece = "steps:1,0/-1,0".parse().unwrap();
        let pieces = [shuttle.at((0, 0)), shuttle.at((4, 0))];
        let elsewhere = meet(&board, &pieces).among(&[Square::new(2, 5)]);
        assert!(elsewhere.solve().unwrap().found().is_none());
        board.block((2, 0)).unwrap();
        assert!(meet(&board, &pieces).solve().unwrap().found().is_none());
        let trip = path(&board, &pieces[0], (5, 0)).solve().unwrap();
        assert!(trip.found().is_none());
    }
}
