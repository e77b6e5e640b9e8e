//! Finds what stands in a piece's way, once a search has shown that something does.

use std::sync::Arc;

use super::{Direction, MoveGraph};
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::{Board, Obstacle, Piece, Placed, Result};

impl Obstacle {
    pub(crate) fn if_stuck(graph: &MoveGraph, placed: &Placed) -> Option<Self> {
        let mut targets = graph
            .grid
            .targets(graph.moves(Direction::Forward), placed.square);
        targets
            .next()
            .is_none()
            .then(|| Self::NoMove(placed.clone()))
    }

    /// The trait of `piece` to blame, if `has_a_way` holds on the graph that it would have without.
    pub(crate) fn in_traits(
        board: &Board,
        piece: &Piece,
        mut has_a_way: impl FnMut(MoveGraph) -> Result<bool>,
    ) -> Result<Option<Self>> {
        if board.is_plain_for(piece) {
            return Ok(None);
        }
        let small = board.grid_for(&piece.with_size(1)?)?;
        if piece.size() > 1 && has_a_way(MoveGraph::new(Arc::clone(&small), piece, board.facing()))?
        {
            return Ok(Some(Self::Size(piece.clone())));
        }
        let plain = board.grid()?;
        let either = memory::collect(
            small
                .cells
                .iter()
                .zip(&plain.cells)
                .map(|(own, plain)| u8::from(own | plain != 0)),
        )?;
        let either = Arc::new(Grid::new(plain.width, plain.height, either));
        Ok(has_a_way(MoveGraph::new(either, piece, board.facing()))?
            .then(|| Self::Terrain(piece.clone())))
    }
}
