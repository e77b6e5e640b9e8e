//! The graph that one kind of piece makes of one cost grid.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::choose::Choice;
use super::packed_grid::LazyPackedGrid;
use super::prepared::PreparedGraph;
use crate::model::board::Grid;
use crate::model::piece::Facing;
use crate::model::piece::Moves;
use crate::{Board, Cost, Pays, Piece, Result, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    /// The cost from the nearest source to each square.
    Forward,
    /// The cost from each square to the nearest source.
    Backward,
}

impl Direction {
    pub fn opposite(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// It serves one question. Threads share it, and so share what a search learns of the best kernel.
pub(crate) struct MoveGraph {
    pub grid: Arc<Grid>,
    pub(super) packed: Arc<LazyPackedGrid>,
    /// What the board keeps of it, if the grid is one of the board's own.
    pub(super) prepared: Option<Arc<PreparedGraph>>,
    piece: Piece,
    facing: Facing,
    reversed: OnceLock<Moves>,
    choice: AtomicUsize,
    /// Whether a kernel may hand over to a quicker one.
    pub(super) may_fall_back: bool,
}

impl MoveGraph {
    /// The graph of the whole board, with what earlier questions prepared. It refuses a vast one.
    pub fn on_board(board: &Board, piece: &Piece) -> Result<Self> {
        let grid = board.grid_for(piece)?;
        let moves = piece.moves(board.facing());
        let quickest = Choice::first(&grid, moves);
        let prepared = PreparedGraph::find(board, &grid, moves).unwrap_or_else(|| {
            log_choice(&grid, piece, quickest);
            PreparedGraph::add(board, &grid, moves)
        });
        let learnt = prepared.handovers.with(|it| it.start_question()).flatten();
        Ok(Self {
            grid,
            packed: Arc::clone(&prepared.packed),
            prepared: Some(prepared),
            piece: piece.clone(),
            facing: board.facing(),
            reversed: OnceLock::new(),
            choice: AtomicUsize::new(learnt.unwrap_or(quickest) as usize),
            may_fall_back: true,
        })
    }

    /// The graph of a grid that no board keeps, such as a window's.
    pub fn new(grid: Arc<Grid>, piece: &Piece, facing: Facing) -> Self {
        let choice = Choice::first(&grid, piece.moves(facing));
        log_choice(&grid, piece, choice);
        Self {
            grid,
            packed: Arc::default(),
            prepared: None,
            piece: piece.clone(),
            facing,
            reversed: OnceLock::new(),
            choice: AtomicUsize::new(choice as usize),
            may_fall_back: true,
        }
    }

    /// The graph of another kind of piece on the same grid.
    pub fn with_piece(&self, piece: &Piece) -> Self {
        Self {
            packed: Arc::clone(&self.packed),
            ..Self::new(Arc::clone(&self.grid), piece, self.facing)
        }
    }

    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The moves that a search in this direction plays.
    pub fn moves(&self, direction: Direction) -> &Moves {
        let moves = self.piece.moves(self.facing);
        if direction == Direction::Forward || moves.standard().is_some() {
            return moves;
        }
        match &self.prepared {
            Some(prepared) => &prepared.reversed,
            None => self.reversed.get_or_init(|| moves.reversed()),
        }
    }

    /// Whether every trip costs the same both ways.
    pub fn is_symmetric(&self) -> bool {
        let moves = self.moves(Direction::Forward);
        moves.is_reversible() && (!self.grid.has_terrain() || moves.pays() == Pays::Mean)
    }

    /// What a route through `squares` costs, if the grid's costs are doubles.
    pub fn real_cost_along(&self, squares: &[Square]) -> Option<Cost> {
        self.grid
            .real_cost_along(self.moves(Direction::Forward), squares)
    }

    pub(super) fn choice(&self) -> Choice {
        Choice::ALL[self.choice.load(Relaxed)]
    }

    pub(super) fn switch_to(&self, choice: Choice) {
        if self.choice.fetch_max(choice as usize, Relaxed) >= choice as usize {
            return;
        }
        log::debug!("{}: on to {}", self.piece, choice.name());
        if let Some(prepared) = &self.prepared {
            prepared.handovers.with(|it| it.record(choice));
        }
    }
}

fn log_choice(grid: &Grid, piece: &Piece, choice: Choice) {
    let Grid { width, height, .. } = grid;
    log::debug!("{piece} on {width}×{height} squares: {}", choice.name());
}
