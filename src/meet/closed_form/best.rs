//! The least cost seen so far, and the squares that have it.

use crate::runtime::memory;
use crate::{Result, Square};

pub(super) struct Best {
    pub cost: u64,
    pub squares: Vec<Square>,
}

impl Best {
    pub const NONE: Self = Self {
        cost: u64::MAX,
        squares: Vec::new(),
    };

    pub fn offer(&mut self, cost: u64, square: Square) -> Result<()> {
        if cost > self.cost {
            return Ok(());
        }
        if cost < self.cost {
            self.cost = cost;
            self.squares.clear();
        }
        memory::push(&mut self.squares, square)
    }
}
