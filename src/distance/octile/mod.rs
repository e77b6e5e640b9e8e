//! Searches for the octile walker. Their plain twin is [`dijkstra`](super::dijkstra).

mod descend;
mod goal;
mod patch;
mod ring;
mod search;
mod survey;
mod sweep;
mod tile;
mod units;
mod walk;
mod walking;

use fearless_simd::Level;

pub(crate) use goal::{Goal, MARGIN, SLANT, open_cost};
pub(crate) use patch::{LANES, Patch, PatchValues, SIDE};
pub(crate) use search::Search;
pub(crate) use units::{NEVER, WIDE};

use super::Field;
use crate::board::Grid;

use crate::{Control, Cost, Result, Square};

const SQUARES_WORTH_A_THREAD: usize = if cfg!(test) { 1 } else { 1 << 19 };
const SQUARES_BETWEEN_REPORTS: usize = 1 << 16;

pub(crate) fn field(grid: &Grid, start: Square, control: &Control) -> Result<Field> {
    field_at(Level::new(), grid, start, control)
}

fn field_at(level: Level, grid: &Grid, start: Square, control: &Control) -> Result<Field> {
    let mut search = Search::new(grid, level);
    search.outward(grid, start, Goal::EVERYWHERE, &control.part(0, 2))?;
    read_field(&search, grid, control)
}

/// Filling fresh memory takes about as long as the search, so the threads share it.
fn read_field(search: &Search, grid: &Grid, control: &Control) -> Result<Field> {
    let mut parts = vec![[0; 2]; grid.cells.len()];
    let threads = control
        .thread_count()
        .min(parts.len().div_ceil(SQUARES_WORTH_A_THREAD));
    let band_height = grid.height.div_ceil(threads);
    let bands = parts.chunks_mut(band_height * grid.width).enumerate();
    let rows_between_reports = SQUARES_BETWEEN_REPORTS.div_ceil(grid.width);
    let outcomes = control.each(bands.collect(), |(band, rows)| {
        for (done, row) in rows.chunks_mut(grid.width).enumerate() {
            if done.is_multiple_of(rows_between_reports) {
                control.report((band_height + done) as u64, 2 * band_height as u64)?;
            }
            search.read_row(grid, band * band_height + done, row);
        }
        Ok(())
    });
    outcomes.into_iter().collect::<Result<()>>()?;
    Ok(Field::Octile(parts))
}

/// A shortest route's squares from each of `starts` to `end`, which all of them can reach.
pub(crate) fn routes_to(
    grid: &Grid,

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
    pub fn new(grid: &Grid) -> Self {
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
