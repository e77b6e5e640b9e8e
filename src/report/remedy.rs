//! What to change in a question so that it gets an answer, for each front end to put in its own terms.

use crate::model::role::Role;
use crate::{Cell, Terrain};

/// A change to the question that carries out an [`Error`](crate::Error)'s help.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Remedy {
    /// Use the square board with this side.
    BoardSide(u64),
    /// Use the infinite board.
    InfiniteBoard,
    /// Give the board a layout of hexes.
    Grid,
    /// Use the map that the scenario was made for.
    ScenarioMap,
    /// Make each letter stand for the kind of piece that is spelt so, or for a `wall`.
    Letters(Vec<(char, &'static str)>),
    /// Use the kind of piece of this name.
    Piece(&'static str),
    /// Write the kind of piece as this.
    Spelling(String),
    /// Name the start, such as the square with this label.
    Start(String),
    /// Read the map with these entries too. They are a convention for such maps.
    Terrain(Terrain),
    /// Say what each of these cells costs. If none is listed, the map's cells are not known yet.
    CostsOf(Vec<Cell>),
    /// Say which kind of piece this letter stands for.
    KindOf(char),
    /// Read the map with this letter as a mark.
    Mark(char),
    /// Give a list's column of this name this role.
    Column(String, Role),
    /// Say which columns of a list are x and y.
    PlaceColumns,
    /// Name the layer of the map to read.
    Layer,
    /// Supply the file that the map calls by this name.
    File(String),
    /// Take pairs as points of the map's own coordinates.
    Points,
    /// Name the file's encoding, which may be this one.
    Encoding(&'static str),
    /// Use the batch method of this name.
    Method(&'static str),
    /// Allow this many seconds.
    TimeLimit(f64),
}
