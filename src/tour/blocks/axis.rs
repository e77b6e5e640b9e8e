//! Where the board is cut into blocks.

use crate::tour::rectangle::Rectangle;

/// Where a block lies from the root, along one axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Zone {
    Before,
    Root,
    After,
}

/// One side of the board: the root's span, with equal spans before it and after it.
#[derive(Clone, Copy)]
pub(super) struct AxisCuts {
    length: u32,
    span: u32,
    pub root_start: u32,
    root_end: u32,
}

impl AxisCuts {
    /// The cuts in x and in y. The root takes up what the equal spans leave over, so it has the
    /// board's parity, and it is long enough to have a tour from every start that the board has.
    pub fn cut(rectangle: Rectangle, start: [u32; 2]) -> [Self; 2] {
        let (span, least_root) = match rectangle.sides() {
            (3, _) => (4, 10),
            (4, _) => (3, 6),
            _ => (6, 6),
        };
        [(rectangle.width, start[0]), (rectangle.height, start[1])].map(|(length, start)| {
            let others = length.saturating_sub(least_root) / span * span;
            let root_start = others.min(start / span * span);
            Self {
                length,
                span,
                root_start,
                root_end: root_start + length - others,
            }
        })
    }

    /// The zones that have a block.
    pub fn zones(self) -> impl Iterator<Item = Zone> {
        let before = (self.root_start > 0).then_some(Zone::Before);
        let after = (self.root_end < self.length).then_some(Zone::After);
        [before, Some(Zone::Root), after].into_iter().flatten()
    }

    /// The zone of the block that begins at `corner`.
    #[inline]
    pub fn zone(&self, corner: u32) -> Zone {
        match corner.cmp(&self.root_start) {
            std::cmp::Ordering::Less => Zone::Before,
            std::cmp::Ordering::Equal => Zone::Root,
            std::cmp::Ordering::Greater => Zone::After,
        }
    }

    #[inline]
    pub fn size(&self, zone: Zone) -> u32 {
        match zone {
            Zone::Root => self.root_end - self.root_start,
            _ => self.span,
        }
    }

    /// Where the block on the high or the low side of the one at `corner` begins, if there is one.
    #[inline]
    pub fn neighbour(&self, corner: u32, high: bool) -> Option<u32> {
        if high {
            Some(corner + self.size(self.zone(corner))).filter(|&next| next < self.length)
        } else if corner == self.root_end {
            Some(self.root_start)
        } else {
            corner.checked_sub(self.span)
        }
    }
}
