//! What the letters of a FEN and the cells of a map stand for.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::Encoding;
use super::marks::can_mark;
use super::split::is_gap;
use crate::report::error::escape;
use crate::{Board, Cell, Error, HexLayout, Piece, Placed, Result, Terrain};

pub(super) const CHESSMEN: &str = "KQRBN";

/// A board, and the pieces that were drawn on it, in reading order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Position {
    /// The board.
    pub board: Board,
    /// The pieces.
    pub pieces: Vec<Placed>,
}

impl Position {
    pub(super) fn with_kind(self, kind: &Piece) -> Self {
        Self {
            board: self.board.with_kind(kind),
            pieces: self.pieces,
        }
    }
}

/// What letters and cells stand for. By default `K Q R B N` are the chessmen.
///
/// ```
/// use knightmeet::read::{Legend, fen};
/// let xiangqi = Legend::default().letter('N', &"horse".parse()?)?.black(true);
/// assert_eq!(fen("n2/3/2N", &xiangqi)?.pieces[0].piece.to_string(), "horse");
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// By upper-case letter.
    given: BTreeMap<char, Piece>,
    /// Those letters, in the case that each was given in.
    letters: BTreeSet<char>,
    /// The characters that a terrain names, the plain one or a unit's.
    named: BTreeSet<char>,
    /// The upper-case letters of a FEN's men that never move.
    walls: BTreeSet<char>,
    pub(super) marks: BTreeSet<char>,
    units: Vec<Piece>,
    pub(super) terrain: Terrain,
    pub(super) encoding: Encoding,
    pub(super) layer: Option<String>,
    pub(super) hexes: Option<HexLayout>,
    /// Whether a FEN's pieces are Black's, if the side was given.
    pub(super) black: Option<bool>,
    pub(super) is_forward_up: bool,
    pub(super) is_trusted: bool,
}

impl Legend {
    /// Makes `letter` stand for `piece`. It is any visible character, and A to Z count in either case.
    /// A letter can be given one piece.
    pub fn letter(mut self, letter: char, piece: &Piece) -> Result<Self> {
        if letter.is_whitespace() || escape(letter.encode_utf8(&mut [0; 4])).chars().ne([letter]) {
            return Err(
                Error::bad_input(format!("`{letter}` cannot stand for a piece"))
                    .with_help("use a character that can be seen"),
            );
        }
        let earlier = self
            .given
            .insert(letter.to_ascii_uppercase(), piece.clone());
        if let Some(earlier) = earlier.filter(|earlier| earlier != piece) {
            return Err(Error::bad_input(format!(
                "`{letter}` stands for both the {earlier} and the {piece}"
            ))
            .with_help("give each letter one piece; its upper and lower case are one letter"));
        }
        self.letters.insert(letter);
        self.name_cells(piece.terrain());
        Ok(self)
    }

    /// Gives `letter` the meaning that `text` spells: a kind, one of the units so far, or `wall`.
    pub fn letter_as(mut self, letter: char, text: &str) -> Result<Self> {
        match Piece::parse_with(text, &self.units) {
            Err(_) if text.trim().eq_ignore_ascii_case("wall") => {
                self.walls.insert(letter.to_ascii_uppercase());
                Ok(self.terrain(&Terrain::new().wall(letter)))
            }
            piece => self.letter(letter, &piece?),
        }
    }

    /// Makes `sign` a mark: where a picture draws it, the square is open, costs 1 and holds no piece.
    /// Wherever a square of that board is written, the mark may stand for it. In a picture with
    /// marks, no letter is a chessman unless [`letter`](Self::letter) says so.
    pub fn mark(mut self, sign: char) -> Result<Self> {
        if !can_mark(sign) {
            let message = format!("`{}` cannot be a mark", escape(&sign.to_string()));
            return Err(Error::bad_input(message).with_help("use a letter or a sign"));
        }
        self.marks.insert(sign);
        Ok(self)
    }

    /// Says what a map's cells cost, before the format's own meanings. Its entries come after any
    /// that were given before.
    #[must_use]
    pub fn terrain(mut self, terrain: &Terrain) -> Self {
        self.terrain = self.terrain.followed_by(terrain);
        self.name_cells(Some(terrain));
        self
    }

    /// Declares `unit` on the board, as [`Board::with_unit`] does. What its terrain names is a cell,
    /// even a space or a chessman's letter.
    pub fn unit(mut self, unit: &Piece) -> Result<Self> {
        unit.join(&mut self.units)?;
        self.name_cells(unit.terrain());
        Ok(self)
    }

    /// The encoding of a map that is text.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = encoding;
        self
    }

    /// The tile layer to read, in a Tiled map that has several.
    #[must_use]
    pub fn layer(mut self, name: &str) -> Self {
        self.layer = Some(name.to_owned());
        self
    }

    /// Whether a FEN's pieces are Black's, so that White's men are walls. By default they are those
    /// of the side to move, and in a trip, of the side of the man on the start.
    #[must_use]
    pub fn black(mut self, black: bool) -> Self {
        self.black = Some(black);
        self
    }

    /// Makes forward up the board for Black too. It is for a FEN that was stored with that meaning.
    #[must_use]
    pub fn forward_up(mut self) -> Self {
        self.is_forward_up = true;
        self
    }

    /// Turns off the checks for likely slips, such as a letter in the wrong case. It is for a legend
    /// that was stored with its map.
    #[must_use]
    pub fn trusted(mut self) -> Self {
        self.is_trusted = true;
        self
    }

    /// Reads a map as one of hexes. The rows of a picture may then be indented as they are shoved.
    #[must_use]
    pub fn hexes(mut self, layout: HexLayout) -> Self {
        self.hexes = Some(layout);
        self
    }

    /// The plain terrain, and each unit's.
    pub(super) fn terrains(&self) -> impl Iterator<Item = &Terrain> {
        let pieces = self.units.iter().chain(self.given.values());
        std::iter::once(&self.terrain).chain(pieces.filter_map(Piece::terrain))
    }

    fn name_cells(&mut self, terrain: Option<&Terrain>) {
        for (cell, _) in terrain.into_iter().flat_map(Terrain::entries) {
            if let Cell::Char(c) = cell {
                self.named.insert(*c);
            }
        }
    }

    /// Whether a terrain names `c`.
    pub(super) fn names(&self, c: char) -> bool {
        self.named.contains(&c)
    }

    /// Whether `c` was given as a cell or as a piece.
    pub(super) fn mentions(&self, c: char) -> bool {
        self.names(c) || self.letters.contains(&c) || self.marks.contains(&c)
    }

    /// Whether a character that otherwise separates was given, so that every character is a cell.
    pub(super) fn is_literal(&self) -> bool {
        self.named.iter().chain(&self.letters).any(|&c| is_gap(c))
    }

    /// The piece that was given for a digit.
    pub(super) fn piece_of_digit(&self, digit: char) -> Option<&Piece> {
        self.given.get(&digit)
    }

    pub(super) fn gives(&self, letter: char) -> bool {
        self.given.contains_key(&letter) || self.walls.contains(&letter)
    }

    /// Every letter that stands for a piece: those given, and where no terrain names them, their
    /// other case and the chessmen in upper case.
    pub(super) fn pieces(&self) -> HashMap<char, Piece> {
        let chessman = |letter: char| Some((letter, letter.to_string().parse().ok()?));
        let both_cases = |(&letter, piece): (&char, &Piece)| {
            let piece = if self.is_trusted {
                piece.as_drawn()
            } else {
                piece.clone()
            };
            [letter, letter.to_ascii_lowercase()].map(|letter| (letter, piece.clone()))
        };
        let chessmen = if self.marks.is_empty() { CHESSMEN } else { "" };
        chessmen
            .chars()
            .filter(|letter| !self.walls.contains(letter))
            .filter_map(chessman)
            .chain(self.given.iter().flat_map(both_cases))
            .filter(|(letter, _)| self.letters.contains(letter) || !self.names(*letter))
            .filter(|(letter, _)| !self.marks.contains(letter))
            .collect()
    }

    /// Whether `letter` draws a chessman by default.
    pub(super) fn is_chessman(&self, letter: char) -> bool {
        CHESSMEN.contains(letter) && !self.gives(letter) && !self.marks.contains(&letter)
    }

    pub(super) fn position(&self, board: Board, pieces: Vec<Placed>) -> Result<Position> {
        let mut board = self.units.iter().try_fold(board, Board::with_unit)?;
        for &sign in &self.marks {
            if board.mark(sign).is_none() {
                let message = format!("the mark `{}` is not drawn", escape(&sign.to_string()));
                return Err(Error::bad_input(message).with_help(
                    "a mark is a character of a picture, in the same letter case; a square is d3 or 3,2",
                ));
            }
            if let Some(kind) = self.given.get(&sign.to_ascii_uppercase()) {
                board = board.with_mark_kind(sign, kind);
            }
        }
        Ok(Position { board, pieces })
    }
}
