//! The tiles that may still hold a best square, and the cost so far of meeting on their squares.
//!
//! Searches skip what cannot matter, so a cost here may be too high. On a square whose true cost
//! is within the ceiling it never is. Memory does not grow with the number of pieces.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::{Level, dispatch};

use super::block::{Block, Scale, Term};
use super::groups::{Group, Groups};
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::search::{Bits, CutOff, NARROW, Plane, Progress, Search, Tile, TileCosts, UNREACHED};
use crate::{Control, Cost, Objective, Result, Square};

const BLOCKS_BETWEEN_REPORTS: usize = 1 << 12;

pub(super) struct Tally<'a> {
    groups: &'a Groups<'a>,
    grid: &'a Grid,
    vectors: Level,
    scale: Scale,
    /// A little more than some meeting costs.
    ceiling: f64,
    /// Each has its own lock, so that threads count their searches in at once.
    blocks: Vec<Mutex<Block>>,
}

impl<'a> Tally<'a> {
    /// `grid` only gives the size.
    pub fn new(
        groups: &'a Groups<'a>,
        grid: &'a Grid,
        ceiling: Cost,
        blocks: Vec<Block>,
        control: &Control,
    ) -> Result<Self> {
        Ok(Self {
            groups,
            grid,
            vectors: control.vectors(),
            scale: Scale::new(groups, ceiling, (grid.width, grid.height)),
            ceiling: groups.with_margin(ceiling),
            blocks: memory::collect(blocks.into_iter().map(Mutex::new))?,
        })
    }

    /// The blocks that are not ruled out.
    fn candidates(&self) -> impl Iterator<Item = MutexGuard<'_, Block>> {
        self.candidates_in(0..self.blocks.len())
    }

    fn candidates_in(&self, part: Range<usize>) -> impl Iterator<Item = MutexGuard<'_, Block>> {
        let blocks = self.blocks[part]
            .iter()
            .map(|block| block.lock().unwrap_or_else(PoisonError::into_inner));
        blocks.filter(|block| block.floor <= self.ceiling)
    }

    /// Its blocks in at most `count` parts, for as many threads.
    pub fn parts(&self, count: usize) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
        let len = self.blocks.len();
        (0..count).map(move |part| part * len / count..(part + 1) * len / count)
    }

    /// Learns that some meeting costs `cost`.
    pub fn lower_ceiling(&mut self, cost: Cost) {
        let ceiling = self.ceiling.min(self.groups.with_margin(cost));
        self.blocks
            .retain_mut(|block| block.get_mut().is_ok_and(|block| block.floor <= ceiling));
        self.ceiling = ceiling;
    }

    /// Where the search from a group that is not yet counted has to go, and at what cost.
    pub fn goal(&self, group: &Group) -> Result<(Vec<(Tile, Bits)>, CutOff)> {
        let bound = &self.groups.kind_of(group).bound;
        let weight = group.weight;
        let mut squares = memory::with_capacity(self.blocks.len())?;
        let mut cut_off = CutOff::shut(bound, 1);
        for block in self.candidates() {
            let rect = block.tile.rect();
            let allowance = match self.groups.is_added(group) {
                // The trip may use up all that the floor leaves, beyond its own share of the floor.
                true => {
                    let share = bound.plane(group.start, rect);
                    Plane {
                        corner: share.corner + (self.ceiling - block.floor) / weight,
                        ..share
                    }
                }
                false => Plane {
                    corner: (self.ceiling - block.least_onward - group.delay) / weight,
                    ..Plane::default()
                },
            };
            cut_off.allow(0, rect, allowance);
            squares.push((block.tile, block.squares));
        }
        cut_off.most = cut_off.most.min((self.ceiling - group.delay) / weight);
        Ok((squares, cut_off))
    }

    /// Counts in a group's trips, which `search` holds, to a `part` of the blocks. None counts for
    /// more than `cap`.
    pub fn count(
        &self,
        group: &Group,
        search: &Search,
        cap: Option<u64>,
        part: Range<usize>,
        progress: &Progress,
    ) -> Result<()> {
        let bound = &self.groups.kind_of(group).bound;
        let costs = &mut TileCosts::new(self.grid);
        // One for each form that costs come in.
        let mut terms: [Option<Term>; 4] = Default::default();
        for (done, mut block) in self.candidates_in(part).enumerate() {
            if done % BLOCKS_BETWEEN_REPORTS == BLOCKS_BETWEEN_REPORTS - 1 {
                progress.report(0, 1)?;
            }
            let tile = block.tile;
            if self.groups.is_added(group) {
                let share = bound.plane(group.start, tile.rect());
                block.rest.add(share, -group.weight);
                block.rest.corner -= group.delay;
            }
            dispatch!(self.vectors, _ => {
                if !search.read(tile, costs) {
                    if cap.is_none() {
                        block.rule_out();
                        return Ok(());
                    }
                    costs.values.fill(UNREACHED);
                }
                if self.scale.tick_scale != NARROW {
                    costs.split_ticks();
                }
                let new_term = || Term::new(&self.scale, group, cap, costs.form);
                let term = terms[costs.form as usize].get_or_insert_with(new_term);
                block.count(&self.scale, self.groups.objective, term, costs)?;
                if cap.is_none() && let Some(reached) = search.reached_at_hand(tile) {
                    block.squares = block.squares & reached;
                }
                if block.floor > self.ceiling {
                    block.rule_out();
                }
                Result::<()>::Ok(())
            })?;
            if self.groups.objective == Objective::Longest && self.groups.is_added(group) {
                block.keep_as_onward(&self.scale)?;
            }
        }
        Ok(())
    }

    /// The least cost so far, with `all` the squares that are tied for it, or else the least of them.
    pub fn best(&self, all: bool) -> Result<Option<(Cost, Vec<Square>)>> {
        let least = |block: &Block| dispatch!(self.vectors, _ => block.least(&self.scale));
        let lowest = self.candidates().filter_map(|block| least(&block)).min();
        let Some(lowest) = lowest.filter(|&lowest| lowest < self.scale.over) else {
            return Ok(None);
        };
        let last_tie = self.scale.last_tie(lowest);
        let mut squares = Vec::<Square>::new();
        for block in self.candidates() {
            let corner = block.tile.rect().min;
            let is_past_the_least = !all && squares.first().is_some_and(|&first| corner > first);
            if is_past_the_least || least(&block).is_none_or(|least| least > last_tie) {
                continue;
            }
            block.for_each_within(&self.scale, last_tie, |_, square| {
                match squares.first_mut() {
                    Some(first) if !all => *first = square.min(*first),
                    _ => memory::push(&mut squares, square)?,
                }
                Ok(())
            })?;
        }
        squares.sort_unstable();
        Ok(Some((self.scale.cost(lowest), squares)))
    }

    pub fn into_blocks(self) -> Result<(Scale, Vec<Block>)> {
        let unlocked = |block: Mutex<_>| block.into_inner().unwrap_or_else(PoisonError::into_inner);
        let blocks = memory::collect(self.blocks.into_iter().map(unlocked))?;
        Ok((self.scale, blocks))
    }
}
