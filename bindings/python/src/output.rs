//! Squares and pictures on their way to Python. PyO3's usual conversions panic where memory runs
//! out, and these raise `MemoryError`.

use std::io::{self, Write};

use knightmeet::write::{Format, Style};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::board::Pair;
use crate::error::{OutOfMemoryError, raise};

/// Pairs of little-endian 64-bit integers.
pub type Pairs<'py> = Bound<'py, PyBytes>;
pub type Svg<'py> = Bound<'py, PyString>;

/// Bytes whose growth may be refused.
#[derive(Default)]
pub struct Buffer(Vec<u8>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn pairs(py: Python<'_>, pairs: impl Iterator<Item = Pair>) -> PyResult<Pairs<'_>> {
    let mut buffer = Buffer::default();
    for (first, second) in pairs {
        let bytes = [first.to_le_bytes(), second.to_le_bytes()];
        if buffer.write(bytes.as_flattened()).is_err() {
            drop(buffer);
            return Err(OutOfMemoryError::new_err(
                "out of memory for a list of squares",
            ));
        }
    }
    PyBytes::new_with(py, buffer.0.len(), |bytes| {
        bytes.copy_from_slice(&buffer.0);
        Ok(())
    })
}

pub fn svg(
    py: Python<'_>,
    draw: impl FnOnce(&mut Buffer, Style) -> knightmeet::Result<()> + Send,
) -> PyResult<Svg<'_>> {
    let mut buffer = Buffer::default();
    let drawn = py.detach(|| draw(&mut buffer, Style::new(Format::Svg)));
    drawn.map_err(raise)?;
    PyString::from_bytes(py, &buffer.0)
}
