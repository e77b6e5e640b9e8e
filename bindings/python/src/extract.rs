//! Python's values as squares and pieces.

use std::collections::HashMap;

use knightmeet::read::{self, Entry, Holds, List};
use knightmeet::{Board, Piece, Square, limits};
use numpy::{PyArray1, PyArray2, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyInt, PyList, PyMapping, PyString, PyTuple};

use crate::arrays;
use crate::error::{RefusedError, not_this, raise, wrong_type};
use crate::kind::Kind;

pub type Value<'py> = Bound<'py, PyAny>;

/// One more than a meeting takes is enough for it to refuse, so an endless iterator is not read on.
pub const TOO_MANY_PIECES: usize = limits::PIECES + 1;

const SQUARE: &str = "a square is a name such as 'd3', or a pair of integers such as (3, 2)";
const PIECES: &str = "give the pieces in a list, such as ['b2', (3, 2), ('camel', 'h8')]";
const SQUARES: &str = "give the squares in a list, such as ['c2', (1, 2)]";

/// A name, `"x,y"` or a pair, which must be on the board.
pub fn square(board: &Board, value: &Value) -> PyResult<Square> {
    if let Ok(text) = value.cast::<PyString>() {
        return board.square(text.to_str()?).map_err(raise);
    }
    let (x, y) = pair(value)?.ok_or_else(|| wrong_type(SQUARE, value))?;
    // Python's booleans pass for integers, and so do those of an old NumPy.
    let is_boolean =
        |it: &Value| !it.is_exact_instance_of::<PyInt>() && it.extract::<bool>().is_ok();
    if is_boolean(&x) || is_boolean(&y) {
        return Err(wrong_type(SQUARE, value));
    }
    if let (Ok(x), Ok(y)) = (x.extract::<i32>(), y.extract::<i32>()) {
        let square = Square::new(x.into(), y.into());
        if board.landing_cost(square).is_some() {
            return Ok(square);
        }
    }
    // The library's reader takes numbers of any size, and says what is wrong with the square.
    let digits = |number: &Value| {
        let index = value.py().import("operator")?.getattr("index")?;
        let whole = index.call1((number,));
        PyResult::Ok(
            whole
                .map_err(|_| wrong_type(SQUARE, value))?
                .str()?
                .to_string(),
        )
    };
    let text = format!("{},{}", digits(&x)?, digits(&y)?);
    board.square(&text).map_err(raise)
}

/// The squares where `value` is true, if it is a boolean array that covers the board.
fn masked(board: &Board, value: &Value, most: usize) -> PyResult<Option<Vec<Square>>> {
    let Ok(mask) = value.cast::<PyArray2<bool>>() else {
        return Ok(None);
    };
    let (height, width) = (mask.shape()[0], mask.shape()[1]);
    if board.size() != Some((width as u64, height as u64)) {
        return Err(PyTypeError::new_err(format!(
            "a square is a pair of integers, and a mask[y, x] has a value for each square, \
             but the shape ({height}, {width}) is not that of the {board}"
        )));
    }
    let indices = value
        .py()
        .import("numpy")?
        .call_method1("flatnonzero", (mask,))?;
    let indices = indices.cast_into::<PyArray1<isize>>()?.readonly();
    let square = |&index: &isize| {
        Square::new(
            (index as usize % width) as i64,
            (index as usize / width) as i64,
        )
    };
    let indices = indices.as_slice()?.iter().take(most);
    arrays::collect(indices.len(), indices.map(square)).map(Some)
}

/// The rows of `value` as a list's, if it is a data frame.
fn framed(board: &Board, value: &Value, holds: Holds) -> PyResult<Option<List>> {
    if is_ordered(value) || !value.hasattr("columns")? {
        return Ok(None);
    }
    let helpers = value.py().import("knightmeet._files")?;
    let text = helpers.call_method1("table_of", (value,))?;
    let list = read::list(text.extract::<&[u8]>()?, board, holds).map_err(raise)?;
    if !list.notes.is_empty() {
        return Err(PyValueError::new_err(
            "the frame's columns do not give the place (name them x and y, or square)",
        ));
    }
    Ok(Some(list))
}

/// A line such as `"c2 b3"`, a mask, a data frame, or an iterable of squares.
pub fn squares(board: &Board, value: &Value) -> PyResult<Vec<Square>> {
    if let Ok(text) = value.cast::<PyString>() {
        let list = read::line(text.to_str()?, board, Holds::Squares).map_err(raise)?;
        return Ok(list.squares());
    }
    if let Some(list) = framed(board, value, Holds::Squares)? {
        return Ok(list.squares());
    }
    let squares = match masked(board, value, limits::LISTED_SQUARES + 1)? {
        Some(squares) => squares,
        None => {
            let items = items(value, SQUARES)?.take(limits::LISTED_SQUARES + 1);
            arrays::try_collect(items.map(|item| square(board, &item?)))?
        }
    };
    if squares.len() > limits::LISTED_SQUARES {
        return Err(RefusedError::new_err(
            "the list is past the limit of 2^22 squares (list fewer squares)",
        ));
    }
    Ok(squares)
}

/// Reads pieces on one board, and parses each spelling of a kind once.
pub struct Starts<'a> {
    board: &'a Board,
    holds: Holds<'a>,
    kinds: HashMap<String, Piece>,
}

impl<'a> Starts<'a> {
    pub fn new(board: &'a Board, holds: Holds<'a>) -> Self {
        Self {
            board,
            holds,
            kinds: HashMap::new(),
        }
    }

    /// A square, `"kind@square"` or `(kind, square)`.
    pub fn one(&mut self, value: &Value) -> PyResult<Entry> {
        if let Ok(text) = value.cast::<PyString>() {
            return match text.to_str()?.split_once('@') {
                // An `@` alone is a mark.
                Some((name, place)) if !(name.is_empty() && place.is_empty()) => {
                    let square = self.board.square(place).map_err(raise)?;
                    Ok(self.kind(name)?.at(square).into())
                }
                _ => Ok(square(self.board, value)?.into()),
            };
        }
        let parts = pair(value)?;
        if let Some((first, place)) = &parts
            && let Ok(unit) = first.cast::<Kind>()
        {
            return Ok(unit.get().piece().at(square(self.board, place)?).into());
        }
        if let Some((first, place)) = parts
            && let Ok(name) = first.cast::<PyString>()
        {
            let name = name.to_str()?;
            // Such as `C3`, which is Betza notation too.
            let names_a_square = !name.contains(',') && self.board.square(name).is_ok();
            if names_a_square && place.is_instance_of::<PyString>() {
                let expected =
                    "a piece is one square, or a kind joined to its square, as in 'R4@a1'";
                return Err(PyValueError::new_err(not_this(expected, value)?));
            }
            return Ok(self.kind(name)?.at(square(self.board, &place)?).into());
        }
        Ok(square(self.board, value)?.into())
    }

    /// A line such as `"b2 K@d3"`, a mask, a data frame, or an iterable of what [`one`](Self::one) reads.
    pub fn many(&mut self, value: &Value) -> PyResult<Vec<Entry>> {
        if let Ok(text) = value.cast::<PyString>() {
            let list = read::line(text.to_str()?, self.board, self.holds);
            return Ok(list.map_err(raise)?.entries);
        }
        if let Some(list) = framed(self.board, value, self.holds)? {
            return Ok(list.entries);
        }
        if let Some(squares) = masked(self.board, value, TOO_MANY_PIECES)? {
            return arrays::collect(squares.len(), squares.into_iter().map(Entry::from));
        }
        let items = items(value, PIECES)?.take(TOO_MANY_PIECES);
        arrays::try_collect(items.map(|item| self.one(&item?)))
    }

    fn kind(&mut self, name: &str) -> PyResult<Piece> {
        if let Some(piece) = self.kinds.get(name) {
            return Ok(piece.clone());
        }
        let piece = Piece::parse_with(name, self.board.units()).map_err(raise)?;
        self.kinds.insert(name.to_owned(), piece.clone());
        Ok(piece)
    }
}

/// The items of an iterable. Bytes and mappings can be iterated too, but not as their owner meant.
pub fn items<'py>(
    value: &Value<'py>,
    expected: &str,
) -> PyResult<impl Iterator<Item = PyResult<Value<'py>>> + use<'py>> {
    let misleads = value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>()
        || !is_ordered(value) && value.cast::<PyMapping>().is_ok();
    let py = value.py();
    match value.try_iter() {
        Ok(items) if !misleads => Ok(items.map(move |item| py.check_signals().and(item))),
        Err(error) if !error.is_instance_of::<PyTypeError>(py) => Err(error),
        _ => Err(wrong_type(expected, value)),
    }
}

fn is_ordered(value: &Value) -> bool {
    value.is_instance_of::<PyTuple>()
        || value.is_instance_of::<PyList>()
        || value.is_instance_of::<PyUntypedArray>()
}

/// The two items of a tuple, a list or an array.
fn pair<'py>(value: &Value<'py>) -> PyResult<Option<(Value<'py>, Value<'py>)>> {
    if !is_ordered(value) {
        return Ok(None);
    }
    match value.len() {
        Ok(2) => Ok(Some((value.get_item(0)?, value.get_item(1)?))),
        Ok(_) => Err(PyValueError::new_err(not_this(SQUARE, value)?)),
        Err(_) => Ok(None),
    }
}
