//! Divide and conquer: a knight's tour of a rectangle, spliced from the tours of small blocks.
//!
//! The blocks form a tree. Its root holds the start, the root's row of blocks is its spine, and a
//! column of blocks grows up and down from each of those. A block's tour takes the place of one
//! move in its parent's. Blocks that lie the same way from the root are alike, so nine small
//! searches serve any board, and a walk needs to know only where it is. It takes O(1) time a
//! square and O(1) memory.

mod axis;
mod block;
mod gate;

use std::ops::Range;
use std::sync::Arc;

use super::rectangle::Rectangle;
use crate::{Result, Square};
use axis::{AxisCuts, Zone};
use block::{BlockLayout, Entrance, Offset};
use gate::{Border, Gate};

/// A stretch of the tour inside one block.
#[derive(Clone, Default)]
struct Run {
    /// Its part of [`Blueprint::cells`].
    cells: Range<usize>,
    exit: Gate,
}

struct Blueprint {
    axes: [AxisCuts; 2],
    cells: Vec<Offset>,
    /// The run that begins at each gate, by the block's zone in x and in y.
    runs: [[[Run; Gate::COUNT]; 3]; 3],
}

/// A place in a constructed tour.
#[derive(Clone)]
pub(super) struct Walk {
    plan: Arc<Blueprint>,
    /// The present block's least x and y.
    corner: [u32; 2],
    run: Run,
}

impl Walk {
    /// The walk from `start`, from which `rectangle` must have a tour.
    pub fn new(rectangle: Rectangle, start: Square) -> Result<Self> {
        let start = [start.x as u32, start.y as u32];
        let axes = AxisCuts::cut(rectangle, start);
        let corner = axes.map(|axis| axis.root_start);
        let root = Entrance::Start {
            cell: [0, 1].map(|axis| (start[axis] - corner[axis]) as u8),
            closed: rectangle.has_closed_tour(),
        };
        let mut plan = Blueprint {
            axes,
            cells: Vec::new(),
            runs: Default::default(),
        };
        for x in axes[0].zones() {
            for y in axes[1].zones() {
                plan.add([x, y], root)?;
            }
        }
        let run = plan.run(corner, Gate::START);
        let plan = Arc::new(plan);
        Ok(Self { plan, corner, run })
    }

    /// The next square. The caller stops when it has had them all.
    #[inline]
    pub fn step(&mut self) -> Square {
        if self.run.cells.is_empty() {
            self.leave_block();
        }
        let [x, y] = self.plan.cells[self.run.cells.start];
        self.run.cells.start += 1;
        let [left, bottom] = self.corner;
        Square {
            x: (left + u32::from(x)).into(),
            y: (bottom + u32::from(y)).into(),
        }
    }

    #[inline]
    fn leave_block(&mut self) {
        let exit = self.run.exit;
        let Border { axis, high } = exit.side();
        let entry = match self.plan.axes[axis].neighbour(self.corner[axis], high) {
            Some(corner) => {
                self.corner[axis] = corner;
                exit.facing()
            }
            // At the board's edge nothing takes the move's place, so it is played after all.
            None => exit.twin(),
        };
        self.run = self.plan.run(self.corner, entry);
    }
}

impl Blueprint {
    #[inline]
    fn run(&self, corner: [u32; 2], entry: Gate) -> Run {
        let (x, y) = (self.axes[0].zone(corner[0]), self.axes[1].zone(corner[1]));
        self.runs[x as usize][y as usize][entry.index()].clone()
    }

    /// Solves the blocks that lie in `zones`, and files their runs in both directions.
    fn add(&mut self, zones: [Zone; 2], root: Entrance) -> Result<()> {
        let outward = |axis: usize, zone: Zone| {
            let high = zone == Zone::After;
            (zone != Zone::Root).then_some(Border { axis, high })
        };
        let all_outward = |axis: usize| {
            let zones = self.axes[axis].zones();
            zones.filter_map(move |zone| outward(axis, zone))
        };
        let (entrance, children) = match (outward(0, zones[0]), outward(1, zones[1])) {
            (_, Some(away)) => (Entrance::Parent(away.opposite()), vec![away]),
            (Some(away), None) => (
                Entrance::Parent(away.opposite()),
                all_outward(1).chain([away]).collect(),
            ),
            (None, None) => (root, all_outward(1).chain(all_outward(0)).collect()),
        };
        let block = BlockLayout {
            size: [0, 1].map(|axis| self.axes[axis].size(zones[axis]) as u8),
            entrance,
            children,
        };
        let runs = &mut self.runs[zones[0] as usize][zones[1] as usize];
        for (entry, mut cells, exit) in block.stretches()? {
            for (entry, exit) in [(entry, exit), (exit, entry)] {
                let first = self.cells.len();
                self.cells.extend(&cells);
                let filed = first..self.cells.len();
                runs[entry.index()] = Run { cells: filed, exit };
                cells.reverse();
            }
        }
        Ok(())
    }
}
