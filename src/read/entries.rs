//! A line of `[PIECE@]SQUARE` words to values, with errors that point.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use super::decode::{UNDECODED, undecodable};
use super::fold::{fold, unfold};
use super::lines::{Line, is_binary, not_text};
use super::number::whole;
use super::square;
use super::words::{Word, Words};
use crate::model::entry::Entry;
use crate::report::error::clip;
use crate::{Board, Error, Notation, Piece, Result, Square};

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
    pub line: &'a Line<'a>,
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

    pub fn len(&self) -> usize {
        self.folded.len()
    }

    pub fn is_comment(&self) -> bool {
        self.folded.trim_start().starts_with('#') && self.words().next().is_none()
    }

    /// From the first word in `span` to the last. It is empty if there is none.
    pub fn words_in(&self, span: Range<usize>) -> Range<usize> {
        let words = Words::within(&self.folded, span.clone()).map(|word| word.span());
        words
            .reduce(|first, last| first.start..last.end)
            .unwrap_or(span.start..span.start)
    }

    /// `word`, read as y,x if it is a pair with no kind.
    pub fn swapped(&self, word: Word) -> Word {
        let Range { start, end } = word.square;
        let text = self.text(start..end);
        match text
            .find(',')
            .filter(|_| word.piece.is_none() && text.matches(',').count() == 1)
        {
            Some(comma) => Word {
                square: self.unquoted(start + comma + 1..end),
                y: Some(self.unquoted(start..start + comma)),
                piece: None,
            },
            None => word,
        }
    }

    /// `word`, split in two if its square is a field such as `K@d3`.
    pub fn with_own_kind(&self, word: Word) -> Word {
        let own = Words::within(&self.folded, word.square.clone()).next();
        let is_whole =
            |own: &Word| word.y.is_none() && word.piece.is_none() && own.span() == word.square;
        own.filter(is_whole).unwrap_or(word)
    }

    /// `span` without the spaces and quotes round it.
    pub fn unquoted(&self, span: Range<usize>) -> Range<usize> {
        let is_padding = |c: char| c.is_whitespace() || c == '"' || c == '\'';
        let text = self.folded[span.clone()].trim_start_matches(is_padding);
        let start = span.end - text.len();
        start..start + text.trim_end_matches(is_padding).len()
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
        if let Some(y) = &word.y {
            return self.pair(word, y, board);
        }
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
            None => Err(self.misspelt(word.square.clone(), square::not_a_square(text))),
        }
    }

    fn pair(&self, word: &Word, y: &Range<usize>, board: &Board) -> Result<(Square, Notation)> {
        let number = |span: &Range<usize>, axis: &str| {
            let text = self.text(span.clone());
            whole(text).ok_or_else(|| {
                let error = Error::bad_input(match text {
                    "" => format!("this row has no {axis}"),
                    _ => format!("`{}` is not a whole number", clip(text)),
                });
                let help = format!("give the square's {axis}, counted from 0, or delete the row");
                self.misspelt(span.clone(), error.with_help(help))
            })
        };
        let square = Square::new(number(&word.square, "x")?, number(y, "y")?);
        board
            .check_on_board(square)
            .map_err(|error| self.blame(word.span(), error))?;
        Ok((square, Notation::Pairs))
    }

    /// Points `error` at `span`, unless undecoded bytes are the likelier cause.
    fn misspelt(&self, span: Range<usize>, error: Error) -> Error {
        let text = &self.line.text;
        let from = unfold(text, &self.folded, span.start);
        let to = unfold(text, &self.folded, span.end);
        let is_near = |&(at, _): &(usize, &str)| at + UNDECODED.len_utf8() >= from && at <= to + 2;
        match text.match_indices(UNDECODED).find(is_near) {
            Some((_, bytes)) => self.line.blame_part(bytes, undecodable()),
            None => self.blame(span, error),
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
            let text = match word.y {
                Some(_) => square.to_string(),
                None => clip(self.text(word.square.clone())),
            };
            let error = board.closed_to(kind, square, &format!("the {kind}"), &text);
            return Err(self.blame(word.span(), error));
        }
        Ok((Entry { piece, square }, notation))
    }
}
