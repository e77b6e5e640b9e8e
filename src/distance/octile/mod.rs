//! Searches for the octile walker. Their plain twin is [`dijkstra`](super::dijkstra).

mod goal;
mod patch;
mod search;
mod sweep;
mod tile;
mod units;
mod walk;

use fearless_simd::Level;

pub(crate) use goal::{Goal, MARGIN, SLANT, open_cost};
pub(crate) use patch::{LANES, Patch, SIDE};
pub(crate) use search::{PatchValues, Search};
pub(crate) use units::{NEVER, WIDE};

use super::Field;
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Cost, Result, Square};

pub(crate) fn field(grid: &Grid, _: &Moves, start: Square, control: &Control) -> Result<Field> {
    field_at(Level::new(), grid, start, control)
}

fn field_at(level: Level, grid: &Grid, start: Square, control: &Control) -> Result<Field> {
    let mut search = Search::new(grid, level);
    search.outward(grid, start, Goal::EVERYWHERE, &control.part(0, 2))?;
    search.parts(grid, &control.part(1, 2)).map(Field::Octile)
}

/// A shortest route's squares from each of `starts` to `end`, which all of them can reach.
pub(crate) fn routes_to(
    grid: &Grid,
    _: &Moves,
    starts: &[Square],
    end: Square,
    control: &Control,
) -> Result<Vec<Vec<Square>>> {
    let mut search = Search::new(grid, Level::new());
    search.inward(grid, starts, end, control)?;
    let route = |(done, &start): (usize, &Square)| {
        control.report(done as u64, starts.len() as u64)?;
        Ok(search.route(grid, start).unwrap_or_default())
    };
    starts.iter().enumerate().map(route).collect()
}

/// Finds many routes on one grid.
pub(crate) struct Finder(Search);

impl Finder {
    pub fn new(grid: &Grid, _: &Moves) -> Self {
        Self(Search::new(grid, Level::new()))
    }

    pub fn cost(
        &mut self,
        grid: &Grid,
        from: Square,
        to: Square,
        control: &Control,
    ) -> Result<Option<Cost>> {
        self.0.inward(grid, &[from], to, control)?;
        Ok(self.0.cost(grid, from))
    }

    pub fn route(
        &mut self,
        grid: &Grid,
        from: Square,
        to: Square,
        control: &Control,
    ) -> Result<Option<Vec<Square>>> {
        self.0.inward(grid, &[from], to, control)?;
        Ok(self.0.route(grid, from))
    }
}

#[cfg(test)]
pub(crate) mod tests;
