//! Numbers. A whole one that is too large becomes the largest, so that a limit refuses it.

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

/// Any finite number, with a decimal point or a decimal comma.
pub(super) fn decimal(text: &str) -> Option<f64> {
    let value: f64 = text.replace(',', ".").parse().ok()?;
    value.is_finite().then_some(value)
}
