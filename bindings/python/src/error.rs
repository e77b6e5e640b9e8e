//! The library's errors as Python's exceptions.

use knightmeet::{Answer, Cell, Error, ErrorKind, Fault, Obstacle, Remedy};
use pyo3::exceptions::{PyLookupError, PyTypeError, PyValueError};
use pyo3::prelude::*;

pyo3::create_exception!(
    knightmeet,
    RefusedError,
    PyValueError,
    "A sound question that gets no answer: it is past a limit, out of time or not supported."
);

pyo3::create_exception!(
    knightmeet,
    NoAnswerError,
    PyLookupError,
    "An answer was required, and there is proved to be none. The message says why."
);

pyo3::import_exception!(knightmeet._errors, OutOfMemoryError);

pub fn raise(error: Error) -> PyErr {
    let text = advised(error.to_string(), error.remedies());
    let exception = match error.fault() {
        Fault::OutOfMemory => OutOfMemoryError::new_err(text),
        fault if fault.kind() == ErrorKind::Refused => RefusedError::new_err(text),
        _ => PyValueError::new_err(text),
    };
    with_attribute(exception, "fault", Some(error.fault().name()))
}

/// What was found. If it is `required`, the reason why there is nothing is an exception.
pub fn found<T>(answer: Answer<T>, required: bool) -> PyResult<Option<T>> {
    match answer {
        Answer::Impossible(reason) if required => {
            let cause = reason.cause();
            let exception = NoAnswerError::new_err(reason.to_string());
            let exception = with_attribute(exception, "cause", Some(cause.name()));
            Err(with_attribute(
                exception,
                "obstacle",
                cause.obstacle().map(Obstacle::name),
            ))
        }
        answer => Ok(answer.found()),
    }
}

fn with_attribute(exception: PyErr, name: &str, value: Option<&str>) -> PyErr {
    Python::attach(|py| match exception.value(py).setattr(name, value) {
        Ok(()) => exception,
        Err(error) => error,
    })
}

/// `text`, and the arguments that mend what it tells of.
fn advised(text: String, remedies: &[Remedy]) -> String {
    let choices: Vec<String> = remedies.iter().filter_map(keyword).collect();
    if choices.is_empty() {
        return text;
    }
    format!("{text}: pass {}", choices.join(", or "))
}

fn keyword(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::BoardSide(side) => format!("board=Board({side})"),
        Remedy::InfiniteBoard => "board=Board.infinite()".to_owned(),
        Remedy::Letters(letters) => {
            let entry = |(letter, kind): &(char, &str)| format!("{}: '{kind}'", quoted(letter));
            format!(
                "letters={{{}}}",
                letters.iter().map(entry).collect::<Vec<_>>().join(", ")
            )
        }
        Remedy::Terrain(terrain) => {
            let entry = |(cell, cost): &(Cell, f64)| match cost {
                0.0 => format!("{}: 'wall'", key(cell)),
                _ => format!("{}: {cost}", key(cell)),
            };
            format!(
                "terrain={{{}}}",
                terrain
                    .entries()
                    .iter()
                    .map(entry)
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        Remedy::CostsOf(cells) if cells.is_empty() => "terrain={CELL: COST}".to_owned(),
        Remedy::CostsOf(cells) => {
            let entries: Vec<_> = cells.iter().map(|it| key(it) + ": COST").collect();
            format!("terrain={{{}}}", entries.join(", "))
        }
        Remedy::KindOf(letter) => format!("letters={{{}: KIND}}", quoted(letter)),
        Remedy::Mark(sign) => format!("marks={}", quoted(sign)),
        Remedy::Column(name, role) => {
            format!("columns={{{name:?}: \"{role}\"}} to Board.read_list")
        }
        Remedy::PlaceColumns => "columns={NAME: 'x', NAME: 'y'} to Board.read_list".to_owned(),
        Remedy::Layer => "layer=NAME".to_owned(),
        Remedy::File(name) => format!("files={{{name:?}: BYTES}}, or use Board.from_file"),
        Remedy::Points => "board.square_at(point), or world=True to Board.read_list".to_owned(),
        Remedy::Encoding(label) => format!("encoding='{label}' or the like to from_file or open"),
        Remedy::Grid => "board.with_hexes('odd-r'), or another layout".to_owned(),
        Remedy::Piece(name) => format!("piece='{name}'"),
        Remedy::Start(square) => format!("start='{square}'"),
        Remedy::Method(name) => format!("method='{name}'"),
        Remedy::TimeLimit(seconds) => format!("time_limit={seconds}"),
        _ => return None,
    })
}

fn key(cell: &Cell) -> String {
    match cell {
        Cell::Char(c) => quoted(c),
        Cell::Numbers(_) => cell.to_string(),
        _ => format!("'{cell}'"),
    }
}

fn quoted(c: &char) -> String {
    match c.escape_debug().next() {
        Some('\\') if !"'\"\\".contains(*c) => format!("'\\U{:08x}'", u32::from(*c)),
        _ => format!("{c:?}"),
    }
}

/// Says which case of a batch an error is about.
pub fn in_case(py: Python, index: usize, error: PyErr) -> PyErr {
    let kind = error.get_type(py);
    let ours = [
        py.get_type::<PyValueError>(),
        py.get_type::<PyTypeError>(),
        py.get_type::<RefusedError>(),
    ];
    if !ours.iter().any(|own| own.is(&kind)) {
        return error;
    }
    let text = format!("case {}: {}", index + 1, error.value(py));
    match error.value(py).setattr("args", (text,)) {
        Ok(()) => error,
        Err(other) => other,
    }
}

pub fn wrong_type(expected: &str, value: &Bound<PyAny>) -> PyErr {
    not_this(expected, value).map_or_else(|error| error, PyTypeError::new_err)
}

pub fn not_this(expected: &str, value: &Bound<PyAny>) -> PyResult<String> {
    let short = value
        .py()
        .import("reprlib")?
        .call_method1("repr", (value,))?;
    Ok(format!("{expected}, not {short}"))
}
