//! The library, through its public API.

mod batches;
mod flow;
mod hexes;
mod known_answers;
mod levels;
mod lists;
mod nearest;
mod readers;
mod real_maps;
mod reals;
mod restated;
mod ros;
mod round_trips;
mod stored_boards;
#[path = "../support/mod.rs"]
mod support;
mod tiled;
mod traits;
mod units;
mod values;
