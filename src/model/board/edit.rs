//! Changes to single squares. Each holds for every unit, whatever its own terrain or costs say.

use std::sync::Arc;

use super::{Board, Surface};
use crate::model::cost::check_positive;
use crate::model::terrain::WALL;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;
use crate::{Result, Square};

/// More than what a wall takes in a board's set of them.
const WALL_BYTES: usize = 3 * size_of::<Square>();

impl Board {
    /// Makes `square` a wall, for every unit.
    pub fn block(&mut self, square: impl Into<Square>) -> Result<()> {
        self.set(square.into(), WALL)
    }

    /// Opens the wall on `square` at a cost of 1, for every unit. An open square stays as it is.
    pub fn unblock(&mut self, square: impl Into<Square>) -> Result<()> {
        let square = square.into();
        match self.landing_cost(square) {
            Some(_) => Ok(()),
            None => self.set(square, 1.0),
        }
    }

    /// Opens `square`, and sets what landing there costs every unit: any positive number.
    /// A board of more than 2^28 squares takes only 1.
    ///
    /// ```
    /// let mut board = knightmeet::Board::from_costs(3, 1, vec![1, 0, 1])?;
    /// board.set_cost((1, 0), 4)?;
    /// assert_eq!(board.landing_cost((1, 0)), Some(4.0));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn set_cost(&mut self, square: impl Into<Square>, cost: impl Into<f64>) -> Result<()> {
        let square = square.into();
        let cost = cost.into();
        check_positive(cost, format_args!("the cost of {}", self.label(square)))?;
        self.set(square, cost)
    }

    fn set(&mut self, square: Square, cost: f64) -> Result<()> {
        self.check_on_board(square)?;
        self.derived.forget();
        self.remove_other_man(square);
        if cost != WALL && cost != 1.0 {
            self.store()?;
        }
        if let Surface::Stored(grid) = &mut self.surface
            && Arc::get_mut(grid).is_none()
        {
            *grid = Arc::new(grid.cut(grid.rect())?);
        }
        // The walls of a board that is not stored stop every unit already.
        if cost != WALL || self.sparse_walls().is_none() {
            self.fix(square, cost)?;
        }
        match &mut self.surface {
            Surface::Stored(grid) => Arc::make_mut(grid).set(square, cost)?,
            Surface::Sparse(walls) => {
                let bytes = walls.len() * WALL_BYTES;
                let walls = memory::make_mut(walls, bytes)?;
                if cost == WALL {
                    memory::check_room(WALL_BYTES)?;
                    walls.insert(square);
                } else {
                    walls.remove(&square);
                }
            }
        }
        Ok(())
    }

    /// Gives the board a byte for each square, if it has only a list of walls.
    fn store(&mut self) -> Result<()> {
        let Surface::Sparse(walls) = &self.surface else {
            return Ok(());
        };
        let grid = self.grid()?;
        let walls = Arc::clone(walls);
        let fixed = walls.iter().map(|&wall| (grid.index(wall) as u32, WALL));
        memory::extend(self.fixed_mut()?, fixed)?;
        self.surface = Surface::Stored(grid);
        Ok(())
    }

    /// Notes that `square` costs every unit the same. On a vast board, all squares do.
    fn fix(&mut self, square: Square, cost: f64) -> Result<()> {
        let (Some((width, height)), false) = (self.size, self.is_vast()) else {
            return Ok(());
        };
        let fixed = self.fixed_mut()?;
        // A door may open and close without end. Only each square's last entry counts.
        if fixed.len() as u64 > 2 * width * height {
            fixed.reverse();
            fixed.shared_sort_by_key(|&(index, _)| index);
            fixed.dedup_by_key(|&mut (index, _)| index);
        }
        let index = square.y as u64 * width + square.x as u64;
        memory::push(fixed, (index as u32, cost))
    }

    fn fixed_mut(&mut self) -> Result<&mut Vec<(u32, f64)>> {
        let bytes = size_of_val(self.fixed.as_slice());
        memory::make_mut(&mut self.fixed, bytes)
    }
}
