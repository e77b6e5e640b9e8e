//! The knight's distance on every open board: one smooth formula, and a few exceptions nearby.

use crate::Square;

/// On a board at least 3 wide, no exception lies further off than this along either axis.
pub(crate) const EXCEPTION_RADIUS: i64 = 3;
/// No exception takes more moves than this.
pub(crate) const MAX_EXCEPTION: u64 = 5;

/// A move covers at most 2 along an axis and 3 along both, and it changes colour.
#[inline]
pub(crate) fn smooth(dx: u64, dy: u64) -> u64 {
    let least = dx.max(dy).div_ceil(2).max((dx + dy).div_ceil(3));
    least + ((least ^ dx ^ dy) & 1)
}

#[inline]
pub(super) fn distance(size: Option<(u64, u64)>, from: Square, to: Square) -> Option<u64> {
    let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    match size {
        Some((_, ..=2)) => zigzag(size, dx, dy),
        Some((..=2, _)) => zigzag(size, dy, dx),
        _ if dx.max(dy) > EXCEPTION_RADIUS as u64 => Some(smooth(dx, dy)),
        _ => Some(smooth(dx, dy) + detour(size, from, to)?),
    }
}

/// Whether the knight can go from any square to any other.
pub(crate) fn roams(size: Option<(u64, u64)>) -> bool {
    !matches!(size, Some((..=2, _) | (_, ..=2) | (3, 3)))
}

/// On a strip 2 wide, every move goes 2 along it and changes sides. On one 1 wide there is none.
fn zigzag(size: Option<(u64, u64)>, along: u64, across: u64) -> Option<u64> {
    let stuck = matches!(size, Some((1, _) | (_, 1)));
    (along % 4 == 2 * across && (along == 0 || !stuck)).then_some(along / 2)
}

/// The moves that a short trip takes beyond the smooth formula.
fn detour(size: Option<(u64, u64)>, from: Square, to: Square) -> Option<u64> {
    let (width, height) = size.map_or((0, 0), |(width, height)| (width as i64, height as i64));
    let is_corner = |Square { x, y }: Square| {
        size.is_some() && (x == 0 || x == width - 1) && (y == 0 || y == height - 1)
    };
    let is_inner = |Square { x, y }: Square| 0 < x && x < width - 1 && 0 < y && y < height - 1;
    if size == Some((3, 3)) && is_inner(from) != is_inner(to) {
        return None;
    }
    let is_3_by_4 = matches!(size, Some((3, 4) | (4, 3)));
    Some(match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        (1, 0) | (0, 1) if is_3_by_4 && is_inner(from) && is_inner(to) => 4,
        (1, 0) | (0, 1) | (2, 2) => 2,
        (1, 1) if is_corner(from) || is_corner(to) => 2,
        (2, 0) if height == 3 && from.y == 1 => 2,
        (0, 2) if width == 3 && from.x == 1 => 2,
        (3, 0) | (0, 3) if is_corner(from) && is_corner(to) => 2,
        _ => 0,
    })
}
