//! Splits a line into its `[PIECE@]SQUARE` words, whatever separates them.

use std::ops::Range;

use super::number::integer;

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub piece: Option<Range<usize>>,
    /// A name, numbers joined by commas, or something that is no square.
    pub square: Range<usize>,
    /// Where a table has a column for y. `square` is then x alone.
    pub y: Option<Range<usize>>,
}

impl Word {
    pub fn span(&self) -> Range<usize> {
        let parts = self.piece.iter().chain(&self.y);
        parts.fold(self.square.clone(), |all, part| {
            all.start.min(part.start)..all.end.max(part.end)
        })
    }
}

/// The words of a folded line, up to a `#` comment.
#[derive(Clone)]
pub(super) struct Words<'a> {
    text: &'a str,
    at: usize,
}

#[inline]
fn separates(byte: u8) -> bool {
    matches!(
        byte,
        b' ' | b'\t'..=b'\r' | b',' | b';' | b'"' | b'\'' | b'(' | b')' | b'[' | b']'
    )
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    /// The words of the part `span` of `text`.
    pub fn within(text: &'a str, span: Range<usize>) -> Self {
        Self {
            text: &text[..span.end],
            at: span.start,
        }
    }

    /// What follows the `#` at `start`, if that is a spreadsheet's error and no comment.
    #[cold]
    fn error_value(&mut self, start: usize) -> Option<Word> {
        let end = self.pass(start, |byte| !separates(byte));
        let next_word = self.text[end..]
            .strip_prefix(' ')
            .and_then(|rest| rest.split_whitespace().next());
        let is_prose = next_word.is_some_and(|word| word.chars().all(char::is_alphabetic));
        (is_error_value(&self.text[start..end]) && !is_prose).then(|| {
            self.at = end;
            Word {
                piece: None,
                square: start..end,
                y: None,
            }
        })
    }

    #[inline]
    fn pass(&self, from: usize, keep: impl Fn(u8) -> bool) -> usize {
        let rest = &self.text.as_bytes()[from..];
        from + rest
            .iter()
            .position(|&byte| !keep(byte))
            .unwrap_or(rest.len())
    }

    #[inline]
    fn is_at(&self, at: usize, byte: u8) -> bool {
        self.text.as_bytes().get(at) == Some(&byte)
    }

    #[inline]
    fn run_end(&self, from: usize) -> usize {
        self.pass(from, |byte| {
            !separates(byte) && byte != b'@' && byte != b'#'
        })
    }

    /// The end of the term at `start`. A comma between two bare numbers joins them.
    #[inline]
    fn term_end(&self, start: usize) -> usize {
        let (mut from, mut end) = (start, self.run_end(start));
        loop {
            let comma = self.pass(end, |byte| byte == b' ');
            if !self.is_at(comma, b',') || !is_number(&self.text[from..end]) {
                return end;
            }
            from = self.pass(comma + 1, |byte| byte == b' ');
            let next_end = self.run_end(from);
            // A leaper's second number may have traits after it.
            let second = self.text[from..next_end].split(':').next();
            if !second.is_some_and(is_number) {
                return end;
            }
            end = next_end;
        }
    }
}

/// Whether `text` is what a spreadsheet writes, in any language, for a cell that it cannot work out:
/// `#N/A`, `#REF!`, `#DIV/0!`, `#NAME?`, `#WERT!`.
pub(super) fn is_error_value(text: &str) -> bool {
    const UNMARKED: [&str; 7] = [
        "N/A",
        "NA",
        "NV",
        "YOK",
        "GETTING_DATA",
        "SAKNAS",
        "HIÁNYZIK",
    ];
    let Some(name) = text.strip_prefix('#') else {
        return false;
    };
    let is_initials = name.chars().count() == 3 && name.chars().nth(1) == Some('/');
    let is_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    is_capitals && (is_initials || name.ends_with(['!', '?']))
        || UNMARKED
            .iter()
            .any(|known| known.eq_ignore_ascii_case(name))
}

#[inline]
fn is_number(text: &str) -> bool {
    integer(text).is_some()
}

impl Iterator for Words<'_> {
    type Item = Word;

    #[inline]
    fn next(&mut self) -> Option<Word> {
        let start = self.pass(self.at, separates);
        if start == self.text.len() {
            return None;
        }
        if self.is_at(start, b'#') {
            return self.error_value(start);
        }
        let opening = self.text.as_bytes().get(start..start + "steps:".len());
        let end = if opening.is_some_and(|opening| opening.eq_ignore_ascii_case(b"steps:")) {
            self.pass(start, |byte| {
                byte != b'@' && (!separates(byte) || b",()".contains(&byte))
            })
        } else {
            self.term_end(start)
        };
        let mut at_sign = end + usize::from(self.is_at(end, b')'));
        let bracketed_traits = at_sign > end && self.is_at(at_sign, b':');
        if bracketed_traits {
            at_sign = self.run_end(at_sign);
        }
        if !self.is_at(at_sign, b'@') {
            self.at = end;
            return Some(Word {
                piece: None,
                square: start..end,
                y: None,
            });
        }
        let has_bracket = self.text[start..end].contains('(');
        let piece = match start.checked_sub(1) {
            Some(before) if bracketed_traits && !has_bracket && self.is_at(before, b'(') => {
                before..at_sign
            }
            _ if has_bracket || bracketed_traits => start..at_sign,
            _ => start..end,
        };
        let square_start = self.pass(at_sign + 1, |byte| byte == b'(');
        self.at = self.term_end(square_start);
        Some(Word {
            piece: Some(piece),
            square: square_start..self.at,
            y: None,
        })
    }
}
