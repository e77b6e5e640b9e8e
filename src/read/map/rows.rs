//! A map's rows to cells.

use std::collections::BTreeMap;

use super::header::Promise;
use super::is_gap;
use super::layout::{self, Layout};
use crate::board::Grid;
use crate::limits::check_piece_count;
use crate::plural::counted;
use crate::read::fold::fold_char;
use crate::read::lines::{Line, is_binary, not_text};
use crate::read::{Legend, Position};
use crate::{Board, Error, Origin, Piece, Placed, Result};

const WALL: u8 = 0;
const OPEN: u8 = 1;

#[derive(Default)]
pub(super) struct Rows {
    /// A picture has none.
    promise: Option<Promise>,
    kinds: BTreeMap<char, Piece>,
    width: Option<usize>,
    height: usize,
    layout: Layout,
    cells: Vec<u8>,
    water: Vec<u64>,
    pieces: Vec<Placed>,
}

impl Rows {
    pub fn moving_ai(promise: Promise) -> Self {
        Self {
            width: Some(promise.width),
            promise: Some(promise),
            ..Self::default()
        }
    }

    pub fn picture(legend: &Legend) -> Self {
        Self {
            kinds: legend.pieces(),
            ..Self::default()
        }
    }

    pub fn push(&mut self, line: &Line) -> Result<()> {
        if self
            .promise
            .as_ref()
            .is_some_and(|promise| promise.height == self.height)
        {
            let error = Error::bad_input(format!(
                "the map has more rows than its header's height of {}",
                self.height
            ));
            return Err(line.blame(error.with_help("correct the header, or delete the extra rows")));
        }
        Grid::check_size(self.width.unwrap_or(0) as u64, self.height as u64 + 1)
            .map_err(|error| line.blame(error))?;
        let unindented = line
            .text
            .trim_start_matches(|c| fold_char(c).is_whitespace());
        let row = unindented.trim_end_matches(is_gap).trim_start_matches('"');
        let start = self.cells.len();
        if !self.push_common(row.as_bytes()) {
            self.push_any(line, row, start)?;
        }
        let length = self.cells.len() - start;
        let width = *self.width.get_or_insert(length);
        if length != width {
            let authority = if self.promise.is_some() {
                "the header's width is"
            } else {
                "the first row has"
            };
            let error = Error::bad_input(format!(
                "this row has {}, but {authority} {width}",
                counted(length as u64, "square")
            ));
            return Err(line.blame(error.with_help(
                "give every row the same length; a map has no titles, sizes or comments",
            )));
        }
        if self.promise.is_none() {
            let indent = &line.text[..line.text.len() - unindented.len()];
            self.layout.row(line, indent, row)?;
        }
        self.height += 1;
        Ok(())
    }

    /// Takes a line with no cells.
    pub fn push_blank(&mut self, line: &Line) {
        if let (None, Some(width)) = (&self.promise, self.width) {
            self.layout.blank(line, width);
        }
    }

    /// Takes the rows at the start of `arrived` that are just as the header promised, with common
    /// letters alone, and returns their bytes and their number. That spares looking for line ends.
    pub fn push_promised(&mut self, arrived: &[u8]) -> (usize, u64) {
        let Some(&Promise { width, height, .. }) = self.promise.as_ref() else {
            return (0, 0);
        };
        let ending: &[u8] = if arrived.get(width) == Some(&b'\r') {
            b"\r\n"
        } else {
            b"\n"
        };
        let rows = arrived
            .chunks_exact(width + ending.len())
            .take(height - self.height);
        self.cells.reserve(rows.len() * width);
        let taken = rows
            .take_while(|row| row[width..].iter().eq(ending) && self.push_common(&row[..width]))
            .count();
        self.height += taken;
        (taken * (width + ending.len()), taken as u64)
    }

    /// Takes a row of nothing but `.`, `@` and their like, with no branch for each cell.
    fn push_common(&mut self, row: &[u8]) -> bool {
        let other_wall = match &self.promise {
            Some(_) => b'T',
            None => b'#',
        };
        let common = row.iter().fold(true, |all, &byte| {
            all & ((byte == b'.') | (byte == b'@') | (byte == other_wall))
        });
        if common {
            self.cells
                .extend(row.iter().map(|&byte| u8::from(byte == b'.')));
        }
        common
    }

    fn push_any(&mut self, line: &Line, row: &str, start: usize) -> Result<()> {
        let spaced = layout::is_spaced(row);
        let mut first_gap = None;
        let mut previous_end = 0;
        for (at, c) in row.char_indices() {
            if spaced && at > 0 && is_gap(c) {
                continue;
            }
            let text = &row[at..at + c.len_utf8()];
            let gap = &row[previous_end..at];
            if spaced && at > 0 {
                layout::check_gap(line, first_gap.get_or_insert(gap), gap)?;
            }
            previous_end = at + c.len_utf8();
            let cell = self
                .cell(fold_char(c), self.cells.len() - start)
                .map_err(|error| line.blame_part(text, error))?;
            self.cells.push(cell);
        }
        Ok(())
    }

    fn cell(&mut self, letter: char, x: usize) -> Result<u8> {
        if self.promise.is_some() {
            return match letter.to_ascii_uppercase() {
                '.' | 'G' | 'S' => Ok(OPEN),
                '@' | 'O' | 'T' => Ok(WALL),
                'W' => {
                    let index = self.cells.len();
                    self.water.resize(index / 64 + 1, 0);
                    self.water[index / 64] |= 1 << (index % 64);
                    Ok(WALL)
                }
                _ => Err(unknown(
                    letter,
                    "in a Moving AI map . G S are open, and @ O T W are walls",
                )),
            };
        }
        if let Some(kind) = letter
            .is_ascii_alphabetic()
            .then(|| self.kinds.get(&letter))
            .flatten()
        {
            check_piece_count(self.pieces.len() + 1)?;
            self.pieces.push(kind.at((x as i64, self.height as i64)));
            return Ok(OPEN);
        }
        let meanings = ". is open, # @ T * are walls, 1 to 9 are terrain, and K Q R B N are pieces";
        match letter {
            '.' => Ok(OPEN),
            '#' | '@' | 'T' | '*' => Ok(WALL),
            '1'..='9' => Ok(letter as u8 - b'0'),
            'A'..='Z' | 'a'..='z' => {
                let help =
                    format!("{meanings}; delete a title, or say which piece the letter stands for");
                Err(unknown(letter, &help).with_remedy(crate::Remedy::Letter(letter, "knight")))
            }
            _ => Err(unknown(letter, meanings)),
        }
    }

    pub fn finish(self) -> Result<Position> {
        if let Some(promise) = self.promise.filter(|promise| self.height < promise.height) {
            let error = Error::bad_input(format!(
                "the header promises {}, but the file holds {}",
                counted(promise.height as u64, "row"),
                self.height
            ));
            return Err(promise
                .height_line
                .blame(error.with_help("the file may be cut short; if not, correct the header")));
        }
        let grid = Grid::new(self.width.unwrap_or(0), self.height, self.cells);
        Ok(Position {
            board: Board::stored(grid, Origin::TopLeft).with_water(self.water),
            pieces: self.pieces,
        })
    }
}

fn unknown(letter: char, help: &str) -> Error {
    if is_binary(&letter.to_string()) {
        return not_text();
    }
    Error::bad_input(format!("`{letter}` is not a map letter")).with_help(help)
}
