//! Maps. A file's form is settled from its opening, and that form's reader hands each cell to the
//! `builder`.

mod array;
mod builder;
mod characters;
#[cfg(any(feature = "ros", feature = "tiled"))]
mod document;
mod esri;
#[cfg(feature = "image")]
mod image;
mod indent;
mod moving_ai;
mod numbers;
mod opening;
mod picture;
mod reals;
#[cfg(feature = "ros")]
mod ros;
mod saved;
mod table;
#[cfg(feature = "tiled")]
mod tiled;
mod unknown;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use builder::Builder;
use opening::FileType;

use super::lines::{Filler, Line, Lines};
use super::split::{declared_separator, is_blank};
use super::{Legend, Position};
use crate::runtime::limits;
use crate::{Error, Result};

type Text<'a> = Lines<&'a mut dyn Read>;

/// Opens a file by the name that a level gives it.
type Files<'a, 'f> = &'a mut dyn FnMut(&str) -> io::Result<Box<dyn Read + 'f>>;

/// The forms that a map of text may have.
enum Form {
    MovingAi,
    Esri,
    Array,
    /// Cells with this separator between them.
    Table(char),
    Picture,
}

/// Reads a Moving AI map, a picture, a table of numbers, an array such as `[[0, 1], [1, 0]]`, an
/// ESRI ASCII grid or, with the features `image` and `tiled`, a PNG or Netpbm image or a Tiled map.
/// Their content tells them apart. `(0, 0)` is the top left. For a map that names other files, see
/// [`map_file`] and [`map_with`].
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
pub fn map(input: impl Read, legend: &Legend) -> Result<Position> {
    map_with(input, legend, |_| {
        Err::<io::Empty, _>(io::ErrorKind::NotFound.into())
    })
}

/// Reads the [`map`] in a file, and any files that it names: the tilesets of a Tiled map or, with
/// the feature `ros`, the image of a ROS map.
pub fn map_file(path: impl AsRef<Path>, legend: &Legend) -> Result<Position> {
    let path = path.as_ref();
    let unreadable = |source| Error::unreadable_as(&path.display().to_string(), source);
    let folder = path.parent().unwrap_or(path);
    let file = File::open(path).map_err(unreadable)?;
    map_with(file, legend, |name| File::open(folder.join(name)))
}

/// Reads a [`map`], and calls `open` for each file that it names, with the name as it is written.
///
/// ```
/// # #[cfg(feature = "ros")] {
/// use knightmeet::read::{Legend, map_with};
/// let yaml = "{image: room.pgm, resolution: 0.5, origin: [0, 0, 0], negate: 0,
///              occupied_thresh: 0.65, free_thresh: 0.25}";
/// let image = "P2 3 1 255  254 205 0";
/// let room = map_with(yaml.as_bytes(), &Legend::default(), |_| Ok(image.as_bytes()))?.board;
/// assert_eq!((room.landing_cost((0, 0)), room.landing_cost((1, 0))), (Some(1.0), None));
/// # }
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn map_with<'f, R: Read + 'f>(
    input: impl Read,
    legend: &Legend,
    mut open: impl FnMut(&str) -> io::Result<R>,
) -> Result<Position> {
    let (opening, mut input) = opening::peek(input)?;
    let mut open = |name: &str| open(name).map(|file| Box::new(file) as Box<dyn Read + 'f>);
    let mut position = read_file(&opening, &mut input, legend, &mut open)?;
    if let Some(layout) = legend.hexes {
        position.board = position.board.with_hexes(layout)?;
    }
    Ok(position)
}

#[cfg_attr(not(any(feature = "ros", feature = "tiled")), expect(unused_variables))]
fn read_file(
    opening: &[u8],
    input: &mut dyn Read,
    legend: &Legend,
    files: Files,
) -> Result<Position> {
    let file_type = opening::file_type(opening, legend)?;
    let position = match file_type {
        FileType::Text => read_text(input, legend),
        #[cfg(feature = "image")]
        FileType::Image => image::read(input, legend),
        #[cfg(feature = "ros")]
        FileType::Ros => ros::read(input, legend, files),
        #[cfg(feature = "tiled")]
        FileType::Tiled => tiled::read(input, legend, files),
        #[cfg(not(all(feature = "ros", feature = "tiled")))]
        other => {
            let feature = format!("{other:?}").to_lowercase();
            let message = format!("this map needs the feature `{feature}`, which this build lacks");
            Err(Error::unsupported(message).with_help("build knightmeet with it"))
        }
    }?;
    if legend.layer.is_some() && file_type != FileType::Tiled {
        let error = Error::bad_input("a layer is named, but only a Tiled map has layers");
        return Err(error.with_help("leave the layer out"));
    }
    Ok(position)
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
    let (form, blank_above) = settle_form(&mut lines, &mut filler, legend)?;
    let builder = Builder::new(legend);
    match form {
        Form::MovingAi => {
            let position = moving_ai::read(&mut lines, filler, builder)?;
            Ok(position.with_kind(&"octile".parse()?))
        }
        Form::Esri => esri::read(&mut lines, filler, legend),
        Form::Array => array::read(&mut lines, filler, builder),
        Form::Table(separator) => table::read(&mut lines, filler, builder, separator, blank_above),
        Form::Picture => picture::read(&mut lines, filler, builder),
    }
}

/// Passes over whatever is above the map, and leaves its first line unread. It also gives the
/// longest blank line up there, which may be a table's row of empty cells.
fn settle_form(
    lines: &mut Text,
    filler: &mut Filler,
    legend: &Legend,
) -> Result<(Form, Option<Line<'static>>)> {
    let mut declared = None;
    let mut blank_above = None::<Line>;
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
            return Ok((form, blank_above));
        } else if blank_above
            .as_ref()
            .is_none_or(|it| it.text.len() < line.text.len())
        {
            blank_above = Some(line.clipped());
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
    } else if esri::opens(&line.text) {
        Form::Esri
    } else if array::opens(&line.text) && !legend.mentions('[') {
        Form::Array
    } else if let Some(separator) = table::separator(&line.text, legend)? {
        Form::Table(separator)
    } else {
        Form::Picture
    })
}
