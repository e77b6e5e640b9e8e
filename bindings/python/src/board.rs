//! A board, and the pieces that were drawn on it.

use std::collections::HashSet;
use std::io::{self, BufReader, Read};
use std::sync::Arc;

use knightmeet::read::{self, Legend, Position};
use knightmeet::{Lineup, Origin, Piece, Placed, Square};
use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;

use crate::arrays::{self, Flat};
use crate::error::raise;
use crate::extract::{self, Starts, Value};
use crate::kind::{self, kind, warn_of};

pub type Pair = (i64, i64);

pub fn pair(square: Square) -> Pair {
    (square.x, square.y)
}

#[pyclass(frozen, module = "knightmeet._native")]
pub struct Board {
    pub board: Arc<knightmeet::Board>,
    pub drawn: Vec<Placed>,
}

impl Board {
    fn new(board: knightmeet::Board, drawn: Vec<Placed>) -> Self {
        let board = Arc::new(board);
        Self { board, drawn }
    }

    fn of(position: Position) -> Self {
        Self::new(position.board, position.pieces)
    }

    pub fn lineup(&self, piece: Option<&Value>) -> PyResult<Lineup> {
        let piece = piece.map(|piece| kind(piece, self.board.units()));
        Ok(Lineup::new(&self.drawn, piece.transpose()?.as_ref()))
    }

    /// The piece that a path, distances or a tour starts from.
    pub fn start(&self, value: &Value, piece: Option<&Value>) -> PyResult<Placed> {
        let lineup = self.lineup(piece)?;
        let start = lineup.start(Starts::new(&self.board, lineup.usual()).one(value)?);
        warn_of(value.py(), &self.board, [&start.piece])?;
        Ok(start)
    }

    /// The pieces of a meeting.
    pub fn meeting(&self, value: &Value, piece: Option<&Value>) -> PyResult<Vec<Placed>> {
        let (py, lineup) = (value.py(), self.lineup(piece)?);
        let given = Starts::new(&self.board, lineup.usual()).many(value)?;
        // Whoever gives a drawn piece's square may not know that it takes part already.
        let taken: HashSet<_> = self.drawn.iter().map(|placed| placed.square).collect();
        if given.iter().any(|start| taken.contains(&start.square)) {
            let message = c"a piece is given on a drawn piece's square, and both take part \
                            (the pieces drawn on the board are always in the meeting)";
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), message, 2)?;
        }
        let pieces = lineup.meeting(&given);
        warn_of(py, &self.board, pieces.iter().map(|placed| &placed.piece))?;
        Ok(pieces)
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
    fn from_costs(py: Python, width: u64, height: u64, costs: &[u8]) -> PyResult<Self> {
        let costs = arrays::collect(costs.len(), costs.iter().copied())?;
        let board = py.detach(|| knightmeet::Board::from_costs(width, height, costs));
        Ok(Self::new(board.map_err(raise)?, Vec::new()))
    }

    #[staticmethod]
    fn from_map(
        py: Python,
        file: Py<PyAny>,
        letters: Letters,
        terrain: Vec<String>,
        units: Vec<Value>,
    ) -> PyResult<Self> {
        let legend = legend(letters, &units)?.terrain(&kind::terrain(&terrain)?);
        File::read_with(py, file, |input| read::map(input, &legend)).map(Self::of)
    }

    #[staticmethod]
    fn from_fen(
        py: Python,
        text: &str,
        black: bool,
        letters: Letters,
        units: Vec<Value>,
    ) -> PyResult<Self> {
        let legend = legend(letters, &units)?.black(black);
        let position = py.detach(|| read::fen(text, &legend));
        position.map(Self::of).map_err(raise)
    }

    /// The board with more walls, and those walls.
    fn with_walls<'py>(&self, squares: &Value<'py>) -> PyResult<(Self, Flat<'py, i64>)> {
        let walls = extract::squares(&self.board, squares)?;
        let mut board = knightmeet::Board::clone(&self.board);
        let blocked = walls.iter().try_for_each(|&wall| board.block(wall));
        blocked.map_err(raise)?;
        let walls = arrays::squares(squares.py(), walls.len(), walls.into_iter())?;
        Ok((Self::new(board, self.drawn.clone()), walls))
    }

    fn with_units(&self, units: Vec<Value>) -> PyResult<Self> {
        let mut board = knightmeet::Board::clone(&self.board);
        for unit in &units {
            board = board.with_unit(&kind(unit, &[])?).map_err(raise)?;
        }
        Ok(Self::new(board, self.drawn.clone()))
    }

    /// The board with a wall in place of each drawn piece but those on `starts`.
    fn solid(&self, starts: &Value) -> PyResult<Self> {
        let starts = Starts::new(&self.board, &Piece::knight()).many(starts)?;
        let spared: Vec<Square> = starts.iter().map(|start| start.square).collect();
        let board = knightmeet::Board::clone(&self.board).with_solid(&self.drawn, &spared);
        Ok(Self::new(board.map_err(raise)?, self.drawn.clone()))
    }

    /// The board with what its costs don't tell.
    fn with_drawing(&self, top_left: bool, pieces: Vec<(String, Pair)>) -> PyResult<Self> {
        let mut board = knightmeet::Board::clone(&self.board);
        if !top_left {
            board = board
                .with_origin(Origin::BottomLeft)
                .with_notation(knightmeet::Notation::Names);
        }
        let place =
            |(kind, square): &(String, Pair)| Ok(kind.parse::<Piece>().map_err(raise)?.at(*square));
        let drawn = pieces.iter().map(place).collect::<PyResult<_>>()?;
        Ok(Self::new(board, drawn))
    }

    fn size(&self) -> Option<(u64, u64)> {
        self.board.size()
    }

    fn top_left(&self) -> bool {
        self.board.origin() == Origin::TopLeft
    }

    fn pieces(&self) -> Vec<(String, Pair)> {
        let plain = |placed: &Placed| (placed.piece.to_string(), pair(placed.square));
        self.drawn.iter().map(plain).collect()
    }

    fn square(&self, square: &Value) -> PyResult<Pair> {
        extract::square(&self.board, square).map(pair)
    }

    fn name(&self, square: &Value) -> PyResult<Option<String>> {
        Ok(self.board.name(extract::square(&self.board, square)?))
    }

    /// The costs of a rectangle from `(0, 0)`, row by row.
    fn costs<'py>(&self, py: Python<'py>, width: i64, height: i64) -> PyResult<Flat<'py, u8>> {
        let row = |y| (0..width).map(move |x| self.board.landing_cost((x, y)).unwrap_or(0));
        arrays::array(py, (width * height) as usize, (0..height).flat_map(row))
    }

    /// Each row's start, goal and length.
    fn scenario(&self, py: Python, file: Py<PyAny>) -> PyResult<Vec<(Pair, Pair, f64)>> {
        let plain = |trip: read::Trip| (pair(trip.from), pair(trip.to), trip.length);
        File::read_with(py, file, |input| {
            let trips = read::scenario(input, &self.board);
            trips.map(|trip| trip.map(plain)).collect()
        })
    }
}

type Letters<'py> = Vec<(char, Value<'py>)>;

fn legend(letters: Letters, units: &[Value]) -> PyResult<Legend> {
    let units = units.iter().map(|unit| kind(unit, &[]));
    let units = units.collect::<PyResult<Vec<_>>>()?;
    let legend = units.iter().try_fold(Legend::default(), Legend::unit);
    let add = |legend: Legend, (letter, value): (char, Value)| {
        legend.letter(letter, &kind(&value, &units)?).map_err(raise)
    };
    letters.into_iter().try_fold(legend.map_err(raise)?, add)
}

/// A Python binary file. The exception that ends a read is kept, to be raised as it was.
struct File {
    file: Py<PyAny>,
    raised: Option<PyErr>,
}

impl File {
    fn read_with<T: Send>(
        py: Python,
        file: Py<PyAny>,
        reader: impl FnOnce(&mut dyn Read) -> knightmeet::Result<T> + Send,
    ) -> PyResult<T> {
        let mut file = Self { file, raised: None };
        let read = py.detach(|| reader(&mut BufReader::with_capacity(1 << 20, &mut file)));
        file.raised.map_or_else(|| read.map_err(raise), Err)
    }
}

impl Read for File {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = Python::attach(|py| {
            py.check_signals()?;
            let chunk = self.file.bind(py).call_method1("read", (buffer.len(),))?;
            Ok(chunk.extract::<&[u8]>()?.read(buffer)?)
        });
        read.map_err(|error| {
            self.raised = Some(error);
            io::ErrorKind::Other.into()
        })
    }
}
