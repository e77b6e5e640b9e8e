//! One piece's cost on every square: distances from a start, and the flow to some goals.

mod distances;
mod flow;
mod successors;
pub(crate) mod table;

pub use distances::{Distances, DistancesQuery, distances};
pub use flow::{Flow, FlowQuery, flow};
