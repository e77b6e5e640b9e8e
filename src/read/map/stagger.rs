//! The indents of a picture of hexes, which may show how its rows are shoved.

use crate::read::lines::Line;
use crate::{Error, HexLayout, Result, Square};

pub(super) struct Stagger {
    layout: HexLayout,
    rows: i64,
    /// Of the rows that are not shoved, and of those that are.
    indents: [Option<usize>; 2],
}

impl Stagger {
    /// `None` unless it is rows that are shoved.
    pub fn of(layout: HexLayout) -> Option<Self> {
        layout.shoves_rows().then_some(Self {
            layout,
            rows: 0,
            indents: [None; 2],
        })
    }

    /// Takes the next row, which has this `indent`.
    pub fn check(&mut self, line: &Line, indent: usize) -> Result<()> {
        let is_shoved = self.layout.shoves(Square::new(0, self.rows));
        self.rows += 1;
        // The first row may have lost its indent in a paste.
        if self.rows == 1 && indent == 0 {
            return Ok(());
        }
        let usual = *self.indents[usize::from(is_shoved)].get_or_insert(indent);
        let is_reversed = matches!(self.indents, [Some(plain), Some(shoved)] if shoved < plain);
        if indent == usual && !is_reversed {
            return Ok(());
        }
        let message = format!("this row is not indented as {} has it", self.layout);
        let help = "counting from 0, odd-r indents the odd rows alike, and even-r the even ones";
        Err(line.blame(Error::bad_input(message).with_help(help)))
    }
}
