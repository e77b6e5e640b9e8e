//! Lower bounds on a meeting's cost from the open board, and the candidates that they leave.
//!
//! The candidates come from bisecting ranges of tiles. A range's bound is never above that of a
//! square in it, so dropping it loses no meeting. Each range looked at takes O(groups). The middle
//! comes from a pattern search of the same bound.

use super::block::Block;
use super::groups::Groups;
use super::meeting::Objective;
use crate::model::board::{Grid, Rect};
use crate::runtime::memory;
use crate::search::{Bits, Heights, MARGIN, Plane, Progress, Tile};
use crate::{Cost, Result, Square};

const TRIPS_BETWEEN_REPORTS: usize = 1 << 18;

pub(super) struct Bounds<'a> {
    groups: &'a Groups<'a>,
    /// For each kind and height, that of its lowest group.
    rearmost: Vec<Heights>,
}

/// A little more than `cost`: a bound above this is above the cost, however it was rounded.
pub(super) fn with_margin(cost: Cost) -> f64 {
    cost.to_f64() * (1.0 + 1e-9) + MARGIN
}

impl<'a> Bounds<'a> {
    pub fn new(groups: &'a Groups<'a>) -> Self {
        let rearmost = groups.kinds.iter().map(|kind| {
            let heights = groups
                .of(kind)
                .iter()
                .map(|group| kind.bound.heights(group.start));
            heights.fold([f64::MAX; 8], |least, heights| {
                std::array::from_fn(|n| least[n].min(heights[n]))
            })
        });
        Self {
            groups,
            rearmost: rearmost.collect(),
        }
    }

    /// No meeting in `rect` costs less than the number. For a total, nor than the plane.
    pub fn under(&self, rect: Rect) -> (f64, Plane) {
        let (groups, mut sum) = (self.groups, Plane::default());
        if groups.objective == Objective::Longest {
            let climbs = groups
                .kinds
                .iter()
                .zip(&self.rearmost)
                .map(|(kind, rearmost)| {
                    let climbs = kind
                        .bound
                        .lowest(rect)
                        .into_iter()
                        .zip(rearmost)
                        .map(|(to, from)| to - from);
                    climbs.fold(0.0, f64::max) * f64::from(kind.piece.weight())
                });
            return (climbs.fold(0.0, f64::max), sum);
        }
        // The sum is nearly flat where the pieces pull against each other, so a large rectangle
        // loses little.
        for group in &groups.all {
            sum.add(
                groups.kind_of(group).bound.plane(group.start, rect),
                group.weight as f64,
            );
        }
        (sum.least(rect), sum)
    }

    /// A square where the bound is about as low as it gets, by ever shorter hops.
    pub fn middle(&self) -> Square {
        let rect = Rect::bounding(self.groups.all.iter().map(|group| group.start));
        let rated = |square| (self.under(Rect::at(square)).0, square);
        let (mut best, mut hop) = (rated(rect.centre()), rect.width().max(rect.height()) / 4);
        while hop > 1 {
            let (bound, from) = best;
            let axes = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
            let around = axes.flat_map(|(x, y)| [hop, -hop].map(|by| from.shifted(x * by, y * by)));
            let mut around = around.filter(|&square| rect.contains(square)).map(rated);
            match around.find(|other| other.0 < bound - 1e-3) {
                Some(better) => best = better,
                None => hop /= 2,
            }
        }
        best.1
    }

    /// A block for each tile of `grid`, or of `among`, that may hold a meeting within `ceiling`.
    pub fn candidates(
        &self,
        grid: &Grid,
        among: Option<&[Square]>,
        ceiling: Cost,
        progress: &Progress,
    ) -> Result<Vec<Block>> {
        let (mut blocks, mut trips) = (Vec::new(), 0);
        // Says whether `rect` may hold one. If so, and if these are its squares, it is kept.
        let mut consider = |rect: Rect, squares: Option<(Tile, Bits)>| -> Result<bool> {
            trips += self.groups.all.len();
            if trips >= TRIPS_BETWEEN_REPORTS {
                trips = 0;
                progress.report(0, 1)?;
            }
            let (floor, rest) = self.under(rect);
            let is_candidate = floor <= with_margin(ceiling);
            if let Some((tile, squares)) = squares.filter(|_| is_candidate) {
                memory::push(&mut blocks, Block::new(tile, squares, (floor, rest)))?;
            }
            Ok(is_candidate)
        };
        let mut ranges = Vec::new();
        match among {
            Some(places) => Bits::by_tile(places)
                .into_iter()
                .try_for_each(|places| consider(places.0.rect(), Some(places)).map(drop))?,
            None => ranges.push((Tile::of(grid.rect().min), Tile::of(grid.rect().max))),
        }
        while let Some((first, last)) = ranges.pop() {
            let squares = (first == last).then(|| (first, Bits::on_grid(first, grid)));
            if !consider(first.rect().union(last.rect()), squares)? || first == last {
                continue;
            }
            let (mut end, mut start) = (last, first);
            if last.column - first.column > last.row - first.row {
                end.column = first.column.midpoint(last.column);
                start.column = end.column + 1;
            } else {
                end.row = first.row.midpoint(last.row);
                start.row = end.row + 1;
            }
            ranges.extend([(start, last), (first, end)]);
        }
        Ok(blocks)
    }
}
