//! How a picture's rows are laid out. A blank is never a square, so whatever could be a blank
//! meant as one is an error.

use super::is_gap;
use crate::read::fold::fold_char;
use crate::read::lines::Line;
use crate::{Error, Result};

const NO_BLANKS: &str = "a blank is not a square: write . for an open one";

/// What the rows so far have in common.
#[derive(Default)]
pub(super) struct Layout {
    rows: usize,
    indent: usize,
    is_spaced: bool,
    /// An error as soon as another row follows.
    empty_row: Option<Error>,
}

impl Layout {
    /// Takes a line of cells: `row`, after the whitespace `indent`.
    pub fn row(&mut self, line: &Line, indent: &str, row: &str) -> Result<()> {
        let indent = indent.chars().count();
        // The first row may have lost its indent in a paste.
        if self.rows == 0 || (self.rows == 1 && self.indent == 0) {
            self.indent = indent;
        }
        if self.rows == 0 {
            self.is_spaced = is_spaced(row);
        }
        self.rows += 1;
        if let Some(error) = self.empty_row.take() {
            return Err(error);
        }
        if indent != self.indent {
            let error = Error::bad_input("this row is indented unlike the row above it");
            return Err(line.blame(error.with_help(NO_BLANKS)));
        }
        if is_spaced(row) != self.is_spaced {
            let error = Error::bad_input(if self.is_spaced {
                "this row's cells stand together, but the first row's stand apart"
            } else {
                "this row's cells stand apart, but the first row's stand together"
            });
            let help = format!("a picture has no line for its size, and {NO_BLANKS}");
            return Err(line.blame(error.with_help(help)));
        }
        Ok(())
    }

    /// Takes a line with no cells, in a picture that is `width` squares wide.
    pub fn blank(&mut self, line: &Line, width: usize) {
        let is_row = if self.is_spaced {
            separators(&line.text) + 1 >= width
        } else {
            line.text.chars().count() == self.indent + width
        };
        if is_row && self.empty_row.is_none() {
            let error = Error::bad_input("this line could be a row of empty cells");
            let help = format!("delete it if it is none; {NO_BLANKS}");
            self.empty_row = Some(line.blame(error.with_help(help)));
        }
    }
}

/// Whether the cells stand apart, as in `. # .` or a spreadsheet's row.
pub(super) fn is_spaced(row: &str) -> bool {
    row.chars().nth(1).is_some_and(is_gap)
}

/// Checks the `gap` between two cells of `line` against the row's `first` gap.
pub(super) fn check_gap(line: &Line, first: &str, gap: &str) -> Result<()> {
    let (part, message) = if gap != first {
        let wider = if first.len() > gap.len() { first } else { gap };
        (wider, "the cells of this row are not evenly separated")
    } else if separators(gap) > 1 {
        (gap, "a cell of this row is empty")
    } else {
        return Ok(());
    };
    let help = "a cell is one character, and none may be empty: write . for an open square";
    Err(line.blame_part(part, Error::bad_input(message).with_help(help)))
}

/// How many times `text` moves on to a spreadsheet's next column.
fn separators(text: &str) -> usize {
    text.chars()
        .filter(|&c| matches!(fold_char(c), '\t' | ',' | ';'))
        .count()
}
