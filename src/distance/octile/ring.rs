//! The queue of a walk: one bucket for each whole cost, reused in a ring.

use super::units::WIDE;
use crate::Square;

/// A square, and the cost in wide units at which it was reached.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub value: u64,
    pub x: u32,
    pub y: u32,
}

impl Entry {
    #[inline(always)]
    pub fn square(self) -> Square {
        Square::new(self.x.into(), self.y.into())
    }
}

pub(super) struct Ring {
    buckets: Vec<Vec<Entry>>,
    /// A bit for each bucket that holds something.
    filled: Vec<u64>,
}

impl Ring {
    /// It has room for many steps of this `dearest` terrain.
    pub fn new(dearest: u8) -> Self {
        let length = (usize::from(dearest) * 16).next_power_of_two().max(256);
        Self {
            buckets: vec![Vec::new(); length],
            filled: vec![0; length / 64],
        }
    }

    /// From a square at most this much dearer than the cheapest entry, any step fits the ring.
    pub fn headroom(&self) -> u64 {
        self.buckets.len() as u64 * 7 / 8
    }

    #[inline(always)]
    fn place(&self, whole: u64) -> usize {
        whole as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let place = self.place(entry.value / WIDE.straight);
        self.buckets[place].push(entry);
        self.filled[place / 64] |= 1 << (place % 64);
    }

    #[inline(always)]
    pub fn pop(&mut self, whole: u64) -> Option<Entry> {
        let place = self.place(whole);
        let entry = self.buckets[place].pop();
        if entry.is_none() {
            self.filled[place / 64] &= !(1 << (place % 64));
        }
        entry
    }

    /// The least whole cost, from `whole` on, that has an entry.
    #[inline(always)]
    pub fn next_filled(&self, mut whole: u64) -> Option<u64> {
        for _ in 0..=self.filled.len() {
            let place = self.place(whole);
            match self.filled[place / 64] >> (place % 64) {
                0 => whole += (64 - place % 64) as u64,
                bits => return Some(whole + u64::from(bits.trailing_zeros())),
            }
        }
        None
    }
}
