//! The contest format: an optional count, then one case a line.

use std::io::Read;

use super::entries::{Entries, Holds};
use super::lines::{Line, Lines};
use super::number::integer;
use super::titles::{Titles, is_title};
use super::words::{Word, Words};
use crate::model::entry::Entry;
use crate::report::plural::counted;
use crate::runtime::limits::check_piece_count;
use crate::runtime::{limits, memory};
use crate::{Board, Error, Lineup, Result};

/// The contest's own number of pieces. A flattened input can only be cut by it.
const CONTEST_PIECES: usize = 3;

/// What a case's reader hands over as it goes.
pub(crate) enum CaseLine<'a> {
    Case(&'a [Entry]),
    SkippedTitle(&'a str),
}

pub(crate) struct Cases<'a, R> {
    lines: Lines<R>,
    parser: Parser<'a>,
}

struct Parser<'a> {
    entries: Entries<'a>,
    lineup: &'a Lineup,
    titles: Titles,
    case: Vec<Entry>,
    count: Option<Count>,
    cases: u64,
    /// The squares in the first case.
    width: Option<usize>,
}

struct Count {
    promised: u64,
    line: Line<'static>,
}

impl<'a, R: Read> Cases<'a, R> {
    pub fn new(input: R, board: &'a Board, lineup: &'a Lineup) -> Self {
        let parser = Parser {
            entries: Entries::new(board),
            lineup,
            titles: Titles::default(),
            case: Vec::new(),
            count: None,
            cases: 0,
            width: None,
        };
        Self {
            lines: Lines::new(input, limits::LINE_BYTES),
            parser,
        }
    }

    /// Whether a line can be read without waiting.
    pub fn has_line(&self) -> bool {
        self.lines.has_line()
    }

    /// Waits for a line. At the end of the input, it checks that the input was whole.
    pub fn wait(&mut self) -> Result<bool> {
        let more = self.lines.wait()?;
        if !more {
            self.parser.finish()?;
        }
        Ok(more)
    }

    /// Reads one line, and gives `take` what is on it.
    #[inline]
    pub fn read_line(&mut self, take: impl FnMut(CaseLine) -> Result<()>) -> Result<()> {
        match self.lines.next()? {
            Some(line) => self.parser.parse(&line.folded(), take),
            None => Ok(()),
        }
    }

    /// The lines that have arrived, and how many of them may be taken as three-square cases
    /// without coming through here.
    #[inline]
    pub fn open_to_triples(&self) -> (&[u8], u64) {
        let Parser {
            count,
            cases,
            width,
            ..
        } = &self.parser;
        let allowed = match (count, width) {
            (None, Some(_)) => u64::MAX,
            (Some(count), Some(CONTEST_PIECES)) => count.promised - cases,
            _ => 0,
        };
        (self.lines.arrived(), allowed)
    }

    /// Passes over `cases` lines of one case each, which are `bytes` long together.
    pub fn skip(&mut self, bytes: usize, cases: u64) {
        self.lines.skip(bytes, cases);
        self.parser.cases += cases;
    }
}

impl Parser<'_> {
    #[inline]
    fn parse(&mut self, line: &Line, mut take: impl FnMut(CaseLine) -> Result<()>) -> Result<()> {
        if self.count.is_none() && self.width.is_none() {
            let mut words = Words::new(&line.text);
            let Some(first) = words.next() else {
                return Ok(());
            };
            if is_title(line, self.entries.board) {
                return take(CaseLine::SkippedTitle(&self.titles.skip(line)?));
            }
            if let Some(promised) = integer(first.text) {
                return self.parse_count(promised, line, words, take);
            }
        }
        self.parse_case(line, Words::new(&line.text), &mut take)
    }

    fn parse_count(
        &mut self,
        promised: i64,
        line: &Line,
        mut rest: Words,
        mut take: impl FnMut(CaseLine) -> Result<()>,
    ) -> Result<()> {
        let Ok(promised) = u64::try_from(promised) else {
            return Err(line.blame(
                Error::bad_input("the count is negative").with_help("give the number of cases"),
            ));
        };
        let mut squares = 0_u64;
        for word in rest.clone() {
            self.entries.square(line, &word)?;
            squares += 1;
        }
        let cases = squares / CONTEST_PIECES as u64;
        // One case alone may be the first of many that only lost its line break.
        if !squares.is_multiple_of(CONTEST_PIECES as u64) || (cases > 1 && cases != promised) {
            let error = Error::bad_input(format!(
                "the count is {promised}, but its line has {}",
                counted(squares, "square")
            ));
            return Err(line.blame(error.with_help(
                "on the count's line squares go in threes; or put each case on a line of its own",
            )));
        }
        self.count = Some(Count {
            promised,
            line: line.clipped(),
        });
        for _ in 0..cases {
            self.parse_case(line, rest.by_ref().take(CONTEST_PIECES), &mut take)?;
        }
        Ok(())
    }

    #[inline]
    fn parse_case<'t>(
        &mut self,
        line: &Line,
        words: impl Iterator<Item = Word<'t>>,
        take: &mut impl FnMut(CaseLine) -> Result<()>,
    ) -> Result<()> {
        self.case.clear();
        for word in words {
            if self.case.len() == limits::PIECES {
                check_piece_count(limits::PIECES + 1)
                    .map_err(|error| line.blame_part(word.text, error))?;
            }
            let (entry, _) = self
                .entries
                .piece(line, &word, Holds::PiecesOf(self.lineup))?;
            memory::push(&mut self.case, entry)?;
        }
        if self.case.is_empty() {
            return Ok(());
        }
        self.check_case().map_err(|error| line.blame(error))?;
        self.cases += 1;
        take(CaseLine::Case(&self.case)).map_err(|error| match error.kind() {
            crate::ErrorKind::Refused => line.blame(error),
            _ => error,
        })
    }

    #[inline]
    fn check_case(&mut self) -> Result<()> {
        let squares = self.case.len();
        let width = *self.width.get_or_insert(squares);
        match &self.count {
            _ if squares < 2 => Err(Error::bad_input(
                "a case needs at least two squares, and this has one",
            )
            .with_help("put all of a case's squares on one line")),
            Some(count) if self.cases == count.promised => Err(Error::bad_input(format!(
                "there are more cases than the count of {}",
                count.promised
            ))
            .with_help(format!(
                "correct the count on line {}, or leave it out",
                count.line.number
            ))),
            Some(_) if squares != width => Err(Error::bad_input(format!(
                "this case has {squares} squares, but the first has {width}"
            ))
            .with_help("mend the case, or leave the count out to allow cases of any size")),
            _ => Ok(()),
        }
    }

    fn finish(&mut self) -> Result<()> {
        match &self.count {
            Some(Count { promised, line }) if self.cases < *promised => {
                let found = counted(self.cases, "case");
                let error = Error::bad_input(format!(
                    "the count is {promised}, but the input ends after {found}"
                ));
                Err(line.blame(
                    error.with_help("add the missing cases, correct the count, or leave it out"),
                ))
            }
            None if self.cases == 0 => self.titles.no_data(),
            _ => Ok(()),
        }
    }
}
