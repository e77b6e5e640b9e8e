//! With random legends, weights, sizes, corner rules and mixed kinds, every question agrees with
//! the oracle.

use std::collections::BTreeMap;

use fastrand::Rng;
use knightmeet::{Batch, Cost, Lineup, Objective, Placed, Router, distances, flow, meet, path};

use crate::support::level::Level;
use crate::support::{checker, oracle};

/// Runs `check` on seeded levels. It says whether its case had an answer, as a fair share must.
fn on_levels(seed: u64, count: usize, mut check: impl FnMut(&mut Rng, &Level) -> Option<bool>) {
    let rng = &mut Rng::with_seed(seed);
    let mut answered = 0;
    for _ in 0..count {
        let level = Level::random(rng);
        answered += usize::from(check(rng, &level) == Some(true));
    }
    assert!(answered > count / 3, "{answered} of {count}");
}

fn party(rng: &mut Rng, level: &Level) -> Option<(Vec<Placed>, Objective)> {
    let pieces = (0..rng.usize(2..=5)).map(|_| level.placed(rng));
    let pieces = pieces.collect::<Option<_>>()?;
    Some((
        pieces,
        [Objective::Total, Objective::Longest][rng.usize(..2)],
    ))
}

/// No limit, or one that is often a cost of the field itself.
fn limit(rng: &mut Rng) -> f64 {
    [f64::INFINITY, f64::from(rng.u8(..8)), 30.0 * rng.f64()][rng.usize(..3)]
}

#[test]
fn meetings_and_all_their_squares() {
    on_levels(1, 400, |rng, level| {
        let (pieces, objective) = party(rng, level)?;
        let places: Option<Vec<_>> = (0..rng.usize(1..9))
            .map(|_| {
                Some(
                    level
                        .placed(rng)
                        .filter(|it| pieces.iter().any(|p| p.piece == it.piece))?
                        .square,
                )
            })
            .collect();
        let among = places.as_deref().filter(|_| rng.bool());
        let all = rng.bool();
        let query = meet(&level.board, &pieces).objective(objective).all(all);
        let found = among.into_iter().fold(query, |query, it| query.among(it));
        let found = found.solve().unwrap().found();
        let expected = oracle::meeting(level, &pieces, objective, among);
        let case = || format!("{objective:?} of {pieces:?} among {among:?} on {level:#?}");
        assert_eq!(found.is_some(), expected.is_some(), "{}", case());
        let (meeting, (cost, squares)) = found.zip(expected)?;
        assert_eq!(meeting.cost.parts(), cost, "{}", case());
        assert!(squares.contains(&meeting.square), "{}", case());
        assert!(!all || meeting.squares == squares, "{}", case());
        checker::replay_meeting(level, &pieces, &meeting);
        Some(true)
    });
}

#[test]
fn heat_maps() {
    on_levels(2, 150, |rng, level| {
        let (pieces, objective) = party(rng, level)?;
        let query = meet(&level.board, &pieces).objective(objective);
        let (heat, expected) = (
            query.heat_map().unwrap(),
            oracle::heat_map(level, &pieces, objective),
        );
        assert_eq!(heat.costs().flatten().count(), expected.len(), "{level:#?}");
        for (&square, &cost) in &expected {
            assert_eq!(heat.get(square).map(Cost::parts), Some(cost), "{level:#?}");
        }
        Some(!expected.is_empty())
    });
}

#[test]
fn batches() {
    on_levels(3, 100, |rng, level| {
        let (first, objective) = party(rng, level)?;
        let cases = [first, party(rng, level)?.0, party(rng, level)?.0];
        let batch = Batch::new(&level.board).objective(objective);
        let costs = batch.solve(&cases).unwrap();
        for (case, cost) in cases.iter().zip(&costs) {
            let expected = oracle::meeting(level, case, objective, None).map(|best| best.0);
            assert_eq!(cost.map(Cost::parts), expected, "{case:?} on {level:#?}");
        }
        Some(costs.iter().any(Option::is_some))
    });
}

#[test]
fn routes_alone_and_by_a_router() {
    on_levels(4, 200, |rng, level| {
        let start = level.placed(rng)?;
        let (expected, mut any) = (oracle::distances(level, &start), false);
        let mut router = Router::new(&level.board, &start.piece);
        for _ in 0..4 {
            let goal = level.square(rng);
            let alone = path(&level.board, &start, goal).solve();
            for answer in [alone, router.route(start.square, goal)] {
                assert_eq!(answer.is_ok(), level.fits(&start.piece, goal), "{level:#?}");
                let route = answer.ok().and_then(|answer| answer.found());
                let cost = route.as_ref().map(|route| route.cost.parts());
                assert_eq!(
                    cost,
                    expected.get(&goal).copied(),
                    "{start:?} on {level:#?}"
                );
                any |= route
                    .inspect(|it| checker::replay_route(level, &start, goal, it))
                    .is_some();
            }
        }
        Some(any)
    });
}

#[test]
fn one_router_for_all_the_drawn_kinds() {
    on_levels(7, 150, |rng, level| {
        let (mut drawn, _) = party(rng, level)?;
        drawn.sort_by_key(|placed| placed.square);
        drawn.dedup_by_key(|placed| placed.square);
        let mut router = Router::for_lineup(&level.board, &Lineup::new(&level.board, &drawn, None));
        for start in drawn.iter().chain(&drawn) {
            let goal = level.room_for(rng, &start.piece)?;
            let cost = router.cost(start.square, goal).unwrap().map(Cost::parts);
            let expected = oracle::distances(level, start).remove(&goal);
            assert_eq!(cost, expected, "{start:?} to {goal} on {level:#?}");
        }
        Some(drawn.iter().any(|other| other.piece != drawn[0].piece))
    });
}

#[test]
fn distances_within_any_limit() {
    on_levels(5, 300, |rng, level| {
        let (start, within) = (level.placed(rng)?, limit(rng));
        let table = distances(&level.board, &start)
            .within(within)
            .solve()
            .unwrap();
        let mut expected = oracle::distances(level, &start);
        expected.retain(|_, &mut cost| oracle::value(cost) <= within);
        let found: BTreeMap<_, _> = table
            .reached()
            .map(|(at, cost)| (at, cost.parts()))
            .collect();
        assert_eq!(found, expected, "{start:?} within {within} on {level:#?}");
        assert!(table.costs().flatten().eq(table.reached().map(|it| it.1)));
        Some(expected.len() > 1)
    });
}

#[test]
fn flow_fields_and_every_chain_of_next() {
    on_levels(6, 500, |rng, level| {
        let (piece, within) = (&level.units[0].piece, limit(rng));
        let count = [1, 1, 3, 40][rng.usize(..4)];
        let goals: Vec<_> = (0..count)
            .map(|_| level.room_for(rng, piece))
            .collect::<Option<_>>()?;
        let field = flow(&level.board, piece, &goals)
            .within(within)
            .solve()
            .unwrap();
        checker::replay_flow(level, piece, &goals, within, &field);
        Some(field.next_squares().any(|next| next.is_some()))
    });
}
