//! The lines above the data, which are skipped only if nothing in them could be data.

use super::decode::UNDECODED;
use super::lines::{Line, is_binary};
use super::number::{finite, natural};
use super::words::Words;
use crate::report::error::{clip, escape};
use crate::runtime::limits;
use crate::{Board, Error, Piece, Result};

/// What programs write for a value that they lack.
const MISSING: [&str; 9] = [
    "nan", "na", "n/a", "<na>", "null", "none", "nil", "inf", "-inf",
];

pub(super) fn is_missing(word: &str) -> bool {
    MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(word))
}

/// Counts the titles and headers, which data must follow.
#[derive(Default)]
pub(super) struct Titles {
    count: usize,
    first: Option<Error>,
}

impl Titles {
    /// Counts `line` as a title, and gives the sentence that tells of it.
    pub fn skip(&mut self, line: &Line) -> Result<String> {
        self.count(line, "a title")?;
        let title = escape(&clip(line.text.trim()));
        Ok(format!("skipped line {} as a title: {title}", line.number))
    }

    /// Counts `line`, which is `what`.
    pub fn count(&mut self, line: &Line, what: &str) -> Result<()> {
        self.first.get_or_insert_with(|| {
            let error = Error::bad_input(format!("this reads as {what}, but no squares follow it"));
            line.blame(error.with_help("write squares as names such as d3, or pairs such as 3,2"))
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
/// table's row.
pub(super) fn is_title(line: &Line, board: &Board) -> bool {
    let text = line.folded().text;
    let first = text
        .chars()
        .find(|&c| c.is_alphanumeric() || c == UNDECODED);
    // Undecoded bytes may be no-break spaces between squares.
    let spaced = text.replace(UNDECODED, " ");
    let most_pairs = if text.contains(UNDECODED) { 0 } else { 1 };
    let pairs = Words::new(&spaced).filter(|word| count_numbers(word.square) == Some(2));
    let may_be_data = first.is_some_and(|c| c.is_ascii_digit())
        || text.contains('@')
        || text
            .split(|c: char| !c.is_alphanumeric())
            .any(is_like_a_name)
        || pairs.count() > most_pairs
        || is_table_row(&text, board);
    !may_be_data && !is_binary(&text)
}

/// A square's name, names run together, or a name whose file is a letter of another alphabet.
pub(super) fn is_like_a_name(run: &str) -> bool {
    let is_file = |c: char| c.is_uppercase() || c.is_lowercase();
    match run.strip_prefix(is_file) {
        Some(rest) if run.is_ascii() => rest.ends_with(char::is_numeric),
        Some(rest) => natural(rest).is_some(),
        None => false,
    }
}

/// How many numbers `word` joins by commas, if it is nothing else.
fn count_numbers(word: &str) -> Option<usize> {
    let count = |part: &str| finite(part.trim()).map(|_| 1);
    word.split(',').map(count).sum()
}

/// Whether `text` is a row such as `king,1,1`, `NaN,1` or `#N/A`.
fn is_table_row(text: &str, board: &Board) -> bool {
    let words = || Words::new(text).map(|word| word.square);
    let is_kind = |word: &str| Piece::parse_with(word, board.units()).is_ok();
    let is_value = |word| is_missing(word) || count_numbers(word).is_some() || is_kind(word);
    let is_label = |word: &str| {
        let after = text.split_once(word).map_or("", |(_, after)| after);
        after.starts_with([',', ';', '\t', '"']) || is_kind(word)
    };
    let is_label_and_pair = words().next().is_some_and(is_label)
        && words().skip(1).map(count_numbers).sum::<Option<usize>>() == Some(2);
    is_label_and_pair
        || words().any(|word| word.starts_with('#'))
        || words().any(is_missing) && words().all(is_value)
}
