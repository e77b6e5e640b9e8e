//! Maps. A file's form is settled from its opening, and that form's reader hands each cell to the
//! `builder`.

mod array;
mod builder;
mod characters;
mod foreign;
#[cfg(feature = "image")]
mod image;
mod moving_ai;
mod numbers;
mod picture;
mod saved;
mod table;
mod unknown;

use std::io::Read;

use builder::Builder;

use super::lines::{Filler, Line, Lines};
use super::split::{declared_separator, is_blank};
use super::{Legend, Position};
use crate::runtime::limits;
use crate::{Error, Result};

type Text<'a> = Lines<&'a mut dyn Read>;

/// Enough of a file to tell its format.
const OPENING_BYTES: u64 = 2 << 10;

/// The forms that a map of text may have.
enum Form {
    MovingAi,
    Array,
    /// Cells with this separator between them.
    Table(char),
    Picture,
}

/// Reads a Moving AI map, a picture, a table of numbers, an array such as `[[0, 1], [1, 0]]` or,
/// with the feature `image`, a PNG or Netpbm image. Their content tells them apart. `(0, 0)` is the
/// top left.
///
/// In a picture, `.` is open, `# @ T *` are walls, `1` to `9` are terrain, and a letter of the
/// [`Legend`] is a piece on an open square. The legend's terrain gives any cell another meaning.
/// Memory is never taken on a header's word.
///
/// ```
/// use knightmeet::{Terrain, read};
/// let legend = read::Legend::default().terrain(&Terrain::new().cost('~', 4));
/// let position = read::map("N.#\n.~K\n".as_bytes(), &legend)?;
/// assert_eq!(position.board.landing_cost((1, 1)), Some(4.0));
/// assert_eq!(position.pieces.len(), 2);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn map(mut input: impl Read, legend: &Legend) -> Result<Position> {
    let mut opening = Vec::new();
    let read = input.by_ref().take(OPENING_BYTES).read_to_end(&mut opening);
    read.map_err(Error::unreadable)?;
    // A terminal would wait for a second end of input.
    let rest = if opening.len() as u64 == OPENING_BYTES {
        u64::MAX
    } else {
        0
    };
    let input: &mut dyn Read = &mut opening.as_slice().chain(input.take(rest));
    #[cfg(feature = "image")]
    if foreign::is_read_image(&opening, legend) {
        return image::read(input, legend);
    }
    foreign::check(&opening, legend)?;
    read_text(input, legend)
}

fn read_text(input: &mut dyn Read, legend: &Legend) -> Result<Position> {
    let mut lines = Lines::decoding(input, legend.encoding, limits::STORED_SQUARES as usize);
    let mut filler = Filler::default();
    match saved::heading(&mut lines, &mut filler)? {
        Some(heading) => {
            let map = read_cells(lines, filler, &saved::legend(legend))?;
            saved::position(&heading, map)
        }
        None => read_cells(lines, filler, legend),
    }
}

fn read_cells(mut lines: Text, mut filler: Filler, legend: &Legend) -> Result<Position> {
    let form = settle_form(&mut lines, &mut filler, legend)?;
    let builder = Builder::new(legend);
    match form {
        Form::MovingAi => {
            let position = moving_ai::read(&mut lines, filler, builder)?;
            Ok(position.with_kind(&"octile".parse()?))
        }
        Form::Array => array::read(&mut lines, filler, builder),
        Form::Table(separator) => table::read(&mut lines, filler, builder, separator),
        Form::Picture => picture::read(&mut lines, filler, builder),
    }
}

/// Passes over whatever is above the map, and leaves its first line unread.
fn settle_form(lines: &mut Text, filler: &mut Filler, legend: &Legend) -> Result<Form> {
    let mut declared = None;
    while let Some(line) = lines.next()? {
        let is_empty = line.text.is_empty() || !legend.is_literal() && is_blank(&line.text);
        if let Some(separator) = declared_separator(&line.text) {
            declared = Some(Form::Table(separator));
        } else if !is_empty {
            let form = match declared {
                Some(form) => form,
                None => form_of(&line, legend)?,
            };
            lines.unread();
            return Ok(form);
        }
        filler.count(&line)?;
    }
    Err(Error::bad_input("the map is empty")
        .with_help("draw rows of . and #, or give a Moving AI map, a table of numbers or an image"))
}

fn form_of(first: &Line, legend: &Legend) -> Result<Form> {
    if first.text.starts_with("version") {
        let error = Error::bad_input("this is a scenario, not a map");
        return Err(first.blame(error.with_help("give the .map file that its rows name")));
    }
    let line = first.folded_except(|c| legend.mentions(c));
    Ok(if moving_ai::opens(&line) {
        Form::MovingAi
    } else if array::opens(&line.text) && !legend.mentions('[') {
        Form::Array
    } else if let Some(separator) = table::separator(&line.text, legend)? {
        Form::Table(separator)
    } else {
        Form::Picture
    })
}
