//! A rectangle of squares.

use crate::{Board, Square};

/// Further out than any best square of the infinite board, and near enough that no sum overflows.
const HORIZON: i64 = 1 << 37;

/// Both corners belong to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub min: Square,
    pub max: Square,
}

impl Area {
    /// Every square that could matter on `board`.
    pub fn of(board: &Board) -> Self {
        match board.size() {
            Some((width, height)) => Self {
                min: Square::new(0, 0),
                max: Square::new(width as i64 - 1, height as i64 - 1),
            },
            None => Self::centred(HORIZON),
        }
    }

    pub fn centred(radius: i64) -> Self {
        Self::at(Square::new(0, 0)).grown((radius, radius))
    }

    pub fn at(square: Square) -> Self {
        Self {
            min: square,
            max: square,
        }
    }

    pub fn including(self, Square { x, y }: Square) -> Self {
        Self {
            min: Square::new(self.min.x.min(x), self.min.y.min(y)),
            max: Square::new(self.max.x.max(x), self.max.y.max(y)),
        }
    }

    pub fn grown(self, (x, y): (i64, i64)) -> Self {
        let (x, y) = (x.min(HORIZON), y.min(HORIZON));
        Self {
            min: self.min.shifted(-x, -y),
            max: self.max.shifted(x, y),
        }
    }

    /// The part inside `bounds`, which it must overlap.
    pub fn within(self, bounds: Self) -> Self {
        Self {
            min: bounds.nearest(self.min),
            max: bounds.nearest(self.max),
        }
    }

    pub fn nearest(self, Square { x, y }: Square) -> Square {
        Square::new(
            x.clamp(self.min.x, self.max.x),
            y.clamp(self.min.y, self.max.y),
        )
    }

    #[inline]
    pub fn contains(self, Square { x, y }: Square) -> bool {
        (self.min.x..=self.max.x).contains(&x) && (self.min.y..=self.max.y).contains(&y)
    }

    /// From one corner to the other.
    pub fn span(self) -> (i64, i64) {
        (self.max.x - self.min.x, self.max.y - self.min.y)
    }

    pub fn square_count(self) -> u64 {
        let (dx, dy) = self.span();
        (dx as u64 + 1).saturating_mul(dy as u64 + 1)
    }
}
