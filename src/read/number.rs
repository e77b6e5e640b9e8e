//! Numbers. A whole one that is too large becomes the largest, so that a limit refuses it.

use super::lines::or_not_text;
use crate::report::error::clip;
use crate::{Error, Result};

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

/// The [`real`] number in a field. Where commas separate nothing, one may be its decimal point.
pub(super) fn field_number(text: &str, has_decimal_comma: bool) -> Result<f64> {
    if let Some(value) = real(text) {
        return Ok(value);
    }
    let parts = text.split_once(',').filter(|_| has_decimal_comma);
    let (Some((before, after)), Some(value)) = (parts, decimal(text)) else {
        let error = Error::bad_input(format!("`{}` is not a number", clip(text)))
            .with_help("write a number such as 12 or 0.5, and nothing else");
        return Err(or_not_text(text, error));
    };
    let thousands = integer(before).map(i64::abs);
    if matches!(thousands, Some(1..=999)) && after.len() == 3 && natural(after).is_some() {
        let message = format!("`{text}` could be {before}{after}, or {before}.{after}");
        return Err(Error::bad_input(message)
            .with_help("save the numbers with a decimal point, and nothing between thousands"));
    }
    Ok(value)
}
