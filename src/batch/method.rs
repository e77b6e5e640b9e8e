//! The ways to solve a batch's cases.

use std::str::FromStr;

use crate::report::error::clip;
use crate::{Error, Result};

/// How a [`Batch`](crate::Batch) solves its cases. All give the same costs, or refuse.
///
/// ```
/// use knightmeet::Method;
/// assert_eq!("joint-bfs".parse::<Method>()?, Method::JointBfs);
/// assert_eq!(Method::ALL[0].name(), "auto");
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The fastest that suits the board.
    #[default]
    Auto,
    /// Keep each square's distances in a table. For boards of at most 8,192 squares.
    Table,
    /// One breadth-first search for each piece. For moves that all cost 1.
    Bfs,
    /// One run of Dijkstra's algorithm for each piece.
    Dijkstra,
    /// Breadth-first search of all the pieces' joint state. For moves that all cost 1.
    JointBfs,
    /// Dijkstra's algorithm on the joint state.
    JointDijkstra,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Table,
        Self::Bfs,
        Self::Dijkstra,
        Self::JointBfs,
        Self::JointDijkstra,
    ];

    /// The name that it is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Table => "table",
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::JointBfs => "joint-bfs",
            Self::JointDijkstra => "joint-dijkstra",
        }
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL
            .iter()
            .find(|method| method.name().eq_ignore_ascii_case(text));
        found.copied().ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|method| method.name()).collect();
            Error::bad_input(format!("`{}` is not a method", clip(text)))
                .with_help(format!("use one of: {}", names.join(", ")))
        })
    }
}
