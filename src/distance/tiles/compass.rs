//! Lower bounds on the number of moves, from how fast a piece can go in eight directions.

use super::Area;
use crate::Square;
use crate::piece::Moves;

/// Bounds count in this many parts of a move. Every speed up to 8 divides it.
pub(crate) const PARTS: i64 = 3360;

const DIRECTIONS: [(i64, i64); 8] = [
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (1, 1),
    (-1, -1),
    (1, -1),
    (-1, 1),
];

/// A height for each square, which no move raises by more than [`PARTS`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Slope {
    pub x: i64,
    pub y: i64,
}

impl Slope {
    #[inline]
    pub fn at(self, square: Square) -> i64 {
        self.x * square.x + self.y * square.y
    }

    #[inline]
    pub fn lowest(self, Area { least, most }: Area) -> i64 {
        (self.x * least.x).min(self.x * most.x) + (self.y * least.y).min(self.y * most.y)
    }

    #[inline]
    pub fn highest(self, Area { least, most }: Area) -> i64 {
        (self.x * least.x).max(self.x * most.x) + (self.y * least.y).max(self.y * most.y)
    }
}

/// The steepest slope that a piece allows in each direction.
#[derive(Clone)]
pub(crate) struct Compass([Slope; 8]);

/// A number for each slope of a compass.
pub(crate) type Heights = [i64; 8];

impl Compass {
    pub fn new(moves: &Moves) -> Self {
        Self(DIRECTIONS.map(|(x, y)| {
            let gains = moves
                .iter()
                .map(|played| x * i64::from(played.dx) + y * i64::from(played.dy));
            let rise = PARTS / gains.fold(1, i64::max);
            Slope {
                x: x * rise,
                y: y * rise,
            }
        }))
    }

    /// No route from `from` to `to` is shorter than this, in [`PARTS`].
    #[inline]
    pub fn bound(&self, from: Square, to: Square) -> i64 {
        let trip = to.shifted(-from.x, -from.y);
        self.0.iter().map(|slope| slope.at(trip)).fold(0, i64::max)
    }

    /// The greatest such bound for a square of `area`.
    #[inline]
    pub fn greatest_bound(&self, from: Square, area: Area) -> i64 {
        let bounds = self
            .0
            .iter()
            .map(|slope| slope.highest(area) - slope.at(from));
        bounds.fold(0, i64::max)
    }

    /// The slope that gives the bound from `from` to `to`.
    #[inline]
    pub fn steepest(&self, from: Square, to: Square) -> Slope {
        let trip = to.shifted(-from.x, -from.y);
        let steepest = self.0.iter().max_by_key(|slope| slope.at(trip));
        steepest.copied().unwrap_or_default()
    }

    #[inline]
    pub fn lowest(&self, area: Area) -> Heights {
        self.0.map(|slope| slope.lowest(area))
    }

    #[inline]
    pub fn highest(&self, area: Area) -> Heights {
        self.0.map(|slope| slope.highest(area))
    }
}

/// How late a route may be at each height, if it is to reach one of some goals in time.
///
/// Along a route, the time less the height never falls. So on each slope it may never be more
/// than it may be at the end.
#[derive(Clone, Copy)]
pub(crate) struct Fence(Heights);

impl Fence {
    /// The fence of no goal, which no route passes.
    pub const SHUT: Self = Self([i64::MIN / 2; 8]);

    /// Lets through the routes that reach a goal with these `lowest` heights by `time`.
    #[inline]
    pub fn allow(&mut self, lowest: &Heights, time: i64) {
        for (lag, height) in self.0.iter_mut().zip(lowest) {
            *lag = (*lag).max(time - height);
        }
    }

    /// The latest time, in [`PARTS`], at which a route may be in an area with these heights.
    #[inline]
    pub fn deadline(&self, highest: &Heights) -> i64 {
        let pairs = self.0.iter().zip(highest);
        pairs.fold(i64::MAX, |time, (lag, height)| time.min(lag + height))
    }
}
