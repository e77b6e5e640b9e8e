//! The shortest-path forest of a field of costs to the goals.
//!
//! A move from s to t is on a shortest route if cost(s) = price(t) + cost(t). Each direction is
//! tried on all squares, in O(squares) however far it rides. That depends on the true costs alone,
//! so every kernel gives the same forest. Of equally good leaps the shortest wins, which keeps a
//! king's routes straight.

use std::collections::VecDeque;
use std::iter::{successors, zip};

use fearless_simd::dispatch;

use crate::model::board::Grid;
use crate::model::cost::plus_move;
use crate::model::piece::Move;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;
use crate::search::{Descent, Direction, Field, MoveGraph, UNREACHED};
use crate::{Control, Result, Square};

/// The squares of a row that are taken together.
const RUN: usize = 512;
/// The squares of one job, which is also the work between two looks at the control.
const BAND: usize = 1 << 14;
const SECONDS_A_LEAP: f64 = 0.3e-9;
/// A piece has at most 2001² leaps, so a leap's number fits these bits.
const NUMBER_BITS: u32 = 22;

/// Each square's next square, as 1 + (y << `x_bits` | x), or 0. Unlike an index, that needs no division.
#[derive(Clone)]
pub(super) struct Successors {
    packed: Vec<u32>,
    x_bits: u32,
}

impl Successors {
    pub fn find(graph: &MoveGraph, field: &Field, control: &Control) -> Result<Self> {
        let grid = &*graph.grid;
        let mut packed = memory::zeroed(grid.cells.len())?;
        let x_bits = grid.width.next_power_of_two().ilog2();
        let descent = Descent::of(grid, graph.moves(Direction::Forward));
        let moves = graph.moves(Direction::Forward).iter();
        let (mut leaps, riding): (Vec<&Move>, Vec<_>) = moves.partition(|it| it.range == 1);
        leaps.shared_sort_by_key(|leap| leap.dx.abs() + leap.dy.abs());
        let offsets: Vec<i32> = leaps
            .iter()
            .map(|it| (it.dy << x_bits).wrapping_add(it.dx))
            .collect();
        let rows = BAND.div_ceil(grid.width);
        let bands = packed.chunks_mut(rows * grid.width).enumerate();
        let seconds = (rows * grid.width * leaps.len()) as f64 * SECONDS_A_LEAP;
        control.share(&mut Vec::new(), bands, seconds, |(), (number, band)| {
            let best = &mut [0; RUN];
            for (y, row) in (number * rows..).zip(band.chunks_mut(grid.width)) {
                for (x, run) in (0..).step_by(RUN).zip(row.chunks_mut(RUN)) {
                    let best = &mut best[..run.len()];
                    dispatch!(control.vectors(), _ => best_leaps(grid, field, descent, &leaps, (x, y), best));
                    let here = (1 + (y << x_bits | x)) as u32..;
                    for ((next, &mut best), here) in zip(zip(run, best), here) {
                        let offset = offsets.get(best as usize);
                        *next = offset.map_or(0, |&offset| here.wrapping_add_signed(offset));
                    }
                }
            }
            // The search has filled the progress bar, but the caller may still want to stop.
            control.report(1, 1)
        })?;
        let mut found = Self { packed, x_bits };
        for played in riding {
            for y in 0..grid.height {
                if y % rows == 0 {
                    control.report(1, 1)?;
                }
                rides(grid, field, played, y, &mut found);
            }
        }
        Ok(found)
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<Square> {
        let packed = self.packed[index].checked_sub(1)?;
        let (x, y) = (packed & ((1 << self.x_bits) - 1), packed >> self.x_bits);
        Some(Square::new(x.into(), y.into()))
    }
}

/// For a run of squares from `x, y`, the number of the first leap that is on a shortest route, or a
/// number past them all. It takes the least of `slack << NUMBER_BITS | number`, where the slack is
/// 0 for such a leap alone. That is arithmetic with no branch and no mask, so it vectorises well.
#[inline(always)]
fn best_leaps(
    grid: &Grid,
    field: &Field,
    descent: Option<Descent>,
    leaps: &[&Move],
    (x, y): (usize, usize),
    best: &mut [u32],
) {
    best.fill(u32::MAX);
    let slacks = &mut [0; RUN];
    for (number, leap) in (0..).zip(leaps) {
        let start = x.max((-leap.dx).max(0) as usize);
        let end = (x + best.len()).min(grid.width.saturating_sub(leap.dx.max(0) as usize));
        if start >= end || y.wrapping_add_signed(leap.dy as isize) >= grid.height {
            continue;
        }
        let here = y * grid.width + start;
        let slacks = &mut slacks[..end - start];
        let beside = |dx: i32, dy: i32| {
            here.wrapping_add_signed(dy as isize * grid.width as isize + dx as isize)
        };
        let there = beside(leap.dx, leap.dy);
        slacks.fill(0);
        for (part, pays) in [
            (&field.straight, !leap.diagonal),
            (&field.diagonal, leap.diagonal),
        ] {
            if part.is_empty() {
                continue;
            }
            let paid = if pays { u32::MAX } else { 0 };
            let landings = zip(&part[there..], &grid.cells[there..]);
            for ((slack, whole), (rest, &price)) in zip(zip(&mut *slacks, &part[here..]), landings)
            {
                *slack |= whole ^ rest.saturating_add(u32::from(price) & paid);
            }
        }
        if let Some(descent) = descent {
            for (step, slack) in slacks.iter_mut().enumerate() {
                let end = |index: usize| (index + step, field.reals[index + step]);
                *slack = u32::from(!descent.leads(leap, end(here), end(there)));
            }
        }
        for &(dx, dy) in &leap.passes {
            for (slack, &cell) in zip(&mut *slacks, &grid.cells[beside(dx, dy)..]) {
                *slack |= u32::from(cell == 0);
            }
        }
        for (best, &slack) in zip(&mut best[start - x..], &*slacks) {
            *best = (*best).min(slack.min(u32::MAX >> NUMBER_BITS) << NUMBER_BITS | number);
        }
    }
    for (best, &cost) in zip(
        best,
        field.straight.get(y * grid.width + x..).unwrap_or(&[]),
    ) {
        *best |= u32::from(cost == UNREACHED) << NUMBER_BITS;
    }
}

/// Tries a ride from every square of the lines that end in row `y`. It walks each line backwards,
/// with a sliding-window minimum of price + cost over the landings in range.
fn rides(grid: &Grid, field: &Field, played: &Move, y: usize, next: &mut Successors) {
    let (dx, dy) = (i64::from(played.dx), i64::from(played.dy));
    let row = (0..grid.width as i64).map(|x| Square::new(x, y as i64));
    let is_on_grid = |square: &Square| grid.rect().contains(*square);
    // A landing's place along the line, its price + cost, and its packed square. The sums rise to the back,
    // and a landing can itself ride to the first, so on bytes there are at most 256.
    let mut landings: VecDeque<(u32, f64, u32)> = VecDeque::new();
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
            let cost = field.get_f64(index);
            if cost == f64::INFINITY {
                continue;
            }
            if let Some(&(_, _, target)) = landings.front().filter(|first| first.1 == cost) {
                next.packed[index] = target;
            }
            let sum = plus_move(cost, grid.cost(index));
            while landings.back().is_some_and(|last| last.1 >= sum) {
                landings.pop_back();
            }
            landings.push_back((
                place,
                sum,
                (1 + (square.y << next.x_bits | square.x)) as u32,
            ));
        }
    }
}
