//! What a board keeps for its searches, from one question to the next.
//!
//! It keeps each grid's packed form, each move graph with its jumps, and the buffers of searches for
//! routes. All of that saves time only: no answer depends on it, and any may be missing.

use std::sync::{Arc, Weak};

use super::choose::Handovers;
use super::graph::MoveGraph;
use super::jump;
use super::packed_grid::LazyPackedGrid;
use super::request::Search;
use crate::model::board::{Grid, Rect};
use crate::model::piece::Moves;
use crate::runtime::shelf::Shelf;
use crate::{Board, Result};

/// More graphs serve more kinds of piece in turn, and take longer to look through.
const MOST_GRAPHS: usize = 64;
/// So many graphs get buffers of their own, at some bytes a square each. Any others take turns.
const GRAPHS_WITH_BUFFERS: usize = 4;
/// A larger board keeps buffers only for a router, since they take so much memory.
const MOST_BUFFERED_SQUARES: u64 = 1 << 22;
/// Setting any window up takes about as long as preparing this many squares.
const SQUARES_A_WINDOW: u64 = 1 << 13;
/// Finding the corners of this many squares takes about as long as preparing one.
const SQUARES_OF_CORNERS: u64 = 16;

#[derive(Default)]
struct Prepared {
    /// The oldest comes first, here and among the idle searches.
    graphs: Vec<Arc<PreparedGraph>>,
    idle: Vec<(Weak<PreparedGraph>, Search)>,
    /// What the windows of single routes have cost so far, in squares.
    spent_on_windows: u64,
}

/// The part of a [`MoveGraph`] that outlives a question.
pub(super) struct PreparedGraph {
    /// Weak, so that a unit's grid goes with the unit.
    grid: Weak<Grid>,
    moves: Moves,
    pub reversed: Moves,
    pub packed: Arc<LazyPackedGrid>,
    pub handovers: Shelf<Handovers>,
    pub jumps: Shelf<jump::Kept>,
}

impl PreparedGraph {
    /// The one that `board` has for `moves` on one of its grids.
    pub fn find(board: &Board, grid: &Arc<Grid>, moves: &Moves) -> Option<Arc<Self>> {
        board.prepared(|prepared: &mut Prepared| {
            let mut graphs = prepared.graphs.iter();
            let found = graphs.find(|graph| graph.is_on(grid) && graph.moves == *moves);
            found.cloned()
        })?
    }

    /// Makes one, and leaves it with `board`.
    pub fn add(board: &Board, grid: &Arc<Grid>, moves: &Moves) -> Arc<Self> {
        let packed = board.prepared(|prepared: &mut Prepared| {
            let other = prepared.graphs.iter().find(|graph| graph.is_on(grid))?;
            Some(Arc::clone(&other.packed))
        });
        let graph = Arc::new(Self {
            grid: Arc::downgrade(grid),
            moves: moves.clone(),
            reversed: moves.reversed(),
            packed: packed.flatten().unwrap_or_default(),
            handovers: Shelf::default(),
            jumps: Shelf::default(),
        });
        board.prepared(|Prepared { graphs, .. }| {
            graphs.retain(|graph| graph.grid.strong_count() > 0);
            if graphs.len() == MOST_GRAPHS {
                graphs.remove(0);
            }
            graphs.push(Arc::clone(&graph));
        });
        graph
    }

    fn is_on(&self, grid: &Arc<Grid>) -> bool {
        std::ptr::eq(self.grid.as_ptr(), Arc::as_ptr(grid))
    }
}

/// Lends `work` a search for a `graph` of the whole board. Each thread gets its own.
pub(crate) fn with_search<T>(
    board: &Board,
    graph: &MoveGraph,
    work: impl FnOnce(&mut Search) -> Result<T>,
) -> Result<T> {
    let user = graph
        .prepared
        .as_ref()
        .map(Arc::downgrade)
        .unwrap_or_default();
    let idle = board.prepared(|Prepared { idle, .. }| {
        let own = idle.iter().rposition(|(last, _)| last.ptr_eq(&user));
        let oldest = (idle.len() >= GRAPHS_WITH_BUFFERS).then_some(0);
        Some(idle.remove(own.or(oldest)?).1)
    });
    let mut search = idle.flatten().unwrap_or_default();
    let answer = work(&mut search)?;
    board.prepared(|Prepared { idle, .. }| idle.push((user, search)));
    Ok(answer)
}

/// Counts a window in which a single route was sought.
pub(crate) fn count_window(board: &Board, rect: Rect) {
    let squares = rect.square_count() + SQUARES_A_WINDOW;
    board.prepared(|prepared: &mut Prepared| prepared.spent_on_windows += squares);
}

/// Whether windows have cost as much as buffers for the whole board would, so that it is time to
/// keep those. However many routes follow, that costs at most about twice the better choice.
pub(crate) fn is_worth_buffers(board: &Board) -> bool {
    let squares = Rect::of(board.size()).square_count();
    let has_paid = |prepared: &mut Prepared| prepared.spent_on_windows >= squares;
    squares <= MOST_BUFFERED_SQUARES && board.prepared(has_paid) == Some(true)
}

/// The same for the corners that jump points need. These take so little that the window which is
/// about to be set up counts too.
pub(crate) fn is_worth_corners(board: &Board) -> bool {
    let squares = Rect::of(board.size()).square_count();
    let has_paid = |prepared: &mut Prepared| {
        (prepared.spent_on_windows + SQUARES_A_WINDOW) * SQUARES_OF_CORNERS >= squares
    };
    squares <= MOST_BUFFERED_SQUARES && board.prepared(has_paid) == Some(true)
}
