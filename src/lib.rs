#![doc = include_str!("../README.md")]

mod answer;
mod batch;
mod board;
mod cause;
mod control;
mod cost;
mod distances;
mod entry;
mod error;
mod explain;
mod flow;
mod heat_picture;
mod limits;
mod lineup;
mod meet;
mod memory;
mod path;
mod piece;
mod plural;
mod remedy;
mod route;
mod search;
mod square;
mod terrain;
mod tour;
#[path = "write/mod.rs"]
mod writers;

pub mod read;

/// Values to text, JSON and SVG.
///
/// Each function buffers its own output, and fails with [`Write`](crate::ErrorKind::Write) if
/// `out` does.
pub mod write {
    pub use crate::heat_picture::meeting;
    pub use crate::writers::*;
}

pub use answer::{Answer, Reason};
pub use batch::{Batch, Method, Stats};
pub use board::{Board, Note};
pub use control::Control;
pub use cost::Cost;
pub use distances::{Distances, DistancesQuery, distances};
pub use error::{Error, ErrorKind, Location, Result};
pub use flow::{Flow, FlowQuery, flow};
pub use lineup::Lineup;
pub use meet::{HeatMap, MeetQuery, Meeting, Objective, Plan, TimedRoute, meet};
pub use path::{PathQuery, Router, path};
pub use piece::{Corners, Piece, Placed};
pub use remedy::Remedy;
pub use route::{Leg, Route};
pub use square::{Notation, Origin, Square};
pub use terrain::{Cell, Terrain};
pub use tour::{Tour, TourQuery, tour};

// Unit tests share the oracle and the checker with the integration tests.
#[cfg(test)]
extern crate self as knightmeet;
#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;

#[cfg(doctest)]
#[doc = include_str!("../docs/tours.md")]
struct ToursManual;
