//! A rectangle of the board, stored on its own, that grows until it proves an answer.
//!
//! Each trip has a *budget*, and the window holds every route within that budget. So a cost found
//! in the window is the true one if it is within the budget, and any other trip costs more than
//! the budget. Windows grow geometrically, so all of them together cost a few times the last.

use std::collections::HashMap;
use std::sync::Arc;

use super::graph::{Direction, MoveGraph};
use super::progress::Progress;
use super::request::{Extent, Request, Search};
use crate::model::board::{Grid, Rect};
use crate::runtime::{limits, memory};
use crate::{Board, Cost, Error, Piece, Result, Square};

/// A window that shows no way at all may stop growing here: there is most likely none to find.
const NO_ROUTE_SQUARES: u64 = 1 << 24;
/// On a narrow strip it stops sooner, since a search there takes a step at a time.
const NO_ROUTE_SIDE: i64 = 1 << 18;
/// A window that may have to grow, on a stored board, covers at most one part in this many.
const STORED_SHARE: u64 = 16;

/// The first window allows at least this many moves more than the fewest conceivable. More make
/// it dearer to search, and fewer make a second window likelier.
pub(crate) const SPARE_MOVES: u64 = 6;
/// The least and the most by which a trip's spare cost is multiplied for the next window.
const GROWTH: (u64, u64) = (2, 16);

/// What one trip may cost, and still have to be in the window.
pub(crate) struct Allowance<'a> {
    pub piece: &'a Piece,
    pub start: Square,
    /// What it is likely to cost at least.
    pub least: u64,
    /// How much more the next window allows.
    pub spare: u64,
}

/// What a window showed.
pub(crate) enum Finding<T> {
    Proved(T),
    /// An answer with trips of these costs, which a route outside the window might beat.
    Unproved(Vec<Cost>),
    /// No way at all.
    NoRoute,
}

pub(crate) struct Window<'a> {
    board: &'a Board,
    pub rect: Rect,
    /// One for each trip, or none if the window is the whole board.
    budgets: Vec<u64>,
}

/// Gives `attempt` ever larger windows, and at last the whole board if that can be stored.
/// If `ends` is given, every trip ends in it.
pub(crate) fn widen<T>(
    board: &Board,
    mut trips: Vec<Allowance>,
    ends: Option<Rect>,
    mut attempt: impl FnMut(&Window) -> Result<Finding<T>>,
) -> Result<T> {
    if board.is_vast() {
        for trip in &trips {
            check_piece(board, trip.piece)?;
        }
    }
    // A real cost says little of how far a route goes, and a search touches only what it visits.
    let mut kinds = trips.chunk_by(|a, b| std::ptr::eq(a.piece, b.piece));
    let has_real_costs = kinds.any(|trips| board.reals_for(trips[0].piece).is_some());
    let mut without_route = None;
    loop {
        let mut window = match has_real_costs {
            true => Window::whole(board),
            false => Window::holding(board, &trips, ends, STORED_SHARE)?,
        };
        if board.is_vast() {
            check_size(board, window.rect, without_route.is_some())?;
        } else if without_route == Some(window.rect) {
            // The window of a piece that keeps to one row or column never fills the board.
            window = Window::whole(board);
        }
        let costs = match attempt(&window)? {
            Finding::Proved(answer) => return Ok(answer),
            Finding::Unproved(costs) => costs,
            Finding::NoRoute => Vec::new(),
        };
        without_route = costs.is_empty().then_some(window.rect);
        for (number, trip) in trips.iter_mut().enumerate() {
            // A cramped window can make a trip far dearer than it is, so its cost is only a hint.
            let needed = costs
                .get(number)
                .map_or(0, |cost| (cost.floor() + 1).saturating_sub(trip.least));
            trip.spare = needed.clamp(GROWTH.0 * trip.spare, GROWTH.1 * trip.spare);
        }
    }
}

impl<'a> Window<'a> {
    pub fn whole(board: &'a Board) -> Self {
        Self {
            board,
            rect: Rect::of(board.size()),
            budgets: Vec::new(),
        }
    }

    /// The window for these trips, or the whole of a stored board if it would be over one part in `share`.
    pub fn holding(
        board: &'a Board,
        trips: &[Allowance],
        ends: Option<Rect>,
        share: u64,
    ) -> Result<Self> {
        let whole = Self::whole(board);
        let budget = |trip: &Allowance| trip.least.saturating_add(trip.spare);
        let budgets = memory::collect(trips.iter().map(budget))?;
        let covered = trips.iter().zip(&budgets).map(|(trip, &budget)| {
            let (x, y) = trip.piece.moves(board.facing()).reach();
            let moves = i64::try_from(budget).unwrap_or(i64::MAX);
            let outward =
                Rect::at(trip.start).grown(x.saturating_mul(moves), y.saturating_mul(moves));
            // A route that strays beyond the ends has to come back, which halves how far it gets.
            let halfway = |far: Square, end: Square| Rect { min: far, max: end }.centre();
            ends.map_or(outward, |ends| {
                let ends = ends.union(Rect::at(trip.start));
                let strayed = Rect {
                    min: halfway(outward.min, ends.min),
                    max: halfway(outward.max, ends.max),
                };
                strayed.grown(1, 1).within(outward)
            })
        });
        let rect = covered
            .reduce(Rect::union)
            .map_or(whole.rect, |rect| rect.within(whole.rect));
        if board.is_vast() || rect.square_count() <= whole.rect.square_count() / share {
            log::debug!("a window from {} to {}", rect.min, rect.max);
            return Ok(Self {
                board,
                rect,
                budgets,
            });
        }
        Ok(whole)
    }

    pub fn is_whole(&self) -> bool {
        self.budgets.is_empty()
    }

    /// For each trip, the window holds every route that costs no more. The whole board has none.
    pub fn budgets(&self) -> &[u64] {
        &self.budgets
    }

    /// Whether `costs`, which the window found for the trips in order, are all the true ones.
    pub fn proves(&self, costs: impl IntoIterator<Item = Option<Cost>>) -> bool {
        let mut trips = self.budgets.iter().zip(costs);
        trips.all(|(&budget, cost)| cost.is_some_and(|cost| cost <= budget.into()))
    }

    /// The answer that `finish` makes, if the window proves these costs of its trips.
    pub fn conclude<T>(
        &self,
        costs: Vec<Cost>,
        finish: impl FnOnce() -> Result<T>,
    ) -> Result<Finding<T>> {
        if self.proves(costs.iter().copied().map(Some)) {
            finish().map(Finding::Proved)
        } else {
            Ok(Finding::Unproved(costs))
        }
    }

    /// Turns squares of the window into squares of the board.
    pub fn onto_board<'s>(&self, squares: impl IntoIterator<Item = &'s mut Square>) {
        if self.rect.min == Square::default() {
            return;
        }
        for square in squares {
            *square = self.rect.global(*square);
        }
    }

    /// The window's graph for each piece. Those that see the same grid share it.
    pub fn graphs<'p>(&self, pieces: impl Iterator<Item = &'p Piece>) -> Result<Vec<MoveGraph>> {
        let mut graphs: Vec<MoveGraph> = Vec::new();
        // By the address of each of the board's grids: the first graph cut from it, and the grid
        // itself, since addresses tell grids apart only while they live.
        let mut firsts: HashMap<_, (usize, _)> = HashMap::new();
        for piece in pieces {
            if self.is_whole() {
                memory::push(&mut graphs, MoveGraph::on_board(self.board, piece)?)?;
                continue;
            }
            let whole = self.stored_grid(piece)?;
            let address = whole.as_ref().map(Arc::as_ptr);
            let graph = match firsts.get(&address) {
                Some(&(first, _)) => graphs[first].with_piece(piece),
                None => {
                    let grid = self.cut(whole.as_deref())?;
                    memory::insert(&mut firsts, address, (graphs.len(), whole))?;
                    MoveGraph::new(Arc::new(grid), piece, self.board.facing())
                }
            };
            memory::push(&mut graphs, graph)?;
        }
        Ok(graphs)
    }

    pub fn graph(&self, piece: &Piece) -> Result<MoveGraph> {
        if self.is_whole() {
            return MoveGraph::on_board(self.board, piece);
        }
        Ok(self.graphs(std::iter::once(piece))?.remove(0))
    }

    /// The whole grid that `piece` sees, unless the board's list of walls says all.
    fn stored_grid(&self, piece: &Piece) -> Result<Option<Arc<Grid>>> {
        if self.board.sparse_walls().is_some() && self.board.is_plain_for(piece) {
            return Ok(None);
        }
        self.board.grid_for(piece).map(Some)
    }

    /// The window's part of `whole`, or else of the board's list of walls.
    fn cut(&self, whole: Option<&Grid>) -> Result<Grid> {
        if let Some(whole) = whole {
            return whole.cut(self.rect);
        }
        let columns = self.rect.min..=self.rect.max;
        let walls = self.board.sparse_walls().map(|walls| walls.range(columns));
        Grid::with_walls(self.rect, walls.into_iter().flatten())
    }

    /// Searches all that a piece on `start` could reach if it could go anywhere outside the
    /// window, and says whether it can get out.
    pub fn search_via_outside(
        &self,
        search: &mut Search,
        graph: &MoveGraph,
        start: Square,
        progress: &Progress,
    ) -> Result<bool> {
        let mut sources = vec![start];
        let run = |search: &mut Search, sources: &[Square]| {
            search.run(
                &Request::forward(graph, sources, Extent::Everywhere),
                progress,
            )
        };
        run(search, &sources)?;
        for square in self.rim(graph) {
            memory::push(&mut sources, square)?;
        }
        let gets_out = sources[1..]
            .iter()
            .any(|&square| search.cost_at(square).is_some());
        if gets_out {
            run(search, &sources)?;
        }
        Ok(gets_out)
    }

    /// The squares from which one move could leave the window, or on which one could enter it.
    fn rim(&self, graph: &MoveGraph) -> impl Iterator<Item = Square> {
        let reach = graph.moves(Direction::Forward).reach();
        let whole = Rect::of(self.board.size());
        let rect = self.rect;
        let band = |is_open: bool, reach: i64| if is_open { reach } else { 0 };
        let left = band(rect.min.x > whole.min.x, reach.0).min(rect.width());
        let right = rect.width() - band(rect.max.x < whole.max.x, reach.0);
        let inner_rows = band(rect.min.y > whole.min.y, reach.1)
            ..rect.height() - band(rect.max.y < whole.max.y, reach.1);
        (0..rect.height()).flat_map(move |y| {
            let gap = if inner_rows.contains(&y) {
                left..right.max(left)
            } else {
                0..0
            };
            (0..gap.start)
                .chain(gap.end..rect.width())
                .map(move |x| Square::new(x, y))
        })
    }
}

/// Refuses a piece that no window of a vast board can hold.
fn check_piece(board: &Board, piece: &Piece) -> Result<()> {
    if piece.moves(board.facing()).is_unlimited() {
        let message = format!(
            "the {piece} is a rider, and the {board} is past the limit of 2^28 squares for one"
        );
        return Err(Error::refused(message)
            .with_help("use a board of at most 16384×16384, or cap its range, as in R4"));
    }
    Ok(())
}

/// Refuses a window that is too big. `had_no_route` says that a smaller one showed no way at all.
fn check_size(board: &Board, rect: Rect, had_no_route: bool) -> Result<()> {
    if had_no_route
        && (rect.square_count() > NO_ROUTE_SQUARES
            || rect.width().max(rect.height()) > NO_ROUTE_SIDE)
    {
        return Err(Error::refused(format!(
            "no way was found on the {board}, and looking further is past the limit of 2^24 squares, or 2^18 a side"
        ))
        .with_help("use a board of at most 2^28 squares, such as 16384×16384, which is searched in full"));
    }
    if rect.square_count() > limits::STORED_SQUARES {
        return Err(Error::refused(format!(
            "the part of the {board} that must be searched is past the limit of 2^28 squares"
        ))
        .with_help(
            "bring the squares nearer together, use shorter leaps, or use a board of at most 16384×16384; \
             knights, kings and wazirs with no walls may stand any distance apart",
        ));
    }
    Ok(())
}
