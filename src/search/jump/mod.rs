//! Jump point search, for the trips of wazirs and octile walkers on flat ground.
//!
//! Some shortest route runs from corner to corner of the walls, so only corners are searched, as in
//! a subgoal graph. It gives the cost and the route that every other kernel gives, and may decline
//! any trip.

mod bearing;
mod corners;
mod lines;
mod queue;
mod search;
#[cfg(test)]
mod tests;
mod trace;

use self::corners::Corners;
use self::search::{JumpSearch, Trip};
use super::graph::{Direction, MoveGraph};
use super::progress::Progress;
use super::ticks::wide_parts;
use crate::model::piece::{Moves, Standard};
use crate::{Cost, Error, Result, Square};

/// With fewer squares than this for each corner, the other kernels are as quick.
const LEAST_SQUARES_A_CORNER: usize = 6;
/// Each line takes whole words of bits, which on a narrower grid are mostly waste.
const LEAST_SIDE: usize = 16;

/// Why a trip was not finished.
enum Halt {
    /// So much open ground is in sight that another kernel would be quicker.
    OpenGround,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(crate) enum Jumped {
    /// The cost, and the squares if they were wanted.
    Route(Cost, Vec<Square>),
    NoRoute,
    Declined,
}

/// What a graph keeps from one trip to the next.
#[derive(Default)]
pub(super) struct Kept {
    /// One for each thread that has come at once.
    idle: Vec<JumpSearch>,
    has_too_many_corners: bool,
}

pub(crate) fn suits(moves: &Moves) -> bool {
    matches!(moves.standard(), Some(Standard::Wazir | Standard::Octile))
}

/// A trip between two different open squares of a board's own flat `graph`, whose moves it [`suits`].
pub(crate) fn trip(
    graph: &MoveGraph,
    [from, to]: [Square; 2],
    wants_squares: bool,
    progress: &Progress,
) -> Result<Jumped> {
    let is_narrow = graph.grid.width.min(graph.grid.height) < LEAST_SIDE;
    let Some(shelf) = (graph.prepared.as_ref().map(|it| &it.jumps)).filter(|_| !is_narrow) else {
        return Ok(Jumped::Declined);
    };
    progress.report(0, 1)?;
    let mut search = match shelf.with(|kept| (kept.idle.pop(), kept.has_too_many_corners)) {
        Some((Some(idle), _)) => idle,
        Some((None, true)) | None => return Ok(Jumped::Declined),
        Some((None, false)) => {
            let map = Corners::new(&graph.grid, graph.moves(Direction::Forward).is_octile())?;
            if map.count() * LEAST_SQUARES_A_CORNER > graph.grid.cells.len() {
                log::debug!("{} corners are too many for jump points", map.count());
                shelf.with(|kept| kept.has_too_many_corners = true);
                return Ok(Jumped::Declined);
            }
            log::debug!("{}: jump points on {} corners", graph.piece(), map.count());
            JumpSearch::new(map)?
        }
    };
    let jumped = match solve(&mut search, Trip { from, to }, wants_squares, progress) {
        Ok(jumped) => jumped,
        Err(Halt::OpenGround) => Jumped::Declined,
        Err(Halt::Failed(error)) => return Err(error),
    };
    shelf.with(|kept| kept.idle.push(search));
    Ok(jumped)
}

fn solve(
    search: &mut JumpSearch,
    trip: Trip,
    wants_squares: bool,
    progress: &Progress,
) -> Result<Jumped, Halt> {
    let Some(ticks) = search.run(trip, wants_squares, progress)? else {
        return Ok(Jumped::NoRoute);
    };
    let squares = match wants_squares {
        true => search.trace(trip, ticks)?,
        false => Vec::new(),
    };
    let [straight, diagonal] = wide_parts(ticks).map(u64::from);
    Ok(Jumped::Route(Cost::new(straight, diagonal), squares))
}
