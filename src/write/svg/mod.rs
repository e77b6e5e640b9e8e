//! Pictures.
//!
//! Each picks a [`View`](view::View) of the board, and draws its layers on a [`Page`](page::Page).
//! Every layer bounds its own size, so no picture grows with its question, and its markup fits the
//! headroom that `memory` keeps.

mod arrows;
mod axes;
mod background;
mod borders;
mod colour;
mod costs;
mod hexagons;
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

/// A picture of a meeting draws the routes of only its first so many pieces.
pub const MOST_ROUTES_DRAWN: usize = 200;
