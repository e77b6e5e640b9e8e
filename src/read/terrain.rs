//! An entry of a terrain, as text: `~=4`, `3-9=wall`, `#33aa00=2`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::number::integer;
use crate::report::error::clip;
use crate::{Cell, Error, Result, Terrain};

impl Terrain {
    /// The terrain that has these entries, as [`with_entry`](Self::with_entry) reads them.
    pub fn from_entries(entries: &[impl AsRef<str>]) -> Result<Self> {
        let add = |terrain: Self, entry| terrain.with_entry(entry);
        entries.iter().map(AsRef::as_ref).try_fold(Self::new(), add)
    }

    /// Adds the entry `CELL=COST`, which is split at its last `=`. A cost is a positive number, or
    /// `wall`. `other=value` makes each number that no entry names cost itself.
    pub fn with_entry(self, text: &str) -> Result<Self> {
        let blame = |part, error: Error| error.at_part(1, text, part);
        let Some((cell, cost)) = text.rsplit_once('=') else {
            let error = Error::bad_input(format!("`{}` gives no cost", clip(text)));
            return Err(blame(
                text,
                error.with_help("write it as CELL=COST, such as ~=4 or 0=wall"),
            ));
        };
        let cell: Cell = cell.parse().map_err(|error| blame(cell, error))?;
        match cost.trim().parse::<f64>() {
            Ok(number) if number > 0.0 => {
                let entry = Self::new().cost(cell.clone(), number);
                entry.check().map_err(|error| blame(cost, error))?;
                Ok(self.cost(cell, number))
            }
            _ if cost.trim().eq_ignore_ascii_case("wall") => Ok(self.wall(cell)),
            _ if cost.trim().eq_ignore_ascii_case("value") && cell == Cell::Other => {
                Ok(self.others_by_value())
            }
            _ => {
                let error = Error::bad_input(format!("`{}` is not a cost", clip(cost)));
                Err(blame(
                    cost,
                    error.with_help("give a number above 0, or wall"),
                ))
            }
        }
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let word = text.trim();
        let cell = range(word).map(Self::Numbers).or_else(|| {
            let c = text.parse::<char>().or_else(|_| word.parse());
            c.ok().map(Self::Char)
        });
        match cell.or_else(|| colour(word)).or_else(|| tiles(word)) {
            Some(Self::Numbers(range) | Self::Tiles(_, range)) if range.is_empty() => {
                Err(Error::bad_input(format!("the range {} runs backwards", clip(word)))
                    .with_help("put the smaller number first"))
            }
            Some(cell) => Ok(cell),
            None if word.eq_ignore_ascii_case("space") => Ok(Self::Char(' ')),
            None if word.eq_ignore_ascii_case("other") => Ok(Self::Other),
            None => Err(Error::bad_input(format!("`{}` is not a cell", clip(text))).with_help(
                "a cell is one character, space, a whole number, a range such as 3-9, a colour such as #33aa00, a tile such as walls/14, or other",
            )),
        }
    }
}

fn colour(text: &str) -> Option<Cell> {
    let is_hex =
        |digits: &&str| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
    let digits = text.strip_prefix('#').filter(is_hex)?;
    let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(Cell::Colour(colour))
}

fn tiles(text: &str) -> Option<Cell> {
    let (tileset, ids) = text.rsplit_once('/')?;
    Some(Cell::Tiles(tileset.to_owned(), range(ids)?))
}

/// One whole number, or two with a dash between them.
fn range(text: &str) -> Option<RangeInclusive<i64>> {
    // The first character may be a minus sign.
    match text.get(1..)?.find('-').map(|at| at + 1) {
        Some(dash) => Some(integer(&text[..dash])?..=integer(&text[dash + 1..])?),
        None => integer(text).map(|only| only..=only),
    }
}
