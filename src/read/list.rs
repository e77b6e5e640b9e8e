//! Lists of pieces or squares, from a file or from one line.

use std::io::Read;

use super::entries::{Entry, Kinds, Row, Titles};
use super::lines::{Filler, Line, Lines};
use crate::limits::check_piece_count;
use crate::{Board, Error, Notation, Piece, Result, Square, limits};

/// What a list is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Holds<'a> {
    /// Up to 100,000 of `[PIECE@]SQUARE`, each on an open square, and by default of this kind.
    Pieces(&'a Piece),
    /// Up to 2^22 squares of the board, open or not.
    Squares,
}

/// What [`list`] or [`line()`] read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct List {
    /// The entries, in order.
    pub entries: Vec<Entry>,
    /// How the first square was written.
    pub notation: Option<Notation>,
    /// A sentence for each title that was skipped.
    pub notes: Vec<String>,
}

impl List {
    /// The entries' squares.
    pub fn squares(&self) -> Vec<Square> {
        self.entries.iter().map(|entry| entry.square).collect()
    }

    fn extend(&mut self, row: &Row, board: &Board, holds: Holds, kinds: &mut Kinds) -> Result<()> {
        for word in row.words() {
            let blame = |error| row.blame(word.span(), error);
            let (entry, notation) = match holds {
                Holds::Pieces(usual) => {
                    check_piece_count(self.entries.len() + 1).map_err(blame)?;
                    row.entry(&word, board, usual, kinds)?
                }
                Holds::Squares if word.piece.is_some() => {
                    let error = Error::bad_input("a piece is given where only a square belongs");
                    return Err(blame(error.with_help("write the square alone")));
                }
                Holds::Squares if self.entries.len() == limits::LISTED_SQUARES => {
                    let error = Error::refused("the list is past the limit of 2^22 squares");
                    return Err(blame(error.with_help("list fewer squares")));
                }
                Holds::Squares => {
                    let (square, notation) = row.square(&word, board)?;
                    (square.into(), notation)
                }
            };
            self.entries.push(entry);
            self.notation.get_or_insert(notation);
        }
        Ok(())
    }
}

/// Reads a file of pieces or squares, with any separators, `#` comments and a title.
///
/// ```
/// use knightmeet::{Board, read};
/// let list = read::list("N@a1\r\ncamel@h8 # slow\r\n".as_bytes(), &Board::default(), read::Holds::Pieces(&knightmeet::Piece::knight()))?;
/// assert_eq!(list.entries.len(), 2);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn list(input: impl Read, board: &Board, holds: Holds) -> Result<List> {
    let mut lines = Lines::new(input, limits::LINE_BYTES);
    let (mut list, mut kinds) = (List::default(), Kinds::default());
    let (mut titles, mut filler) = (Titles::default(), Filler::default());
    while let Some(line) = lines.next()? {
        let row = Row::new(&line);
        if row.words().next().is_none() {
            filler.count(&line)?;
        } else if !(list.entries.is_empty() && titles.take(&row)?) {
            list.extend(&row, board, holds, &mut kinds)?;
        }
    }
    if list.entries.is_empty() {
        titles.no_data()?;
    }
    Ok(List {
        notes: titles.notes,
        ..list
    })
}

/// Reads pieces or squares that were typed on one line. Nothing is skipped as a title or a comment.
pub fn line(text: &str, board: &Board, holds: Holds) -> Result<List> {
    let mut list = List::default();
    let mut kinds = Kinds::default();
    for (number, text) in (1..).zip(text.lines()) {
        let line = Line {
            number,
            text: text.into(),
        };
        let row = Row::new(&line);
        row.check_no_comment()?;
        list.extend(&row, board, holds, &mut kinds)?;
    }
    Ok(list)
}
