//! The trips of several pieces of one kind to one square: a single search, backwards from it.

use super::{Area, Compass, Course, Fence, PARTS, Stop, Wave};
use crate::Square;
use crate::board::Grid;
use crate::piece::Moves;

/// With more starts than this, one fence serves them all.
const MOST_FENCES: usize = 64;

pub(crate) struct Scout<'a> {
    pub wave: Wave<'a>,
    /// Whether every trip so far was nearly as short as on the open board.
    hopeful: bool,
}

impl<'a> Scout<'a> {
    pub fn new(wave: Wave<'a>) -> Self {
        Self {
            wave,
            hopeful: true,
        }
    }

    /// Leaves the wave exact along every shortest route from one of `starts` to `end`.
    pub fn search(&mut self, moves: &Moves, starts: &[Square], end: Square) -> Result<(), Stop> {
        let undo = &super::undo(moves);
        if self.hopeful && self.search_straight(undo, starts, end)? {
            return Ok(());
        }
        self.hopeful = false;
        self.spread(undo, starts, end, &[])
    }

    /// Tries only the routes with little detour, and says whether that was enough.
    fn search_straight(
        &mut self,
        undo: &Moves,
        starts: &[Square],
        end: Square,
    ) -> Result<bool, Stop> {
        let compass = Compass::new(undo);
        let hope = |start| compass.bound(end, start) * 17 / 16 + 8 * PARTS;
        let count = if starts.len() > MOST_FENCES {
            1
        } else {
            starts.len()
        };
        let mut fences = vec![Fence::SHUT; count];
        for (number, &start) in starts.iter().enumerate() {
            fences[number % count].allow(&compass.lowest(Area::at(start)), hope(start));
        }
        self.spread(undo, starts, end, &fences)?;
        let in_time = |&start: &Square| {
            let trip = self.wave.distance_to(start);
            trip.is_some_and(|trip| i64::from(trip) * PARTS <= hope(start))
        };
        Ok(!self.wave.was_fenced() || starts.iter().all(in_time))
    }

    fn spread(
        &mut self,
        moves: &Moves,
        starts: &[Square],
        end: Square,
        fences: &[Fence],
    ) -> Result<(), Stop> {
        let course = Course {
            moves,
            start: end,
            fences,
        };
        let mut missing = starts.iter().peekable();
        self.wave.spread(&course, |wave| {
            while missing.next_if(|&&start| wave.has_seen(start)).is_some() {}
            missing.peek().is_none()
        })
    }
}

/// The route from `start` down the distances that a backward search left, if it got there.
///
/// It keeps to its last move while it can, and else takes the first that will do. That depends
/// only on the true distances, so every search gives the same route.
pub(crate) fn descend(
    grid: &Grid,
    moves: &Moves,
    start: Square,
    distance_at: impl Fn(Square) -> Option<u32>,
) -> Option<Vec<Square>> {
    let trip = distance_at(start)?;
    let mut route = Vec::with_capacity(trip as usize + 1);
    let (mut here, mut last) = (start, moves.first()?);
    route.push(start);
    for left in (0..trip).rev() {
        (here, last) = std::iter::once(last)
            .chain(moves.iter())
            .find_map(|played| {
                let next = here.shifted(played.dx.into(), played.dy.into());
                let nearer = distance_at(next) == Some(left);
                let free = || played.passes.is_empty() || grid.step(played, here).is_some();
                (nearer && free()).then_some((next, played))
            })?;
        route.push(here);
    }
    Some(route)
}
