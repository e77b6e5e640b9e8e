//! Forsyth–Edwards Notation, for a board of any size.

use super::lines::Line;
use super::number::natural;
use super::{Legend, Position};
use crate::model::board::Men;
use crate::report::error::clip;
use crate::report::plural::counted;
use crate::{Board, Error, Note, Result};

/// Reads the placement field of a FEN. One side's pieces are kept, and every other man is a wall,
/// as is `*`. A run of digits is one number. Pieces in hand and the later fields are ignored.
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
    let mut ranks: Vec<&str> = placement(&line)?.split('/').collect();
    if ends_in_a_pocket(&ranks) {
        ranks.pop();
    }
    let kinds = legend.pieces();
    let (mut pieces, mut walls, mut width) = (Vec::new(), Vec::new(), None);
    for (&rank, y) in ranks.iter().zip((0..ranks.len() as i64).rev()) {
        let mut x = 0_i64;
        for item in items(rank) {
            let letter = item.chars().next().unwrap_or_default();
            let ours = match letter {
                'A'..='Z' | 'a'..='z' => letter.is_ascii_lowercase() == legend.black,
                _ => !letter.is_ascii_digit() && !is_promoted(item),
            };
            let run = natural(item).filter(|_| letter != '0');
            match kinds.get(&letter.to_ascii_uppercase()).filter(|_| ours) {
                Some(kind) => pieces.push(kind.at((x, y))),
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
    let men = Men {
        black: legend.black,
        other_game: other_game(&ranks, &board, legend),
    };
    legend.position(board.with_men(men), pieces)
}

fn has_both_kings(ranks: &[&str]) -> bool {
    ['K', 'k']
        .iter()
        .all(|&king| ranks.iter().any(|rank| rank.contains(king)))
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

/// The note for a position of xiangqi or shogi that has letters which the legend leaves to chess.
fn other_game(ranks: &[&str], board: &Board, legend: &Legend) -> Option<Note> {
    let holds = |letters: &str| {
        ranks
            .iter()
            .any(|rank| rank.contains(|c| letters.contains(c)))
    };
    let (game, kinds): (_, &[_]) = match (board.size()?, legend.black) {
        _ if !has_both_kings(ranks) || holds("Qq") => return None,
        ((9, 10), _) => (
            "xiangqi",
            &[
                ('N', "horse"),
                ('H', "horse"),
                ('B', "elephant"),
                ('E', "elephant"),
                ('K', "wazir"),
            ],
        ),
        _ if !holds("GSLgsl+") => return None,
        ((9, 9) | (5, 5), false) => (
            "shogi",
            &[('N', "fN"), ('G', "WfF"), ('S', "FfW"), ('L', "fR")],
        ),
        ((9, 9) | (5, 5), true) => (
            "shogi",
            &[('N', "bN"), ('G', "WbF"), ('S', "FbW"), ('L', "bR")],
        ),
        _ => return None,
    };
    let is_misread = |&(letter, _): &(char, _)| {
        let ours = if legend.black {
            letter.to_ascii_lowercase()
        } else {
            letter
        };
        !legend.gives(letter) && holds(&ours.to_string())
    };
    let letters: Vec<_> = kinds.iter().copied().filter(is_misread).collect();
    (!letters.is_empty()).then_some(Note::ChessMoves { game, letters })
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

fn placement<'a>(line: &'a Line) -> Result<&'a str> {
    let text = unwrapped(line)?;
    let (field, later) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    if field.eq_ignore_ascii_case("startpos") {
        let error = Error::bad_input("`startpos` is not a FEN")
            .with_help("write the position out: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
        return Err(line.blame_part(field, error));
    }
    // What follows must be the side to move: anything else may be more of the board.
    let next = later.split_whitespace().next();
    if let Some(stray) = next.filter(|word| !matches!(*word, "w" | "b" | "r" | "W" | "B" | "-")) {
        let error =
            Error::bad_input("the side to move, w or b, should follow the FEN's first space");
        return Err(line.blame_part(
            stray,
            error.with_help("write the ranks with no spaces between them"),
        ));
    }
    Ok(field
        .strip_suffix(']')
        .and_then(|rest| rest.rsplit_once('['))
        .map_or(field, |(ranks, _in_hand)| ranks))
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
