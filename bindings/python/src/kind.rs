//! Kinds of piece: the base of `Unit`, and what may stand for one.

use knightmeet::{Board, Piece, Terrain};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::arrays;
use crate::error::{advised, raise};
use crate::extract::{Value, wrong_type};

#[pyclass(frozen, subclass, eq, hash, module = "knightmeet._native")]
#[derive(PartialEq, Hash)]
pub struct Kind(pub Piece);

#[pymethods]
impl Kind {
    #[new]
    fn new(
        name: &str,
        kind: &Value,
        traits: (Option<u32>, Option<u32>, Option<String>),
        entries: Vec<String>,
        costs: Option<(u64, u64, Bound<PyBytes>)>,
    ) -> PyResult<Self> {
        let (weight, size, corners) = traits;
        let mut piece = self::kind(kind, &[])?.with_terrain(&terrain(&entries)?);
        let copy = |costs: &[u8]| arrays::collect(costs.len(), costs.iter().copied());
        let costs = costs
            .map(|(width, height, costs)| PyResult::Ok((width, height, copy(costs.as_bytes())?)));
        let costs = costs.transpose()?;
        let made = || {
            if let Some(weight) = weight {
                piece = piece.with_weight(weight)?;
            }
            if let Some(size) = size {
                piece = piece.with_size(size)?;
            }
            if let Some(corners) = corners {
                piece = piece.with_corners(corners.parse()?)?;
            }
            if let Some((width, height, costs)) = costs {
                piece = piece.with_costs(width, height, costs)?;
            }
            piece.named(name)
        };
        made().map(Self).map_err(raise)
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
pub fn kind(value: &Value, units: &[Piece]) -> PyResult<Piece> {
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
    let add = |terrain: Terrain, entry: &String| terrain.with_entry(entry);
    entries.iter().try_fold(Terrain::new(), add).map_err(raise)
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
