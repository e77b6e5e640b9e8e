//! Kinds of piece: the base of `Unit`, and what may stand for one.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicBool, Ordering};

use knightmeet::read::UnitOptions;
use knightmeet::{Piece, Terrain};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arrays::{self, Cells};
use crate::error::{raise, wrong_type};
use crate::found::Number;

#[pyclass(frozen, subclass, eq, hash, module = "knightmeet._native")]
pub struct Kind {
    piece: Piece,
    /// Unset in a unit from a pickle that is older than `offsets:`, whose `steps:` go up as drawn.
    is_typed: AtomicBool,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.piece == other.piece
    }
}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.piece.hash(state);
    }
}

impl Kind {
    pub fn piece(&self) -> Piece {
        match self.is_typed.load(Ordering::Relaxed) {
            true => self.piece.clone(),
            false => self.piece.as_drawn(),
        }
    }
}

/// A weight, a delay, a size, a rule for corners and a way to pay.
#[derive(FromPyObject)]
struct Traits(
    Option<f64>,
    Option<f64>,
    Option<u32>,
    Option<String>,
    Option<String>,
);

#[pymethods]
impl Kind {
    #[new]
    fn new(
        name: &str,
        kind: &Bound<PyAny>,
        traits: Traits,
        entries: Vec<String>,
        costs: Option<Cells>,
    ) -> PyResult<Self> {
        let Traits(weight, delay, size, corners, pays) = traits;
        let mut options = UnitOptions {
            weight,
            delay,
            size,
            corners,
            pays,
            terrain: entries,
            ..UnitOptions::default()
        };
        match costs {
            Some(Cells::Bytes(costs)) => options.costs = Some(arrays::rows(&costs)?),
            Some(Cells::Reals(costs)) => options.real_costs = Some(arrays::rows(&costs)?),
            None => {}
        }
        let unit = options.unit(name, &self::kind(kind, &[])?);
        Ok(Self {
            piece: unit.map_err(raise)?,
            is_typed: AtomicBool::new(false),
        })
    }

    #[getter(_is_typed)]
    fn is_typed(&self) -> bool {
        self.is_typed.load(Ordering::Relaxed)
    }

    fn _set_typed(&self) {
        self.is_typed.store(true, Ordering::Relaxed);
    }

    #[getter]
    fn name(&self) -> String {
        self.piece.to_string()
    }

    #[getter]
    fn weight(&self) -> Number {
        self.piece.weight().into()
    }

    #[getter]
    fn delay(&self) -> Number {
        self.piece.delay().into()
    }

    #[getter]
    fn size(&self) -> u8 {
        self.piece.size()
    }
}

/// A unit, or text, which may name one of `units`.
pub fn kind(value: &Bound<PyAny>, units: &[Piece]) -> PyResult<Piece> {
    if let Ok(unit) = value.cast::<Kind>() {
        return Ok(unit.get().piece());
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
