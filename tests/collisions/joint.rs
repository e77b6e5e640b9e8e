//! Dijkstra's search over the positions of all the pieces at once, with the rules as they are worded.

use std::collections::{BTreeSet, HashMap};

use knightmeet::{Board, Objective, Placed, Square};
use pathfinding::prelude::dijkstra;

use crate::support::rules::moves_from;

/// A state is the sorted squares of the pieces that have yet to arrive.
pub fn cost(board: &Board, pieces: &[Placed], goal: Square, objective: Objective) -> Option<u64> {
    let mut options: HashMap<Square, Vec<Square>> = HashMap::new();
    let steps = |now: &Vec<Square>| {
        for &from in now {
            options.entry(from).or_insert_with(|| {
                let moves = moves_from(board, &pieces[0].piece, from).into_iter();
                moves.map(|(to, _)| to).chain([from]).collect()
            });
        }
        let mut states = BTreeSet::new();
        step_each(now, &mut Vec::new(), &options, goal, &mut states);
        let price = match objective {
            Objective::Total => now.len() as u64,
            _ => 1,
        };
        states.into_iter().map(move |next| (next, price))
    };
    let starts: Vec<Square> = pieces.iter().map(|placed| placed.square).collect();
    dijkstra(&state(&starts, goal), steps, Vec::is_empty).map(|(_, cost)| cost)
}

fn state(squares: &[Square], goal: Square) -> Vec<Square> {
    let mut away: Vec<Square> = squares
        .iter()
        .copied()
        .filter(|&square| square != goal)
        .collect();
    away.sort_unstable();
    away
}

/// Adds the states that follow `now`, where the first pieces go to `next`.
fn step_each(
    now: &[Square],
    next: &mut Vec<Square>,
    options: &HashMap<Square, Vec<Square>>,
    goal: Square,
    states: &mut BTreeSet<Vec<Square>>,
) {
    let Some(&from) = now.get(next.len()) else {
        states.insert(state(next, goal));
        return;
    };
    for &to in &options[&from] {
        let collides = |(&was, &is): (&Square, &Square)| is == to || (was, is) == (to, from);
        if to == goal || !now.iter().zip(next.iter()).any(collides) {
            next.push(to);
            step_each(now, next, options, goal, states);
            next.pop();
        }
    }
}
