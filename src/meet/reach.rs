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
    let Pool { groups, graphs, .. } = *pool;
    let mut stranded = 0;
    for guess in guesses(pool, middle, among).into_iter().flatten() {
        let trial = pool.try_square(guess, None)?;
        match trial.stranded() {
            Some(number) => stranded = number,
            None => return Ok(Ok(trial)),
        }
    }
    let grid = &graphs[0].grid;
    let mut shared = allowed_by_tile(grid, among)?;
    let mut witnesses = Vec::new();
    loop {
        let kind = groups.all[stranded].kind;
        let search = pool.search_from(stranded)?;
        search.keep_reached(&mut shared);
        // Two pieces of a kind whose moves can be undone reach the same squares, or none in common.
        let is_reversible = graphs[kind].moves(Direction::Forward).is_reversible();
        let is_alike = |&other: &usize| {
            other == stranded
                || (is_reversible && search.cost_at(groups.all[other].start).is_some())
        };
        let of_kind = groups.kinds[kind].groups.clone();
        memory::push(&mut witnesses, memory::collect(of_kind.filter(is_alike))?)?;
        let off_centre = |(tile, _): &&(Tile, Bits)| gap(tile.rect().centre(), middle);
        let Some(&(tile, squares)) = shared.iter().min_by_key(off_centre) else {
            return Ok(Err(witnesses));
        };
        let guess = nearest(squares.squares(tile), middle).unwrap_or(middle);
        let trial = pool.try_square(guess, None)?;
        match trial.stranded() {
            Some(number) => stranded = number,
            None => return Ok(Ok(trial)),
        }
    }
}

/// The allowed square nearest to the middle. It may be walled in, so the nearest start comes next.
fn guesses(pool: &Pool, middle: Square, among: Option<&[Square]>) -> [Option<Square>; 2] {
    let Pool { groups, graphs, .. } = *pool;
    let lattice = Lattice::of(graphs[0].moves(Direction::Forward));
    let may_do = |&square: &Square| {
        graphs
            .iter()
            .all(|graph| graph.grid.open_index(square).is_some())
            && lattice.may_lead(groups.all[0].start, square)
    };
    if let Some(places) = among {
        return [nearest(places.iter().copied().filter(may_do), middle), None];
    }
    let starts = groups.all.iter().map(|group| group.start);
    let start = nearest(starts.filter(may_do), middle);
    let furthest = start.map_or(FURTHEST_GUESS, |start| {
        gap(start, middle).min(FURTHEST_GUESS)
    });
    let mut outwards = (0..furthest).flat_map(|radius| ring(middle, radius));
    [outwards.find(may_do), start]
}

/// The squares whose [`gap`] from `centre` is `radius`, the corners twice.
fn ring(centre: Square, radius: i64) -> impl Iterator<Item = Square> {
    let Rect { min, max } = Rect::at(centre).grown(radius, radius);
    (0..=2 * radius).flat_map(move |along| {
        [
            min.shifted(along, 0),
            min.shifted(0, along),
            max.shifted(-along, 0),
            max.shifted(0, -along),
        ]
    })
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
