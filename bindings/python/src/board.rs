//! A board, and the pieces that were drawn on it.

use std::borrow::Cow;
use std::sync::Arc;

use knightmeet::read::{self, Columns, Holds, Legend, Position};
use knightmeet::{Lineup, Origin, Piece, Placed, Square, memory};
use pyo3::prelude::*;

use crate::arrays::{self, Cells};
use crate::error::raise;
use crate::extract::{self, Starts, Value};
use crate::files::Files;
use crate::kind::{self, kind};
use crate::output::{self, Pairs, RECORD_BYTES, check_room};

pub type Pair = (i64, i64);

pub fn pair(square: Square) -> Pair {
    (square.x, square.y)
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Board {
    pub board: Arc<knightmeet::Board>,
    pub drawn: Arc<Vec<Placed>>,
}

impl Board {
    fn new(board: knightmeet::Board, drawn: Vec<Placed>) -> Self {
        Self {
            board: Arc::new(board),
            drawn: Arc::new(drawn),
        }
    }

    /// The same pieces on `board`.
    fn with_board(&self, board: knightmeet::Board) -> Self {
        Self {
            board: Arc::new(board),
            drawn: Arc::clone(&self.drawn),
        }
    }

    fn of(position: Position) -> Self {
        Self::new(position.board, position.pieces)
    }

    pub fn lineup(&self, piece: Option<&Value>) -> PyResult<Lineup> {
        let piece = piece.map(|piece| kind(piece, self.board.units()));
        Ok(Lineup::new(
            &self.board,
            &self.drawn,
            piece.transpose()?.as_ref(),
        ))
    }

    /// The piece that a path or distances start from.
    pub fn start(&self, value: &Value, piece: Option<&Value>) -> PyResult<Placed> {
        let entry = Starts::new(&self.board, Holds::Unchecked).one(value)?;
        self.lineup(piece)?.start(entry).map_err(raise)
    }

    /// The pieces of a meeting.
    pub fn meeting(&self, value: &Value, piece: Option<&Value>) -> PyResult<Vec<Placed>> {
        let lineup = self.lineup(piece)?;
        let given = Starts::new(&self.board, Holds::PiecesOf(&lineup)).many(value)?;
        lineup.meeting(&self.board, &given).map_err(raise)
    }

    /// The board that the piece on `start` travels over.
    pub fn for_trip(&self, start: Square, solid: bool) -> PyResult<Arc<knightmeet::Board>> {
        self.walled(self.board.for_trip(start).map_err(raise)?, solid, &[start])
    }

    /// The board that a flow field lies on.
    pub fn for_goals(&self, goals: &[Square], solid: bool) -> PyResult<Arc<knightmeet::Board>> {
        self.walled(self.board.for_goals(goals).map_err(raise)?, solid, goals)
    }

    fn walled(
        &self,
        board: Cow<knightmeet::Board>,
        solid: bool,
        spared: &[Square],
    ) -> PyResult<Arc<knightmeet::Board>> {
        Ok(match board {
            _ if solid => {
                let board = board.into_owned().with_solid(&self.drawn, spared);
                Arc::new(board.map_err(raise)?)
            }
            Cow::Borrowed(_) => Arc::clone(&self.board),
            Cow::Owned(board) => Arc::new(board),
        })
    }
}

#[pymethods]
impl Board {
    #[staticmethod]
    fn open(size: Option<(u64, u64)>) -> PyResult<Self> {
        let board = match size {
            Some((width, height)) => knightmeet::Board::new(width, height).map_err(raise)?,
            None => knightmeet::Board::infinite(),
        };
        Ok(Self::new(board, Vec::new()))
    }

    #[staticmethod]
    fn from_costs(py: Python, costs: Cells) -> PyResult<Self> {
        let board = match costs {
            Cells::Bytes(costs) => {
                let (width, height, costs) = arrays::rows(&costs)?;
                py.detach(|| knightmeet::Board::from_costs(width, height, costs))
            }
            Cells::Reals(costs) => {
                let (width, height, costs) = arrays::rows(&costs)?;
                py.detach(|| knightmeet::Board::from_real_costs(width, height, costs))
            }
        };
        Ok(Self::new(board.map_err(raise)?, Vec::new()))
    }

    #[staticmethod]
    fn from_map(
        level: Value,
        layer: Option<&str>,
        letters: Letters,
        terrain: Vec<String>,
        units: Vec<Value>,
        marks: &str,
        is_stored: bool,
    ) -> PyResult<Self> {
        let legend = legend(letters, &units, is_stored)?.terrain(&kind::terrain(&terrain)?);
        let mut legend = marks
            .chars()
            .try_fold(legend, Legend::mark)
            .map_err(raise)?;
        if let Some(name) = layer {
            legend = legend.layer(name);
        }
        let file = level.getattr("file")?.unbind();
        let py = level.py();
        let level = level.unbind();
        let position = Files::read(py, |files| {
            read::map_with(files.reader(file), &legend, |name| {
                files.named(&level, name)
            })
        });
        position.map(Self::of)
    }

    #[staticmethod]
    fn from_fen(
        py: Python,
        text: &str,
        black: Option<bool>,
        letters: Letters,
        units: Vec<Value>,
        is_forward_up: bool,
    ) -> PyResult<Self> {
        // Only a stored FEN has forward up for Black, and its letters were never checked.
        let mut legend = legend(letters, &units, is_forward_up)?;
        if let Some(black) = black {
            legend = legend.black(black);
        }
        if is_forward_up {
            legend = legend.forward_up();
        }
        let position = py.detach(|| read::fen(text, &legend));
        position.map(Self::of).map_err(raise)
    }

    /// The board with more walls, and those walls.
    fn with_walls<'py>(&self, squares: &Value<'py>) -> PyResult<(Self, Pairs<'py>)> {
        let walls = extract::squares(&self.board, squares)?;
        let mut board = knightmeet::Board::clone(&self.board);
        let blocked = walls.iter().try_for_each(|&wall| board.block(wall));
        blocked.map_err(raise)?;
        let walls = output::squares(squares.py(), &walls)?;
        Ok((self.with_board(board), walls))
    }

    fn with_hexes(&self, layout: &str) -> PyResult<Self> {
        let layout = layout.parse().map_err(raise)?;
        let board = knightmeet::Board::clone(&self.board).with_hexes(layout);
        Ok(self.with_board(board.map_err(raise)?))
    }

    fn hexes(&self) -> Option<&'static str> {
        self.board.hexes().map(knightmeet::HexLayout::name)
    }

    fn with_units(&self, units: Vec<Value>) -> PyResult<Self> {
        let mut board = knightmeet::Board::clone(&self.board);
        for unit in &units {
            board = board.with_unit(&kind(unit, &[])?).map_err(raise)?;
        }
        Ok(self.with_board(board))
    }

    /// The board with these squares at these costs, of which 0 is a wall.
    fn with_costs(&self, costs: &Value) -> PyResult<Self> {
        let mut board = knightmeet::Board::clone(&self.board);
        for edit in costs.try_iter()? {
            let (square, cost): (Pair, f64) = edit?.extract()?;
            let edited = match cost {
                0.0 => board.block(square),
                _ => board.set_cost(square, cost),
            };
            edited.map_err(raise)?;
        }
        Ok(self.with_board(board))
    }

    fn find<'py>(&self, py: Python<'py>, sign: char) -> PyResult<Pairs<'py>> {
        let squares = self.board.find(sign).map_err(raise)?;
        output::squares(py, &squares)
    }

    /// The objective of a meeting that names none; then whether the saved pieces avoid collisions,
    /// in how many places they meet, and the goal that they go on to.
    fn saved(&self) -> (&'static str, bool, Option<usize>, Option<Named>) {
        let objective = self.board.objective().name();
        let Some(saved) = self.board.saved() else {
            return (objective, false, None, None);
        };
        let onward = saved.onward.as_ref().map(named);
        (objective, saved.avoids_collisions, saved.places, onward)
    }

    /// The board with what its costs don't tell.
    fn with_drawing(&self, top_left: bool, pieces: Vec<(String, Pair)>) -> PyResult<Self> {
        let mut board = knightmeet::Board::clone(&self.board);
        if !top_left {
            board = board
                .with_origin(Origin::BottomLeft)
                .with_notation(knightmeet::Notation::Names);
        }
        let place = |(kind, square): &(String, Pair)| {
            Ok(kind.parse::<Piece>().map_err(raise)?.as_drawn().at(*square))
        };
        if !pieces.is_empty() {
            board = board.with_kind(&Piece::knight());
        }
        let drawn = pieces.iter().map(place).collect::<PyResult<_>>()?;
        Ok(Self::new(board, drawn))
    }

    fn size(&self) -> Option<(u64, u64)> {
        self.board.size()
    }

    fn top_left(&self) -> bool {
        self.board.origin() == Origin::TopLeft
    }

    fn pieces(&self) -> PyResult<Vec<Named>> {
        all_named(&self.drawn)
    }

    fn square(&self, square: &Value) -> PyResult<Pair> {
        extract::square(&self.board, square).map(pair)
    }

    fn name(&self, square: &Value) -> PyResult<Option<String>> {
        Ok(self.board.name(extract::square(&self.board, square)?))
    }

    /// The costs of a rectangle from `(0, 0)`, row by row.
    fn costs<'py>(&self, py: Python<'py>, width: i64, height: i64) -> PyResult<Value<'py>> {
        let row = |y| (0..width).map(move |x| self.board.landing_cost((x, y)));
        let costs = (0..height).flat_map(row);
        let len = (width * height) as usize;
        Ok(match self.board.has_real_costs() {
            true => arrays::array(py, len, costs.map(|it| it.unwrap_or(f64::INFINITY)))?.into_any(),
            false => arrays::array(py, len, costs.map(|it| it.unwrap_or(0.0) as u8))?.into_any(),
        })
    }

    fn cell_size(&self) -> Option<f64> {
        self.board.world().map(|world| world.cell_size())
    }

    fn square_at(&self, point: (f64, f64)) -> PyResult<Pair> {
        self.board.square_at(point).map(pair).map_err(raise)
    }

    fn point(&self, square: &Value) -> PyResult<Option<(f64, f64)>> {
        Ok(self.board.point(extract::square(&self.board, square)?))
    }

    /// The pieces of a list, and a sentence for each title that was skipped.
    fn read_list(
        &self,
        py: Python,
        file: Py<PyAny>,
        piece: Option<Value>,
        roles: Vec<String>,
        has_points: bool,
    ) -> PyResult<(Vec<Named>, Vec<String>)> {
        let lineup = self.lineup(piece.as_ref())?;
        let (placed, notes) = Files::read(py, |files| {
            let mut board = knightmeet::Board::clone(&self.board);
            if has_points {
                board = board.with_points()?;
            }
            let columns = Columns::from_entries(&roles)?;
            let holds = Holds::PiecesOf(&lineup);
            let list = read::list_with(files.reader(file), &board, holds, &columns)?;
            let placed = list.entries.into_iter().map(|entry| lineup.start(entry));
            Ok((memory::try_collect(placed)?, list.notes))
        })?;
        Ok((all_named(&placed)?, notes))
    }

    /// Each row's start, goal and length.
    fn scenario(&self, py: Python, file: Py<PyAny>) -> PyResult<Vec<(Pair, Pair, f64)>> {
        let plain = |trip: read::Trip| (pair(trip.from), pair(trip.to), trip.length);
        let trips = Files::read(py, |files| {
            let trips = read::scenario(files.reader(file), &self.board);
            memory::try_collect(trips.map(|trip| trip.map(plain)))
        })?;
        check_room(trips.len(), RECORD_BYTES)?;
        Ok(trips)
    }
}

/// A kind's name, and a square.
type Named = (String, Pair);

fn named(placed: &Placed) -> Named {
    (placed.piece.to_string(), pair(placed.square))
}

fn all_named(pieces: &[Placed]) -> PyResult<Vec<Named>> {
    check_room(pieces.len(), RECORD_BYTES)?;
    Ok(pieces.iter().map(named).collect())
}

type Letters<'py> = Vec<(char, Value<'py>)>;

fn legend(letters: Letters, units: &[Value], is_stored: bool) -> PyResult<Legend> {
    let units = units.iter().map(|unit| kind(unit, &[]));
    let units = units.collect::<PyResult<Vec<_>>>()?;
    let mut legend = Legend::default();
    if is_stored {
        legend = legend.trusted();
    }
    let legend = units.iter().try_fold(legend, Legend::unit);
    let add = |legend: Legend, (letter, value): (char, Value)| match value.extract::<&str>() {
        Ok(text) => legend.letter_as(letter, text).map_err(raise),
        Err(_) => legend.letter(letter, &kind(&value, &units)?).map_err(raise),
    };
    letters.into_iter().try_fold(legend.map_err(raise)?, add)
}
