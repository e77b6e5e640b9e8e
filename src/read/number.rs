//! Numbers. A whole one that is too large becomes the largest, so that a limit refuses it.

use std::cell::Cell;

use super::lines::or_not_text;
use crate::report::error::clip;
use crate::{Error, Result};

const PLAIN_NUMBERS: &str =
    "save the numbers between commas, with a decimal point and nothing between thousands";

pub(super) fn integer(text: &str) -> Option<i64> {
    match text.strip_prefix('-') {
        Some(digits) => natural(digits).map(|value| -value),
        None => natural(text.strip_prefix('+').unwrap_or(text)),
    }
}

/// A whole number as tables hold it: `3`, `3.0` or `3e+00`. `3.000` may be three thousand.
pub(super) fn whole(text: &str) -> Option<i64> {
    integer(text).or_else(|| {
        let is_unclear = text.split_once('.').is_some_and(|(digits, decimals)| {
            integer(digits).is_none()
                || decimals.is_empty()
                || decimals.len() == 3 && natural(decimals).is_some()
        });
        let value: f64 = text.parse().ok().filter(|_| !is_unclear)?;
        (value.fract() == 0.0).then_some(value as i64)
    })
}

pub(super) fn natural(text: &str) -> Option<i64> {
    let digit = |value: i64, byte: u8| {
        byte.is_ascii_digit().then(|| {
            value
                .saturating_mul(10)
                .saturating_add(i64::from(byte - b'0'))
        })
    };
    text.bytes().try_fold(0, digit).filter(|_| !text.is_empty())
}

/// A number with a decimal point, or `inf` or `nan`. One too large for a double is none.
pub(super) fn real(text: &str) -> Option<f64> {
    let value: f64 = text.parse().ok()?;
    (value.is_finite() || !text.ends_with(char::is_numeric)).then_some(value)
}

#[inline]
pub(super) fn finite(text: &str) -> Option<f64> {
    real(text).filter(|value| value.is_finite())
}

/// Any finite number, with a decimal point or a decimal comma.
pub(super) fn decimal(text: &str) -> Option<f64> {
    finite(&text.replace(',', "."))
}

/// Reads the [`real`] numbers of one file. Where commas separate nothing, one may be a decimal point.
#[derive(Default)]
pub(super) struct Decimals {
    allows_commas: bool,
    has_comma: Cell<bool>,
    /// Whether there was a number such as `1.200`.
    has_grouping_point: Cell<bool>,
}

impl Decimals {
    pub fn new(allows_commas: bool) -> Self {
        Self {
            allows_commas,
            ..Self::default()
        }
    }

    /// For fields that have this separator between them.
    pub fn between(separator: char) -> Self {
        Self::new(matches!(separator, ';' | '\t'))
    }

    pub fn number(&self, text: &str) -> Result<f64> {
        let has_comma = self.allows_commas && text.contains(',');
        let Some(value) = (if has_comma { decimal(text) } else { real(text) }) else {
            let error = Error::bad_input(format!("`{}` is not a number", clip(text)))
                .with_help("write a number such as 12 or 0.5, and nothing else");
            return Err(or_not_text(text, error));
        };
        if has_comma {
            check_ungrouped(text, ',', value)?;
            self.has_comma.set(true);
        } else if self.allows_commas && may_group_thousands(text, '.') {
            self.has_grouping_point.set(true);
        }
        self.check_one_style()?;
        Ok(value)
    }

    /// A [`number`](Self::number) that is refused if it is like `1.200`, whatever else the file has.
    pub fn ungrouped(&self, text: &str) -> Result<f64> {
        let value = self.number(text)?;
        check_ungrouped(text, '.', value)?;
        Ok(value)
    }

    /// Learns from a field that is not read, if it has a decimal comma.
    pub fn notice(&self, field: &str) -> Result<()> {
        if self.allows_commas && field.contains(',') && decimal(field).is_some() {
            self.has_comma.set(true);
        }
        self.check_one_style()
    }

    fn check_one_style(&self) -> Result<()> {
        if !(self.has_comma.get() && self.has_grouping_point.get()) {
            return Ok(());
        }
        let message = "the file has decimal commas, so its points could stand between thousands";
        Err(Error::bad_input(message).with_help(PLAIN_NUMBERS))
    }
}

fn check_ungrouped(text: &str, sign: char, value: f64) -> Result<()> {
    if !may_group_thousands(text, sign) {
        return Ok(());
    }
    let message = format!("`{text}` could be {}, or {value}", text.replace(sign, ""));
    Err(Error::bad_input(message).with_help(PLAIN_NUMBERS))
}

fn may_group_thousands(text: &str, sign: char) -> bool {
    text.split_once(sign).is_some_and(|(thousands, rest)| {
        let thousands = integer(thousands).map(i64::abs);
        rest.len() == 3 && natural(rest).is_some() && matches!(thousands, Some(1..=999))
    })
}
