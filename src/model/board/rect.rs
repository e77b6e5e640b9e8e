//! A rectangle of squares.

use crate::Square;

/// Further out than any best square of the infinite board, and near enough that no sum overflows.
const HORIZON: i64 = 1 << 37;

/// Both corners belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub min: Square,
    pub max: Square,
}

impl Rect {
    /// Every square that could matter on a board of this size, or on the infinite one.
    pub fn of(size: Option<(u64, u64)>) -> Self {
        match size {
            Some((width, height)) => Self::sized(Square::new(0, 0), width as i64, height as i64),
            None => Self::centred(HORIZON),
        }
    }

    #[inline]
    pub fn sized(min: Square, width: i64, height: i64) -> Self {
        let max = min.shifted(width - 1, height - 1);
        Self { min, max }
    }

    pub fn centred(radius: i64) -> Self {
        Self::at(Square::new(0, 0)).grown(radius, radius)
    }

    #[inline]
    pub fn at(square: Square) -> Self {
        Self::sized(square, 1, 1)
    }

    /// The least rectangle round `squares`, of which there is at least one.
    pub fn bounding(squares: impl IntoIterator<Item = Square>) -> Self {
        let bounding = squares.into_iter().map(Self::at).reduce(Self::union);
        bounding.expect("there is a square")
    }

    pub fn union(self, Self { min, max }: Self) -> Self {
        Self {
            min: Square::new(self.min.x.min(min.x), self.min.y.min(min.y)),
            max: Square::new(self.max.x.max(max.x), self.max.y.max(max.y)),
        }
    }

    pub fn grown(self, x: i64, y: i64) -> Self {
        let (x, y) = (x.min(HORIZON), y.min(HORIZON));
        Self {
            min: self.min.shifted(-x, -y),
            max: self.max.shifted(x, y),
        }
    }

    /// The part inside `bounds`, which it must overlap.
    #[inline]
    pub fn within(self, bounds: Self) -> Self {
        Self {
            min: bounds.nearest(self.min),
            max: bounds.nearest(self.max),
        }
    }

    #[inline]
    pub fn nearest(self, Square { x, y }: Square) -> Square {
        Square::new(
            x.max(self.min.x).min(self.max.x),
            y.max(self.min.y).min(self.max.y),
        )
    }

    #[inline]
    pub fn contains(self, Square { x, y }: Square) -> bool {
        (self.min.x..=self.max.x).contains(&x) && (self.min.y..=self.max.y).contains(&y)
    }

    #[inline]
    pub fn centre(self) -> Square {
        Square::new(
            self.min.x.midpoint(self.max.x),
            self.min.y.midpoint(self.max.y),
        )
    }

    #[inline]
    pub fn width(self) -> i64 {
        self.max.x - self.min.x + 1
    }

    #[inline]
    pub fn height(self) -> i64 {
        self.max.y - self.min.y + 1
    }

    pub fn square_count(self) -> u64 {
        (self.width() as u64).saturating_mul(self.height() as u64)
    }

    /// Its squares, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Square::new(x, y)))
    }

    /// `square` counted from the rectangle's least corner.
    #[inline]
    pub fn local(self, square: Square) -> Square {
        square.shifted(-self.min.x, -self.min.y)
    }

    /// Undoes [`Self::local`].
    #[inline]
    pub fn global(self, square: Square) -> Square {
        square.shifted(self.min.x, self.min.y)
    }
}
