//! Kinds of piece: the base of `Unit`, and what may stand for one.

use knightmeet::read::UnitOptions;
use knightmeet::{Board, Piece, Terrain};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::arrays;
use crate::error::{advised, raise, wrong_type};

#[pyclass(frozen, subclass, eq, hash, module = "knightmeet._native")]
#[derive(PartialEq, Hash)]
pub struct Kind(pub Piece);

#[pymethods]
impl Kind {
    #[new]
    fn new(
        name: &str,
        kind: &Bound<PyAny>,
        traits: (Option<u32>, Option<u32>, Option<String>),
        entries: Vec<String>,
        costs: Option<(u64, u64, Bound<PyBytes>)>,
    ) -> PyResult<Self> {
        let (weight, size, corners) = traits;
        let mut options = UnitOptions {
            weight,
            size,
            corners,
            terrain: entries,
            costs: None,
        };
        if let Some((width, height, costs)) = costs {
            let costs = costs.as_bytes();
            let copy = arrays::collect(costs.len(), costs.iter().copied())?;
            options.costs = Some((width, height, copy));
        }
        let unit = options.unit(name, &self::kind(kind, &[])?);
        unit.map(Self).map_err(raise)
    }

    #[getter]
    fn name(&self) -> String {
        self.0.to_string()
    }

    #[getter]
    fn weight(&self) -> u32 {
        self.0.weight()
    }

    #[getter]
    fn size(&self) -> u8 {
        self.0.size()
    }
}

/// A unit, or text, which may name one of `units`.
pub fn kind(value: &Bound<PyAny>, units: &[Piece]) -> PyResult<Piece> {
    if let Ok(unit) = value.cast::<Kind>() {
        return Ok(unit.get().0.clone());
    }
    let expected = "a kind is a Unit or a str, such as 'camel', 'WF' or '1,4'";
    let text = value
        .cast::<PyString>()
        .map_err(|_| wrong_type(expected, value))?;
    Piece::parse_with(text.to_str()?, units).map_err(raise)
}

pub fn terrain(entries: &[String]) -> PyResult<Terrain> {
    Terrain::from_entries(entries).map_err(raise)
}

/// Gives each of the board's notes on these kinds as a warning.
pub fn warn_of<'a>(
    py: Python,
    board: &Board,
    kinds: impl IntoIterator<Item = &'a Piece>,
) -> PyResult<()> {
    for note in board.notes(kinds) {
        let text = advised(note.to_string(), note.remedy().as_slice());
        let warning = py
            .import("knightmeet._errors")?
            .call_method1("NoteWarning", (text,))?;
        warning.setattr("topic", note.topic())?;
        py.import("warnings")?
            .call_method1("warn", (warning, py.None(), 2))?;
    }
    Ok(())
}
