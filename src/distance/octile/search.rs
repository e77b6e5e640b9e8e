//! One walker's search, which keeps its buffers and costs only what it visits.

use fearless_simd::{Level, dispatch};

use super::descend::descend;
use super::goal::{Errand, Goal, Toll, open_cost};
use super::patch::{LANES, Patch, PatchValues, SIDE};
use super::sweep::Sweep;
use super::tile::FAR;
use super::units::{NARROW, NEVER, WIDE, narrow_parts, widen};
use super::walk::Walk;
use crate::board::Grid;
use crate::distance::UNREACHED;
use crate::{Control, Cost, Placed, Result, Route, Square};

/// After a search, every square that was asked for has its exact cost, and so has every square on
/// a shortest route to one. Any other square has the cost of some route, or none.
pub(crate) struct Search {
    level: Level,
    sweep: Sweep,
    /// It is made when the sweep first gives up.
    walk: Option<Walk>,
    /// Whether the last search was a walk.
    walked: bool,
}

impl Search {
    pub fn new(grid: &Grid, level: Level) -> Self {
        Self {
            level,
            sweep: Sweep::new(grid, level),
            walk: None,
            walked: false,
        }
    }

    /// A search that never sweeps.
    #[cfg(test)]
    pub fn walking(grid: &Grid) -> Self {
        let mut search = Self::new(grid, Level::new());
        search.sweep.lead = -1;
        search
    }

    /// Finds the costs from `start` to the squares that `goal` wants.
    pub fn outward(
        &mut self,
        grid: &Grid,
        start: Square,
        goal: Goal,
        control: &Control,
    ) -> Result<()> {
        let errand = Errand {
            start,
            toll: toll(grid, Toll::Landing),
            goal,
            targets: &[],
        };
        self.run(grid, &errand, control)
    }

    /// Finds the costs from `starts`, of which there is at least one, to `end`.
    pub fn inward(
        &mut self,
        grid: &Grid,
        starts: &[Square],
        end: Square,
        control: &Control,
    ) -> Result<()> {
        let want = |goal: Goal, &start: &Square| goal.with(start, open_cost(start, end));
        let errand = Errand {
            start: end,
            toll: toll(grid, Toll::Leaving),
            goal: starts.iter().fold(Goal::NOWHERE, want),
            targets: starts,
        };
        self.run(grid, &errand, control)
    }

    fn run(&mut self, grid: &Grid, errand: &Errand, control: &Control) -> Result<()> {
        control.report(0, 1)?;
        self.walked = !self.sweep.run(grid, errand, control)?;
        if self.walked {
            let walk = self.walk.get_or_insert_with(|| Walk::new(grid));
            walk.run(grid, errand, control)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn last_walk(&self) -> Option<&Walk> {
        self.walk.as_ref().filter(|_| self.walked)
    }

    #[inline]
    pub fn cost(&self, grid: &Grid, square: Square) -> Option<Cost> {
        Some(match self.last_walk() {
            Some(walk) => WIDE.cost(walk.value(grid, square)?),
            None => NARROW.cost(self.sweep.value(grid, square)?),
        })
    }

    /// The patches that the search came to. No square outside them has a cost.
    pub fn patches(&self) -> Vec<Patch> {
        match self.last_walk() {
            Some(walk) => walk.patches().collect(),
            None => self.sweep.patches().collect(),
        }
    }

    /// Writes the costs on `patch`, unless the search never came to it. Entries off the grid mean
    /// nothing.
    #[inline(always)]
    pub fn read(&self, grid: &Grid, patch: Patch, values: &mut PatchValues) -> Option<()> {
        if let Some(walk) = self.last_walk() {
            return walk.read(grid, patch, values);
        }
        let narrow = self.sweep.rows(grid, patch)?.as_flattened();
        let wanted = &mut values.as_flattened_mut()[..LANES * SIDE.min(grid.height)];
        for (wide, &value) in wanted.iter_mut().zip(narrow) {
            let widened = widen(value);
            *wide = if value == FAR { NEVER } else { widened };
        }
        Some(())
    }

    /// Writes the a and b of each square of row `y`, as a field holds them.
    pub(super) fn read_row(&self, grid: &Grid, y: usize, row: &mut [[u32; 2]]) {
        if !self.walked {
            return dispatch!(self.level, _simd => self.read_swept_row(grid, y, row));
        }
        for (parts, x) in row.iter_mut().zip(0..) {
            let cost = self.cost(grid, Square::new(x, y as i64));
            *parts = cost.map_or([UNREACHED; 2], |cost| {
                [cost.straight as u32, cost.diagonal as u32]
            });
        }
    }

    #[inline(always)]
    fn read_swept_row(&self, grid: &Grid, y: usize, row: &mut [[u32; 2]]) {
        for x in (0..grid.width).step_by(SIDE) {
            let mut line = [[UNREACHED; 2]; LANES];
            let patch = Patch::of(Square::new(x as i64, y as i64));
            if let Some(rows) = self.sweep.rows(grid, patch) {
                for (parts, &value) in line.iter_mut().zip(&rows[y % SIDE]) {
                    let [straight, diagonal] = narrow_parts(value);
                    let unreached = if value == FAR { UNREACHED } else { 0 };
                    *parts = [straight | unreached, diagonal | unreached];
                }
            }
            match row[x..].first_chunk_mut() {
                Some(whole) => *whole = line,
                None => row[x..].copy_from_slice(&line[..grid.width - x]),
            }
        }
    }

    /// After [`Self::inward`], a shortest route from one of its starts. It depends on the board and
    /// the two ends alone.
    pub fn route(&self, grid: &Grid, start: Square) -> Option<Vec<Square>> {
        match self.last_walk() {
            Some(walk) => descend(grid, WIDE, start, |at| walk.value(grid, at)),
            None => descend(grid, NARROW, start, |at| self.sweep.value(grid, at)),
        }
    }

    /// The same route, with its piece and its cost.
    pub fn route_of(&self, grid: &Grid, placed: &Placed) -> Option<Route> {
        let (squares, cost) = (
            self.route(grid, placed.square)?,
            self.cost(grid, placed.square)?,
        );
        Some(Route::through(&placed.piece, squares, cost))
    }
}

fn toll(grid: &Grid, on_terrain: Toll) -> Toll {
    if grid.has_terrain() {
        on_terrain
    } else {
        Toll::Flat
    }
}
