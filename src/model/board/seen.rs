//! The cost grid that a piece sees: a look-up of its terrain, then an erosion by its size.
//!
//! Both take time linear in the board. The board keeps each different grid once, so pieces that see
//! the same costs get the same `Arc`. It also has a place for what searches prepare from the grids.

use std::any::Any;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock, Weak};

use super::{Board, Grid, Rect, Surface};
use crate::model::piece::OwnCosts;
use crate::model::terrain::WALL;
use crate::runtime::memory;
use crate::runtime::shelf::Shelf;
use crate::{Error, Origin, Pays, Piece, Result, Square};

/// What has been worked out so far. Clones of a board share it until one is changed.
#[derive(Clone, Default)]
pub(super) struct Derived(Arc<Shelves>);

#[derive(Default)]
struct Shelves {
    grids: Shelf<Vec<Seen>>,
    axial: OnceLock<Board>,
    /// Its type is the searches' own affair.
    prepared: Shelf<Option<Box<dyn Any + Send>>>,
}

struct Seen {
    /// Weak, so that a grid goes once no piece has its ground.
    own_costs: Option<Weak<OwnCosts>>,
    size: u8,
    pays: Pays,
    grid: Arc<Grid>,
}

impl Seen {
    fn is_for(&self, piece: &Piece) -> bool {
        self.size == piece.size()
            && self.pays == piece.pays()
            && self.own_costs.as_ref().map(Weak::upgrade) == piece.own_costs().cloned().map(Some)
    }
}

impl Derived {
    /// Threads may each `make` one, so that none waits for another.
    #[inline]
    pub fn axial(&self, make: impl FnOnce() -> Result<Board>) -> Result<&Board> {
        if let Some(board) = self.0.axial.get() {
            return Ok(board);
        }
        let board = make()?;
        Ok(self.0.axial.get_or_init(|| board))
    }

    pub fn forget(&mut self) {
        match Arc::get_mut(&mut self.0) {
            Some(own) => *own = Shelves::default(),
            None => *self = Self::default(),
        }
    }
}

impl Board {
    /// What `square` costs `piece`, or `None` where it cannot stand.
    #[inline]
    pub fn landing_cost_for(
        &self,
        piece: &Piece,
        square: impl Into<Square>,
    ) -> Result<Option<f64>> {
        if self.ignores_traits(piece) {
            return Ok(self.landing_cost(square));
        }
        let grid = self.grid_for(piece)?;
        Ok(grid.open_index(square.into()).map(|index| grid.cost(index)))
    }

    /// Whether every trip of `piece` costs a whole number, whatever its weight and its delay.
    pub fn has_whole_trips(&self, piece: &Piece) -> bool {
        let reals = self.reals_for(piece);
        !piece.is_octile()
            && reals.is_none_or(|grid| grid.has_whole_sums(piece.moves(self.facing())))
    }

    /// The grid that `piece` sees, if its costs are doubles.
    pub(crate) fn reals_for(&self, piece: &Piece) -> Option<Arc<Grid>> {
        if self.sparse_walls().is_some() && self.ignores_traits(piece) {
            return None;
        }
        let grid = self.grid_for(piece).ok();
        grid.filter(|grid| grid.reals.is_some())
    }

    /// Whether every square that is open to `piece` costs it 1.
    pub(crate) fn is_flat_for(&self, piece: &Piece) -> Result<bool> {
        let is_sparse = self.sparse_walls().is_some() && piece.own_costs().is_none();
        Ok(is_sparse || !self.grid_for(piece)?.has_terrain())
    }

    /// Whether `piece` sees just the board's own walls and costs.
    pub(crate) fn is_plain_for(&self, piece: &Piece) -> bool {
        self.ignores_traits(piece)
            || matches!(&self.surface, Surface::Stored(own)
                if self.grid_for(piece).is_ok_and(|grid| Arc::ptr_eq(&grid, own)))
    }

    /// The costs and walls that `piece` sees. It refuses a vast board.
    pub(crate) fn grid_for(&self, piece: &Piece) -> Result<Arc<Grid>> {
        if let Some(OwnCosts::AmongStarts { grid, .. }) = piece.own_costs().map(Arc::as_ref) {
            return Ok(Arc::clone(grid));
        }
        let own = match &self.surface {
            Surface::Stored(own) if self.ignores_traits(piece) => return Ok(Arc::clone(own)),
            Surface::Stored(own) => Some(own),
            Surface::Sparse(_) if piece.size() > 1 && self.is_vast() => {
                let message = format!(
                    "a piece with a size needs a stored board, and the {self} is past the limit of 2^28 squares"
                );
                let help = "leave the size out, or use a board of at most 16384×16384";
                return Err(Error::refused(message).with_help(help));
            }
            Surface::Sparse(_) => None,
        };
        let shelf = &self.derived.0.grids;
        let find = |grids: &mut Vec<Seen>| {
            let seen = grids.iter().find(|seen| seen.is_for(piece))?;
            Some(Arc::clone(&seen.grid))
        };
        if let Some(grid) = shelf.with(find).flatten() {
            return Ok(grid);
        }

        let others = shelf.with(|grids| {
            grids.retain(|seen| {
                seen.own_costs
                    .as_ref()
                    .is_none_or(|it| it.strong_count() > 0)
            });
            grids.iter().map(|seen| Arc::clone(&seen.grid)).collect()
        });
        let others: Vec<Arc<Grid>> = others.unwrap_or_default();
        let mut grid = self.fitted_to(piece, self.priced_for(piece)?)?;
        let mut known = own.into_iter().chain(&others);
        if let Some(same) = known.find(|known| ***known == *grid) {
            grid = Arc::clone(same);
        }

        shelf.with(|grids| match find(grids) {
            Some(of_a_quicker_thread) => grid = of_a_quicker_thread,
            None => grids.push(Seen {
                own_costs: piece.own_costs().map(Arc::downgrade),
                size: piece.size(),
                pays: piece.pays(),
                grid: Arc::clone(&grid),
            }),
        });
        Ok(grid)
    }

    /// What `piece` would see if these squares were walls too. The board does not keep it.
    pub(crate) fn grid_with_walls(
        &self,
        piece: &Piece,
        walls: impl Iterator<Item = Square> + Clone,
    ) -> Result<Arc<Grid>> {
        let priced = self.priced_for(piece)?;
        let edits = walls.map(|wall| (priced.index(wall) as u32, WALL));
        let walled = priced.cut(priced.rect())?.with_edits(edits)?;
        self.fitted_to(piece, Arc::new(walled))
    }

    /// Applies the size of `piece`, and its way of paying, to the costs that it has.
    fn fitted_to(&self, piece: &Piece, mut grid: Arc<Grid>) -> Result<Arc<Grid>> {
        if piece.size() > 1 {
            grid = Arc::new(eroded(&grid, piece.size(), self.origin)?);
        }
        if needs_doubles(piece, &grid) {
            grid = Arc::new(grid.widened()?);
        }
        Ok(grid)
    }

    /// Runs `quick` on what searches have left with the board, unless that is out of reach.
    pub(crate) fn prepared<T: Any + Send + Default, R>(
        &self,
        quick: impl FnOnce(&mut T) -> R,
    ) -> Option<R> {
        self.derived.0.prepared.with(|kept| {
            let kept = kept.get_or_insert_with(|| Box::<T>::default());
            quick(kept.downcast_mut().expect("a board keeps one type"))
        })
    }

    /// The board to draw under `pieces`: as their terrain prices it, if they all have the same.
    /// It is no board to search on.
    pub(crate) fn drawn_under<'a>(
        &self,
        mut pieces: impl Iterator<Item = &'a Piece>,
    ) -> Result<Cow<'_, Self>> {
        let first = pieces
            .next()
            .filter(|first| first.own_costs().is_some() && !self.is_vast());
        Ok(match first {
            Some(first) if pieces.all(|other| other.own_costs() == first.own_costs()) => {
                let surface = Surface::Stored(self.priced_for(first)?);
                Cow::Owned(Self {
                    surface,
                    ..self.clone()
                })
            }
            _ => Cow::Borrowed(self),
        })
    }

    /// The columns and the rows that `piece` covers on `square`: two opposite corners.
    pub(crate) fn footprint(&self, piece: &Piece, square: Square) -> (Square, Square) {
        let (right, onward) = reach(piece.size(), self.origin);
        let far = square.shifted(right as i64, onward as i64);
        let back = 1 - i64::from(piece.size());
        (far.shifted(back, back), far)
    }

    #[inline]
    fn ignores_traits(&self, piece: &Piece) -> bool {
        piece.size() == 1
            && (piece.own_costs().is_none() || piece.terrain().is_some() && !self.has_cells)
            && !matches!(&self.surface, Surface::Stored(own) if needs_doubles(piece, own))
    }

    /// The grid that `piece` would see if its size were 1.
    pub(super) fn priced_for(&self, piece: &Piece) -> Result<Arc<Grid>> {
        if let Some(hexes) = &self.unsheared
            && let Some(shear) = hexes.shear()
            && piece.own_costs().is_some()
        {
            return shear.grid(&*hexes.priced_for(piece)?).map(Arc::new);
        }
        let grid = match (
            piece.own_costs().map(Arc::as_ref),
            self.cells(),
            &self.surface,
        ) {
            (Some(OwnCosts::Terrain(terrain)), Some(cells), Surface::Stored(own)) => {
                cells.priced(own, terrain)?
            }
            (Some(OwnCosts::Costs(own)), ..) if own.rect() == Rect::of(self.size) => {
                own.cut(own.rect())?
            }
            (Some(OwnCosts::Costs(Grid { width, height, .. })), ..) => {
                let message =
                    format!("the {piece} has {width}×{height} costs, but is on the {self}");
                return Err(Error::bad_input(message).with_help("give it one cost for each square"));
            }
            _ => return self.grid(),
        };
        let (width, height) = (grid.width, grid.height);
        let walls = self.sparse_walls().into_iter().flatten();
        let walls = walls.filter_map(|wall| Some((wall.index_in(width, height)? as u32, WALL)));
        let edits = self.fixed.iter().copied().chain(walls);
        grid.with_edits(edits).map(Arc::new)
    }
}

/// Whether `grid` has only bytes, where the means that `piece` pays are not whole.
#[inline]
fn needs_doubles(piece: &Piece, grid: &Grid) -> bool {
    grid.max_cost > 1 && piece.pays() == Pays::Mean
}

/// How far a piece of this size reaches towards greater x, and towards greater y.
fn reach(size: u8, origin: Origin) -> (usize, usize) {
    let size = usize::from(size);
    match origin {
        Origin::TopLeft => (size / 2, size / 2),
        Origin::BottomLeft => (size / 2, (size - 1) / 2),
    }
}

/// `grid`, with a wall wherever a piece of this size would cover a wall or stick out.
///
/// Row by row, it counts the open squares that end each column. A run of `size` columns that are all
/// `size` tall ends at the far corner of a footprint that fits.
fn eroded(grid: &Grid, size: u8, origin: Origin) -> Result<Grid> {
    let (right, onward) = reach(size, origin);
    let mut costs = memory::zeroed(grid.cells.len())?;
    let mut heights = memory::zeroed::<u8>(grid.width)?;
    for (y, row) in grid.cells.chunks_exact(grid.width).enumerate() {
        for (height, &cost) in heights.iter_mut().zip(row) {
            *height = if cost == 0 {
                0
            } else {
                height.saturating_add(1)
            };
        }
        let mut run = 0;
        for (x, &height) in heights.iter().enumerate() {
            run = if height >= size { run + 1 } else { 0 };
            if run >= usize::from(size) {
                let centre = (y - onward) * grid.width + x - right;
                costs[centre] = grid.cells[centre];
            }
        }
    }
    grid.with_cells(costs)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Terrain;

    #[test]
    fn each_different_grid_is_kept_once_and_only_while_it_is_needed() {
        let board = Board::from_costs(3, 2, vec![1, 2, 3, 1, 2, 3]).unwrap();
        let unit = |terrain| Piece::knight().with_terrain(&terrain);
        let grid = |piece: &Piece| board.clone().grid_for(piece).unwrap();
        let dry = unit(Terrain::new().wall(3));
        let same = unit(Terrain::new().wall(3..=9));
        assert!(Arc::ptr_eq(&grid(&dry), &grid(&same)));
        assert!(board.is_plain_for(&unit(Terrain::new().wall(4))) && !board.is_plain_for(&dry));

        let kept = Arc::downgrade(&grid(&dry));
        assert!(kept.upgrade().is_some());
        drop((dry, same));
        grid(&unit(Terrain::new().wall(2)));
        assert!(kept.upgrade().is_none());
    }
}
