//! A FEN's men, of which only one moves in a trip.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::{Board, Error, Fault, Piece, Placed, Remedy, Result, Square};

/// The men of a FEN that may be asked to move. All others are walls for good.
#[derive(Clone)]
pub(crate) struct FenPieces {
    /// Those of the side whose pieces the FEN gave.
    pub own: Vec<Placed>,
    /// The other side's, which are walls. It is empty if the side was given.
    pub others: BTreeMap<Square, Piece>,
    /// Why the other side's men cannot move yet.
    pub others_game: Option<OtherGame>,
}

/// A game that is not chess, and what the letters that were left to chess may stand for in it.
#[derive(Clone)]
pub(crate) struct OtherGame {
    pub name: &'static str,
    pub letters: Vec<(char, &'static str)>,
}

impl OtherGame {
    pub fn error(&self) -> Error {
        let game = match self.name {
            "xiangqi" => "xiangqi or janggi",
            name => name,
        };
        let message = format!("this FEN looks like {game}, whose letters are not chessmen");
        Error::bad_input(message)
            .with_fault(Fault::OtherGame(self.name))
            .with_help("give each letter a kind, or make a wall of it")
            .with_remedy(Remedy::Letters(self.letters.clone()))
    }
}

impl Board {
    /// The board that a piece on `start` travels over. In a FEN, the other men are then walls, and
    /// the man on `start` decides the side unless one was given. Any other board stays as it is.
    ///
    /// Each question does this for itself. Call it to draw the answer on the same board.
    pub fn for_trip(&self, start: impl Into<Square>) -> Result<Cow<'_, Self>> {
        let start = start.into();
        let mut board = self.for_goals(&[start])?;
        if let Some(men) = &self.men
            && men.others.contains_key(&start)
        {
            if let Some(game) = &men.others_game {
                return Err(game.error());
            }
            let board = board.to_mut();
            board.unblock(start)?;
            board.is_black = !board.is_black;
        }
        Ok(board)
    }

    /// The board that a flow field lies on. In a FEN, the men that are not on `goals` are then walls.
    pub fn for_goals(&self, goals: &[Square]) -> Result<Cow<'_, Self>> {
        let Some(men) = &self.men else {
            return Ok(Cow::Borrowed(self));
        };
        let mut board = self.clone();
        board.men = None;
        board.with_solid(&men.own, goals).map(Cow::Owned)
    }

    pub(crate) fn with_men(mut self, men: FenPieces, is_black: bool) -> Self {
        self.men = Some(Arc::new(men));
        self.is_black = is_black;
        self.is_fen = true;
        self
    }

    /// The men that can start a trip although they are not the board's pieces.
    pub(crate) fn other_men(&self) -> impl Iterator<Item = (&Square, &Piece)> {
        self.men.iter().flat_map(|men| &men.others)
    }

    /// A square that was edited holds no man of the other side.
    pub(super) fn remove_other_man(&mut self, square: Square) {
        if let Some(men) = &mut self.men
            && men.others.contains_key(&square)
        {
            Arc::make_mut(men).others.remove(&square);
        }
    }
}
