//! Dial's algorithm: Dijkstra's with a bucket for each whole cost. It takes any piece and terrain.
//!
//! No move costs less than 1, so the squares of a bucket cannot improve each other. With whole
//! costs, a move's cost depends only on where it lands, so the first offer that a square gets is
//! its best. A ray stops at a square that is no dearer than its start: that square rides on from
//! there itself. So no ray is scanned twice at one cost, and a search takes O(squares × directions).

use bytemuck::Pod;

use super::kernel::{Kernel, Pays, Stop, Task};
use super::tile::{Form, SIDE, Tile, TileCosts, UNREACHED};
use super::units::{Units, WHOLE, WIDE, checked_trip, wide_parts};
use crate::board::Rect;
use crate::{Result, Square, memory};

const TRIES_BETWEEN_REPORTS: usize = 1 << 19;

/// A square's ticks with their bits flipped, so that fresh memory reads as unreached.
pub(super) trait Mark: Pod + Ord + Default + Send + Sync + Into<u64> {
    const UNITS: Units;
    const IS_WHOLE: bool = Self::UNITS.diagonal == 0;

    fn of(ticks: u64) -> Self;

    #[inline(always)]
    fn ticks(self) -> u64 {
        Self::of(self.into()).into()
    }

    #[inline(always)]
    fn is_reached(self) -> bool {
        self != Self::default()
    }
}

impl Mark for u32 {
    const UNITS: Units = WHOLE;

    #[inline(always)]
    fn of(ticks: u64) -> Self {
        !(ticks as u32)
    }
}

impl Mark for u64 {
    const UNITS: Units = WIDE;

    #[inline(always)]
    fn of(ticks: u64) -> Self {
        !ticks
    }
}

#[derive(Default)]
pub(super) struct Dial<M> {
    /// Indexed like the grid's cells.
    marks: Vec<M>,
    width: usize,
    /// The first and the last square that has left the queue.
    touched: Option<(usize, usize)>,
    /// A ring, with a bucket for each whole cost that one move can span.
    buckets: Vec<Vec<u32>>,
    /// For each tile, its deadline plus 1, or 0 until that is needed.
    deadlines: Vec<u32>,
}

/// A move as distances in memory. They wrap round where they are negative.
struct Ray {
    dx: usize,
    offset: usize,
    range: u32,
    ticks: u64,
    passes: Vec<usize>,
}

impl<M: Mark> Kernel for Dial<M> {
    fn run(&mut self, task: &Task) -> Result<bool, Stop> {
        let grid = task.grid;
        match self.touched.take() {
            Some((first, last)) => self.marks[first..=last].fill(M::default()),
            None if self.marks.is_empty() => self.marks = memory::zeroed(grid.cells.len())?,
            None => {}
        }
        self.width = grid.width;
        let span = usize::from(grid.max_cost) * if M::IS_WHOLE { 1 } else { 2 };
        self.buckets
            .resize((span + 1).next_power_of_two(), Vec::new());
        if task.cut_off.depends_on_the_square() {
            self.deadlines =
                memory::zeroed(grid.width.div_ceil(SIDE) * grid.height.div_ceil(SIDE))?;
        }
        let offset = |dx: i32, dy: i32| (dy as isize * grid.width as isize + dx as isize) as usize;
        let fitting = task
            .moves
            .iter()
            .filter(|m| (m.dy.unsigned_abs() as usize) < grid.height);
        let rays = fitting.map(|m| Ray {
            dx: m.dx as usize,
            offset: offset(m.dx, m.dy),
            range: m.range,
            ticks: M::UNITS.of_step(m.diagonal),
            passes: m.passes.iter().map(|&(dx, dy)| offset(dx, dy)).collect(),
        });
        let rays: Vec<Ray> = rays.collect();
        Ok(match task.moves.rides() {
            true => self.spread::<true>(task, &rays),
            false => self.spread::<false>(task, &rays),
        }?)
    }

    fn units(&self) -> Units {
        M::UNITS
    }

    fn ticks(&self, square: Square) -> Option<u64> {
        let mark = self.marks[square.y as usize * self.width + square.x as usize];
        mark.is_reached().then(|| mark.ticks())
    }

    fn read(&self, tile: Tile, costs: &mut TileCosts) -> bool {
        let Rect { min, max } = tile.rect();
        let (left, top) = (min.x as usize, min.y as usize);
        let rows = top * self.width..(max.y as usize + 1) * self.width;
        if self
            .touched
            .is_none_or(|(first, last)| last < rows.start || first >= rows.end)
        {
            return false;
        }
        let lines = costs
            .values
            .chunks_mut(costs.stride)
            .zip(costs.diagonals.chunks_mut(costs.stride));
        for (marks, (values, diagonals)) in self.marks[rows.start..]
            .chunks(self.width)
            .take(SIDE)
            .zip(lines)
        {
            for ((mark, value), diagonal) in marks[left..].iter().zip(values).zip(diagonals) {
                if M::IS_WHOLE {
                    *value = mark.ticks() as u32;
                } else {
                    [*value, *diagonal] = if mark.is_reached() {
                        wide_parts(mark.ticks())
                    } else {
                        [UNREACHED, 0]
                    };
                }
            }
        }
        costs.form = if M::IS_WHOLE {
            Form::Whole
        } else {
            Form::Parts
        };
        true
    }
}

impl<M: Mark> Dial<M> {
    fn spread<const RIDES: bool>(&mut self, task: &Task, rays: &[Ray]) -> Result<bool> {
        let (grid, ring) = (task.grid, self.buckets.len() - 1);
        let (cells, width) = (&grid.cells[..], grid.width);
        let (marks, buckets) = (&mut self.marks[..cells.len()], &mut self.buckets[..]);
        let (mut queued, mut expanded) = (0, 0);
        for (source, cost) in task.starts() {
            if !std::mem::replace(&mut marks[grid.index(source)], M::of(cost.into())).is_reached() {
                memory::push(
                    &mut buckets[usize::from(cost) & ring],
                    grid.index(source) as u32,
                )?;
                queued += 1;
            }
        }
        // A rider offers its last square long before it has expanded the rest.
        let open = match RIDES && task.targets.is_empty() {
            true => cells.iter().filter(|&&cell| cell != 0).count(),
            false => usize::MAX,
        };
        let last_level = task.cut_off.whole_deadline(grid.rect());
        let (mut first, mut last) = (usize::MAX, 0);
        let (mut level, mut tries, mut targets, mut was_cut_off) = (0, 0, task.targets, false);
        'levels: while expanded < queued {
            if level > last_level {
                was_cut_off = true;
                break;
            }
            checked_trip(u64::from(level) + u64::from(grid.max_cost))?;
            let settled = M::of(u64::from(level) * M::UNITS.straight);
            while let Some(&here) = buckets[level as usize & ring].last() {
                while let [target, others @ ..] = targets
                    && marks[grid.index(*target)] > if M::IS_WHOLE { M::default() } else { settled }
                {
                    targets = others;
                    if others.is_empty() {
                        break 'levels;
                    }
                }
                if queued == open {
                    break 'levels;
                }
                buckets[level as usize & ring].pop();
                let (here, mark) = (here as usize, marks[here as usize]);
                (first, last, expanded) = (first.min(here), last.max(here), expanded + 1);
                let square = grid.square(here);
                if !M::IS_WHOLE && mark > settled {
                    continue; // It got cheaper after this entry was queued.
                }
                if task.cut_off.depends_on_the_square()
                    && level >= expiry(&mut self.deadlines, task, square)
                {
                    was_cut_off = true;
                    continue;
                }
                for ray in rays {
                    let (mut x, mut to) = (square.x as usize, here);
                    for _ in 0..if RIDES { ray.range } else { 1 } {
                        let from = to;
                        (x, to) = (x.wrapping_add(ray.dx), to.wrapping_add(ray.offset));
                        if x >= width || to >= cells.len() {
                            break;
                        }
                        let (known, cell) = (marks[to], cells[to]);
                        let is_closed = if M::IS_WHOLE && !RIDES {
                            known.is_reached()
                        } else {
                            known >= mark
                        };
                        if (is_closed | (cell == 0))
                            || ray
                                .passes
                                .iter()
                                .any(|&pass| cells[from.wrapping_add(pass)] == 0)
                        {
                            break;
                        }
                        let paid = if !M::IS_WHOLE && task.pays == Pays::Leaving {
                            cells[here]
                        } else {
                            cell
                        };
                        let offer = mark.ticks()
                            + u64::from(paid) * if M::IS_WHOLE { 1 } else { ray.ticks };
                        if M::of(offer) > known {
                            marks[to] = M::of(offer);
                            memory::push(
                                &mut buckets[(offer / M::UNITS.straight) as usize & ring],
                                to as u32,
                            )?;
                            queued += 1;
                        }
                        tries += usize::from(RIDES);
                    }
                }
                tries += rays.len();
                if tries >= TRIES_BETWEEN_REPORTS {
                    tries = 0;
                    task.progress.report(queued, cells.len())?;
                }
            }
            level += 1;
        }
        for left in buckets.iter_mut().flat_map(|bucket| bucket.drain(..)) {
            (first, last) = (first.min(left as usize), last.max(left as usize));
        }
        self.touched = (first <= last).then_some((first, last));
        Ok(was_cut_off)
    }
}

/// The first level at which the cut-off stops every route in the tile of `square`.
#[inline]
fn expiry(deadlines: &mut [u32], task: &Task, square: Square) -> u32 {
    let tile = Tile::of(square);
    let known =
        &mut deadlines[tile.row as usize * task.grid.width.div_ceil(SIDE) + tile.column as usize];
    if *known == 0 {
        *known = task.cut_off.whole_deadline(tile.rect()).saturating_add(1);
    }
    *known
}
