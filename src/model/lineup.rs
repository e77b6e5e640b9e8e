//! Which kind each piece is of, on a board that may have pieces drawn on it.

use std::collections::HashMap;

use crate::model::entry::Entry;
use crate::{Piece, Placed, Square};

/// The pieces drawn on a board, and the kind of every other: the rules that all front ends share.
///
/// ```
/// use knightmeet::{Lineup, Piece, read};
/// let drawn = read::fen("K2", &read::Legend::default())?.pieces;
/// assert_eq!(Lineup::new(&drawn, None).start((0, 0)).piece.to_string(), "king");
/// assert_eq!(Lineup::new(&drawn, None).start((1, 0)).piece, Piece::knight());
///
/// let rooks = Lineup::new(&drawn, Some(&"rook".parse()?));
/// assert_eq!(rooks.start((0, 0)).piece.to_string(), "rook");
/// assert_eq!(rooks.meeting(&[(2, 0).into()]), [drawn[0].clone(), rooks.start((2, 0))]);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lineup {
    pub(crate) usual: Piece,
    drawn: Vec<Placed>,
    /// The squares that set the kind of a piece that starts there.
    kinds: HashMap<Square, Piece>,
}

impl Lineup {
    /// `piece` is the kind that the user asked for, if any. Otherwise the usual kind is the knight.
    pub fn new(drawn: &[Placed], piece: Option<&Piece>) -> Self {
        let setters = drawn.iter().filter(|_| piece.is_none());
        Self {
            usual: piece.cloned().unwrap_or_else(Piece::knight),
            drawn: drawn.to_vec(),
            kinds: setters.map(|it| (it.square, it.piece.clone())).collect(),
        }
    }

    /// The kind of a piece that has no other.
    pub fn usual(&self) -> &Piece {
        &self.usual
    }

    /// The pieces drawn on the board.
    pub fn drawn(&self) -> &[Placed] {
        &self.drawn
    }

    /// The piece that starts a trip. Its kind is its own, or the one asked for, or that of a piece
    /// drawn on its square, or the knight.
    pub fn start(&self, entry: impl Into<Entry>) -> Placed {
        let entry = entry.into();
        self.kind(&entry).at(entry.square)
    }

    /// The pieces of a meeting: those drawn, and then `entries`, of their own kind or the usual one.
    pub fn meeting(&self, entries: &[Entry]) -> Vec<Placed> {
        let given = entries.iter().map(|entry| entry.placed(&self.usual));
        self.drawn.iter().cloned().chain(given).collect()
    }

    /// Every kind that [`start`](Self::start) can give a bare square, for [`notes`](crate::Board::notes).
    pub fn kinds(&self) -> impl Iterator<Item = &Piece> {
        let setters = self.drawn.iter().filter(|_| !self.is_uniform());
        setters.map(|placed| &placed.piece).chain([&self.usual])
    }

    /// Whether every bare square has the usual kind.
    pub(crate) fn is_uniform(&self) -> bool {
        self.kinds.is_empty()
    }

    #[inline]
    pub(crate) fn kind<'a>(&'a self, entry: &'a Entry) -> &'a Piece {
        let drawn = || self.kinds.get(&entry.square);
        entry.piece.as_ref().or_else(drawn).unwrap_or(&self.usual)
    }
}
