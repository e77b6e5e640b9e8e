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
mod hexes;
mod landmarks;
mod meeting;
mod onward;
mod places;
mod pool;
mod prune;
mod question;
mod reach;
#[cfg(test)]
mod real_tests;
mod solid;
mod tally;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use heat::HeatMap;
pub use meeting::{Meeting, Plan};

use self::groups::Groups;
use self::places::Terms;
use self::question::Question;
use crate::report::explain;
use crate::runtime::limits;
use crate::{Answer, Board, Control, Error, Objective, Placed, Result, Route, Square};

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
        objective: board.objective(),
        all: false,
        among: None,
        onward: None,
        places: None,
        gap: 0.0,
        time_limit: limits::MEETING_TIME,
        solid: false,
        most_routes: usize::MAX,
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
    /// The piece that goes on from the meeting, on its goal.
    onward: Option<Placed>,
    places: Option<usize>,
    gap: f64,
    time_limit: Duration,
    solid: bool,
    most_routes: usize,
    control: Control,
}

impl MeetQuery<'_> {
    /// Sets what to make least. The default is the [board's](Board::objective), as a rule the total.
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

    /// Chooses up to `count` squares in place of one. Each piece goes to the one that is cheapest
    /// for it, and the objective is over all the trips. It takes neither `all` nor `then`.
    ///
    /// ```
    /// use knightmeet::{Board, Piece, Square, meet};
    /// let king: Piece = "king".parse()?;
    /// let pieces = [(0, 0), (0, 1), (0, 2), (7, 5), (7, 6), (7, 7)].map(|square| king.at(square));
    /// let meeting = meet(&Board::default(), &pieces).places(2).solve()?.found().unwrap();
    /// assert_eq!(meeting.places, [Square::new(0, 1), Square::new(7, 6)]);
    /// assert_eq!((meeting.cost, meeting.lower_bound), (4.into(), Some(4.into())));
    /// assert_eq!(meeting.routes[5].place, Some(1));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn places(mut self, count: usize) -> Self {
        self.places = Some(count);
        self
    }

    /// With [`places`](Self::places), stops once the cost is proved to be at most `percent` above
    /// the best. The default is 0.
    pub fn gap(mut self, percent: f64) -> Self {
        self.gap = percent;
        self
    }

    /// With [`places`](Self::places), [`solve`](Self::solve) is refused after this long, with the
    /// best places so far. Progress is the share of it that has gone. The default is a minute.
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = limit;
        self
    }

    /// Whether every start is a wall to the pieces of other starts, and no place to meet. The
    /// different starts times the board's squares may then be at most 2^28.
    ///
    /// ```
    /// use knightmeet::{Board, Piece, meet};
    /// let wazir: Piece = "wazir".parse()?;
    /// let (board, houses) = (Board::new(5, 2)?, [0, 2, 4].map(|x| wazir.at((x, 0))));
    /// assert_eq!(meet(&board, &houses).solid(true).solve()?.found().unwrap().cost, 7);
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn solid(mut self, solid: bool) -> Self {
        self.solid = solid;
        self
    }

    /// Whether to find the routes. The default is to find them.
    pub fn routes(self, routes: bool) -> Self {
        self.first_routes(if routes { usize::MAX } else { 0 })
    }

    /// Finds the routes of only the first `count` pieces, which saves the memory of the others.
    /// A picture needs [`MOST_ROUTES_DRAWN`](crate::write::MOST_ROUTES_DRAWN).
    pub fn first_routes(mut self, count: usize) -> Self {
        self.most_routes = count;
        self
    }

    /// Sets the threads and the progress callback.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// Answers, for one square of a stored board in time at most linear in squares × pieces. It
    /// fails if a piece is on a wall or off the board, or past a limit.
    pub fn solve(mut self) -> Result<Answer<Meeting>> {
        if self.board.hexes().is_some() {
            return hexes::solve(self, |query| query.solve());
        }
        if self.solid {
            return solid::solve(self);
        }
        if let Some(terms) = self.terms()? {
            let found = places::solve(self.question()?, terms)?;
            return Ok(explain::answer(self.board, found));
        }
        let question = self.question()?;
        let mut found = choose::solve(&question)?;
        if let Ok(meeting) = &mut found
            && (1..self.pieces.len()).contains(&self.most_routes)
        {
            meeting.routes = self.routes_to(&self.pieces[..self.most_routes], meeting.square)?;
        }
        if let Ok(meeting @ Meeting { onward: None, .. }) = &mut found {
            meeting.onward = self.onward_route(meeting.square)?;
        }
        Ok(explain::answer(self.board, found))
    }

    /// Answers for pieces that may not stand on one square or swap squares, and that may wait.
    /// Only the meeting square holds more than one. A piece's cost is the time at which it arrives.
    ///
    /// It is refused unless the pieces are of one kind that leaps or steps, and every move costs 1.
    /// After `time_limit` it is refused with the bounds so far. Progress is the share of that time
    /// that has gone. Two pieces on one start are bad input. Delays are whole numbers of steps.
    /// [`places`](Self::places) must allow all the squares of [`among`](Self::among).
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
        if self.solid {
            let error = Error::unsupported("meetings without collisions do not cover solid starts");
            return Err(error.with_help("leave solid out, or allow collisions"));
        }
        if self.board.hexes().is_some() {
            return hexes::solve(self, |query| query.solve_without_collisions(time_limit));
        }
        self.refuse_onward("meetings without collisions")?;
        // Each route depends on the others, so all are found if any is.
        let most_routes = self.most_routes;
        let places = self.terms()?.map(|terms| terms.count);
        let question = Question {
            routes: most_routes > 0,
            ..self.question()?
        };
        let mut found = collision_free::solve(question, places, time_limit)?;
        if let Ok(plan) = &mut found {
            plan.routes.truncate(most_routes);
        }
        Ok(explain::answer(self.board, found))
    }

    /// The cost of every square of a board of at most 2^28 squares, under the objective.
    /// It takes one full search for each piece, and [`among`](Self::among) plays no part.
    pub fn heat_map(mut self) -> Result<HeatMap> {
        self.among = None;
        if self.board.hexes().is_some() {
            return hexes::heat_map(self);
        }
        if self.solid {
            return solid::heat_map(self);
        }
        heat::solve(&self.question()?)
    }

    /// The routes of `pieces`, which all reach `square`.
    fn routes_to(&self, pieces: &[Placed], square: Square) -> Result<Vec<Route>> {
        let trips = meet(self.board, pieces).among(&[square]);
        let trips = trips.control(&self.control).solve()?;
        Ok(trips.found().expect("every piece arrives").routes)
    }

    /// What is asked of several places, if they are.
    fn terms(&self) -> Result<Option<Terms>> {
        let Some(count) = self.places else {
            if self.gap == 0.0 {
                return Ok(None);
            }
            let error = Error::bad_input("a gap is for a choice of places");
            return Err(error.with_help("say how many places, or leave the gap out"));
        };
        if self.all || self.onward.is_some() {
            let other = match self.all {
                true => "a list of every best square",
                false => "a trip after the meeting",
            };
            let error = Error::bad_input(format!("a choice of places cannot have {other}"));
            return Err(error.with_help("ask for one or the other"));
        }
        Terms::new(count, self.gap, self.time_limit, self.most_routes).map(Some)
    }

    fn question(&mut self) -> Result<Question<'_>> {
        let Self {
            board,
            pieces,
            objective,
            ..
        } = *self;
        limits::check_piece_count(pieces.len())?;
        for piece in pieces {
            board.check_placed(piece)?;
        }
        self.check_onward()?;
        let groups = Groups::with_onward(pieces, self.onward.as_ref(), objective, board)?;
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
            routes: self.most_routes >= pieces.len(),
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
    for &place in places {
        let check = |kind: &groups::Kind| {
            board.check_open_for(kind.piece, place, || "the meeting place".to_owned())
        };
        if !groups.kinds.iter().any(|kind| check(kind).is_ok()) {
            return check(&groups.kinds[0]);
        }
    }
    Ok(())
}
