//! Bytes to lines of text: the one place that knows line ends.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use super::decode::{Decoded, Encoding, UNDECODED, undecodable};
use super::fold::fold_except;
use crate::report::error::clip;
use crate::runtime::{limits, memory};
use crate::{Error, Location, Result};

const FIRST_BUFFER: usize = 1 << 10;
const USUAL_BUFFER: usize = 64 << 10;
const CTRL_Z: u8 = 0x1a;

/// A line without its ending, and its number from 1.
pub(crate) struct Line<'a> {
    pub number: u64,
    pub text: Cow<'a, str>,
}

impl Line<'_> {
    /// The line with ASCII in place of whatever stands for it.
    #[inline]
    pub fn folded(&self) -> Line<'_> {
        self.folded_except(|_| false)
    }

    #[inline]
    pub fn folded_except(&self, stays: impl Fn(char) -> bool) -> Line<'_> {
        Line {
            number: self.number,
            text: fold_except(&self.text, stays),
        }
    }

    pub fn into_owned(self) -> Line<'static> {
        Line {
            number: self.number,
            text: self.text.into_owned().into(),
        }
    }

    /// Enough of the line for a later error to point at.
    pub fn clipped(&self) -> Line<'static> {
        Line {
            number: self.number,
            text: clip(&self.text).into(),
        }
    }

    /// Points `error` at the whole line.
    pub fn blame(&self, error: Error) -> Error {
        let start = self.text.len() - self.text.trim_start().len();
        error.at(
            self.number,
            &self.text,
            start..self.text.trim_end().len().max(start),
        )
    }

    /// The place of `part`, which is a slice of the line.
    pub fn place(&self, part: &str) -> Location {
        Location::of_part(self.number, &self.text, part)
    }

    /// Points `error` at `part`, which is a slice of the line.
    pub fn blame_part(&self, part: &str, error: Error) -> Error {
        error.at_part(self.number, &self.text, part)
    }
}

/// Reads lines that end in LF, CRLF or CR, as the bytes arrive. What is not UTF-8 becomes U+FFFD.
pub(crate) struct Lines<R> {
    source: Decoded<R>,
    longest: usize,
    buffer: Vec<u8>,
    /// `start..whole` holds whole lines, and `whole..end` the beginning of one more.
    start: usize,
    whole: usize,
    end: usize,
    number: u64,
    /// `start` and `after_ctrl_z` before the last line.
    previous: (usize, bool),
    after_cr: bool,
    after_ctrl_z: bool,
    exhausted: bool,
}

impl<R: Read> Lines<R> {
    /// A line of more than `longest` bytes is refused without being read to its end.
    pub fn new(input: R, longest: usize) -> Self {
        Self::decoding(input, Encoding::default(), longest)
    }

    pub fn decoding(input: R, encoding: Encoding, longest: usize) -> Self {
        Self {
            source: encoding.decoded(input),
            previous: (0, false),
            longest,
            buffer: vec![0; FIRST_BUFFER],
            start: 0,
            whole: 0,
            end: 0,
            number: 0,
            after_cr: false,
            after_ctrl_z: false,
            exhausted: false,
        }
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<Line<'_>>> {
        if !self.wait()? {
            return Ok(None);
        }
        let rest = &self.buffer[self.start..self.whole];
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        if length > self.longest {
            return Err(self.too_long());
        }
        let begin = self.start;
        self.previous = (begin, self.after_ctrl_z);
        self.skip((length + 1).min(rest.len()), 1);
        let mut bytes = &self.buffer[begin..begin + length];
        let too_late = self.after_ctrl_z;
        while let [before @ .., CTRL_Z] = bytes {
            bytes = before;
            self.after_ctrl_z = true;
        }
        let line = Line {
            number: self.number,
            text: decode(bytes),
        };
        if too_late && !line.text.trim().is_empty() {
            let error = Error::bad_input("there is more text after a Ctrl-Z, which ends a file");
            return Err(line.blame(error.with_help("delete the Ctrl-Z on an earlier line")));
        }
        Ok(Some(line))
    }

    /// Makes the line that [`next`](Self::next) has just given the next one again.
    pub fn unread(&mut self) {
        (self.start, self.after_ctrl_z) = self.previous;
        self.number -= 1;
        self.after_cr = false;
    }

    /// Whether [`next`](Self::next) can return without waiting for input.
    #[inline]
    pub fn has_line(&self) -> bool {
        self.start < self.whole
    }

    /// Waits until there is a whole line, and says whether one came.
    #[inline]
    pub fn wait(&mut self) -> Result<bool> {
        while !self.has_line() && !self.exhausted {
            self.fill()?;
        }
        Ok(self.has_line())
    }

    /// The whole lines that have arrived, for a caller that can take them faster.
    #[inline]
    pub fn arrived(&self) -> &[u8] {
        if self.after_ctrl_z {
            &[]
        } else {
            &self.buffer[self.start..self.whole]
        }
    }

    /// Passes over `bytes` bytes of whole lines, at least one, which are `lines` lines.
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
        self.after_cr = self.buffer[self.start - 1] == b'\r';
        self.finish_crlf();
    }

    /// The LF of a CRLF may arrive later than its CR.
    #[inline]
    fn finish_crlf(&mut self) {
        if self.after_cr && self.start < self.end {
            self.after_cr = false;
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    fn fill(&mut self) -> Result<()> {
        let was_full = self.end == self.buffer.len();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
        }
        self.end -= self.start;
        self.start = 0;
        self.whole = 0;
        if self.end == self.buffer.len() {
            self.check_unfinished_line()?;
            let longer = (self.end * 2).min(self.longest + 1);
            memory::reserve(&mut self.buffer, longer - self.end)?;
            self.buffer.resize(longer, 0);
        } else if was_full && self.buffer.len() < USUAL_BUFFER {
            self.buffer.resize(USUAL_BUFFER, 0);
        }
        let old_end = self.end;
        match self.source.read(&mut self.buffer[old_end..]) {
            Ok(0) => {
                self.exhausted = true;
                self.whole = self.end;
            }
            Ok(count) => {
                self.end += count;
                let last_ending = memchr::memrchr2(b'\n', b'\r', &self.buffer[old_end..self.end]);
                self.whole = last_ending.map_or(0, |offset| old_end + offset + 1);
                self.finish_crlf();
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::unreadable(error)),
        }
        Ok(())
    }

    fn check_unfinished_line(&self) -> Result<()> {
        let opening = decode(&self.buffer[..self.end.min(FIRST_BUFFER)]);
        if let Some(at) = opening.find('\0') {
            return Err(not_text().at(self.number + 1, &opening, at..at + 1));
        }
        if self.end > self.longest {
            Err(self.too_long())
        } else {
            Ok(())
        }
    }

    fn too_long(&self) -> Error {
        let opening = decode(&self.buffer[self.start..self.end.min(self.start + 256)]);
        Error::refused(format!(
            "the line is past the limit of {} MiB",
            self.longest >> 20
        ))
        .with_help("break it into shorter lines")
        .at(self.number + 1, &opening, 0..opening.len())
    }
}

#[inline]
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => String::from_utf8_lossy(bytes),
    }
}

/// Whether `text` has a character that no one types.
pub(super) fn is_binary(text: &str) -> bool {
    text.chars()
        .any(|c| c.is_ascii_control() && !c.is_whitespace())
}

/// Fails if `text` is binary, or has bytes that its encoding has no character for.
pub(super) fn check_text(text: &str) -> Result<()> {
    if is_binary(text) {
        return Err(not_text());
    }
    if text.contains(UNDECODED) {
        return Err(undecodable());
    }
    Ok(())
}

/// `error`, which is about `text`, unless the cause is that it is no text at all.
pub(super) fn or_not_text(text: &str, error: Error) -> Error {
    check_text(text).err().unwrap_or(error)
}

fn not_text() -> Error {
    Error::bad_input("this is binary data, not text")
        .with_help("save the file as plain text, in UTF-8 or in UTF-16 with a byte-order mark")
}

/// Counts the lines that hold no data, so that a file with no end is refused.
#[derive(Default)]
pub(super) struct Filler(usize);

impl Filler {
    pub fn count(&mut self, line: &Line) -> Result<()> {
        self.0 += line.text.len() + 1;
        if self.0 <= limits::FILLER_BYTES {
            return Ok(());
        }
        let error =
            Error::refused("the file is past the limit of 16 MiB of blank lines and comments");
        Err(line.blame(error.with_help("check that it is the right file, and that it ends")))
    }
}
