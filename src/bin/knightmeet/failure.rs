//! How a run ends: exit codes, and messages on standard error.

use std::io::{self, Write};
use std::ops::Range;
use std::process::ExitCode;

use annotate_snippets::{AnnotationKind, Group, Level, Message, Origin, Renderer, Snippet};
use knightmeet::{Answer, Error, ErrorKind};

use crate::remedy::advice;
use crate::terminal::{printable, say};

const BAD_INPUT: u8 = 2;
const REFUSED: u8 = 3;
const UNWRITABLE: u8 = 4;

pub type Outcome = Result<Verdict, Failure>;

#[derive(Clone, Copy)]
pub enum Verdict {
    Answered,
    Impossible,
}

impl Verdict {
    pub fn of<T>(answer: &Answer<T>) -> Self {
        match answer {
            Answer::Found(_) => Self::Answered,
            Answer::Impossible(_) => Self::Impossible,
        }
    }
}

pub struct Failure(Box<Details>);

#[derive(Default)]
struct Details {
    code: u8,
    message: String,
    help: Option<String>,
    source_name: Option<String>,
    location: Option<Location>,
    closed_pipe: bool,
}

/// As the library's `Location`, which only the library can make.
struct Location {
    line: u64,
    column: usize,
    excerpt: String,
    span: Range<usize>,
}

impl Failure {
    /// Points at the first `length` bytes of `text`, which is the value of `option`.
    pub fn at(mut self, option: &str, text: &str, length: usize) -> Self {
        let part = printable(&text[..length]);
        let rest = printable(&text[length..]);
        self.0.source_name = Some(option.to_owned());
        self.0.location = Some(Location {
            line: 1,
            column: 1,
            span: 0..part.len(),
            excerpt: part + &rest,
        });
        self
    }

    pub fn usage(message: &str, help: &str) -> Self {
        Self::new(BAD_INPUT, message, help)
    }

    pub fn unwritable(name: &str, error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::NotFound => format!("{name} cannot be written: there is no such folder"),
            kind => format!("{name} cannot be written: {kind}"),
        };
        let mut failure = Self::new(
            UNWRITABLE,
            &message,
            "check that its folder exists and has room, and that you may write there",
        );
        failure.0.closed_pipe = error.kind() == io::ErrorKind::BrokenPipe;
        failure
    }

    fn new(code: u8, message: &str, help: &str) -> Self {
        Self(Box::new(Details {
            code,
            message: printable(message),
            help: Some(printable(help)),
            ..Details::default()
        }))
    }

    pub fn report(self) -> ExitCode {
        let Details {
            code,
            message,
            help,
            source_name,
            location,
            closed_pipe,
        } = *self.0;
        // A reader such as `head` has all that it wants.
        if closed_pipe {
            return ExitCode::SUCCESS;
        }
        let title = Group::with_title(Level::ERROR.primary_title(&message));
        let help = help.iter().map(|help| Level::HELP.message(help));
        let name = source_name.as_deref();
        say(&match &location {
            Some(place) => pointing(title, name.unwrap_or("input"), place, help),
            None => {
                Renderer::styled().render(&[title.elements(name.map(Origin::path)).elements(help)])
            }
        });
        ExitCode::from(code)
    }
}

fn pointing<'a>(
    title: Group<'a>,
    name: &'a str,
    place: &'a Location,
    help: impl Iterator<Item = Message<'a>>,
) -> String {
    let snippet = Snippet::source(&place.excerpt)
        .path(name)
        .line_start(place.line as usize);
    let marked = snippet.annotation(AnnotationKind::Primary.span(place.span.clone()));
    let report = Renderer::styled().render(&[title.element(marked).elements(help)]);
    // The renderer counts the column in the excerpt, which may be cut short or have escapes.
    let counted = place.excerpt[..place.span.start].chars().count() + 1;
    let position = |column| format!("{name}:{}:{column}\n", place.line);
    report.replacen(&position(counted), &position(place.column), 1)
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let cause =
            std::error::Error::source(&error).and_then(|source| source.downcast_ref::<io::Error>());
        let help = error.help().map(|help| advice(help, error.remedies()));
        Self(Box::new(Details {
            code: match error.kind() {
                ErrorKind::BadInput => BAD_INPUT,
                ErrorKind::Write => UNWRITABLE,
                _ => REFUSED,
            },
            message: error.message().to_owned(),
            help,
            source_name: None,
            location: error.location().map(|place| Location {
                line: place.line,
                column: place.column,
                excerpt: place.excerpt.clone(),
                span: place.span.clone(),
            }),
            closed_pipe: error.kind() == ErrorKind::Write
                && cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe),
        }))
    }
}

/// Names the file or the option that a reader's error is about.
pub trait Within<T> {
    fn within(self, name: &str) -> Result<T, Failure>;
}

impl<T> Within<T> for Result<T, Error> {
    fn within(self, name: &str) -> Result<T, Failure> {
        self.map_err(|error| {
            let is_about_input = error.kind() == ErrorKind::BadInput || error.location().is_some();
            let mut failure = Failure::from(error);
            failure.0.source_name = is_about_input.then(|| printable(name));
            failure
        })
    }
}

/// How a run ends whose whole answer was a write to standard output.
pub fn printed(result: io::Result<()>) -> Outcome {
    let flushed = result.and_then(|()| io::stdout().flush());
    flushed.map_err(|error| Failure::unwritable("standard output", &error))?;
    Ok(Verdict::Answered)
}

pub fn note(text: &str) {
    say(&format!("note: {text}"));
}
