//! The search for winding ways and dear terrain: square by square, in wide units.

use super::goal::Errand;
use super::patch::{Patch, PatchValues};
use super::ring::Ring;
use super::units::NEVER;
use super::walking::Walking;
use crate::board::Grid;
use crate::{Control, Result, Square};

pub(super) struct Walk {
    /// Each square's cost with its bits flipped, so that fresh memory reads as unreached.
    marks: Vec<u64>,
    /// For each patch, 0 if it has no marks. Otherwise its squares matter below this value.
    bounds: Vec<u64>,
    patches: Vec<Patch>,
    queue: Ring,
}

impl Walk {
    pub fn new(grid: &Grid) -> Self {
        Self {
            marks: vec![0; grid.cells.len()],
            bounds: vec![0; Patch::count(grid)],
            patches: Vec::new(),
            queue: Ring::new(grid.max_cost),
        }
    }

    pub fn run(&mut self, grid: &Grid, errand: &Errand, control: &Control) -> Result<()> {
        if self.patches.len() > self.bounds.len() / 2 {
            self.marks.fill(0);
            self.bounds.fill(0);
            self.patches.clear();
        }
        for patch in self.patches.drain(..) {
            self.bounds[patch.number(grid)] = 0;
            patch.rows(grid).for_each(|row| self.marks[row].fill(0));
        }
        while let Some(whole) = self.queue.next_filled(0) {
            while self.queue.pop(whole).is_some() {}
        }
        let mut walking = Walking {
            grid,
            errand,
            marks: &mut self.marks,
            bounds: &mut self.bounds,
            patches: &mut self.patches,
            queue: &mut self.queue,
            marks_unreported: 0,
        };
        walking.spread(control)
    }

    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.patches.iter().copied()
    }

    /// Writes the values on `patch`, if any of its squares was reached.
    #[inline(always)]
    pub fn read(&self, grid: &Grid, patch: Patch, values: &mut PatchValues) -> Option<()> {
        if self.bounds[patch.number(grid)] == 0 {
            return None;
        }
        for (line, row) in values.iter_mut().zip(patch.rows(grid)) {
            // A whole line is quicker to copy, and its extra lanes mean nothing.
            match self.marks[row.start..].first_chunk() {
                Some(marks) => *line = *marks,
                None => line[..row.len()].copy_from_slice(&self.marks[row]),
            }
            line.iter_mut().for_each(|mark| *mark = !*mark);
        }
        Some(())
    }

    #[inline]
    pub fn value(&self, grid: &Grid, square: Square) -> Option<u64> {
        Some(!self.marks[grid.index(square)]).filter(|&value| value != NEVER)
    }
}
