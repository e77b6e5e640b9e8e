//! Where pieces should meet: the question, the answer, and one file for each way to solve it.

mod choose;
pub(crate) mod cut_off;
pub(crate) mod far;
mod heat;
mod octile;
mod routes;
mod sum;
mod tally;
mod tiled;
mod tiny;

pub use heat::HeatMap;

use crate::{Answer, Board, Control, Cost, Error, Placed, Result, Route, Square, limits};

/// What a meeting makes as small as it can.
///
/// ```
/// use knightmeet::{Board, Objective, Piece, meet};
/// let pieces = [Piece::knight().at((0, 0)), Piece::knight().at((7, 7))];
/// let meeting = meet(&Board::default(), &pieces).objective(Objective::Longest).solve()?;
/// assert_eq!(meeting.found().unwrap().cost, 3);
/// assert_eq!("longest".parse::<Objective>()?.name(), "longest");
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// The sum of the trips.
    #[default]
    Total,
    /// The longest trip.
    Longest,
}

impl Objective {
    /// `total` or `longest`.
    ///
    /// ```
    /// # use knightmeet::*;
    /// assert_eq!(Objective::Total.name(), "total");
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            Self::Total => "total",
            Self::Longest => "longest",
        }
    }

    #[inline]
    pub(crate) fn combine<T: Ord + std::ops::Add<Output = T>>(self, so_far: T, trip: T) -> T {
        match self {
            Self::Total => so_far + trip,
            Self::Longest => so_far.max(trip),
        }
    }
}

impl std::str::FromStr for Objective {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = |objective: &Self| objective.name().eq_ignore_ascii_case(text);
        [Self::Total, Self::Longest]
            .into_iter()
            .find(named)
            .ok_or_else(|| {
                Error::bad_input(format!(
                    "`{}` is not an objective",
                    crate::error::clip(text)
                ))
                .with_help("use total or longest")
            })
    }
}

/// The best square to meet on, and how each piece gets there.
///
/// ```
/// use knightmeet::{Board, Piece, meet};
/// let pieces = [(1, 1), (3, 2), (5, 3)].map(|square| Piece::knight().at(square));
/// let meeting = meet(&Board::default(), &pieces).solve()?.found().unwrap();
/// assert_eq!((meeting.square, meeting.routes.len()), ((3, 2).into(), 3));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// What was made least.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, pieces) = (Board::default(), [(0, 0), (1, 2)].map(|at| Piece::knight().at(at)));
    /// let answer = meet(&board, &pieces).objective(Objective::Longest).solve()?;
    /// assert_eq!(answer.found().unwrap().cost, 1);
    /// # Ok::<(), Error>(())
    /// ```
    pub objective: Objective,
    /// Its value.
    pub cost: Cost,
    /// A best square. The choice among ties is the same on every machine and for any number of
    /// threads, but may change between releases.
    pub square: Square,
    /// Every best square, sorted by x, then y. It is empty unless [`MeetQuery::all`] asked.
    pub squares: Vec<Square>,
    /// A shortest route for each piece, in order. It is empty if [`MeetQuery::routes`] declined.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, pieces) = (Board::default(), [(0, 0), (1, 2)].map(|at| Piece::knight().at(at)));
    /// assert!(meet(&board, &pieces).routes(false).solve()?.found().unwrap().routes.is_empty());
    /// # Ok::<(), Error>(())
    /// ```
    pub routes: Vec<Route>,
}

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
        control: None,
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
    control: Option<Control>,
}

impl MeetQuery<'_> {
    /// Sets what to make least. The default is [`Objective::Total`].
    pub fn objective(mut self, objective: Objective) -> Self {
        self.objective = objective;
        self
    }

    /// Whether to list every best square. The default is not to.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, pieces) = (Board::default(), [(0, 0), (1, 2)].map(|at| Piece::knight().at(at)));
    /// assert_eq!(meet(&board, &pieces).all(true).solve()?.found().unwrap().squares.len(), 2);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn all(mut self, all: bool) -> Self {
        self.all = all;
        self
    }

    /// Meets only on one of these open squares.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, pieces) = (Board::default(), [(0, 0), (1, 2)].map(|at| Piece::knight().at(at)));
    /// let answer = meet(&board, &pieces).among(&[(3, 3)]).solve()?;
    /// assert_eq!(answer.found().unwrap().cost, 3);
    /// # Ok::<(), Error>(())
    /// ```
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
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, pieces) = (Board::default(), [(0, 0), (1, 2)].map(|at| Piece::knight().at(at)));
    /// let answer = meet(&board, &pieces).control(&Control::new().threads(1)).solve()?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn control(mut self, control: &Control) -> Self {
        self.control = Some(control.clone());
        self
    }

    /// Answers, on a stored board in time at most linear in squares × pieces. It fails if a piece
    /// is on a wall or off the board, or past a limit.
    ///
    /// ```
    /// # use knightmeet::*;
    /// assert!(meet(&Board::default(), &[]).solve().is_err());
    /// ```
    pub fn solve(self) -> Result<Answer<Meeting>> {
        let Self {
            board,
            pieces,
            objective,
            all,
            among,
            routes,
            control,
        } = self;
        check_pieces(board, pieces)?;
        let among = among
            .map(|squares| checked_places(board, squares))
            .transpose()?;
        let (among, control) = (among.as_deref(), &control.unwrap_or_default());
        choose::solve(&Question {
            board,
            pieces,
            objective,
            all,
            among,
            routes,
            control,
        })
    }
}

fn check_pieces(board: &Board, pieces: &[Placed]) -> Result<()> {
    limits::check_piece_count(pieces.len())?;
    pieces
        .iter()
        .try_for_each(|piece| board.check_placed(piece))
}

fn checked_places(board: &Board, mut squares: Vec<Square>) -> Result<Vec<Square>> {
    if squares.is_empty() {
        return Err(Error::bad_input("the list of meeting places is empty")
            .with_help("name at least one square, or leave the list out"));
    }
    for &square in &squares {
        board.check_open(square, || "the meeting place".to_owned())?;
    }
    squares.sort_unstable();
    squares.dedup();
    Ok(squares)
}

/// A checked question, as the solvers get it.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub board: &'a Board,
    /// At least one, and each on an open square.
    pub pieces: &'a [Placed],
    pub objective: Objective,
    pub all: bool,
    /// At least one open square, sorted, with no repeats.
    pub among: Option<&'a [Square]>,
    pub routes: bool,
    pub control: &'a Control,
}

impl Question<'_> {
    /// The answer on the least of the squares `best`, which must not be empty. It has no routes.
    pub fn meeting(&self, cost: Cost, mut best: Vec<Square>) -> Meeting {
        best.sort_unstable();
        let square = best[0];
        let squares = if self.all { best } else { Vec::new() };
        Meeting {
            objective: self.objective,
            cost,
            square,
            squares,
            routes: Vec::new(),
        }
    }
}
