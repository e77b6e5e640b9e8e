//! A distance on each square of some tiles, held as one plane of bits for each binary digit.

use fearless_simd::{mask16x32, prelude::*, u16x32};

use crate::Result;
use crate::runtime::memory;
use crate::search::tile::{Bits, HALO, SIDE, UNREACHED};

/// The planes of one tile after another, lowest digit first.
#[derive(Default)]
pub(super) struct Planes {
    depth: usize,
    planes: Vec<Bits>,
}

fn digits(number: u32) -> usize {
    (u32::BITS - number.leading_zeros()) as usize
}

impl Planes {
    /// Room for `tiles` tiles of numbers up to `most`. The memory is touched only when it is used.
    pub fn with_room(tiles: usize, most: u32) -> Result<Self> {
        let depth = digits(most).max(2);
        let planes = memory::with_capacity(tiles * depth)?;
        Ok(Self { depth, planes })
    }

    /// Keeps the first `tiles` tiles. Any new ones hold zeros.
    #[inline(always)]
    pub fn resize(&mut self, tiles: usize) -> Result<()> {
        let more = (tiles * self.depth).saturating_sub(self.planes.len());
        memory::reserve(&mut self.planes, more)?;
        self.planes.resize(tiles * self.depth, Bits::NONE);
        Ok(())
    }

    /// Adds digits, if need be, so that `number` fits.
    pub fn make_room_for(&mut self, number: u32) -> Result<()> {
        if digits(number) <= self.depth {
            return Ok(());
        }
        let old = self.depth;
        let new = digits(number) + 1;
        let tiles = self.planes.len() / old;
        self.depth = new;
        self.resize(tiles)?;
        for slot in (0..tiles).rev() {
            self.planes
                .copy_within(slot * old..(slot + 1) * old, slot * new);
            self.of_mut(slot)[old..].fill(Bits::NONE);
        }
        Ok(())
    }

    #[inline(always)]
    fn of(&self, slot: usize) -> &[Bits] {
        &self.planes[slot * self.depth..][..self.depth]
    }

    #[inline(always)]
    pub fn of_mut(&mut self, slot: usize) -> &mut [Bits] {
        &mut self.planes[slot * self.depth..][..self.depth]
    }

    #[inline]
    pub fn number(&self, slot: usize, x: usize, y: usize) -> u32 {
        let planes = self.of(slot).iter().rev();
        planes.fold(0, |number, plane| number << 1 | u32::from(plane.has(x, y)))
    }

    /// Writes a tile's numbers row by row, and says whether it has `seen` any square.
    #[inline(always)]
    pub fn unpack<S: Simd>(
        &self,
        simd: S,
        slot: usize,
        seen: Bits,
        values: &mut [u32; SIDE * SIDE],
    ) -> bool {
        let (values, _) = values.as_chunks_mut::<SIDE>();
        if !seen.any() {
            return false;
        }
        // Lanes of 16 bits take half the time, and most distances need no more.
        for (half, planes) in self.of(slot).chunks(16).enumerate() {
            let mut rows = [u16x32::splat(simd, 0); SIDE];
            let mut common = 0;
            for (digit, &plane) in planes.iter().enumerate() {
                // High digits are mostly the same all over a tile.
                if !(plane ^ seen).any() {
                    common |= 1 << digit;
                } else if plane.any() {
                    for (row, word) in rows.iter_mut().zip(plane.0) {
                        *row = mask16x32::from_bitmask(simd, word.into())
                            .select(*row | 1 << digit, *row);
                    }
                }
            }
            for ((values, row), seen) in values.iter_mut().zip(rows).zip(seen.0) {
                for (x, value) in values.iter_mut().enumerate() {
                    let digits = u32::from(row[x + HALO]) | common;
                    let unseen = if seen & 1 << (x + HALO) == 0 {
                        UNREACHED
                    } else {
                        0
                    };
                    *value = if half == 0 {
                        digits | unseen
                    } else {
                        *value | digits << 16
                    };
                }
            }
        }
        true
    }
}
