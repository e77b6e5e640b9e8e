//! `knightmeet._native`: the library's public API, as the Python package calls it.

mod ask;
mod board;
mod error;
mod extract;
mod fields;
mod found;
mod kind;
mod run;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{
        ask::{batch, batch_text, meet, path, tour},
        board::Board,
        error::RefusedError,
        fields::{Flow, distances, flow},
        found::{Chunks, Meeting, Route, Tour},
        kind::Kind,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
