//! Where pieces should meet. `choose` lists the strategies that answer it.

mod apart;
mod block;
mod bounds;
mod by_search;
mod choose;
mod closed_form;
mod collision_free;
mod disconnected;
mod groups;
mod heat;
mod meeting;
mod pool;
mod prune;
mod question;
mod reach;
mod tally;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use heat::HeatMap;
pub use meeting::{Meeting, Objective, Plan};

use self::groups::Groups;
use self::question::Question;
use crate::report::explain;
use crate::runtime::limits;
use crate::{Answer, Board, Control, Error, Placed, Result, Square};

/// Asks where `pieces` should meet: from 1 to 100,000 of them, of any kinds.
///
/// ```
/// use knightmeet::{Board, Piece, meet};
/// let board = Board::default();
/// let pieces = [(1, 1), (3, 2), (5, 3)].map(|square| Piece::knight().at(square));
/// assert_eq!(meet(&board, &pieces).solve()?.found().unwrap().cost, 2);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn meet<'a>(board: &'a Board, pieces: &'a [Placed]) -> MeetQuery<'a> {
    MeetQuery {
        board,
        pieces,
        objective: Objective::Total,
        all: false,
        among: None,
        routes: true,
        control: Control::default(),
    }
}

/// A question made by [`meet`].
///
/// ```
/// use knightmeet::{Board, Control, Piece, Square, meet};
/// let pieces = [Piece::knight().at((0, 0)), Piece::knight().at((7, 7))];
/// let corners = [Square::new(0, 7), Square::new(7, 0)];
/// let meeting = meet(&Board::default(), &pieces)
///     .among(&corners)
///     .all(true)
///     .routes(false)
///     .control(&Control::new().threads(1))
///     .solve()?;
/// assert_eq!(meeting.found().unwrap().squares, corners);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct MeetQuery<'a> {
    board: &'a Board,
    pieces: &'a [Placed],
    objective: Objective,
    all: bool,
    among: Option<Vec<Square>>,
    routes: bool,
    control: Control,
}

impl MeetQuery<'_> {
    /// Sets what to make least. The default is [`Objective::Total`].
    pub fn objective(mut self, objective: Objective) -> Self {
        self.objective = objective;
        self
    }

    /// Whether to list every best square. The default is not to.
    pub fn all(mut self, all: bool) -> Self {
        self.all = all;
        self
    }

    /// Meets only on one of these open squares.
    pub fn among(mut self, squares: &[impl Copy + Into<Square>]) -> Self {
        self.among = Some(squares.iter().map(|&square| square.into()).collect());
        self
    }

    /// Whether to find the routes. The default is to find them.
    pub fn routes(mut self, routes: bool) -> Self {
        self.routes = routes;
        self
    }

    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// Answers, on a stored board in time at most linear in squares × pieces. It fails if a piece
    /// is on a wall or off the board, or past a limit.
    pub fn solve(mut self) -> Result<Answer<Meeting>> {
        let question = self.question()?;
        Ok(explain::answer(question.board, choose::solve(&question)?))
    }

    /// Answers for pieces that may not stand on one square or swap squares, and that may wait.
    /// Only the meeting square holds more than one. A piece's cost is the time at which it arrives.
    ///
    /// It is refused unless the pieces are of one kind that leaps or steps, and every move costs 1.
    /// After `time_limit` it is refused with the bounds so far. Progress is the share of that time
    /// that has gone. Two pieces on one start are bad input.
    ///
    /// ```
    /// use std::time::Duration;
    /// use knightmeet::{Board, Piece, meet};
    /// // Both pieces need the middle square of a T to reach its foot.
    /// let board = Board::from_costs(3, 2, vec![1, 1, 1, 0, 1, 0])?;
    /// let wazir: Piece = "wazir".parse()?;
    /// let pieces = [wazir.at((0, 0)), wazir.at((2, 0))];
    /// let query = meet(&board, &pieces).among(&[(1, 1)]);
    /// let plan = query.solve_without_collisions(Duration::from_secs(60))?.found().unwrap();
    /// assert_eq!((plan.cost, plan.cost_with_collisions), (5.into(), Some(4.into())));
    /// assert_eq!(plan.routes[0].waits + plan.routes[1].waits, 1);
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn solve_without_collisions(mut self, time_limit: Duration) -> Result<Answer<Meeting>> {
        let found = collision_free::solve(self.question()?, time_limit)?;
        Ok(explain::answer(self.board, found))
    }

    /// The cost of every square of a board of at most 2^28 squares, under the objective.
    /// It takes one full search for each piece, and [`among`](Self::among) plays no part.
    pub fn heat_map(mut self) -> Result<HeatMap> {
        self.among = None;
        HeatMap::new(&self.question()?)
    }

    fn question(&mut self) -> Result<Question<'_>> {
        let (board, pieces, objective) = (self.board, self.pieces, self.objective);
        limits::check_piece_count(pieces.len())?;
        pieces
            .iter()
            .try_for_each(|piece| board.check_placed(piece))?;
        let groups = Groups::new(pieces, objective, board.origin());
        if let Some(places) = &mut self.among {
            check_places(board, &groups, places)?;
            places.sort_unstable();
            places.dedup();
        }
        Ok(Question {
            board,
            pieces,
            groups,
            objective,
            all: self.all,
            among: self.among.as_deref(),
            routes: self.routes,
            control: &self.control,
        })
    }
}

/// A place is bad input only if it is closed to every piece.
fn check_places(board: &Board, groups: &Groups, places: &[Square]) -> Result<()> {
    if places.is_empty() {
        return Err(Error::bad_input("the list of meeting places is empty")
            .with_help("name at least one square, or leave the list out"));
    }
    places.iter().try_for_each(|&place| {
        let check = |kind: &groups::Kind| {
            board.check_open_for(kind.piece, place, || "the meeting place".to_owned())
        };
        check(&groups.kinds[0]).or_else(|error| {
            groups
                .kinds
                .iter()
                .any(|kind| check(kind).is_ok())
                .then_some(())
                .ok_or(error)
        })
    })
}
