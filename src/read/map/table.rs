//! Cells with a separator between them: numbers, or the characters of a picture.

use super::builder::Builder;
use super::characters::Characters;
use super::indent::Indent;
use super::picture;
use super::unknown::{self, Format, ONLY_NUMBERS};
use super::{Text, numbers};
use crate::read::lines::{Filler, Line, or_not_text};
use crate::read::number::{Decimals, decimal, real, whole};
use crate::read::split::{BLANKS, Splitter, filled_fields, is_blank, is_gap, separator_of};
use crate::read::{Legend, Position};
use crate::report::error::clip;
use crate::{Error, Result};

/// The separator of a map that opens with this row, if its cells stand apart.
pub(super) fn separator(first_row: &str, legend: &Legend) -> Result<Option<char>> {
    let separator = separator_of(first_row);
    let fields = filled_fields(first_row, separator)?;
    let stand_apart = if fields.len() < 2 {
        false
    } else if legend.is_literal() {
        let names_a_gap = first_row.chars().any(|c| is_gap(c) && legend.mentions(c));
        !names_a_gap && fields.iter().all(is_number)
    } else if fields.iter().all(|field| field.chars().nth(1).is_none()) {
        true
    } else if separator == BLANKS {
        is_number(&fields[0])
    } else {
        fields.iter().any(is_number)
    };
    Ok(stand_apart.then_some(separator))
}

struct Table<'a> {
    cells: Characters<'a>,
    splitter: Splitter,
    decimals: Decimals,
    indent: Indent,
    /// Whether some number is no single digit, so that this is no picture.
    has_long_number: bool,
    /// What is wrong if it is none: the first cell that is no number.
    first_letter: Option<Error>,
}

pub(super) fn read(
    lines: &mut Text,
    mut filler: Filler,
    builder: Builder,
    separator: char,
    blank_above: Option<Line>,
) -> Result<Position> {
    let legend = builder.legend;
    let mut table = Table {
        cells: picture::characters(builder),
        splitter: Splitter::new(separator),
        decimals: Decimals::between(separator),
        indent: Indent::new(legend),
        has_long_number: false,
        first_letter: None,
    };
    if let Some(line) = blank_above {
        table.pass_blank(&line);
    }
    while let Some(line) = lines.next()? {
        let line = line.folded_except(|c| legend.mentions(c));
        if is_blank(&line.text.replace(separator, "")) {
            filler.count(&line)?;
            table.pass_blank(&line);
        } else {
            table.push_row(&line)?;
        }
    }
    let builder = table.cells.builder;
    if builder.holds_only_numbers() {
        numbers::finish_table(builder)
    } else {
        unknown::checked(builder, Format::Picture)
    }
}

impl Table<'_> {
    fn push_row(&mut self, line: &Line) -> Result<()> {
        let fields = self.splitter.filled_fields(&line.text)?;
        if self.cells.builder.height == 0 && is_corner_and_header(&fields) {
            return Err(line.blame(numbers::labelled("row", "a header")));
        }
        if let [row] = fields[..]
            && self.cells.builder.height > 0
            && row.chars().nth(1).is_some()
            && !row.contains(is_gap)
            && decimal(row).is_none()
        {
            let message = "this row's cells stand together, but the first row's stand apart";
            let error = Error::bad_input(message).with_help("a map has no line for its size");
            return Err(line.blame(or_not_text(row, self.or_blanks_are_squares(error))));
        }
        for (x, field) in fields.iter().enumerate() {
            self.push_cell(line, field, x)?;
        }
        if self.has_long_number
            && let Some(error) = self.first_letter.take()
        {
            return Err(error);
        }
        let ended = self.cells.builder.end_row(line, "the first row has");
        ended.map_err(|error| self.or_blanks_are_squares(error))?;
        // Columns of numbers are lined up with any number of blanks.
        if self.splitter.separator == BLANKS {
            let indented_alike = self.indent.check(line);
            if self.first_letter.is_some() {
                indented_alike?;
                check_even_gaps(line)?;
            }
        }
        Ok(())
    }

    fn push_cell(&mut self, line: &Line, field: &str, x: usize) -> Result<()> {
        if let Ok(c) = field.parse::<char>()
            && self.cells.builder.reals.is_none()
        {
            if !c.is_ascii_digit() && self.first_letter.is_none() {
                self.first_letter = Some(line.blame_part(field, not_a_number(field)));
            }
            return self.cells.push_cell(c, x, line, field);
        }
        let number = self.decimals.number(field).map_err(|error| {
            let error = if is_number(&field) {
                error
            } else {
                not_a_number(field)
            };
            line.blame_part(field, self.or_blanks_are_squares(error))
        })?;
        self.has_long_number = true;
        numbers::push(&mut self.cells.builder, number, line, field)
    }

    /// A maze whose first row has a blank in every other place looks like a table.
    fn or_blanks_are_squares(&self, error: Error) -> Error {
        if self.splitter.separator == BLANKS && self.first_letter.is_some() {
            return unknown::or_name_the_blank(error);
        }
        error
    }

    fn pass_blank(&mut self, line: &Line) {
        let separator = self.splitter.separator;
        let fields = line.text.split(separator).count();
        let builder = &mut self.cells.builder;
        if separator != BLANKS && fields >= builder.width.unwrap_or(2) {
            builder.suspect_empty_row(line);
        }
    }
}

/// A wider gap could be a blank that is meant as a square.
fn check_even_gaps(line: &Line) -> Result<()> {
    let is_cell = |c: char| !c.is_whitespace();
    let mut gaps = line.text.trim().split(is_cell).filter(|it| !it.is_empty());
    let first = gaps.next();
    let Some(uneven) = gaps.find(|&gap| Some(gap) != first) else {
        return Ok(());
    };
    let error = Error::bad_input("the cells of this row are not evenly separated");
    Err(line.blame_part(uneven, unknown::or_name_the_blank(error)))
}

/// Whether the row is `,0,1,2`: a header with an empty corner above an index.
fn is_corner_and_header(fields: &[&str]) -> bool {
    let ["", labels @ ..] = fields else {
        return false;
    };
    (0..).zip(labels).all(|(x, label)| whole(label) == Some(x))
}

fn is_number(field: &&str) -> bool {
    real(field).or_else(|| decimal(field)).is_some()
}

fn not_a_number(field: &str) -> Error {
    if field.is_empty() {
        return Error::bad_input("a cell of this row is empty")
            .with_help("fill it in: . is open in a picture, and nan is a wall among numbers");
    }
    let error = Error::bad_input(format!("`{}` is not a number", clip(field)));
    or_not_text(field, error.with_help(ONLY_NUMBERS))
}
