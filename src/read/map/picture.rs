//! A picture: one character a square. A blank is no square unless the legend names it, so whatever
//! could be a blank meant as one is an error.

use super::builder::Builder;
use super::characters::Characters;
use super::unknown::{self, Format};
use super::{Text, is_blank, separators, table};
use crate::model::board::{Codes, Grid};
use crate::model::terrain::Symbol;
use crate::read::Position;
use crate::read::lines::{Filler, Line};
use crate::runtime::memory;
use crate::{Error, Remedy, Result, Terrain};

const NO_BLANKS: &str = "a blank is not a square: write . for an open one";

fn meaning(c: char) -> (Symbol, Option<u8>) {
    match c {
        '.' => (Symbol::Char(c), Some(1)),
        '#' | '@' | 'T' | '*' => (Symbol::WallLetter(c), Some(0)),
        '1'..='9' => (Symbol::of_char(c), Some(c as u8 - b'0')),
        _ => (Symbol::of_char(c), None),
    }
}

/// Reads on from any rows of digits that `builder` has, which were taken for a table's.
pub(super) fn read(lines: &mut Text, mut filler: Filler, builder: Builder) -> Result<Position> {
    let (legend, follows_table) = (builder.legend, builder.height > 0);
    let mut rows = Characters::new(builder, meaning, legend.pieces());
    if legend.names(' ') && !follows_table {
        return read_ragged(lines, filler, rows);
    }
    let mut layout = Layout {
        rows: 0,
        indent: 0,
        is_spaced: follows_table,
    };
    while let Some(line) = lines.next()? {
        if line.text.is_empty() || !rows.is_literal && is_blank(&line.text) {
            filler.count(&line)?;
            layout.blank(&line, &mut rows.builder);
        } else if let Err(error) = layout.row(&line, &mut rows) {
            let title = table::fault_above(&rows.builder, &line);
            return Err(title.unwrap_or_else(|| rows.first_fault(Format::Picture, &line, error)));
        }
    }
    let builder = rows.builder;
    let only_numbers = builder
        .found
        .iter()
        .all(|found| found.symbol.number().is_some());
    if only_numbers && (layout.is_spaced || builder.width == Some(1)) {
        return table::finish(builder);
    }
    unknown::checked(builder, Format::Picture)
}

/// Fills short rows with spaces. Empty lines are rows too, but for those after the last.
fn read_ragged(lines: &mut Text, mut filler: Filler, mut rows: Characters) -> Result<Position> {
    let (mut ends, mut width, mut height) = (Vec::new(), 0, 0);
    while let Some(line) = lines.next()? {
        let start = rows.builder.codes.len();
        rows.builder.height = ends.len();
        rows.push(&line, &line.text)?;
        memory::push(&mut ends, rows.builder.codes.len() as u32)?;
        if line.text.is_empty() {
            filler.count(&line)?;
        } else {
            (width, height) = (width.max(rows.builder.codes.len() - start), ends.len());
            Grid::check_size(width as u64, height as u64).map_err(|error| line.blame(error))?;
        }
    }
    let mut builder = rows.builder;
    if builder.codes.len() < width * height {
        let space = builder.code(Symbol::Char(' '), None, || None)?;
        let ragged = std::mem::replace(&mut builder.codes, Codes::Narrow(Vec::new()));
        let mut start = 0;
        for &end in &ends[..height] {
            let row = (start..end as usize).map(|index| ragged.get(index));
            let mut filled = row.chain(std::iter::repeat(space)).take(width);
            filled.try_for_each(|code| builder.codes.push(code))?;
            start = end as usize;
        }
    }
    (builder.width, builder.height) = (Some(width), height);
    unknown::checked(builder, Format::Picture)
}

/// What the rows so far have in common.
struct Layout {
    rows: usize,
    indent: usize,
    is_spaced: bool,
}

impl Layout {
    fn row(&mut self, line: &Line, rows: &mut Characters) -> Result<()> {
        let (row, indent) = rows.trim(&line.text);
        let (indent, is_spaced) = (indent.chars().count(), rows.is_spaced(row));
        // The first row may have lost its indent in a paste.
        if self.rows == 0 || (self.rows == 1 && self.indent == 0) {
            self.indent = indent;
        }
        if rows.builder.height == 0 {
            self.is_spaced = is_spaced;
        }
        self.rows += 1;
        rows.push(line, row)?;
        let ended = rows.builder.end_row(line, "the first row has");
        ended.map_err(|error| {
            if self.is_spaced {
                error
            } else {
                or_name_the_blank(error)
            }
        })?;
        let error = if indent != self.indent {
            Error::bad_input("this row is indented unlike the row above it").with_help(NO_BLANKS)
        } else if is_spaced != self.is_spaced {
            Error::bad_input(if self.is_spaced {
                "this row's cells stand together, but the first row's stand apart"
            } else {
                "this row's cells stand apart, but the first row's stand together"
            })
            .with_help(format!(
                "a picture has no line for its size, and {NO_BLANKS}"
            ))
        } else {
            return Ok(());
        };
        Err(line.blame(or_name_the_blank(error)))
    }

    fn blank(&self, line: &Line, builder: &mut Builder) {
        let is_row = |width| match self.is_spaced {
            true => separators(&line.text) + 1 >= width,
            false => line.text.chars().count() == self.indent + width,
        };
        if builder.width.is_some_and(is_row) {
            builder.suspect_empty_row(line);
        }
    }
}

/// Adds the way out for a picture whose blanks are meant as squares.
pub(super) fn or_name_the_blank(error: Error) -> Error {
    if error.kind() != crate::ErrorKind::BadInput {
        return error;
    }
    let help = format!(
        "{}; if blanks are squares, say what they cost",
        error.help().unwrap_or(NO_BLANKS)
    );
    [Terrain::new().cost(' ', 1), Terrain::new().wall(' ')]
        .into_iter()
        .fold(error.with_help(help), |error, terrain| {
            error.with_remedy(Remedy::Terrain(terrain))
        })
}
