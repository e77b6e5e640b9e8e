//! The graph that one kind of piece makes of one cost grid.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::choose::Choice;
use super::packed_grid::LazyPackedGrid;
use crate::model::board::Grid;
use crate::model::piece::Moves;
use crate::{Origin, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    /// The cost from the nearest source to each square.
    Forward,
    /// The cost from each square to the nearest source.
    Backward,
}

/// Threads share it, and so share what a search has learnt about the best kernel.
pub(crate) struct MoveGraph {
    pub grid: Arc<Grid>,
    pub(super) packed: Arc<LazyPackedGrid>,
    piece: Piece,
    origin: Origin,
    reversed: OnceLock<Moves>,
    choice: AtomicUsize,
    /// Whether a kernel may hand over to a quicker one.
    pub(super) may_fall_back: bool,
}

impl MoveGraph {
    pub fn new(grid: Arc<Grid>, piece: &Piece, origin: Origin) -> Self {
        let choice = Choice::first(&grid, piece.moves(origin));
        log::debug!(
            "{piece} on {}×{} squares: {}",
            grid.width,
            grid.height,
            choice.name()
        );
        Self {
            grid,
            packed: Arc::default(),
            piece: piece.clone(),
            origin,
            reversed: OnceLock::new(),
            choice: AtomicUsize::new(choice as usize),
            may_fall_back: true,
        }
    }

    /// The graph of another kind of piece on the same grid.
    pub fn with_piece(&self, piece: &Piece) -> Self {
        Self {
            packed: Arc::clone(&self.packed),
            ..Self::new(Arc::clone(&self.grid), piece, self.origin)
        }
    }

    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The moves that a search in this direction plays.
    pub fn moves(&self, direction: Direction) -> &Moves {
        let moves = self.piece.moves(self.origin);
        match direction {
            Direction::Backward if moves.standard().is_none() => {
                self.reversed.get_or_init(|| moves.reversed())
            }
            _ => moves,
        }
    }

    pub(super) fn choice(&self) -> Choice {
        Choice::ALL[self.choice.load(Relaxed)]
    }

    pub(super) fn switch_to(&self, choice: Choice) {
        if self.choice.fetch_max(choice as usize, Relaxed) < choice as usize {
            log::debug!("{}: on to {}", self.piece, choice.name());
        }
    }
}
