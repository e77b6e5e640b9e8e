//! The squares on which a map has a given character.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Surface;
use crate::model::terrain::Symbol;
use crate::report::error::escape;
use crate::runtime::memory;
use crate::{Board, Error, Piece, Result, Square};

/// The squares of each mark, and of each letter that drew a piece, in reading order.
pub(crate) type Marks = BTreeMap<char, Vec<Square>>;

impl Board {
    /// The squares on which the map has `sign`, in reading order: as a mark, a piece or a cell.
    /// A square that has been edited is no longer the cell that it was.
    ///
    /// ```
    /// use knightmeet::{Square, read};
    /// let board = read::map("S.#\n..S".as_bytes(), &read::Legend::default().mark('S')?)?.board;
    /// assert_eq!(board.find('S')?, [Square::new(0, 0), Square::new(2, 1)]);
    /// assert_eq!(board.find('#')?, [Square::new(2, 0)]);
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn find(&self, sign: char) -> Result<Vec<Square>> {
        if let Some(squares) = self.marks.get(&sign) {
            return memory::collect(squares.iter().copied());
        }
        let (Some(cells), Surface::Stored(grid)) = (self.cells(), &self.surface) else {
            return Ok(Vec::new());
        };
        let mut covered = memory::collect(self.fixed.iter().map(|&(index, _)| index as usize))?;
        covered.sort_unstable();
        let wanted = Symbol::of_char(sign);
        let mut squares = Vec::new();
        for index in 0..grid.cells.len() {
            if cells.has_at(grid, index, wanted) && covered.binary_search(&index).is_err() {
                memory::push(&mut squares, grid.square(index))?;
            }
        }
        Ok(squares)
    }

    /// The squares that the mark `sign` stands for, or `None` if the map has no such mark.
    pub(crate) fn mark(&self, sign: char) -> Option<&[Square]> {
        self.marks.get(&sign).map(Vec::as_slice)
    }

    pub(crate) fn with_marks(mut self, marks: Marks) -> Self {
        self.marks = Arc::new(marks);
        self
    }

    /// Makes `kind` that of a bare square which has the mark `sign`.
    pub(crate) fn with_mark_kind(mut self, sign: char, kind: &Piece) -> Self {
        self.mark_kinds.push((sign, kind.clone()));
        self
    }

    /// Each square whose mark has a kind.
    pub(crate) fn marked_kinds(&self) -> impl Iterator<Item = (Square, &Piece)> {
        self.mark_kinds.iter().flat_map(|(sign, kind)| {
            let squares = self.mark(*sign).unwrap_or_default();
            squares.iter().map(move |&square| (square, kind))
        })
    }

    /// The error for a mark that is drawn on several squares, where one is needed.
    pub(crate) fn drawn_twice(&self, sign: char, squares: &[Square]) -> Error {
        let [first, second] = [0, 1].map(|nth| self.label(squares[nth]));
        let sign = escape(&sign.to_string());
        let message = format!(
            "`{sign}` is drawn {} times, but one square is needed",
            squares.len()
        );
        Error::bad_input(message).with_help(format!("name the square, such as {first} or {second}"))
    }
}
