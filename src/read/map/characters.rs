//! Cells of one character each, as pictures and Moving AI maps have them.

use std::collections::HashMap;

use super::builder::Builder;
use crate::model::board::Codes;
use crate::model::terrain::Symbol;
use crate::read::lines::{Line, check_text};
use crate::read::split::is_gap;
use crate::runtime::memory;
use crate::{Piece, Result};

/// What a format makes of a character, and its cost there.
pub(super) type Alphabet = fn(char) -> (Symbol, Option<f64>);

const UNSEEN: u16 = 1 << 8;
/// Most maps have no more kinds of cell than this, and comparing with each beats a look-up.
const FEW: usize = 3;

pub(super) struct Characters<'a> {
    pub builder: Builder<'a>,
    /// Whether every character is a cell, so that none separates.
    pub is_literal: bool,
    alphabet: Alphabet,
    pieces: HashMap<char, Piece>,
    /// The code of each ASCII cell that has been seen.
    seen: [u16; 256],
    /// The first few of those, each with its code.
    first_seen: Vec<(u8, u8)>,
}

impl<'a> Characters<'a> {
    pub fn new(builder: Builder<'a>, alphabet: Alphabet, pieces: HashMap<char, Piece>) -> Self {
        Self {
            is_literal: builder.legend.is_literal(),
            builder,
            alphabet,
            pieces,
            seen: [UNSEEN; 256],
            first_seen: Vec::new(),
        }
    }

    /// The part of a row that holds its cells.
    pub fn trim<'t>(&self, text: &'t str) -> &'t str {
        if self.is_literal {
            return text;
        }
        let row = text.trim_start().trim_end_matches(is_gap);
        row.trim_start_matches('"')
    }

    /// Adds the cells of `row`, which is a part of `line`.
    pub fn push_row(&mut self, line: &Line, row: &str) -> Result<()> {
        if self.push_seen(row.as_bytes())? {
            return Ok(());
        }
        for (x, (at, c)) in row.char_indices().enumerate() {
            self.push_cell(c, x, line, &row[at..at + c.len_utf8()])?;
        }
        Ok(())
    }

    /// Adds `row` if all its cells have been seen before, with no branch for each.
    pub fn push_seen(&mut self, row: &[u8]) -> Result<bool> {
        let Codes::Narrow(codes) = &mut self.builder.codes else {
            return Ok(false);
        };
        let Some(&last) = self.first_seen.last() else {
            return Ok(false);
        };
        memory::reserve(codes, row.len())?;
        let [a, b, c]: [_; FEW] =
            std::array::from_fn(|nth| self.first_seen.get(nth).copied().unwrap_or(last));
        let is_first_seen = |byte| (byte == a.0) | (byte == b.0) | (byte == c.0);
        if row
            .iter()
            .fold(true, |all, &byte| all & is_first_seen(byte))
        {
            let code_if = |byte, (cell, code): (u8, u8)| if byte == cell { code } else { 0 };
            codes.extend(
                row.iter()
                    .map(|&it| code_if(it, a) | code_if(it, b) | code_if(it, c)),
            );
            return Ok(true);
        }
        let start = codes.len();
        let mut all = 0;
        codes.resize(start + row.len(), 0);
        for (code, &byte) in codes[start..].iter_mut().zip(row) {
            all |= self.seen[usize::from(byte)];
            *code = self.seen[usize::from(byte)] as u8;
        }
        if all >= UNSEEN {
            codes.truncate(start);
        }
        Ok(all < UNSEEN)
    }

    /// Adds the cell `c`, which is in column `x` and is the part `text` of `line`.
    pub fn push_cell(&mut self, c: char, x: usize, line: &Line, text: &str) -> Result<()> {
        if c.is_ascii() && self.seen[c as usize] != UNSEEN {
            return self.builder.codes.push(self.seen[c as usize]);
        }
        let blame = |error| line.blame_part(text, error);
        check_text(text).map_err(blame)?;
        if self.builder.legend.marks.contains(&c) {
            return self.builder.push_mark(c, x);
        }
        if let Some(piece) = self.pieces.get(&c) {
            return self.builder.push_piece(c, piece, x).map_err(blame);
        }
        let is_named = self.builder.legend.mentions(c);
        // A tab could stand for any number of blanks.
        let separates = if self.is_literal {
            c == '\t' && !is_named
        } else {
            is_gap(c)
        };
        let (symbol, usual) = match (self.alphabet)(c) {
            _ if separates => (Symbol::Separator(c), None),
            (Symbol::Char(other) | Symbol::WallLetter(other), _) if is_named && other != c => {
                (Symbol::Char(c), None)
            }
            meaning => meaning,
        };
        let code = self.builder.code(symbol, usual, || Some(line.place(text)));
        let code = code.map_err(blame)?;
        if c.is_ascii() && !separates && code < UNSEEN {
            self.seen[c as usize] = code;
            if self.first_seen.len() < FEW {
                self.first_seen.push((c as u8, code as u8));
            }
        }
        self.builder.codes.push(code)
    }
}
