//! Answers on their way out. Where memory runs short they are refused: `Vec` would trap.

use std::io::{self, Write};

use knightmeet::write::{Format, Style};
use serde::Serialize;

use crate::error::{Failure, Result};

/// The longest string that every JavaScript engine can hold.
const MOST_TEXT_BYTES: usize = (1 << 29) - 24;

#[derive(Default)]
pub struct Text(Vec<u8>);

impl Text {
    fn finish(self) -> String {
        String::from_utf8(self.0).expect("JSON and SVG are UTF-8")
    }
}

impl Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_TEXT_BYTES {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn json(value: &impl Serialize) -> Result<String> {
    let mut text = Text::default();
    serde_json::to_writer(&mut text, value).map_err(|_| Failure::out_of_memory())?;
    Ok(text.finish())
}

pub fn svg(draw: impl FnOnce(&mut Text, Style) -> knightmeet::Result<()>) -> Result<String> {
    let mut text = Text::default();
    draw(&mut text, Style::new(Format::Svg))?;
    Ok(text.finish())
}

pub fn table<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut table = Vec::new();
    let room = table.try_reserve_exact(items.len());
    room.map_err(|_| Failure::out_of_memory())?;
    items.for_each(|item| table.push(item));
    Ok(table)
}
