//! A picture: one character a square. A blank is no square unless the legend names it, so whatever
//! could be a blank meant as one is an error.

use super::builder::Builder;
use super::characters::Characters;
use super::indent::Indent;
use super::unknown::{self, Format, or_name_the_blank};
use super::{Text, numbers};
use crate::Result;
use crate::model::board::{Codes, Grid};
use crate::model::terrain::Symbol;
use crate::read::Position;
use crate::read::lines::{Filler, Line};
use crate::read::split::is_blank;
use crate::runtime::memory;

fn meaning(c: char) -> (Symbol, Option<f64>) {
    match c {
        '.' => (Symbol::Char(c), Some(1.0)),
        '#' | '@' | 'T' | '*' => (Symbol::WallLetter(c), Some(0.0)),
        _ => (Symbol::of_char(c), Symbol::of_char(c).own_cost()),
    }
}

/// The reader of a picture's cells, whether they stand together or apart.
pub(super) fn characters(builder: Builder) -> Characters {
    let pieces = builder.legend.pieces();
    Characters::new(builder, meaning, pieces)
}

pub(super) fn read(lines: &mut Text, mut filler: Filler, builder: Builder) -> Result<Position> {
    let legend = builder.legend;
    let mut cells = characters(builder);
    if legend.names(' ') {
        return read_ragged(lines, filler, cells);
    }
    let mut indent = Indent::new(legend);
    while let Some(line) = lines.next()? {
        let line = line.folded_except(|c| legend.mentions(c));
        if line.text.is_empty() || !cells.is_literal && is_blank(&line.text) {
            filler.count(&line)?;
            let row_length = cells.builder.width.map(|width| indent.width() + width);
            if row_length == Some(line.text.chars().count()) {
                cells.builder.suspect_empty_row(&line);
            }
        } else if let Err(error) = push_row(&line, &mut cells, &mut indent) {
            return Err(unknown::first_fault(
                &cells.builder,
                Format::Picture,
                &line,
                error,
            ));
        }
    }
    let builder = cells.builder;
    if builder.width == Some(1) && builder.holds_only_numbers() {
        return numbers::finish_table(builder);
    }
    unknown::checked(builder, Format::Picture)
}

fn push_row(line: &Line, cells: &mut Characters, indent: &mut Indent) -> Result<()> {
    cells.push_row(line, cells.trim(&line.text))?;
    let ended = cells.builder.end_row(line, "the first row has");
    ended.map_err(or_name_the_blank)?;
    indent.check(line)
}

/// Fills short rows with spaces. Empty lines are rows too, but for those after the last.
fn read_ragged(lines: &mut Text, mut filler: Filler, mut cells: Characters) -> Result<Position> {
    let legend = cells.builder.legend;
    let mut row_ends = Vec::new();
    let mut width = 0;
    let mut height = 0;
    while let Some(line) = lines.next()? {
        let line = line.folded_except(|c| legend.mentions(c));
        let start = cells.builder.codes.len();
        cells.builder.height = row_ends.len();
        cells.push_row(&line, &line.text)?;
        memory::push(&mut row_ends, cells.builder.codes.len() as u32)?;
        if line.text.is_empty() {
            filler.count(&line)?;
        } else {
            width = width.max(cells.builder.codes.len() - start);
            height = row_ends.len();
            Grid::check_size(width as u64, height as u64).map_err(|error| line.blame(error))?;
        }
    }
    let mut builder = cells.builder;
    if builder.codes.len() < width * height {
        let space = builder.code(Symbol::Char(' '), None, || None)?;
        let ragged = std::mem::replace(&mut builder.codes, Codes::Narrow(Vec::new()));
        let mut start = 0;
        for &end in &row_ends[..height] {
            let row = (start..end as usize).map(|index| ragged.get(index));
            for code in row.chain(std::iter::repeat(space)).take(width) {
                builder.codes.push(code)?;
            }
            start = end as usize;
        }
    }
    builder.width = Some(width);
    builder.height = height;
    unknown::checked(builder, Format::Picture)
}
