//! A lower bound on trips to a patch that is cheap to add up.

use std::ops::{Add, Mul};

use crate::Square;
use crate::distance::octile::{Patch, SIDE, SLANT};

/// A linear function of a square's place in a patch.
#[derive(Clone, Copy, Default)]
pub(super) struct Plane {
    pub at_corner: f64,
    pub along_x: f64,
    pub along_y: f64,
}

impl Plane {
    /// It touches the open board's cost from `start` at the centre of `patch`. That cost is convex,
    /// so the plane is nowhere above it.
    #[inline(always)]
    pub fn under(start: Square, patch: Patch) -> Self {
        let centre = patch.centre();
        let (dx, dy) = ((centre.x - start.x) as f64, (centre.y - start.y) as f64);
        let is_wide = f64::from(u8::from(dx.abs() >= dy.abs()));
        let along_x = (SLANT + (1.0 - SLANT) * is_wide).copysign(dx);
        let along_y = (1.0 - (1.0 - SLANT) * is_wide).copysign(dy);
        let half = (SIDE / 2) as f64;
        Self {
            at_corner: along_x * (dx - half) + along_y * (dy - half),
            along_x,
            along_y,
        }
    }

    /// Its least value on the patch.
    pub fn least(self) -> f64 {
        self.at_corner + (self.along_x.min(0.0) + self.along_y.min(0.0)) * (SIDE - 1) as f64
    }
}

impl Add for Plane {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            at_corner: self.at_corner + other.at_corner,
            along_x: self.along_x + other.along_x,
            along_y: self.along_y + other.along_y,
        }
    }
}

impl Mul<f64> for Plane {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self {
            at_corner: self.at_corner * factor,
            along_x: self.along_x * factor,
            along_y: self.along_y * factor,
        }
    }
}
