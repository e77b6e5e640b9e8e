//! Holds meetings with real costs, weights, delays and an onward trip equal to trying every square.

use fastrand::Rng;

use super::tests::{OBJECTIVES, controls};
use crate::support::reals::{KINDS, Raster, assert_near};
use crate::{Objective, Piece, Placed, Square, meet};

/// Pieces of one kind or of several, at most `spread` squares from the first. Their weights and
/// delays are all whole, or else anything.
fn any_pieces(rng: &mut Rng, raster: &Raster, spread: i64) -> Vec<Placed> {
    let kinds = [0; 3].map(|_| KINDS[rng.usize(..KINDS.len())]);
    let kinds = match rng.bool() {
        true => &KINDS[rng.usize(..5)..][..1],
        false => &kinds[..],
    };
    let (weights, delays): (&[f64], &[f64]) = match rng.u8(..5) {
        0 => (&[1.0], &[0.0, 0.0, 3.0, 40.0]),
        1 => (&[1.0, 2.0, 7.0], &[0.0, 5.0]),
        2 => (&[1.0, 3000.0, 4e8], &[0.0]),
        3 => (&[0.1, 0.3, 1.0, 271.8], &[0.0, 0.0, 2.5]),
        _ => (&[1e-9, 1.0, 1e25], &[0.0]),
    };
    let mut pieces = Vec::<Placed>::new();
    for _ in 0..[2, 3, 4, 6, 13][rng.usize(..5)] {
        let piece = kinds[rng.usize(..kinds.len())].parse::<Piece>().unwrap();
        let piece = piece
            .with_weight(weights[rng.usize(..weights.len())])
            .unwrap();
        let piece = piece.with_delay(delays[rng.usize(..delays.len())]).unwrap();
        let near = pieces.first().map(|first| {
            first
                .square
                .shifted(rng.i64(-spread..=spread), rng.i64(-spread..=spread))
        });
        let near = near.filter(|&it| raster.board.landing_cost_for(&piece, it).unwrap().is_some());
        let square = near.or_else(|| {
            raster
                .square_for(rng, &piece)
                .filter(|_| pieces.is_empty() || spread > 50)
        });
        pieces.extend(square.map(|square| piece.at(square)));
    }
    pieces
}

/// Says whether the pieces met.
fn check(rng: &mut Rng, raster: &Raster, mut pieces: Vec<Placed>) -> bool {
    let board = &raster.board;
    let onward = (pieces.len() > 1 && rng.bool()).then(|| pieces.remove(0));
    let objective = OBJECTIVES[rng.usize(..2)];
    let mut costs = raster.meetings(&pieces, onward.as_ref(), objective);
    let mut query = meet(board, &pieces).objective(objective).all(true);
    if let Some(onward) = &onward {
        query = query.then(onward.clone());
    }
    let mut controls = controls();
    rng.shuffle(&mut controls);
    if rng.u8(..4) == 0 {
        let heat = |control| query.clone().control(control).heat_map().unwrap();
        let found = heat(&controls[0]);
        assert!(found == heat(&controls[1]), "{query:?}");
        for (found, &expected) in found.costs().zip(&costs) {
            assert_near(
                found.map_or(f64::INFINITY, |it| it.to_f64()),
                expected,
                1e-12,
            );
        }
    }
    if rng.u8(..4) == 0 {
        let places = (0..rng.usize(1..30)).flat_map(|_| raster.square_for(rng, &pieces[0].piece));
        let places: Vec<Square> = places.chain([pieces[0].square]).collect();
        for square in raster.squares().filter(|it| !places.contains(it)) {
            costs[raster.index(square)] = f64::INFINITY;
        }
        query = query.among(&places);
    }

    let best = costs.iter().copied().fold(f64::INFINITY, f64::min);
    let solve = |control| query.clone().control(control).solve().map(|it| it.found());
    let found = match solve(&controls[0]) {
        Err(error) if error.message().contains("2^53") && best > 9e15 => return false,
        found => found.unwrap(),
    };
    assert_eq!(found.is_some(), best.is_finite(), "{query:?}");
    assert_eq!(found, solve(&controls[1]).unwrap(), "{query:?}");
    let Some(meeting) = found else {
        return false;
    };
    // Whole numbers leave no room at all.
    let everyone = || pieces.iter().chain(&onward).map(|placed| &placed.piece);
    let is_whole = everyone().all(|it| board.has_whole_trips(it) && it.has_whole_traits());
    assert!(
        !is_whole || meeting.cost.to_integer().is_some(),
        "{query:?}"
    );
    let (surely_tied, perhaps_tied) = match meeting.cost.is_exact() {
        _ if is_whole => (0.0, 0.0),
        true => (0.0, 1e-13),
        false => (0.99e-9, 2.01e-9),
    };
    assert_near(meeting.cost.to_f64(), best, perhaps_tied / 2.0);
    for (square, &cost) in raster.squares().zip(&costs) {
        match meeting.squares.binary_search(&square) {
            Ok(_) => assert!(cost <= best * (1.0 + perhaps_tied), "{square}: {query:?}"),
            Err(_) => assert!(cost > best * (1.0 + surely_tied), "{square}: {query:?}"),
        }
    }

    let share =
        |route: &crate::Route| route.piece.delay() + route.piece.weight() * route.cost.to_f64();
    assert_eq!(meeting.routes.len(), pieces.len());
    for (route, placed) in meeting.routes.iter().zip(&pieces) {
        assert_eq!(route.piece, placed.piece);
        raster.replay(route, placed.square, meeting.square);
    }
    let shares = meeting.routes.iter().map(share);
    let mut sum = match objective {
        Objective::Total => shares.sum(),
        _ => shares.fold(0.0, f64::max),
    };
    assert_eq!(meeting.onward.is_some(), onward.is_some());
    if let (Some(route), Some(onward)) = (&meeting.onward, &onward) {
        raster.replay(route, meeting.square, onward.square);
        sum += share(route);
    }
    assert_near(sum, best, 3e-9);
    true
}

fn check_random_meetings(seed: u64, cases: usize, side: usize, spread: i64) {
    let rng = &mut Rng::with_seed(seed);
    let mut met = 0;
    for _ in 0..cases {
        let raster = Raster::any(rng, side);
        let pieces = any_pieces(rng, &raster, spread);
        met += usize::from(!pieces.is_empty() && check(rng, &raster, pieces));
    }
    assert!(met > cases / 3, "only {met} of {cases} could meet");
}

#[test]
fn meetings_equal_trying_every_square() {
    check_random_meetings(1, 600, 10, 100);
    check_random_meetings(2, 80, 60, 100);
}

#[test]
fn a_window_settles_real_weights_delays_and_the_trip_after() {
    let rng = &mut Rng::with_seed(3);
    let cost = |_| [1.0, 1.0, 1.0, 2.0, 1.0, 1.0, f64::INFINITY][rng.usize(..7)];
    let raster = Raster::new(110, (0..110 * 110).map(cost).collect());
    let mut met = 0;
    for _ in 0..16 {
        let kind = ["wazir", "octile", "fsW"][rng.usize(..3)];
        let as_kind = |placed: &Placed| {
            let weight = placed.piece.weight();
            let delay = placed.piece.delay();
            let piece: Piece = format!("{kind}:weight={weight}:delay={delay}")
                .parse()
                .unwrap();
            piece.at(placed.square)
        };
        let pieces: Vec<_> = any_pieces(rng, &raster, 2)
            .iter()
            .take(3)
            .map(as_kind)
            .collect();
        met += usize::from(check(rng, &raster, pieces));
    }
    assert!(met > 8);
}

#[test]
#[ignore = "minutes of random meetings on larger boards"]
fn many_more_real_meetings_equal_trying_every_square() {
    check_random_meetings(4, 20_000, 12, 100);
    check_random_meetings(5, 1500, 90, 100);
}
