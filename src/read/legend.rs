//! What the letters of a FEN or a picture stand for.

use std::collections::BTreeMap;

use crate::{Board, Error, Piece, Placed, Result};

/// A board, and the pieces that were drawn on it, in reading order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Position {
    /// The board.
    pub board: Board,
    /// The pieces.
    pub pieces: Vec<Placed>,
}

/// What letters stand for. By default `K Q R B N` are the chessmen, and a FEN is read for White.
///
/// ```
/// use knightmeet::read::{Legend, fen};
/// let xiangqi = Legend::default().letter('N', &"horse".parse()?)?.black(true);
/// assert_eq!(fen("n2/3/2N", &xiangqi)?.pieces[0].piece.to_string(), "horse");
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// By upper-case letter.
    given: BTreeMap<char, Piece>,
    pub(super) black: bool,
}

impl Legend {
    /// Makes `letter`, from A to Z in either case, stand for `piece`. A letter can be given one piece.
    pub fn letter(mut self, letter: char, piece: &Piece) -> Result<Self> {
        if !letter.is_ascii_alphabetic() {
            return Err(
                Error::bad_input(format!("`{letter}` cannot stand for a piece"))
                    .with_help("use a letter from A to Z"),
            );
        }
        let earlier = self
            .given
            .insert(letter.to_ascii_uppercase(), piece.clone());
        if let Some(earlier) = earlier.filter(|earlier| earlier != piece) {
            return Err(Error::bad_input(format!(
                "`{letter}` stands for both the {earlier} and the {piece}"
            ))
            .with_help("give each letter one piece; its upper and lower case are one letter"));
        }
        Ok(self)
    }

    /// Whether a FEN's pieces are Black's, so that White's men are walls.
    #[must_use]
    pub fn black(mut self, black: bool) -> Self {
        self.black = black;
        self
    }

    /// Every letter that stands for a piece: those given in both cases, the chessmen in upper case.
    pub(super) fn pieces(&self) -> BTreeMap<char, Piece> {
        let chessman = |letter: char| Some((letter, letter.to_string().parse().ok()?));
        let both_cases = |(&letter, piece): (&char, &Piece)| {
            [letter, letter.to_ascii_lowercase()].map(|letter| (letter, piece.clone()))
        };
        "KQRBN"
            .chars()
            .filter_map(chessman)
            .chain(self.given.iter().flat_map(both_cases))
            .collect()
    }
}
