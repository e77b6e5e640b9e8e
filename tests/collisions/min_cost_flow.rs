//! A plain min-cost flow, by Bellman–Ford, on an explicit network of every square at every time.

use std::collections::{BTreeMap, VecDeque};

use knightmeet::{Board, Objective, Placed, Square};

use crate::support::oracle::distances;
use crate::support::rules::moves_from;

const SOURCE: usize = 0;
const SINK: usize = 1;

/// Every edge holds one piece, and edge `e ^ 1` undoes edge `e`.
#[derive(Default)]
struct Network {
    leaving: Vec<Vec<usize>>,
    /// The head, the cost, and whether there is room.
    edges: Vec<(usize, i64, bool)>,
}

impl Network {
    fn join(&mut self, from: usize, to: usize, cost: i64) {
        self.leaving
            .resize(self.leaving.len().max(from.max(to) + 1), Vec::new());
        for (from, edge) in [(from, (to, cost, true)), (to, (from, -cost, false))] {
            self.leaving[from].push(self.edges.len());
            self.edges.push(edge);
        }
    }

    /// Sends one more piece by a cheapest path, and returns what that adds to the cost.
    fn augment(&mut self) -> Option<i64> {
        let mut best = vec![(i64::MAX, 0); self.leaving.len().max(2)];
        best[SOURCE].0 = 0;
        let mut changed = VecDeque::from([SOURCE]);
        while let Some(node) = changed.pop_front() {
            for &edge in &self.leaving[node] {
                let (head, cost, room) = self.edges[edge];
                if room && best[node].0 + cost < best[head].0 {
                    best[head] = (best[node].0 + cost, edge);
                    changed.extend((head != SINK).then_some(head));
                }
            }
        }
        let cost = Some(best[SINK].0).filter(|&cost| cost != i64::MAX)?;
        let mut node = SINK;
        while node != SOURCE {
            let edge = best[node].1;
            (self.edges[edge].2, self.edges[edge ^ 1].2) = (false, true);
            node = self.edges[edge ^ 1].0;
        }
        Some(cost)
    }
}

/// The least total with every piece on `goal` by `horizon`. Swaps are allowed, since two pieces
/// that swap could wait in place of that; the joint search, which forbids them, checks this.
fn total_by(
    moves: &BTreeMap<Square, Vec<Square>>,
    starts: &[Square],
    goal: Square,
    horizon: usize,
) -> Option<u64> {
    let numbers: BTreeMap<Square, usize> = moves.keys().copied().zip(0..).collect();
    let cell = |square: Square, time: usize| 2 + 2 * (time * numbers.len() + numbers[&square]);
    let mut network = Network::default();
    for (&from, targets) in moves.iter().filter(|&(&from, _)| from != goal) {
        for time in 0..horizon {
            network.join(cell(from, time), cell(from, time) + 1, 0);
            for &to in targets.iter().chain([&from]) {
                let (head, cost) = if to == goal {
                    (SINK, time as i64 + 1)
                } else {
                    (cell(to, time + 1), 0)
                };
                network.join(cell(from, time) + 1, head, cost);
            }
        }
    }
    for &start in starts {
        network.join(SOURCE, if start == goal { SINK } else { cell(start, 0) }, 0);
    }
    starts
        .iter()
        .map(|_| network.augment().map(|cost| cost as u64))
        .sum()
}

/// The cost under each objective, in the order of `OBJECTIVES`, of each square that all can reach,
/// or of `only` one.
pub fn costs(board: &Board, pieces: &[Placed], only: Option<Square>) -> BTreeMap<Square, [u64; 2]> {
    let fields: Vec<_> = pieces
        .iter()
        .map(|placed| distances(board, placed))
        .collect();
    let targets = |from| {
        moves_from(board, &pieces[0].piece, from)
            .into_iter()
            .map(|(to, _)| to)
            .collect()
    };
    let reached: std::collections::BTreeSet<Square> = fields
        .iter()
        .flat_map(|field| field.keys().copied())
        .collect();
    let moves = reached.iter().map(|&from| (from, targets(from))).collect();
    let starts: Vec<Square> = pieces.iter().map(|placed| placed.square).collect();
    let costs_on = |&goal: &Square| {
        let trips: Option<Vec<_>> = fields
            .iter()
            .map(|field| field.get(&goal).copied())
            .collect();
        let farthest = crate::support::oracle::combine(Objective::Longest, trips?).0 as usize;
        // One at a time, they would all have arrived by then.
        let ample = farthest + pieces.len();
        let total = total_by(&moves, &starts, goal, ample).unwrap();
        let horizons: Vec<usize> = (farthest..=ample).collect();
        let too_soon =
            horizons.partition_point(|&horizon| total_by(&moves, &starts, goal, horizon).is_none());
        Some((goal, [total, horizons[too_soon] as u64]))
    };
    reached
        .iter()
        .filter(|&&goal| only.is_none_or(|only| only == goal))
        .filter_map(costs_on)
        .collect()
}
