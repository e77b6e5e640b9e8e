//! A cost on every square: the field itself, distances from a start, and the flow to some goals.

mod catchments;
mod cost_field;
mod distances;
mod flow;
mod frame;
mod query;
mod successors;

pub use catchments::Catchments;
pub use cost_field::CostField;
pub use distances::{Distances, distances};
pub use flow::{Flow, flow};
pub use query::FieldQuery;
