//! What keyboards and word processors put in place of ASCII.
//!
//! Folding gives one character for each, so a fault's column is the same before and after.

use std::borrow::Cow;

#[inline]
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    fold_except(text, |_| false)
}

#[inline]
pub(super) fn fold_except(text: &str, stays: impl Fn(char) -> bool) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let folded = |c| if stays(c) { c } else { fold_char(c) };
    text.chars().map(folded).collect()
}

pub(super) fn fold_char(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '−' => '-',
        '‘' | '’' | '‚' | '“' | '”' | '„' | '«' | '»' => '"',
        '\u{200b}' | '\u{feff}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}
