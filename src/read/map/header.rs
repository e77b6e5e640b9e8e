//! The four lines at the top of a Moving AI map.

use std::borrow::Cow;

use super::is_gap;
use crate::board::Grid;
use crate::error::clip;
use crate::read::fold::fold;
use crate::read::lines::Line;
use crate::read::square::natural;
use crate::{Error, Result};

pub(super) const FORM: &str =
    "a header is the four lines `type octile`, `height H`, `width W` and `map`";

/// The size that a header promises, and its line that gives the height.
pub(super) struct Promise {
    pub width: usize,
    pub height: usize,
    pub height_line: Line<'static>,
}

#[derive(Default)]
pub(super) struct Header {
    typed: bool,
    width: Option<u64>,
    height: Option<(u64, Line<'static>)>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn lower_case(mut word: Cow<str>) -> Cow<str> {
    if word.bytes().any(|byte| byte.is_ascii_uppercase()) {
        word.to_mut().make_ascii_lowercase();
    }
    word
}

impl Header {
    pub fn starts_at(line: &Line) -> bool {
        let is_key = |word: &str| {
            ["type", "height", "width"]
                .iter()
                .any(|key| key.eq_ignore_ascii_case(&fold(word)))
        };
        words(&line.text).next().is_some_and(is_key)
    }

    pub fn is_begun(&self) -> bool {
        self.typed || self.width.is_some() || self.height.is_some()
    }

    /// Takes a line of the header. Its last line yields the promise.
    pub fn push(&mut self, line: &Line) -> Result<Option<Promise>> {
        let mut parts = words(&line.text).map(|word| lower_case(fold(word)));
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
                    Error::refused(format!("the map type `{}` is not supported", clip(other)));
                return Err(line.blame(error.with_help(
                    "only `type octile` is; draw terrain as a picture, with the digits 1 to 9",
                )));
            }
            ["width", text, ""] if self.width.is_none() => self.width = Some(side(text)?),
            ["height", text, ""] if self.height.is_none() => {
                self.height = Some((
                    side(text)?,
                    Line {
                        number: line.number,
                        text: clip(&line.text).into(),
                    },
                ));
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
