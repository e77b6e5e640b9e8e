//! Text to values: lists of pieces and squares, maps and levels, FEN and scenarios.
//!
//! A file may have any line ends. It is UTF-8 unless a byte-order mark or an [`Encoding`] says otherwise.
//! An [`Error`](crate::Error) from here has the [`Location`](crate::Location) of its fault.

mod cases;
mod decode;
mod entries;
mod fen;
mod fold;
mod legend;
mod lines;
mod list;
mod map;
mod marks;
mod number;
mod scenario;
mod spelling;
mod split;
mod square;
mod terrain;
mod titles;
mod unit;
mod words;

pub use crate::model::entry::Entry;
pub(crate) use cases::{CaseLine, Cases};
pub use decode::Encoding;
pub use entries::Holds;
pub use fen::fen;
pub use legend::{Legend, Position};
pub use list::{Columns, List, Role, line, list, list_with};
pub use map::{map, map_file, map_with};
pub use marks::marks;
pub use scenario::{Trip, scenario};
pub use unit::{UnitOptions, traits};
