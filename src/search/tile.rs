//! Tiles of 24×24 squares, by which kernels hand over their costs.

use std::f64::consts::SQRT_2;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::ticks::narrow_parts;
use crate::model::board::{Grid, Rect};
use crate::{Cost, Square};

pub(crate) const SIDE: usize = 24;
/// The bits to either side of a tile's own in a row of [`Bits`].
pub(super) const HALO: usize = 4;
/// The bits of a row that are the tile's own.
pub(super) const OWN: u32 = ((1 << SIDE) - 1) << HALO;
/// In place of a cost.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// Tiles sort column by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tile {
    pub column: u32,
    pub row: u32,
}

impl Tile {
    #[inline]
    pub fn of(square: Square) -> Self {
        Self {
            column: square.x as u32 / SIDE as u32,
            row: square.y as u32 / SIDE as u32,
        }
    }

    /// The tiles that cover `grid`, in order.
    pub fn all(grid: &Grid) -> impl ExactSizeIterator<Item = Self> + use<> {
        let [columns, rows] = [grid.width, grid.height].map(|side| side.div_ceil(SIDE) as u32);
        (0..columns * rows).map(move |number| Self {
            column: number / rows,
            row: number % rows,
        })
    }

    /// Its squares. The last tiles of a grid overhang it.
    #[inline]
    pub fn rect(self) -> Rect {
        let side = SIDE as i64;
        let corner = Square::new(i64::from(self.column) * side, i64::from(self.row) * side);
        Rect::sized(corner, side, side)
    }
}

/// A set of a tile's squares. Word `y` is row `y`, from its lowest bit:
///
/// ```text
/// halo  the tile's 24 columns     halo
/// ....  xxxxxxxxxxxxxxxxxxxxxxxx  ....
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Bits(pub [u32; SIDE]);

impl Bits {
    pub const NONE: Self = Self([0; SIDE]);

    /// The squares of `tile` that are on `grid`.
    pub fn on_grid(tile: Tile, grid: &Grid) -> Self {
        let (rect, mut bits) = (tile.rect().within(grid.rect()), Self::NONE);
        bits.0[..rect.height() as usize].fill(((1 << rect.width()) - 1) << HALO);
        bits
    }

    /// The squares for whose column and row `has` is true.
    pub fn from_fn(has: impl Fn(usize, usize) -> bool) -> Self {
        let row =
            |y: usize| (0..SIDE).rfold(0_u32, |word, x| word << 1 | u32::from(has(x, y))) << HALO;
        Self(std::array::from_fn(row))
    }

    /// The tiles that hold `squares`, in order, each with its share of them.
    pub fn by_tile(squares: &[Square]) -> Vec<(Tile, Self)> {
        let mut tiles = std::collections::BTreeMap::new();
        for &square in squares {
            let bits = tiles.entry(Tile::of(square)).or_insert(Self::NONE);
            bits.0[square.y as usize % SIDE] |= 1 << (square.x as usize % SIDE + HALO);
        }
        tiles.into_iter().collect()
    }

    #[inline(always)]
    pub fn any(&self) -> bool {
        self.0.iter().fold(0, |columns, row| columns | row) != 0
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// Whether it has the square in column `x` and row `y` of the tile.
    #[inline(always)]
    pub fn has(&self, x: usize, y: usize) -> bool {
        self.0[y] >> (x + HALO) & 1 != 0
    }

    pub fn squares(self, tile: Tile) -> impl Iterator<Item = Square> {
        let all = (0..SIDE * SIDE).map(|index| (index % SIDE, index / SIDE));
        all.filter(move |&(x, y)| self.has(x, y))
            .map(move |(x, y)| tile.rect().min.shifted(x as i64, y as i64))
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

/// What the numbers of a [`TileCosts`] mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// `values` are whole costs.
    Whole,
    /// `values` are ticks of the narrow scale.
    Narrow,
    /// `values` and `diagonals` are the a and b of a + b√2.
    Parts,
    /// They are the high and the low bits of a double.
    Real,
}

/// The costs on one tile, row after row. Entries off the grid mean nothing.
#[repr(C, align(64))]
pub(crate) struct TileCosts {
    /// [`UNREACHED`] where there is no cost.
    pub values: [u32; SIDE * SIDE],
    pub diagonals: [u32; SIDE * SIDE],
    pub form: Form,
    /// The entries in a row: [`SIDE`], unless the grid is so narrow that most would be padding.
    pub stride: usize,
}

impl TileCosts {
    /// No vector kernel runs on a grid with a shorter side than this.
    pub(super) const LEAST_FULL_ROW: usize = 16;

    pub fn new(grid: &Grid) -> Self {
        Self {
            values: [UNREACHED; _],
            diagonals: [0; _],
            form: Form::Whole,
            stride: Self::stride(grid.width),
        }
    }

    pub fn stride(width: usize) -> usize {
        if width < Self::LEAST_FULL_ROW {
            width
        } else {
            SIDE
        }
    }

    /// Turns narrow ticks into parts.
    #[inline(always)]
    pub fn split_ticks(&mut self) {
        if self.form == Form::Narrow {
            for (value, diagonal) in self.values.iter_mut().zip(&mut self.diagonals) {
                let parts = narrow_parts(*value);
                [*value, *diagonal] = if *value == UNREACHED {
                    [UNREACHED, 0]
                } else {
                    parts
                };
            }
            self.form = Form::Parts;
        }
    }

    /// The entries for the squares of `tile` that are on `grid`.
    pub fn indices(&self, tile: Tile, grid: &Grid) -> impl Iterator<Item = usize> + use<> {
        let (rect, stride) = (tile.rect().within(grid.rect()), self.stride);
        (0..rect.height() as usize)
            .flat_map(move |y| y * stride..y * stride + rect.width() as usize)
    }

    /// An entry's cost, once ticks are split.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Cost> {
        if self.form == Form::Real {
            return (self.values[index] != UNREACHED).then(|| Cost::real(self.get_f64(index)));
        }
        let diagonal = if self.form == Form::Parts {
            self.diagonals[index]
        } else {
            0
        };
        (self.values[index] != UNREACHED)
            .then(|| Cost::new(self.values[index].into(), diagonal.into()))
    }

    /// The same as a double, which is infinite where there is no cost.
    #[inline(always)]
    pub fn get_f64(&self, index: usize) -> f64 {
        let (value, diagonal) = (self.values[index], self.diagonals[index]);
        let cost = match self.form {
            Form::Real => f64::from_bits(u64::from(value) << 32 | u64::from(diagonal)),
            Form::Parts => f64::from(value) + f64::from(diagonal) * SQRT_2,
            Form::Whole | Form::Narrow => value.into(),
        };
        if value == UNREACHED {
            f64::INFINITY
        } else {
            cost
        }
    }

    /// Every entry as a double, once ticks are split.
    #[inline(always)]
    pub fn reals(&self) -> impl ExactSizeIterator<Item = f64> {
        (0..SIDE * SIDE).map(|index| self.get_f64(index))
    }

    /// Writes an entry in the form [`Form::Real`].
    #[inline(always)]
    pub(super) fn set_real(&mut self, index: usize, cost: f64) {
        let high = (cost.to_bits() >> 32) as u32;
        self.values[index] = if cost < f64::INFINITY {
            high
        } else {
            UNREACHED
        };
        self.diagonals[index] = cost.to_bits() as u32;
    }

    pub(super) fn reached(&self) -> Bits {
        let mut bits = Bits::NONE;
        for (word, row) in bits.0.iter_mut().zip(self.values.chunks(self.stride)) {
            let reached = row.iter().map(|&value| u32::from(value != UNREACHED));
            *word = reached.rfold(0, |word, bit| word << 1 | bit) << HALO;
        }
        bits
    }
}
