//! A board held in memory, one byte a square and perhaps a double: what the searches run on.

use super::Rect;
use super::reals::{Reals, fits_a_byte};
use crate::model::cost::plus_move;
use crate::model::piece::{Move, Moves};
use crate::model::terrain::WALL;
use crate::runtime::{limits, memory};
use crate::{Cost, Pays, Result, Square};

/// Row `y` starts at `y * width`. A cell is 0 for a wall, or else the cost of landing there.
/// Where there are `reals`, every open cell is 1.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<u8>,
    /// The costs, if bytes cannot hold them, or if what a piece pays for them is not whole.
    pub reals: Option<Reals>,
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
            reals: None,
            has_walls: least == 0,
            max_cost,
            histogram: None,
        }
    }

    /// The grid of these costs, in bytes if they fit. A wall is 0, infinite or NaN.
    pub fn from_reals(width: usize, height: usize, costs: Vec<f64>) -> Result<Self> {
        let reals = Reals::new(costs);
        if reals.fit_bytes() {
            return Ok(Self::new(width, height, reals.bytes()?));
        }
        Self::of_reals(width, height, reals)
    }

    fn of_reals(width: usize, height: usize, reals: Reals) -> Result<Self> {
        let open = memory::collect(reals.costs.iter().map(|cost| u8::from(cost.is_finite())))?;
        Ok(Self {
            reals: Some(reals),
            ..Self::new(width, height, open)
        })
    }

    /// The same costs as doubles, even if they fit bytes.
    pub fn widened(&self) -> Result<Self> {
        let costs = memory::collect(self.costs())?;
        Self::of_reals(self.width, self.height, Reals::new(costs))
    }

    /// The same costs, with a wall wherever `cells` has one. Those are else the grid's own cells.
    pub fn with_cells(&self, cells: Vec<u8>) -> Result<Self> {
        let Some(reals) = &self.reals else {
            return Ok(Self::new(self.width, self.height, cells));
        };
        let cost = |(&cost, cell)| if cell == 0 { WALL } else { cost };
        let costs = memory::collect(reals.costs.iter().zip(cells).map(cost))?;
        Self::from_reals(self.width, self.height, costs)
    }

    /// The same grid with other costs at these indices. A later one wins.
    pub fn with_edits(mut self, edits: impl Iterator<Item = (u32, f64)> + Clone) -> Result<Self> {
        if edits.clone().next().is_none() {
            return Ok(self);
        }
        if self.reals.is_none() && edits.clone().all(|(_, cost)| fits_a_byte(cost)) {
            edits.for_each(|(index, cost)| self.cells[index as usize] = cost as u8);
            return Ok(Self::new(self.width, self.height, self.cells));
        }
        let mut costs = match self.reals.take() {
            Some(reals) => reals.costs,
            None => memory::collect(self.costs())?,
        };
        edits.for_each(|(index, cost)| costs[index as usize] = cost);
        Self::from_reals(self.width, self.height, costs)
    }

    /// The squares of `rect` on a board where all cost 1, but for these walls.
    pub fn with_walls<'a>(rect: Rect, walls: impl IntoIterator<Item = &'a Square>) -> Result<Self> {
        let mut grid = Self {
            width: rect.width() as usize,
            height: rect.height() as usize,
            cells: memory::filled(rect.square_count() as usize, 1)?,
            reals: None,
            has_walls: false,
            max_cost: 1,
            histogram: None,
        };
        for &wall in walls {
            if rect.contains(wall) {
                grid.set_cell(rect.local(wall), 0);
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
        let reals = self.reals.as_ref().map(|reals| reals.cut(self.width, rect));
        Ok(Self {
            reals: reals.transpose()?,
            ..Self::new(rect.width() as usize, rect.height() as usize, cells)
        })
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
        self.max_cost > 1 || self.reals.is_some()
    }

    /// Whether every route of these moves costs a whole number.
    pub fn has_whole_sums(&self, moves: &Moves) -> bool {
        let is_whole = |reals: &Reals| reals.are_whole() && moves.pays() == Pays::Landing;
        !moves.is_octile() && self.reals.as_ref().is_none_or(is_whole)
    }

    /// No move costs less.
    #[inline]
    pub fn least_cost(&self) -> f64 {
        self.reals.as_ref().map_or(1.0, |reals| reals.least)
    }

    /// What landing on the square with this index costs, or [`WALL`].
    #[inline]
    pub fn cost(&self, index: usize) -> f64 {
        match &self.reals {
            Some(reals) if self.cells[index] != 0 => reals.costs[index],
            _ => self.cells[index].into(),
        }
    }

    /// Every square's [`cost`](Self::cost).
    pub fn costs(&self) -> impl Iterator<Item = f64> {
        (0..self.cells.len()).map(|index| self.cost(index))
    }

    /// What `played` costs, from and to the squares with these indices.
    #[inline]
    pub fn move_cost(&self, played: &Move, from: usize, to: usize) -> Cost {
        match &self.reals {
            Some(reals) => Cost::real(played.price(reals.costs[from], reals.costs[to])),
            None => played.cost(self.cells[to]),
        }
    }

    /// What a route through `squares` costs, if the costs are doubles. It is added up from the
    /// start, as a forward search adds it, so that every question gives a route the same cost.
    pub fn real_cost_along(&self, moves: &Moves, squares: &[Square]) -> Option<Cost> {
        let reals = self.reals.as_ref()?;
        let is_octile = moves.is_octile();
        let sum = squares.windows(2).fold(0.0, |sum, pair| {
            let (from, to) = (pair[0], pair[1]);
            let is_diagonal = is_octile && from.x != to.x && from.y != to.y;
            let [left, landed] = [from, to].map(|square| reals.costs[self.index(square)]);
            plus_move(sum, moves.pays().price(is_diagonal, left, landed))
        });
        Some(Cost::of_sum(sum, self.has_whole_sums(moves)))
    }

    /// Gives `square` a cost, or makes it a [`WALL`]. The grid stays as narrow as its costs allow.
    pub fn set(&mut self, square: Square, cost: f64) -> Result<()> {
        if self.reals.is_none() && !fits_a_byte(cost) {
            *self = self.widened()?;
        }
        let index = self.index(square);
        let Some(reals) = &mut self.reals else {
            self.set_cell(square, cost as u8);
            return Ok(());
        };
        reals.set(index, cost);
        let bytes = reals.fit_bytes().then(|| reals.bytes());
        self.set_cell(square, u8::from(cost != WALL));
        if let Some(bytes) = bytes {
            *self = Self::new(self.width, self.height, bytes?);
        }
        Ok(())
    }

    fn set_cell(&mut self, square: Square, cell: u8) {
        let index = self.index(square);
        let old = self.cells[index];
        // Only a count can tell whether the last wall, or the last of the dearest squares, has gone.
        let may_be_last = old == 0 || (old > 1 && old == self.max_cost);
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
        let index = index as u32;
        let width = self.width as u32;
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

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let [costs, others] = [self, other].map(|grid| grid.reals.as_ref().map(|it| &it.costs));
        self.width == other.width && self.cells == other.cells && costs == others
    }
}

/// No cost is NaN.
impl Eq for Grid {}
