//! The rows of a list that is a table.

use std::io::Read;

use super::header::{Column, Header, bare, splittable};
use super::{Holds, Role, check_not_missing, only_a_square};
use crate::model::entry::Entry;
use crate::read::entries::{Entries, names_a_kind};
use crate::read::fold::{fold, fold_char};
use crate::read::lines::{Line, Lines, check_text};
use crate::read::number::Decimals;
use crate::read::split::{BLANKS, Splitter, is_blank, separator_of};
use crate::read::square;
use crate::read::words::{Words, without_comment};
use crate::report::error::clip;
use crate::runtime::limits;
use crate::{Board, Error, Fault, Notation, Piece, Result, Square};

/// What spreadsheets and pandas call a row that sums the others up.
const SUMMARIES: [&str; 7] = [
    "total",
    "totals",
    "subtotal",
    "grand total",
    "sum",
    "mean",
    "average",
];

pub(super) struct Table {
    header: Header,
    /// Whether the header was only implied, by a first row of two numbers.
    is_bare: bool,
    /// Whether some column may hold any text, so that a `#` in a row need not start a comment.
    has_free_text: bool,
    splitter: Splitter,
    decimals: Decimals,
    has_rows: bool,
}

/// A row's fields, each a part of its line.
struct Row<'a> {
    line: &'a Line<'a>,
    fields: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// The field of a column that is read. It is empty where the row stops short.
    fn field(&self, column: usize) -> &'a str {
        let end = &self.line.text[self.line.text.len()..];
        let field = without_comment(self.fields.get(column).unwrap_or(&end));
        field.trim_matches(|c| matches!(fold_char(c), ' ' | '\t' | '"' | '\''))
    }
}

/// A square, how it was written, and the kind that was written with it.
struct Place {
    square: Square,
    notation: Notation,
    kind: Option<String>,
}

impl Table {
    pub fn under(header: Header) -> Self {
        Self {
            is_bare: false,
            has_free_text: header.columns.iter().any(Column::is_unread),
            splitter: Splitter::new(header.separator),
            decimals: Decimals::between(header.separator),
            header,
            has_rows: false,
        }
    }

    pub fn of_pairs(separator: char) -> Self {
        Self {
            is_bare: true,
            has_rows: true,
            ..Self::under(Header::of_pairs(separator))
        }
    }

    /// Whether `text` ends inside a quoted field, which then goes on in the next line.
    pub fn runs_on(&mut self, text: &str) -> Result<bool> {
        Ok(self.has_free_text && !is_comment(text) && self.splitter.runs_on(text)?)
    }

    /// `row`, with the lines over which its quoted field runs on.
    pub fn whole_row(
        &mut self,
        mut row: Line<'static>,
        lines: &mut Lines<impl Read>,
    ) -> Result<Line<'static>> {
        for _ in 0..limits::FIELD_LINES {
            match lines.next()? {
                Some(next) if row.text.len() < limits::LINE_BYTES => {
                    row.text.to_mut().extend([" ", &next.text]);
                }
                _ => break,
            }
            if !self.runs_on(&row.text)? {
                return Ok(row);
            }
        }
        let error = Error::bad_input("a quote in this row is not closed");
        Err(row.blame(error.with_help("close it, or delete it")))
    }

    /// The entry on `line`, unless that is empty or a comment.
    pub fn entry(
        &mut self,
        line: &Line,
        entries: &mut Entries,
        holds: Holds,
    ) -> Result<Option<(Entry, Notation)>> {
        if is_blank(&line.text) {
            return Ok(None);
        }
        if !self.has_rows && !is_comment(&line.text) {
            self.settle_separator(&line.folded().text);
        }
        let line = &splittable(line, self.splitter.separator);
        let text = match (self.has_free_text, self.is_bare) {
            (true, _) => &*line.text,
            (false, true) => without_comment(&line.text).trim_matches([' ', '[', ']']),
            (false, false) => without_comment(&line.text),
        };
        let row = Row {
            line,
            fields: self.splitter.fields(text)?,
        };
        if self.is_empty_or_comment(&row, entries.board)? {
            return Ok(None);
        }
        for field in &row.fields {
            check_text(field).map_err(|error| line.blame_part(field, error))?;
        }
        self.check_no_extra_field(&row)?;
        self.check_no_summary(&row)?;
        self.notice_decimal_commas(&row)?;
        let place = self.place(&row, entries.board)?;
        let square = place.square;
        let piece = match holds {
            Holds::Squares if place.kind.is_some() => return Err(line.blame(only_a_square())),
            Holds::Squares => None,
            _ => {
                self.check_unread_columns(&row, entries.board)?;
                let piece = self.piece(&row, place.kind, entries, || holds.kind_on(square))?;
                let label = match place.notation {
                    Notation::Names => entries.board.name(square),
                    Notation::Pairs => None,
                };
                let label = label.unwrap_or_else(|| entries.board.pair_label(square));
                let kind = piece.as_ref().map_or_else(|| holds.kind_on(square), Ok);
                let open = kind.and_then(|kind| entries.check_open(kind, square, &label));
                open.map_err(|error| line.blame(error))?;
                piece
            }
        };
        Ok(Some((Entry { piece, square }, place.notation)))
    }

    /// A header that was typed apart from its rows, as NumPy's is, may have another separator.
    fn settle_separator(&mut self, first_row: &str) {
        self.has_rows = true;
        let separator = self.splitter.separator;
        let may_differ = separator == BLANKS || !first_row.contains(separator);
        if may_differ && self.header.pair().is_some() {
            self.splitter = Splitter::new(separator_of(without_comment(first_row)));
            self.decimals = Decimals::between(self.splitter.separator);
        }
    }

    /// A row that opens with `#` is no comment if the `#` could be a value of a column of any text.
    fn is_empty_or_comment(&self, row: &Row, board: &Board) -> Result<bool> {
        if !is_comment(&row.line.text) {
            return Ok(row.fields.iter().all(|field| bare(field).is_empty()));
        }
        if !self.header.columns[0].is_unread() || !self.seems_to_have_a_place(row, board) {
            return Ok(true);
        }
        let message = "this line could be a comment, or a row whose first field starts with #";
        let help = "delete it, or put quotes round its first field";
        Err(row.line.blame(Error::bad_input(message).with_help(help)))
    }

    /// Even a wrong one, such as a place off the board.
    fn seems_to_have_a_place(&self, row: &Row, board: &Board) -> bool {
        let is_number = |column| self.decimals.number(&fold(bare(row.field(column)))).is_ok();
        let is_whole = row.fields.len() >= self.header.columns.len();
        let has_a_number = |(x, y)| is_number(x) || is_number(y);
        match self.place(row, board) {
            Ok(_) => true,
            Err(error) if matches!(error.fault(), Fault::OffBoard(_)) => true,
            Err(_) => is_whole && self.header.pair().is_some_and(has_a_number),
        }
    }

    fn check_no_extra_field(&self, row: &Row) -> Result<()> {
        let mut beyond = self.header.columns.len()..row.fields.len();
        let Some(extra) = beyond.find(|&at| !bare(row.field(at)).is_empty()) else {
            return Ok(());
        };
        let error = if self.is_bare {
            Error::bad_input("this row has more than x and y")
                .with_help("write each row as the first is, or name the columns in a header")
        } else {
            Error::bad_input("this row has more fields than the header names").with_help(
                "put quotes round a field that holds the separator, or name every column; the row names of R and pandas are the first",
            )
        };
        Err(row.line.blame_part(row.fields[extra], error))
    }

    fn check_no_summary(&self, row: &Row) -> Result<()> {
        let label = row.field(0);
        let is_label = |word: &&str| word.eq_ignore_ascii_case(label.trim_end_matches(':'));
        if !self.header.columns[0].is_unread() || !SUMMARIES.iter().any(is_label) {
            return Ok(());
        }
        let error = Error::bad_input("this row seems to sum the others up")
            .with_help("delete it; if it is a row like them, give it another name");
        Err(row.line.blame_part(label, error))
    }

    /// A column that is not read still tells how the file writes its numbers.
    fn notice_decimal_commas(&self, row: &Row) -> Result<()> {
        for (at, column) in self.header.columns.iter().enumerate() {
            if column.is_unread() {
                let noticed = self.decimals.notice(row.field(at));
                noticed.map_err(|error| row.line.blame(error))?;
            }
        }
        Ok(())
    }

    /// The place by the column of squares or by x and y, which must agree.
    fn place(&self, row: &Row, board: &Board) -> Result<Place> {
        let mut by_pair = None;
        if let Some((x, y)) = self.header.pair() {
            let [x, y] = [x, y].map(|column| bare(row.field(column)));
            if !x.is_empty() || !y.is_empty() {
                by_pair = Some(match board.has_points() && self.header.counts_squares() {
                    true => square::of_column_and_row(board, row.line, [x, y])?,
                    false => square::of_fields(board, row.line, [x, y], &self.decimals)?,
                });
            }
        }
        let column = self.header.column(Role::Square);
        let Some(column) = column.filter(|&column| !row.field(column).is_empty()) else {
            let missing = || {
                let error = Error::bad_input("this row has no square");
                row.line
                    .blame(error.with_help("fill it in, or delete the row"))
            };
            return Ok(Place {
                square: by_pair.ok_or_else(missing)?,
                notation: Notation::Pairs,
                kind: None,
            });
        };
        let field = row.field(column);
        let or_ignore = |error| match by_pair {
            Some(_) => self.header.columns[column].or_ignore(error),
            None => error,
        };
        let place = one_word(&fold(field), board);
        let place = place.map_err(|error| row.line.blame_part(field, or_ignore(error)))?;
        if by_pair.is_some_and(|square| square != place.square) {
            let error = Error::bad_input("this row's square is not the one that its x and y give")
                .with_help("x and y count from 0");
            return Err(row.line.blame(or_ignore(error)));
        }
        Ok(place)
    }

    /// A column with no role is ignored from its first value on, unless that names a piece.
    fn check_unread_columns(&mut self, row: &Row, board: &Board) -> Result<()> {
        for (at, column) in self.header.columns.iter_mut().enumerate() {
            if column.role.is_some() || row.field(at).is_empty() {
                continue;
            }
            let field = row.field(at);
            if names_a_kind(&fold(field), board) {
                let message = format!("the column `{}` seems to hold kinds", clip(&column.name));
                let error = Error::bad_input(message)
                    .with_help("say whether it does")
                    .with_remedy(column.as_role(Role::Piece))
                    .with_remedy(column.as_role(Role::Ignore));
                return Err(row.line.blame_part(field, error));
            }
            column.role = Some(Role::Ignore);
        }
        Ok(())
    }

    /// The row's kind with its traits, unless the row leaves all that to the `usual` kind.
    fn piece<'k>(
        &self,
        row: &Row,
        mut spelling: Option<String>,
        entries: &mut Entries,
        usual: impl Fn() -> Result<&'k Piece>,
    ) -> Result<Option<Piece>> {
        let own = spelling.as_deref().map(|text| entries.kind(text));
        let mut piece = own.transpose().map_err(|error| row.line.blame(error))?;
        let columns = || self.header.columns.iter().enumerate();
        let blame = |at: usize, error| {
            let error = self.header.columns[at].or_ignore(error);
            row.line.blame_part(row.field(at), error)
        };
        for (at, column) in columns() {
            if column.role != Some(Role::Piece) || row.field(at).is_empty() {
                continue;
            }
            let text = fold(row.field(at));
            let mut kind = entries.kind(&text).map_err(|error| blame(at, error))?;
            if self.header.is_our_own() {
                kind = kind.as_drawn().spelt_for(entries.board.origin());
            } else {
                check_not_missing(&text).map_err(|error| blame(at, error))?;
            }
            if piece.as_ref().is_some_and(|earlier| *earlier != kind) {
                return Err(blame(at, given_twice(Role::Piece)));
            }
            piece = Some(kind);
            spelling = Some(text.into_owned());
        }
        let spelling = spelling.unwrap_or_default().to_lowercase();
        let mut given = Vec::new();
        for (at, column) in columns() {
            let Some(role @ (Role::Weight | Role::Size | Role::Delay)) = column.role else {
                continue;
            };
            let value = match row.field(at) {
                "" => {
                    Err(Error::bad_input(format!("this row has no {role}")).with_help("fill it in"))
                }
                field if self.splitter.separator == ';' => self.decimals.ungrouped(&fold(field)),
                field => self.decimals.number(&fold(field)),
            };
            let value = value.map_err(|error| blame(at, error))?;
            let kind = match &piece {
                Some(own) => own,
                None => usual().map_err(|error| row.line.blame(error))?,
            };
            let (own, plain) = match role {
                Role::Weight => (kind.weight(), 1.0),
                Role::Delay => (kind.delay(), 0.0),
                _ => (kind.size().into(), 1.0),
            };
            if value != own {
                if own != plain || given.contains(&role) || spelling.contains(&format!(":{role}")) {
                    return Err(blame(at, given_twice(role)));
                }
                piece = Some(with_trait(kind, role, value).map_err(|error| blame(at, error))?);
            }
            given.push(role);
        }
        Ok(piece)
    }
}

fn is_comment(text: &str) -> bool {
    text.contains('#') && without_comment(text).trim().is_empty()
}

/// The place in a field such as `d3`, `(3, 2)` or `K@d3`.
fn one_word(field: &str, board: &Board) -> Result<Place> {
    let mut words = Words::new(field);
    let (Some(word), None) = (words.next(), words.next()) else {
        let error = Error::bad_input(format!("`{}` is not one square", clip(field)));
        return Err(error.with_help("write a name such as d3, or a pair such as \"3,2\""));
    };
    let (square, notation) = square::on_board(board, word.square)?;
    Ok(Place {
        square,
        notation,
        kind: word.kind.map(str::to_owned),
    })
}

fn with_trait(kind: &Piece, role: Role, value: f64) -> Result<Piece> {
    match role {
        Role::Weight => kind.with_weight(value),
        Role::Delay => kind.with_delay(value),
        // A size with a fraction is out of range, and gets that message.
        _ if value.fract() != 0.0 => kind.with_size(0),
        _ => kind.with_size(value as u32),
    }
}

fn given_twice(role: Role) -> Error {
    Error::bad_input(format!("the {role} is given twice, with two values"))
        .with_help("make them agree")
}
