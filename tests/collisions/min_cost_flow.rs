//! A plain min-cost flow, by Bellman–Ford, on an explicit network of every square at every time.

use std::collections::{BTreeMap, VecDeque};

use knightmeet::{Board, Placed, Square};

use crate::support::oracle::distances;
use crate::support::rules::{Price, moves_from};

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

fn delay(placed: &Placed) -> usize {
    placed.piece.delay() as usize
}

/// The least total with every piece on one of `goals` by `horizon`. Swaps are allowed, since two
/// pieces that swap could wait in place of that; the joint search, which forbids them, checks this.
fn total_by(
    moves: &BTreeMap<Square, Vec<Square>>,
    pieces: &[Placed],
    goals: &[Square],
    horizon: usize,
) -> Option<u64> {
    let numbers: BTreeMap<Square, usize> = moves.keys().copied().zip(0..).collect();
    let cell = |square: Square, time: usize| 2 + 2 * (time * numbers.len() + numbers[&square]);
    let mut network = Network::default();
    for (&from, targets) in moves.iter().filter(|(from, _)| !goals.contains(from)) {
        let taken_until = pieces.iter().find(|it| it.square == from).map_or(0, delay);
        for time in taken_until..horizon {
            network.join(cell(from, time), cell(from, time) + 1, 0);
            for &to in targets.iter().chain([&from]) {
                let (head, cost) = if goals.contains(&to) {
                    (SINK, time as i64 + 1)
                } else {
                    (cell(to, time + 1), 0)
                };
                network.join(cell(from, time) + 1, head, cost);
            }
        }
    }
    for placed in pieces {
        match goals.contains(&placed.square) {
            true => network.join(SOURCE, SINK, delay(placed) as i64),
            false => network.join(SOURCE, cell(placed.square, delay(placed)), 0),
        }
    }
    pieces
        .iter()
        .map(|_| network.augment().map(|cost| cost as u64))
        .sum()
}

/// The cost under each objective if pieces may collide. `fields` has each one's distances.
pub fn unhindered(
    fields: &[BTreeMap<Square, Price>],
    pieces: &[Placed],
    goals: &[Square],
) -> Option<[u64; 2]> {
    let mut costs = [0, 0];
    for (field, placed) in fields.iter().zip(pieces) {
        let (trip, _) = goals.iter().filter_map(|goal| field.get(goal)).min()?;
        let arrival = delay(placed) as u64 + trip;
        costs = [costs[0] + arrival, costs[1].max(arrival)];
    }
    Some(costs)
}

/// Where each piece can go, and the moves from all those squares.
pub struct Crowd<'a> {
    pieces: &'a [Placed],
    pub fields: Vec<BTreeMap<Square, Price>>,
    moves: BTreeMap<Square, Vec<Square>>,
}

impl<'a> Crowd<'a> {
    pub fn new(board: &Board, pieces: &'a [Placed]) -> Self {
        let fields: Vec<_> = pieces.iter().map(|it| distances(board, it)).collect();
        let mut moves = BTreeMap::new();
        for &from in fields.iter().flat_map(BTreeMap::keys) {
            moves.entry(from).or_insert_with(|| {
                let targets = moves_from(board, &pieces[0].piece, from).into_iter();
                targets.map(|(to, _)| to).collect()
            });
        }
        Self {
            pieces,
            fields,
            moves,
        }
    }

    /// The cost under each objective, in the order of `OBJECTIVES`, if all can reach one of `goals`.
    pub fn costs(&self, goals: &[Square]) -> Option<[u64; 2]> {
        let total_by = |horizon| total_by(&self.moves, self.pieces, goals, horizon);
        let soonest = unhindered(&self.fields, self.pieces, goals)?[1] as usize;
        // One at a time once every delay is over, they would all have arrived by then.
        let ample = self.pieces.iter().map(delay).max()? + soonest + self.pieces.len();
        let horizons: Vec<usize> = (soonest..=ample).collect();
        let too_soon = horizons.partition_point(|&horizon| total_by(horizon).is_none());
        Some([total_by(ample).unwrap(), horizons[too_soon] as u64])
    }
}

/// The costs of each square that all can reach, or of `only` one.
pub fn costs(board: &Board, pieces: &[Placed], only: Option<Square>) -> BTreeMap<Square, [u64; 2]> {
    let crowd = Crowd::new(board, pieces);
    let goals = crowd.moves.keys().copied();
    goals
        .filter(|&goal| only.is_none_or(|only| only == goal))
        .filter_map(|goal| Some((goal, crowd.costs(&[goal])?)))
        .collect()
}
