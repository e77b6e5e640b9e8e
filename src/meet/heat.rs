//! What meeting on each square would cost.

use std::fmt;

use super::block::{Block, Scale};
use super::bounds::Bounds;
use super::pool::Pool;
use super::question::Question;
use super::tally::Tally;
use crate::runtime::{limits, memory};
use crate::search::window::Window;
use crate::search::{Bits, Progress, SIDE, Tile};
use crate::{Cost, Error, Result, Square};

/// What meeting on each square would cost.
///
/// ```
/// use knightmeet::{Board, Piece, meet};
/// let pieces = [Piece::knight().at((0, 0)), Piece::knight().at((7, 7))];
/// let heat = meet(&Board::default(), &pieces).heat_map()?;
/// assert_eq!(heat.get((0, 7)), Some(10.into()));
/// assert_eq!(heat.costs().flatten().min(), Some(6.into()));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub struct HeatMap {
    width: usize,
    height: usize,
    scale: Scale,
    /// One for each tile, in their order.
    blocks: Vec<Block>,
}

impl HeatMap {
    pub(super) fn new(question: &Question) -> Result<Self> {
        let groups = &question.groups;
        let board = question.board;
        if board.is_vast() {
            let message = format!("a heat map of the {board} is past the limit of 2^28 squares");
            let help = "leave the heat map out, or use a smaller board";
            return Err(Error::refused(message).with_help(help));
        }
        let graphs = Window::whole(question.board).graphs(groups.pieces())?;
        let (grid, progress) = (
            &graphs[0].grid,
            Progress::new(question.control, groups.all.len()),
        );
        // No shortest route lands on a square twice.
        let max_cost = groups.cost(groups.all.iter().map(|group| {
            let graph = &graphs[group.kind];
            let move_cost = u64::from(graph.grid.max_cost) << u8::from(graph.piece().is_octile());
            (grid.cells.len() as u64 * move_cost)
                .min(limits::TRIP_COST)
                .into()
        }));
        let (bounds, mut everywhere) = (Bounds::new(groups), Vec::new());
        for tile in Tile::all(grid) {
            progress.report(0, 1)?;
            let block = Block::new(tile, Bits::on_grid(tile, grid), bounds.under(tile.rect()));
            memory::push(&mut everywhere, block)?;
        }
        let tally = Tally::new(groups, grid, max_cost, everywhere, question.control)?;
        let all: Vec<usize> = (0..groups.all.len()).collect();
        Pool::new(groups, &graphs, &progress).count_in(&all, &tally, &[])?;
        let (scale, blocks) = tally.into_blocks();
        Ok(Self {
            width: grid.width,
            height: grid.height,
            scale,
            blocks,
        })
    }

    /// The board's width and height.
    pub fn size(&self) -> (u64, u64) {
        (self.width as u64, self.height as u64)
    }

    /// The cost of meeting on `square`, or `None` where some piece cannot go.
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        let square = square.into();
        square.index_in(self.width, self.height)?;
        let Tile { column, row } = Tile::of(square);
        self.blocks[column as usize * self.height.div_ceil(SIDE) + row as usize]
            .cost(&self.scale, square)
    }

    /// Every square's cost, row by row from `y = 0`.
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        (0..self.width * self.height)
            .map(|index| self.get(((index % self.width) as i64, (index / self.width) as i64)))
    }
}

impl fmt::Debug for HeatMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("HeatMap")
            .field("size", &(self.width, self.height))
            .finish_non_exhaustive()
    }
}
