//! The lines above the data, which are skipped only if nothing in them could be data.

use super::decode::UNDECODED;
use super::entries::Row;
use super::fold::fold_char;
use super::lines::is_binary;
use super::number::{integer, natural};
use super::square;
use super::words::Words;
use crate::report::error::{clip, escape};
use crate::runtime::limits;
use crate::{Board, Error, Notation, Piece, Result};

/// What programs write for a value that they lack.
const MISSING: [&str; 9] = [
    "nan", "na", "n/a", "<na>", "null", "none", "nil", "inf", "-inf",
];

#[derive(Default)]
pub(super) struct Titles {
    pub notes: Vec<String>,
    count: usize,
    first: Option<Error>,
}

impl Titles {
    /// Takes `row`, which is above any data, if it is a title.
    pub fn take(&mut self, row: &Row, board: &Board) -> Result<bool> {
        if !is_title(&row.line.text, board) {
            return Ok(false);
        }
        self.count(row, "a title")?;
        let title = escape(&clip(row.line.text.trim()));
        let mut words = row.line.text.split(|c: char| !c.is_alphabetic());
        let names_y = words.any(|word| matches!(&*word.to_lowercase(), "y" | "row"));
        let order = if names_y {
            " (pairs are read as x,y)"
        } else {
            ""
        };
        self.notes.push(format!(
            "skipped line {} as a title{order}: {title}",
            row.line.number
        ));
        Ok(true)
    }

    /// Counts `row`, which is `what`, among the lines that data must follow.
    pub fn count(&mut self, row: &Row, what: &str) -> Result<()> {
        self.first.get_or_insert_with(|| {
            let error = Error::bad_input(format!("this reads as {what}, but no squares follow it"));
            row.line
                .blame(error.with_help("write squares as names such as d3, or pairs such as 3,2"))
        });
        self.count += 1;
        if self.count > limits::TITLE_LINES {
            self.no_data()?;
        }
        Ok(())
    }

    /// Fails if there were titles: text with no data under it is the wrong text.
    pub fn no_data(&mut self) -> Result<()> {
        self.first.take().map_or(Ok(()), Err)
    }
}

/// Whether `line` starts with no number, and holds nothing like a square, a piece on one or a
/// table's row. Undecoded bytes count as letters.
fn is_title(line: &str, board: &Board) -> bool {
    let text: String = line.chars().map(fold_char).collect();
    let mut runs = text
        .split(|c: char| !c.is_alphanumeric() && c != UNDECODED)
        .filter(|run| !run.is_empty())
        .peekable();
    let starts_with_number = runs
        .peek()
        .is_some_and(|run| run.starts_with(|c: char| c.is_ascii_digit()));
    let may_be_data = starts_with_number
        || runs.any(looks_like_squares)
        || text.contains('@')
        || is_table_row(&text, board)
        || text.contains(UNDECODED) && holds_squares(&text.replace(UNDECODED, " "), board);
    !may_be_data && !is_binary(&text)
}

/// A name, names run together, or a Greek or Cyrillic letter that passes for a file.
fn looks_like_squares(run: &str) -> bool {
    let mut chars = run.chars();
    let look_alike = chars
        .next()
        .is_some_and(|c| ('\u{370}'..'\u{500}').contains(&c))
        && natural(chars.as_str()).is_some();
    let names =
        run.is_ascii() && run.starts_with(char::is_alphabetic) && run.ends_with(char::is_numeric);
    look_alike || names
}

/// Whether `text` is a row such as `king,1,1`, `NaN,1` or `#N/A`, or holds several pairs.
fn is_table_row(text: &str, board: &Board) -> bool {
    let spans: Vec<_> = Words::new(text).map(|word| word.square).collect();
    let words = || spans.iter().map(|span| &text[span.clone()]);
    let numbers_in = |word: &str| {
        let parts = word.split(',').map(|part| integer(part.trim()).map(|_| 1));
        parts.sum::<Option<usize>>()
    };
    let is_missing = |word: &str| MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(word));
    let is_kind = |word: &str| Piece::parse_with(word, board.units()).is_ok();
    let is_value = |word| is_missing(word) || numbers_in(word).is_some() || is_kind(word);
    let label_and_pair = spans.first().is_some_and(|label| {
        words().skip(1).map(numbers_in).sum::<Option<usize>>() == Some(2)
            && (text[label.end..].starts_with([',', ';', '\t', '"'])
                || is_kind(&text[label.clone()]))
    });
    label_and_pair
        || words().any(|word| word.starts_with('#'))
        || words().any(is_missing) && words().all(is_value)
        || words().filter(|word| numbers_in(word) == Some(2)).count() > 1
}

/// Whether `text` holds a pair or two names, or is one name on the board. `bung1` is no name here.
fn holds_squares(text: &str, board: &Board) -> bool {
    const MOST_LETTERS: usize = 3;
    let square = |word: &str| {
        let is_short = word.bytes().take_while(u8::is_ascii_alphabetic).count() <= MOST_LETTERS;
        square::parse(board, word).filter(|_| is_short)
    };
    let words: Vec<_> = Words::new(text)
        .map(|word| square(&text[word.square]))
        .collect();
    let squares = || words.iter().flatten();
    squares().count() > 1
        || squares().any(|&(_, notation)| notation == Notation::Pairs)
        || matches!(words[..], [Some((square, _))] if board.holds(square))
}
