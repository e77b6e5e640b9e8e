//! What every kernel does: shortest routes from some sources, on one grid.

use std::sync::Arc;

use super::bound::CutOff;
use super::packed_grid::LazyPackedGrid;
use super::progress::Progress;
use super::ticks::TickScale;
use super::tile::{Bits, Tile, TileCosts};
use crate::model::board::Grid;
use crate::model::piece::Moves;
use crate::{Error, Square};

/// A kernel owns its buffers, and keeps them from one run to the next on grids of one size.
///
/// After a run, costs are exact along every shortest route that the task asks for. Any other
/// square has the cost of some route, or none.
pub(super) trait Kernel: Send + Sync {
    /// Returns whether the cut-off held a route back.
    fn run(&mut self, task: &Task) -> Result<bool, Stop>;

    /// The scale of [`Self::ticks`].
    fn tick_scale(&self) -> TickScale;

    /// The cost of a square of the grid. On real costs, it is the bits of a double.
    fn ticks(&self, square: Square) -> Option<u64>;

    /// Writes the costs on `tile`. It may return false instead, if the tile has none.
    fn read(&self, tile: Tile, costs: &mut TileCosts) -> bool;

    /// The squares of `tile` that have a cost, if the kernel has them at hand.
    fn reached(&self, _tile: Tile) -> Option<Bits> {
        None
    }
}

/// One run of a kernel.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub grid: &'a Arc<Grid>,
    pub packed: &'a LazyPackedGrid,
    pub moves: &'a Moves,
    pub sources: &'a [Square],
    pub charge: Charge,
    /// Routes that it stops need not be followed.
    pub cut_off: &'a CutOff,
    /// If there are any, only routes to them are asked for.
    pub targets: &'a [Square],
    /// The same, for many squares. A kernel may ignore them.
    pub wanted: &'a [(Tile, Bits)],
    /// Whether the kernel may stop with [`Stop::Thin`].
    pub may_fall_back: bool,
    pub progress: &'a Progress<'a>,
}

/// Which squares a route is charged for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Charge {
    /// Each that it lands on.
    Landing,
    /// Its source too. It is never asked on a grid without terrain, on real costs, or of an
    /// octile walker.
    SourceAndLanding,
    /// Each that it leaves. It is only asked of an octile walker, and on real costs.
    Leaving,
}

impl Task<'_> {
    /// The sources that are open, with their costs.
    pub fn starts(&self) -> impl Iterator<Item = (Square, u8)> {
        let paid = u8::from(self.charge == Charge::SourceAndLanding);
        self.sources.iter().filter_map(move |&source| {
            Some((
                source,
                self.grid.cells[self.grid.open_index(source)?] * paid,
            ))
        })
    }
}

/// Why a kernel did not finish.
pub(super) enum Stop {
    /// Its front is so thin that a queue would be quicker.
    Thin,
    /// A cost does not fit its lanes.
    Overflow,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
