//! Replays a plan step by step, under the rules of a meeting without collisions.

use std::collections::HashMap;

use knightmeet::{Board, Objective, Placed, Plan, Square};

use super::rules::moves_from;

/// Panics unless `plan` is legal, at the cost that it claims.
pub fn replay_plan(board: &Board, pieces: &[Placed], plan: &Plan) {
    let paths: Vec<Vec<Square>> = plan
        .routes
        .iter()
        .map(|route| route.squares().collect())
        .collect();
    let slices: Vec<&[Square]> = paths.iter().map(Vec::as_slice).collect();
    let goals = match plan.places.is_empty() {
        true => std::slice::from_ref(&plan.square),
        false => &plan.places,
    };
    let times = replay_paths(board, pieces, goals, &slices);
    for (number, route) in plan.routes.iter().enumerate() {
        let (placed, path, time) = (&pieces[number], &paths[number], times[number]);
        let moves = path.windows(2).filter(|pair| pair[0] != pair[1]).count() as u64;
        assert_eq!(
            (&route.piece, route.from, route.to),
            (
                &placed.piece,
                placed.square,
                goals[route.place.unwrap_or(0)]
            )
        );
        assert_eq!(path.last(), Some(&route.to));
        assert_eq!(
            (route.cost, route.moves, route.waits),
            (time.into(), moves, time - moves)
        );
    }
    let cost: u64 = match plan.objective {
        Objective::Total => times.iter().sum(),
        _ => times.into_iter().max().unwrap(),
    };
    assert_eq!(plan.cost, cost);
}

/// The arrival times. It panics unless the paths lead from the pieces to `goals` with no collision,
/// and each piece stands on its start for its delay.
pub fn replay_paths(
    board: &Board,
    pieces: &[Placed],
    goals: &[Square],
    paths: &[&[Square]],
) -> Vec<u64> {
    assert_eq!(paths.len(), pieces.len());
    let mut legal: HashMap<Square, Vec<Square>> = HashMap::new();
    // Where the piece on a square at a time goes next.
    let mut steps: HashMap<(Square, usize), Square> = HashMap::new();
    for (placed, path) in pieces.iter().zip(paths) {
        let delay = placed.piece.delay() as usize;
        assert_eq!(path[..=delay], vec![placed.square; delay + 1]);
        let arrival = (delay..path.len()).find(|&time| goals.contains(&path[time]));
        assert_eq!(
            arrival,
            Some(path.len() - 1),
            "{path:?} must end as it reaches one of {goals:?}"
        );
        // A goal holds any number, so a piece that starts on one is in no one's way.
        if goals.contains(&placed.square) {
            continue;
        }
        for (time, pair) in path.windows(2).enumerate() {
            let (from, to) = (pair[0], pair[1]);
            let targets = legal.entry(from).or_insert_with(|| {
                let moves = moves_from(board, &placed.piece, from);
                moves.into_iter().map(|(target, _)| target).collect()
            });
            assert!(
                from == to || targets.contains(&to),
                "{placed:?} cannot play {pair:?}"
            );
            assert!(
                from == to || steps.get(&(to, time)) != Some(&from),
                "two pieces swap {pair:?} at time {time}"
            );
            assert!(
                steps.insert((from, time), to).is_none(),
                "two pieces stand on {from} at time {time}"
            );
        }
    }
    paths.iter().map(|path| path.len() as u64 - 1).collect()
}
