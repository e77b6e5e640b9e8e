//! The plainest right answers, for small boards.

use std::collections::{BTreeMap, VecDeque};

use knightmeet::{Objective, Piece, Placed, Square};

use super::rules::{Price, World, landing, moves_from, weight};

/// Doubles are enough here: distinct prices on small boards differ by far more than rounding.
pub fn value((straight, diagonal): Price) -> f64 {
    straight as f64 + diagonal as f64 * 2f64.sqrt()
}

pub fn distances(board: &impl World, placed: &Placed) -> BTreeMap<Square, Price> {
    relaxed(&[placed.square], |here| {
        moves_from(board, &placed.piece, here)
    })
}

/// Relaxes edges until nothing improves.
fn relaxed(
    sources: &[Square],
    edges: impl Fn(Square) -> Vec<(Square, Price)>,
) -> BTreeMap<Square, Price> {
    let mut best: BTreeMap<_, _> = sources.iter().map(|&source| (source, (0, 0))).collect();
    let mut changed = VecDeque::from(sources.to_vec());
    while let Some(here) = changed.pop_front() {
        for (next, (straight, diagonal)) in edges(here) {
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

/// The cost from each square of a board of this size to the nearest goal.
pub fn to_goals(
    board: &impl World,
    (width, height): (u64, u64),
    piece: &Piece,
    goals: &[Square],
) -> BTreeMap<Square, Price> {
    let mut ways_in = BTreeMap::<_, Vec<_>>::new();
    let landing = landing(board, piece);
    let squares = (0..width as i64).flat_map(|x| (0..height as i64).map(move |y| (x, y)));
    for from in squares
        .filter(|&(x, y)| landing(x, y).is_some())
        .map(Square::from)
    {
        for (to, price) in moves_from(board, piece, from) {
            ways_in.entry(to).or_default().push((from, price));
        }
    }
    relaxed(goals, |to| ways_in.get(&to).cloned().unwrap_or_default())
}

/// What meeting on each square costs, where all the pieces can come.
pub fn heat_map(
    board: &impl World,
    pieces: &[Placed],
    objective: Objective,
) -> BTreeMap<Square, Price> {
    let fields: Vec<_> = pieces
        .iter()
        .map(|placed| distances(board, placed))
        .collect();
    let cost_at = |square: &Square| {
        let trip = |(placed, field): (&Placed, &BTreeMap<Square, Price>)| {
            Some(weighted(board, &placed.piece, *field.get(square)?))
        };
        let trips: Option<Vec<Price>> = pieces.iter().zip(&fields).map(trip).collect();
        Some((*square, combine(objective, trips?)))
    };
    fields[0].keys().filter_map(cost_at).collect()
}

/// A trip as a meeting counts it.
pub fn weighted(board: &impl World, piece: &Piece, (straight, diagonal): Price) -> Price {
    let weight = weight(board, piece);
    (weight * straight, weight * diagonal)
}

/// The least cost and all its squares, sorted.
pub fn meeting(
    board: &impl World,
    pieces: &[Placed],
    objective: Objective,
    among: Option<&[Square]>,
) -> Option<(Price, Vec<Square>)> {
    let costs = heat_map(board, pieces, objective);
    let cost_at = |square: &Square| costs.get(square).copied();
    let allowed = || (costs.keys()).filter(|square| among.is_none_or(|it| it.contains(square)));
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
