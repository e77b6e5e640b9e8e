//! One block's share of the tour, found by search.
//!
//! It is a Hamiltonian cycle or path with forced edges, which are then cut and led to the
//! neighbouring blocks. A block's size is bounded, so the time does not grow with the board.

use super::gate::{Border, Gate};
use crate::runtime::deadline::Deadline;
use crate::tour::hamiltonian::{Decision, Instance};
use crate::{Error, Result};

/// A square, counted from its block's corner.
pub(super) type Offset = [u8; 2];

/// The cells that the tour visits between two gates.
pub(super) type Stretch = (Gate, Vec<Offset>, Gate);

/// How the tour first comes to a block.
#[derive(Clone, Copy)]
pub(super) enum Entrance {
    Start { cell: Offset, closed: bool },
    Parent(Border),
}

pub(super) struct BlockLayout {
    pub size: [u8; 2],
    pub entrance: Entrance,
    pub children: Vec<Border>,
}

/// Two cells that follow each other in a block's own tour, and the gates that part them.
#[derive(Clone, Copy)]
struct Joint {
    cells: [Offset; 2],
    gates: [Gate; 2],
}

impl BlockLayout {
    pub fn stretches(&self) -> Result<Vec<Stretch>> {
        let [width, height] = self.size;
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
        let to_children = self.children.iter().flat_map(|&side| {
            self.lanes(side)
                .map(move |lane| self.joint_to_child(side, lane))
        });
        let side = match self.entrance {
            Entrance::Parent(side) => side,
            Entrance::Start { cell, closed } => {
                let joints: Vec<Joint> = to_children.collect();
                let order = order(&cells.collect::<Vec<_>>(), &joints, cell, closed)?;
                return Ok(cut(&order, &joints, [Gate::START, Gate::END], closed));
            }
        };
        let mut stretches = Vec::new();
        for lane in self.lanes(side) {
            let to_parent = self.joint_to_parent(side, lane);
            let [first, last] = to_parent.cells;
            let in_lane = |cell: &Offset| self.half(side, *cell) == self.half(side, first);
            let cells: Vec<Offset> = cells.clone().filter(in_lane).collect();
            let to_children = to_children.clone().filter(|joint| in_lane(&joint.cells[0]));
            let joints: Vec<Joint> = to_children.chain([to_parent]).collect();
            let mut order = order(&cells, &joints, first, true)?;
            if order[1] == last {
                order[1..].reverse();
            }
            stretches.extend(cut(&order, &joints, to_parent.gates, false));
        }
        Ok(stretches)
    }

    fn length(&self, side: Border) -> u8 {
        self.size[1 - side.axis]
    }

    /// A tour of four rows covers one half of the whole strip and then the other, so it comes to
    /// each block twice.
    fn lanes(&self, side: Border) -> std::ops::Range<u8> {
        0..if self.length(side) == 4 { 2 } else { 1 }
    }

    /// A half of a strip of four is the outer rows of one colour and the inner rows of the other.
    fn half(&self, side: Border, cell: Offset) -> bool {
        let inner = matches!(cell[1 - side.axis], 1 | 2);
        self.length(side) == 4 && inner == ((cell[0] + cell[1]) % 2 == 1)
    }

    /// A move from a corner, which a tour can hardly do without.
    fn joint_to_child(&self, side: Border, lane: u8) -> Joint {
        self.joint(side, lane, side, [(0, 0), (1, 2)])
    }

    /// Cells that are a move from those of the parent's joint.
    fn joint_to_parent(&self, side: Border, lane: u8) -> Joint {
        let places = match self.length(side) {
            3 => [(0, 2), (0, 1)],
            _ => [(1, 1), (0, 3)],
        };
        self.joint(side, lane, side.opposite(), places)
    }

    /// `places` count in from `side`, and along it. Each of a parent's sides counts along from
    /// another corner, because an open tour that starts in a corner has only one move there.
    fn joint(&self, side: Border, lane: u8, of_parent: Border, places: [(u8, u8); 2]) -> Joint {
        let from_far_end = of_parent.high ^ (side.axis == 1) ^ (lane == 1);
        let count = |axis: usize, backwards: bool, steps: u8| match backwards {
            true => self.size[axis] - 1 - steps,
            false => steps,
        };
        let cells = places.map(|(depth, along)| {
            let mut cell = [count(1 - side.axis, from_far_end, along); 2];
            cell[side.axis] = count(side.axis, side.high, depth);
            cell
        });
        let gates = Gate::twins(side, lane);
        Joint { cells, gates }
    }
}

impl Joint {
    /// The gate to leave by, if this joint lies between `from` and `to`.
    fn exit(&self, from: Offset, to: Offset) -> Option<Gate> {
        let way = [[from, to], [to, from]]
            .iter()
            .position(|&pair| pair == self.cells)?;
        Some(self.gates[way])
    }
}

/// A knight's tour of `cells` in which each joint's cells follow each other.
fn order(cells: &[Offset], joints: &[Joint], start: Offset, closed: bool) -> Result<Vec<Offset>> {
    let node = |cell: Offset| cells.binary_search_by_key(&[cell[1], cell[0]], |&[x, y]| [y, x]);
    let node = |cell: Offset| node(cell).ok().map(|index| index as u32);
    let pair = |[from, to]: [Offset; 2]| Some([node(from)?, node(to)?]);
    let mut edges: Vec<[u32; 2]> = joints.iter().filter_map(|j| pair(j.cells)).collect();
    for &from in cells {
        for (dx, dy) in [(-2, 1), (2, 1), (-1, 2), (1, 2)] {
            let to = [from[0].wrapping_add_signed(dx), from[1] + dy];
            if joints.iter().all(|joint| joint.exit(from, to).is_none()) {
                edges.extend(pair([from, to]));
            }
        }
    }
    let instance = Instance {
        nodes: cells.len() as u32,
        edges,
        required: joints.len(),
        start: node(start).unwrap_or_default(),
        closed,
    };
    match instance.solve(u64::MAX, &mut Deadline::unlimited())? {
        Decision::Found(nodes) => Ok(nodes.iter().map(|&node| cells[node as usize]).collect()),
        _ => Err(Error::unsupported("a block of the board has no tour")
            .with_help("this is a bug in knightmeet: please report the board and the start")),
    }
}

/// Parts `order` at its joints, and at the one from its last cell to its first if it `wraps`.
fn cut(order: &[Offset], joints: &[Joint], [entry, exit]: [Gate; 2], wraps: bool) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut entry = entry;
    let mut cells = Vec::new();
    for (index, &cell) in order.iter().enumerate() {
        cells.push(cell);
        let next = order.get(index + 1).or(wraps.then(|| &order[0]));
        let gate = next.and_then(|&next| joints.iter().find_map(|joint| joint.exit(cell, next)));
        if let Some(gate) = gate {
            stretches.push((entry, std::mem::take(&mut cells), gate));
            entry = gate.twin();
        }
    }
    stretches.push((entry, cells, exit));
    stretches
}
