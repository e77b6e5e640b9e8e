//! Finds some square that all can reach, near the middle, or a few groups that cannot meet.
//!
//! A guess is tried on everyone. A group that does not arrive is searched from, and the next guess
//! is among the squares that it reaches. Each round rules that group out as the next to fail, and
//! in practice two or three settle it. A poor guess costs time, and never changes the answer.

use super::pool::{Pool, Trial};
use crate::model::board::{Grid, Rect};
use crate::runtime::memory;
use crate::search::{Bits, Direction, Lattice, Tile};
use crate::{Result, Square};

/// How far from the middle to look for an open square.
const FURTHEST_GUESS: i64 = 48;

/// A meeting on a square that `among` allows. If there is none, then these sets of groups have no
/// allowed square in common, while those before the last have. Each set reaches the same squares.
pub(super) fn first_meeting(
    pool: &mut Pool,
    middle: Square,
    among: Option<&[Square]>,
) -> Result<Result<Trial, Vec<Vec<usize>>>> {
    let (groups, graphs) = (pool.groups, pool.graphs);
    let mut stranded = 0;
    for guess in guesses(pool, middle, among) {
        let trial = pool.try_square(guess, None)?;
        match trial.trips.iter().position(Option::is_none) {
            Some(number) => stranded = number,
            None => return Ok(Ok(trial)),
        }
    }
    let grid = &graphs[0].grid;
    let mut shared = allowed_by_tile(grid, among)?;
    let mut witnesses = Vec::new();
    loop {
        let (search, kind) = (pool.search_from(stranded)?, groups.all[stranded].kind);
        search.keep_reached(&mut shared);
        // Two pieces of a kind whose moves can be undone reach the same squares, or none in common.
        let is_reversible = graphs[kind].moves(Direction::Forward).is_reversible();
        let is_alike = |&other: &usize| {
            other == stranded
                || (is_reversible && search.cost_at(groups.all[other].start).is_some())
        };
        witnesses.push(groups.kinds[kind].groups.clone().filter(is_alike).collect());
        let Some(&(tile, squares)) = shared
            .iter()
            .min_by_key(|(tile, _)| gap(tile.rect().centre(), middle))
        else {
            return Ok(Err(witnesses));
        };
        let trial = pool.try_square(
            nearest(squares.squares(tile), middle).unwrap_or(middle),
            None,
        )?;
        match trial.trips.iter().position(Option::is_none) {
            Some(number) => stranded = number,
            None => return Ok(Ok(trial)),
        }
    }
}

/// The allowed square nearest to the middle. It may be walled in, so the nearest start comes next.
fn guesses(
    pool: &Pool,
    middle: Square,
    among: Option<&[Square]>,
) -> impl Iterator<Item = Square> + use<> {
    let (groups, graphs) = (pool.groups, pool.graphs);
    let lattice = Lattice::of(graphs[0].moves(Direction::Forward));
    let may_do = |&square: &Square| {
        graphs
            .iter()
            .all(|graph| graph.grid.open_index(square).is_some())
            && lattice.may_lead(groups.all[0].start, square)
    };
    if let Some(places) = among {
        return nearest(places.iter().copied().filter(may_do), middle)
            .into_iter()
            .chain(None);
    }
    let start = nearest(
        groups.all.iter().map(|group| group.start).filter(may_do),
        middle,
    );
    let rings = (0..start
        .map_or(i64::MAX, |start| gap(start, middle))
        .min(FURTHEST_GUESS))
        .flat_map(|radius| {
            let Rect { min, max } = Rect::at(middle).grown(radius, radius);
            (0..=2 * radius).flat_map(move |along| {
                [
                    min.shifted(along, 0),
                    min.shifted(0, along),
                    max.shifted(-along, 0),
                    max.shifted(0, -along),
                ]
            })
        });
    rings.into_iter().find(may_do).into_iter().chain(start)
}

fn gap(from: Square, to: Square) -> i64 {
    (from.x - to.x).abs().max((from.y - to.y).abs())
}

pub(super) fn nearest(squares: impl Iterator<Item = Square>, to: Square) -> Option<Square> {
    squares.min_by_key(|&square| gap(square, to))
}

/// The squares of `grid` that `among` allows.
pub(super) fn allowed_by_tile(grid: &Grid, among: Option<&[Square]>) -> Result<Vec<(Tile, Bits)>> {
    match among {
        Some(places) => Ok(Bits::by_tile(places)),
        None => memory::collect(Tile::all(grid).map(|tile| (tile, Bits::on_grid(tile, grid)))),
    }
}
