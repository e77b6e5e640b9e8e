//! Levels that are read whole, by a library, and that name other files.

use std::io::{self, Read};

use super::Files;
use crate::read::Encoding;
use crate::read::decode::undecodable;
use crate::read::lines::{Line, Lines};
use crate::runtime::memory;
use crate::{Error, Remedy, Result};

/// Opens the file `name`, which is the level's `what`.
pub(super) fn open<'f>(files: Files<'_, 'f>, what: &str, name: &str) -> Result<Box<dyn Read + 'f>> {
    files(name).map_err(|source| {
        let source = match source.kind() {
            kind @ io::ErrorKind::NotFound => io::Error::new(kind, "there is no such file"),
            _ => source,
        };
        Error::unreadable_as(&format!("the map's {what} {name}"), source)
            .with_help("its path counts from the map's own folder")
            .with_remedy(Remedy::File(name.to_owned()))
    })
}

/// All of `input`, with LF for every line end. More than `most` bytes are refused.
pub(super) fn text(input: &mut dyn Read, encoding: Encoding, most: usize) -> Result<String> {
    let mut lines = Lines::decoding(input, encoding, most);
    let mut text = Vec::new();
    while let Some(line) = lines.next()? {
        if text.len() + line.text.len() > most {
            let message = format!("the file is past the limit of {} MiB", most >> 20);
            return Err(Error::refused(message).with_help("check that it is the right file"));
        }
        memory::reserve(&mut text, line.text.len() + 1)?;
        text.extend_from_slice(line.text.as_bytes());
        text.push(b'\n');
    }
    String::from_utf8(text).map_err(|_| undecodable())
}

/// Points `error` at the line of this number in `text`.
pub(super) fn blame_line(text: &str, number: usize, error: Error) -> Error {
    let line = Line {
        number: number as u64,
        text: text
            .lines()
            .nth(number.saturating_sub(1))
            .unwrap_or("")
            .into(),
    };
    line.blame(error)
}
