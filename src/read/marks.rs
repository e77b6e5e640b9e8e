//! Marks: one letter or sign where a square is expected.

use std::borrow::Cow;
use std::fmt::Write;

use super::split::is_gap;
use crate::{Board, Error, Result, Square, limits};

/// The marks among the words of a line of squares, such as the `S` and the `@` of `wazir@S @ 3,4`.
/// A [`Legend`](super::Legend) must have them before the map is read.
pub fn marks(line: &str) -> impl Iterator<Item = char> {
    line.split_whitespace()
        .filter_map(split)
        .map(|(_, sign)| sign)
}

/// Whether `c` is a letter or a sign. Digits are terrain, and the rest separate or join squares.
pub(super) fn can_mark(c: char) -> bool {
    !(c.is_numeric() || c.is_whitespace() || c.is_control() || is_gap(c) || "()[]".contains(c))
}

/// The `KIND@` of a word that is a mark, which may be empty, and its sign.
fn split(word: &str) -> Option<(&str, char)> {
    let sign = word.chars().next_back().filter(|&c| can_mark(c))?;
    let kind = &word[..word.len() - sign.len_utf8()];
    (kind.is_empty() || kind.len() > 1 && kind.ends_with('@')).then_some((kind, sign))
}

/// The one square that `text` stands for, if it is a mark of `board`.
pub(super) fn square(board: &Board, text: &str) -> Option<Result<Square>> {
    let ("", sign) = split(text)? else {
        return None;
    };
    Some(match board.mark(sign)? {
        [only] => Ok(*only),
        several => Err(board.drawn_twice(sign, several)),
    })
}

/// `line`, with the squares of each of `board`'s marks in its place. With `is_one`, a mark must have
/// just one.
pub(super) fn spelt_out<'a>(line: &'a str, board: &Board, is_one: bool) -> Result<Cow<'a, str>> {
    let marked = |word| {
        let (kind, sign) = split(word)?;
        Some((kind, sign, board.mark(sign)?))
    };
    if !line.split_whitespace().any(|word| marked(word).is_some()) {
        return Ok(line.into());
    }
    let mut spelt = String::new();
    let mut count = 0;
    for word in line.split_whitespace() {
        let Some((kind, sign, squares)) = marked(word) else {
            spelt.extend([word, " "]);
            continue;
        };
        if is_one && squares.len() > 1 {
            return Err(board.drawn_twice(sign, squares));
        }
        count += squares.len();
        if count > limits::LISTED_SQUARES {
            let error = Error::refused("the marks are past the limit of 2^22 squares");
            return Err(error.with_help("draw fewer of them"));
        }
        for &square in squares {
            let _ = write!(spelt, "{kind}{} ", board.pair_label(square));
        }
    }
    Ok(spelt.into())
}
