//! A list that is a table, read by its header: `x` and `y` or `square`, and `piece` or `kind`.

use std::io::{Cursor, SeekFrom};
use std::ops::Range;

use super::entries::Row;
use super::fold::unfold;
use super::words::Word;
use crate::{Error, Result};

/// Ignored columns that a user may expect to describe the piece.
const LOOK_ALIKES: [&str; 4] = ["unit", "type", "weight", "size"];

/// Splits one line at a time, by the rules of CSV.
struct Splitter {
    reader: csv::Reader<Cursor<Vec<u8>>>,
    record: csv::StringRecord,
    delimiter: u8,
}

impl Splitter {
    fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true);
        Self {
            reader: builder.from_reader(Cursor::default()),
            record: csv::StringRecord::new(),
            delimiter,
        }
    }

    /// The place in `text` of each field, or `None` if a quoted one runs on past its end.
    fn split(&mut self, text: &str) -> Option<Vec<Range<usize>>> {
        let input = self.reader.get_mut().get_mut();
        input.clear();
        input.extend(text.bytes().chain([b'\n']));
        self.reader
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .ok()?;
        self.reader.read_record(&mut self.record).ok()?;
        let (mut spans, mut from) = (Vec::new(), 0);
        for field in &self.record {
            if field.ends_with('\n') {
                return None;
            }
            let rest = text.get(from..).unwrap_or_default();
            // Past its text, a field has only quotes more than it gives.
            let delimiter = char::from(self.delimiter);
            let mut ends = rest.match_indices(delimiter).map(|(at, _)| at);
            let end = from
                + ends
                    .nth(field.matches(delimiter).count())
                    .unwrap_or(rest.len());
            if !(self.delimiter == b' ' && field.is_empty()) {
                spans.push(from.min(text.len())..end.min(text.len()));
            }
            from = end + 1;
        }
        Some(spans)
    }
}

pub(super) struct Columns {
    splitter: Splitter,
    /// Whether the header's separators are full-width ones, so that rows are split once folded.
    folds: bool,
    count: usize,
    square: Option<usize>,
    pair: Option<(usize, usize)>,
    piece: Option<usize>,
    look_alikes: Vec<(&'static str, usize)>,
    /// Whether some column is ignored, or says the square again.
    has_others: bool,
}

/// A row's fields, by their places in the folded line.
pub(super) struct Fields {
    /// How many the row has.
    pub count: usize,
    pub piece: Option<Range<usize>>,
    pub look_alikes: Vec<(&'static str, Range<usize>)>,
    square: Option<Range<usize>>,
    pair: Option<(Range<usize>, Range<usize>)>,
    /// The first field past the header's last that is not empty.
    extra: Option<Range<usize>>,
}

impl Columns {
    /// The columns that `row` names, if it is a header. NumPy writes one as a comment.
    pub fn of_header(row: &Row) -> Option<Self> {
        let text = row.text(0..row.len());
        let lower = text.to_ascii_lowercase();
        if !["square", "y", "row"]
            .iter()
            .any(|name| lower.contains(name))
        {
            return None;
        }
        let delimiters = b"\t;, "
            .iter()
            .filter(|&&it| it == b',' || text.contains(char::from(it)));
        delimiters
            .into_iter()
            .find_map(|&delimiter| Self::split_by(row, &lower, delimiter))
    }

    fn split_by(row: &Row, text: &str, delimiter: u8) -> Option<Self> {
        let mut splitter = Splitter::new(delimiter);
        let is_padding = |c: char| c.is_whitespace() || "\"'()[]#".contains(c);
        let spans = splitter.split(text)?;
        let mut names: Vec<_> = spans
            .into_iter()
            .map(|span| text[span].trim_matches(is_padding))
            .collect();
        if delimiter == b' ' {
            names.retain(|name| !name.is_empty());
        }
        let only = |name: &&str| {
            let mut places = (0..names.len()).filter(|&at| names[at] == *name);
            places.next().filter(|_| places.next().is_none())
        };
        let column = |choices: &[&str]| choices.iter().find_map(only);
        let (square, piece) = (column(&["square"]), column(&["piece", "kind"]));
        let by_rows = || column(&["col", "column"]).zip(column(&["row"]));
        let pair = column(&["x"]).zip(column(&["y"])).or_else(by_rows);
        let used = square.iter().chain(&piece).count() + 2 * pair.iter().count();
        let count = names.iter().rposition(|name| !name.is_empty())? + 1;
        let has_others = count > used || square.is_some() && pair.is_some();
        // With more words than the names of columns, it is a title or a comment.
        let is_prose = has_others
            && (delimiter == b' '
                || row.is_comment() && names.iter().any(|name| name.contains(' ')));
        ((square.is_some() || pair.is_some()) && !is_prose).then(|| Self {
            splitter,
            folds: !row.line.text.contains(char::from(delimiter)),
            count,
            square,
            pair,
            piece,
            look_alikes: LOOK_ALIKES
                .iter()
                .filter_map(|name| Some((*name, only(name)?)))
                .collect(),
            has_others,
        })
    }

    pub fn has_others(&self) -> bool {
        self.has_others
    }

    pub fn has_y_first(&self) -> bool {
        self.pair.is_some_and(|(x, y)| y < x)
    }

    pub fn ignores_the_first(&self) -> bool {
        let (x, y) = self.pair.unzip();
        ![self.square, self.piece, x, y].contains(&Some(0))
    }

    /// Whether `text` ends inside a quoted field, which then goes on in the next line.
    pub fn runs_on(&mut self, text: &str) -> bool {
        self.has_others && text.contains('"') && self.splitter.split(text).is_none()
    }

    pub fn fields(&mut self, row: &Row) -> Fields {
        let folded = row.text(0..row.len());
        // A full-width comma in a name or a remark is no separator.
        let text = if self.folds { folded } else { &row.line.text };
        let spans = self.splitter.split(text).unwrap_or_default();
        let in_folded = |offset| {
            if text == folded {
                offset
            } else {
                unfold(folded, text, offset)
            }
        };
        let raw = |column: usize| {
            spans.get(column).map_or(row.len()..row.len(), |span| {
                in_folded(span.start)..in_folded(span.end)
            })
        };
        let filled = |span: Range<usize>| Some(span).filter(|span| !span.is_empty());
        let is_padding = |c: char| c.is_whitespace() || c == '"';
        let extra = (self.count..spans.len())
            .find(|&at| !text[spans[at].clone()].trim_matches(is_padding).is_empty());
        Fields {
            count: spans.len(),
            piece: self.piece.and_then(|at| filled(row.unquoted(raw(at)))),
            look_alikes: self
                .look_alikes
                .iter()
                .map(|&(name, at)| (name, row.unquoted(raw(at))))
                .collect(),
            square: self.square.map(|at| row.words_in(raw(at))),
            pair: self
                .pair
                .map(|(x, y)| (row.words_in(raw(x)), row.words_in(raw(y)))),
            extra: extra.map(raw),
        }
    }

    /// Whether `fields` may hold numbers with decimal commas, which would also read as two pairs.
    pub fn may_hold_decimals(&self, row: &Row, fields: &Fields) -> bool {
        let has_comma = |span: &Range<usize>| row.text(span.clone()).contains(',');
        self.splitter.delimiter != b' '
            && fields
                .pair
                .as_ref()
                .is_some_and(|(x, y)| has_comma(x) && has_comma(y))
    }
}

impl Fields {
    /// The row's square, as its `square` field gives it and as its `x` and `y` do. There is at least one.
    pub fn words(&self, row: &Row) -> Result<(Word, Option<Word>)> {
        if let Some(extra) = &self.extra {
            let error = Error::bad_input("this row has more fields than the header names")
                .with_help("put quotes round a field that holds the separator, or add its column to the header");
            return Err(row.blame(extra.clone(), error));
        }
        let piece = self.piece.clone();
        let named = self.square.clone().map(|square| Word {
            piece: piece.clone(),
            square,
            y: None,
        });
        let pair = self.pair.clone().map(|(square, y)| Word {
            piece,
            square,
            y: Some(y),
        });
        let is_filled =
            |word: &Word| !word.square.is_empty() || word.y.as_ref().is_some_and(|y| !y.is_empty());
        let mut words = [named, pair].into_iter().flatten().filter(is_filled);
        let missing = || {
            let error = Error::bad_input("this row has no square");
            row.line
                .blame(error.with_help("fill it in, or delete the row"))
        };
        Ok((words.next().ok_or_else(missing)?, words.next()))
    }
}
