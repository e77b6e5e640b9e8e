//! Lower bounds on a meeting's cost from the open board, and the candidates that they leave.
//!
//! The candidates come from bisecting ranges of tiles. A range's bound is never above that of a
//! square in it, so dropping it loses no meeting. Each range looked at takes O(groups). The middle
//! comes from a pattern search of the same bound.

use super::block::Block;
use super::groups::{Group, Groups};
use crate::model::board::{Grid, Rect};
use crate::runtime::memory;
use crate::search::{Bits, Heights, Plane, Progress, Tile};
use crate::{Cost, Result, Square};

const TRIPS_BETWEEN_REPORTS: usize = 1 << 18;
/// The search for the middle hops only for this much gain, so that rounding leads it nowhere.
const LEAST_GAIN: f64 = 1e-3;

pub(super) struct Bounds<'a> {
    groups: &'a Groups<'a>,
    /// There are none for a total.
    cohorts: Vec<Cohort>,
}

/// The groups of one kind, weight and delay.
struct Cohort {
    first: Group,
    /// The least of each height over their starts.
    lowest_start: Heights,
}

impl<'a> Bounds<'a> {
    pub fn new(groups: &'a Groups<'a>) -> Result<Self> {
        let key = |group: &Group| (group.kind, group.weight.to_bits(), group.delay.to_bits());
        let racers = groups.all.iter().filter(|group| !groups.is_added(group));
        let mut racers = memory::collect(racers)?;
        racers.sort_unstable_by_key(|group| key(group));
        let cohort = |members: &[&Group]| {
            let bound = &groups.kind_of(members[0]).bound;
            let mut lowest_start = [f64::MAX; 8];
            for group in members {
                for (lowest, height) in lowest_start.iter_mut().zip(bound.heights(group.start)) {
                    *lowest = lowest.min(height);
                }
            }
            Cohort {
                first: *members[0],
                lowest_start,
            }
        };
        let cohorts = memory::collect(racers.chunk_by(|a, b| key(a) == key(b)).map(cohort))?;
        Ok(Self { groups, cohorts })
    }

    /// No meeting in `rect` costs less than the number. The plane is under the trips that add up.
    pub fn under(&self, rect: Rect) -> (f64, Plane) {
        let plane = self.under_sum(rect);
        (self.under_longest(rect) + plane.least(rect), plane)
    }

    /// The sum is nearly flat where the pieces pull against each other, so a large rectangle loses
    /// little.
    fn under_sum(&self, rect: Rect) -> Plane {
        let mut sum = Plane::default();
        for group in self.groups.added() {
            let bound = &self.groups.kind_of(group).bound;
            sum.add(bound.plane(group.start, rect), group.weight);
            sum.corner += group.delay;
        }
        sum
    }

    /// The greatest climb, in any of the heights, from a start to the lowest square of `rect`.
    fn under_longest(&self, rect: Rect) -> f64 {
        let mut longest = 0.0_f64;
        for Cohort {
            first,
            lowest_start,
        } in &self.cohorts
        {
            let kind = self.groups.kind_of(first);
            let ends = kind.bound.lowest(rect).into_iter().zip(lowest_start);
            let climb = ends.map(|(to, from)| to - from).fold(0.0, f64::max);
            longest = longest.max(first.delay + climb * first.weight);
        }
        longest
    }

    /// A square where the bound is about as low as it gets, by ever shorter hops.
    pub fn middle(&self) -> Square {
        let rect = Rect::bounding(self.groups.all.iter().map(|group| group.start));
        let rated = |square| (self.under(Rect::at(square)).0, square);
        let least_gain = LEAST_GAIN * self.groups.steepness.min(1.0);
        let mut best = rated(rect.centre());
        let mut hop = rect.width().max(rect.height()) / 4;
        while hop > 1 {
            let (bound, from) = best;
            let axes = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
            let around = axes.flat_map(|(x, y)| [hop, -hop].map(|by| from.shifted(x * by, y * by)));
            let mut around = around.filter(|&square| rect.contains(square)).map(rated);
            match around.find(|other| other.0 < bound - least_gain) {
                Some(better) => best = better,
                None => hop /= 2,
            }
        }
        best.1
    }

    /// The bounds on a rectangle, unless they rule out a meeting within `ceiling` there.
    fn within(
        &self,
        ceiling: Cost,
        progress: &Progress,
    ) -> impl FnMut(Rect) -> Result<Option<(f64, Plane)>> {
        let mut trips = 0;
        move |rect| {
            trips += self.groups.all.len();
            if trips >= TRIPS_BETWEEN_REPORTS {
                trips = 0;
                progress.report(0, 1)?;
            }
            let (floor, rest) = self.under(rect);
            Ok((floor <= self.groups.with_margin(ceiling)).then_some((floor, rest)))
        }
    }

    /// A block for each of `tiles` that may hold a meeting within `ceiling`.
    pub fn candidates_among(
        &self,
        tiles: Vec<(Tile, Bits)>,
        ceiling: Cost,
        progress: &Progress,
    ) -> Result<Vec<Block>> {
        let mut bounds_on = self.within(ceiling, progress);
        let mut blocks = Vec::new();
        for (tile, squares) in tiles {
            if let Some(bounds) = bounds_on(tile.rect())? {
                memory::push(&mut blocks, Block::new(tile, squares, bounds))?;
            }
        }
        Ok(blocks)
    }

    /// The same for all the tiles of `grid`.
    pub fn candidates(
        &self,
        grid: &Grid,
        ceiling: Cost,
        progress: &Progress,
    ) -> Result<Vec<Block>> {
        let mut bounds_on = self.within(ceiling, progress);
        let mut blocks = Vec::new();
        let mut ranges = vec![(Tile::of(grid.rect().min), Tile::of(grid.rect().max))];
        while let Some((first, last)) = ranges.pop() {
            let Some(bounds) = bounds_on(first.rect().union(last.rect()))? else {
                continue;
            };
            if first == last {
                let squares = Bits::on_grid(first, grid);
                memory::push(&mut blocks, Block::new(first, squares, bounds))?;
            } else {
                let [lower, upper] = halves(first, last);
                ranges.extend([upper, lower]);
            }
        }
        Ok(blocks)
    }
}

/// The tiles from `first` to `last`, cut in two across the longer side.
fn halves(first: Tile, last: Tile) -> [(Tile, Tile); 2] {
    let mut lower_last = last;
    let mut upper_first = first;
    if last.column - first.column > last.row - first.row {
        lower_last.column = first.column.midpoint(last.column);
        upper_first.column = lower_last.column + 1;
    } else {
        lower_last.row = first.row.midpoint(last.row);
        upper_first.row = lower_last.row + 1;
    }
    [(first, lower_last), (upper_first, last)]
}
