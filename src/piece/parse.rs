//! Text to a kind of piece: a name, a leaper, exact steps or Betza notation.

use std::str::FromStr;

use super::{Piece, betza, names};
use crate::error::clip;
use crate::{Error, Result};

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        if let Some(named) = names::NAMED
            .iter()
            .find(|named| named.name().eq_ignore_ascii_case(text))
        {
            return Ok(named.clone());
        }
        if let Some((_, steps)) = text
            .split_once(':')
            .filter(|(word, _)| word.eq_ignore_ascii_case("steps"))
        {
            return Self::from_steps(steps.split('/').map(pair).collect::<Result<Vec<_>>>()?);
        }
        if text.is_empty() {
            return Err(Error::bad_input("the kind of piece is missing").with_help(choices()));
        }
        if text.starts_with(|c: char| c.is_ascii_digit() || c == '(' || c == '-') {
            let (a, b) = pair(text)?;
            return Self::leaper(a, b);
        }
        match betza::parse(text) {
            Ok(moves) => Ok(Self::described(moves, || text.to_owned())),
            Err(error) => Err(unknown(text, error)),
        }
    }
}

fn pair(text: &str) -> Result<(i32, i32)> {
    let text = text.trim();
    let bare = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'))
        .unwrap_or(text);
    let number = |digits: &str| {
        use std::num::IntErrorKind::{NegOverflow, PosOverflow};
        match digits.trim().parse::<i32>() {
            // Any value past the limit for a leap gets that limit's message.
            Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => Some(i32::MAX),
            parsed => parsed.ok(),
        }
    };
    let parsed = bare
        .split_once(',')
        .and_then(|(a, b)| Some((number(a)?, number(b)?)));
    parsed.ok_or_else(|| {
        Error::bad_input(format!("`{}` is not a step", clip(text)))
            .with_help("a leaper is two whole numbers, as in 1,4; exact steps are steps:1,2/-1,2")
    })
}

/// Chooses between "a misspelt name" and the Betza parser's own complaint.
fn unknown(text: &str, as_betza: Error) -> Error {
    let error = Error::bad_input(format!("`{}` is not a piece", clip(text)));
    let upper = text.to_ascii_uppercase();
    let is_word = text.chars().skip(1).all(|c| !c.is_ascii_uppercase());
    if let Some(name) = names::nearest(text) {
        error.with_help(format!("did you mean {name}?"))
    } else if text.len() <= 2 && !text.contains(char::is_uppercase) && betza::parse(&upper).is_ok()
    {
        error.with_help(format!(
            "Betza notation is case-sensitive: did you mean {upper}?"
        ))
    } else if is_word && text.chars().count() > 2 {
        error.with_help(choices())
    } else {
        as_betza.about(&format!("the piece `{}`", clip(text)))
    }
}

fn choices() -> String {
    let names: Vec<&str> = Piece::names().collect();
    format!(
        "use Betza notation, a leaper such as 1,4, or one of: {}",
        names.join(", ")
    )
}
