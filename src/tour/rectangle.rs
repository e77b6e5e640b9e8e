//! Which rectangles have a knight's tour, and from which squares.

use crate::{NoTour, Square};

/// A board without walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    pub width: u32,
    pub height: u32,
}

impl Rectangle {
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The shorter side, then the longer.
    pub fn sides(self) -> (u32, u32) {
        (self.width.min(self.height), self.width.max(self.height))
    }

    pub fn has_closed_tour(self) -> bool {
        self.obstacle(Square::new(0, 0), true).is_none()
    }

    /// Why no tour starts on `start`, if none does.
    pub fn obstacle(self, start: Square, closed: bool) -> Option<NoTour> {
        let (lane, rung) = match self.height <= self.width {
            true => (start.y, start.x),
            false => (start.x, start.y),
        };
        let is_odd = self.area() % 2 == 1;
        Some(match (self.sides(), lane, rung) {
            ((1, 2..) | (2, 2), ..) => NoTour::NoKnightMove,
            ((2, _), ..) => NoTour::EverySecondRung,
            ((3, 3), ..) => NoTour::IsolatedCentre,
            ((3, 5 | 6) | (4, 4), ..) => NoTour::TooSmall,
            // With the cases above, these three are Schwenk's theorem.
            _ if closed && is_odd => NoTour::OddArea(self.area()),
            ((3, 4 | 8), ..) if closed => NoTour::TooSmallToClose,
            ((4, _), ..) if closed => NoTour::FourLanesNeverClose,
            _ if is_odd && (lane + rung) % 2 == 1 => NoTour::StartOnMinorityColour,
            ((3, 4), _, 1 | 2) => NoTour::StartOnInnerRung,
            ((3, 7), 1, 3) => NoTour::StartOnCentre,
            ((3, 8), 1, 2 | 5) => NoTour::StartInMiddleLane,
            ((4, _), 1 | 2, _) => NoTour::StartInInnerLane,
            _ => return None,
        })
    }
}
