//! Which kind each piece is of, on a board that may have pieces drawn on it.

use std::collections::{HashMap, HashSet};

use crate::model::entry::Entry;
use crate::runtime::memory;
use crate::{Board, Error, Fault, Origin, Piece, Placed, Remedy, Result, Square};

/// The pieces drawn on a board, and the kind of every other: the rules that all front ends share.
///
/// A bare square has the kind that was asked for, or else that of the piece drawn there, or else the
/// [board's own](Board::kind).
///
/// ```
/// use knightmeet::{Lineup, Piece, read};
/// let read::Position { board, pieces, .. } = read::fen("K2", &read::Legend::default())?;
/// let lineup = Lineup::new(&board, &pieces, None);
/// assert_eq!(lineup.start((0, 0))?.piece.name(), "king");
/// assert_eq!(lineup.start((1, 0))?.piece, Piece::knight());
///
/// let rooks = Lineup::new(&board, &pieces, Some(&"rook".parse()?));
/// assert_eq!(rooks.start((0, 0))?.piece.name(), "rook");
/// assert_eq!(rooks.meeting(&board, &[(2, 0).into()])?, [pieces[0].clone(), rooks.start((2, 0))?]);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Lineup {
    asked: Option<Piece>,
    boards_own: Option<Piece>,
    drawn: Vec<Placed>,
    /// Whether those were saved with the map, and so give way to any that are named.
    drawn_are_saved: bool,
    /// The kind of the piece on each square that has one. It is empty if a kind was asked for.
    kinds: HashMap<Square, Piece>,
    origin: Origin,
}

impl Lineup {
    /// `piece` is the kind that the user asked for, if any.
    pub fn new(board: &Board, drawn: &[Placed], piece: Option<&Piece>) -> Self {
        let spelt = |it: &Placed| it.piece.spelt_for(board.origin()).at(it.square);
        let drawn: Vec<Placed> = drawn.iter().map(spelt).collect();
        let mut kinds = HashMap::new();
        if piece.is_none() {
            kinds.extend(board.other_men().map(|(&at, kind)| (at, kind.clone())));
            kinds.extend(board.marked_kinds().map(|(at, kind)| (at, kind.clone())));
            kinds.extend(drawn.iter().map(|it| (it.square, it.piece.clone())));
        }
        Self {
            asked: piece.map(|piece| piece.spelt_for(board.origin())),
            boards_own: board.kind().cloned(),
            drawn,
            drawn_are_saved: board.saved().is_some(),
            kinds,
            origin: board.origin(),
        }
    }

    /// The kind of a piece that has no other. It fails with [`Fault::NoKind`] if there is none.
    #[inline]
    pub fn usual(&self) -> Result<&Piece> {
        let usual = self.asked.as_ref().or(self.boards_own.as_ref());
        usual.ok_or_else(no_kind)
    }

    /// The pieces drawn on the board.
    pub fn drawn(&self) -> &[Placed] {
        &self.drawn
    }

    /// The piece that starts a trip.
    pub fn start(&self, entry: impl Into<Entry>) -> Result<Placed> {
        let entry = entry.into();
        Ok(self.kind(&entry)?.spelt_for(self.origin).at(entry.square))
    }

    /// The pieces of a meeting: those drawn, and then `entries`. A saved map's pieces take part only
    /// if there are no entries. A bare square that holds a drawn piece is bad input, since it could
    /// mean that piece or a second one.
    pub fn meeting(&self, board: &Board, entries: &[Entry]) -> Result<Vec<Placed>> {
        let drawn = match self.drawn_are_saved && !entries.is_empty() {
            true => &[],
            false => &self.drawn[..],
        };
        let taken: HashSet<Square> = drawn.iter().map(|it| it.square).collect();
        let is_unclear = |entry: &&Entry| entry.piece.is_none() && taken.contains(&entry.square);
        if let Some(entry) = entries.iter().find(is_unclear) {
            let square = board.label(entry.square);
            let message = format!("the piece that is drawn on {square} takes part already");
            return Err(Error::bad_input(message).with_help(format!(
                "leave the square out, or write KIND@{square} for a second piece there"
            )));
        }
        let given = entries.iter().map(|entry| self.start(entry.clone()));
        memory::try_collect(drawn.iter().cloned().map(Ok).chain(given))
    }

    /// The piece that makes a tour, which is a knight on every board unless it has another kind.
    /// With no `start`, it is the one piece that is drawn, or if none is, it stands on a1.
    pub fn tour(&self, board: &Board, start: Option<Entry>) -> Result<Placed> {
        let saved = board.saved().and_then(|saved| saved.tour.as_ref());
        let start = match (start, saved, &self.drawn[..]) {
            (Some(start), ..) => start,
            (None, Some(saved), _) if self.asked.is_none() => saved.clone().into(),
            (None, Some(only), _) | (None, None, [only]) => only.square.into(),
            (None, None, []) => Square::new(0, board.rank_of_row(0)).into(),
            (None, None, several) => {
                let message = format!("{} pieces are drawn, and a tour has one", several.len());
                return Err(Error::bad_input(message)
                    .with_help("say which one makes it")
                    .with_remedy(Remedy::Start(board.label(several[0].square))));
            }
        };
        let knights = Self {
            boards_own: Some(Piece::knight()),
            ..self.clone()
        };
        knights.start(start)
    }

    /// The kind and the goals of a flow field. With no `goals`, they are those saved with the map.
    pub fn flow(&self, board: &Board, goals: Vec<Square>) -> Result<(Piece, Vec<Square>)> {
        match board.saved().map(|saved| &saved.flow[..]) {
            Some(saved @ [first, ..]) if goals.is_empty() => {
                let kind = self.asked.as_ref().unwrap_or(&first.piece);
                Ok((kind.clone(), saved.iter().map(|it| it.square).collect()))
            }
            _ => Ok((self.usual()?.clone(), goals)),
        }
    }

    /// Every kind that a bare square can have.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = &Piece> {
        self.kinds.values().chain(self.usual().ok())
    }

    #[inline]
    pub(crate) fn kind<'a>(&'a self, entry: &'a Entry) -> Result<&'a Piece> {
        match &entry.piece {
            Some(own) => Ok(own),
            None => self.kind_on(entry.square),
        }
    }

    #[inline]
    pub(crate) fn kind_on(&self, square: Square) -> Result<&Piece> {
        self.kinds.get(&square).map_or_else(|| self.usual(), Ok)
    }
}

#[cold]
pub(crate) fn no_kind() -> Error {
    Error::bad_input("the kind of piece is not given, and this map has none of its own")
        .with_fault(Fault::NoKind)
        .with_help("say whether it steps four ways, steps eight ways or leaps")
        .with_remedy(Remedy::Piece("manhattan"))
        .with_remedy(Remedy::Piece("octile"))
        .with_remedy(Remedy::Piece("knight"))
}
