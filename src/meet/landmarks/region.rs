//! The squares that may still be best and have not been tried, each with a floor under its total.
//!
//! A floor is the greatest of the cuts made in its tile. A cut takes O(pieces × potentials), so
//! only the tile with the least floor gets one, until that floor is up to date.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fearless_simd::{Level, dispatch};

use super::crowd::{Crowd, Potential};
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;
use crate::search::{Bits, Progress, SIDE, Search, Tile, TileCosts, UNREACHED};
use crate::{Control, Result, Square};

const AREA: usize = SIDE * SIDE;
/// More than rounding adds to a floor: 1 from a climb's two heights, and less than 1 from the rest.
const MARGIN: f64 = 2.5;
/// The most cuts in one tile between two landmarks. More find a better landmark, and take time.
const CUTS_A_TILE: usize = 8;
const CUTS_BETWEEN_REPORTS: usize = 64;

pub(super) struct Region {
    /// The most promising come first.
    patches: Vec<Patch>,
    /// A square with a higher floor is ruled out.
    ceiling: f32,
    vectors: Level,
    costs: Box<TileCosts>,
    /// How many cuts have been made.
    cuts: usize,
}

/// One tile of the region.
struct Patch {
    tile: Tile,
    /// Row after row, with infinity where a square is closed.
    floors: Vec<f32>,
    /// The least of them.
    floor: f32,
    /// Of each potential that a search gave, oldest first, with the number of its kind.
    samples: Vec<(usize, Sample)>,
    /// Where cuts have been made since the last potential came.
    cuts: Vec<usize>,
}

/// A potential's heights on one tile.
enum Sample {
    Each(Vec<i32>),
    /// No square that is left is lower.
    Least(i32),
}

impl Region {
    /// These squares of `grid`. Until floors tell, those nearest to `middle` count as the most promising.
    pub fn new(
        grid: &Grid,
        mut tiles: Vec<(Tile, Bits)>,
        middle: Square,
        control: &Control,
    ) -> Result<Self> {
        tiles.shared_sort_by_key(|&(tile, _)| {
            let Square { x, y } = tile.rect().centre().shifted(-middle.x, -middle.y);
            (x * x + y * y, tile)
        });
        Ok(Self {
            patches: memory::try_collect(
                tiles
                    .iter()
                    .map(|(tile, squares)| Patch::new(*tile, squares)),
            )?,
            ceiling: f32::MAX,
            vectors: control.vectors(),
            costs: Box::new(TileCosts::new(grid)),
            cuts: 0,
        })
    }

    pub fn lower_ceiling(&mut self, ceiling: f64) {
        self.ceiling = ((ceiling + MARGIN) as f32).next_up().min(f32::MAX);
        self.drop_ruled_out();
    }

    fn drop_ruled_out(&mut self) {
        self.patches.retain(|patch| patch.floor <= self.ceiling);
    }

    /// Takes out a square that has been tried.
    pub fn close(&mut self, square: Square) {
        let tile = Tile::of(square);
        if let Some(patch) = self.patches.iter_mut().find(|patch| patch.tile == tile) {
            let Square { x, y } = tile.rect().local(square);
            patch.floors[y as usize * SIDE + x as usize] = f32::INFINITY;
            patch.floor = least(&patch.floors);
        }
        self.drop_ruled_out();
    }

    pub fn square_count(&self) -> usize {
        let left = |patch: &Patch| {
            patch
                .floors
                .iter()
                .filter(|&&floor| floor <= self.ceiling)
                .count()
        };
        self.patches.iter().map(left).sum()
    }

    /// The squares that are left and these `others`, by tile and in order.
    pub fn tiles_with(&self, others: &[Square]) -> Result<Vec<(Tile, Bits)>> {
        let left = |patch: &Patch| {
            let is_left = |x: usize, y: usize| patch.floors[y * SIDE + x] <= self.ceiling;
            (patch.tile, Bits::from_fn(is_left))
        };
        let mut tiles = memory::collect(self.patches.iter().map(left))?;
        memory::extend(&mut tiles, Bits::by_tile(others))?;
        tiles.shared_sort_by_key(|&(tile, _)| tile);
        tiles.dedup_by(|(tile, squares), (kept_tile, kept)| {
            if tile == kept_tile {
                *kept = *kept | *squares;
            }
            tile == kept_tile
        });
        Ok(tiles)
    }

    /// Keeps the heights of a new potential: square by square on the first `detailed` tiles, and
    /// else only the least.
    pub fn sample(
        &mut self,
        kind: usize,
        search: &Search,
        potential: Potential,
        detailed: usize,
    ) -> Result<()> {
        let costs = &mut *self.costs;
        let ceiling = self.ceiling;
        for (rank, patch) in self.patches.iter_mut().enumerate() {
            let sample = dispatch!(self.vectors, _ => {
                let heights = read_heights(search, patch.tile, potential, costs);
                match rank < detailed {
                    true => memory::collect(heights.iter().copied()).map(Sample::Each),
                    false => Ok(Sample::Least(least_left(&heights, &patch.floors, ceiling))),
                }
            })?;
            memory::push(&mut patch.samples, (kind, sample))?;
            patch.cuts.clear();
        }
        Ok(())
    }

    /// Drops the samples of the potential with this `place` among its kind's.
    pub fn forget(&mut self, kind: usize, place: usize) {
        for Patch { samples, .. } in &mut self.patches {
            let mut of_kind = (0..samples.len()).filter(|&index| samples[index].0 == kind);
            let index = of_kind.nth(place).expect("each tile has each potential");
            samples.remove(index);
        }
    }

    /// The square with the least floor, if any is left.
    pub fn most_promising(
        &mut self,
        crowds: &[Crowd],
        progress: &Progress,
    ) -> Result<Option<Square>> {
        // The bits of a floor sort as it does, since it is never negative.
        let key = |patch: &Patch, number: usize| Reverse((patch.floor.to_bits(), number));
        let keys = self
            .patches
            .iter()
            .enumerate()
            .map(|(number, patch)| key(patch, number));
        let mut queue = BinaryHeap::from(memory::collect(keys)?);
        let mut square = None;
        while let Some(Reverse((_, number))) = queue.pop() {
            let patch = &self.patches[number];
            let lowest = patch.lowest();
            if patch.cuts.len() >= CUTS_A_TILE || patch.cuts.contains(&lowest) {
                square = Some(patch.square(lowest));
                break;
            }
            self.tighten(number, lowest, crowds, progress)?;
            if self.patches[number].floor <= self.ceiling {
                queue.push(key(&self.patches[number], number));
            }
        }
        self.drop_ruled_out();
        self.patches
            .shared_sort_by_key(|patch| (patch.floor.to_bits(), patch.tile));
        Ok(square)
    }

    /// Makes a cut in every tile.
    pub fn tighten_all(&mut self, crowds: &[Crowd], progress: &Progress) -> Result<()> {
        for number in 0..self.patches.len() {
            self.tighten(number, self.patches[number].lowest(), crowds, progress)?;
        }
        self.drop_ruled_out();
        Ok(())
    }

    fn tighten(
        &mut self,
        number: usize,
        index: usize,
        crowds: &[Crowd],
        progress: &Progress,
    ) -> Result<()> {
        self.cuts += 1;
        if self.cuts.is_multiple_of(CUTS_BETWEEN_REPORTS) {
            progress.report(0, 1)?;
        }
        let patch = &mut self.patches[number];
        dispatch!(self.vectors, _ => patch.cut_at(index, crowds));
        memory::push(&mut patch.cuts, index)
    }
}

impl Patch {
    fn new(tile: Tile, squares: &Bits) -> Result<Self> {
        let mut floors = memory::filled(AREA, 0.0)?;
        for (y, row) in floors.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
            for (x, floor) in row.iter_mut().enumerate() {
                *floor = if squares.has(x, y) {
                    0.0
                } else {
                    f32::INFINITY
                };
            }
        }
        Ok(Self {
            tile,
            floors,
            floor: 0.0,
            samples: Vec::new(),
            cuts: Vec::new(),
        })
    }

    #[inline(always)]
    fn square(&self, index: usize) -> Square {
        let corner = self.tile.rect().min;
        corner.shifted((index % SIDE) as i64, (index / SIDE) as i64)
    }

    /// The index of a square with the least floor.
    fn lowest(&self) -> usize {
        let lowest = self.floors.iter().position(|&floor| floor == self.floor);
        lowest.expect("the tile's floor is one square's")
    }

    /// Raises the floors to the cut that is best on the square with this index.
    #[inline(always)]
    fn cut_at(&mut self, index: usize, crowds: &[Crowd]) {
        let mut bounds = [0.0_f64; AREA];
        for crowd in crowds {
            let of_kind = self.samples.iter().filter(|(kind, _)| *kind == crowd.kind);
            let heights = of_kind.clone().map(|(_, sample)| match sample {
                Sample::Each(heights) => heights[index],
                Sample::Least(height) => *height,
            });
            let cut = crowd.cut(self.square(index), heights);
            let along_row: [f64; SIDE] =
                std::array::from_fn(|x| cut.along_x * (x as f64 - (index % SIDE) as f64));
            for (y, row) in bounds.as_chunks_mut::<SIDE>().0.iter_mut().enumerate() {
                let of_row = cut.there + cut.along_y * (y as f64 - (index / SIDE) as f64);
                for (bound, along) in row.iter_mut().zip(along_row) {
                    *bound += of_row + along;
                }
            }
            for ((_, sample), &weight) in of_kind.zip(&cut.weights) {
                if let Sample::Each(heights) = sample
                    && weight > 0.0
                {
                    let there = heights[index];
                    for (bound, &height) in bounds.iter_mut().zip(heights) {
                        *bound += weight * f64::from(height - there);
                    }
                }
            }
        }
        for (floor, &bound) in self.floors.iter_mut().zip(&bounds) {
            let bound = bound as f32;
            *floor = if bound > *floor { bound } else { *floor };
        }
        self.floor = least(&self.floors);
    }
}

/// The heights on `tile`, row after row. Those off the grid mean nothing.
#[inline(always)]
fn read_heights(
    search: &Search,
    tile: Tile,
    potential: Potential,
    costs: &mut TileCosts,
) -> [i32; AREA] {
    if !search.read(tile, costs) {
        costs.values.fill(UNREACHED);
    }
    costs.split_ticks();
    let mut heights = [0; AREA];
    for (index, height) in heights.iter_mut().enumerate() {
        *height = potential.height(costs.get_f64(index));
    }
    // On a narrow grid, the rows come without padding.
    if costs.stride < SIDE {
        for y in (1..SIDE).rev() {
            heights.copy_within(y * costs.stride..(y + 1) * costs.stride, y * SIDE);
        }
    }
    heights
}

/// The least height of a square whose floor is within `ceiling`. There must be one.
#[inline(always)]
fn least_left(heights: &[i32; AREA], floors: &[f32], ceiling: f32) -> i32 {
    let mut least = i32::MAX;
    for (&height, &floor) in heights.iter().zip(floors) {
        least = least.min(if floor <= ceiling { height } else { i32::MAX });
    }
    least
}

/// No floor is negative, so their bits sort as they do, and those are compared in vectors.
#[inline(always)]
fn least(floors: &[f32]) -> f32 {
    let mut least = u32::MAX;
    for floor in floors {
        least = least.min(floor.to_bits());
    }
    f32::from_bits(least)
}
