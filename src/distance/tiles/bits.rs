//! One bit for each square of a tile.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// The squares along a tile's side.
pub(crate) const SIDE: usize = 24;
/// The squares beyond each side of a tile that a visit to it also sees.
pub(super) const HALO: usize = 4;
/// The bits of a row that are the tile's own.
pub(super) const OWN: u32 = ((1 << SIDE) - 1) << HALO;
/// Those of its own that the tile before it sees, and those that the tile after it sees.
pub(super) const FIRST_EDGE: u32 = ((1 << HALO) - 1) << HALO;
pub(super) const LAST_EDGE: u32 = ((1 << HALO) - 1) << SIDE;

/// The square in column `x` and row `y` of the tile is bit `x + HALO` of word `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Bits(pub [u32; SIDE]);

/// A square's place in its tile.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub row: usize,
    pub bit: u32,
}

impl Bits {
    pub const NONE: Self = Self([0; SIDE]);

    #[inline(always)]
    pub fn any(&self) -> bool {
        self.columns() != 0
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    #[inline(always)]
    pub fn has(&self, spot: Spot) -> bool {
        self.0[spot.row] >> spot.bit & 1 != 0
    }

    pub fn insert(&mut self, spot: Spot) {
        self.0[spot.row] |= 1 << spot.bit;
    }

    /// The column and the row of each square, by column and then by row.
    pub fn squares(self) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.columns();
        let has = |row: u32, x: usize| row >> (x + HALO) & 1 != 0;
        (0..SIDE)
            .filter(move |&x| has(columns, x))
            .flat_map(|x| (0..SIDE).map(move |y| (x, y)))
            .filter(move |&(x, y)| has(self.0[y], x))
    }

    #[inline(always)]
    fn columns(&self) -> u32 {
        self.0.iter().fold(0, |columns, row| columns | row)
    }
}

macro_rules! row_by_row {
    ($($operator:ident :: $method:ident),*) => {$(
        impl $operator for Bits {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for y in 0..SIDE {
                    self.0[y] = self.0[y].$method(other.0[y]);
                }
                self
            }
        }
    )*};
}

row_by_row!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl Not for Bits {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([OWN; SIDE])
    }
}
