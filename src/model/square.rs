//! A square, and the ways to count and name squares.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A square: its column and its row, from 0. The board's [`Origin`] says where `(0, 0)` is.
///
/// Squares sort by x, then y. One comes from a pair or an array of integers, and serde has it as `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i64; 2]", into = "[i64; 2]")]
pub struct Square {
    /// The column, from the left.
    pub x: i64,
    /// The row, from the origin's side.
    pub y: i64,
}

impl Square {
    /// The square in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// Its place, row by row, in a table of this size, if it is inside.
    #[inline]
    pub(crate) fn index_in(self, width: usize, height: usize) -> Option<usize> {
        let inside = (self.x as u64) < width as u64 && (self.y as u64) < height as u64;
        inside.then(|| self.y as usize * width + self.x as usize)
    }

    /// 0 or 1, as on a chessboard.
    pub(crate) const fn colour(self) -> i64 {
        (self.x + self.y) & 1
    }

    #[inline]
    pub(crate) const fn shifted(self, dx: i64, dy: i64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

/// A coordinate too large for an `i64` becomes its greatest value, which is off every board.
macro_rules! from_pairs_of {
    ($($integer:ty),*) => {$(
        impl From<($integer, $integer)> for Square {
            #[inline]
            fn from((x, y): ($integer, $integer)) -> Self {
                let [x, y] = [x, y].map(|it| (it as i128).min(i64::MAX.into()) as i64);
                Self::new(x, y)
            }
        }

        impl From<[$integer; 2]> for Square {
            #[inline]
            fn from([x, y]: [$integer; 2]) -> Self {
                (x, y).into()
            }
        }
    )*};
}

from_pairs_of!(i16, i32, i64, isize, u8, u16, u32, u64, usize);

impl From<Square> for [i64; 2] {
    fn from(square: Square) -> Self {
        [square.x, square.y]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The corner where `(0, 0)` is drawn. `a1` is the bottom left, and forward is up, in both cases.
///
/// ```
/// use knightmeet::{Board, Origin, Square};
/// let map = Board::from_costs(1, 3, vec![1; 3])?;
/// assert_eq!(map.origin(), Origin::TopLeft);
/// assert_eq!(map.square("a1")?, Square::new(0, 2));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// As on a chessboard.
    BottomLeft,
    /// As on a map or in an array.
    TopLeft,
}

/// How text, pictures and messages write a board's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// `d3`
    Names,
    /// `3,2`
    Pairs,
}
