//! What to change in a question so that it gets an answer, for each front end to put in its own terms.

use crate::Terrain;

/// A change to the question that carries out an [`Error`](crate::Error)'s help.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Remedy {
    /// Use the square board with this side.
    BoardSide(u64),
    /// Use the infinite board.
    InfiniteBoard,
    /// Use the map that the scenario was made for.
    ScenarioMap,
    /// Make each letter stand for the kind of piece that is spelt so.
    Letters(Vec<(char, &'static str)>),
    /// Use the kind of piece of this name.
    Piece(&'static str),
    /// Read the map with these entries too. Their costs are guesses.
    Terrain(Terrain),
    /// Name the file's encoding, which may be this one.
    Encoding(&'static str),
    /// Use the batch method of this name.
    Method(&'static str),
    /// Allow this many seconds.
    TimeLimit(f64),
}
