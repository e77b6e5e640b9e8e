//! One checked trip, and the ways to answer it: by arithmetic, by jump points, or by a backward
//! search of every square on the way.

use crate::model::board::{Rect, Shear};
use crate::report::cause::{Cause, Obstacle};
use crate::search::closed_form::{Formula, is_worth_a_formula, leaps_between};
use crate::search::jump::{self, Jumped};
use crate::search::prepared;
use crate::search::window::{self, Allowance, Finding, SPARE_MOVES, Window};
use crate::search::{Direction, Extent, Lattice, LowerBound, MoveGraph, Progress, Request, Search};
use crate::{Board, Control, Cost, Placed, Result, Route, Square};

pub(crate) struct PathQuestion<'a> {
    /// The axial one, on which the ends are too.
    board: &'a Board,
    shear: Option<Shear>,
    pub piece: Placed,
    pub to: Square,
    pub progress: Progress<'a>,
    /// Whether more are sure to follow, so that buffers for the whole board are worth keeping.
    pub is_one_of_many: bool,
}

/// A search backwards from the goal, exact along every shortest route in its window.
pub(super) struct Searched<'a> {
    pub graph: &'a MoveGraph,
    pub search: &'a Search,
    window: &'a Window<'a>,
    /// The ends, in the window's coordinates.
    pub from: Square,
    pub to: Square,
}

impl<'a> PathQuestion<'a> {
    pub fn new(board: &'a Board, piece: &Placed, to: Square, control: &'a Control) -> Result<Self> {
        board.check_placed(piece)?;
        board.check_open_for(&piece.piece, to, || "the goal".to_owned())?;
        Ok(Self {
            board: board.axial()?,
            shear: board.shear(),
            piece: piece.piece.at(board.sheared(piece.square)),
            to: board.sheared(to),
            progress: Progress::new(control, 1),
            is_one_of_many: false,
        })
    }

    /// The answer, on the board that was asked about.
    pub fn route(&self) -> Result<Result<Route, Cause>> {
        let mut found = match self.by_arithmetic() {
            Some(found) => found,
            None => match self.by_jumps(true)? {
                Jumped::Route(cost, squares) => {
                    Ok(Route::through(&self.piece.piece, squares, cost))
                }
                Jumped::NoRoute => Err(self.no_route(&self.whole_graph()?)?),
                Jumped::Declined => self.by_search(|searched| searched.route())?,
            },
        };
        if let Some(shear) = self.shear {
            let moved = |square| shear.to_offset(square);
            match &mut found {
                Ok(route) => route.move_squares(moved),
                Err(cause) => cause.move_squares(moved),
            }
        }
        Ok(found)
    }

    /// The route's cost, without the work of tracing it or of finding why there is none.
    pub fn cost(&self) -> Result<Option<Cost>> {
        if let Some(route) = self.by_arithmetic() {
            return Ok(route.ok().map(|route| route.cost));
        }
        let cost = |searched: &Searched| searched.route_cost();
        match self.by_jumps(false)? {
            Jumped::Route(cost, _) => Ok(Some(cost)),
            Jumped::NoRoute => Ok(None),
            Jumped::Declined if self.keeps_buffers() => self.on_whole_board(cost),
            Jumped::Declined => Ok(self.by_search(cost)?.unwrap_or(None)),
        }
    }

    fn by_jumps(&self, wants_squares: bool) -> Result<Jumped> {
        let Placed { piece, square } = &self.piece;
        let suits = jump::suits(piece.moves(self.board.facing()))
            && !self.board.is_vast()
            && (self.is_one_of_many || prepared::is_worth_corners(self.board))
            && self.board.is_flat_for(piece)?;
        if !suits {
            return Ok(Jumped::Declined);
        }
        let ends = [*square, self.to];
        jump::trip(&self.whole_graph()?, ends, wants_squares, &self.progress)
    }

    fn whole_graph(&self) -> Result<MoveGraph> {
        MoveGraph::on_board(self.board, &self.piece.piece)
    }

    pub fn formula(&self) -> Option<Formula> {
        if !is_worth_a_formula(self.board) {
            return None;
        }
        Formula::new(self.board, &self.piece.piece)
    }

    pub fn by_arithmetic(&self) -> Option<Result<Route, Cause>> {
        let piece = &self.piece.piece;
        let (from, to) = (self.piece.square, self.to);
        let moves = piece.moves(self.board.facing());
        let route = match self.formula() {
            Some(formula) => formula.route(piece, from, to),
            None if from == to => Some(Route::through(piece, vec![to], Cost::ZERO)),
            None if moves.standard().is_some() || Lattice::of(moves).may_lead(from, to) => {
                return None;
            }
            None => None,
        };
        log::debug!("the trip is decided by arithmetic");
        let is_other_colour = moves.keeps_colour() && from.colour() != to.colour();
        Some(route.ok_or_else(|| {
            self.cause(Some(if is_other_colour {
                Obstacle::Colour
            } else {
                Obstacle::Lattice
            }))
        }))
    }

    /// Gives `finish` a search of a window that holds every shortest route.
    pub(super) fn by_search<T>(
        &self,
        finish: impl Fn(&Searched) -> Result<T>,
    ) -> Result<Result<T, Cause>> {
        if self.keeps_buffers() {
            return self.on_whole_board(|searched| match searched.cost() {
                Some(_) => finish(searched).map(Ok),
                None => self.no_route(searched.graph).map(Err),
            });
        }
        let ends = Some(Rect::at(self.to));
        window::widen(self.board, vec![self.allowance()], ends, |window| {
            prepared::count_window(self.board, window.rect);
            let graph = &window.graph(&self.piece.piece)?;
            let search = &mut Search::default();
            let searched = self.search(window, graph, search)?;
            match searched.cost() {
                Some(cost) => window.conclude(vec![cost], || finish(&searched).map(Ok)),
                None if window.is_whole() => Ok(Finding::Proved(Err(self.no_route(graph)?))),
                None if self.board.is_vast() => self.via_outside(window, graph, search),
                None => Ok(Finding::NoRoute),
            }
        })
    }

    fn keeps_buffers(&self) -> bool {
        !self.board.is_vast() && (self.is_one_of_many || prepared::is_worth_buffers(self.board))
    }

    /// Gives `finish` a search of the whole board, in the buffers that the board keeps.
    fn on_whole_board<T>(&self, finish: impl FnOnce(&Searched) -> Result<T>) -> Result<T> {
        let window = &Window::whole(self.board);
        let graph = &window.graph(&self.piece.piece)?;
        prepared::with_search(self.board, graph, |search| {
            finish(&self.search(window, graph, search)?)
        })
    }

    fn allowance(&self) -> Allowance<'_> {
        let Placed { piece, square } = &self.piece;
        let bound = LowerBound::new(piece.moves(self.board.facing()));
        let mut least = bound.between(*square, self.to) as u64;
        if self.board.is_vast() {
            least = least.max(leaps_between(piece, *square, self.to));
        }
        Allowance {
            piece,
            start: *square,
            least,
            spare: SPARE_MOVES,
        }
    }

    /// Once `window` has shown no route, proves that no way round outside it could help.
    fn via_outside<T>(
        &self,
        window: &Window,
        graph: &MoveGraph,
        search: &mut Search,
    ) -> Result<Finding<Result<T, Cause>>> {
        let start = window.rect.local(self.piece.square);
        let gets_out = window.search_via_outside(search, graph, start, &self.progress)?;
        if search.cost_at(window.rect.local(self.to)).is_some() {
            return Ok(Finding::NoRoute);
        }
        let obstacle = match gets_out {
            true => Obstacle::ShutOff,
            false => Obstacle::ShutIn,
        };
        Ok(Finding::Proved(Err(self.cause(Some(obstacle)))))
    }

    fn search<'s>(
        &self,
        window: &'s Window,
        graph: &'s MoveGraph,
        search: &'s mut Search,
    ) -> Result<Searched<'s>> {
        let from = window.rect.local(self.piece.square);
        let to = window.rect.local(self.to);
        let extent = Extent::Targets(&[from]);
        search.run(&Request::backward(graph, &[to], extent), &self.progress)?;
        Ok(Searched {
            graph,
            search,
            window,
            from,
            to,
        })
    }

    /// The cause, once a search of the whole board's `graph` has found no route.
    fn no_route(&self, graph: &MoveGraph) -> Result<Cause> {
        let has_a_way = |relaxed| {
            Ok(self
                .search(&Window::whole(self.board), &relaxed, &mut Search::default())?
                .cost()
                .is_some())
        };
        let has_way_in = graph
            .grid
            .targets(graph.moves(Direction::Backward), self.to)
            .next()
            .is_some();
        let obstacle = Obstacle::in_traits(self.board, &self.piece.piece, has_a_way)?
            .or_else(|| Obstacle::if_stuck(graph, &self.piece))
            .or(graph
                .moves(Direction::Forward)
                .walks()
                .then_some(Obstacle::Walls))
            .or((!has_way_in).then_some(Obstacle::NoWayIn));
        Ok(self.cause(obstacle))
    }

    fn cause(&self, obstacle: Option<Obstacle>) -> Cause {
        Cause::NoRoute(self.piece.clone(), self.to, obstacle)
    }
}

impl Searched<'_> {
    pub fn cost(&self) -> Option<Cost> {
        self.search.cost_at(self.from)
    }

    /// The cost of [`route`](Self::route), to the last digit.
    fn route_cost(&self) -> Result<Option<Cost>> {
        match self.cost() {
            Some(cost) if !cost.is_exact() => Ok(Some(self.route()?.cost)),
            cost => Ok(cost),
        }
    }

    /// The route on the board. There must be one.
    pub fn route(&self) -> Result<Route> {
        let mut squares = self.search.trace(self.graph, self.from)?;
        let cost = self.graph.real_cost_along(&squares).or(self.cost());
        self.window.onto_board(&mut squares);
        Ok(Route::through(
            self.graph.piece(),
            squares,
            cost.unwrap_or_default(),
        ))
    }
}
