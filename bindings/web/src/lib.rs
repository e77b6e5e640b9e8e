//! The library's calls, for the playground's worker.
//!
//! Pieces come in as the command's arguments do, and answers go out as its JSON or SVG. A table of
//! squares runs row by row as drawn, from the top left.

use std::time::Duration;

use knightmeet::read::{self, Holds, Legend};
use knightmeet::write::{self, Format, Style};
use knightmeet::{Board, Cost, Error, MeetQuery, Notation, Origin, Piece, Placed, Square};
use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsError>;

/// A board, and the pieces on it.
#[wasm_bindgen]
pub struct Setup {
    board: Board,
    pieces: Vec<Placed>,
    /// The board's columns.
    #[wasm_bindgen(readonly)]
    pub width: u32,
    /// The board's rows.
    #[wasm_bindgen(readonly)]
    pub height: u32,
}

/// A piece, and where it is drawn.
#[wasm_bindgen(getter_with_clone)]
pub struct DrawnPiece {
    /// Its kind, as the library understood it.
    #[wasm_bindgen(readonly)]
    pub kind: String,
    /// Its column.
    #[wasm_bindgen(readonly)]
    pub x: u32,
    /// Its row, from the top.
    #[wasm_bindgen(readonly)]
    pub y: u32,
}

#[wasm_bindgen]
impl Setup {
    /// The board of `--board` and `--block`.
    pub fn plain(width: u32, height: u32, walls: &str) -> Result<Setup> {
        let mut board = Board::new(width.into(), height.into())?;
        for wall in read::line(walls, &board, Holds::Squares)?.squares() {
            board.block(wall)?;
        }
        Ok(Self::new(board, Vec::new()))
    }

    /// The board of `--map`, from its landing costs. 0 is a wall.
    pub fn mapped(width: u32, height: u32, cells: Vec<u8>, named: bool) -> Result<Setup> {
        let mut board = Board::from_costs(width.into(), height.into(), cells)?;
        if named {
            board = board.with_notation(Notation::Names);
        }
        Ok(Self::new(board, Vec::new()))
    }

    /// Reads a Moving AI map, a picture or a table of costs.
    #[wasm_bindgen(js_name = readMap)]
    pub fn read_map(text: &str) -> Result<Setup> {
        let position = read::map(text.as_bytes(), &Legend::default()).map_err(in_a_map)?;
        Ok(Self::new(position.board, position.pieces))
    }

    /// Reads a FEN, for White or for Black.
    #[wasm_bindgen(js_name = readFen)]
    pub fn read_fen(text: &str, black: bool) -> Result<Setup> {
        let position = read::fen(text, &Legend::default().black(black))?;
        Ok(Self::new(position.board, position.pieces))
    }

    /// Sets the pieces to a list of `[PIECE@]SQUARE`.
    pub fn place(&mut self, text: &str) -> Result<()> {
        let knight = Piece::knight();
        let list = read::line(text, &self.board, Holds::Pieces(&knight)).map_err(unlocated)?;
        self.pieces = list.entries.iter().map(|it| it.placed(&knight)).collect();
        self.pieces.iter().try_for_each(|it| check_shown(&it.piece))
    }

    /// The pieces, in order.
    pub fn pieces(&self) -> Vec<DrawnPiece> {
        let drawn = |placed: &Placed| DrawnPiece {
            kind: placed.piece.to_string(),
            x: placed.square.x as u32,
            y: self.flip(placed.square.y) as u32,
        };
        self.pieces.iter().map(drawn).collect()
    }

    /// Each square's landing cost. 0 is a wall.
    pub fn cells(&self) -> Vec<u8> {
        self.table(|square| self.board.landing_cost(square).unwrap_or(0))
    }

    /// What meeting on each square would cost, or infinity.
    pub fn heat(&self, objective: &str) -> Result<Vec<f64>> {
        let heat = self.question(objective)?.heat_map()?;
        Ok(self.table(|square| number(heat.get(square))))
    }

    /// What each piece would pay to reach an open square, or infinity.
    pub fn trips(&self, square: &str) -> Result<Vec<f64>> {
        let square = self.board.square(square)?;
        let trip = |piece| {
            let route = knightmeet::path(&self.board, piece, square).solve()?;
            Ok(number(route.found().map(|route| route.cost)))
        };
        self.pieces.iter().map(trip).collect()
    }

    /// The meeting, as JSON or as a picture.
    pub fn meeting(&self, objective: &str, svg: bool, heat: bool) -> Result<String> {
        let answer = self.question(objective)?.solve()?;
        let style = style(svg).heat_map(heat);
        written(|out| write::meeting(out, &self.board, &self.pieces, &answer, &style))
    }

    /// The first piece's tour, as JSON or as a picture.
    pub fn tour(&self, seconds: u32, svg: bool) -> Result<String> {
        let piece = self.pieces.first();
        let piece = piece.ok_or_else(|| JsError::new("a tour needs a piece"))?;
        let answer = knightmeet::tour(&self.board, piece)
            .time_limit(Duration::from_secs(seconds.into()))
            .solve()
            .map_err(|error| JsError::new(error.message()))?;
        written(|out| write::tour(out, &self.board, answer, &style(svg)))
    }
}

impl Setup {
    fn new(board: Board, pieces: Vec<Placed>) -> Self {
        let (width, height) = board.size().unwrap_or((u64::MAX, u64::MAX));
        let saturated = |side: u64| side.try_into().unwrap_or(u32::MAX);
        Self {
            board,
            pieces,
            width: saturated(width),
            height: saturated(height),
        }
    }

    fn question(&self, objective: &str) -> Result<MeetQuery<'_>> {
        Ok(knightmeet::meet(&self.board, &self.pieces).objective(objective.parse()?))
    }

    /// Turns a row as drawn into the board's `y`, and back.
    fn flip(&self, row: i64) -> i64 {
        match self.board.origin() {
            Origin::TopLeft => row,
            Origin::BottomLeft => i64::from(self.height) - 1 - row,
        }
    }

    fn table<T>(&self, value: impl Fn(Square) -> T) -> Vec<T> {
        let mut table = Vec::with_capacity(self.width as usize * self.height as usize);
        for y in (0..self.height).map(|row| self.flip(row.into())) {
            table.extend((0..self.width).map(|x| value(Square::new(x.into(), y))));
        }
        table
    }
}

/// The pieces that have names.
#[wasm_bindgen(js_name = pieceNames)]
pub fn piece_names() -> Vec<String> {
    Piece::names().map(String::from).collect()
}

/// The library's own spelling of a kind of piece.
#[wasm_bindgen(js_name = readKind)]
pub fn read_kind(text: &str) -> Result<String> {
    let piece: Piece = text.parse().map_err(unlocated)?;
    check_shown(&piece).map(|()| piece.to_string())
}

fn check_shown(piece: &Piece) -> Result<()> {
    match (piece.weight(), piece.size()) {
        (1, 1) => Ok(()),
        _ => Err(JsError::new(
            "the playground shows no weights or sizes (the knightmeet command takes them)",
        )),
    }
}

/// The page has no legend and no choice of encoding, so it leaves every remedy to the command.
fn in_a_map(error: Error) -> JsError {
    match error.remedies() {
        [] => error.into(),
        _ => JsError::new(&format!(
            "{error}; the knightmeet command has options for that"
        )),
    }
}

fn number(cost: Option<Cost>) -> f64 {
    cost.map_or(f64::INFINITY, Cost::to_f64)
}

fn style(svg: bool) -> Style {
    Style::new(if svg { Format::Svg } else { Format::Json })
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> knightmeet::Result<()>) -> Result<String> {
    let mut out = Vec::new();
    write(&mut out)?;
    Ok(String::from_utf8(out)?)
}

/// An error without its line and column, for text that the user does not see as lines.
fn unlocated(error: Error) -> JsError {
    match error.help() {
        Some(help) => JsError::new(&format!("{} ({help})", error.message())),
        None => JsError::new(error.message()),
    }
}
