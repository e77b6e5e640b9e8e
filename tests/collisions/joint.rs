//! Dijkstra's search over the positions of all the pieces at once, with the rules as they are worded.

use std::collections::{BTreeSet, HashMap};

use knightmeet::{Board, Objective, Placed, Square};
use pathfinding::prelude::dijkstra;

use crate::support::rules::moves_from;

/// The pieces that have yet to arrive, sorted: each one's square, and what is left of its delay.
type State = Vec<(Square, u64)>;

pub fn cost(
    board: &Board,
    pieces: &[Placed],
    goals: &[Square],
    objective: Objective,
) -> Option<u64> {
    let mut options: HashMap<Square, Vec<Square>> = HashMap::new();
    let steps = |now: &State| {
        for &(from, _) in now {
            options.entry(from).or_insert_with(|| {
                let moves = moves_from(board, &pieces[0].piece, from).into_iter();
                moves.map(|(to, _)| to).chain([from]).collect()
            });
        }
        let mut states = BTreeSet::new();
        step_each(now, &mut Vec::new(), &options, goals, &mut states);
        let price = match objective {
            Objective::Total => now.len() as u64,
            _ => 1,
        };
        states.into_iter().map(move |next| (next, price))
    };
    let starts: State = pieces
        .iter()
        .map(|it| (it.square, it.piece.delay() as u64))
        .collect();
    dijkstra(&state(&starts, goals), steps, Vec::is_empty).map(|(_, cost)| cost)
}

fn state(pieces: &State, goals: &[Square]) -> State {
    let mut away = pieces.clone();
    away.retain(|(square, delay)| *delay > 0 || !goals.contains(square));
    away.sort_unstable();
    away
}

/// Adds the states that follow `now`, where the first pieces go to `next`.
fn step_each(
    now: &State,
    next: &mut State,
    options: &HashMap<Square, Vec<Square>>,
    goals: &[Square],
    states: &mut BTreeSet<State>,
) {
    let Some(&(from, delay)) = now.get(next.len()) else {
        states.insert(state(next, goals));
        return;
    };
    for &to in options[&from]
        .iter()
        .filter(|&&to| delay == 0 || to == from)
    {
        let mut others = now.iter().zip(next.iter()).map(|(was, is)| (was.0, is.0));
        if goals.contains(&to) || !others.any(|(was, is)| is == to || (was, is) == (to, from)) {
            next.push((to, delay.saturating_sub(1)));
            step_each(now, next, options, goals, states);
            next.pop();
        }
    }
}
