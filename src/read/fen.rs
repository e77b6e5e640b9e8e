//! Forsyth–Edwards Notation, for a board of any size.

use std::collections::BTreeMap;

use super::legend::CHESSMEN;
use super::lines::Line;
use super::number::natural;
use super::{Legend, Position};
use crate::model::board::{FenPieces, OtherGame};
use crate::report::error::clip;
use crate::report::plural::counted;
use crate::{Board, Error, Result};

/// Reads the placement field of a FEN. One side's pieces are kept, and every other man is a wall,
/// as is `*`. A run of digits is one number. Pieces in hand and the fields after the side to move are
/// ignored. A position of xiangqi, janggi or shogi is bad input until the legend gives its letters.
/// It may come as a PGN tag, `[FEN "…"]`, or as an engine's `position fen …`.
///
/// ```
/// let position = knightmeet::read::fen("8/8/8/8/8/8/1p6/N7 w - - 0 1", &Default::default())?;
/// assert_eq!(position.pieces, [knightmeet::Piece::knight().at((0, 0))]);
/// assert_eq!(position.board.landing_cost((1, 1)), None);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn fen(text: &str, legend: &Legend) -> Result<Position> {
    let line = Line {
        number: 1,
        text: text.into(),
    };
    let fields = Fields::of(&line)?;
    let mut ranks: Vec<&str> = fields.placement.split('/').collect();
    if ends_in_a_pocket(&ranks) {
        ranks.pop();
    }
    let kinds = legend.pieces();
    let mut men = Vec::new();
    let mut walls = Vec::new();
    let mut width = None;
    for (&rank, y) in ranks.iter().zip((0..ranks.len() as i64).rev()) {
        let mut x = 0_i64;
        for item in items(rank) {
            let letter = item.chars().next().unwrap_or_default();
            let is_man = !letter.is_ascii_digit() && !is_promoted(item);
            let run = natural(item).filter(|_| letter != '0');
            match kinds.get(&letter.to_ascii_uppercase()).filter(|_| is_man) {
                Some(kind) => men.push((letter, kind.at((x, y)))),
                None if letter.is_ascii_alphabetic() || letter == '*' || is_promoted(item) => {
                    walls.push((x, y))
                }
                None if run.is_some() => {}
                None => {
                    let error =
                        Error::bad_input(format!("`{}` has no meaning in a FEN", clip(item)));
                    return Err(line.blame_part(item, error.with_help("a rank holds letters for men, * for walls, and numbers from 1 for empty squares")));
                }
            }
            x = x.saturating_add(run.unwrap_or(1));
        }
        let expected = *width.get_or_insert(x);
        if x != expected || x == 0 {
            let error = match x {
                0 => Error::bad_input("a rank of the FEN is empty")
                    .with_help("a FEN has one / between ranks, and none at its ends"),
                _ => Error::bad_input(format!(
                    "rank {} has {}, but the top rank has {expected}",
                    y + 1,
                    counted(x as u64, "square")
                ))
                .with_help("give every rank the same length; a run of digits is one number"),
            };
            return Err(line.blame_part(rank, error));
        }
    }
    let mut board = Board::new(width.unwrap_or(0) as u64, ranks.len() as u64)?;
    walls.into_iter().try_for_each(|wall| board.block(wall))?;
    let game = Game::of(&ranks, &board).filter(|_| !legend.is_trusted);
    let is_black = legend.black.unwrap_or_else(|| fields.black_moves(game));
    if let Some(game) = game.and_then(|game| game.unexplained(&ranks, legend, is_black)) {
        return Err(game.error());
    }
    let mut pieces = Vec::new();
    let mut others = BTreeMap::new();
    for (letter, placed) in men {
        if !letter.is_ascii_alphabetic() || letter.is_ascii_lowercase() == is_black {
            pieces.push(placed);
            continue;
        }
        board.block(placed.square)?;
        if legend.black.is_none() {
            others.insert(placed.square, placed.piece);
        }
    }
    let men = FenPieces {
        own: pieces.clone(),
        others,
        others_game: game.and_then(|game| game.unexplained(&ranks, legend, !is_black)),
    };
    legend.position(
        board.with_men(men, is_black && !legend.is_forward_up),
        pieces,
    )
}

fn has_both_kings(ranks: &[&str]) -> bool {
    holds(ranks, "K") && holds(ranks, "k")
}

/// Lichess writes crazyhouse's pieces in hand as a ninth part.
fn ends_in_a_pocket(ranks: &[&str]) -> bool {
    let is_eight_wide = |rank: &&str| {
        items(rank)
            .map(|item| natural(item).unwrap_or(1).min(9))
            .sum::<i64>()
            == 8
    };
    matches!(ranks, [board @ .., pocket] if board.len() == 8
        && pocket.chars().all(|c| c.is_ascii_alphabetic() || c == '~')
        && board.iter().all(is_eight_wide)
        && has_both_kings(board))
}

/// A game whose FEN uses the letters of chess for other men.
#[derive(Clone, Copy, PartialEq)]
enum Game {
    /// Or janggi, which has the same board and letters.
    Xiangqi,
    Shogi,
}

impl Game {
    fn of(ranks: &[&str], board: &Board) -> Option<Self> {
        match board.size()? {
            _ if holds(ranks, "Qq") => None,
            (9, 10) if has_both_kings(ranks) || holds(ranks, "AaCc") => Some(Self::Xiangqi),
            (9, 9) | (5, 5) if holds(ranks, "Kk") && holds(ranks, "GSLgsl+") => Some(Self::Shogi),
            _ => None,
        }
    }

    /// The meanings to offer, if the side has a chessman's letter that the legend does not give.
    fn unexplained(self, ranks: &[&str], legend: &Legend, is_black: bool) -> Option<OtherGame> {
        // No kind keeps to a palace or a river bank, so those men are offered as walls.
        const XIANGQI: &[(char, &str)] = &[
            ('K', "wall"),
            ('R', "rook"),
            ('B', "wall"),
            ('N', "horse"),
            ('H', "horse"),
        ];
        const SHOGI: &[(char, &str)] = &[
            ('K', "king"),
            ('R', "rook"),
            ('B', "bishop"),
            ('N', "fN"),
            ('G', "WfF"),
            ('S', "FfW"),
            ('L', "fR"),
        ];
        let (name, meanings) = match self {
            Self::Xiangqi => ("xiangqi", XIANGQI),
            Self::Shogi => ("shogi", SHOGI),
        };
        let is_unexplained = |&(letter, _): &(char, _)| {
            let man = if is_black {
                letter.to_ascii_lowercase()
            } else {
                letter
            };
            let mut men = ranks.iter().flat_map(|rank| items(rank));
            !legend.gives(letter) && men.any(|item| item.starts_with(man))
        };
        let letters: Vec<_> = meanings.iter().copied().filter(is_unexplained).collect();
        let is_misread = letters.iter().any(|&(letter, _)| CHESSMEN.contains(letter));
        is_misread.then_some(OtherGame { name, letters })
    }
}

fn holds(ranks: &[&str], letters: &str) -> bool {
    let is_wanted = |c| letters.contains(c);
    ranks.iter().any(|rank| rank.contains(is_wanted))
}

/// The FEN in a PGN tag or in an engine's command, or else all of the line.
fn unwrapped<'a>(line: &'a Line) -> Result<&'a str> {
    let trimmed = |text: &'a str| text.trim().trim_matches(['"', '\'', '“', '”', '\u{feff}']);
    let after = |word: &str, text: &'a str| {
        let (first, rest) = text.split_once(char::is_whitespace)?;
        first.eq_ignore_ascii_case(word).then(|| rest.trim_start())
    };
    let text = trimmed(&line.text);
    let command = after("position", text).unwrap_or(text);
    let (fen, rest) = if let Some(tag) = after("[fen", text) {
        let end = tag
            .match_indices(['"', '“', '”'])
            .nth(1)
            .map_or(tag.len(), |(end, _)| end);
        (
            &tag[..end],
            tag[end..].trim_start_matches(['"', '“', '”', ']', ' ']),
        )
    } else if let Some(fen) = after("fen", command).or_else(|| after("sfen", command)) {
        fen.split_once(" moves").unwrap_or((fen, ""))
    } else {
        (
            if command.starts_with("startpos") {
                command
            } else {
                text
            },
            "",
        )
    };
    if !rest.trim().is_empty() {
        let error = Error::bad_input("more follows the FEN, and moves are not played here");
        return Err(line.blame_part(
            rest.trim(),
            error.with_help("give the FEN of the position that you mean, alone"),
        ));
    }
    Ok(trimmed(fen))
}

struct Fields<'a> {
    placement: &'a str,
    has_pocket: bool,
    side: Option<&'a str>,
}

impl<'a> Fields<'a> {
    /// Whether the men in lower case are to move.
    fn black_moves(&self, game: Option<Game>) -> bool {
        // In shogi's own SFEN, `b` is the side in upper case. Engines that write a pocket keep to chess.
        let lower_case = match game {
            Some(Game::Shogi) if !self.has_pocket => "w",
            _ => "b",
        };
        self.side
            .is_some_and(|side| side.eq_ignore_ascii_case(lower_case))
    }

    fn of(line: &'a Line) -> Result<Self> {
        let text = unwrapped(line)?;
        let (field, later) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        if field.eq_ignore_ascii_case("startpos") {
            let error = Error::bad_input("`startpos` is not a FEN")
                .with_help("write the position out: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
            return Err(line.blame_part(field, error));
        }
        // What follows must be the side to move: anything else may be more of the board.
        let next = later.split_whitespace().next();
        if let Some(stray) = next.filter(|word| !matches!(*word, "w" | "b" | "r" | "W" | "B" | "-"))
        {
            let error =
                Error::bad_input("the side to move, w or b, should follow the FEN's first space");
            return Err(line.blame_part(
                stray,
                error.with_help("write the ranks with no spaces between them"),
            ));
        }
        let pocket = field
            .strip_suffix(']')
            .and_then(|rest| rest.rsplit_once('['));
        Ok(Self {
            placement: pocket.map_or(field, |(ranks, _in_hand)| ranks),
            has_pocket: pocket.is_some(),
            side: next,
        })
    }
}

/// Shogi writes a promoted man as `+P`.
fn is_promoted(item: &str) -> bool {
    matches!(item.as_bytes(), [b'+', letter, ..] if letter.is_ascii_alphabetic())
}

/// Each number, and each man with its marks of promotion.
fn items(mut rank: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = rank.chars().next()?;
        let length = if first.is_ascii_digit() {
            rank.find(|c: char| !c.is_ascii_digit())
                .unwrap_or(rank.len())
        } else if is_promoted(rank) || (first.is_ascii_alphabetic() && rank[1..].starts_with('~')) {
            2
        } else {
            first.len_utf8()
        };
        let item;
        (item, rank) = rank.split_at(length);
        Some(item)
    })
}
