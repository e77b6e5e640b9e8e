//! Searches for leapers where every move costs 1: a [`Wave`] over tiles of bits, or a [`Queue`]
//! where tiles would be slower.

mod agenda;
mod area;
mod bits;
mod compass;
mod floor;
mod gait;
mod patch;
mod planes;
mod progress;
mod queue;
mod scout;
#[cfg(test)]
pub(crate) mod tests;
mod unpack;
mod visit;
mod wave;
mod yardstick;

pub(crate) use area::Area;
pub(crate) use bits::Bits;
pub(crate) use compass::{Compass, Fence, Heights, PARTS, Slope};
pub(crate) use floor::Floor;
pub(crate) use planes::{Planes, digits};
pub(crate) use progress::{Progress, Stop};
pub(crate) use queue::{Queue, WALL};
pub(crate) use scout::{Scout, descend};
pub(crate) use wave::{Course, Wave};

use std::borrow::Cow;

use super::Field;
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Result, Square};

/// In an area with a shorter side than this, tiles would be mostly empty.
const LEAST_SIDE: usize = 16;

pub(crate) fn suits(grid: &Grid, moves: &Moves) -> bool {
    !grid.has_terrain() && !moves.rides() && !moves.is_octile()
}

/// How many squares a move can go along an axis.
pub(crate) fn reach(moves: &Moves) -> usize {
    let lengths = moves
        .iter()
        .map(|played| played.dx.abs().max(played.dy.abs()));
    lengths.fold(1, i32::max) as usize
}

/// The moves of a search that runs backwards.
pub(crate) fn undo(moves: &Moves) -> Cow<'_, Moves> {
    match moves.as_leaper() {
        Some(_) => Cow::Borrowed(moves),
        None => Cow::Owned(moves.reversed()),
    }
}

/// Packs `area` into tiles, unless they cannot help pieces of this `reach` there.
pub(crate) fn tiled(
    grid: &Grid,
    area: Area,
    reach: usize,
    control: &Control,
) -> Result<Floor, Stop> {
    if reach > bits::HALO || area.width().min(area.height()) < LEAST_SIDE {
        return Err(Stop::Thin);
    }
    Ok(Floor::new(grid, area, control.vectors()))
}

pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square, control: &Control) -> Result<Field> {
    let (area, reach, progress) = (Area::of(grid), reach(moves), Progress::new(control, 2));
    progress.report(0, 1)?;
    let by_tiles = || -> Result<_, Stop> {
        let floor = tiled(grid, area, reach, control)?;
        let mut wave = Wave::new(&floor, &progress);
        let course = Course {
            moves,
            start,
            fences: &[],
        };
        wave.spread(&course, |_| false)?;
        progress.finish_search()?;
        Ok(unpack::distances(&wave, control, &progress)?)
    };
    let by_queue = || {
        let mut queue = Queue::new(grid, area, reach, &progress);
        queue.spread(moves, start, &[])?;
        Ok(queue.into_distances())
    };
    let distances = by_tiles().or_else(|stop| stop.or_by(by_queue))?;
    Ok(Field::Whole(distances))
}

/// A shortest route's squares, from `from` to `to`.
pub(crate) fn route(
    grid: &Grid,
    moves: &Moves,
    from: Square,
    to: Square,
    control: &Control,
) -> Result<Option<Vec<Square>>> {
    let (reach, progress) = (reach(moves), Progress::new(control, 1));
    progress.report(0, 1)?;
    let by_tiles = |area| -> Result<_, Stop> {
        let floor = tiled(grid, area, reach, control)?;
        let mut scout = Scout::new(Wave::new(&floor, &progress));
        scout.search(moves, &[from], to)?;
        Ok(descend(grid, moves, from, |square| {
            scout.wave.distance_to(square)
        }))
    };
    let by_queue = |area| {
        let mut queue = Queue::new(grid, area, reach, &progress);
        queue.spread(&undo(moves), to, &[from])?;
        Ok(descend(grid, moves, from, |square| {
            queue.distance_to(square)
        }))
    };
    let likely = likely_cost(Compass::new(moves).bound(from, to), 1);
    Area::at(from)
        .with(to)
        .widen_until_sure(grid, reach as u64, likely, |area| {
            let route = by_tiles(area).or_else(|stop| stop.or_by(|| by_queue(area)))?;
            Ok(route.map(|route| (route.len() as u64 - 1, route)))
        })
}

/// A generous guess at the cost of `trips` trips, from a `bound` on it in [`PARTS`].
pub(crate) fn likely_cost(bound: i64, trips: usize) -> u64 {
    (bound / PARTS) as u64 * 3 / 2 + 6 * trips as u64
}
