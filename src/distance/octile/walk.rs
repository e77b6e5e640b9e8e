//! The search for winding ways and dear terrain: square by square, in wide units.
//!
//! No step costs less than 1. So squares whose costs have the same whole part cannot improve each
//! other, and one bucket for each whole part orders them well enough.

use super::goal::{Errand, MARGIN, Toll};
use super::patch::Patch;
use super::units::{NEVER, WIDE};
use crate::board::Grid;
use crate::distance::narrow;
use crate::{Control, Result, Square};

const SQUARES_BETWEEN_REPORTS: u64 = 1 << 16;

pub(super) struct Walk {
    /// Each square's cost with its bits flipped, so that fresh memory reads as unreached.
    marks: Vec<u64>,
    /// For each patch, 0 if it has no marks. Otherwise its squares matter below this whole cost.
    bounds: Vec<u64>,
    patches: Vec<Patch>,
    queue: Buckets,
}

#[derive(Clone, Copy)]
struct Entry {
    value: u64,
    x: u32,
    y: u32,
}

impl Entry {
    fn square(self) -> Square {
        Square::new(self.x.into(), self.y.into())
    }
}

impl Walk {
    pub fn new(grid: &Grid) -> Self {
        Self {
            marks: vec![0; grid.cells.len()],
            bounds: vec![0; Patch::count(grid)],
            patches: Vec::new(),
            queue: Buckets::new(grid.dearest),
        }
    }

    pub fn run(&mut self, grid: &Grid, errand: &Errand, control: &Control) -> Result<()> {
        for patch in self.patches.drain(..) {
            self.bounds[patch.number(grid)] = 0;
            patch.rows(grid).for_each(|row| self.marks[row].fill(0));
        }
        let (x, y) = (errand.start.x as u32, errand.start.y as u32);
        self.marks[grid.index(errand.start)] = !0;
        self.queue.push(Entry { value: 0, x, y });
        let outcome = self.spread(grid, errand, control);
        // Squares that still wait have marks too, which the next run must find.
        for bucket in 0..self.queue.ring.len() {
            while let Some(entry) = self.queue.ring[bucket].pop() {
                self.bound(grid, errand, entry.square());
            }
        }
        self.queue.filled.fill(0);
        outcome
    }

    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.patches.iter().copied()
    }

    /// The values on each row of `patch`, if any of its squares was reached.
    #[inline]
    pub fn rows(
        &self,
        grid: &Grid,
        patch: Patch,
    ) -> Option<impl Iterator<Item = impl Iterator<Item = u64>>> {
        let values = |row: std::ops::Range<usize>| self.marks[row].iter().map(|mark| !mark);
        (self.bounds[patch.number(grid)] != 0).then(|| patch.rows(grid).map(values))
    }

    #[inline]
    pub fn value(&self, grid: &Grid, square: Square) -> Option<u64> {
        Some(!self.marks[grid.index(square)]).filter(|&value| value != NEVER)
    }

    fn spread(&mut self, grid: &Grid, errand: &Errand, control: &Control) -> Result<()> {
        let (mut whole, mut expanded) = (0, 0_u64);
        let mut missing = errand.targets;
        while let Some(next) = self.queue.next_filled(whole) {
            whole = next;
            narrow(whole)?;
            while let [target, others @ ..] = missing
                && !self.marks[grid.index(*target)] < (whole + 1) * WIDE.straight
            {
                if others.is_empty() {
                    return Ok(());
                }
                missing = others;
            }
            if expanded >= SQUARES_BETWEEN_REPORTS {
                expanded = 0;
                control.report(self.patches.len() as u64, self.bounds.len() as u64)?;
            }
            while let Some(entry) = self.queue.pop(whole) {
                let square = entry.square();
                let is_current = self.marks[grid.index(square)] == !entry.value;
                if is_current && whole < self.bound(grid, errand, square) {
                    self.expand(grid, errand.toll, entry);
                    expanded += 1;
                }
            }
        }
        Ok(())
    }

    /// Notes that the patch of `square` has marks, and returns its bound.
    #[inline(always)]
    fn bound(&mut self, grid: &Grid, errand: &Errand, square: Square) -> u64 {
        let patch = Patch::of(square);
        let bound = &mut self.bounds[patch.number(grid)];
        if *bound == 0 {
            self.patches.push(patch);
            *bound = match errand.targets {
                [] => (Patch::RADIUS + MARGIN - errand.goal.excess(patch.centre())) as u64 + 1,
                _ => u64::MAX,
            };
        }
        *bound
    }

    #[inline(always)]
    fn expand(&mut self, grid: &Grid, toll: Toll, from: Entry) {
        let (here, cells) = (grid.index(from.square()), &grid.cells[..]);
        let index = |dx: i32, dy: i32| {
            here.wrapping_add_signed(dy as isize * grid.width as isize + dx as isize)
        };
        let open = |dx, dy| cells[index(dx, dy)] != 0;
        let mut step = |dx: i32, dy: i32, price: u64| {
            let next = index(dx, dy);
            let paid = if toll == Toll::Leaving { here } else { next };
            let value = from.value + price * u64::from(cells[paid]);
            if !value > self.marks[next] {
                self.marks[next] = !value;
                let (x, y) = (
                    from.x.wrapping_add_signed(dx),
                    from.y.wrapping_add_signed(dy),
                );
                self.queue.push(Entry { value, x, y });
            }
        };
        let left = from.x > 0 && open(-1, 0);
        let right = from.x as usize + 1 < grid.width && open(1, 0);
        for (dx, is_open) in [(-1, left), (1, right)] {
            if is_open {
                step(dx, 0, WIDE.straight);
            }
        }
        for (dy, inside) in [(-1, from.y > 0), (1, from.y as usize + 1 < grid.height)] {
            if inside && open(0, dy) {
                step(0, dy, WIDE.straight);
                if left && open(-1, dy) {
                    step(-1, dy, WIDE.diagonal);
                }
                if right && open(1, dy) {
                    step(1, dy, WIDE.diagonal);
                }
            }
        }
    }
}

/// A ring of buckets that is longer than any step is dear.
struct Buckets {
    ring: Vec<Vec<Entry>>,
    /// A bit for each bucket that holds something.
    filled: Vec<u64>,
}

impl Buckets {
    fn new(dearest: u8) -> Self {
        let length = (usize::from(dearest) * 3 / 2 + 2).next_power_of_two();
        Self {
            ring: vec![Vec::new(); length],
            filled: vec![0; length.div_ceil(64)],
        }
    }

    #[inline(always)]
    fn place(&self, whole: u64) -> usize {
        whole as usize & (self.ring.len() - 1)
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry) {
        let place = self.place(entry.value / WIDE.straight);
        self.ring[place].push(entry);
        self.filled[place / 64] |= 1 << (place % 64);
    }

    #[inline(always)]
    fn pop(&mut self, whole: u64) -> Option<Entry> {
        let place = self.place(whole);
        let entry = self.ring[place].pop();
        if entry.is_none() {
            self.filled[place / 64] &= !(1 << (place % 64));
        }
        entry
    }

    /// The least whole cost, from `whole` on, that has an entry.
    #[inline(always)]
    fn next_filled(&self, mut whole: u64) -> Option<u64> {
        let word_length = self.ring.len().min(64);
        for _ in 0..=self.filled.len() {
            let place = self.place(whole);
            match self.filled[place / 64] >> (place % 64) {
                0 => whole += (word_length - place % 64) as u64,
                bits => return Some(whole + u64::from(bits.trailing_zeros())),
            }
        }
        None
    }
}
