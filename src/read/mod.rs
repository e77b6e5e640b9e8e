//! Text to values: lists of pieces and squares, maps, FEN and scenarios.
//!
//! Every file may be UTF-8, UTF-16 with a byte-order mark, or Windows-1252, with any line ends.
//! An [`Error`](crate::Error) from here has the [`Location`](crate::Location) of its fault.

mod cases;
mod encoding;
mod entries;
mod fen;
mod fold;
mod legend;
mod lines;
mod list;
mod map;
mod scenario;
mod square;
mod words;

pub(crate) use cases::{Cases, Found};
pub use entries::Entry;
pub use fen::fen;
pub use legend::{Legend, Position};
pub use list::{Holds, List, line, list};
pub use map::map;
pub use scenario::{Trip, scenario};
