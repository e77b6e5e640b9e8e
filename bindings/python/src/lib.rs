//! `knightmeet._native`: the library's public API, as the Python package calls it.

mod arrays;
mod ask;
mod batch;
mod board;
mod error;
mod extract;
mod fields;
mod files;
mod found;
mod kind;
mod output;
mod router;
mod run;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::{
        ask::{meet, path, tour},
        batch::Batch,
        board::Board,
        error::{NoAnswerError, RefusedError},
        fields::{Flow, distances, flow, heat_map},
        found::{Chunks, Meeting, Route, Tour},
        kind::Kind,
        router::Router,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const STORED_SQUARES: u64 = knightmeet::limits::STORED_SQUARES;

    #[pymodule_export]
    const MEETING_SECONDS: u64 = knightmeet::limits::MEETING_TIME.as_secs();

    #[pymodule_export]
    const TOUR_SECONDS: u64 = knightmeet::limits::TOUR_TIME.as_secs();
}
