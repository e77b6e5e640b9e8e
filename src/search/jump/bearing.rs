//! Which way a jump goes, and which ways a shortest route can go on after it.

use super::corners::{Corners, Step};
use crate::Square;

/// In order round the compass. A wazir has the even ones.
pub(super) const STEPS: [Step; 8] = [
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
    (0, -1),
    (1, -1),
];

/// One of 16 points of the compass. A jump that repeats one of the [`STEPS`] has twice its number,
/// and a jump that mixes two lies half way between them.
pub(super) type Bearing = u32;

/// A bit for each bearing.
pub(super) type Bearings = u16;

#[inline]
pub(super) fn between(map: &Corners, from: Square, to: Square) -> Bearing {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let in_quadrant = match (dx, dy) {
        (_, 0) => 0,
        (0, _) => 4,
        _ if !map.is_octile => 2,
        _ => (2 + (dy.abs() - dx.abs()).signum()) as u32,
    };
    let in_half = if dx < 0 { 8 - in_quadrant } else { in_quadrant };
    if dy < 0 { 16 - in_half } else { in_half }
}

/// The jumps from `corner` that may follow one that lands there. Any other has a step which makes
/// so sharp a turn with a step of this one that the two can be cut short.
#[inline]
pub(super) fn onward(map: &Corners, corner: Square, came: Bearing) -> Bearings {
    let around = |middle: Bearing, spread: u32| {
        let fan: Bearings = (2 << (2 * spread)) - 1;
        fan.rotate_left(middle).rotate_right(spread)
    };
    match (map.is_octile, came % 4) {
        (false, 0) => around(came, 4),
        (_, 2) => around(came, 2),
        (_, off_straight) => {
            let mut bearings = around(came, if off_straight == 0 { 2 } else { 1 });
            // A right angle cannot be cut short where a wall is inside it.
            let straight = (came + 1) / 4 * 4;
            for (behind, middle) in [(6, 2), (10, 14)] {
                let (dx, dy) = STEPS[(straight + behind) as usize / 2 % 8];
                if !map.is_open(corner.shifted(dx, dy)) {
                    bearings |= around(straight + middle, 2);
                }
            }
            bearings
        }
    }
}
