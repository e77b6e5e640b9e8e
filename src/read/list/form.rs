//! Settles the form of a list from its first lines.

use std::io::Read;

use super::header::{Header, bare};
use super::table::Table;
use super::{Columns, Holds, Role};
use crate::read::entries::names_a_kind;
use crate::read::lines::{Filler, Line, Lines, check_text};
use crate::read::number::decimal;
use crate::read::split::{BLANKS, declared_separator, filled_fields, separator_of};
use crate::read::titles::{Titles, is_like_a_name, is_title};
use crate::read::words::Words;
use crate::report::error::listed;
use crate::{Board, Error, Remedy, Result};

pub(super) enum Form {
    /// `[P@]SQUARE` words, or a kind beside one square.
    Words,
    /// Fields under a header, or bare pairs.
    Table(Box<Table>),
}

/// What stands above the first row.
pub(super) struct Opening<'a> {
    board: &'a Board,
    holds: Holds<'a>,
    given: &'a Columns,
    pub titles: Titles,
    pub notes: Vec<String>,
    /// The header's names.
    pub names: Vec<String>,
    /// By Excel's line `sep=`.
    separator: Option<char>,
    /// The last comment that names the place, or else the last that could be a header.
    commented: Option<(Header, Line<'static>)>,
}

impl<'a> Opening<'a> {
    pub fn new(board: &'a Board, holds: Holds<'a>, given: &'a Columns) -> Self {
        Self {
            board,
            holds,
            given,
            titles: Titles::default(),
            notes: Vec::new(),
            names: Vec::new(),
            separator: None,
            commented: None,
        }
    }

    /// The form, and the first row if that had to be taken from `lines`.
    pub fn settle(
        &mut self,
        lines: &mut Lines<impl Read>,
        filler: &mut Filler,
    ) -> Result<(Form, Option<Line<'static>>)> {
        while let Some(line) = self.next_with_words(lines, filler)? {
            let header = Header::of(&line, self.separator, self.given)?;
            let names_the_place = header.names_the_place();
            if names_the_place && header.columns.len() == 1 {
                // One column needs no splitting, so its rows are words.
                self.titles.count(&line, "a header")?;
                self.names = vec![header.columns[0].name.clone()];
                continue;
            }
            if names_the_place && header.word_of_prose().is_none() {
                return Ok((self.table(header, &line)?, None));
            }
            let commented = self.commented.take();
            let below = self.next_with_words(lines, filler)?;
            if let Some(below) = &below {
                lines.unread();
                if self.heads(&header, &line, below)? {
                    return Ok((self.table(header, &line)?, None));
                }
            }
            if !is_title(&line, self.board) {
                return Ok((self.form_of_row(&line, commented)?, Some(line)));
            }
            self.notes.push(self.titles.skip(&line)?);
            self.commented = self.commented.take().or(commented);
        }
        Ok((Form::Words, None))
    }

    /// Passes over empty rows, comments and Excel's line.
    fn next_with_words(
        &mut self,
        lines: &mut Lines<impl Read>,
        filler: &mut Filler,
    ) -> Result<Option<Line<'static>>> {
        while let Some(line) = lines.next()? {
            if let Some(separator) = declared_separator(&line.text) {
                self.separator = Some(separator);
            } else if Words::new(&line.folded().text).next().is_some() {
                return Ok(Some(line.into_owned()));
            } else if line.text.contains(char::is_alphabetic) {
                let header = Header::of(&line, self.separator, self.given)?;
                let has_sentence = header.word_of_prose().is_some()
                    || header
                        .columns
                        .iter()
                        .any(|it| it.role.is_none() && it.name.contains(' '));
                let has_better = !header.names_the_place()
                    && self
                        .commented
                        .as_ref()
                        .is_some_and(|it| it.0.names_the_place());
                if header.columns.len() > 1 && !has_sentence && !has_better {
                    self.commented = Some((header, line.clipped()));
                }
            }
            filler.count(&line)?;
        }
        Ok(None)
    }

    /// Whether `line`, which could also be a title or a row, is the `header` of the row `below`.
    /// It is an error if it may be one, but does not say which columns give the place.
    fn heads(&self, header: &Header, line: &Line, below: &Line) -> Result<bool> {
        let below = below.folded();
        let separator = self.separator_in(&below);
        let values = filled_fields(&below.text, separator)?;
        let folded = line.folded();
        let names = filled_fields(&folded.text, separator)?;
        if names.len() != values.len() || names.len() < 2 {
            return Ok(false);
        }
        if header.pair().is_some() {
            return Ok(true);
        }
        if header.names_the_place()
            && let Some(word) = header.word_of_prose()
        {
            let error = Error::bad_input("this line could be a title, or a table's header")
                .with_help("put # before a title; in a header, say what the other columns hold");
            return Err(line.blame(error.with_remedy(word.as_role(Role::Ignore))));
        }
        let is_value = |field: &&str| {
            is_number(field) || field.contains(['@', '#']) || names_a_kind(field, self.board)
        };
        let is_header = if is_title(line, self.board) && separator != BLANKS {
            values.iter().any(is_number) || values.iter().any(is_a_name)
        } else {
            values.iter().all(is_number) && !names.iter().any(is_value)
        };
        if !is_header {
            return Ok(false);
        }
        Err(line.blame(unnamed_place(names, &values)))
    }

    /// The form of a list whose first row has no header, but perhaps a comment that is one.
    fn form_of_row(&mut self, row: &Line, commented: Option<(Header, Line)>) -> Result<Form> {
        let row = row.folded();
        let separator = self.separator_in(&row);
        let fields = filled_fields(&row.text, separator)?;
        if let Some((header, line)) = commented
            && fields.iter().any(is_number)
            && !row.text.contains('@')
        {
            if header.names_the_place() {
                return self.table(header, &line);
            }
            if header.columns.len() == fields.len() && fields.iter().all(is_number) {
                let names = header.columns.iter().map(|it| it.name.as_str());
                return Err(line.blame(unnamed_place(names.collect(), &fields)));
            }
        }
        if self.board.has_points() && separator != BLANKS && has_decimal_commas(&fields) {
            let error = Error::bad_input("these commas could be decimal commas, or join pairs");
            return Err(row.blame(error.with_help("name the columns x and y in a header")));
        }
        // As a word, `5,2` is one.
        let is_lone_number = |word: &str| !word.contains(',') && decimal(word).is_some();
        let text = row.text.replace(|c| c == separator && c != ',', " ");
        let words: Vec<_> = Words::new(&text).take(3).collect();
        if words.len() == 2 && words.iter().all(|word| is_lone_number(word.text)) {
            return Ok(Form::Table(Box::new(Table::of_pairs(separator))));
        }
        Ok(Form::Words)
    }

    fn separator_in(&self, row: &Line) -> char {
        let before_comment = row.text.split(" #").next().unwrap_or_default();
        self.separator
            .unwrap_or_else(|| separator_of(before_comment))
    }

    fn table(&mut self, mut header: Header, line: &Line) -> Result<Form> {
        let blame = |error| line.blame(error);
        check_text(&line.text).map_err(blame)?;
        header.settle(self.holds).map_err(blame)?;
        self.titles.count(line, "a header")?;
        self.names = header.columns.iter().map(|it| it.name.clone()).collect();
        Ok(Form::Table(Box::new(Table::under(header))))
    }
}

/// The error for a header of these `names`, above a row of these `values`.
fn unnamed_place(names: Vec<&str>, values: &[&str]) -> Error {
    let has_pair = values.iter().copied().filter(is_number).count() > 1;
    let remedy = match has_pair || !values.iter().any(is_a_name) {
        true => Remedy::PlaceColumns,
        false => Remedy::Column("NAME".to_owned(), Role::Square),
    };
    Error::bad_input("this header does not say which columns give the place")
        .with_help(format!(
            "if it is a title, delete it; if not, say which of {} do",
            listed(names)
        ))
        .with_remedy(remedy)
}

fn is_a_name(field: &&str) -> bool {
    let field = bare(field);
    field.chars().all(char::is_alphanumeric) && is_like_a_name(field)
}

fn has_decimal_commas(fields: &[&str]) -> bool {
    fields.len() == 2 && fields.iter().all(is_number) && fields.concat().contains(',')
}

fn is_number(field: &&str) -> bool {
    decimal(bare(field)).is_some()
}
