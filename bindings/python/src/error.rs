//! The library's errors as Python's exceptions.

use std::io;

use knightmeet::{Error, ErrorKind};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(
    knightmeet,
    RefusedError,
    PyValueError,
    "A sound question that gets no answer: it is past a limit, out of time or not supported."
);

pyo3::import_exception!(knightmeet._errors, OutOfMemoryError);

pub fn raise(error: Error) -> PyErr {
    let cause = std::error::Error::source(&error).and_then(|cause| cause.downcast_ref());
    match error.kind() {
        _ if cause.map(io::Error::kind) == Some(io::ErrorKind::OutOfMemory) => {
            OutOfMemoryError::new_err(error.to_string())
        }
        ErrorKind::Refused => RefusedError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// Says which case of a batch an error is about.
pub fn in_case(py: Python, index: usize, error: PyErr) -> PyErr {
    let kind = error.get_type(py);
    let ours = [
        py.get_type::<PyValueError>(),
        py.get_type::<pyo3::exceptions::PyTypeError>(),
        py.get_type::<RefusedError>(),
    ];
    if !ours.iter().any(|own| own.is(&kind)) {
        return error;
    }
    PyErr::from_type(kind, format!("case {}: {}", index + 1, error.value(py)))
}
