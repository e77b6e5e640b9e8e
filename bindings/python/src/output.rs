//! Lists and pictures on their way to Python.
//!
//! A list is refused before its objects are made, since they must not take the last of the memory.
//! There PyO3 panics, Rust aborts, and Python 3.11 loops for ever as it leaves a `with` block.

use std::io::{self, Write};

use knightmeet::write::{Format, Style};
use knightmeet::{Square, memory};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::board::{Pair, pair};
use crate::error::raise;

/// More than the bytes of a number in a list.
pub const NUMBER_BYTES: usize = 64;
/// More than the bytes of a pair of numbers in a list, with its packed form.
const PAIR_BYTES: usize = 192;
/// More than the bytes of a piece, a trip or a route without its path.
pub const RECORD_BYTES: usize = 1 << 10;

/// Pairs of little-endian 64-bit integers.
pub type Pairs<'py> = Bound<'py, PyBytes>;
pub type Svg<'py> = Bound<'py, PyString>;

/// Bytes whose growth may be refused.
#[derive(Default)]
pub struct Buffer(Vec<u8>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        memory::reserve(&mut self.0, bytes.len()).map_err(|_| io::ErrorKind::OutOfMemory)?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Refuses unless there is room for `count` items of `bytes_each`, with the library's headroom left.
pub fn check_room(count: usize, bytes_each: usize) -> PyResult<()> {
    memory::check_room(count.saturating_mul(bytes_each)).map_err(raise)
}

/// `pairs`, which are `count`, if there is room for Python to make a list of them.
pub fn pairs(
    py: Python<'_>,
    count: usize,
    pairs: impl Iterator<Item = Pair>,
) -> PyResult<Pairs<'_>> {
    check_room(count, PAIR_BYTES)?;
    PyBytes::new_with(py, count * size_of::<Pair>(), |bytes| {
        let numbers = pairs.flat_map(|(first, second)| [first, second]);
        for (place, number) in bytes.as_chunks_mut().0.iter_mut().zip(numbers) {
            *place = number.to_le_bytes();
        }
        Ok(())
    })
}

pub fn squares<'py>(py: Python<'py>, squares: &[Square]) -> PyResult<Pairs<'py>> {
    pairs(py, squares.len(), squares.iter().copied().map(pair))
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
