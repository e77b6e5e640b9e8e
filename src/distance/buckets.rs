//! A bucket queue: any piece with whole costs, on any terrain, in time linear in the board.
//!
//! A move's cost depends only on where it lands, so the first offer that a square gets is its
//! best, and each square is queued once. A ray stops at a settled square, which rides on from
//! there itself, as far and no dearer. So no ray is scanned twice at one cost.

use super::{Field, Pace, UNREACHED, narrow};
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Result, Square};

/// In order, so that one comparison tells whether a ray goes on.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum State {
    Fresh,
    Queued,
    Settled,
    Wall,
}

/// A move as distances in memory. They wrap round where they are negative.
struct Ray {
    among_states: usize,
    among_cells: usize,
    range: u32,
    passes: Vec<usize>,
}

pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square, control: &Control) -> Result<Field> {
    let fitting = moves.iter().filter(|m| {
        (m.dx.unsigned_abs() as usize) < grid.width && (m.dy.unsigned_abs() as usize) < grid.height
    });
    let margin = fitting
        .clone()
        .map(|m| m.dx.unsigned_abs() as usize)
        .max()
        .unwrap_or(0);
    let offset =
        |dx: i32, dy: i32, stride: usize| (dy as isize * stride as isize + dx as isize) as usize;
    let rays: Vec<Ray> = fitting
        .map(|m| Ray {
            among_states: offset(m.dx, m.dy, grid.width + margin),
            among_cells: offset(m.dx, m.dy, grid.width),
            range: m.range,
            passes: m
                .passes
                .iter()
                .map(|&(dx, dy)| offset(dx, dy, grid.width + margin))
                .collect(),
        })
        .collect();
    let mut search = Search::new(grid, margin, control);
    search.queue(grid.index(start), search.place(grid.index(start)), 0);
    let mut level = 0;
    while search.expanded < search.queued && search.queued < search.open {
        narrow(u64::from(level) + u64::from(grid.max_cost))?;
        search.expand_level(&rays, level)?;
        level += 1;
    }
    Ok(Field::Whole(search.cost))
}

struct Search<'a> {
    grid: &'a Grid,
    pace: Pace<'a>,
    cost: Vec<u32>,
    /// The grid's rows, each followed by `margin` walls that stop a leap off either side.
    states: Vec<State>,
    margin: usize,
    /// The squares of each cost. A rider can put most of the board in one bucket, so a bucket stops
    /// listing at a `crowd`, and the field is scanned in its place. That can happen only 8 times.
    buckets: Vec<Vec<u32>>,
    crowd: usize,
    queued: usize,
    expanded: usize,
    open: usize,
}

impl<'a> Search<'a> {
    fn new(grid: &'a Grid, margin: usize, control: &'a Control) -> Self {
        let mut states = Vec::with_capacity((grid.width + margin) * grid.height);
        for row in grid.cells.chunks(grid.width) {
            states.extend(
                row.iter()
                    .map(|&cell| if cell == 0 { State::Wall } else { State::Fresh }),
            );
            states.resize(states.len() + margin, State::Wall);
        }
        Self {
            grid,
            pace: Pace::new(control),
            cost: vec![UNREACHED; grid.cells.len()],
            states,
            margin,
            buckets: vec![Vec::new(); (usize::from(grid.max_cost) + 1).next_power_of_two()],
            crowd: grid.cells.len() / 8 + 64,
            queued: 0,
            expanded: 0,
            open: grid.cells.iter().filter(|&&cell| cell != 0).count(),
        }
    }

    /// Where the state of the grid's square `index` is.
    #[inline]
    fn place(&self, index: usize) -> usize {
        index + self.grid.square(index).y as usize * self.margin
    }

    #[inline]
    fn slot(&self, cost: u32) -> usize {
        cost as usize & (self.buckets.len() - 1)
    }

    #[inline]
    fn queue(&mut self, index: usize, place: usize, cost: u32) {
        (self.cost[index], self.states[place]) = (cost, State::Queued);
        self.queued += 1;
        let slot = self.slot(cost);
        if self.buckets[slot].len() < self.crowd {
            self.buckets[slot].push(index as u32);
        }
    }

    fn expand_level(&mut self, rays: &[Ray], level: u32) -> Result<()> {
        let slot = self.slot(level);
        let mut bucket = std::mem::take(&mut self.buckets[slot]);
        self.for_each_in(&bucket, level, |search, _, place| {
            search.states[place] = State::Settled;
            Ok(())
        })?;
        self.for_each_in(&bucket, level, |search, index, place| {
            search.expand(rays, index, place, level)
        })?;
        bucket.clear();
        self.buckets[slot] = bucket;
        Ok(())
    }

    #[inline]
    fn for_each_in(
        &mut self,
        bucket: &[u32],
        level: u32,
        visit: impl Fn(&mut Self, usize, usize) -> Result<()>,
    ) -> Result<()> {
        if bucket.len() < self.crowd {
            return bucket
                .iter()
                .try_for_each(|&index| visit(self, index as usize, self.place(index as usize)));
        }
        (0..self.cost.len()).try_for_each(|index| {
            if self.cost[index] == level {
                visit(self, index, self.place(index))
            } else {
                Ok(())
            }
        })
    }

    #[inline]
    fn expand(&mut self, rays: &[Ray], index: usize, place: usize, level: u32) -> Result<()> {
        self.expanded += 1;
        let mut tried = rays.len();
        for ray in rays {
            let (mut index, mut place) = (index, place);
            for _ in 0..ray.range {
                let from = place;
                (index, place) = (
                    index.wrapping_add(ray.among_cells),
                    place.wrapping_add(ray.among_states),
                );
                let Some(&state) = self
                    .states
                    .get(place)
                    .filter(|&&state| state < State::Settled)
                else {
                    break;
                };
                if ray
                    .passes
                    .iter()
                    .any(|&pass| self.states[from.wrapping_add(pass)] == State::Wall)
                {
                    break;
                }
                if state == State::Fresh {
                    self.queue(index, place, level + u32::from(self.grid.cells[index]));
                }
                tried += 1;
            }
        }
        self.pace.step(tried, self.queued, self.open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::distance::dijkstra;
    use crate::support::{random, rules};

    #[test]
    fn it_equals_dijkstra_on_boards_large_enough_for_crowds() {
        for seed in 0..300 {
            let rng = &mut fastrand::Rng::with_seed(seed);
            let board = random::any_board(rng, 60);
            let placed = random::placed(rng, &board, &rules::PIECES);
            let (grid, moves) = (board.grid().unwrap(), placed.piece.moves(board.origin()));
            if !moves.is_octile() {
                let found = field(&grid, moves, placed.square, &Control::new()).unwrap();
                assert_eq!(
                    found,
                    dijkstra::field(&grid, moves, placed.square).unwrap(),
                    "seed {seed}"
                );
            }
        }
    }
}
