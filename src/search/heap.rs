//! Dijkstra's algorithm with a binary heap: for any piece on real costs.
//!
//! Rounded addition is monotone, so it ends on the same doubles as any other order of relaxation.
//! A ray stops at a square that will ride on from no higher a cost. That takes O(squares × log
//! squares) for a leaper. A rider's rays may add a factor of the board's side, on a steady slope.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::bound::real_margin;
use super::kernel::{Charge, Kernel, Stop, Task};
use super::stored;
use super::ticks::{TickScale, WHOLE};
use super::tile::{Form, SIDE, Tile, TileCosts};
use crate::model::board::Rect;
use crate::model::cost::plus_move;
use crate::runtime::memory;
use crate::{Result, Square};

const SQUARES_BETWEEN_REPORTS: usize = 1 << 14;

#[derive(Default)]
pub(super) struct Heap {
    /// Each square's [`stored`] cost.
    costs: Vec<u64>,
    width: usize,
    /// The rows that the last run changed.
    touched: Range<usize>,
    /// The bits of a cost, which sort as it does, and the index of its square.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Kernel for Heap {
    fn run(&mut self, task: &Task) -> Result<bool, Stop> {
        self.restart(task)?;
        let grid = &**task.grid;
        let mut missing = task.targets;
        let mut expanded = 0_usize;
        while let Some(Reverse((bits, index))) = self.queue.pop() {
            let cost = f64::from_bits(bits);
            let index = index as usize;
            if cost > stored::cost(self.costs[index]) {
                continue; // It got cheaper after this entry was queued.
            }
            while let [target, others @ ..] = missing
                && stored::cost(self.costs[grid.index(*target)]) <= cost
            {
                missing = others;
                if others.is_empty() {
                    return Ok(false);
                }
            }
            let deadline = || task.cut_off.deadline(Rect::at(grid.square(index)));
            if task.targets.is_empty() && cost - real_margin(cost, grid) > deadline() {
                continue;
            }
            self.expand(task, index, cost)?;
            expanded += 1;
            if expanded.is_multiple_of(SQUARES_BETWEEN_REPORTS) {
                task.progress.report(expanded, grid.cells.len())?;
            }
        }
        Ok(task.targets.is_empty())
    }

    fn tick_scale(&self) -> TickScale {
        WHOLE
    }

    fn ticks(&self, square: Square) -> Option<u64> {
        stored::ticks(self.costs[square.y as usize * self.width + square.x as usize])
    }

    fn read(&self, tile: Tile, costs: &mut TileCosts) -> bool {
        let (left, top) = (tile.rect().min.x as usize, tile.rect().min.y as usize);
        if top >= self.touched.end || top + SIDE <= self.touched.start {
            return false;
        }
        let rows = self.costs[top * self.width..].chunks(self.width).take(SIDE);
        for (y, row) in rows.enumerate() {
            for (x, &entry) in row[left..].iter().take(SIDE).enumerate() {
                costs.set_real(y * costs.stride + x, stored::cost(entry));
            }
        }
        costs.form = Form::Real;
        true
    }
}

impl Heap {
    fn restart(&mut self, task: &Task) -> Result<()> {
        let grid = task.grid;
        if self.costs.is_empty() {
            self.costs = memory::zeroed(grid.cells.len())?;
            self.width = grid.width;
        }
        self.costs[self.touched.start * self.width..self.touched.end * self.width].fill(0);
        self.touched = 0..0;
        self.queue.clear();
        for (source, _) in task.starts() {
            self.offer(grid.index(source), source, 0.0)?;
        }
        Ok(())
    }

    /// Plays every move from the square with this index, whose `cost` is final.
    #[inline]
    fn expand(&mut self, task: &Task, here: usize, cost: f64) -> Result<()> {
        let grid = &**task.grid;
        let terrain = &grid.reals.as_ref().expect("its costs are real").costs;
        let is_backward = task.charge == Charge::Leaving;
        let start = grid.square(here);
        for played in task.moves.iter() {
            let mut from = start;
            for _ in 0..played.range {
                let Some((to, next)) = grid.step(played, from) else {
                    break;
                };
                let price = match is_backward {
                    true => played.price(terrain[next], terrain[here]),
                    false => played.price(terrain[here], terrain[next]),
                };
                let offer = plus_move(cost, price);
                self.offer(next, to, offer)?;
                let known = stored::cost(self.costs[next]);
                let rides_on_for_less = match is_backward {
                    true => plus_move(known, terrain[next]) <= offer,
                    false => known <= cost,
                };
                if rides_on_for_less {
                    break;
                }
                from = to;
            }
        }
        Ok(())
    }

    #[inline]
    fn offer(&mut self, index: usize, square: Square, cost: f64) -> Result<()> {
        if cost >= stored::cost(self.costs[index]) {
            return Ok(());
        }
        self.costs[index] = stored::pack(cost);
        let row = square.y as usize;
        self.touched = match self.touched.is_empty() {
            true => row..row + 1,
            false => self.touched.start.min(row)..self.touched.end.max(row + 1),
        };
        memory::push_heap(&mut self.queue, Reverse((cost.to_bits(), index as u32)))
    }
}
