//! The one splitter of rows into fields, for maps, lists and scenarios.

use csv_core::ReadFieldResult;

use super::fold::fold_char;
use crate::Result;
use crate::runtime::memory;

/// Stands for any run of spaces and tabs.
pub(super) const BLANKS: char = ' ';
/// A comma is last, since beside the others it may be a decimal comma.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// What may stand between cells or words: spaces, and what a spreadsheet adds.
pub(super) fn is_gap(c: char) -> bool {
    let c = fold_char(c);
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

/// Whether `text` is an empty line, or a spreadsheet's empty row.
pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(is_gap)
}

/// The separator that a file with this row has.
pub(super) fn separator_of(text: &str) -> char {
    let unquoted = || text.trim().split('"').step_by(2);
    let is_used = |&separator: &char| unquoted().any(|part| part.contains(separator));
    SEPARATORS.into_iter().find(is_used).unwrap_or(BLANKS)
}

/// The separator that `text` declares, if it is Excel's line `sep=;`.
pub(super) fn declared_separator(text: &str) -> Option<char> {
    let (key, value) = text.trim_start_matches(['"', ' ']).split_once('=')?;
    let mut chars = value.chars();
    let separator = chars.next()?;
    let can_separate = separator.is_ascii_punctuation() || separator.is_ascii_whitespace();
    (key.eq_ignore_ascii_case("sep") && can_separate && chars.all(is_gap)).then_some(separator)
}

/// The fields of a row that is looked at alone, up to the last that is not empty.
pub(super) fn filled_fields(text: &str, separator: char) -> Result<Vec<&str>> {
    Splitter::new(separator).filled_fields(text)
}

/// Splits one row at a time. Each field is a slice of the row, so that an error can point at it.
pub(super) struct Splitter {
    pub separator: char,
    csv: csv_core::Reader,
}

impl Splitter {
    /// `separator` is ASCII.
    pub fn new(separator: char) -> Self {
        let csv = csv_core::ReaderBuilder::new()
            .delimiter(separator as u8)
            .build();
        Self { separator, csv }
    }

    /// The fields as they were written, with their quotes.
    pub fn fields<'t>(&mut self, text: &'t str) -> Result<Vec<&'t str>> {
        let mut fields = Vec::new();
        if self.separator == BLANKS {
            for field in text.split_whitespace() {
                memory::push(&mut fields, field)?;
            }
            return Ok(fields);
        }
        self.csv.reset();
        let mut rest = text;
        while let Some(length) = self.pass_field(rest) {
            memory::push(&mut fields, &rest[..length])?;
            rest = &rest[length + 1..];
        }
        memory::push(&mut fields, rest)?;
        Ok(fields)
    }

    /// The fields without their quotes, up to the last that is not empty.
    pub fn filled_fields<'t>(&mut self, text: &'t str) -> Result<Vec<&'t str>> {
        let mut fields = self.fields(text)?;
        for field in &mut fields {
            *field = unquoted(field);
        }
        let last = fields.iter().rposition(|field| !field.is_empty());
        fields.truncate(last.map_or(0, |last| last + 1));
        Ok(fields)
    }

    /// Whether `text` ends inside a quoted field, which then goes on in the next line.
    pub fn runs_on(&mut self, text: &str) -> Result<bool> {
        if self.separator == BLANKS || !text.contains('"') {
            return Ok(false);
        }
        self.fields(text)?;
        Ok(self.pass_field("\n").is_none())
    }

    /// The length of the field that opens `text`, if its end is in `text` too.
    fn pass_field(&mut self, text: &str) -> Option<usize> {
        let mut unescaped = [0; 64];
        let mut passed = 0;
        // To the CSV reader, an empty input is the end of the file.
        while passed < text.len() {
            let rest = &text.as_bytes()[passed..];
            let (result, read, _) = self.csv.read_field(rest, &mut unescaped);
            passed += read;
            if let ReadFieldResult::Field { .. } = result {
                return Some(passed - 1);
            }
        }
        None
    }
}

fn unquoted(field: &str) -> &str {
    let field = field.trim();
    let inside = field.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inside.map_or(field, str::trim)
}
