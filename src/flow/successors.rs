//! The shortest-path forest of a field of costs to the goals.
//!
//! A move from s to t is on a shortest route if cost(s) = price(t) + cost(t). Each direction is
//! tried on all squares, in O(squares) however far it rides. That depends on the true costs alone,
//! so every kernel gives the same forest. Of equally good moves the shortest step wins, which keeps
//! a king's routes straight.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::iter::{successors, zip};

use fearless_simd::dispatch;

use crate::board::Grid;
use crate::piece::Move;
use crate::search::{Direction, Field, MoveGraph, UNREACHED};
use crate::{Control, Result, Square, memory};

/// The squares of a row that are taken together.
const RUN: usize = 512;
const SQUARES_BETWEEN_REPORTS: usize = 1 << 16;

/// For each square, 1 more than the index of its next square, or 0.
pub(super) fn find(graph: &MoveGraph, field: &Field, control: &Control) -> Result<Vec<u32>> {
    let grid = &*graph.grid;
    let mut next = memory::zeroed(grid.cells.len())?;
    let mut moves: Vec<&Move> = graph.moves(Direction::Forward).iter().collect();
    moves.sort_by_key(|played| Reverse(played.dx.abs() + played.dy.abs()));
    let rows = SQUARES_BETWEEN_REPORTS.div_ceil(grid.width);
    for played in moves {
        for top in (0..grid.height).step_by(rows) {
            // The search has filled the progress bar, but the caller may still want to stop.
            control.report(1, 1)?;
            for y in top..grid.height.min(top + rows) {
                match played.range {
                    1 => {
                        dispatch!(control.vectors(), _ => leaps(grid, field, played, y, &mut next))
                    }
                    _ => rides(grid, field, played, y, &mut next),
                }
            }
        }
    }
    Ok(next)
}

/// Tries a leap from every square of row `y`. The loops have no branches, so that they vectorise.
#[inline(always)]
fn leaps(grid: &Grid, field: &Field, played: &Move, y: usize, next: &mut [u32]) {
    if y.wrapping_add_signed(played.dy as isize) >= grid.height {
        return;
    }
    let end = grid.width.saturating_sub(played.dx.max(0) as usize);
    let mut prices = [0; RUN];
    for x in ((-played.dx).max(0) as usize..end).step_by(RUN) {
        let (here, count) = (y * grid.width + x, RUN.min(end - x));
        let beside = |dx: i32, dy: i32| {
            here.wrapping_add_signed(dy as isize * grid.width as isize + dx as isize)
        };
        let there = beside(played.dx, played.dy);
        // The terrain of each landing, and 0 once the leap is ruled out.
        let prices = &mut prices[..count];
        prices.copy_from_slice(&grid.cells[there..][..count]);
        for &(dx, dy) in &played.passes {
            for (price, &cell) in zip(&mut *prices, &grid.cells[beside(dx, dy)..]) {
                *price = if cell == 0 { 0 } else { *price };
            }
        }
        let diagonal = u32::from(played.diagonal);
        if !field.diagonal.is_empty() {
            let parts = zip(&field.diagonal[here..], &field.diagonal[there..]);
            for (price, (&whole, &rest)) in zip(&mut *prices, parts) {
                let fits = whole == rest.wrapping_add(diagonal * u32::from(*price));
                *price = if fits { *price } else { 0 };
            }
        }
        let parts = zip(&field.straight[here..], &field.straight[there..]);
        let slots = zip(&mut next[here..], there as u32 + 1..u32::MAX);
        for ((&price, (&whole, &rest)), (slot, target)) in zip(zip(&*prices, parts), slots) {
            let fits = whole == rest.saturating_add((1 - diagonal) * u32::from(price));
            *slot = if fits & (price != 0) & (whole != UNREACHED) {
                target
            } else {
                *slot
            };
        }
    }
}

/// Tries a ride from every square of the lines that end in row `y`. It walks each line backwards,
/// with a sliding-window minimum of price + cost over the landings in range.
fn rides(grid: &Grid, field: &Field, played: &Move, y: usize, next: &mut [u32]) {
    let (dx, dy) = (i64::from(played.dx), i64::from(played.dy));
    let row = (0..grid.width as i64).map(|x| Square::new(x, y as i64));
    let is_on_grid = |square: &Square| grid.rect().contains(*square);
    // A landing's place along the line, its price + cost, and its index. The sums rise to the back,
    // and a landing can itself ride to the first, so there are at most 256.
    let mut landings: VecDeque<(u32, u32, u32)> = VecDeque::new();
    for end in row.filter(|square| !is_on_grid(&square.shifted(dx, dy))) {
        let line = successors(Some(end), |at| {
            Some(at.shifted(-dx, -dy)).filter(is_on_grid)
        });
        for (place, square) in (0_u32..).zip(line) {
            if grid.step(played, square).is_none() {
                landings.clear();
            }
            if landings
                .front()
                .is_some_and(|first| place - first.0 > played.range)
            {
                landings.pop_front();
            }
            let index = grid.index(square);
            let cost = field.straight[index];
            if cost == UNREACHED {
                continue;
            }
            if let Some(&(_, _, target)) = landings.front().filter(|first| first.1 == cost) {
                next[index] = target + 1;
            }
            let sum = cost.saturating_add(grid.cells[index].into());
            while landings.back().is_some_and(|last| last.1 >= sum) {
                landings.pop_back();
            }
            landings.push_back((place, sum, index as u32));
        }
    }
}
