//! The Moving AI format: four lines of header, then a letter a square.

use std::collections::HashMap;

use super::Text;
use super::builder::Builder;
use super::characters::Characters;
use super::unknown::{self, Format};
use crate::model::board::Grid;
use crate::model::terrain::Symbol;
use crate::read::Position;
use crate::read::lines::{Filler, Line, check_text};
use crate::read::number::natural;
use crate::read::split::{is_blank, is_gap};
use crate::report::error::clip;
use crate::report::plural::counted;
use crate::{Error, Result};

const FORM: &str = "a header is the four lines `type octile`, `height H`, `width W` and `map`";

fn meaning(c: char) -> (Symbol, Option<f64>) {
    match c.to_ascii_uppercase() {
        open @ ('.' | 'G' | 'S' | 'E') => (Symbol::Char(open), Some(1.0)),
        wall @ ('@' | 'O' | 'T' | 'W') => (Symbol::WallLetter(wall), Some(0.0)),
        other => (Symbol::of_char(other), None),
    }
}

pub(super) fn opens(line: &Line) -> bool {
    let is_key = |word: &str| {
        ["type", "height", "width"]
            .iter()
            .any(|key| key.eq_ignore_ascii_case(word))
    };
    words(&line.text).next().is_some_and(is_key)
}

pub(super) fn read(lines: &mut Text, mut filler: Filler, builder: Builder) -> Result<Position> {
    let legend = builder.legend;
    let mut header = Header::default();
    let mut promise: Option<Promise> = None;
    let mut rows = Characters::new(builder, meaning, HashMap::new());
    while let Some(line) = lines.next()? {
        let line = line.folded_except(|c| legend.mentions(c));
        let may_be_row = rows.is_literal
            && promise
                .as_ref()
                .is_some_and(|it| it.height > rows.builder.height);
        if line.text.is_empty() || !may_be_row && is_blank(&line.text) {
            filler.count(&line)?;
        } else if let Some(promise) = &promise {
            push_row(&line, promise, &mut rows).map_err(|error| {
                unknown::first_fault(&rows.builder, Format::MovingAi, &line, error)
            })?;
        } else {
            promise = header.push(&line)?;
            rows.builder.width = promise.as_ref().map(|promise| promise.width);
        }
        if let Some(promise) = &promise
            && let (bytes, count @ 1..) = push_promised(lines.arrived(), promise, &mut rows)?
        {
            lines.skip(bytes, count);
        }
    }
    let Some(Promise {
        height,
        height_line,
        ..
    }) = promise
    else {
        return Err(Error::bad_input("the map ends inside its header").with_help(FORM));
    };
    if rows.builder.height < height {
        let promised = counted(height as u64, "row");
        let held = rows.builder.height;
        let error = Error::bad_input(format!(
            "the header promises {promised}, but the file holds {held}"
        ))
        .with_help("the file may be cut short; if not, correct the header");
        return Err(height_line.blame(error));
    }
    unknown::checked(rows.builder, Format::MovingAi)
}

fn push_row(line: &Line, promise: &Promise, rows: &mut Characters) -> Result<()> {
    if rows.builder.height == promise.height {
        let message = format!(
            "the map has more rows than its header's height of {}",
            promise.height
        );
        let help = "correct the header, or delete the extra rows";
        return Err(line.blame(Error::bad_input(message).with_help(help)));
    }
    rows.push_row(line, rows.trim(&line.text))?;
    rows.builder.end_row(line, "the header's width is")
}

/// Takes the rows at the start of `arrived` that are just as promised and hold no new letter, and
/// returns their bytes and their number. That spares looking for line ends.
fn push_promised(arrived: &[u8], promise: &Promise, rows: &mut Characters) -> Result<(usize, u64)> {
    let width = promise.width;
    let ending: &[u8] = if arrived.get(width) == Some(&b'\r') {
        b"\r\n"
    } else {
        b"\n"
    };
    let stride = width + ending.len();
    let mut taken = 0;
    for row in arrived
        .chunks_exact(stride)
        .take(promise.height - rows.builder.height)
    {
        if !row[width..].iter().eq(ending) || !rows.push_seen(&row[..width])? {
            break;
        }
        taken += 1;
    }
    rows.builder.height += taken;
    Ok((taken * stride, taken as u64))
}

/// The size that a header promises, and its line that gives the height.
struct Promise {
    width: usize,
    height: usize,
    height_line: Line<'static>,
}

#[derive(Default)]
struct Header {
    typed: bool,
    width: Option<u64>,
    height: Option<(u64, Line<'static>)>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

impl Header {
    /// Takes a line of the header. Its last line yields the promise.
    fn push(&mut self, line: &Line) -> Result<Option<Promise>> {
        check_text(&line.text).map_err(|error| line.blame(error))?;
        let mut parts = words(&line.text).map(|word| word.to_ascii_lowercase());
        let parts = [(); 3].map(|()| parts.next().unwrap_or_default());
        let side = |text: &str| {
            natural(text)
                .filter(|&side| side > 0)
                .map(i64::unsigned_abs)
                .ok_or_else(|| {
                    line.blame(
                        Error::bad_input(format!("`{}` is not a map's size", clip(text)))
                            .with_help("give a whole number from 1"),
                    )
                })
        };
        match parts.each_ref().map(|part| &**part) {
            ["type", "octile", ""] if !self.typed => self.typed = true,
            ["type", other, ""] if !self.typed && !other.is_empty() => {
                let error =
                    Error::unsupported(format!("the map type `{}` is not supported", clip(other)));
                return Err(line.blame(error.with_help(
                    "only `type octile` is; draw terrain as a picture, with the digits 1 to 9",
                )));
            }
            ["width", text, ""] if self.width.is_none() => self.width = Some(side(text)?),
            ["height", text, ""] if self.height.is_none() => {
                self.height = Some((side(text)?, line.clipped()));
            }
            ["map", "", ""] => {
                let Some((width, (height, height_line))) = self.width.zip(self.height.take())
                else {
                    return Err(line.blame(
                        Error::bad_input("the header lacks the height or the width")
                            .with_help(FORM),
                    ));
                };
                Grid::check_size(width, height).map_err(|error| height_line.blame(error))?;
                return Ok(Some(Promise {
                    width: width as usize,
                    height: height as usize,
                    height_line,
                }));
            }
            _ => {
                return Err(line.blame(
                    Error::bad_input("this line does not belong in a map's header").with_help(FORM),
                ));
            }
        }
        Ok(None)
    }
}
