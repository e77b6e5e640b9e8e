//! Which rectangles have a knight's tour, and from which squares.

use std::fmt;

use crate::Square;

/// A board without walls.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rectangle {
    pub width: u32,
    pub height: u32,
}

impl Rectangle {
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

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
    pub fn obstacle(self, start: Square, closed: bool) -> Option<String> {
        self.against_any_tour().or_else(|| match closed {
            true => self.against_closing(),
            false => self.against_start(start),
        })
    }

    fn against_any_tour(self) -> Option<String> {
        let (_, crossing) = self.line_names();
        Some(match self.sides() {
            (1, 2..) | (2, 2) => format!("a knight has no move on {self}"),
            (2, _) => format!("a knight reaches only every second {crossing} of {self}"),
            (3, 3) => format!("no move leads to the centre of {self}, or from it"),
            (3, 5 | 6) | (4, 4) => format!("{self} is so small that every route misses a square"),
            _ => return None,
        })
    }

    /// Schwenk's theorem.
    fn against_closing(self) -> Option<String> {
        Some(match self.sides() {
            _ if self.area() % 2 == 1 => format!(
                "every move changes colour, so a closed tour needs an even number of squares, \
                 and {self} has {}",
                self.area()
            ),
            (3, 4 | 8) => format!("{self} is so small that no tour ends a move from its start"),
            (4, _) => "a tour of a board with a side of 4 is never closed".to_owned(),
            _ => return None,
        })
    }

    fn against_start(self, start: Square) -> Option<String> {
        let (line, crossing) = self.line_names();
        let (across, along) = match self.height <= self.width {
            true => (start.y, start.x),
            false => (start.x, start.y),
        };
        let rule = match (self.sides(), across, along) {
            _ if self.area() % 2 == 1 && (across + along) % 2 == 1 => {
                "must start on the corners' colour".to_owned()
            }
            ((3, 4), _, 1 | 2) => format!("must start in the first or last {crossing}"),
            ((3, 7), 1, 3) => "cannot start on the centre".to_owned(),
            ((3, 8), 1, 2 | 5) => {
                format!("cannot start on the third or sixth square of the middle {line}")
            }
            ((4, _), 1 | 2, _) => format!("must start in the first or last {line}"),
            _ => return None,
        };
        Some(format!("a tour of {self} {rule}"))
    }

    /// What the lines along the longer side are called, and the lines that cross them.
    fn line_names(self) -> (&'static str, &'static str) {
        match self.height <= self.width {
            true => ("row", "column"),
            false => ("column", "row"),
        }
    }
}

impl fmt::Display for Rectangle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
