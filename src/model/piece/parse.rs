//! Text to a kind of piece: a name, a leaper, exact steps or Betza notation, and then its traits.

use std::str::FromStr;

use super::{Corners, Pays, Piece, betza, names};
use crate::report::error::clip;
use crate::{Error, Fault, Result};

impl FromStr for Piece {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse_with(text, &[])
    }
}

impl Piece {
    /// Parses a kind, which may also be the name of one of `units`, in any letter case. Such a name
    /// wins over Betza notation.
    pub fn parse_with(text: &str, units: &[Self]) -> Result<Self> {
        let text = text.trim();
        let mut parts = text.split(':');
        let base = parts.next().unwrap_or_default().trim();
        let mut piece = if base.eq_ignore_ascii_case("steps") {
            let piece = Self::from_steps(pairs(parts.next())?)?;
            piece.changed(|kind| kind.is_ambiguous = kind.moves.is_lopsided())
        } else if base.eq_ignore_ascii_case("offsets") {
            Self::from_offsets(pairs(parts.next())?)?
        } else {
            plain_kind(base, units)?
        };
        let mut given = Vec::new();
        for part in parts {
            piece = with_trait(&piece, part, &mut given)
                .map_err(|error| error.at_part(1, text, part))?;
        }
        Ok(piece)
    }
}

impl FromStr for Corners {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match &*text.to_ascii_lowercase() {
            "never" => Ok(Self::Never),
            "one" => Ok(Self::One),
            "always" => Ok(Self::Always),
            _ => Err(
                Error::bad_input(format!("`{}` is not a rule for corners", clip(text)))
                    .with_help("use never, one or always"),
            ),
        }
    }
}

impl FromStr for Pays {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match &*text.to_ascii_lowercase() {
            "landing" => Ok(Self::Landing),
            "mean" => Ok(Self::Mean),
            _ => Err(
                Error::bad_input(format!("`{}` is not a way to pay", clip(text)))
                    .with_help("use landing or mean"),
            ),
        }
    }
}

fn plain_kind(text: &str, units: &[Piece]) -> Result<Piece> {
    let is_named = |unit: &&Piece| unit.is_called(text);
    if let Some(named) = units
        .iter()
        .find(is_named)
        .cloned()
        .or_else(|| names::built_in(text))
    {
        return Ok(named);
    }
    if text.is_empty() {
        return Err(Error::bad_input("the kind of piece is missing").with_help(choices(units)));
    }
    if text.starts_with(|c: char| c.is_ascii_digit() || c == '(' || c == '-') {
        let (a, b) = pair(text)?;
        return Piece::leaper(a, b);
    }
    match betza::parse(text) {
        Ok(moves) => Ok(Piece::described(moves, || text.to_owned())),
        Err(error) => Err(unknown(text, units, error)),
    }
}

/// `piece` with the trait `NAME=VALUE`, whose name joins those `given`.
fn with_trait(piece: &Piece, text: &str, given: &mut Vec<String>) -> Result<Piece> {
    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    let name = name.trim().to_ascii_lowercase();
    let value = value.trim();
    if given.contains(&name) {
        return Err(
            Error::bad_input(format!("the trait `{name}` is given twice"))
                .with_help("delete one of them"),
        );
    }
    given.push(name.clone());
    let number = || {
        value.parse::<f64>().map_err(|_| {
            Error::bad_input(format!("the {name} `{}` is not a number", clip(value)))
                .with_help("write it as in 3 or 0.25")
        })
    };
    match &*name {
        "weight" => piece.with_weight(number()?),
        "delay" => piece.with_delay(number()?),
        "pays" => piece.with_pays(value.parse()?),
        // What is no whole number is out of range, and gets that message.
        "size" => piece.with_size(value.parse().unwrap_or(0)),
        "corners" => piece.with_corners(value.parse()?),
        _ => Err(
            Error::bad_input(format!("`{}` is not a trait", clip(&name)))
                .with_help("the traits are weight=N, delay=N, size=N, corners=never, one or always, and pays=landing or mean"),
        ),
    }
}

fn pairs(text: Option<&str>) -> Result<Vec<(i32, i32)>> {
    text.unwrap_or_default().split('/').map(pair).collect()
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
            .with_help("a leaper is two whole numbers, as in 1,4; exact moves are offsets:1,2/-1,2")
    })
}

/// Chooses between "a misspelt name" and the Betza parser's own complaint.
fn unknown(text: &str, units: &[Piece], as_betza: Error) -> Error {
    let error = Error::bad_input(format!("`{}` is not a piece", clip(text)))
        .with_fault(Fault::UnknownPiece);
    let upper = text.to_ascii_uppercase();
    let is_word = text.chars().skip(1).all(|c| !c.is_ascii_uppercase());
    if let Some(name) = names::nearest(text, units) {
        error.with_help(format!("did you mean {name}?"))
    } else if text.len() <= 2 && !text.contains(char::is_uppercase) && betza::parse(&upper).is_ok()
    {
        error.with_help(format!(
            "Betza notation is case-sensitive: did you mean {upper}?"
        ))
    } else if is_word
        && (text.chars().count() > 2 || upper != text && !text.contains(char::is_uppercase))
    {
        error.with_help(choices(units))
    } else {
        as_betza
            .about(&format!("the piece `{}`", clip(text)))
            .with_fault(Fault::UnknownPiece)
    }
}

fn choices(units: &[Piece]) -> String {
    let names: Vec<&str> = units
        .iter()
        .chain(&*names::NAMED)
        .map(Piece::name)
        .collect();
    format!(
        "use Betza notation, a leaper such as 1,4, a declared unit, or one of: {}",
        names.join(", ")
    )
}
