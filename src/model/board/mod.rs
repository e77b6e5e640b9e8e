//! Squares, size, walls and terrain.

mod cells;
mod check;
mod edit;
mod grid;
mod hexes;
mod marks;
mod men;
mod numbers;
mod reals;
mod rect;
mod saved;
mod seen;
mod shear;

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::sync::Arc;

pub(crate) use cells::{Cells, Codes, prices};
pub(crate) use grid::Grid;
pub(crate) use marks::Marks;
pub(crate) use men::{FenPieces, OtherGame};
pub(crate) use numbers::grid_of_costs;
pub(crate) use rect::Rect;
pub use saved::Saved;
use seen::Derived;
pub(crate) use shear::Shear;

use crate::model::piece::Facing;
use crate::model::terrain::{Symbol, WALL};
use crate::model::world::{World, no_world};
use crate::runtime::limits;
use crate::{Error, HexLayout, Notation, Origin, Piece, Placed, Result, Square};

/// A rectangle or the infinite plane, with its walls and terrain. The default is the open 8×8.
///
/// An open board takes no memory, whatever its size, and a clone shares a stored board's squares.
///
/// ```
/// use knightmeet::Board;
/// let mut board = Board::new(12, 9)?;
/// board.block(board.square("c2")?)?;
/// assert_eq!(board.size(), Some((12, 9)));
/// assert_eq!(board.landing_cost((2, 1)), None);
/// assert_eq!(board.landing_cost((2, 2)), Some(1.0));
/// assert_eq!(board.name((2, 2)).unwrap(), "c3");
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone)]
pub struct Board {
    size: Option<(u64, u64)>,
    origin: Origin,
    notation: Notation,
    hexes: Option<HexLayout>,
    /// On an axial board, the hexes that it was made from.
    unsheared: Option<Arc<Board>>,
    surface: Surface,
    /// The squares that cost every unit the same, by index: those under drawn pieces, and those
    /// edited. A later entry wins.
    fixed: Arc<Vec<(u32, f64)>>,
    units: Vec<Piece>,
    derived: Derived,
    /// Whether a unit's terrain has anything to price. An open board has not, even once edited.
    has_cells: bool,
    /// What a map had on each square.
    cells: Option<Arc<Cells>>,
    /// The kind of a bare square.
    kind: Option<Piece>,
    /// Whether forward is down the board.
    is_black: bool,
    is_fen: bool,
    /// A FEN's men that can move, until a trip has made walls of them.
    men: Option<Arc<FenPieces>>,
    marks: Arc<Marks>,
    /// The kind that a mark's letter was given.
    mark_kinds: Vec<(char, Piece)>,
    saved: Option<Arc<Saved>>,
    world: Option<World>,
    /// Whether a pair, as text, is a point of that world.
    has_points: bool,
}

#[derive(Clone)]
enum Surface {
    /// Every square costs 1, but for these walls.
    Sparse(Arc<BTreeSet<Square>>),
    Stored(Arc<Grid>),
}

impl Board {
    /// An open board with `a1` at `(0, 0)`. Each side is from 1 to 10^10.
    pub fn new(width: u64, height: u64) -> Result<Self> {
        if width == 0 || height == 0 {
            return Err(
                Error::bad_input(format!("the {width}×{height} board has no squares"))
                    .with_help("each side must be at least 1"),
            );
        }
        if width.max(height) > limits::COORDINATE as u64 {
            return Err(
                Error::refused("the board is past the limit of 10^10 squares a side")
                    .with_help("use a smaller board, or the infinite one"),
            );
        }
        Ok(Self {
            size: Some((width, height)),
            ..Self::infinite()
        })
    }

    /// The board with no edges. Coordinates run from −10^10 to 10^10.
    pub fn infinite() -> Self {
        Self {
            size: None,
            origin: Origin::BottomLeft,
            notation: Notation::Names,
            hexes: None,
            unsheared: None,
            surface: Surface::Sparse(Arc::default()),
            fixed: Arc::default(),
            units: Vec::new(),
            derived: Derived::default(),
            has_cells: false,
            cells: None,
            kind: Some(Piece::knight()),
            is_black: false,
            is_fen: false,
            men: None,
            marks: Arc::default(),
            mark_kinds: Vec::new(),
            saved: None,
            world: None,
            has_points: false,
        }
    }

    /// A map from your own grid, row by row from the top left, with at most 2^28 squares.
    /// 0 is a wall, and any other value is the cost of landing on that square.
    ///
    /// ```
    /// let board = knightmeet::Board::from_costs(3, 2, vec![1, 0, 1, 1, 9, 1])?;
    /// assert_eq!(board.landing_cost((1, 1)), Some(9.0));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn from_costs(width: u64, height: u64, costs: Vec<u8>) -> Result<Self> {
        Self::check_array(width, height, costs.len())?;
        let grid = Grid::new(width as usize, height as usize, costs);
        Ok(Self::stored(grid, Origin::TopLeft))
    }

    /// The same board, with a wall in place of each of `pieces` that is not on a `spared` square.
    pub fn with_solid(mut self, pieces: &[Placed], spared: &[Square]) -> Result<Self> {
        let spared: HashSet<_> = spared.iter().collect();
        let mut others = pieces
            .iter()
            .filter(|placed| !spared.contains(&placed.square));
        others.try_for_each(|placed| self.block(placed.square))?;
        Ok(self)
    }

    /// The same squares under the same coordinates, drawn with `(0, 0)` in another corner.
    /// The infinite board has no top row, and hexes count from the top, so those stay as they are.
    #[must_use]
    pub fn with_origin(mut self, origin: Origin) -> Self {
        if self.size.is_some() && self.hexes.is_none() {
            self.origin = origin;
            self.derived.forget();
        }
        self
    }

    /// The same board, with its squares written another way. See [`Notation`].
    #[must_use]
    pub fn with_notation(mut self, notation: Notation) -> Self {
        self.notation = notation;
        self
    }

    /// The same board, on which lists and cases may name `unit`, a piece that [`Piece::named`] made.
    pub fn with_unit(mut self, unit: &Piece) -> Result<Self> {
        unit.join(&mut self.units)?;
        Ok(self)
    }

    /// The same board, on which a bare square is a piece of this kind.
    #[must_use]
    pub fn with_kind(mut self, kind: &Piece) -> Self {
        self.kind = Some(kind.clone());
        self
    }

    /// The kind of a bare square: the knight on a plain board, a FEN or a picture that draws a
    /// chessman, and `octile` on a Moving AI map. Most other maps have none.
    pub fn kind(&self) -> Option<&Piece> {
        self.kind.as_ref()
    }

    /// The same board, lying in coordinates of its own. It must have edges.
    pub fn with_world(mut self, world: World) -> Result<Self> {
        self.check_stored()?;
        self.world = Some(world);
        Ok(self)
    }

    /// Its own coordinates, which a ROS map and an ESRI grid have.
    pub fn world(&self) -> Option<World> {
        self.world
    }

    /// The same board, on which a pair that is written as text is a point of its [`World`], and
    /// stands for the square that holds it. A [`Square`] is a column and a row all the same.
    pub fn with_points(mut self) -> Result<Self> {
        self.world.ok_or_else(no_world)?;
        self.has_points = true;
        Ok(self)
    }

    #[inline]
    pub(crate) fn has_points(&self) -> bool {
        self.has_points
    }

    /// The units that may be named on this board, for [`Piece::parse_with`].
    pub fn units(&self) -> &[Piece] {
        &self.units
    }

    /// The width and the height, or `None` for the infinite board.
    pub fn size(&self) -> Option<(u64, u64)> {
        self.size
    }

    /// The corner where `(0, 0)` is drawn.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// What a move onto `square` costs, or `None` for a wall or a square off the board.
    #[inline]
    pub fn landing_cost(&self, square: impl Into<Square>) -> Option<f64> {
        let square = square.into();
        match &self.surface {
            Surface::Sparse(walls) => {
                (self.contains(square) && !walls.contains(&square)).then_some(1.0)
            }
            Surface::Stored(grid) => grid.open_index(square).map(|index| grid.cost(index)),
        }
    }

    /// The name of `square`, such as `d3`. A square left of or below `a1` has none.
    pub fn name(&self, square: impl Into<Square>) -> Option<String> {
        let square = square.into();
        let file = u64::try_from(square.x).ok()?;
        let rank = u64::try_from(self.rank_of_row(square.y)).ok()?;
        Some(format!("{}{}", file_letters(file), rank + 1))
    }

    /// `square` in the board's [`Notation`], or as a pair where it has no name.
    pub fn label(&self, square: impl Into<Square>) -> String {
        let square = square.into();
        if let Some(hexes) = &self.unsheared {
            return hexes.label(hexes.unsheared(square));
        }
        let name = (self.notation == Notation::Names).then(|| self.name(square));
        name.flatten().unwrap_or_else(|| self.pair_label(square))
    }

    pub(crate) fn stored(grid: Grid, origin: Origin) -> Self {
        Self {
            size: Some((grid.width as u64, grid.height as u64)),
            origin,
            notation: match origin {
                Origin::BottomLeft => Notation::Names,
                Origin::TopLeft => Notation::Pairs,
            },
            surface: Surface::Stored(Arc::new(grid)),
            has_cells: true,
            kind: None,
            ..Self::infinite()
        }
    }

    pub(crate) fn of_map(grid: Grid, cells: Cells, fixed: Vec<(u32, f64)>) -> Self {
        Self {
            cells: Some(Arc::new(cells)),
            fixed: Arc::new(fixed),
            ..Self::stored(grid, Origin::TopLeft)
        }
    }

    /// What a map had on each square. An array's cells are its costs, and an open board has none.
    fn cells(&self) -> Option<&Cells> {
        let costs = &Cells::Costs { wall: WALL };
        self.has_cells
            .then(|| self.cells.as_deref().unwrap_or(costs))
    }

    fn is_water(&self, square: Square) -> bool {
        let (Some(cells), Surface::Stored(grid)) = (&self.cells, &self.surface) else {
            return false;
        };
        let index = grid.index(square);
        cells.symbol(grid, index) == Some(Symbol::WallLetter('W'))
            && !self.fixed.contains(&(index as u32, WALL))
    }

    #[inline]
    pub(crate) fn facing(&self) -> Facing {
        Facing {
            origin: self.origin,
            is_black: self.is_black,
        }
    }

    pub(crate) fn notation(&self) -> Notation {
        self.notation
    }

    /// Row `y` counted from the bottom, from 0. The same call turns a rank back into its row.
    #[inline]
    pub(crate) fn rank_of_row(&self, y: i64) -> i64 {
        match (self.origin, self.size) {
            (Origin::TopLeft, Some((_, height))) => (height as i64 - 1).saturating_sub(y),
            _ => y,
        }
    }

    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        self.size
            .is_none_or(|(width, height)| (square.x as u64) < width && (square.y as u64) < height)
    }

    /// Whether it has neither walls nor terrain.
    pub(crate) fn is_open(&self) -> bool {
        match &self.surface {
            Surface::Sparse(walls) => walls.is_empty(),
            Surface::Stored(grid) => !grid.has_walls && !grid.has_terrain(),
        }
    }

    pub(crate) fn has_terrain(&self) -> bool {
        matches!(&self.surface, Surface::Stored(grid) if grid.has_terrain())
    }

    /// Whether it is too big to store.
    pub(crate) fn is_vast(&self) -> bool {
        self.size
            .is_none_or(|(width, height)| width.saturating_mul(height) > limits::STORED_SQUARES)
    }

    /// The walls of a board that is not stored. A vast board has no others.
    pub(crate) fn sparse_walls(&self) -> Option<&BTreeSet<Square>> {
        match &self.surface {
            Surface::Sparse(walls) => Some(walls),
            Surface::Stored(_) => None,
        }
    }

    /// Refuses a vast board.
    pub(crate) fn check_stored(&self) -> Result<()> {
        match self.size {
            Some((width, height)) => Grid::check_size(width, height),
            None => Err(limits::not_stored("infinite")),
        }
    }

    /// The board in memory. It refuses a vast one.
    pub(crate) fn grid(&self) -> Result<Arc<Grid>> {
        self.check_stored()?;
        match &self.surface {
            Surface::Stored(grid) => Ok(Arc::clone(grid)),
            Surface::Sparse(walls) => {
                Grid::with_walls(Rect::of(self.size), walls.iter()).map(Arc::new)
            }
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self {
            size: Some((8, 8)),
            ..Self::infinite()
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.size {
            Some((width, height)) => match &self.unsheared {
                Some(hexes) => write!(f, "{hexes} ({width}×{height} once it is sheared)"),
                None => write!(f, "{width}×{height} board"),
            },
            None => f.write_str("infinite board"),
        }
    }
}

/// Draws the board where it is small, so that a failed test shows it.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}, origin {:?}", self.origin)?;
        let Some((width, height)) = self.size.filter(|&(width, height)| width.max(height) <= 80)
        else {
            return Ok(());
        };
        for rank in (0..height as i64).rev() {
            writeln!(f)?;
            for x in 0..width as i64 {
                match self.landing_cost((x, self.rank_of_row(rank))) {
                    None => f.write_str("#")?,
                    Some(1.0) => f.write_str(".")?,
                    Some(cost @ 2.0..=9.0) if cost.fract() == 0.0 => write!(f, "{cost}")?,
                    Some(_) => f.write_str("+")?,
                }
            }
        }
        Ok(())
    }
}

/// The letters of column `x`: a…z, aa, ab…
pub(crate) fn file_letters(x: u64) -> String {
    let mut letters = Vec::new();
    let mut rest = x + 1;
    while rest > 0 {
        letters.push(char::from(b'a' + ((rest - 1) % 26) as u8));
        rest = (rest - 1) / 26;
    }
    letters.iter().rev().collect()
}
