#![doc = include_str!("../README.md")]

mod batch;
mod field;
mod meet;
mod model;
mod path;
mod report;
mod runtime;
mod search;
mod tour;

pub mod read;
pub mod write;

pub use batch::{Batch, Method, Stats};
pub use field::{Catchments, CostField, Distances, FieldQuery, Flow, distances, flow};
pub use meet::{HeatMap, MeetQuery, Meeting, Plan, meet};
pub use model::board::{Board, Saved};
pub use model::cost::Cost;
pub use model::hex_layout::HexLayout;
pub use model::lineup::Lineup;
pub use model::objective::Objective;
pub use model::piece::{Corners, Pays, Piece, Placed};
pub use model::route::{Leg, Route};
pub use model::square::{Notation, Origin, Square};
pub use model::terrain::{Cell, Terrain};
pub use model::world::World;
pub use path::{PathQuery, Router, path};
pub use report::answer::{Answer, Reason};
pub use report::cause::{Cause, Obstacle};
pub use report::error::{Error, ErrorKind, Location, Result};
pub use report::fault::Fault;
pub use report::no_tour::NoTour;
pub use report::remedy::Remedy;
pub use runtime::control::Control;
pub use runtime::{limits, memory};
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
