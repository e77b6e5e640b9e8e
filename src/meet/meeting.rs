//! What a meeting comes to.

use crate::model::board::Rect;
use crate::{Cost, Objective, Route, Square};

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
    /// The trip on from the meeting, if [`then`](crate::MeetQuery::then) asked for one and there are
    /// routes.
    pub onward: Option<Route>,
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
            onward: None,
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
        for route in self.routes.iter_mut().chain(&mut self.onward) {
            route.leave_window(window);
        }
    }
}
