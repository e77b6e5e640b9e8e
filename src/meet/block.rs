//! The running cost of meeting on each square of one tile, in the narrowest integers that hold it.

use std::ops::{Add, Shr};

use crate::runtime::memory;
use crate::search::{
    Bits, Form, HUGE, NARROW, Plane, SIDE, TickScale, Tile, TileCosts, UNREACHED, WHOLE, WIDE,
};
use crate::{Cost, Objective, Result, Square};

/// A floor is found in `i32`. A total and a slope across the tile each stay below 2 to one more
/// than this power.
const FLOOR_BITS: i32 = 29;

/// How the blocks of one tally count.
pub(super) struct Scale {
    pub tick_scale: TickScale,
    /// More ticks than the ceiling has. Every greater cost is held as this.
    pub over: u128,
    bits: u32,
    stride: usize,
    height: usize,
    /// Where in its tile each entry of a block is.
    columns: [i32; SIDE * SIDE],
    rows: [i32; SIDE * SIDE],
    /// Floors are found in 32 bits, with ticks shifted this far up (or down, below 0).
    shift: i32,
}

impl Scale {
    /// For costs up to `ceiling`, of trips whose weights add up to `weight`, on a grid of this size.
    pub fn new(
        ceiling: Cost,
        weight: u64,
        is_octile: bool,
        (width, height): (usize, usize),
    ) -> Self {
        let choices = match is_octile {
            false => [(WHOLE, 16), (WHOLE, 32), (WHOLE, 64)],
            true => [(NARROW, 32), (WIDE, 64), (HUGE, 128)],
        };
        // A cost and both parts of a trip are added before they are capped.
        let fits = |&(tick_scale, bits): &(TickScale, u32)| {
            tick_scale.ticks(ceiling)
                < (u128::MAX >> (128 - bits)).min(tick_scale.exact_below()) / 3
        };
        let (tick_scale, bits) = choices.into_iter().find(fits).unwrap_or(choices[2]);
        let over = tick_scale.ticks(ceiling) + 1;
        let stride = TileCosts::stride(width);
        let steepest = tick_scale.ticks((2 * SIDE as u64 * weight).into());
        let mut columns = [0; SIDE * SIDE];
        let mut rows = [0; SIDE * SIDE];
        for y in 0..SIDE.min(height) {
            for x in 0..stride {
                columns[y * stride + x] = x as i32;
                rows[y * stride + x] = y as i32;
            }
        }
        Self {
            tick_scale,
            over,
            bits,
            stride,
            height,
            columns,
            rows,
            shift: FLOOR_BITS - (over + steepest).ilog2() as i32,
        }
    }

    fn square(&self, tile: Tile, index: usize) -> Square {
        tile.rect()
            .min
            .shifted(self.columns[index].into(), self.rows[index].into())
    }
}

/// How one group's trips count.
pub(super) struct Term {
    /// A trip adds no more ticks than this, even where it is not known.
    cap: u128,
    /// For the two numbers of a [`TileCosts`], what each counts, and from where on it hits the cap.
    factors: [u128; 2],
    limits: [u32; 2],
}

impl Term {
    pub fn new(scale: &Scale, weight: u64, cap: Option<u64>, form: Form) -> Self {
        let tick_scale = scale.tick_scale;
        let weight = u128::from(weight);
        let cap = cap.map_or(scale.over, |cap| {
            scale.over.min(tick_scale.ticks(cap.into()) * weight)
        });
        let factors = if form == Form::Narrow {
            [1, 1]
        } else {
            [tick_scale.straight, tick_scale.diagonal.max(1)]
        };
        let factors = factors.map(|factor| u128::from(factor) * weight);
        Self {
            cap,
            factors,
            limits: factors.map(|factor| cap.div_ceil(factor).min(UNREACHED.into()) as u32),
        }
    }
}

trait Ticks: Copy + Ord + Add<Output = Self> + Shr<u32, Output = Self> {
    /// Its low bits.
    fn of(ticks: u128) -> Self;
    fn wide(self) -> u128;
    fn times(self, count: u32) -> Self;
}

macro_rules! ticks {
    ($($integer:ty),*) => {$(
        impl Ticks for $integer {
            #[inline(always)]
            fn of(ticks: u128) -> Self {
                ticks as Self
            }

            #[inline(always)]
            fn wide(self) -> u128 {
                self as u128
            }

            #[inline(always)]
            fn times(self, count: u32) -> Self {
                self.wrapping_mul(count as Self)
            }
        }
    )*};
}

ticks!(u16, u32, u64, u128);

/// Row after row.
enum Totals {
    U16(Vec<u16>),
    U32(Vec<u32>),
    U64(Vec<u64>),
    U128(Vec<u128>),
}

macro_rules! in_any_width {
    ($totals:expr, $name:ident => $work:expr) => {
        match $totals {
            Totals::U16($name) => $work,
            Totals::U32($name) => $work,
            Totals::U64($name) => $work,
            Totals::U128($name) => $work,
        }
    };
}

pub(super) struct Block {
    pub tile: Tile,
    /// The squares where the meeting may still be, and perhaps others.
    pub squares: Bits,
    /// No meeting on the tile costs less.
    pub floor: f64,
    /// For a total, a lower bound on the trips that are not yet counted.
    pub rest: Plane,
    /// There are none until a trip is counted, and once the block is ruled out.
    totals: Option<Totals>,
}

impl Block {
    pub fn new(tile: Tile, squares: Bits, (floor, rest): (f64, Plane)) -> Self {
        Self {
            tile,
            squares,
            floor,
            rest,
            totals: None,
        }
    }

    pub fn rule_out(&mut self) {
        self.floor = f64::INFINITY;
        self.totals = None;
    }

    /// Counts in one more trip to each square, and raises the floor.
    #[inline(always)]
    pub fn count(
        &mut self,
        scale: &Scale,
        objective: Objective,
        term: &Term,
        costs: &TileCosts,
    ) -> Result<()> {
        if self.totals.is_none() {
            self.totals = Some(match scale.bits {
                16 => Totals::U16(self.nothing_counted(scale)?),
                32 => Totals::U32(self.nothing_counted(scale)?),
                64 => Totals::U64(self.nothing_counted(scale)?),
                _ => Totals::U128(self.nothing_counted(scale)?),
            });
        }
        if let Some(totals) = &mut self.totals {
            let floor = in_any_width!(totals, totals => {
                add(totals, scale, objective, term, costs);
                floor(totals, scale, self.rest)
            });
            self.floor = self.floor.max(floor);
        }
        Ok(())
    }

    #[inline(always)]
    fn nothing_counted<T: Ticks>(&self, scale: &Scale) -> Result<Vec<T>> {
        let rows = SIDE.min(scale.height - self.tile.rect().min.y as usize);
        let mut totals = memory::filled(rows * scale.stride, T::of(0))?;
        if self.squares.count() as usize != totals.len() {
            for (y, row) in totals.chunks_exact_mut(scale.stride).enumerate() {
                for (x, total) in row.iter_mut().enumerate() {
                    *total = T::of(if self.squares.has(x, y) {
                        0
                    } else {
                        scale.over
                    });
                }
            }
        }
        Ok(totals)
    }

    /// The least ticks so far.
    #[inline(always)]
    pub fn least(&self) -> Option<u128> {
        Some(in_any_width!(self.totals.as_ref()?, totals => least(totals).wide()))
    }

    /// Gives `visit` each square that has at most `most` ticks so far, with those.
    pub fn for_each_within(
        &self,
        scale: &Scale,
        most: u128,
        mut visit: impl FnMut(u128, Square) -> Result<()>,
    ) -> Result<()> {
        let Some(totals) = &self.totals else {
            return Ok(());
        };
        in_any_width!(totals, totals => {
            for (index, &total) in totals.iter().enumerate() {
                if total <= Ticks::of(most) {
                    visit(total.wide(), scale.square(self.tile, index))?;
                }
            }
        });
        Ok(())
    }

    pub fn cost(&self, scale: &Scale, square: Square) -> Option<Cost> {
        let Square { x, y } = self.tile.rect().local(square);
        let index = y as usize * scale.stride + x as usize;
        let ticks = in_any_width!(self.totals.as_ref()?, totals => totals[index].wide());
        (ticks < scale.over).then(|| scale.tick_scale.cost(ticks))
    }
}

#[inline(always)]
fn add<T: Ticks>(
    totals: &mut [T],
    scale: &Scale,
    objective: Objective,
    term: &Term,
    costs: &TileCosts,
) {
    let over = T::of(scale.over);
    let cap = T::of(term.cap);
    let straight = T::of(term.factors[0]);
    let diagonal = T::of(term.factors[1]);
    let [straight_limit, diagonal_limit] = term.limits;
    let has_parts = costs.form == Form::Parts;
    let trips = costs.values.iter().zip(&costs.diagonals);
    // A trip costs a + b√2, or else a ticks.
    for (total, (&a, &b)) in totals.iter_mut().zip(trips) {
        let mut trip = if a < straight_limit {
            straight.times(a)
        } else {
            cap
        };
        if has_parts {
            let slant = if b < diagonal_limit {
                diagonal.times(b)
            } else {
                cap
            };
            trip = cap.min(trip + slant);
        }
        *total = match objective {
            Objective::Total => over.min(*total + trip),
            Objective::Longest => trip.max(*total),
        };
    }
}

#[inline(always)]
fn least<T: Ticks>(totals: &[T]) -> T {
    let mut least = T::of(u128::MAX);
    for &total in totals {
        least = least.min(total);
    }
    least
}

/// The least that a total and `rest` add up to, rounded down.
#[inline(always)]
fn floor<T: Ticks>(totals: &[T], scale: &Scale, rest: Plane) -> f64 {
    if rest.along_x == 0.0 && rest.along_y == 0.0 {
        return rest.corner + least(totals).wide() as f64 / scale.tick_scale.straight as f64;
    }
    let unit = scale.tick_scale.straight as f64 * f64::from(scale.shift).exp2();
    let along_x = (rest.along_x * unit).floor() as i32;
    let along_y = (rest.along_y * unit).floor() as i32;
    let up = scale.shift.max(0) as u32;
    let down = (-scale.shift).max(0) as u32;
    let mut least = i32::MAX;
    for (&total, (x, y)) in totals.iter().zip(scale.columns.iter().zip(&scale.rows)) {
        let total = ((total >> down).wide() as i32) << up;
        least = least.min(total + x * along_x + y * along_y);
    }
    rest.corner + f64::from(least) / unit
}
