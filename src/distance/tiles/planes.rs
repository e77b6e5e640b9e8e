//! A number on each square of some tiles, held as one plane of bits for each binary digit.

use super::bits::{Bits, Spot};

/// The planes of one tile after another, lowest digit first.
pub(crate) struct Planes {
    depth: usize,
    planes: Vec<Bits>,
}

/// How many binary digits `number` has.
pub(crate) fn digits(number: u64) -> usize {
    (u64::BITS - number.leading_zeros()) as usize
}

impl Planes {
    /// Room for `tiles` tiles of numbers up to `most`. The memory is touched only when it is used.
    pub fn with_room(tiles: usize, most: u64) -> Self {
        let depth = digits(most).max(2);
        Self {
            depth,
            planes: Vec::with_capacity(tiles * depth),
        }
    }

    /// Keeps the first `tiles` tiles. Any new ones hold zeros.
    #[inline(always)]
    pub fn resize(&mut self, tiles: usize) {
        self.planes.resize(tiles * self.depth, Bits::NONE);
    }

    /// Adds digits, if need be, so that `number` fits.
    pub fn make_room_for(&mut self, number: u64) {
        if digits(number) <= self.depth {
            return;
        }
        let (old, new) = (self.depth, digits(number) + 1);
        let tiles = self.planes.len() / old;
        self.depth = new;
        self.resize(tiles);
        for slot in (0..tiles).rev() {
            self.planes
                .copy_within(slot * old..(slot + 1) * old, slot * new);
            self.of_mut(slot)[old..].fill(Bits::NONE);
        }
    }

    #[inline(always)]
    pub fn of(&self, slot: usize) -> &[Bits] {
        &self.planes[slot * self.depth..][..self.depth]
    }

    #[inline(always)]
    pub fn of_mut(&mut self, slot: usize) -> &mut [Bits] {
        &mut self.planes[slot * self.depth..][..self.depth]
    }

    #[inline(always)]
    pub fn copy(&mut self, from: usize, to: usize) {
        let depth = self.depth;
        self.planes
            .copy_within(from * depth..(from + 1) * depth, to * depth);
    }

    #[inline]
    pub fn number(&self, slot: usize, spot: Spot) -> u32 {
        let planes = self.of(slot).iter().rev();
        planes.fold(0, |number, plane| number << 1 | u32::from(plane.has(spot)))
    }
}
