//! The plainest right answers, for small boards.

use std::collections::{BTreeMap, VecDeque};

use knightmeet::{Board, Objective, Placed, Square};

use super::rules::{Price, moves_from};

/// Doubles are enough here: distinct prices on small boards differ by far more than rounding.
pub fn value((straight, diagonal): Price) -> f64 {
    straight as f64 + diagonal as f64 * 2f64.sqrt()
}

/// Relaxes moves until nothing improves.
pub fn distances(board: &Board, placed: &Placed) -> BTreeMap<Square, Price> {
    let mut best = BTreeMap::from([(placed.square, (0, 0))]);
    let mut changed = VecDeque::from([placed.square]);
    while let Some(here) = changed.pop_front() {
        for (next, (straight, diagonal)) in moves_from(board, &placed.piece, here) {
            let offer = (best[&here].0 + straight, best[&here].1 + diagonal);
            if best
                .get(&next)
                .is_none_or(|&known| value(offer) < value(known))
            {
                best.insert(next, offer);
                changed.push_back(next);
            }
        }
    }
    best
}

/// The least cost and all its squares, sorted.
pub fn meeting(
    board: &Board,
    pieces: &[Placed],
    objective: Objective,
    among: Option<&[Square]>,
) -> Option<(Price, Vec<Square>)> {
    let fields: Vec<_> = pieces
        .iter()
        .map(|placed| distances(board, placed))
        .collect();
    let cost_at = |square: &Square| {
        let trips: Option<Vec<Price>> = fields
            .iter()
            .map(|field| field.get(square).copied())
            .collect();
        trips.map(|trips| combine(objective, trips))
    };
    let allowed = || {
        fields[0]
            .keys()
            .filter(|square| among.is_none_or(|places| places.contains(square)))
    };
    let least = allowed()
        .filter_map(cost_at)
        .min_by(|&a, &b| value(a).total_cmp(&value(b)))?;
    Some((
        least,
        allowed()
            .filter(|square| cost_at(square) == Some(least))
            .copied()
            .collect(),
    ))
}

pub fn combine(objective: Objective, trips: impl IntoIterator<Item = Price>) -> Price {
    trips
        .into_iter()
        .fold((0, 0), |so_far, trip| match objective {
            Objective::Total => (so_far.0 + trip.0, so_far.1 + trip.1),
            _ if value(trip) > value(so_far) => trip,
            _ => so_far,
        })
}
