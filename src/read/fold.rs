//! What keyboards and word processors put in place of ASCII.

use std::borrow::Cow;

use super::decode::UNDECODED;

/// Fewer undecoded bytes than this cannot be a whole square in full-width characters.
const UNDECODED_SQUARE: usize = 4;

/// One character for each, so that columns stay the same.
///
/// Undecoded bytes become spaces, as no-break spaces and curly quotes do, except where they could be
/// a minus sign or a square.
#[inline]
pub(super) fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    let mut folded: Vec<char> = text.chars().map(fold_char).collect();
    let mut start = 0;
    while let Some(offset) = folded[start..].iter().position(|&c| c == UNDECODED) {
        start += offset;
        let end = start
            + folded[start..]
                .iter()
                .take_while(|&&c| c == UNDECODED)
                .count();
        let (before, after) = (folded[..start].last(), folded.get(end));
        let touches_a_word = before.into_iter().chain(after).any(|c| c.is_alphanumeric());
        let is_before_number =
            matches!(folded[end..], ['0'..='9', ..] | ['-' | '+', '0'..='9', ..]);
        if !is_before_number && (touches_a_word || end - start < UNDECODED_SQUARE) {
            folded[start..end].fill(' ');
        }
        start = end;
    }
    folded.into_iter().collect()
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
