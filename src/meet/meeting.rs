//! What a meeting makes least, and what it comes to.

use crate::model::board::Rect;
use crate::{Cost, Error, Result, Route, Square};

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
                    crate::report::error::clip(text)
                ))
                .with_help("use total or longest")
            })
    }
}

/// The best square to meet on, and how each piece gets there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    /// What was made least.
    pub objective: Objective,
    /// Its value.
    pub cost: Cost,
    /// Only in a meeting without collisions: the cost of the best meeting if pieces may collide,
    /// which may be on another square.
    pub cost_with_collisions: Option<Cost>,
    /// A best square. The choice among ties is the same on every machine and for any number of
    /// threads, but may change between releases.
    pub square: Square,
    /// Every best square, sorted by x, then y. It is empty unless [`all`](crate::MeetQuery::all) asked.
    pub squares: Vec<Square>,
    /// Only if `places` asked: the squares that the pieces go to, sorted by x, then y.
    /// [`square`](Self::square) is then the first of them.
    pub places: Vec<Square>,
    /// Only beside `places`: no choice of places costs less. It is the cost itself, unless a gap
    /// was allowed.
    pub lower_bound: Option<Cost>,
    /// A route for each piece, in order. It is empty if [`routes`](crate::MeetQuery::routes) declined,
    /// and [`first_routes`](crate::MeetQuery::first_routes) cuts it short.
    pub routes: Vec<Route>,
}

/// A meeting without collisions. Its costs are times, and its routes may wait.
pub type Plan = Meeting;

impl Meeting {
    /// With no ties and no routes.
    pub(crate) fn on(square: Square, objective: Objective, cost: Cost) -> Self {
        Self {
            objective,
            cost,
            cost_with_collisions: None,
            square,
            squares: Vec::new(),
            places: Vec::new(),
            lower_bound: None,
            routes: Vec::new(),
        }
    }

    /// Whether its pieces avoid collisions, so that its costs are times.
    pub(crate) fn is_timed(&self) -> bool {
        self.cost_with_collisions.is_some()
    }

    /// Moves a meeting that was found in `window` onto the board.
    pub(crate) fn leave_window(&mut self, window: Rect) {
        self.square = window.global(self.square);
        for square in self.squares.iter_mut().chain(&mut self.places) {
            *square = window.global(*square);
        }
        for route in &mut self.routes {
            route.leave_window(window);
        }
    }
}
