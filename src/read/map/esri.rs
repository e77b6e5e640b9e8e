//! An ESRI ASCII grid: lines of a key and a value, then the numbers row by row, however they wrap.

use std::collections::HashMap;

use super::{Text, reals};
use crate::model::board::Grid;
use crate::read::lines::{Filler, Line};
use crate::read::number::{Decimals, real};
use crate::read::split::{is_blank, is_gap};
use crate::read::{Legend, Position};
use crate::report::plural::counted;
use crate::runtime::memory;
use crate::{Error, Result, Terrain, World};

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];
const FORM: &str =
    "a grid's header has ncols, nrows, xllcorner, yllcorner, cellsize and perhaps NODATA_value";
/// What the format takes for no data where the header does not say.
const USUAL_NO_DATA: f64 = -9999.0;
/// Programs that keep cells in 32-bit floats round the whole numbers beyond this.
const EXACT_IN_A_FLOAT: f64 = (1 << 24) as f64;

pub(super) fn opens(first_line: &str) -> bool {
    words(first_line, true).next().and_then(key).is_some()
}

fn key(word: &str) -> Option<&'static str> {
    KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word))
}

fn words(text: &str, commas_separate: bool) -> impl Iterator<Item = &str> {
    let separates = move |c| is_gap(c) && (commas_separate || c != ',');
    text.split(separates).filter(|word| !word.is_empty())
}

pub(super) fn read(lines: &mut Text, mut filler: Filler, legend: &Legend) -> Result<Position> {
    let header = Header::read(lines, &mut filler)?;
    let width = header.side("ncols")?;
    let height = header.side("nrows")?;
    Grid::check_size(width, height)?;
    let world = header.world()?;
    let no_data = header.number("nodata_value").unwrap_or(USUAL_NO_DATA);
    // A whole one stays a cell, so that a boat's terrain can name the sea.
    let whole_no_data = Some(f64::from(no_data as i32)).filter(|&it| it == no_data);
    let decimals = Decimals::new(true);
    let mut numbers = Vec::new();
    let mut lines_of_nrows = 0;
    while let Some(line) = lines.next()? {
        let line = line.folded();
        let before = numbers.len();
        for word in words(&line.text, header.commas_separate) {
            let number = decimals
                .number(word)
                .map_err(|error| line.blame_part(word, error))?;
            let number = match whole_no_data {
                Some(whole) if whole.abs() < EXACT_IN_A_FLOAT => number,
                _ if is_written_as(number, no_data) => whole_no_data.unwrap_or(f64::NAN),
                _ => number,
            };
            memory::push(&mut numbers, number)?;
        }
        if numbers.len() as u64 > width * height {
            let message = format!("the grid has more numbers than its header's {width}×{height}");
            return Err(line.blame(Error::bad_input(message).with_help("correct the header")));
        }
        if numbers.len() == before {
            filler.count(&line)?;
        }
        lines_of_nrows += u64::from((numbers.len() - before) as u64 == height);
    }
    if lines_of_nrows == width && width != height && height > 1 && width > 1 {
        let message =
            format!("the header promises {width}×{height}, but the rows are {height}×{width}");
        return Err(Error::bad_input(message).with_help("swap ncols and nrows"));
    }
    if (numbers.len() as u64) < width * height {
        let held = counted(numbers.len() as u64, "number");
        let message = format!("the header promises {width}×{height}, but the file holds {held}");
        let help = "the file may be cut short; if not, correct the header";
        return Err(Error::bad_input(message).with_help(help));
    }
    let mut terrain = Terrain::new();
    if let Some(no_data) = whole_no_data {
        terrain = terrain.wall(no_data as i64);
    }
    let terrain = terrain.followed_by(&legend.terrain);
    let board = reals::board(width as usize, numbers, &terrain)?;
    let board = board.with_world(world)?.with_kind(&"raster".parse()?);
    legend.position(board, Vec::new())
}

/// Whether `number` is `no_data`. Programs write a float's least value with any number of digits.
fn is_written_as(number: f64, no_data: f64) -> bool {
    const DIGITS_THAT_AGREE: f64 = 1e5;
    (number - no_data).abs() * DIGITS_THAT_AGREE < no_data.abs()
}

#[derive(Default)]
struct Header {
    entries: HashMap<&'static str, (f64, Line<'static>)>,
    /// As when a spreadsheet saved the file. Otherwise a comma is a decimal comma.
    commas_separate: bool,
}

impl Header {
    /// Leaves the first line of numbers unread.
    fn read(lines: &mut Text, filler: &mut Filler) -> Result<Self> {
        let mut header = Self::default();
        while let Some(line) = lines.next()? {
            let line = line.folded();
            let first = words(&line.text, true).next();
            if is_blank(&line.text) {
                filler.count(&line)?;
            } else if first.and_then(real).is_some() {
                lines.unread();
                break;
            } else {
                header.push(&line)?;
            }
        }
        Ok(header)
    }

    fn push(&mut self, line: &Line) -> Result<()> {
        let blame = |message| line.blame(Error::bad_input(message).with_help(FORM));
        if self.entries.is_empty() {
            self.commas_separate = line.text.contains(',');
        }
        let mut words = words(&line.text, self.commas_separate);
        let (Some(key), Some(text), None) =
            (words.next().and_then(key), words.next(), words.next())
        else {
            return Err(blame("this line does not belong in a grid's header"));
        };
        let number = Decimals::new(true)
            .number(text)
            .map_err(|error| line.blame_part(text, error))?;
        match self.entries.insert(key, (number, line.clipped())) {
            Some(_) => Err(blame("this key is given twice")),
            None => Ok(()),
        }
    }

    fn number(&self, key: &str) -> Option<f64> {
        self.entries.get(key).map(|&(number, _)| number)
    }

    fn side(&self, key: &str) -> Result<u64> {
        let (side, line) = self.entries.get(key).ok_or_else(|| missing(key))?;
        if *side < 1.0 || side.fract() != 0.0 {
            let error = Error::bad_input(format!("{key} is not a whole number from 1"));
            return Err(line.blame(error.with_help(FORM)));
        }
        Ok(*side as u64)
    }

    fn world(&self) -> Result<World> {
        // Reprojection leaves the sides of a square cell unequal in their last digits.
        const ROUNDING: f64 = 1e-9;
        let cell_size = match ["cellsize", "dx", "dy"].map(|key| self.number(key)) {
            [Some(side), None, None] => side,
            [None, Some(dx), Some(dy)] if (dx - dy).abs() <= dx * ROUNDING => dx,
            [_, None, _] | [_, _, None] => return Err(missing("cellsize")),
            _ => {
                let error =
                    Error::unsupported("a grid whose cells are not square is not supported");
                return Err(error.with_help("resample it to one cell size"));
            }
        };
        let edge = |corner, centre| match (self.number(corner), self.number(centre)) {
            (Some(edge), None) => Ok(edge),
            (None, Some(middle)) => Ok(middle - cell_size / 2.0),
            _ => Err(missing(corner)),
        };
        let left = edge("xllcorner", "xllcenter")?;
        let bottom = edge("yllcorner", "yllcenter")?;
        World::new(cell_size, (left, bottom))
    }
}

fn missing(key: &str) -> Error {
    Error::bad_input(format!("the grid's header needs one `{key}`")).with_help(FORM)
}
