//! Maps. Each format has one file, which hands its cells to the `builder`.

mod builder;
mod characters;
mod foreign;
#[cfg(feature = "image")]
mod image;
mod moving_ai;
mod picture;
mod table;
mod unknown;

use std::io::Read;

use builder::Builder;

use super::fold::fold_char;
use super::lines::{Filler, Lines};
use super::{Legend, Position};
use crate::runtime::limits;
use crate::{Error, Result};

type Text<'a> = Lines<&'a mut dyn Read>;

/// Enough of a file to tell its format.
const OPENING_BYTES: u64 = 2 << 10;

/// Opens a map that the playground saved. The rest of that line is for the page alone.
const PLAYGROUND_LINE: &str = "#knightmeet ";

/// Reads a Moving AI map, a picture, a table of numbers or, with the feature `image`, a PNG or PGM
/// image. Their content tells them apart. `(0, 0)` is the top left.
///
/// In a picture, `.` is open, `# @ T *` are walls, `1` to `9` are terrain, and a letter of the
/// [`Legend`] is a piece on an open square. The legend's terrain gives any cell another meaning.
/// Memory is never taken on a header's word.
///
/// ```
/// use knightmeet::{Terrain, read};
/// let legend = read::Legend::default().terrain(&Terrain::new().cost('~', 4));
/// let position = read::map("N.#\n.~K\n".as_bytes(), &legend)?;
/// assert_eq!(position.board.landing_cost((1, 1)), Some(4));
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
    if image::opens(&opening, legend) {
        return image::read(input, legend);
    }
    foreign::check(&opening, legend)?;
    read_text(input, legend)
}

fn read_text(input: &mut dyn Read, legend: &Legend) -> Result<Position> {
    let mut lines = Lines::decoding(input, legend.encoding, limits::STORED_SQUARES as usize);
    let mut filler = Filler::default();
    while let Some(line) = lines.next()? {
        if line.text.is_empty() || !legend.is_literal() && is_blank(&line.text) {
            filler.count(&line)?;
            continue;
        }
        if line.text.starts_with(PLAYGROUND_LINE) {
            filler.count(&line)?;
            continue;
        }
        if line.text.starts_with("version") {
            let error = Error::bad_input("this is a scenario, not a map");
            return Err(line.blame(error.with_help("give the .map file that its rows name")));
        }
        let has_header = moving_ai::opens(&line);
        lines.unread();
        let mut builder = Builder::new(legend);
        return if has_header {
            moving_ai::read(&mut lines, filler, builder)
        } else if table::read_rows(&mut lines, &mut filler, &mut builder)? {
            table::finish(builder)
        } else {
            picture::read(&mut lines, filler, builder)
        };
    }
    Err(Error::bad_input("the map is empty")
        .with_help("draw rows of . and #, or give a Moving AI map, a table of numbers or an image"))
}

/// What may stand between cells or words: spaces, and what a spreadsheet adds.
pub(super) fn is_gap(c: char) -> bool {
    let c = if c.is_ascii() { c } else { fold_char(c) };
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_gap)
}

/// How many times `text` moves on to a spreadsheet's next column.
fn separators(text: &str) -> usize {
    let separates = |&c: &char| matches!(fold_char(c), '\t' | ',' | ';');
    text.chars().filter(separates).count()
}
