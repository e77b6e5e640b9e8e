//! Splits a line into its `[PIECE@]SQUARE` words, whatever separates them.

use super::number::{finite, integer};

/// Each part is a slice of the line, so that an error can point at it.
#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub kind: Option<&'a str>,
    /// A name, numbers joined by commas, or something that is no square.
    pub square: &'a str,
}

impl<'a> Word<'a> {
    fn bare(text: &'a str) -> Self {
        Self {
            text,
            kind: None,
            square: text,
        }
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

    /// What follows the `#` at `start`, if that is a spreadsheet's error and no comment.
    #[cold]
    fn error_value(&mut self, start: usize) -> Option<Word<'a>> {
        let value = error_value(&self.text[start..])?;
        self.at = start + value.len();
        Some(Word::bare(value))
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
        let mut from = start;
        let mut end = self.run_end(start);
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

/// The word that opens `text`, if it is what a spreadsheet writes in any language for a cell that
/// it cannot work out: `#` and then capitals, as in `#N/A`, `#DIV/0!` or `#WERT!`. So is `#####`,
/// which stands for a number that it has no room to show, if another cell follows.
pub(super) fn error_value(text: &str) -> Option<&str> {
    let end = text.bytes().position(separates).unwrap_or(text.len());
    let (value, rest) = text.split_at(end);
    let name = value.strip_prefix('#')?;
    if name.len() > 1 && name.bytes().all(|byte| byte == b'#') {
        let next_cell = rest.strip_prefix([',', ';', '\t'])?;
        return next_cell.contains(char::is_numeric).then_some(value);
    }
    let is_capitals =
        name.matches(char::is_uppercase).count() > 1 && !name.contains(char::is_lowercase);
    // Such as `#AA1` and `#K@B2`, which someone has commented out.
    let is_data = name.contains('@') || name.ends_with(char::is_numeric);
    let next_word = rest
        .strip_prefix(' ')
        .and_then(|it| it.split_whitespace().next());
    let is_prose = next_word.is_some_and(|word| word.chars().all(char::is_alphabetic));
    (is_capitals && !is_data && !is_prose).then_some(value)
}

/// `text` up to its `#` comment.
pub(super) fn without_comment(text: &str) -> &str {
    let mut from = 0;
    while let Some(offset) = text[from..].find('#') {
        let at = from + offset;
        let Some(value) = error_value(&text[at..]) else {
            return &text[..at];
        };
        // Of the signs inside the value only the last is tried, or a long one takes quadratic time.
        from = at + value.rfind('#').unwrap_or(0).max(1);
    }
    text
}

/// Whether `text` opens with a kind that lists its steps, whose commas separate no words.
#[inline]
fn opens_with_steps(text: &[u8]) -> bool {
    [&b"steps:"[..], b"offsets:"].iter().any(|prefix| {
        let opening = text.get(..prefix.len());
        opening.is_some_and(|opening| opening.eq_ignore_ascii_case(prefix))
    })
}

#[inline]
fn is_number(text: &str) -> bool {
    integer(text).is_some() || finite(text).is_some()
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline]
    fn next(&mut self) -> Option<Word<'a>> {
        let start = self.pass(self.at, separates);
        if start == self.text.len() {
            return None;
        }
        if self.is_at(start, b'#') {
            return self.error_value(start);
        }
        let end = if opens_with_steps(&self.text.as_bytes()[start..]) {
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
            return Some(Word::bare(&self.text[start..end]));
        }
        let has_bracket = self.text[start..end].contains('(');
        let kind = match start.checked_sub(1) {
            Some(before) if bracketed_traits && !has_bracket && self.is_at(before, b'(') => {
                before..at_sign
            }
            _ if has_bracket || bracketed_traits => start..at_sign,
            _ => start..end,
        };
        let square_start = self.pass(at_sign + 1, |byte| byte == b'(');
        self.at = self.term_end(square_start);
        Some(Word {
            text: &self.text[kind.start..self.at],
            kind: Some(&self.text[kind]),
            square: &self.text[square_start..self.at],
        })
    }
}
