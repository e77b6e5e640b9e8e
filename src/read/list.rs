//! Lists of pieces or squares, from a file or from one line.

use std::io::Read;

use super::columns::{Columns, Fields};
use super::entries::{Kinds, Row};
use super::lines::{Filler, Line, Lines};
use super::number::whole;
use super::square;
use super::titles::Titles;
use super::words::Word;
use crate::model::entry::Entry;
use crate::report::error::clip;
use crate::runtime::limits::check_piece_count;
use crate::runtime::{limits, memory};
use crate::{Board, Error, Notation, Piece, Result, Square};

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
    /// A sentence for each title that was skipped, for a row that could be read in two ways, and for
    /// an ignored column that seems to describe the pieces.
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
/// Under a header that names `x` and `y` or `square`, and perhaps `piece` or `kind`, it is a table.
/// Other columns are ignored.
///
/// ```
/// use knightmeet::{Board, Piece, read};
/// let (table, knight) = ("Name;Kind;Y;X\nAnn;camel;2;3\n", Piece::knight());
/// let list = read::list(table.as_bytes(), &Board::default(), read::Holds::Pieces(&knight))?;
/// assert_eq!(list.entries[0].placed(&knight), Piece::leaper(1, 3)?.at((3, 2)));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn list(input: impl Read, board: &Board, holds: Holds) -> Result<List> {
    let mut lines = Lines::new(input, limits::LINE_BYTES);
    let mut reader = Reader::new(board, holds);
    let (mut columns, mut filler) = (None::<Columns>, Filler::default());
    while let Some(mut line) = lines.next()? {
        if let Some(columns) = &mut columns
            && columns.runs_on(&line.text)
        {
            let (number, text) = (line.number, line.text.into_owned());
            line = whole_row(number, text, columns, &mut lines)?;
        }
        let (row, before) = (Row::new(&line), reader.list.entries.len());
        if before == 0
            && let Some(header) = Columns::of_header(&row)
        {
            if !row.is_comment() {
                reader.titles.count(&row, "a header")?;
            }
            // A comment below the header does not replace it.
            columns = columns.filter(|_| row.is_comment()).or(Some(header));
        } else if let Some(columns) = &mut columns {
            reader.push_row_under(columns, &row)?;
        } else {
            reader.push_row(&row)?;
        }
        if reader.list.entries.len() == before {
            filler.count(&line)?;
        }
    }
    if reader.list.entries.is_empty() {
        reader.titles.no_data()?;
    }
    reader.titles.notes.extend(reader.two_readings);
    reader.titles.notes.extend(reader.ignored_column);
    Ok(List {
        notes: reader.titles.notes,
        ..reader.list
    })
}

/// Reads pieces or squares that were typed on one line. Nothing is skipped as a title or a comment.
pub fn line(text: &str, board: &Board, holds: Holds) -> Result<List> {
    let mut reader = Reader::new(board, holds);
    for (number, text) in (1..).zip(text.lines()) {
        let line = Line {
            number,
            text: text.into(),
        };
        let row = Row::new(&line);
        row.check_no_comment()?;
        reader.push_words(&row, row.words())?;
    }
    Ok(reader.list)
}

/// `text`, with the lines over which its quoted field runs on.
fn whole_row(
    number: u64,
    mut text: String,
    columns: &mut Columns,
    lines: &mut Lines<impl Read>,
) -> Result<Line<'static>> {
    for _ in 0..limits::FIELD_LINES {
        let Some(next) = lines.next()?.filter(|_| text.len() < limits::LINE_BYTES) else {
            break;
        };
        text = text + " " + &next.text;
        if !columns.runs_on(&text) {
            return Ok(Line {
                number,
                text: text.into(),
            });
        }
    }
    let error =
        Error::bad_input("a quote in this row is not closed").with_help("close it, or delete it");
    Err(Line {
        number,
        text: text.into(),
    }
    .blame(error))
}

struct Reader<'a> {
    board: &'a Board,
    holds: Holds<'a>,
    kinds: Kinds,
    titles: Titles,
    list: List,
    /// The note on the first row whose kind was read as a square.
    two_readings: Option<String>,
    /// The note on the first ignored field that says something else of its piece.
    ignored_column: Option<String>,
}

impl<'a> Reader<'a> {
    fn new(board: &'a Board, holds: Holds<'a>) -> Self {
        let (kinds, titles, list, two_readings, ignored_column) = Default::default();
        Self {
            board,
            holds,
            kinds,
            titles,
            list,
            two_readings,
            ignored_column,
        }
    }

    /// Takes a row that has no header: its words, or else a kind beside one square.
    fn push_row(&mut self, row: &Row) -> Result<()> {
        if row.words().next().is_none()
            || self.list.entries.is_empty() && self.titles.take(row, self.board)?
        {
            return Ok(());
        }
        self.push_words(row, row.words())
            .or_else(|error| match self.kind_and_square(row) {
                Some(word) => self.push_words(row, [word]),
                None => Err(error),
            })
    }

    /// The one piece of a row such as `king,1,1`, `king;1;1` or `d3,king`.
    fn kind_and_square(&self, row: &Row) -> Option<Word> {
        let bare = row
            .words()
            .take(4)
            .map(|word| word.piece.is_none().then_some(word.square));
        let mut spans = bare.collect::<Option<Vec<_>>>()?;
        let is_kind = |text: &str| {
            square::parse(self.board, text).is_none()
                && Piece::parse_with(text, self.board.units()).is_ok()
        };
        let at = spans
            .iter()
            .position(|span| is_kind(row.text(span.clone())))?;
        let piece = Some(spans.remove(at));
        let is_number = |span: &std::ops::Range<usize>| whole(row.text(span.clone())).is_some();
        match &spans[..] {
            [square] => Some(Word {
                piece,
                square: square.clone(),
                y: None,
            }),
            [x, y] if at != 1 && (is_number(x) || is_number(y)) => Some(Word {
                piece,
                square: x.clone(),
                y: Some(y.clone()),
            }),
            _ => None,
        }
    }

    /// Takes a row by its columns, unless it is plainly a row of words.
    fn push_row_under(&mut self, columns: &mut Columns, row: &Row) -> Result<()> {
        let mut fields = columns.fields(row);
        if self.holds == Holds::Squares {
            fields.piece = None;
        }
        let words = row.words().count();
        if words == 0 {
            return self.push_row_with_no_words(columns, &fields, row);
        }
        if fields.count == 1 && self.list.entries.is_empty() && self.titles.take(row, self.board)? {
            return Ok(());
        }
        let y_first = columns.has_y_first();
        let as_words = || {
            row.words()
                .map(move |word| if y_first { row.swapped(word) } else { word })
        };
        let kind = fields.piece.clone().map(|span| row.text(span));
        let kind_is_square = kind.is_some_and(|text| {
            square::parse(self.board, text).is_some_and(|(_, notation)| notation == Notation::Names)
        });
        let has_at_sign = row.words().any(|word| word.piece.is_some());
        if (has_at_sign || kind_is_square) && self.push_words(row, as_words()).is_ok() {
            if let Some(kind) = kind.filter(|kind| kind_is_square && kind.parse::<Piece>().is_ok())
            {
                let (number, kind) = (row.line.number, clip(kind));
                self.two_readings.get_or_insert_with(|| format!("on line {number}, {kind} was read as a square; for a kind of piece, write {kind}@ before its square"));
            }
            return Ok(());
        }
        self.push_fields(row, &fields).or_else(|error| {
            // With a word for each field, none of them can be another column's.
            let may_be_words = (!columns.has_others() || words >= fields.count)
                && !columns.may_hold_decimals(row, &fields);
            match may_be_words.then(|| self.push_words(row, as_words())) {
                Some(read) if read.is_ok() || has_at_sign || fields.count == 1 => read,
                _ => Err(error),
            }
        })
    }

    /// Such a row is empty or a comment, unless the `#` is in a column that is ignored.
    fn push_row_with_no_words(
        &mut self,
        columns: &Columns,
        fields: &Fields,
        row: &Row,
    ) -> Result<()> {
        let is_filled = fields.words(row).is_ok();
        if !columns.ignores_the_first() || !is_filled {
            return Ok(());
        }
        if !row.is_comment() {
            return self.push_fields(row, fields);
        }
        if fields
            .words(row)
            .and_then(|(word, _)| row.square(&word, self.board))
            .is_err()
        {
            return Ok(());
        }
        let error = Error::bad_input(
            "this line could be a comment, or a row whose first field starts with #",
        );
        Err(row
            .line
            .blame(error.with_help("delete it, or put quotes round its first field")))
    }

    fn push_fields(&mut self, row: &Row, fields: &Fields) -> Result<()> {
        let (word, again) = fields.words(row)?;
        if let Some(again) = again
            && row.square(&word, self.board)?.0 != row.square(&again, self.board)?.0
        {
            let error = Error::bad_input("this row's square is not the one that its x and y give");
            return Err(row.line.blame(
                error.with_help("rename the columns that do not apply; x and y count from 0"),
            ));
        }
        self.push_words(row, [row.with_own_kind(word)])?;
        if self.ignored_column.is_none() {
            self.ignored_column = self.note_on_look_alikes(row, fields);
        }
        Ok(())
    }

    /// `fields` gave the last entry.
    fn note_on_look_alikes(&self, row: &Row, fields: &Fields) -> Option<String> {
        let Holds::Pieces(usual) = self.holds else {
            return None;
        };
        let piece = self.list.entries.last()?.piece.as_ref().unwrap_or(usual);
        fields.look_alikes.iter().find_map(|(name, span)| {
            let text = row.text(span.clone());
            let is_not = |own: u32| text.parse().is_ok_and(|given: u32| given != own);
            let differs = match *name {
                "weight" => is_not(piece.weight()),
                "size" => is_not(piece.size().into()),
                _ => Piece::parse_with(text, self.board.units()).is_ok_and(|kind| kind != *piece),
            };
            differs.then(|| format!("the column `{name}` is ignored; give each kind under `piece`, with its traits, as in king:weight=2"))
        })
    }

    /// Takes all of `words`, or none.
    fn push_words(&mut self, row: &Row, words: impl IntoIterator<Item = Word>) -> Result<()> {
        let before = (self.list.entries.len(), self.list.notation);
        let pushed = words
            .into_iter()
            .try_for_each(|word| self.push_word(row, &word));
        pushed.inspect_err(|_| {
            self.list.entries.truncate(before.0);
            self.list.notation = before.1;
        })
    }

    fn push_word(&mut self, row: &Row, word: &Word) -> Result<()> {
        let blame = |error| row.blame(word.span(), error);
        let count = self.list.entries.len();
        let (entry, notation) = match self.holds {
            Holds::Pieces(usual) => {
                check_piece_count(count + 1).map_err(blame)?;
                row.entry(word, self.board, usual, &mut self.kinds)?
            }
            Holds::Squares if word.piece.is_some() => {
                let error = Error::bad_input("a piece is given where only a square belongs");
                return Err(blame(error.with_help("write the square alone")));
            }
            Holds::Squares if count == limits::LISTED_SQUARES => {
                let error = Error::refused("the list is past the limit of 2^22 squares");
                return Err(blame(error.with_help("list fewer squares")));
            }
            Holds::Squares => {
                let (square, notation) = row.square(word, self.board)?;
                (square.into(), notation)
            }
        };
        memory::push(&mut self.list.entries, entry)?;
        self.list.notation.get_or_insert(notation);
        Ok(())
    }
}
