//! The errors for a square that is off the board or where a piece cannot stand.

use super::file_letters;
use crate::report::error::clip;
use crate::runtime::limits;
use crate::{Board, Error, Fault, Notation, Piece, Placed, Remedy, Result, Square};

impl Board {
    #[inline]
    pub(crate) fn check_on_board(&self, square: Square) -> Result<()> {
        if self.holds(square) {
            return Ok(());
        }
        Err(self.off_board(square, &square.to_string(), Notation::Pairs))
    }

    /// Whether `square` is on the board and within the limit for a coordinate.
    #[inline]
    pub(crate) fn holds(&self, square: Square) -> bool {
        let reach = square.x.unsigned_abs().max(square.y.unsigned_abs());
        self.contains(square) && reach <= limits::COORDINATE as u64
    }

    /// The error for a square that the board does not hold, which the user wrote as `text`.
    #[cold]
    pub(crate) fn off_board(&self, square: Square, text: &str, notation: Notation) -> Error {
        let Some((width, height)) = self.size else {
            return Error::refused(format!(
                "{text} is past the limit of 10^10 for a coordinate"
            ))
            .with_help("shift the position nearer to 0,0");
        };
        let error = Error::bad_input(format!("{text} is off the {self}"))
            .with_fault(Fault::OffBoard(square));
        let ranges = match notation {
            Notation::Names => {
                format!(
                    "files run a to {}, ranks 1 to {height}",
                    file_letters(width - 1)
                )
            }
            Notation::Pairs => format!("x runs 0 to {}, y 0 to {}", width - 1, height - 1),
        };
        let needed = square
            .x
            .max(square.y)
            .saturating_add(1)
            .max(width.max(height) as i64);
        if self.sparse_walls().is_none() || needed > limits::COORDINATE {
            error.with_help(ranges)
        } else if square.x.min(square.y) >= 0 {
            error
                .with_help(format!("{ranges}; a larger board would hold it"))
                .with_remedy(Remedy::BoardSide(needed as u64))
        } else {
            error
                .with_help(format!("{ranges}; the infinite board would hold it"))
                .with_remedy(Remedy::InfiniteBoard)
        }
    }

    /// The error for `subject` on the wall `square`, which the user wrote as `text`.
    #[cold]
    pub(crate) fn on_wall(&self, square: Square, subject: &str, text: &str) -> Error {
        let ground = if self.is_water(square) {
            "in water, which counts as a wall"
        } else {
            "on a wall"
        };
        let swapped = text.contains(',')
            && !self.has_points
            && self.landing_cost((square.y, square.x)).is_some();
        let hint = if swapped {
            "; a pair is x,y, with the column first"
        } else if self.is_fen {
            "; in a FEN, the men that do not move are walls"
        } else {
            ""
        };
        Error::bad_input(format!("{subject} on {text} is {ground}"))
            .with_fault(Fault::Closed(square))
            .with_help(format!("choose an open square{hint}"))
    }

    /// Checks that `piece` has one meaning on this board.
    #[inline]
    pub(crate) fn check_kind(&self, piece: &Piece) -> Result<()> {
        self.check_tiling(piece)?;
        piece.check_direction(self.origin)
    }

    #[inline]
    pub(crate) fn check_placed(&self, placed: &Placed) -> Result<()> {
        self.check_open_for(&placed.piece, placed.square, || {
            format!("the {}", placed.piece)
        })
    }

    /// Checks that `piece` can stand on `square`, with its size and its own terrain. `subject`
    /// says whose square it is.
    #[inline]
    pub(crate) fn check_open_for(
        &self,
        piece: &Piece,
        square: Square,
        subject: impl FnOnce() -> String,
    ) -> Result<()> {
        self.check_kind(piece)?;
        if let Err(error) = self.check_on_board(square) {
            return Err(error.about(&subject()));
        }
        if self.landing_cost_for(piece, square)?.is_none() {
            return Err(self.closed_to(piece, square, &subject(), &self.label(square)));
        }
        Ok(())
    }

    /// The error for `subject` on `square`, written as `text`, where `piece` cannot stand.
    #[cold]
    pub(crate) fn closed_to(
        &self,
        piece: &Piece,
        square: Square,
        subject: &str,
        text: &str,
    ) -> Error {
        if self.is_plain_for(piece) {
            return self.on_wall(square, subject, text);
        }
        let ground = match self.priced_for(piece) {
            Ok(ground) => ground,
            Err(error) => return error,
        };
        let name = clip(piece.name());
        let size = piece.size();
        if ground.open_index(square).is_none() {
            if self.landing_cost(square).is_none() {
                return self.on_wall(square, subject, text);
            }
            return Error::bad_input(format!("{subject} on {text} is on a wall for the {name}"))
                .with_fault(Fault::Closed(square))
                .with_help("choose another square, or change the unit's terrain");
        }
        let (near, far) = self.footprint(piece, square);
        let mut covered =
            (near.y..=far.y).flat_map(|y| (near.x..=far.x).map(move |x| Square::new(x, y)));
        let fault = match covered.find(|&it| ground.open_index(it).is_none()) {
            Some(wall) if self.contains(wall) => format!("cover the wall on {}", self.label(wall)),
            _ => "stick out of the board".to_owned(),
        };
        let even = if size.is_multiple_of(2) {
            ", and one further right and down"
        } else {
            ""
        };
        Error::bad_input(format!(
            "{subject} on {text} has no room: at {size}×{size}, the {name} would {fault}"
        ))
        .with_fault(Fault::Closed(square))
        .with_help(format!(
            "choose a square with more room, or a smaller size; it is centred on its square{even}"
        ))
    }
}
