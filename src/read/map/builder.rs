//! Cells to a board: numbers each kind of cell, and prices it by the legend or else by the format.
//!
//! A kind's code is its cost unless another kind has taken that. So for most maps the codes are the
//! cost grid, and nothing more is stored.

use std::collections::HashMap;

use crate::model::board::{Cells, Codes, Grid, Marks, prices};
use crate::model::terrain::{Symbol, TilesetKey};
use crate::read::lines::Line;
use crate::read::{Legend, Position};
use crate::report::plural::counted;
use crate::runtime::limits::check_piece_count;
use crate::runtime::{limits, memory};
use crate::{Board, Cell, Error, Location, Piece, Placed, Result, Square, Terrain};

/// The code under a piece. It is only a filler, and that square's cost.
const UNDER_A_PIECE: u8 = 1;
const NARROW_CODES: usize = 256;

/// A kind of cell that the map holds.
pub(super) struct CellKind {
    pub symbol: Symbol,
    pub code: u16,
    /// By the legend, or else by the format.
    pub cost: Option<f64>,
    /// Whether the format gives it a meaning.
    pub is_usual: bool,
    /// Where it first stands in a text.
    pub place: Option<Location>,
}

impl CellKind {
    pub fn is_bit(&self) -> bool {
        matches!(self.symbol, Symbol::Number(0 | 1))
    }
}

pub(super) struct Builder<'a> {
    pub legend: &'a Legend,
    pub codes: Codes,
    /// A table's cells, in place of their codes, once those cannot tell them apart.
    pub reals: Option<Vec<f64>>,
    pub kinds: Vec<CellKind>,
    /// The names of the tilesets, if the cells come from more than one.
    pub tilesets: HashMap<TilesetKey, String>,
    pub pieces: Vec<Placed>,
    marks: Marks,
    /// Known once a row has ended.
    pub width: Option<usize>,
    pub height: usize,
    code_of: HashMap<Symbol, u16>,
    /// Spares most look-ups in `code_of`.
    recent: Box<[Option<(Symbol, u16)>; 256]>,
    taken: [bool; NARROW_CODES],
    /// An error as soon as another row follows.
    empty_row: Option<Error>,
}

impl<'a> Builder<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        Self {
            legend,
            codes: Codes::Narrow(Vec::new()),
            reals: None,
            kinds: Vec::new(),
            tilesets: HashMap::new(),
            pieces: Vec::new(),
            marks: Marks::new(),
            width: None,
            height: 0,
            code_of: HashMap::new(),
            recent: Box::new([None; 256]),
            taken: [false; NARROW_CODES],
            empty_row: None,
        }
    }

    /// The code of `symbol`, whose cost in the format is `usual`.
    #[inline]
    pub fn code(
        &mut self,
        symbol: Symbol,
        usual: Option<f64>,
        place: impl FnOnce() -> Option<Location>,
    ) -> Result<u16> {
        let slot = usize::from(match symbol {
            Symbol::Char(c) | Symbol::WallLetter(c) | Symbol::Separator(c) => c as u8,
            Symbol::Number(number) => number as u8,
            Symbol::Tile(_, id) => id as u8,
            Symbol::Pixel([red, green, blue]) => red ^ green.rotate_left(3) ^ blue.rotate_left(5),
        });
        let code = match self.recent[slot] {
            Some((recent, code)) if recent == symbol => return Ok(code),
            _ => match self.code_of.get(&symbol) {
                Some(&code) => code,
                None => self.add(
                    symbol,
                    usual,
                    (self.kinds.len() < NARROW_CODES).then(place).flatten(),
                )?,
            },
        };
        self.recent[slot] = Some((symbol, code));
        Ok(code)
    }

    #[cold]
    fn add(&mut self, symbol: Symbol, usual: Option<f64>, place: Option<Location>) -> Result<u16> {
        if self.kinds.len() == limits::KINDS_OF_CELL {
            return Err(
                Error::refused("the map is past the limit of 65,536 different cells")
                    .with_help("reduce it to fewer colours or values"),
            );
        }
        let cost = self.legend.terrain.cost_of(symbol).or(usual);
        let mut wanted = cost
            .filter(|&cost| f64::from(cost as u8) == cost)
            .map(|cost| cost as usize)
            .into_iter()
            .chain((0..NARROW_CODES).rev());
        let free = wanted.find(|&code| !self.taken[code]);
        if let Some(code) = free {
            self.taken[code] = true;
        }
        let code = free.unwrap_or(self.kinds.len()) as u16;
        memory::insert(&mut self.code_of, symbol, code)?;
        let kind = CellKind {
            symbol,
            code,
            cost,
            is_usual: usual.is_some(),
            place,
        };
        memory::push(&mut self.kinds, kind)?;
        Ok(code)
    }

    /// Adds the next square, which is in column `x`, with the piece that `letter` draws.
    pub fn push_piece(&mut self, letter: char, piece: &Piece, x: usize) -> Result<()> {
        check_piece_count(self.pieces.len() + 1)?;
        memory::push(&mut self.pieces, piece.at((x as i64, self.height as i64)))?;
        self.push_mark(letter, x)
    }

    /// Adds the next square, which is in column `x`, is open and has `sign` drawn on it.
    pub fn push_mark(&mut self, sign: char, x: usize) -> Result<()> {
        let square = Square::new(x as i64, self.height as i64);
        memory::push(self.marks.entry(sign).or_default(), square)?;
        self.codes.push(UNDER_A_PIECE.into())
    }

    /// How many cells there are so far.
    pub fn len(&self) -> usize {
        self.reals.as_ref().map_or(self.codes.len(), Vec::len)
    }

    /// The cell that names `symbol`, and nothing else in this map.
    pub fn cell(&self, symbol: Symbol) -> Cell {
        match symbol {
            Symbol::Tile(key, id) if !self.tilesets.is_empty() => {
                Cell::Tiles(self.tilesets[&key].clone(), id.into()..=id.into())
            }
            _ => symbol.cell(),
        }
    }

    /// Ends the row on `line`. `authority` says what set the width, as in "the first row has".
    pub fn end_row(&mut self, line: &Line, authority: &str) -> Result<()> {
        let length = self.len() - self.height * self.width.unwrap_or(0);
        let width = *self.width.get_or_insert(length);
        if length != width {
            let squares = counted(length as u64, "square");
            let error =
                Error::bad_input(format!("this row has {squares}, but {authority} {width}"));
            return Err(line.blame(error.with_help(
                "give every row the same length; a map has no titles, sizes or comments",
            )));
        }
        self.height += 1;
        Grid::check_size(width as u64, self.height as u64).map_err(|error| line.blame(error))?;
        self.empty_row.take().map_or(Ok(()), Err)
    }

    /// Notes a line with no cells that is as long as a row.
    pub fn suspect_empty_row(&mut self, line: &Line) {
        self.empty_row.get_or_insert_with(|| {
            let error = Error::bad_input("this line could be a row of empty cells");
            line.blame(error.with_help("delete it if it is none, or else fill its cells in"))
        });
    }

    pub fn holds_only_numbers(&self) -> bool {
        let is_number = |kind: &CellKind| matches!(kind.symbol, Symbol::Number(_));
        self.kinds.iter().all(is_number)
    }

    /// Whether the map has `letter`, as a cell or as a piece.
    pub fn draws(&self, letter: char) -> bool {
        let is_letter = |kind: &CellKind| kind.symbol.cell() == letter.into();
        self.marks.contains_key(&letter) || self.kinds.iter().any(is_letter)
    }

    /// How many cells have each code.
    pub fn counts(&self) -> Vec<u64> {
        let mut counts = vec![0; self.kinds.len().max(NARROW_CODES)];
        for index in 0..self.codes.len() {
            counts[usize::from(self.codes.get(index))] += 1;
        }
        counts[usize::from(UNDER_A_PIECE)] -= self.marked().count() as u64;
        counts
    }

    /// The number on the square with this index, unless that holds a piece or a mark.
    pub fn number_at(&self, index: usize) -> Option<f64> {
        if let Some(reals) = &self.reals {
            return Some(reals[index]);
        }
        let code = self.codes.get(index);
        let holds = |squares: &Vec<Square>| {
            let found = squares.binary_search_by_key(&index, |&square| self.index(square));
            found.is_ok()
        };
        let is_marked = self.marks.values().any(holds);
        let kind = self.kinds.iter().find(|kind| kind.code == code);
        if is_marked {
            return None;
        }
        Some(kind?.symbol.number()? as f64)
    }

    fn marked(&self) -> impl Iterator<Item = Square> {
        self.marks.values().flatten().copied()
    }

    fn index(&self, square: Square) -> usize {
        square.y as usize * self.width.unwrap_or(0) + square.x as usize
    }

    /// Withdraws the format's meanings unless it has one for every cell, so that half a legend
    /// cannot open the walls.
    pub fn trust_the_format_wholly_or_not_at_all(&mut self) {
        if self.kinds.iter().any(|kind| !kind.is_usual) {
            for kind in &mut self.kinds {
                kind.cost = self.legend.terrain.cost_of(kind.symbol);
            }
        }
    }

    /// Every cell must have a cost.
    pub fn finish(self) -> Result<Position> {
        self.legend.terrain.check()?;
        let mut kinds = vec![None; self.kinds.len().max(NARROW_CODES)];
        for kind in &self.kinds {
            kinds[usize::from(kind.code)] = kind.cost.map(|cost| (kind.symbol, cost));
        }
        let under = |square| (self.index(square) as u32, f64::from(UNDER_A_PIECE));
        let fixed = memory::collect(self.marked().map(under))?;
        let are_costs = self
            .kinds
            .iter()
            .all(|kind| kind.cost == Some(kind.code.into()));
        let (width, height) = (self.width.unwrap_or(0), self.height);
        let (grid, codes) = match self.codes {
            Codes::Narrow(codes) if are_costs => (Grid::new(width, height, codes), None),
            codes => (
                codes.priced((width, height), &prices(&kinds, &Terrain::new()))?,
                Some(codes),
            ),
        };
        let grid = grid.with_edits(fixed.iter().copied())?;
        let cells = Cells::Coded(kinds, codes);
        let mut board = Board::of_map(grid, cells, fixed);
        if self.marks.keys().any(|&sign| self.legend.is_chessman(sign)) {
            board = board.with_kind(&Piece::knight());
        }
        self.legend
            .position(board.with_marks(self.marks), self.pieces)
    }
}
