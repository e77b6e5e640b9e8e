//! A bucket queue: any piece with whole costs, on any terrain, in time linear in the board.
//!
//! A move's cost depends only on where it lands, so the first offer that a square gets is its
//! best, and each square is queued once.

use super::{Field, Pace, UNREACHED, narrow};
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Result, Square};

pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square, control: &Control) -> Result<Field> {
    let open = grid.cells.iter().filter(|&&cell| cell != 0).count();
    let mut search = Search {
        grid,
        moves,
        pace: Pace::new(control),
        cost: vec![UNREACHED; grid.cells.len()],
        buckets: vec![Bucket::default(); (usize::from(grid.dearest) + 1).next_power_of_two()],
        crowd: grid.cells.len() / 8 + 64,
        queued: 0,
        expanded: 0,
        open,
    };
    search.queue(grid.index(start), 0);
    let mut level = 0;
    while search.expanded < search.queued && search.queued < open {
        narrow(u64::from(level) + u64::from(grid.dearest))?;
        search.expand_level(level)?;
        level += 1;
    }
    Ok(Field::Whole(search.cost))
}

/// The squares of one cost. A rider can put most of the board in one bucket, so a bucket stops
/// listing at a crowd, and the field is scanned in its place. That can happen only 8 times.
type Bucket = Vec<u32>;

struct Search<'a> {
    grid: &'a Grid,
    moves: &'a Moves,
    pace: Pace<'a>,
    cost: Vec<u32>,
    buckets: Vec<Bucket>,
    crowd: usize,
    queued: usize,
    expanded: usize,
    open: usize,
}

impl Search<'_> {
    #[inline]
    fn slot(&self, cost: u32) -> usize {
        cost as usize & (self.buckets.len() - 1)
    }

    #[inline]
    fn queue(&mut self, index: usize, cost: u32) {
        self.cost[index] = cost;
        self.queued += 1;
        let slot = self.slot(cost);
        if self.buckets[slot].len() < self.crowd {
            self.buckets[slot].push(index as u32);
        }
    }

    fn expand_level(&mut self, level: u32) -> Result<()> {
        let slot = self.slot(level);
        let mut bucket = std::mem::take(&mut self.buckets[slot]);
        if bucket.len() < self.crowd {
            for &index in &bucket {
                self.expand(index as usize, level)?;
            }
        } else {
            for index in 0..self.cost.len() {
                if self.cost[index] == level {
                    self.expand(index, level)?;
                }
            }
        }
        bucket.clear();
        self.buckets[slot] = bucket;
        Ok(())
    }

    #[inline]
    fn expand(&mut self, index: usize, level: u32) -> Result<()> {
        self.expanded += 1;
        let (grid, moves) = (self.grid, self.moves);
        let here = grid.square(index);
        let mut tried = moves.len();
        for played in moves.iter() {
            for next in played.landings(grid, here) {
                tried += 1;
                if self.cost[next] == UNREACHED {
                    self.queue(next, level + u32::from(grid.cells[next]));
                } else if self.cost[next] <= level {
                    break; // That square rides on from there itself, as far and no dearer.
                }
            }
        }
        self.pace.step(tried, self.queued, self.open)
    }
}
