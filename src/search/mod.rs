//! One kind of piece on one cost grid. Nothing here knows of meetings.
//!
//! A [`Search`] runs a [`Request`] on a [`MoveGraph`], with the kernel that `choose` picks.

pub(crate) mod bfs;
mod bit_bfs;
mod bound;
mod choose;
pub(crate) mod closed_form;
mod descent;
mod dial;
pub(crate) mod dijkstra;
mod fallback;
mod field;
mod graph;
mod heap;
pub(crate) mod jump;
mod kernel;
mod lattice;
mod obstacle;
mod packed_grid;
pub(crate) mod prepared;
mod progress;
#[cfg(test)]
mod real_tests;
mod request;
mod stored;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod ticks;
mod tile;
mod trace;
pub(crate) mod window;

pub(crate) use bound::{CutOff, Heights, LowerBound, MARGIN, Plane, REAL_MARGIN};
pub(crate) use descent::Descent;
pub(crate) use field::Field;
pub(crate) use graph::{Direction, MoveGraph};
pub(crate) use lattice::Lattice;
pub(crate) use progress::Progress;
pub(crate) use request::{Extent, Request, Search};
pub(crate) use ticks::{HUGE, NARROW, TickScale, WHOLE, WIDE};
pub(crate) use tile::{Bits, Form, SIDE, Tile, TileCosts, UNREACHED};
