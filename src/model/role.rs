//! What a column of a list holds.

use std::fmt;
use std::str::FromStr;

use crate::report::error::clip;
use crate::{Error, Result};

/// What a column of a list holds. It parses from each of its names, in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// `x`, `col` or `column`
    X,
    /// `y` or `row`
    Y,
    /// `square` or `position`
    Square,
    /// `piece`, `kind`, `unit` or `type`
    Piece,
    /// `weight`
    Weight,
    /// `size`
    Size,
    /// `delay`
    Delay,
    /// `ignore`
    Ignore,
}

/// Each role's own name comes first.
const NAMES: [(Role, &[&str]); 8] = [
    (Role::X, &["x", "col", "column"]),
    (Role::Y, &["y", "row"]),
    (Role::Square, &["square", "position"]),
    (Role::Piece, &["piece", "kind", "unit", "type"]),
    (Role::Weight, &["weight"]),
    (Role::Size, &["size"]),
    (Role::Delay, &["delay"]),
    (Role::Ignore, &["ignore"]),
];

impl Role {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        let entry = NAMES.iter().find(|(_, names)| names.contains(&&*name));
        entry.map(|&(role, _)| role)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[*self as usize].1[0])
    }
}

impl FromStr for Role {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(text).ok_or_else(|| {
            Error::bad_input(format!("`{}` is not a column's role", clip(text)))
                .with_help("use x, y, square, piece, weight, size, delay or ignore")
        })
    }
}
