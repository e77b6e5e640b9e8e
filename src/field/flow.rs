//! Every square to the nearest of some goals.

use std::fmt;
use std::iter::successors;
use std::ops::Deref;

use super::successors::Successors;
use super::{Catchments, CostField, FieldQuery};
use crate::runtime::memory;
use crate::search::Direction;
use crate::{Board, Error, Piece, Result, Route, Square};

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
/// assert_eq!(field.next((2, 0)), Some(Square::new(3, 0)));
/// assert_eq!(field.goal((2, 0)), Some(1));
/// assert_eq!(field.route((2, 0))?.unwrap().moves, 2);
/// assert!(field.catchments()?.goals().flatten().eq([0, 0, 1, 1, 1]));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn flow<'a>(board: &'a Board, piece: &'a Piece, goals: &'a [Square]) -> FieldQuery<'a, Flow> {
    FieldQuery::new(board, piece, goals)
}

impl FieldQuery<'_, Flow> {
    /// Answers, in time linear in the board, however many the goals. It fails if there is no goal,
    /// if the piece cannot stand on one, or if the board is too big to store.
    pub fn solve(mut self) -> Result<Flow> {
        let Self {
            piece,
            sources: goals,
            ..
        } = self;
        if goals.is_empty() {
            return Err(Error::bad_input("there is no goal").with_help("give at least one square"));
        }
        self.wall_men(|board| board.for_goals(goals))?;
        for &goal in goals {
            self.board
                .check_open_for(piece, goal, || "the goal".to_owned())?;
        }
        let searched = self.search(Direction::Backward)?;
        Ok(Flow {
            piece: piece.spelt_for(self.board.origin()),
            goals: memory::collect(goals.iter().copied())?,
            next: Successors::find(&searched.graph, &searched.rows, &searched.control)?,
            field: self.field(searched),
        })
    }
}

/// From every square, the cost to the nearest goal and the way there.
#[derive(Clone)]
pub struct Flow {
    piece: Piece,
    goals: Vec<Square>,
    field: CostField,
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

    /// Where to move from `square`. It is `None` on a goal, and where there is no cost.
    #[inline]
    pub fn next(&self, square: impl Into<Square>) -> Option<Square> {
        self.after(self.frame.index(square.into())?)
    }

    /// Every square's [`next`](Self::next), row by row from `y = 0`.
    #[inline]
    pub fn next_squares(&self) -> impl ExactSizeIterator<Item = Option<Square>> + '_ {
        self.frame.indices().map(|index| self.after(index?))
    }

    /// The goal that `square` leads to, as its first index in [`goals`](Self::goals), or `None` where
    /// there is no cost. It follows the route, so for many squares use [`catchments`](Self::catchments).
    pub fn goal(&self, square: impl Into<Square>) -> Option<usize> {
        let end = self.onward(square.into()).last()?;
        self.goals.iter().position(|&goal| goal == end)
    }

    /// Every square's [`goal`](Self::goal), in time linear in the board.
    pub fn catchments(&self) -> Result<Catchments> {
        Catchments::of(self)
    }

    /// The route from `start` to its goal, or `None` where there is no cost.
    pub fn route(&self, start: impl Into<Square>) -> Result<Option<Route>> {
        let start = start.into();
        let Some(cost) = self.get(start) else {
            return Ok(None);
        };
        let squares = memory::collect(self.onward(start))?;
        Ok(Some(Route::through(&self.piece, squares, cost)))
    }

    fn onward(&self, start: Square) -> impl Iterator<Item = Square> {
        successors(Some(start), |&square| self.next(square))
    }

    /// The next square of the one with this index in the frame.
    #[inline]
    pub(super) fn after(&self, index: usize) -> Option<Square> {
        Some(self.frame.onto_board(self.next.get(index)?))
    }
}

impl Deref for Flow {
    type Target = CostField;

    #[inline]
    fn deref(&self) -> &CostField {
        &self.field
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
