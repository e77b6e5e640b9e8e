//! Rectangles of squares, and searching only as much of the board as the answer needs.

use crate::board::Grid;
use crate::{Result, Square};

/// The squares from `least` to `most`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub least: Square,
    pub most: Square,
}

impl Area {
    pub fn of(grid: &Grid) -> Self {
        Self {
            least: Square::new(0, 0),
            most: Square::new(grid.width as i64 - 1, grid.height as i64 - 1),
        }
    }

    pub fn at(square: Square) -> Self {
        Self {
            least: square,
            most: square,
        }
    }

    /// The least area that also holds `square`.
    pub fn with(self, square: Square) -> Self {
        Self {
            least: Square::new(self.least.x.min(square.x), self.least.y.min(square.y)),
            most: Square::new(self.most.x.max(square.x), self.most.y.max(square.y)),
        }
    }

    pub fn width(self) -> usize {
        (self.most.x - self.least.x + 1) as usize
    }

    pub fn height(self) -> usize {
        (self.most.y - self.least.y + 1) as usize
    }

    pub fn squares(self) -> usize {
        self.width() * self.height()
    }

    pub fn centre(self) -> Square {
        Square::new(
            self.least.x.midpoint(self.most.x),
            self.least.y.midpoint(self.most.y),
        )
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        (self.least.x..=self.most.x).contains(&square.x)
            && (self.least.y..=self.most.y).contains(&square.y)
    }

    /// The column and the row of `square`, counted within the area.
    #[inline]
    pub fn offset(self, square: Square) -> (usize, usize) {
        (
            (square.x - self.least.x) as usize,
            (square.y - self.least.y) as usize,
        )
    }

    /// The grid's cells in row `y` of the area.
    #[inline]
    pub fn row(self, grid: &Grid, y: usize) -> &[u8] {
        &grid.cells[grid.index(self.least.shifted(0, y as i64))..][..self.width()]
    }

    /// Solves in a window round this area, and widens it until it is sure to hold the answer.
    ///
    /// Every route starts in this area, and a move goes at most `reach` squares each way. So no
    /// answer that costs as little as the one found can leave a margin of `cost × reach`.
    pub fn widen_until_sure<T>(
        self,
        grid: &Grid,
        reach: u64,
        likely_cost: u64,
        mut solve_in: impl FnMut(Self) -> Result<Option<(u64, T)>>,
    ) -> Result<Option<T>> {
        let mut covered = likely_cost.max(1);
        loop {
            let window = self.window(grid, covered * reach);
            let found = solve_in(window)?;
            covered = match found {
                _ if window == Self::of(grid) => return Ok(found.map(|(_, answer)| answer)),
                Some((cost, answer)) if cost <= covered => return Ok(Some(answer)),
                Some((cost, _)) => cost,
                None => covered * 4,
            };
        }
    }

    /// This area with a margin, or the whole grid if that is not much more.
    fn window(self, grid: &Grid, margin: u64) -> Self {
        let (whole, margin) = (Self::of(grid), margin as i64);
        let onto_grid = |square: Square| {
            Square::new(
                square.x.clamp(0, whole.most.x),
                square.y.clamp(0, whole.most.y),
            )
        };
        let window = Self {
            least: onto_grid(self.least.shifted(-margin, -margin)),
            most: onto_grid(self.most.shifted(margin, margin)),
        };
        if window.squares() * 4 > whole.squares() {
            whole
        } else {
            window
        }
    }
}
