//! The peer for many routes: JPS+, which is jump point search with a table of every square's jumps.
//!
//! Routes are canonical: an octile walker goes diagonally before it goes straight, and a wazir along
//! a column before it goes along a row. The first are the *leading* directions. A jump in any other
//! ends where a wall beside it does, and a leading one where such a jump can begin.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maps::baseline::Map;

/// Clockwise, so the even ones are straight.
const DIRECTIONS: [(isize, isize); 8] = [
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
    (0, -1),
    (1, -1),
];
/// The lengths of the two steps. Their ratio orders all costs on these maps as √2 does.
const STRAIGHT: u32 = 33_461;
const DIAGONAL: u32 = 47_321;
const FROM_THE_START: u8 = 8;

#[derive(Clone, Copy, Default)]
struct Node {
    trip: u32,
    cost: u32,
}

/// The estimate and then the dearer cost so far, as one key; the square; the direction it came in.
type Queued = Reverse<(u64, u16, u16, u8)>;

pub struct JpsPlus<'a, const OCTILE: bool> {
    map: &'a Map,
    offsets: [isize; 8],
    /// The steps to the next jump point, or else minus those that can be taken.
    jumps: Vec<[i16; 8]>,
    nodes: Vec<Node>,
    heap: BinaryHeap<Queued>,
    trip: u32,
}

impl<'a, const OCTILE: bool> JpsPlus<'a, OCTILE> {
    /// The turn from a leading direction to the two that follow it.
    const TURN: usize = if OCTILE { 1 } else { 2 };

    fn leads(direction: usize) -> bool {
        direction % (2 * Self::TURN) == Self::TURN
    }

    pub fn new(map: &'a Map) -> Self {
        let mut peer = Self {
            map,
            offsets: map.offsets(DIRECTIONS),
            jumps: vec![[0; 8]; map.open.len()],
            nodes: vec![Node::default(); map.open.len()],
            heap: BinaryHeap::new(),
            trip: 0,
        };
        // Each pass fills the directions whose next square it has seen already.
        let squares = || (0..map.open.len()).filter(|&square| map.open[square]);
        if OCTILE {
            squares().for_each(|square| peer.fill(square, [4, 6]));
            squares().rev().for_each(|it| peer.fill(it, [0, 2, 1, 3]));
            squares().for_each(|square| peer.fill(square, [5, 7]));
        } else {
            squares().for_each(|square| peer.fill(square, [4]));
            squares().rev().for_each(|square| peer.fill(square, [0, 2]));
            squares().for_each(|square| peer.fill(square, [6]));
        }
        peer
    }

    #[inline(always)]
    fn step(&self, square: usize, direction: usize) -> usize {
        square.wrapping_add_signed(self.offsets[direction % 8])
    }

    /// Whether a wall on the side of this `turn` ends just before `square`.
    #[inline(always)]
    fn is_forced(&self, square: usize, direction: usize, turn: usize) -> bool {
        let beside = self.step(square, direction + turn);
        self.map.open[beside] && !self.map.open[self.step(beside, direction + 4)]
    }

    #[inline(always)]
    fn fill<const N: usize>(&mut self, square: usize, directions: [usize; N]) {
        for direction in directions {
            let is_open = |turn| self.map.open[self.step(square, direction + turn)];
            if !is_open(0) || direction % 2 == 1 && !(is_open(1) && is_open(7)) {
                continue;
            }
            let next = self.step(square, direction);
            let onward = |turn| self.jumps[next][(direction + turn) % 8];
            let is_jump_point = match Self::leads(direction) {
                true => onward(Self::TURN) > 0 || onward(8 - Self::TURN) > 0,
                false => self.is_forced(next, direction, 2) || self.is_forced(next, direction, 6),
            };
            self.jumps[square][direction] = match onward(0) {
                _ if is_jump_point => 1,
                steps @ 1.. => steps + 1,
                steps => steps - 1,
            };
        }
    }

    /// A bit for each direction in which a canonical route may go on.
    #[inline(always)]
    fn successors(&self, square: usize, came: u8) -> u8 {
        if came == FROM_THE_START {
            return if OCTILE { 0xff } else { 0x55 };
        }
        let turned = |turn: usize| 1_u8.rotate_left(u32::from(came) + turn as u32);
        if Self::leads(came.into()) {
            return turned(0) | turned(Self::TURN) | turned(8 - Self::TURN);
        }
        let mut directions = turned(0);
        if self.is_forced(square, came.into(), 2) {
            directions |= turned(2) | turned(Self::TURN);
        }
        if self.is_forced(square, came.into(), 6) {
            directions |= turned(6) | turned(8 - Self::TURN);
        }
        directions
    }

    pub fn cost(&mut self, from: (i64, i64), goal: (i64, i64)) -> Option<f64> {
        self.trip += 1;
        self.heap.clear();
        self.offer(from, goal, 0, FROM_THE_START);
        while let Some(Reverse((key, x, y, came))) = self.heap.pop() {
            let here = (i64::from(x), i64::from(y));
            let square = self.map.index(here);
            let cost = !(key as u32);
            if here == goal {
                return Some(f64::from(cost) / f64::from(STRAIGHT));
            }
            if cost > self.nodes[square].cost {
                continue;
            }
            let mut directions = self.successors(square, came);
            while directions != 0 {
                let direction = directions.trailing_zeros() as usize;
                directions &= directions - 1;
                let (dx, dy) = DIRECTIONS[direction];
                let (dx, dy) = (dx as i64, dy as i64);
                let jump = i64::from(self.jumps[square][direction]);
                // A jump also ends on the goal, and a leading one in line with it.
                let (across, along) = ((goal.0 - here.0) * dx, (goal.1 - here.1) * dy);
                let to_goal = match (dx, dy) {
                    (_, 0) if goal.1 == here.1 => across,
                    (0, _) if goal.0 == here.0 || !OCTILE => along,
                    _ => across.min(along),
                };
                let steps = match (1..=jump.abs()).contains(&to_goal) {
                    true => to_goal,
                    false => jump,
                };
                if steps > 0 {
                    let length = [STRAIGHT, DIAGONAL][direction % 2] * steps as u32;
                    let end = (here.0 + dx * steps, here.1 + dy * steps);
                    self.offer(end, goal, cost + length, direction as u8);
                }
            }
        }
        None
    }

    #[inline(always)]
    fn offer(&mut self, (x, y): (i64, i64), goal: (i64, i64), cost: u32, came: u8) {
        let node = &mut self.nodes[self.map.index((x, y))];
        if node.trip == self.trip && node.cost <= cost {
            return;
        }
        node.trip = self.trip;
        node.cost = cost;
        let (across, along) = (x.abs_diff(goal.0) as u32, y.abs_diff(goal.1) as u32);
        let diagonals = if OCTILE { across.min(along) } else { 0 };
        let rest = (across + along - 2 * diagonals) * STRAIGHT + diagonals * DIAGONAL;
        let key = u64::from(cost + rest) << 32 | u64::from(!cost);
        self.heap.push(Reverse((key, x as u16, y as u16, came)));
    }
}
