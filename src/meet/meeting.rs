//! What a meeting comes to.

use crate::model::board::Rect;
use crate::runtime::memory;
use crate::{Cost, Objective, Result, Route, Square};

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
    /// Only if [`places`](crate::MeetQuery::places) asked: the squares that the pieces go to, sorted
    /// by x, then y. [`square`](Self::square) is then the first of them.
    pub places: Vec<Square>,
    /// Only beside `places`: no choice of places costs less. It is the cost itself, unless a
    /// [`gap`](crate::MeetQuery::gap) was allowed.
    pub lower_bound: Option<Cost>,
    /// A route for each piece, in order. It is empty if [`routes`](crate::MeetQuery::routes) declined,
    /// and [`first_routes`](crate::MeetQuery::first_routes) cuts it short.
    pub routes: Vec<Route>,
    /// The trip on from the meeting, if [`then`](crate::MeetQuery::then) asked for one.
    pub onward: Option<Route>,
    /// If more than one place was allowed, each piece's index into `places`, with or without routes.
    pub(crate) assignment: Vec<usize>,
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
            assignment: Vec::new(),
        }
    }

    /// Makes it a proved choice of up to `most_places`, in which each piece goes to its one of `ends`.
    pub(crate) fn assign(&mut self, ends: &[Square], most_places: usize) -> Result<()> {
        self.places = memory::collect(ends.iter().copied())?;
        self.places.sort_unstable();
        self.places.dedup();
        self.square = self.places[0];
        self.lower_bound = Some(self.cost);
        let index = |end: &Square| self.places.partition_point(|place| place < end);
        for (route, end) in self.routes.iter_mut().zip(ends) {
            route.place = Some(index(end));
        }
        if most_places > 1 {
            self.assignment = memory::collect(ends.iter().map(index))?;
        }
        Ok(())
    }

    /// The squares that its pieces go to.
    pub(crate) fn goals(&self) -> &[Square] {
        match self.places.is_empty() {
            true => std::slice::from_ref(&self.square),
            false => &self.places,
        }
    }

    /// The square that the piece with this number goes to.
    pub(crate) fn goal_of(&self, number: usize) -> Square {
        let place = self.assignment.get(number);
        place.map_or(self.square, |&place| self.places[place])
    }

    /// How many pieces go to each place, if more than one was allowed.
    pub(crate) fn crowds(&self) -> impl Iterator<Item = (Square, usize)> {
        let crowd = |index| self.assignment.iter().filter(|&&it| it == index).count();
        let places = self.places.iter().enumerate();
        places
            .map(move |(index, &place)| (place, crowd(index)))
            .filter(|&(_, crowd)| crowd > 0)
    }

    /// Whether its pieces avoid collisions, so that its costs are times.
    pub(crate) fn is_timed(&self) -> bool {
        self.cost_with_collisions.is_some()
    }

    /// Moves a meeting that was found in `window` onto the board.
    pub(crate) fn leave_window(&mut self, window: Rect) {
        self.move_squares(|square| window.global(square));
    }

    /// Gives each square other coordinates, and keeps the lists of them sorted.
    pub(crate) fn move_squares(&mut self, moved: impl Fn(Square) -> Square) {
        for square in self.squares.iter_mut().chain(&mut self.places) {
            *square = moved(*square);
        }
        self.squares.sort_unstable();
        let unsorted = self.places.clone();
        self.places.sort_unstable();
        for place in &mut self.assignment {
            *place = self.places.partition_point(|&it| it < unsorted[*place]);
        }
        self.square = self.places.first().copied().unwrap_or(moved(self.square));
        for route in self.routes.iter_mut().chain(&mut self.onward) {
            route.move_squares(&moved);
            if route.place.is_some() {
                route.place = self.places.binary_search(&route.to).ok();
            }
        }
    }
}
