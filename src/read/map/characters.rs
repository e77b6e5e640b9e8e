//! Rows of one character a cell, as pictures and Moving AI maps have them.

use std::collections::BTreeMap;

use super::builder::{Builder, Found};
use super::unknown::{self, Format};
use super::{is_gap, separators};
use crate::model::board::Codes;
use crate::model::terrain::Symbol;
use crate::read::decode::{UNDECODED, undecodable};
use crate::read::fold::fold_char;
use crate::read::lines::{Line, is_binary, not_text};
use crate::runtime::memory;
use crate::{Error, Piece, Result};

/// What a format makes of a character, and its cost there.
pub(super) type Alphabet = fn(char) -> (Symbol, Option<u8>);

const UNSEEN: u16 = 1 << 8;

pub(super) struct Characters<'a> {
    pub builder: Builder<'a>,
    /// Whether every character is a cell, so that none separates.
    pub is_literal: bool,
    alphabet: Alphabet,
    kinds: BTreeMap<char, Piece>,
    /// The code of each ASCII cell that has been seen.
    seen: [u16; 256],
    /// The first three of those with their codes, which in most maps are all.
    first_seen: Vec<(u8, u8)>,
}

impl<'a> Characters<'a> {
    pub fn new(builder: Builder<'a>, alphabet: Alphabet, kinds: BTreeMap<char, Piece>) -> Self {
        Self {
            is_literal: builder.legend.is_literal(),
            builder,
            alphabet,
            kinds,
            seen: [UNSEEN; 256],
            first_seen: Vec::new(),
        }
    }

    /// The part of `text` that holds cells, and the indent before it.
    pub fn trim<'t>(&self, text: &'t str) -> (&'t str, &'t str) {
        if self.is_literal {
            return (text, "");
        }
        let unindented = text.trim_start_matches(|c| fold_char(c).is_whitespace());
        let row = unindented.trim_end_matches(is_gap).trim_start_matches('"');
        (row, &text[..text.len() - unindented.len()])
    }

    /// Whether the cells stand apart, as in `. # .` or a spreadsheet's row.
    pub fn is_spaced(&self, row: &str) -> bool {
        !self.is_literal && row.chars().nth(1).is_some_and(is_gap)
    }

    /// Adds the cells of `row`, which is a part of `line`.
    pub fn push(&mut self, line: &Line, row: &str) -> Result<()> {
        if self.push_seen(row.as_bytes())? {
            return Ok(());
        }
        let spaced = self.is_spaced(row);
        let (mut first_gap, mut previous_end) = (None, 0);
        let cells = row
            .char_indices()
            .filter(|&(at, c)| !(spaced && at > 0 && is_gap(c)));
        for (x, (at, c)) in cells.enumerate() {
            let text = &row[at..at + c.len_utf8()];
            if spaced && at > 0 && c != UNDECODED {
                let gap = &row[previous_end..at];
                check_gap(line, first_gap.get_or_insert(gap), gap)?;
            }
            previous_end = at + text.len();
            self.push_cell(c, x, line, text)
                .map_err(|error| line.blame_part(text, error))?;
        }
        Ok(())
    }

    /// Adds `row` if all its cells have been seen before, with no branch for each.
    pub fn push_seen(&mut self, row: &[u8]) -> Result<bool> {
        let (Codes::Narrow(codes), Some(&last)) = (&mut self.builder.codes, self.first_seen.last())
        else {
            return Ok(false);
        };
        memory::reserve(codes, row.len())?;
        let [a, b, c] = [0, 1, 2].map(|nth| self.first_seen.get(nth).copied().unwrap_or(last));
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
        let (start, mut all) = (codes.len(), 0);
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

    fn push_cell(&mut self, typed: char, x: usize, line: &Line, text: &str) -> Result<()> {
        if typed.is_ascii() && self.seen[typed as usize] != UNSEEN {
            return self.builder.codes.push(self.seen[typed as usize]);
        }
        if typed == UNDECODED {
            return Err(undecodable());
        }
        if is_binary(text) {
            return Err(not_text());
        }
        let is_named = self.builder.legend.mentions(typed);
        let c = if is_named { typed } else { fold_char(typed) };
        if let Some(kind) = self.kinds.get(&c) {
            return self.builder.push_piece(kind, x);
        }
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
        let code = self
            .builder
            .code(symbol, usual, || Some(line.place(text)))?;
        if typed.is_ascii() && !separates && code < UNSEEN {
            self.seen[typed as usize] = code;
            if self.first_seen.len() < 3 {
                self.first_seen.push((typed as u8, code as u8));
            }
        }
        self.builder.codes.push(code)
    }

    /// The error for a letter with no meaning up to `line`, as a title has, or else `error`.
    pub fn first_fault(&self, format: Format, line: &Line, error: Error) -> Error {
        let is_unknown_letter =
            |found: &Found| found.cost.is_none() && found.symbol.number().is_none();
        let is_text = !line.text.contains(UNDECODED) && !is_binary(&line.text);
        if !is_text || !self.builder.found.iter().any(is_unknown_letter) {
            return error;
        }
        unknown::fault(&self.builder, format, false).unwrap_or(error)
    }
}

/// Checks the `gap` between two cells of `line` against the row's `first` gap.
fn check_gap(line: &Line, first: &str, gap: &str) -> Result<()> {
    let (part, message) = if gap != first {
        let wider = if first.len() > gap.len() { first } else { gap };
        (wider, "the cells of this row are not evenly separated")
    } else if separators(gap) > 1 {
        (gap, "a cell of this row is empty")
    } else {
        return Ok(());
    };
    let error = Error::bad_input(message)
        .with_help("a cell is one character, and none may be empty: write . for an open square");
    let error = if part.contains(' ') {
        super::picture::or_name_the_blank(error)
    } else {
        error
    };
    Err(line.blame_part(part, error))
}
