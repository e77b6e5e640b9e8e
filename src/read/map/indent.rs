//! The indents of a picture. They are all alike, unless they show how rows of hexes are shoved.

use super::unknown::or_name_the_blank;
use crate::read::Legend;
use crate::read::lines::Line;
use crate::{Error, HexLayout, Result, Square};

pub(super) struct Indent {
    /// Only a layout that shoves rows.
    layout: Option<HexLayout>,
    rows: i64,
    /// Of the rows that are not shoved, and of those that are.
    widths: [Option<usize>; 2],
}

impl Indent {
    pub fn new(legend: &Legend) -> Self {
        Self {
            layout: legend.hexes.filter(|layout| layout.shoves_rows()),
            rows: 0,
            widths: [None; 2],
        }
    }

    /// What all the rows so far have in common.
    pub fn width(&self) -> usize {
        self.widths[0]
            .filter(|_| self.layout.is_none())
            .unwrap_or(0)
    }

    /// Takes the next row.
    pub fn check(&mut self, line: &Line) -> Result<()> {
        let width = line.text.len() - line.text.trim_start().len();
        let first_square = Square::new(0, self.rows);
        let is_shoved = self
            .layout
            .is_some_and(|layout| layout.shoves(first_square));
        self.rows += 1;
        // The first row may have lost its indent in a paste.
        if self.rows == 1 && width == 0 {
            return Ok(());
        }
        let usual = *self.widths[usize::from(is_shoved)].get_or_insert(width);
        let is_reversed = matches!(self.widths, [Some(plain), Some(shoved)] if shoved < plain);
        if width == usual && !is_reversed {
            return Ok(());
        }
        let Some(layout) = self.layout else {
            let error = Error::bad_input("this row is indented unlike the row above it")
                .with_help("take the indents out, even if they show how hexes are shoved");
            return Err(line.blame(or_name_the_blank(error)));
        };
        let message = format!("this row is not indented as {layout} has it");
        let help = "counting from 0, odd-r indents the odd rows alike, and even-r the even ones";
        Err(line.blame(Error::bad_input(message).with_help(help)))
    }
}
