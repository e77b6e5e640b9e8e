//! How an answer is to be written.

use crate::{Control, Error};

/// A way to write an answer.
///
/// ```
/// assert_eq!(knightmeet::write::Format::default(), knightmeet::write::Format::Text);
/// ```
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
    /// For distances only: the rows as drawn.
    Csv,
    /// For tours only: one `x,y` a line.
    Squares,
}

/// A [`Format`], and the extras that it can have.
///
/// ```
/// use knightmeet::write::{self, Format, Style};
/// use knightmeet::{Board, Control, Piece, meet};
/// let (board, pieces) = (Board::default(), [Piece::knight().at((3, 2))]);
/// let (answer, mut out) = (meet(&board, &pieces).solve()?, Vec::new());
/// let picture = Style::new(Format::Svg).heat_map(true).control(&Control::new());
/// write::meeting(&mut out, &board, &pieces, &answer, &picture)?;
/// write::meeting(&mut out, &board, &pieces, &answer, &Style::new(Format::Text).colour(true))?;
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub(crate) format: Format,
    pub(crate) colour: bool,
    pub(crate) heat_map: bool,
    pub(crate) control: Control,
}

impl Style {
    /// The format, with no extras.
    ///
    /// ```
    /// # use knightmeet::{*, write::{Format, Style}};
    /// let json = Style::new(Format::Json);
    /// ```
    pub fn new(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    /// Whether text has terminal colours.
    ///
    /// ```
    /// # use knightmeet::{*, write::{Format, Style}};
    /// let for_a_terminal = Style::new(Format::Text).colour(true);
    /// ```
    #[must_use]
    pub fn colour(mut self, colour: bool) -> Self {
        self.colour = colour;
        self
    }

    /// Whether a meeting's picture shows what meeting on each square would cost.
    ///
    /// ```
    /// # use knightmeet::{*, write::{Format, Style}};
    /// let shaded = Style::new(Format::Svg).heat_map(true);
    /// ```
    #[must_use]
    pub fn heat_map(mut self, heat_map: bool) -> Self {
        self.heat_map = heat_map;
        self
    }

    /// Sets the threads and the progress callback of the searches that a heat map takes.
    ///
    /// ```
    /// # use knightmeet::{*, write::{Format, Style}};
    /// let shaded = Style::new(Format::Svg).heat_map(true).control(&Control::new().threads(1));
    /// ```
    #[must_use]
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// The error for a format that `subject` cannot be written in.
    pub(crate) fn unsuited(&self, subject: &str, formats: &str) -> Error {
        let format = format!("{:?}", self.format).to_lowercase();
        Error::bad_input(format!("{subject} cannot be written as {format}"))
            .with_help(format!("use {formats}"))
    }
}
