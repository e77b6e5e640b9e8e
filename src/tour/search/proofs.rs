//! Quick proofs that there is no tour: colour counts, reachability and dead ends, in O(moves).

use crate::model::board::Grid;
use crate::model::piece::Moves;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::{Board, NoTour, Placed, Result, Square};

/// How many open squares have the start's colour, and how many the other.
pub(super) struct Colours {
    own: u64,
    other: u64,
}

impl Colours {
    /// For a plain piece, it stores no board that is not stored already.
    pub fn count(board: &Board, placed: &Placed, deadline: &mut Deadline) -> Result<Self> {
        let piece = &placed.piece;
        let start = placed.square;
        let colour = |square: Square| square.colour() as usize;
        let (width, height) = board.size().unwrap_or_default();
        let mut counts = [(width * height).div_ceil(2), width * height / 2];
        if board.is_plain_for(piece)
            && let Some(walls) = board.sparse_walls()
        {
            for &wall in walls.iter() {
                counts[colour(wall)] -= 1;
            }
        } else {
            let grid = board.grid_for(piece)?;
            for (y, row) in grid.cells.chunks(width as usize).enumerate() {
                for (x, &cell) in row.iter().enumerate() {
                    deadline.tick(1)?;
                    counts[(x + y) % 2] -= u64::from(cell == 0);
                }
            }
        }
        Ok(Self {
            own: counts[colour(start)],
            other: counts[1 - colour(start)],
        })
    }

    pub fn total(&self) -> u64 {
        self.own + self.other
    }

    pub fn obstacle(&self, moves: &Moves, closed: bool) -> Option<NoTour> {
        let Self { own, other } = *self;
        if moves.keeps_colour() && other > 0 {
            return Some(NoTour::Colourbound);
        }
        let alternates = moves.iter().all(|m| m.range == 1 && (m.dx + m.dy) % 2 != 0);
        let fits = own == other || (own == other + 1 && !closed);
        (alternates && !fits).then_some(NoTour::ColourCounts(own, other))
    }
}

/// A square that cannot be reached, or cannot be left.
pub(super) fn obstacle(
    grid: &Grid,
    moves: &Moves,
    from: Square,
    closed: bool,
    deadline: &mut Deadline,
) -> Result<Option<NoTour>> {
    let start = grid.index(from);
    let backwards = moves.reversed();
    if let Some(square) = unreached(grid, moves, start, deadline)? {
        return Ok(Some(NoTour::Unreachable(square)));
    }
    if closed
        && !moves.is_reversible()
        && let Some(square) = unreached(grid, &backwards, start, deadline)?
    {
        return Ok(Some(NoTour::NoWayBack(square)));
    }
    let is_stuck = grid.targets(moves, from).next().is_none();
    let dead_ends = dead_ends(grid, [moves, &backwards], start, deadline)?;
    Ok(match dead_ends[..] {
        [] if closed && is_stuck => Some(NoTour::NoMove),
        [only] if closed => Some(NoTour::DeadEnd(only)),
        [first, second] => Some(NoTour::TwoDeadEnds(first, second)),
        _ => None,
    })
}

/// The first open square that no moves lead to. A rider can stop anywhere, so steps are enough.
fn unreached(
    grid: &Grid,
    moves: &Moves,
    start: usize,
    deadline: &mut Deadline,
) -> Result<Option<Square>> {
    let mut seen = memory::zeroed::<u64>(grid.cells.len().div_ceil(64))?;
    let is_seen = |seen: &[u64], index: usize| seen[index / 64] >> (index % 64) & 1 == 1;
    seen[start / 64] |= 1 << (start % 64);
    let mut stack = vec![start as u32];
    while let Some(index) = stack.pop() {
        let from = grid.square(index as usize);
        for m in moves.iter() {
            deadline.tick(1 + m.passes.len())?;
            if let Some((_, to)) = grid.step(m, from).filter(|&(_, to)| !is_seen(&seen, to)) {
                seen[to / 64] |= 1 << (to % 64);
                memory::push(&mut stack, to as u32)?;
            }
        }
    }
    for (index, &cell) in grid.cells.iter().enumerate() {
        deadline.tick(1)?;
        if cell != 0 && !is_seen(&seen, index) {
            return Ok(Some(grid.square(index)));
        }
    }
    Ok(None)
}

/// Up to two squares that can only be a tour's last: each has no move but back where it came from.
/// A way back to the start is no dead end, as it may close a tour of two squares.
fn dead_ends(
    grid: &Grid,
    [moves, backwards]: [&Moves; 2],
    start: usize,
    deadline: &mut Deadline,
) -> Result<Vec<Square>> {
    let work: usize = moves.iter().map(|m| 1 + m.passes.len()).sum();
    let mut found = Vec::new();
    for (index, &cell) in grid.cells.iter().enumerate() {
        deadline.tick(if cell == 0 { 1 } else { work })?;
        if cell == 0 || index == start {
            continue;
        }
        let square = grid.square(index);
        let mut onward = grid.targets(moves, square).map(|(to, _)| to);
        let is_dead_end = onward.next().is_none_or(|first| {
            let sources = grid.targets(backwards, square).map(|(from, _)| from);
            first != start && onward.chain(sources).all(|other| other == first)
        });
        if is_dead_end {
            found.push(square);
        }
        if found.len() == 2 {
            break;
        }
    }
    Ok(found)
}
