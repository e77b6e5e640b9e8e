//! What went wrong, where, and how to mend it.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Fault, Remedy};

/// The result of anything here that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The sorts of [`Error`] that a caller may want to tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is wrong or cannot be read.
    BadInput,
    /// The question is sound, but past a limit, out of time or memory, or not supported.
    Refused,
    /// The progress callback asked to stop.
    Cancelled,
    /// The answer could not be written. The error's `source` is the I/O error.
    Write,
}

/// A question that got no answer. A proof that none exists is an [`Answer`](crate::Answer).
///
/// Control characters in the user's text are escaped, so every part is safe to print.
///
/// ```
/// let error = knightmeet::Board::default().square("i9").unwrap_err();
/// assert_eq!(error.message(), "i9 is off the 8×8 board");
/// assert_eq!(error.help(), Some("files run a to h, ranks 1 to 8; a larger board would hold it"));
/// assert_eq!(error.remedies(), [knightmeet::Remedy::BoardSide(9)]);
/// ```
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<Details>);

#[derive(Debug, thiserror::Error)]
struct Details {
    fault: Fault,
    message: String,
    help: Option<String>,
    remedies: Vec<Remedy>,
    location: Option<Location>,
    source: Option<std::io::Error>,
}

impl Error {
    /// What sort of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.fault.kind()
    }

    /// What is wrong, as a value to match on.
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// What is wrong, without the place or the remedy. `Display` gives all three.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How to mend it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The changes to the question that carry out the [`help`](Self::help). Any one will do.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }

    /// Where in the text the fault is.
    pub fn location(&self) -> Option<&Location> {
        self.0.location.as_ref()
    }

    fn new(fault: Fault, message: &str) -> Self {
        Self(Box::new(Details {
            fault,
            message: escape(message),
            help: None,
            remedies: Vec::new(),
            location: None,
            source: None,
        }))
    }

    pub(crate) fn bad_input(message: impl AsRef<str>) -> Self {
        Self::new(Fault::Invalid, message.as_ref())
    }

    /// For a question that is past a limit.
    pub(crate) fn refused(message: impl AsRef<str>) -> Self {
        Self::new(Fault::PastLimit, message.as_ref())
    }

    pub(crate) fn unsupported(message: impl AsRef<str>) -> Self {
        Self::new(Fault::Unsupported, message.as_ref())
    }

    pub(crate) fn out_of_memory(bytes: u64) -> Self {
        let mebibytes = bytes.div_ceil(1 << 20);
        let message = format!("out of memory: {mebibytes} MiB more are needed");
        Self::new(Fault::OutOfMemory, &message)
            .with_help("allow it more memory, or use a smaller board or fewer threads")
    }

    /// `state` says how far the search got. The remedy asks for at least `usual_seconds`.
    pub(crate) fn out_of_time(limit: std::time::Duration, state: &str, usual_seconds: f64) -> Self {
        let seconds = limit.as_secs_f64();
        let message = format!("the search gave up after {seconds} s, {state}");
        Self::new(Fault::OutOfTime, &message)
            .with_help("allow it more time")
            .with_remedy(Remedy::TimeLimit(
                (seconds * 10.0).ceil().max(usual_seconds),
            ))
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(Fault::Cancelled, "the search was cancelled")
    }

    pub(crate) fn unreadable(source: std::io::Error) -> Self {
        Self::unreadable_as("the input", source)
    }

    pub(crate) fn unreadable_as(subject: &str, source: std::io::Error) -> Self {
        let message = format!("{subject} cannot be read: {source}");
        let mut error = Self::new(Fault::Unreadable, &message);
        error.0.source = Some(source);
        error
    }

    pub(crate) fn unwritable(source: std::io::Error) -> Self {
        let message = format!("the answer cannot be written: {source}");
        let mut error = Self::new(Fault::Unwritable, &message);
        error.0.source = Some(source);
        error
    }

    pub(crate) fn with_fault(mut self, fault: Fault) -> Self {
        self.0.fault = fault;
        self
    }

    pub(crate) fn with_help(mut self, help: impl AsRef<str>) -> Self {
        self.0.help = Some(escape(help.as_ref()));
        self
    }

    pub(crate) fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedies.push(remedy);
        self
    }

    /// Puts `subject` in front of the message.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        self.0.message = format!("{}: {}", escape(subject), self.0.message);
        self
    }

    /// Points at the bytes `span` of `text`, which is line number `line`.
    pub(crate) fn at(mut self, line: u64, text: &str, span: Range<usize>) -> Self {
        self.0.location = Some(Location::new(line, text, span));
        self
    }

    /// The same for `part`, which is a slice of `text`.
    pub(crate) fn at_part(self, line: u64, text: &str, part: &str) -> Self {
        self.located(Some(Location::of_part(line, text, part)))
    }

    pub(crate) fn located(mut self, location: Option<Location>) -> Self {
        self.0.location = location;
        self
    }
}

impl fmt::Display for Details {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.location {
            write!(f, "line {}, column {}: ", place.line, place.column)?;
        }
        f.write_str(&self.message)?;
        match &self.help {
            Some(help) => write!(f, " ({help})"),
            None => Ok(()),
        }
    }
}

/// The place of a fault in a text.
///
/// ```
/// let error = knightmeet::read::map("...\n.?.\n".as_bytes(), &Default::default()).unwrap_err();
/// let place = error.location().unwrap();
/// assert_eq!((place.line, place.column), (2, 2));
/// assert_eq!(&place.excerpt[place.span.clone()], "?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Location {
    /// The line, from 1.
    pub line: u64,
    /// The column in characters, from 1.
    pub column: usize,
    /// The line round the fault, with control characters escaped.
    pub excerpt: String,
    /// The bytes of `excerpt` that are at fault.
    pub span: Range<usize>,
}

const CONTEXT_CHARS: usize = 36;

impl Location {
    /// The place of `part`, which is a slice of `text`, the line of this number.
    pub(crate) fn of_part(line: u64, text: &str, part: &str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Self::new(line, text, start..start + part.len())
    }

    fn new(line: u64, text: &str, span: Range<usize>) -> Self {
        let shown = |part: &str| escape(&part.replace('\t', " "));
        let before = &text[..span.start];
        let mut excerpt = match before.char_indices().rev().nth(CONTEXT_CHARS) {
            Some((cut, _)) => format!("…{}", shown(&before[cut..])),
            None => shown(before),
        };
        let start = excerpt.len();
        excerpt += &shown(&clip(&text[span.clone()]));
        let end = excerpt.len();
        excerpt += &shown(&clip(&text[span.end..]));
        Self {
            line,
            column: before.chars().count() + 1,
            excerpt,
            span: start..end,
        }
    }
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn clip(text: &str) -> String {
    match text.char_indices().nth(CONTEXT_CHARS) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The first few of a user's `names`, for a message.
pub(crate) fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    const MOST_NAMED: usize = 12;
    let quoted = names
        .into_iter()
        .map(|it| format!("`{}`", clip(it.as_ref())));
    quoted.take(MOST_NAMED).collect::<Vec<_>>().join(", ")
}

/// Spells out the characters that would steer a terminal or cannot be seen.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        let hidden = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{61c}' | '\u{feff}');
        if c.is_control() || hidden {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}
