//! The text of a kind and a square to an entry, on one board.

use std::collections::HashMap;

use super::decode::{UNDECODED, undecodable};
use super::lines::{Line, or_not_text};
use super::square;
use super::words::{Word, without_comment};
use crate::model::entry::Entry;
use crate::model::lineup::no_kind;
use crate::report::error::clip;
use crate::{Board, Error, Lineup, Notation, Piece, Result, Square};

/// Spellings of kinds that are kept. More would save parsing only for input that no one writes.
const MOST_KEPT: usize = 256;

/// What a list is for.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Holds<'a> {
    /// Up to 100,000 of `[PIECE@]SQUARE`, each on an open square, and by default of this kind.
    Pieces(&'a Piece),
    /// The same, where a bare square has the kind that this lineup gives it.
    PiecesOf(&'a Lineup),
    /// The same, open or not. A mark must be drawn once. It is for a trip's start, which may decide
    /// what is a wall.
    Unchecked,
    /// Up to 2^22 squares of the board, open or not.
    Squares,
}

impl<'a> Holds<'a> {
    /// The kind of a bare square.
    #[inline]
    pub(super) fn kind_on(self, square: Square) -> Result<&'a Piece> {
        match self {
            Self::Pieces(usual) => Ok(usual),
            Self::PiecesOf(lineup) => lineup.kind_on(square),
            Self::Unchecked | Self::Squares => Err(no_kind()),
        }
    }
}

/// Parses each spelling of a kind once, so that 100,000 camels share one set of moves.
pub(super) struct Entries<'a> {
    pub board: &'a Board,
    kinds: HashMap<String, Piece>,
}

impl<'a> Entries<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            kinds: HashMap::new(),
        }
    }

    pub fn kind(&mut self, text: &str) -> Result<Piece> {
        if let Some(piece) = self.kinds.get(text) {
            return Ok(piece.clone());
        }
        let piece = Piece::parse_with(text, self.board.units());
        let piece = piece.map_err(|error| or_not_text(text, error))?;
        if self.kinds.len() < MOST_KEPT {
            self.kinds.insert(text.to_owned(), piece.clone());
        }
        Ok(piece)
    }

    /// The square of `word`, which is a part of `line`.
    #[inline]
    pub fn square(&self, line: &Line, word: &Word) -> Result<(Square, Notation)> {
        if word.square.is_empty() {
            let error = Error::bad_input("there is no square after the @");
            return Err(line.blame_part(word.text, error.with_help("write it as N@a1")));
        }
        square::on_board(self.board, word.square).map_err(|error| {
            // Bytes that are not text may be what cut the word short.
            match without_comment(&line.text).matches(UNDECODED).next() {
                Some(bytes) => line.blame_part(bytes, undecodable()),
                None => line.blame_part(word.square, error),
            }
        })
    }

    /// The piece of `word`, with its kind if it has its own.
    #[inline]
    pub fn piece(&mut self, line: &Line, word: &Word, holds: Holds) -> Result<(Entry, Notation)> {
        let parse = |text| {
            self.kind(text)
                .map_err(|error| line.blame_part(text, error))
        };
        let piece = word.kind.map(parse).transpose()?;
        let (square, notation) = self.square(line, word)?;
        if !matches!(holds, Holds::Unchecked) {
            let kind = piece.as_ref().map_or_else(|| holds.kind_on(square), Ok);
            kind.and_then(|kind| self.check_open(kind, square, word.square))
                .map_err(|error| line.blame_part(word.text, error))?;
        }
        Ok((Entry { piece, square }, notation))
    }

    /// Checks that `kind` can stand on `square`, which was written as `text`.
    #[inline]
    pub fn check_open(&self, kind: &Piece, square: Square, text: &str) -> Result<()> {
        self.board.check_kind(kind)?;
        if self.board.landing_cost_for(kind, square)?.is_some() {
            return Ok(());
        }
        let subject = format!("the {kind}");
        Err(self.board.closed_to(kind, square, &subject, &clip(text)))
    }
}

/// Whether `text` is a kind's name or a chessman's letter. Betza notation is too like an id to count.
pub(super) fn names_a_kind(text: &str, board: &Board) -> bool {
    let name = text.split(':').next().unwrap_or_default();
    let is_name = || Piece::parse_with(&text.to_lowercase(), board.units()).is_ok();
    matches!(name, "K" | "Q" | "R" | "B" | "N")
        || text.starts_with(char::is_alphabetic) && is_name()
}
