//! Lists of pieces or squares, from a file or from one line.
//!
//! A file's `form` is settled from its first lines. Every row is then read that one way: as words,
//! or as a row of a `table` whose `header` says what its `columns` hold.

mod columns;
mod form;
mod header;
mod table;

use std::io::Read;

pub use columns::Columns;
use form::{Form, Opening};

use super::entries::{Entries, Holds};
use super::lines::{Filler, Line, Lines};
use super::marks;
use super::number::{Decimals, finite};
use super::square;
use super::titles::is_missing;
use super::words::{Word, Words};
use crate::model::entry::Entry;
pub use crate::model::role::Role;
use crate::runtime::limits::check_piece_count;
use crate::runtime::{limits, memory};
use crate::{Board, Error, Notation, Piece, Result, Square};

/// What [`list`] or [`line()`] read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct List {
    /// The entries, in order.
    pub entries: Vec<Entry>,
    /// How the first square was written.
    pub notation: Option<Notation>,
    /// The names in its header, if it has one.
    pub columns: Vec<String>,
    /// A sentence for each title that was skipped.
    pub notes: Vec<String>,
}

impl List {
    /// The entries' squares.
    pub fn squares(&self) -> Vec<Square> {
        self.entries.iter().map(|entry| entry.square).collect()
    }
}

/// Reads a file of pieces or squares, with any separators, `#` comments and a title.
///
/// Under a header that names `x` and `y` or `square`, it is a table. Each [`Role`] has its names.
///
/// ```
/// use knightmeet::{Board, Piece, read};
/// let table = "Name;Kind;Y;X\nAnn;camel;2;3\n";
/// let knight = Piece::knight();
/// let list = read::list(table.as_bytes(), &Board::default(), read::Holds::Pieces(&knight))?;
/// assert_eq!(list.entries[0].placed(&knight), Piece::leaper(1, 3)?.at((3, 2)));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn list(input: impl Read, board: &Board, holds: Holds) -> Result<List> {
    list_with(input, board, holds, &Columns::new())
}

/// Reads a [`list`] whose `columns` have roles that their names do not tell.
///
/// ```
/// use knightmeet::read::{Columns, Holds, Role, list_with};
/// let columns = Columns::new().role("r", Role::Y).role("c", Role::X);
/// let list = list_with("r,c\n5,2\n".as_bytes(), &Default::default(), Holds::Squares, &columns)?;
/// assert_eq!(list.squares(), [(2, 5).into()]);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn list_with(input: impl Read, board: &Board, holds: Holds, columns: &Columns) -> Result<List> {
    let mut lines = Lines::new(input, limits::LINE_BYTES);
    let mut filler = Filler::default();
    let mut opening = Opening::new(board, holds, columns);
    let (mut form, first_row) = opening.settle(&mut lines, &mut filler)?;
    let mut rows = Rows::new(board, holds);
    rows.list.notes = opening.notes;
    rows.list.columns = opening.names;
    if !columns.are_shared {
        columns.check_used(&rows.list.columns)?;
    }
    if let Some(line) = first_row {
        rows.push_row(&mut form, &line)?;
    }
    while let Some(mut line) = lines.next()? {
        if let Form::Table(table) = &mut form
            && table.runs_on(&line.text)?
        {
            line = table.whole_row(line.into_owned(), &mut lines)?;
        }
        let before = rows.list.entries.len();
        rows.push_row(&mut form, &line)?;
        if rows.list.entries.len() == before {
            filler.count(&line)?;
        }
    }
    if rows.list.entries.is_empty() {
        opening.titles.no_data()?;
    }
    Ok(rows.list)
}

/// Reads pieces or squares that were typed on one line. Nothing is skipped as a title or a comment.
/// A mark of the board stands for all its squares.
pub fn line(text: &str, board: &Board, holds: Holds) -> Result<List> {
    let mut rows = Rows::new(board, holds);
    for (number, text) in (1..).zip(text.lines()) {
        let text = marks::spelt_out(text, board, matches!(holds, Holds::Unchecked))?;
        let line = Line { number, text };
        let line = line.folded();
        // A `#` would silently drop the squares after it.
        if let Some(sign) = line.text.matches('#').next() {
            let error = Error::bad_input("`#` has no meaning here")
                .with_help("delete it: only files have comments");
            return Err(line.blame_part(sign, error));
        }
        for word in Words::new(&line.text) {
            rows.push_word(&line, &word)?;
        }
    }
    Ok(rows.list)
}

/// The list so far.
struct Rows<'a> {
    entries: Entries<'a>,
    holds: Holds<'a>,
    list: List,
}

impl<'a> Rows<'a> {
    fn new(board: &'a Board, holds: Holds<'a>) -> Self {
        Self {
            entries: Entries::new(board),
            holds,
            list: List::default(),
        }
    }

    fn push_row(&mut self, form: &mut Form, line: &Line) -> Result<()> {
        match form {
            Form::Words => self.push_words(&line.folded()),
            Form::Table(table) => match table.entry(line, &mut self.entries, self.holds)? {
                Some(entry) => self.push(entry).map_err(|error| line.blame(error)),
                None => Ok(()),
            },
        }
    }

    fn push_words(&mut self, line: &Line) -> Result<()> {
        if let Some((kind, place)) = self.kind_beside_square(&line.text) {
            check_not_missing(kind).map_err(|error| line.blame_part(kind, error))?;
            let text = line.text.trim();
            return match place[..] {
                [x, y] => self.push_pair(line, kind, [x, y]),
                _ => self.push_word(
                    line,
                    &Word {
                        text,
                        kind: Some(kind),
                        square: place[0],
                    },
                ),
            };
        }
        for word in Words::new(&line.text) {
            self.push_word(line, &word)?;
        }
        Ok(())
    }

    /// The kind and the other words of a row such as `king,1,1`, `king;1;1` or `d3,king`.
    fn kind_beside_square<'t>(&self, text: &'t str) -> Option<(&'t str, Vec<&'t str>)> {
        let board = self.entries.board;
        let is_kind = |word: &str| match square::parse(board, word) {
            // `B9` is likelier a slip than a short bishop, but a unit's name was declared.
            Some((square, _)) => {
                let is_unit = |unit: &Piece| unit.name().eq_ignore_ascii_case(word);
                !board.holds(square) && board.units().iter().any(is_unit)
            }
            None => Piece::parse_with(word, board.units()).is_ok(),
        };
        let bare = |word: Word<'t>| word.kind.is_none().then_some(word.square);
        let mut words: Vec<&str> = Words::new(text).take(4).map(bare).collect::<Option<_>>()?;
        let at = words.iter().position(|word| is_kind(word))?;
        let kind = words.remove(at);
        let is_one_square = match words[..] {
            [_] => true,
            [x, y] => at != 1 && (finite(x).is_some() || finite(y).is_some()),
            _ => false,
        };
        is_one_square.then_some((kind, words))
    }

    fn push_pair(&mut self, line: &Line, kind: &str, [x, y]: [&str; 2]) -> Result<()> {
        let blame = |error| line.blame(error);
        if matches!(self.holds, Holds::Squares) {
            return Err(blame(only_a_square()));
        }
        let board = self.entries.board;
        let square = square::of_fields(board, line, [x, y], &Decimals::default())?;
        let piece = self.entries.kind(kind)?;
        let label = board.pair_label(square);
        let open = self.entries.check_open(&piece, square, &label);
        open.map_err(blame)?;
        self.push((piece.at(square).into(), Notation::Pairs))
            .map_err(blame)
    }

    fn push_word(&mut self, line: &Line, word: &Word) -> Result<()> {
        let blame = |error| line.blame_part(word.text, error);
        let entry = match self.holds {
            Holds::Squares if word.kind.is_some() => return Err(blame(only_a_square())),
            Holds::Squares => {
                let (square, notation) = self.entries.square(line, word)?;
                (square.into(), notation)
            }
            holds => self.entries.piece(line, word, holds)?,
        };
        self.push(entry).map_err(blame)
    }

    fn push(&mut self, (entry, notation): (Entry, Notation)) -> Result<()> {
        let count = self.list.entries.len();
        match self.holds {
            Holds::Squares if count == limits::LISTED_SQUARES => {
                let error = Error::refused("the list is past the limit of 2^22 squares");
                return Err(error.with_help("list fewer squares"));
            }
            Holds::Squares => {}
            _ => check_piece_count(count + 1)?,
        }
        self.list.notation.get_or_insert(notation);
        memory::push(&mut self.list.entries, entry)
    }
}

/// R's `NA` is also Betza's notation for a piece.
fn check_not_missing(kind: &str) -> Result<()> {
    if !is_missing(kind) {
        return Ok(());
    }
    let error = Error::bad_input(format!("`{kind}` stands for a missing value"));
    Err(error.with_help(
        "name the kind, or leave the field empty for the usual one; Betza's NA is also AN",
    ))
}

fn only_a_square() -> Error {
    Error::bad_input("a piece is given where only a square belongs")
        .with_help("write the square alone")
}
