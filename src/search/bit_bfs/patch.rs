//! A tile with its halo, 32×32 squares, in vector registers.
//!
//! ```text
//! . . . . . .
//! . # # # # .    # the tile, 24×24
//! . # # # # .    . its halo, 4 squares wide
//! . . . . . .
//! ```
//!
//! A shift brings wrong bits in at the edge, and each move carries them further in. The halo is
//! there to take them: they never get as far as the tile.

use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::{prelude::*, u32x8, u32x16};

use crate::search::tile::{Bits, HALO, SIDE};

/// The first sixteen rows, and the last sixteen.
#[derive(Clone, Copy)]
pub(super) struct Patch<S: Simd>(u32x16<S>, u32x16<S>);

impl<S: Simd> Patch<S> {
    #[inline(always)]
    pub fn load(simd: S, rows: &[u32]) -> Self {
        let (first, last) = rows[..32].split_at(16);
        Self(
            u32x16::from_slice(simd, first),
            u32x16::from_slice(simd, last),
        )
    }

    /// The rows of `tile` in a column of tiles, with those of its halo.
    #[inline(always)]
    pub fn with_halo(simd: S, rows: &[u32], tile: usize) -> Self {
        Self::load(simd, &rows[tile * SIDE - HALO..])
    }

    #[inline(always)]
    pub fn store(self, rows: &mut [u32]) {
        self.0.store_slice(&mut rows[..16]);
        self.1.store_slice(&mut rows[16..32]);
    }

    #[inline(always)]
    pub fn simd(self) -> S {
        self.0.token()
    }

    /// Only these bits of each row.
    #[inline(always)]
    pub fn columns(self, mask: u32) -> Self {
        Self(self.0 & mask, self.1 & mask)
    }

    #[inline(always)]
    pub fn right(self, by: u32) -> Self {
        Self(self.0 << by, self.1 << by)
    }

    #[inline(always)]
    pub fn left(self, by: u32) -> Self {
        Self(self.0 >> by, self.1 >> by)
    }

    /// The squares `by` columns to either side.
    #[inline(always)]
    pub fn sideways(self, by: u32) -> Self {
        self.left(by) | self.right(by)
    }

    /// The squares `BY` rows above or below. `REST` is 16 − `BY`.
    #[inline(always)]
    pub fn upright<const BY: usize, const REST: usize>(self) -> Self {
        self.up::<BY>() | self.down::<REST>()
    }

    #[inline(always)]
    pub fn up<const BY: usize>(self) -> Self {
        let Self(first, last) = self;
        Self(first.slide::<BY>(last), last.slide::<BY>(first))
    }

    /// The squares 16 − `REST` rows below.
    #[inline(always)]
    pub fn down<const REST: usize>(self) -> Self {
        let Self(first, last) = self;
        Self(last.slide::<REST>(first), first.slide::<REST>(last))
    }

    /// A bit for each row that has a square.
    #[inline(always)]
    pub fn rows_used(self) -> u32 {
        (self.0.simd_ne(0).to_bitmask() | self.1.simd_ne(0).to_bitmask() << 16) as u32
    }

    /// The tile's own rows.
    #[inline(always)]
    pub fn core(self) -> Core<S> {
        Core(
            self.0.slide::<HALO>(self.1),
            self.1.slide::<HALO>(self.1).split().0,
        )
    }
}

/// A tile's 24 rows in vector registers.
#[derive(Clone, Copy)]
pub(super) struct Core<S: Simd>(u32x16<S>, u32x8<S>);

impl<S: Simd> Core<S> {
    #[inline(always)]
    pub fn store(self, bits: &mut Bits) {
        let (first, last) = bits.0.split_at_mut(16);
        self.0.store_slice(first);
        self.1.store_slice(last);
    }

    #[inline(always)]
    pub fn add_to(self, bits: &mut Bits) {
        let (simd, (first, last)) = (self.0.token(), bits.0.split_at(16));
        Self(
            self.0 | u32x16::from_slice(simd, first),
            self.1 | u32x8::from_slice(simd, last),
        )
        .store(bits);
    }
}

macro_rules! half_by_half {
    ($($operator:ident :: $method:ident),*) => {$(
        impl<S: Simd> $operator for Patch<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}

half_by_half!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);
