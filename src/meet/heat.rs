//! What meeting on each square would cost.

use super::block::Block;
use super::bounds::Bounds;
use super::pool::Pool;
use super::prune;
use super::question::Question;
use super::tally::Tally;
use crate::runtime::{limits, memory};
use crate::search::window::Window;
use crate::search::{Bits, Progress, SIDE, Tile};
use crate::{Cost, CostField, Error, Result};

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
pub type HeatMap = CostField;

pub(super) fn solve(question: &Question) -> Result<HeatMap> {
    let groups = &question.groups;
    let board = question.board;
    if board.is_vast() {
        let message = format!("a heat map of the {board} is past the limit of 2^28 squares");
        let help = "leave the heat map out, or use a smaller board";
        return Err(Error::refused(message).with_help(help));
    }
    let graphs = Window::whole(board).graphs(groups.pieces())?;
    let grid = &graphs[0].grid;
    let progress = Progress::new(question.control, groups.all.len());
    // No shortest route lands on a square twice.
    let max_cost = groups.cost(groups.all.iter().map(|group| {
        let graph = &graphs[group.kind];
        let move_cost = u64::from(graph.grid.max_cost) << u8::from(graph.piece().is_octile());
        match graph.grid.reals {
            Some(_) => Cost::real(2.0 * grid.cells.len() as f64 * limits::REAL.end()),
            None => (grid.cells.len() as u64 * move_cost)
                .min(limits::TRIP_COST)
                .into(),
        }
    }));
    let bounds = Bounds::new(groups)?;
    let mut everywhere = Vec::new();
    for tile in Tile::all(grid) {
        progress.report(0, 1)?;
        let block = Block::new(tile, Bits::on_grid(tile, grid), bounds.under(tile.rect()));
        memory::push(&mut everywhere, block)?;
    }
    let tally = Tally::new(groups, grid, max_cost, everywhere, question.control)?;
    let all = prune::heaviest_first(groups)?;
    Pool::new(groups, &graphs, &progress).count_in(&all, &tally, &[])?;
    let (scale, blocks) = tally.into_blocks()?;
    // There is a block for each tile, column by column.
    let tiles_a_column = grid.height.div_ceil(SIDE);
    Ok(CostField::of_lookup(grid.rect(), move |square| {
        let Tile { column, row } = Tile::of(square);
        blocks[column as usize * tiles_a_column + row as usize].cost(&scale, square)
    }))
}
