//! A ROS map: a YAML file that names an image, and says where it lies and which greys are free.

use std::collections::HashMap;
use std::io::Read;

use saphyr_parser::{Event, Parser};

use super::image;
use super::{Files, document};
use crate::model::terrain::WALL;
use crate::read::number::finite;
use crate::read::{Legend, Position};
use crate::report::error::clip;
use crate::runtime::limits;
use crate::{Error, Result, World};

/// What map savers write for unknown ground, which Nav2's usual `free_thresh` of 0.25 would open.
const UNKNOWN: [u8; 3] = [205; 3];
const FORM: &str =
    "a ROS map has the keys image, resolution, origin, negate, occupied_thresh and free_thresh";

pub(super) fn read(input: &mut dyn Read, legend: &Legend, files: Files) -> Result<Position> {
    let text = document::text(input, legend.encoding, limits::YAML_BYTES)?;
    let keys = Keys::of(&text)?;
    keys.check_mode()?;
    let world = keys.world()?;
    let is_negated = keys.is_negated()?;
    let free_below = keys.threshold("free_thresh")?;
    let occupied_above = keys.threshold("occupied_thresh")?;
    let meaning = |colour: [u8; 3], alpha: u8| {
        let colour = if alpha == u8::MAX { colour } else { UNKNOWN };
        let shade = colour.map(f64::from).iter().sum::<f64>() / (3.0 * 255.0);
        let occupancy = if is_negated { shade } else { 1.0 - shade };
        let is_free = colour != UNKNOWN && occupancy < free_below && occupancy <= occupied_above;
        (colour, Some(if is_free { 1.0 } else { WALL }))
    };
    let [name] = keys.values("image")?;
    let file = document::open(files, "image", name);
    let mut file = file.map_err(|error| keys.blame("image", error))?;
    let builder = image::cells(&mut file, legend, &meaning).map_err(|error| error.about(name))?;
    let mut position = builder.finish()?;
    position.board = position.board.with_world(world)?;
    Ok(position.with_kind(&"octile".parse()?))
}

/// The keys at the top of a YAML file.
struct Keys<'a> {
    text: &'a str,
    /// Each key's line, and its scalar or those of its list.
    entries: HashMap<String, (usize, Vec<String>)>,
}

impl<'a> Keys<'a> {
    fn of(text: &'a str) -> Result<Self> {
        let blame = |line, message: &str| {
            document::blame_line(text, line, Error::bad_input(message).with_help(FORM))
        };
        let mut entries = HashMap::new();
        let mut depth = 0;
        let mut key: Option<(String, usize)> = None;
        let mut values = Vec::new();
        for event in Parser::new_from_str(text) {
            let (event, span) = event.map_err(|error| {
                let message = format!("the YAML cannot be read: {}", error.info());
                blame(error.marker().line(), &message)
            })?;
            match event {
                Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
                Event::MappingEnd | Event::SequenceEnd => depth -= 1,
                Event::Scalar(name, ..) if depth == 1 && key.is_none() => {
                    key = Some((name.into_owned(), span.start.line()));
                    continue;
                }
                Event::Scalar(value, ..) => values.push(value.into_owned()),
                _ => {}
            }
            if depth == 1
                && let Some((name, line)) = key.take()
                && entries
                    .insert(name, (line, std::mem::take(&mut values)))
                    .is_some()
            {
                return Err(blame(line, "this key is given twice"));
            }
        }
        Ok(Self { text, entries })
    }

    fn blame(&self, key: &str, error: Error) -> Error {
        match self.entries.get(key) {
            Some(&(line, _)) => document::blame_line(self.text, line, error),
            None => error,
        }
    }

    fn wrong(&self, key: &str, help: &str) -> Error {
        let error = Error::bad_input(format!("the map's `{key}` cannot be read"));
        self.blame(key, error.with_help(help))
    }

    fn values<const N: usize>(&self, key: &str) -> Result<&[String; N]> {
        let Some((_, values)) = self.entries.get(key) else {
            return Err(Error::bad_input(format!("the map has no `{key}`")).with_help(FORM));
        };
        let help = match N {
            1 => "give it one value",
            _ => "give it as [x, y, yaw]",
        };
        values[..].try_into().map_err(|_| self.wrong(key, help))
    }

    fn number(&self, key: &str, text: &str) -> Result<f64> {
        finite(text).ok_or_else(|| self.wrong(key, &format!("`{}` is not a number", clip(text))))
    }

    fn threshold(&self, key: &str) -> Result<f64> {
        let [text] = self.values(key)?;
        match self.number(key, text)? {
            share @ 0.0..=1.0 => Ok(share),
            _ => Err(self.wrong(key, "give a number from 0 to 1")),
        }
    }

    fn is_negated(&self) -> Result<bool> {
        let [text] = self.values("negate")?;
        match &*text.to_lowercase() {
            "0" | "false" | "no" | "off" => Ok(false),
            "1" | "true" | "yes" | "on" => Ok(true),
            _ => Err(self.wrong("negate", "give 0 or 1")),
        }
    }

    fn check_mode(&self) -> Result<()> {
        if !self.entries.contains_key("mode") {
            return Ok(());
        }
        let [mode] = self.values("mode")?;
        if mode.eq_ignore_ascii_case("trinary") {
            return Ok(());
        }
        let error = Error::unsupported(format!("the mode `{}` is not supported", clip(mode)))
            .with_help("only trinary is; give the image itself, and say what each grey costs");
        Err(self.blame("mode", error))
    }

    fn world(&self) -> Result<World> {
        let [resolution] = self.values("resolution")?;
        let cell_size = self.number("resolution", resolution)?;
        let [x, y, yaw] = self.values("origin")?;
        if self.number("origin", yaw)? != 0.0 {
            let error = Error::unsupported(format!("a yaw of {} is not supported", clip(yaw)))
                .with_help("set it to 0, and give points along the image's own axes");
            return Err(self.blame("origin", error));
        }
        let corner = (self.number("origin", x)?, self.number("origin", y)?);
        World::new(cell_size, corner).map_err(|error| self.blame("resolution", error))
    }
}
