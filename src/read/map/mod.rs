//! Maps: the Moving AI format, and pictures typed by hand.

mod header;
mod layout;
mod rows;

use std::io::Read;

use header::Header;
use rows::Rows;

use super::lines::{Filler, Lines};
use super::{Legend, Position};
use crate::{Error, Result, limits};

/// Reads a Moving AI `.map` or a picture, told apart by their content. `(0, 0)` is the top left.
///
/// In a picture, `.` is open, `# @ T *` are walls, `1` to `9` are terrain, and a letter of the
/// [`Legend`] is a piece on an open square. Memory is taken as rows arrive, never on a header's word.
///
/// ```
/// let position = knightmeet::read::map("N.#\n.5K\n".as_bytes(), &Default::default())?;
/// assert_eq!(position.board.landing_cost((1, 1)), Some(5));
/// assert_eq!(position.pieces.len(), 2);
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn map(input: impl Read, legend: &Legend) -> Result<Position> {
    let mut lines = Lines::new(input, limits::STORED_SQUARES as usize);
    let mut filler = Filler::default();
    let mut header = Header::default();
    let mut rows: Option<Rows> = None;
    while let Some(line) = lines.next()? {
        if line.text.chars().all(is_gap) {
            filler.count(&line)?;
            rows.iter_mut().for_each(|rows| rows.push_blank(&line));
        } else if let Some(rows) = &mut rows {
            rows.push(&line)?;
        } else if header.is_begun() || Header::starts_at(&line) {
            rows = header.push(&line)?.map(Rows::moving_ai);
        } else if line.text.starts_with("version") {
            let error = Error::bad_input("this is a scenario, not a map");
            return Err(line.blame(error.with_help("give the .map file that its rows name")));
        } else {
            rows.insert(Rows::picture(legend)).push(&line)?;
        }
        if let Some((bytes, count @ 1..)) = rows
            .as_mut()
            .map(|rows| rows.push_promised(lines.arrived()))
        {
            lines.skip(bytes, count);
        }
    }
    match rows {
        Some(rows) => rows.finish(),
        None if header.is_begun() => {
            Err(Error::bad_input("the map ends inside its header").with_help(header::FORM))
        }
        None => Err(Error::bad_input("the map is empty")
            .with_help("draw rows of . and #, or give a Moving AI map")),
    }
}

/// What may stand between cells or words: spaces, and what a spreadsheet adds.
fn is_gap(c: char) -> bool {
    let c = if c.is_ascii() {
        c
    } else {
        super::fold::fold_char(c)
    };
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}
