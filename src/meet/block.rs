//! The running cost of meeting on each square of one tile, in the narrowest integers that hold it.
//!
//! Real costs are added as doubles, and held as their bits, which sort as they do.

use std::ops::{Add, Shr};

use bytemuck::Pod;

use super::groups::{Arithmetic, Group, Groups};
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
    arithmetic: Arithmetic,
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
    /// For meetings of `groups` that cost up to `ceiling`, on a grid of this size.
    pub fn new(groups: &Groups, ceiling: Cost, (width, height): (usize, usize)) -> Self {
        let stride = TileCosts::stride(width);
        let mut columns = [0; SIDE * SIDE];
        let mut rows = [0; SIDE * SIDE];
        for y in 0..SIDE.min(height) {
            for x in 0..stride {
                columns[y * stride + x] = x as i32;
                rows[y * stride + x] = y as i32;
            }
        }
        let mut scale = Self {
            arithmetic: groups.arithmetic,
            tick_scale: WHOLE,
            over: f64::INFINITY.to_bits().into(),
            bits: u64::BITS,
            stride,
            height,
            columns,
            rows,
            shift: 0,
        };
        if groups.arithmetic == Arithmetic::Ticks {
            scale.fit_ticks(groups, ceiling);
        }
        scale
    }

    fn fit_ticks(&mut self, groups: &Groups, ceiling: Cost) {
        let weight: u64 = groups.all.iter().map(|group| group.weight as u64).sum();
        let choices = match groups.pieces().any(|piece| piece.is_octile()) {
            false => [(WHOLE, 16), (WHOLE, 32), (WHOLE, 64)],
            true => [(NARROW, 32), (WIDE, 64), (HUGE, 128)],
        };
        // Three numbers are added before they are capped: a cost, a delay and a trip.
        let fits = |&(tick_scale, bits): &(TickScale, u32)| {
            tick_scale.ticks(ceiling)
                < (u128::MAX >> (128 - bits)).min(tick_scale.exact_below()) / 3
        };
        (self.tick_scale, self.bits) = choices.into_iter().find(fits).unwrap_or(choices[2]);
        self.over = self.tick_scale.ticks(ceiling) + 1;
        let steepest = self.tick_scale.ticks((2 * SIDE as u64 * weight).into());
        self.shift = FLOOR_BITS - (self.over + steepest).ilog2() as i32;
    }

    /// The cost that `ticks` stand for.
    #[inline]
    pub fn cost(&self, ticks: u128) -> Cost {
        match self.arithmetic {
            Arithmetic::Ticks => self.tick_scale.cost(ticks),
            Arithmetic::WholeDoubles => Cost::of_number(f64::from_bits(ticks as u64)),
            Arithmetic::Reals => Cost::real(f64::from_bits(ticks as u64)),
        }
    }

    /// The most ticks that are tied with these.
    pub fn last_tie(&self, ticks: u128) -> u128 {
        match self.arithmetic {
            Arithmetic::Reals => self
                .arithmetic
                .last_tie(self.cost(ticks))
                .to_f64()
                .to_bits()
                .into(),
            _ => ticks,
        }
    }

    fn square(&self, tile: Tile, index: usize) -> Square {
        tile.rect()
            .min
            .shifted(self.columns[index].into(), self.rows[index].into())
    }
}

/// How one group's trips count.
pub(super) enum Term {
    Ticks(TickTerm),
    /// A trip counts for no more than `cap`, even where it is not known.
    Real {
        weight: f64,
        delay: f64,
        cap: f64,
    },
}

pub(super) struct TickTerm {
    delay: u128,
    /// A trip adds no more ticks than this, even where it is not known.
    cap: u128,
    /// For the two numbers of a [`TileCosts`], what each counts, and from where on it hits the cap.
    factors: [u128; 2],
    limits: [u32; 2],
}

impl Term {
    pub fn new(scale: &Scale, group: &Group, cap: Option<u64>, form: Form) -> Self {
        match scale.arithmetic {
            Arithmetic::Ticks => Self::Ticks(TickTerm::new(scale, group, cap, form)),
            _ => Self::Real {
                weight: group.weight,
                delay: group.delay,
                cap: cap.map_or(f64::INFINITY, |cap| cap as f64),
            },
        }
    }
}

impl TickTerm {
    fn new(scale: &Scale, group: &Group, cap: Option<u64>, form: Form) -> Self {
        let tick_scale = scale.tick_scale;
        let weight = u128::from(group.weight as u64);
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
            delay: tick_scale
                .ticks((group.delay as u64).into())
                .min(scale.over),
            cap,
            factors,
            limits: factors.map(|factor| cap.div_ceil(factor).min(UNREACHED.into()) as u32),
        }
    }
}

trait Ticks: Pod + Ord + Add<Output = Self> + Shr<u32, Output = Self> {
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

/// Row after row. Under the longest trip, the costs of any onward trip follow in a second half.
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
    /// A lower bound on the trips that add to the cost, and are not yet counted.
    pub rest: Plane,
    /// Under the longest trip, the onward trip costs at least this, once it is counted.
    pub least_onward: f64,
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
            least_onward: 0.0,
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
        let len = self.len(scale);
        if let Some(totals) = &mut self.totals {
            let floor = match (term, totals) {
                (Term::Ticks(term), totals) => in_any_width!(totals, totals => {
                    let (totals, onward) = totals.split_at_mut(len);
                    add(totals, onward, scale, objective, term, costs);
                    floor(totals, scale, self.rest)
                }),
                (&Term::Real { weight, delay, cap }, Totals::U64(bits)) => {
                    let (totals, onward) = bytemuck::cast_slice_mut(bits).split_at_mut(len);
                    let share = |trip: f64| delay + weight * if trip < cap { trip } else { cap };
                    add_reals(totals, onward, objective, share, costs);
                    real_floor(totals, scale, self.rest)
                }
                _ => unreachable!("doubles have 64 bits"),
            };
            self.floor = self.floor.max(floor);
        }
        Ok(())
    }

    /// Makes the one trip that is counted so far the onward trip, which each later one adds to.
    pub fn keep_as_onward(&mut self, scale: &Scale) -> Result<()> {
        let Some(least) = self.least(scale) else {
            return Ok(());
        };
        self.least_onward = match scale.arithmetic {
            Arithmetic::Ticks => least as f64 / scale.tick_scale.straight as f64,
            _ => scale.cost(least).to_f64(),
        };
        if let Some(totals) = &mut self.totals {
            in_any_width!(totals, totals => {
                *totals = memory::collect(totals.iter().chain(&*totals).copied())?;
            });
        }
        Ok(())
    }

    /// How many totals it has.
    #[inline(always)]
    fn len(&self, scale: &Scale) -> usize {
        SIDE.min(scale.height - self.tile.rect().min.y as usize) * scale.stride
    }

    #[inline(always)]
    fn nothing_counted<T: Ticks>(&self, scale: &Scale) -> Result<Vec<T>> {
        let mut totals = memory::filled(self.len(scale), T::of(0))?;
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
    pub fn least(&self, scale: &Scale) -> Option<u128> {
        let len = self.len(scale);
        Some(in_any_width!(self.totals.as_ref()?, totals => least(&totals[..len]).wide()))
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
            for (index, &total) in totals[..self.len(scale)].iter().enumerate() {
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
        (ticks < scale.over).then(|| scale.cost(ticks))
    }
}

#[inline(always)]
fn add<T: Ticks>(
    totals: &mut [T],
    onward: &[T],
    scale: &Scale,
    objective: Objective,
    term: &TickTerm,
    costs: &TileCosts,
) {
    let over = T::of(scale.over);
    let cap = T::of(term.cap);
    let delay = T::of(term.delay);
    let straight = T::of(term.factors[0]);
    let diagonal = T::of(term.factors[1]);
    let [straight_limit, diagonal_limit] = term.limits;
    let has_parts = costs.form == Form::Parts;
    // A trip costs a + b√2, or else a ticks.
    let share = |(&a, &b): (&u32, &u32)| {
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
        delay + trip
    };
    let trips = costs.values.iter().zip(&costs.diagonals);
    if onward.is_empty() {
        for (total, trip) in totals.iter_mut().zip(trips) {
            *total = over.min(objective.combine(*total, share(trip)));
        }
    } else {
        for ((total, &onward), trip) in totals.iter_mut().zip(onward).zip(trips) {
            *total = over.min(onward + share(trip)).max(*total);
        }
    }
}

#[inline(always)]
fn add_reals(
    totals: &mut [f64],
    onward: &[f64],
    objective: Objective,
    share: impl Fn(f64) -> f64,
    costs: &TileCosts,
) {
    let larger = |a: f64, b: f64| if a > b { a } else { b };
    let totals = totals.iter_mut().zip(costs.reals());
    match objective {
        Objective::Total => {
            for (total, trip) in totals {
                *total += share(trip);
            }
        }
        Objective::Longest if onward.is_empty() => {
            for (total, trip) in totals {
                *total = larger(*total, share(trip));
            }
        }
        Objective::Longest => {
            for ((total, trip), onward) in totals.zip(onward) {
                *total = larger(*total, share(trip) + onward);
            }
        }
    }
}

/// The least that a total and `rest` add up to.
#[inline(always)]
fn real_floor(totals: &[f64], scale: &Scale, rest: Plane) -> f64 {
    let mut by_column = [f64::INFINITY; SIDE];
    for (y, row) in (0..).zip(totals.chunks_exact(scale.stride)) {
        for (least, &total) in by_column.iter_mut().zip(row) {
            let cost = total + f64::from(y) * rest.along_y;
            *least = if cost < *least { cost } else { *least };
        }
    }
    let with_slope = |(x, least): (i32, &f64)| least + f64::from(x) * rest.along_x;
    rest.corner
        + (0..)
            .zip(&by_column)
            .map(with_slope)
            .fold(f64::INFINITY, f64::min)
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
