//! An array of numbers as Python, NumPy or JSON prints it. Its line breaks mean nothing.

use super::builder::Builder;
use super::{Text, numbers};
use crate::read::Position;
use crate::read::lines::{Filler, Line, or_not_text};
use crate::read::number::real;
use crate::report::error::clip;
use crate::{Error, Result};

const FORM: &str = "an array is a list of rows of numbers, as in [[0, 1], [1, 0]]";
/// What NumPy's `repr` and its source put before an array.
const CALLS: [&str; 3] = ["array(", "np.array(", "numpy.array("];
/// How NumPy prints a masked cell.
const MASKED: &str = "--";

/// Where in the array the text so far ends.
#[derive(Clone, Copy, PartialEq)]
enum State {
    Before,
    BetweenRows,
    /// In a row, where a comma would leave a cell empty.
    BeforeCell,
    AfterCell,
    /// In the rest of NumPy's call, such as `, dtype=uint8)`.
    InCall,
    After,
}

pub(super) fn opens(first_line: &str) -> bool {
    let Some(rest) = without_call(first_line).strip_prefix('[') else {
        return false;
    };
    let Some(row) = rest.trim().strip_prefix('[') else {
        return rest.trim().is_empty();
    };
    // A picture may have brackets too.
    let first = row.trim_start().chars().next();
    first.is_none_or(|c| c.is_ascii_alphanumeric() || c == '-')
}

fn without_call(text: &str) -> &str {
    let text = text.trim_start();
    let rest = CALLS.iter().find_map(|call| text.strip_prefix(call));
    rest.unwrap_or(text)
}

pub(super) fn read(lines: &mut Text, mut filler: Filler, mut builder: Builder) -> Result<Position> {
    let mut state = State::Before;
    let mut is_call = false;
    while let Some(line) = lines.next()? {
        let line = line.folded();
        let cells_before = builder.len();
        let mut rest = line.text.trim_start();
        if state == State::Before {
            is_call = !rest.starts_with('[');
            rest = without_call(rest);
        }
        while let Some(token) = first_token(rest) {
            state = match (state, token) {
                (State::Before, "[") | (State::BetweenRows, ",") => State::BetweenRows,
                (State::BetweenRows, "[") | (State::AfterCell, ",") => State::BeforeCell,
                (State::BeforeCell | State::AfterCell, "]") => {
                    builder.end_row(&line, "the first row has")?;
                    State::BetweenRows
                }
                (State::BeforeCell | State::AfterCell, cell) if cell != "[" && cell != "," => {
                    push_cell(&mut builder, &line, cell)?;
                    State::AfterCell
                }
                (State::BetweenRows, "]") if is_call => State::InCall,
                (State::BetweenRows, "]") | (State::After, ";") => State::After,
                (State::InCall, word) if word.ends_with(')') => State::After,
                (State::InCall, word) if word != "[" => State::InCall,
                _ => return Err(line.blame_part(token, out_of_place(token))),
            };
            rest = rest[token.len()..].trim_start();
        }
        if builder.len() == cells_before {
            filler.count(&line)?;
        }
    }
    if state != State::After {
        return Err(Error::bad_input("the file ends inside the array").with_help(FORM));
    }
    if builder.len() == 0 {
        return Err(Error::bad_input("the map is empty").with_help(FORM));
    }
    numbers::finish(builder)
}

/// A bracket, a comma, or the word up to the next of them.
fn first_token(text: &str) -> Option<&str> {
    let ends_a_word = |c: char| c.is_ascii_whitespace() || matches!(c, '[' | ']' | ',');
    let length = text.find(ends_a_word).unwrap_or(text.len());
    text.get(..length.max(1))
}

fn push_cell(builder: &mut Builder, line: &Line, cell: &str) -> Result<()> {
    let number = real(cell).or((cell == MASKED).then_some(f64::NAN));
    let number = number.ok_or_else(|| line.blame_part(cell, out_of_place(cell)))?;
    numbers::push(builder, number, line, cell)
}

fn out_of_place(token: &str) -> Error {
    if token == "..." {
        return Error::bad_input("NumPy has left cells out of this array")
            .with_help("save all of it, with numpy.savetxt");
    }
    let error = Error::bad_input(format!("`{}` does not belong here", clip(token)));
    or_not_text(token, error.with_help(FORM))
}
