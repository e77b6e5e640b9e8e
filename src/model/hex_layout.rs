//! The four ways to lay hexes out in columns and rows.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::report::error::clip;
use crate::{Error, Result, Square};

/// Which rows or columns of a board of hexes are shoved by half a hex. They count from 0, at the
/// top left.
///
/// ```
/// use knightmeet::{Board, HexLayout, Piece, path};
/// let board = Board::new(4, 4)?.with_hexes(HexLayout::OddR)?;
/// let route = path(&board, &Piece::hex().at((0, 0)), (3, 3)).solve()?;
/// assert_eq!(route.found().unwrap().moves, 5);
/// assert_eq!("odd-r".parse::<HexLayout>()?, HexLayout::OddR);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum HexLayout {
    /// The odd rows are shoved right, and hexes have a point on top.
    OddR,
    /// The even rows are shoved right.
    EvenR,
    /// The odd columns are shoved down, and hexes have a flat top.
    OddQ,
    /// The even columns are shoved down.
    EvenQ,
}

impl HexLayout {
    /// Every layout.
    pub const ALL: [Self; 4] = [Self::OddR, Self::EvenR, Self::OddQ, Self::EvenQ];

    /// `odd-r`, `even-r`, `odd-q` or `even-q`.
    pub fn name(self) -> &'static str {
        match self {
            Self::OddR => "odd-r",
            Self::EvenR => "even-r",
            Self::OddQ => "odd-q",
            Self::EvenQ => "even-q",
        }
    }

    /// Whether it is rows that are shoved, and not columns.
    #[inline]
    pub(crate) fn shoves_rows(self) -> bool {
        matches!(self, Self::OddR | Self::EvenR)
    }

    #[inline]
    pub(crate) fn shoves_even(self) -> bool {
        matches!(self, Self::EvenR | Self::EvenQ)
    }

    /// Whether `square` is in a row or a column that is shoved.
    #[inline]
    pub(crate) fn shoves(self, square: Square) -> bool {
        let line = if self.shoves_rows() {
            square.y
        } else {
            square.x
        };
        (line & 1 == 0) == self.shoves_even()
    }

    /// Where `square` is drawn, in half columns and half rows.
    #[inline]
    pub(crate) fn halves(self, square: Square) -> (i64, i64) {
        let shove = i64::from(self.shoves(square));
        match self.shoves_rows() {
            true => (2 * square.x + shove, 2 * square.y),
            false => (2 * square.x, 2 * square.y + shove),
        }
    }

    /// The square of the straight distance between two centres, where neighbours are 1 apart.
    #[inline]
    pub(crate) fn squared_gap(self, from: Square, to: Square) -> i64 {
        let (from, to) = (self.halves(from), self.halves(to));
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        // Shoved rows, or columns, are √3/2 apart.
        match self.shoves_rows() {
            true => (4 * dx * dx + 3 * dy * dy) / 16,
            false => (3 * dx * dx + 4 * dy * dy) / 16,
        }
    }
}

impl fmt::Display for HexLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for HexLayout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |layout: &Self| layout.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or_else(|| {
            Error::bad_input(format!("`{}` is not a layout of hexes", clip(text))).with_help(
                "use odd-r or even-r for rows shoved right, and odd-q or even-q for columns shoved down",
            )
        })
    }
}
