//! Why a meeting or a route does not exist. `explain` puts it into words.

use std::sync::Arc;

use crate::model::board::Grid;
use crate::runtime::memory;
use crate::search::{Direction, MoveGraph};
use crate::{Board, Piece, Placed, Result, Square};

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// No square can be reached by all of both sides.
    Disconnected([Vec<Placed>; 2], Option<Obstacle>),
    /// On a vast board, walls enclose this piece, and not all the others can get in.
    ShutIn(Placed),
    /// None of the places given will do. The piece is the only one, if there is but one.
    NoPlace(Option<Placed>, Option<Obstacle>),
    /// The same, for pieces that are known to be able to meet elsewhere.
    OnlyElsewhere(Option<Obstacle>),
    NoRoute(Placed, Square, Option<Obstacle>),
}

#[derive(Clone, Debug)]
pub(crate) enum Obstacle {
    /// The moves keep to one colour.
    Colour,
    /// No sum of the moves leads there.
    Lattice,
    /// The pieces can step to every open neighbour.
    Walls,
    NoMove(Placed),
    /// No move ends on the goal.
    NoWayIn,
    /// On a vast board, walls enclose the start, or the goal.
    ShutIn,
    ShutOff,
    /// There would be a way if this kind covered one square.
    Size(Piece),
    /// There would be a way if its own terrain had no more walls than the board.
    Terrain(Piece),
}

impl Obstacle {
    pub fn if_stuck(graph: &MoveGraph, placed: &Placed) -> Option<Self> {
        let mut targets = graph
            .grid
            .targets(graph.moves(Direction::Forward), placed.square);
        targets
            .next()
            .is_none()
            .then(|| Self::NoMove(placed.clone()))
    }

    /// The trait of `piece` to blame, if `has_a_way` holds on the graph that it would have without.
    pub fn in_traits(
        board: &Board,
        piece: &Piece,
        mut has_a_way: impl FnMut(MoveGraph) -> Result<bool>,
    ) -> Result<Option<Self>> {
        if board.is_plain_for(piece) {
            return Ok(None);
        }
        let small = board.grid_for(&piece.with_size(1)?)?;
        if piece.size() > 1 && has_a_way(MoveGraph::new(Arc::clone(&small), piece, board.origin()))?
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
        Ok(has_a_way(MoveGraph::new(either, piece, board.origin()))?
            .then(|| Self::Terrain(piece.clone())))
    }
}
