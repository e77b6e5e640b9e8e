//! Tours that visit every square once.

mod blocks;
mod hamiltonian;
mod rectangle;
mod search;
mod squares;

use std::time::Duration;

pub use squares::Tour;

use crate::model::board::Grid;
use crate::report::explain;
use crate::runtime::deadline::Deadline;
use crate::{Answer, Board, Cause, Control, Error, NoTour, Piece, Placed, Result, limits};
use rectangle::Rectangle;

/// Asks for a tour: a route from the piece's square that visits every open square once.
///
/// A knight's tour of a rectangle without walls is constructed, and is closed wherever the board
/// has a closed tour. Any other is searched for, within a time limit. Terrain is ignored.
///
/// ```
/// use knightmeet::{Board, Piece, tour};
/// let found = tour(&Board::new(100, 100)?, &Piece::knight().at((3, 7))).solve()?.found().unwrap();
/// assert!(found.is_closed());
/// assert_eq!(found.count(), 10_000);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn tour<'a>(board: &'a Board, piece: &'a Placed) -> TourQuery<'a> {
    TourQuery {
        board,
        piece,
        closed: false,
        time_limit: limits::TOUR_TIME,
        control: Control::new(),
    }
}

/// A question made by [`tour`].
///
/// ```
/// use std::time::Duration;
/// use knightmeet::{Board, Control, Piece, tour};
/// let mut board = Board::new(7, 7)?;
/// board.block((3, 3))?;
/// let answer = tour(&board, &Piece::knight().at((0, 0)))
///     .closed(true)
///     .time_limit(Duration::from_secs(60))
///     .control(&Control::new())
///     .solve()?;
/// assert_eq!(answer.found().unwrap().len(), 48);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a question does nothing until it is solved"]
pub struct TourQuery<'a> {
    board: &'a Board,
    piece: &'a Placed,
    closed: bool,
    time_limit: Duration,
    control: Control,
}

impl TourQuery<'_> {
    /// Insists that one more move leads from the last square back to the first.
    pub fn closed(mut self, closed: bool) -> Self {
        self.closed = closed;
        self
    }

    /// Sets how long a search may run. The default is 10 seconds. A construction needs no limit.
    pub fn time_limit(mut self, time_limit: Duration) -> Self {
        self.time_limit = time_limit;
        self
    }

    /// Sets the progress callback. A search reports the share of its time limit that it has used.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// Finds a tour, or proves that there is none. A search that gives up does neither: it fails
    /// with [`Refused`](crate::ErrorKind::Refused), as does a board past a limit.
    pub fn solve(self) -> Result<Answer<Tour>> {
        if self.board.hexes().is_some() {
            let error = Error::unsupported("tours do not cover boards of hexes");
            return Err(error.with_help("use a board of squares"));
        }
        let piece = &self
            .piece
            .piece
            .spelt_for(self.board.origin())
            .at(self.piece.square);
        let board = &self.board.for_trip(piece.square)?;
        board.check_placed(piece)?;
        let found = TourQuery {
            board,
            piece,
            ..self
        }
        .find()?;
        let cause = |proof| Cause::NoTour(piece.clone(), proof);
        Ok(explain::answer(board, found.map_err(cause)))
    }

    fn find(self) -> Result<Result<Tour, NoTour>> {
        let Self { board, piece, .. } = self;
        let Some((width, height)) = board.size() else {
            return Err(
                Error::unsupported("a tour of the infinite board has no end")
                    .with_help("use a board of at most 2^28 squares"),
            );
        };
        Grid::check_size(width, height)?;
        if !is_plain_knights_tour(board, piece)? {
            return self.search();
        }
        let (width, height) = (width as u32, height as u32);
        let rectangle = Rectangle { width, height };
        if let Some(cause) = rectangle.obstacle(piece.square, self.closed) {
            return Ok(Err(cause));
        }
        let walk = blocks::Walk::new(rectangle, piece.square)?;
        Ok(Ok(Tour::built(&piece.piece, rectangle, walk)))
    }

    fn search(self) -> Result<Result<Tour, NoTour>> {
        let mut deadline = Deadline::start(self.time_limit, &self.control);
        let found = search::solve(self.board, self.piece, self.closed, &mut deadline);
        if deadline.has_passed() {
            let state = "with no tour and no proof that there is none";
            let usual_seconds = limits::TOUR_TIME.as_secs_f64();
            return Err(Error::out_of_time(self.time_limit, state, usual_seconds));
        }
        found
    }
}

/// Whether nothing is in the way of a knight, or of a horse, which then moves like one.
fn is_plain_knights_tour(board: &Board, piece: &Placed) -> Result<bool> {
    let moves = piece.piece.moves(board.facing());
    let leaps = moves.iter().map(|m| (m.dx, m.dy, m.range));
    let knight = Piece::knight();
    if !leaps.eq(knight.moves(board.facing()).iter().map(|m| (m.dx, m.dy, 1))) {
        return Ok(false);
    }
    Ok(match board.sparse_walls() {
        Some(walls) if board.is_plain_for(&piece.piece) => walls.is_empty(),
        _ => !board.grid_for(&piece.piece)?.has_walls,
    })
}
