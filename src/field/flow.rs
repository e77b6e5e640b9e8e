//! Every square to the nearest of some goals.

use std::fmt;

use super::successors::Successors;
use super::table::{CostTable, TableQuery};
use crate::runtime::memory;
use crate::search::Direction;
use crate::{Board, Control, Cost, Error, Piece, Result, Square};

/// Asks for a flow field: from every square, the cost of `piece`'s trip to the nearest of `goals`,
/// and the next square on a shortest route there. The board may have at most 2^28 squares.
///
/// A move pays for where it lands, so on terrain this is not [`distances`](crate::distances) backwards.
///
/// ```
/// use knightmeet::{Board, Square, flow};
/// let board = Board::from_costs(5, 1, vec![1, 9, 1, 1, 2])?;
/// let goals = [Square::new(0, 0), Square::new(4, 0)];
/// let field = flow(&board, &"wazir".parse()?, &goals).solve()?;
/// assert_eq!(field.get((2, 0)), Some(3.into()));
/// let route = std::iter::successors(Some(Square::new(2, 0)), |&square| field.next(square));
/// assert_eq!(route.map(|square| square.x).collect::<Vec<_>>(), [2, 3, 4]);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn flow<'a>(board: &'a Board, piece: &'a Piece, goals: &'a [Square]) -> FlowQuery<'a> {
    FlowQuery(TableQuery::new(board, piece, goals))
}

/// A question made by [`flow`].
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct FlowQuery<'a>(TableQuery<'a>);

impl FlowQuery<'_> {
    /// Leaves out every square that costs more. Time and memory then follow the rectangle that
    /// holds the goals and so many moves round them, and not the board.
    pub fn within(mut self, cost: impl Into<f64>) -> Self {
        self.0.within = cost.into();
        self
    }

    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.0.control = Some(control.clone());
        self
    }

    /// Answers, in time linear in the board, however many the goals. It fails if there is no goal,
    /// if the piece cannot stand on one, or if the board is too big to store.
    pub fn solve(mut self) -> Result<Flow> {
        let (board, piece, goals) = (self.0.board, self.0.piece, self.0.sources);
        if goals.is_empty() {
            return Err(Error::bad_input("there is no goal").with_help("give at least one square"));
        }
        for &goal in goals {
            board.check_open_for(piece, goal, || "the goal".to_owned())?;
        }
        let control = self.0.control.take().unwrap_or_default();
        let (table, graph) = self.0.solve(Direction::Backward, &control)?;
        Ok(Flow {
            piece: piece.clone(),
            goals: memory::collect(goals.iter().copied())?,
            next: Successors::find(&graph, &table.field, &control)?,
            table,
        })
    }
}

/// From every square, the cost to the nearest goal and the way there.
#[derive(Clone)]
pub struct Flow {
    piece: Piece,
    goals: Vec<Square>,
    pub(crate) table: CostTable,
    next: Successors,
}

impl Flow {
    /// The kind of piece that follows it.
    pub fn piece(&self) -> &Piece {
        &self.piece
    }

    /// The goals, as they were given.
    pub fn goals(&self) -> &[Square] {
        &self.goals
    }

    /// The board's width and height.
    pub fn size(&self) -> (u64, u64) {
        self.table.size
    }

    /// The cost from `square` to the nearest goal, or `None` where no route leads to one.
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<Cost> {
        self.table.get(square.into())
    }

    /// Where to move from `square`. It is `None` on a goal, and where there is no cost.
    #[inline]
    pub fn next(&self, square: impl Into<Square>) -> Option<Square> {
        self.after(self.table.index(square.into())?)
    }

    /// Every square's cost, row by row from `y = 0`.
    #[inline]
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> + '_ {
        self.table.costs()
    }

    /// Every square's [`next`](Self::next), in the same order.
    #[inline]
    pub fn next_squares(&self) -> impl ExactSizeIterator<Item = Option<Square>> + '_ {
        self.table.indices().map(|index| self.after(index?))
    }

    /// Only the squares that have a cost, in the same order.
    pub fn reached(&self) -> impl Iterator<Item = (Square, Cost)> + '_ {
        self.table.reached()
    }

    #[inline]
    fn after(&self, index: usize) -> Option<Square> {
        Some(self.table.window.global(self.next.get(index)?))
    }
}

impl fmt::Debug for Flow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flow")
            .field("size", &self.size())
            .field("piece", &self.piece)
            .field("goals", &self.goals.len())
            .finish_non_exhaustive()
    }
}
