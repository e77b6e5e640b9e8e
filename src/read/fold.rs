//! What keyboards and word processors put in place of ASCII.

use std::borrow::Cow;

/// One character for each, so that columns stay the same.
#[inline]
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        Cow::Borrowed(text)
    } else {
        text.chars().map(fold_char).collect()
    }
}

pub(super) fn fold_char(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '−' => '-',
        '‘' | '’' | '‚' | '“' | '”' | '„' | '«' | '»' => '"',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// The place in `original` of the byte `offset` of its folded form.
pub(super) fn unfold(original: &str, folded: &str, offset: usize) -> usize {
    let column = folded[..offset].chars().count();
    original
        .char_indices()
        .nth(column)
        .map_or(original.len(), |(at, _)| at)
}
