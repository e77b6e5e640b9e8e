//! A board, and the pieces that were drawn on it.

use std::rc::Rc;

use knightmeet::read::{self, Columns, Holds, Position};
use knightmeet::{Lineup, Notation, Origin, Piece, Placed, Square};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::kind::{Kind, Legend};
use crate::output::{json, table};

pub struct Setting {
    pub board: knightmeet::Board,
    pub drawn: Vec<Placed>,
}

impl Setting {
    pub fn new(board: knightmeet::Board, drawn: Vec<Placed>) -> Rc<Self> {
        Rc::new(Self { board, drawn })
    }
}

#[wasm_bindgen]
pub struct Board(pub(crate) Rc<Setting>);

impl Board {
    fn of(position: Position) -> Self {
        Self(Setting::new(position.board, position.pieces))
    }

    fn empty(board: knightmeet::Board) -> Self {
        Self(Setting::new(board, Vec::new()))
    }

    /// Row by row.
    fn squares_costs(&self) -> impl ExactSizeIterator<Item = Option<f64>> {
        let board = &self.0.board;
        let (width, height) = board.size().unwrap_or_default();
        let width = width as usize;
        let cost =
            move |index| board.landing_cost(((index % width) as i64, (index / width) as i64));
        (0..width * height as usize).map(cost)
    }

    fn changed(&self, board: knightmeet::Board) -> Self {
        Self(Setting::new(board, self.0.drawn.clone()))
    }
}

#[wasm_bindgen]
impl Board {
    pub fn open(width: f64, height: f64) -> Result<Board> {
        let board = knightmeet::Board::new(width as u64, height as u64)?;
        Ok(Self::empty(board))
    }

    pub fn infinite() -> Board {
        Self::empty(knightmeet::Board::infinite())
    }

    #[wasm_bindgen(js_name = fromCosts)]
    pub fn from_costs(width: u32, height: u32, costs: Vec<u8>) -> Result<Board> {
        let board = knightmeet::Board::from_costs(width.into(), height.into(), costs)?;
        Ok(Self::empty(board))
    }

    #[wasm_bindgen(js_name = fromRealCosts)]
    pub fn from_real_costs(width: u32, height: u32, costs: Vec<f64>) -> Result<Board> {
        let board = knightmeet::Board::from_real_costs(width.into(), height.into(), costs)?;
        Ok(Self::empty(board))
    }

    /// The board of an array, drawn from a corner and with its squares written in one way.
    pub fn drawn(&self, top_left: bool, names: bool) -> Board {
        let mut board = self.0.board.clone();
        if !top_left {
            board = board.with_origin(Origin::BottomLeft);
        }
        let notation = if names {
            Notation::Names
        } else {
            Notation::Pairs
        };
        Self::empty(board.with_notation(notation))
    }

    #[wasm_bindgen(js_name = fromMap)]
    pub fn from_map(file: &[u8], legend: &Legend) -> Result<Board> {
        let open = |name: &str| match legend.files.iter().find(|(known, _)| known == name) {
            Some((_, bytes)) => Ok(&bytes[..]),
            None => Err(std::io::ErrorKind::NotFound.into()),
        };
        Ok(Self::of(read::map_with(file, &legend.legend, open)?))
    }

    #[wasm_bindgen(js_name = fromFen)]
    pub fn from_fen(text: &str, legend: &Legend) -> Result<Board> {
        Ok(Self::of(read::fen(text, &legend.legend)?))
    }

    /// `edits` is `x, y, cost, x, y, cost…`, with 0 for a wall.
    #[wasm_bindgen(js_name = withEdits)]
    pub fn with_edits(&self, edits: &[f64]) -> Result<Board> {
        let mut board = self.0.board.clone();
        for &[x, y, cost] in edits.as_chunks().0 {
            match cost {
                0.0 => board.block(square(x, y))?,
                _ => board.set_cost(square(x, y), cost)?,
            }
        }
        Ok(self.changed(board))
    }

    pub fn find(&self, sign: char) -> Result<Vec<f64>> {
        Ok(numbers(&self.0.board.find(sign)?))
    }

    /// The objective of a meeting that names none.
    pub fn objective(&self) -> String {
        self.0.board.objective().name().to_owned()
    }

    /// JSON: whether the pieces that were saved with the map avoid collisions, in how many places
    /// they meet, and the goal that they go on to.
    pub fn saved(&self) -> Result<String> {
        let Some(saved) = self.0.board.saved() else {
            return json(&(false, (), ()));
        };
        let onward = named(saved.onward.as_slice()).pop();
        json(&(saved.avoids_collisions, saved.places, onward))
    }

    #[wasm_bindgen(js_name = withHexes)]
    pub fn with_hexes(&self, layout: &str) -> Result<Board> {
        Ok(self.changed(self.0.board.clone().with_hexes(layout.parse()?)?))
    }

    pub fn hexes(&self) -> Option<String> {
        self.0.board.hexes().map(|layout| layout.to_string())
    }

    #[wasm_bindgen(js_name = withUnit)]
    pub fn with_unit(&self, unit: &Kind) -> Result<Board> {
        Ok(self.changed(self.0.board.clone().with_unit(&unit.0)?))
    }

    /// JSON: the size, whether `(0, 0)` is the top left, and the drawn pieces.
    pub fn facts(&self) -> Result<String> {
        let Setting { board, drawn, .. } = &*self.0;
        let top_left = board.origin() == Origin::TopLeft;
        json(&(board.size(), top_left, named(drawn)))
    }

    pub fn kind(&self, text: &str) -> Result<Kind> {
        Ok(Kind(Piece::parse_with(text, self.0.board.units())?))
    }

    pub fn square(&self, text: &str) -> Result<Vec<f64>> {
        Ok(numbers(&[self.0.board.square(text)?]))
    }

    pub fn squares(&self, line: &str) -> Result<Vec<f64>> {
        let list = read::line(line, &self.0.board, Holds::Squares)?;
        Ok(numbers(&list.squares()))
    }

    pub fn name(&self, x: f64, y: f64) -> Option<String> {
        self.0.board.name(square(x, y))
    }

    #[wasm_bindgen(js_name = hasRealCosts)]
    pub fn has_real_costs(&self) -> bool {
        self.0.board.has_real_costs()
    }

    /// The board must have edges, at most 2^28 squares, and no real costs.
    pub fn costs(&self) -> Result<Vec<u8>> {
        table(self.squares_costs().map(|cost| cost.unwrap_or(0.0) as u8))
    }

    #[wasm_bindgen(js_name = realCosts)]
    pub fn real_costs(&self) -> Result<Vec<f64>> {
        table(
            self.squares_costs()
                .map(|cost| cost.unwrap_or(f64::INFINITY)),
        )
    }

    #[wasm_bindgen(js_name = cellSize)]
    pub fn cell_size(&self) -> Option<f64> {
        self.0.board.world().map(|world| world.cell_size())
    }

    #[wasm_bindgen(js_name = squareAt)]
    pub fn square_at(&self, x: f64, y: f64) -> Result<Vec<f64>> {
        Ok(numbers(&[self.0.board.square_at((x, y))?]))
    }

    pub fn point(&self, x: f64, y: f64) -> Option<Vec<f64>> {
        let (x, y) = self.0.board.point(square(x, y))?;
        Some(vec![x, y])
    }

    /// JSON: the pieces of a list, and a sentence for each title that was skipped.
    pub fn list(
        &self,
        file: &[u8],
        piece: Option<String>,
        roles: Vec<String>,
        has_points: bool,
    ) -> Result<String> {
        let mut board = self.0.board.clone();
        if has_points {
            board = board.with_points()?;
        }
        let piece = piece.map(|text| Piece::parse_with(&text, board.units()));
        let lineup = Lineup::new(&board, &self.0.drawn, piece.transpose()?.as_ref());
        let columns = Columns::from_entries(&roles)?;
        let list = read::list_with(file, &board, Holds::PiecesOf(&lineup), &columns)?;
        let placed = list.entries.into_iter().map(|entry| lineup.start(entry));
        let placed: Vec<Placed> = placed.collect::<knightmeet::Result<_>>()?;
        json(&(named(&placed), list.notes))
    }

    /// JSON: each trip's start, goal and length.
    pub fn scenario(&self, file: &[u8]) -> Result<String> {
        let row = |trip: read::Trip| (trip.from, trip.to, trip.length);
        let rows = read::scenario(file, &self.0.board).map(|trip| trip.map(row));
        json(&rows.collect::<knightmeet::Result<Vec<_>>>()?)
    }
}

pub fn named(pieces: &[Placed]) -> Vec<(String, Square)> {
    let plain = |placed: &Placed| (placed.piece.to_string(), placed.square);
    pieces.iter().map(plain).collect()
}

pub fn square(x: f64, y: f64) -> Square {
    Square::new(x as i64, y as i64)
}

/// Reads `x, y, x, y…`.
pub fn squares(numbers: &[f64]) -> impl Iterator<Item = Square> {
    let (pairs, _) = numbers.as_chunks();
    pairs.iter().map(|&[x, y]| square(x, y))
}

fn numbers(squares: &[Square]) -> Vec<f64> {
    let both = |square: &Square| [square.x as f64, square.y as f64];
    squares.iter().flat_map(both).collect()
}
