//! How an answer is to be written.

use std::io::{BufWriter, Write};
use std::sync::Arc;

use crate::{Error, HeatMap};

/// The one concrete writer that the formats print to, so that each is compiled once.
pub(super) type Out<'a> = BufWriter<&'a mut dyn Write>;

/// A way to write an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// For people. Its wording may change between releases.
    #[default]
    Text,
    /// For programs: one object on one line.
    Json,
    /// A picture.
    Svg,
    /// For a meeting, a row for each piece. For distances and flow fields, the rows of costs as drawn.
    Csv,
    /// For tours only: one `x,y` a line.
    Squares,
    /// For meetings without collisions only: what MAPF visualisers read. It has a line for each
    /// time, such as `0:(5,16),(21,29),`, with `x,y` from the top left as drawn.
    Plan,
}

/// A [`Format`], and the extras that it can have.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub(crate) format: Format,
    pub(crate) colour: bool,
    pub(super) heat_map: Option<Arc<HeatMap>>,
}

impl Style {
    /// The format, with no extras.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    /// Whether text has terminal colours.
    #[must_use]
    pub fn colour(mut self, colour: bool) -> Self {
        self.colour = colour;
        self
    }

    /// Shades a meeting's picture with what [`heat_map`](crate::MeetQuery::heat_map) found.
    #[must_use]
    pub fn heat_map(mut self, heat_map: HeatMap) -> Self {
        self.heat_map = Some(Arc::new(heat_map));
        self
    }

    /// `paint`, or none where colour is off.
    pub(super) fn paint(&self, paint: anstyle::Style) -> anstyle::Style {
        if self.colour {
            paint
        } else {
            Default::default()
        }
    }

    /// The error for a format that `subject` cannot be written in.
    pub(crate) fn unsuited(&self, subject: &str, formats: &str) -> Error {
        let format = format!("{:?}", self.format).to_lowercase();
        Error::bad_input(format!("{subject} cannot be written as {format}"))
            .with_help(format!("use {formats}"))
    }
}
