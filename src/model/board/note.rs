//! Where an answer keeps to the manual, but may not be the one that was meant.

use std::fmt;

use crate::report::error::clip;
use crate::{Board, Origin, Piece, Remedy};

/// A warning that goes with a right answer. See [`Board::notes`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// A FEN of another game, whose letters were read as chessmen.
    #[non_exhaustive]
    ChessMoves {
        /// `xiangqi` or `shogi`.
        game: &'static str,
        /// Each letter that was misread, and the kind that moves as the game has it.
        letters: Vec<(char, &'static str)>,
    },
    /// Forward is up for Black too.
    #[non_exhaustive]
    ForwardIsUp {
        /// A kind with a forward direction.
        piece: Piece,
        /// The kind that faces down.
        turned: String,
    },
    /// A step's dy is up, though y runs down on this board.
    #[non_exhaustive]
    StepsGoUp {
        /// A kind with lopsided steps.
        piece: Piece,
        /// The kind whose steps add to x,y as those were written.
        turned: String,
    },
    /// A scenario was answered for the default piece, but its lengths are `octile`'s.
    ScenarioLengths,
}

/// What a board remembers of its FEN.
#[derive(Clone)]
pub(crate) struct Men {
    pub black: bool,
    pub other_game: Option<Note>,
}

impl Board {
    /// What may mislead in an answer for pieces of these kinds: at most one note of each sort.
    ///
    /// ```
    /// use knightmeet::{Note, read};
    /// let board = read::fen("3/3", &read::Legend::default().black(true))?.board;
    /// let notes = board.notes([&"fN".parse()?]);
    /// assert!(matches!(&notes[..], [Note::ForwardIsUp { turned, .. }] if turned == "bN"));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn notes<'a>(&self, kinds: impl IntoIterator<Item = &'a Piece>) -> Vec<Note> {
        let black = self.men.as_ref().is_some_and(|men| men.black);
        let other_game = self.men.as_ref().and_then(|men| men.other_game.as_ref());
        let (mut game, mut direction) = (None, None);
        for piece in kinds {
            if game.is_none() && ["king", "rook", "bishop", "knight"].contains(&piece.base_name()) {
                game = other_game.cloned();
            }
            if direction.is_some() {
                continue;
            }
            if black && piece.leans_up() {
                let (piece, turned) = (piece.clone(), piece.turned(true));
                direction = Some(Note::ForwardIsUp { piece, turned });
            } else if self.origin == Origin::TopLeft && piece.has_lopsided_steps() {
                let (piece, turned) = (piece.clone(), piece.turned(false));
                direction = Some(Note::StepsGoUp { piece, turned });
            }
        }
        game.into_iter().chain(direction).collect()
    }
}

impl Note {
    /// A name for this sort of note that stays as it is, such as `chess-moves`.
    pub fn topic(&self) -> &'static str {
        match self {
            Self::ChessMoves { .. } => "chess-moves",
            Self::ForwardIsUp { .. } => "forward-is-up",
            Self::StepsGoUp { .. } => "steps-go-up",
            Self::ScenarioLengths => "scenario-lengths",
        }
    }

    /// The change to the question that the note suggests, where its words do not say it all.
    pub fn remedy(&self) -> Option<Remedy> {
        match self {
            Self::ChessMoves { letters, .. } => Some(Remedy::Letters(letters.clone())),
            Self::ScenarioLengths => Some(Remedy::Piece("octile")),
            Self::ForwardIsUp { .. } | Self::StepsGoUp { .. } => None,
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ChessMoves { game, .. } => write!(
                f,
                "this looks like {game}, but its letters were read as chessmen; say what they stand for"
            ),
            Self::ForwardIsUp { piece, turned } => write!(
                f,
                "forward is up for Black too, so the {} moves up the board; to move down, write {}",
                clip(piece.name()),
                clip(turned)
            ),
            Self::StepsGoUp { piece, turned } => write!(
                f,
                "in {}, dy is up, but on a map y runs down; for steps that add to x,y, write {}",
                clip(piece.base_name()),
                clip(turned)
            ),
            Self::ScenarioLengths => f.write_str(
                "the piece is the knight by default, but a scenario's own lengths are octile's",
            ),
        }
    }
}
