//! A board held in memory, one byte a square: what the searches run on.

use super::Rect;
use crate::model::piece::{Move, Moves};
use crate::runtime::{limits, memory};
use crate::{Result, Square};

/// Row `y` starts at `y * width`. A cell is 0 for a wall, or else the cost of landing there.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<u8>,
    pub has_walls: bool,
    /// No cell costs more, and it is at least 1.
    pub max_cost: u8,
    /// How many cells have each value, once an edit has needed to know.
    histogram: Option<Box<[u32; 256]>>,
}

impl Grid {
    pub fn new(width: usize, height: usize, cells: Vec<u8>) -> Self {
        let (least, max_cost) = cells.iter().fold((1, 1), |(least, most), &cell| {
            (cell.min(least), cell.max(most))
        });
        Self {
            width,
            height,
            cells,
            has_walls: least == 0,
            max_cost,
            histogram: None,
        }
    }

    /// The squares of `rect` on a board where all cost 1, but for these walls.
    pub fn with_walls<'a>(rect: Rect, walls: impl IntoIterator<Item = &'a Square>) -> Result<Self> {
        let mut grid = Self {
            width: rect.width() as usize,
            height: rect.height() as usize,
            cells: memory::filled(rect.square_count() as usize, 1)?,
            has_walls: false,
            max_cost: 1,
            histogram: None,
        };
        for &wall in walls {
            if rect.contains(wall) {
                grid.set(rect.local(wall), 0);
            }
        }
        Ok(grid)
    }

    /// A copy of the squares of `rect`, which is on the grid.
    pub fn cut(&self, rect: Rect) -> Result<Self> {
        let mut cells = memory::with_capacity(rect.square_count() as usize)?;
        for row in self.rows(rect) {
            cells.extend_from_slice(row);
        }
        Ok(Self::new(
            rect.width() as usize,
            rect.height() as usize,
            cells,
        ))
    }

    #[inline]
    pub fn rect(&self) -> Rect {
        Rect::sized(Square::new(0, 0), self.width as i64, self.height as i64)
    }

    #[inline]
    pub fn rows(&self, rect: Rect) -> impl Iterator<Item = &[u8]> {
        let row =
            move |y| &self.cells[self.index(Square::new(rect.min.x, y))..][..rect.width() as usize];
        (rect.min.y..=rect.max.y).map(row)
    }

    /// Refuses a size that may not be stored.
    pub fn check_size(width: u64, height: u64) -> Result<()> {
        if width.saturating_mul(height) <= limits::STORED_SQUARES {
            return Ok(());
        }
        Err(limits::not_stored(format_args!("{width}×{height}")))
    }

    pub fn has_terrain(&self) -> bool {
        self.max_cost > 1
    }

    pub fn set(&mut self, square: Square, cell: u8) {
        let index = self.index(square);
        let old = self.cells[index];
        // Only a count can tell whether the last wall, or the last of the dearest squares, has gone.
        let may_be_last = old == 0 || (self.has_terrain() && old == self.max_cost);
        if may_be_last && old != cell && self.histogram.is_none() {
            let mut histogram = Box::new([0; 256]);
            for &cell in &self.cells {
                histogram[usize::from(cell)] += 1;
            }
            self.histogram = Some(histogram);
        }
        self.cells[index] = cell;
        self.has_walls |= cell == 0;
        self.max_cost = self.max_cost.max(cell);
        if let Some(histogram) = &mut self.histogram {
            histogram[usize::from(old)] -= 1;
            histogram[usize::from(cell)] += 1;
            self.has_walls = histogram[0] > 0;
            while self.max_cost > 1 && histogram[usize::from(self.max_cost)] == 0 {
                self.max_cost -= 1;
            }
        }
    }

    /// The index of a square that is on the grid.
    #[inline]
    pub fn index(&self, square: Square) -> usize {
        square.y as usize * self.width + square.x as usize
    }

    #[inline]
    pub fn square(&self, index: usize) -> Square {
        // Indices fit 32 bits, where division is quicker.
        let (index, width) = (index as u32, self.width as u32);
        Square::new((index % width).into(), (index / width).into())
    }

    /// The index of `square`, unless it is a wall or off the grid.
    #[inline]
    pub fn open_index(&self, square: Square) -> Option<usize> {
        square
            .index_in(self.width, self.height)
            .filter(|&index| self.cells[index] != 0)
    }

    /// Where one step of `played` lands, if it may be played from `from`.
    #[inline]
    pub fn step(&self, played: &Move, from: Square) -> Option<(Square, usize)> {
        let to = from.shifted(played.dx.into(), played.dy.into());
        let index = self.open_index(to)?;
        let open = |&(dx, dy): &(i32, i32)| {
            self.cells[self.index(from.shifted(dx.into(), dy.into()))] != 0
        };
        played.passes.iter().all(open).then_some((to, index))
    }

    /// The index of every square that `played` reaches from `from`, nearest first.
    #[inline]
    pub fn landings(&self, played: &Move, mut from: Square) -> impl Iterator<Item = usize> {
        (0..played.range).map_while(move |_| {
            let (to, index) = self.step(played, from)?;
            from = to;
            Some(index)
        })
    }

    /// Every square one move from `from`, with the move that gets there.
    #[inline]
    pub fn targets<'a>(
        &self,
        moves: &'a Moves,
        from: Square,
    ) -> impl Iterator<Item = (usize, &'a Move)> {
        moves
            .iter()
            .flat_map(move |m| self.landings(m, from).map(move |index| (index, m)))
    }
}
