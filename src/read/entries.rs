//! A line of `[PIECE@]SQUARE` words to values, with errors that point.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use super::fold::{fold, unfold};
use super::lines::{Line, is_binary, not_text};
use super::square;
use super::words::{Word, Words};
use crate::error::{clip, escape};
use crate::{Board, Error, Notation, Piece, Placed, Result, Square, limits};

/// A square of a list, with its kind of piece if one was written before an `@`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The kind, if it was given.
    pub piece: Option<Piece>,
    /// The square.
    pub square: Square,
}

impl Entry {
    /// The piece on its square. It is of the kind `otherwise` unless it has its own.
    pub fn placed(&self, otherwise: &Piece) -> Placed {
        self.piece.as_ref().unwrap_or(otherwise).at(self.square)
    }
}

impl From<Square> for Entry {
    fn from(square: Square) -> Self {
        Self {
            piece: None,
            square,
        }
    }
}

impl From<(i64, i64)> for Entry {
    fn from(pair: (i64, i64)) -> Self {
        Square::from(pair).into()
    }
}

impl From<Placed> for Entry {
    fn from(placed: Placed) -> Self {
        Self {
            piece: Some(placed.piece),
            square: placed.square,
        }
    }
}

/// Parses each spelling of a piece once, so that 100,000 camels share one set of moves.
#[derive(Default)]
pub(super) struct Kinds(HashMap<String, Piece>);

impl Kinds {
    const MOST_KEPT: usize = 256;

    fn parse(&mut self, text: &str, board: &Board) -> Result<Piece> {
        if let Some(piece) = self.0.get(text) {
            return Ok(piece.clone());
        }
        let piece = Piece::parse_with(text, board.units())?;
        if self.0.len() < Self::MOST_KEPT {
            self.0.insert(text.to_owned(), piece.clone());
        }
        Ok(piece)
    }
}

/// A line that is being read as words.
pub(super) struct Row<'a> {
    line: &'a Line<'a>,
    folded: Cow<'a, str>,
}

impl<'a> Row<'a> {
    #[inline]
    pub fn new(line: &'a Line<'a>) -> Self {
        Self {
            line,
            folded: fold(&line.text),
        }
    }

    #[inline]
    pub fn words(&self) -> Words<'_> {
        Words::new(&self.folded)
    }

    pub fn text(&self, span: Range<usize>) -> &str {
        &self.folded[span]
    }

    pub fn blame(&self, span: Range<usize>, error: Error) -> Error {
        let original = |offset| unfold(&self.line.text, &self.folded, offset);
        error.at(
            self.line.number,
            &self.line.text,
            original(span.start)..original(span.end),
        )
    }

    /// Where comments have no place, a `#` would silently drop the squares after it.
    pub fn check_no_comment(&self) -> Result<()> {
        self.folded.find('#').map_or(Ok(()), |at| {
            let error = Error::bad_input("`#` has no meaning here")
                .with_help("delete it: only files have comments");
            Err(self.blame(at..at + 1, error))
        })
    }

    #[inline]
    pub fn square(&self, word: &Word, board: &Board) -> Result<(Square, Notation)> {
        let text = &self.folded[word.square.clone()];
        match square::parse(board, text) {
            Some((square, notation)) if board.holds(square) => Ok((square, notation)),
            Some((square, notation)) => Err(self.blame(
                word.square.clone(),
                square::off_board(board, square, text, notation),
            )),
            None if text.is_empty() => {
                let error = Error::bad_input("there is no square after the @")
                    .with_help("write it as N@a1");
                Err(self.blame(word.span().start..word.square.end, error))
            }
            None if is_binary(text) => Err(self.blame(word.square.clone(), not_text())),
            None => Err(self.blame(word.square.clone(), square::not_a_square(text))),
        }
    }

    /// A piece on an open square.
    #[inline]
    pub fn entry(
        &self,
        word: &Word,
        board: &Board,
        usual: &Piece,
        kinds: &mut Kinds,
    ) -> Result<(Entry, Notation)> {
        let parse_kind = |span: Range<usize>| {
            kinds
                .parse(self.text(span.clone()), board)
                .map_err(|error| self.blame(span, error))
        };
        let piece = word.piece.clone().map(parse_kind).transpose()?;
        let (square, notation) = self.square(word, board)?;
        let kind = piece.as_ref().unwrap_or(usual);
        let cost = board.landing_cost_for(kind, square);
        if cost
            .map_err(|error| self.blame(word.span(), error))?
            .is_none()
        {
            let text = clip(self.text(word.square.clone()));
            let error = board.closed_to(kind, square, &format!("the {kind}"), &text);
            return Err(self.blame(word.span(), error));
        }
        Ok((Entry { piece, square }, notation))
    }

    /// Whether it starts with no number and holds nothing like a square or a piece on one.
    fn is_title(&self) -> bool {
        let mut runs = self
            .folded
            .split(|c: char| !c.is_alphanumeric())
            .filter(|run| !run.is_empty())
            .peekable();
        let starts_with_number = runs
            .peek()
            .is_some_and(|run| run.starts_with(|c: char| c.is_ascii_digit()));
        !starts_with_number
            && !runs.any(looks_like_squares)
            && !self.folded.contains('@')
            && !is_binary(&self.folded)
    }
}

/// A name, names run together, or a Greek or Cyrillic letter that passes for a file.
fn looks_like_squares(run: &str) -> bool {
    let mut chars = run.chars();
    let look_alike = chars
        .next()
        .is_some_and(|c| ('\u{370}'..'\u{500}').contains(&c))
        && square::natural(chars.as_str()).is_some();
    let names =
        run.is_ascii() && run.starts_with(char::is_alphabetic) && run.ends_with(char::is_numeric);
    look_alike || names
}

/// The lines above the data that were skipped.
#[derive(Default)]
pub(super) struct Titles {
    pub notes: Vec<String>,
    first: Option<Error>,
}

impl Titles {
    /// Takes `row`, which is above any data, if it is a title.
    pub fn take(&mut self, row: &Row) -> Result<bool> {
        if !row.is_title() {
            return Ok(false);
        }
        self.first.get_or_insert_with(|| {
            let error = Error::bad_input("this reads as a title, but no squares follow it");
            row.line
                .blame(error.with_help("write squares as names such as d3, or pairs such as 3,2"))
        });
        let title = escape(&clip(row.line.text.trim()));
        self.notes.push(format!(
            "skipped line {} as a title: {title}",
            row.line.number
        ));
        if self.notes.len() > limits::TITLE_LINES {
            self.no_data()?;
        }
        Ok(true)
    }

    /// Fails if there were titles: text with no data under it is the wrong text.
    pub fn no_data(&mut self) -> Result<()> {
        self.first.take().map_or(Ok(()), Err)
    }
}
