//! Pictures.
//!
//! Each picks a [`View`](view::View) of the board, and draws its layers on a [`Page`](page::Page).
//! Every layer bounds its own size, so no picture grows with its question.

mod arrows;
mod axes;
mod colour;
mod costs;
mod ground;
mod legend;
mod lines;
mod marks;
mod markup;
mod mosaic;
mod page;
mod raster;
mod scale;
mod spot;
mod tour;
mod trips;
mod view;
mod waits;

pub(super) use costs::costs;
pub(super) use tour::tour;
pub(super) use trips::{meeting, route};
