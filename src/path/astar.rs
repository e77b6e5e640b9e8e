//! A* for any piece with whole costs. It keeps its buffers, so a search costs only what it visits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::board::Grid;
use crate::distance::{Pace, narrow, trace_back};
use crate::piece::{Move, Moves};
use crate::{Control, Cost, Result, Square};

pub(crate) struct AStar {
    moves: Moves,
    /// The most that one move covers along x, along y, and along both together. A rider has none.
    reach: Option<[u32; 3]>,
    /// Each square's cost plus 1. Unseen is 0, so that fresh memory needs no filling.
    marks: Vec<u32>,
    seen: Vec<u32>,
    /// The least possible total first, and among those the square nearest to the goal.
    heap: BinaryHeap<Reverse<(u64, u32, u32)>>,
}

impl AStar {
    pub fn new(grid: &Grid, moves: &Moves) -> Self {
        let most = |length: fn(&Move) -> i32| moves.iter().map(length).fold(1, i32::max) as u32;
        let reach = [
            most(|m| m.dx.abs()),
            most(|m| m.dy.abs()),
            most(|m| m.dx.abs() + m.dy.abs()),
        ];
        Self {
            moves: moves.clone(),
            reach: (!moves.rides()).then_some(reach),
            marks: vec![0; grid.cells.len()],
            seen: Vec::new(),
            heap: BinaryHeap::new(),
        }
    }

    pub fn cost(
        &mut self,
        grid: &Grid,
        from: Square,
        to: Square,
        control: &Control,
    ) -> Result<Option<Cost>> {
        self.seen
            .drain(..)
            .for_each(|index| self.marks[index as usize] = 0);
        self.heap.clear();
        let (start, goal) = (grid.index(from), grid.index(to));
        self.marks[start] = 1;
        self.seen.push(start as u32);
        self.heap.push(Reverse((0, 0, start as u32)));
        let mut pace = Pace::new(control);
        while let Some(Reverse((total, left, index))) = self.heap.pop() {
            let cost = total - u64::from(left);
            // With no estimate, squares leave in order of cost, and a first offer is the best.
            if index as usize == goal || (self.reach.is_none() && self.marks[goal] != 0) {
                break;
            }
            if cost + 1 == u64::from(self.marks[index as usize]) {
                narrow(cost + u64::from(grid.max_cost))?;
                let tried = self.expand(grid, index as usize, to);
                pace.step(tried, self.seen.len(), grid.cells.len())?;
            }
        }
        Ok(self.cost_at(goal))
    }

    pub fn route(
        &mut self,
        grid: &Grid,
        from: Square,
        to: Square,
        control: &Control,
    ) -> Result<Option<Vec<Square>>> {
        Ok(self.cost(grid, from, to, control)?.map(|_| {
            let mut squares = trace_back(grid, &self.moves.reversed(), to, |index| {
                self.cost_at(index)
            });
            squares.reverse();
            squares
        }))
    }

    fn cost_at(&self, index: usize) -> Option<Cost> {
        self.marks[index]
            .checked_sub(1)
            .map(|cost| u64::from(cost).into())
    }

    /// Returns how many squares it tried.
    fn expand(&mut self, grid: &Grid, index: usize, goal: Square) -> usize {
        let mut tried = self.moves.len();
        let (here, mark) = (grid.square(index), self.marks[index]);
        for played in self.moves.iter() {
            for next in grid.landings(played, here) {
                tried += 1;
                let (known, offer) = (self.marks[next], mark + u32::from(grid.cells[next]));
                if known == 0 {
                    self.seen.push(next as u32);
                } else if known <= mark {
                    break; // That square rides on from there itself, as far and no dearer.
                } else if known <= offer {
                    continue;
                }
                self.marks[next] = offer;
                let left = self
                    .reach
                    .map_or(0, |reach| fewest_moves(reach, grid.square(next), goal));
                self.heap.push(Reverse((
                    u64::from(offer - 1) + u64::from(left),
                    left,
                    next as u32,
                )));
            }
        }
        tried
    }
}

fn fewest_moves([along_x, along_y, along_both]: [u32; 3], from: Square, to: Square) -> u32 {
    let (dx, dy) = (from.x.abs_diff(to.x) as u32, from.y.abs_diff(to.y) as u32);
    dx.div_ceil(along_x)
        .max(dy.div_ceil(along_y))
        .max((dx + dy).div_ceil(along_both))
}
