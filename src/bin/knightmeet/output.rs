//! The format of the answer, and its place: standard output or `--output`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use knightmeet::write::{Format, Style};

use crate::failure::Failure;
use crate::input;
use crate::sink::Sink;

const FORMATS: [(&str, Format); 6] = [
    ("text", Format::Text),
    ("json", Format::Json),
    ("svg", Format::Svg),
    ("csv", Format::Csv),
    ("squares", Format::Squares),
    ("plan", Format::Plan),
];

/// Endings that promise a format which is never written.
const PICTURE_ENDINGS: &str =
    "avif bmp eps gif ico jpeg jpg pbm pdf pgm png ppm ps svgz tif tiff webp";
const DATA_ENDINGS: &str = "7z arrow asc bz2 db doc docx dot feather geojson geotiff gml gpkg gpx gz \
    h5 hdf5 htm html jsonl kml kmz mat mp4 nc ndjson npy npz ods odt parquet pgn pickle pkl pptx rtf \
    shp sqlite tar tgz tmj tmx toml topojson tsv xls xlsx xml xz yaml yml zip zst";

fn format_named(name: &str) -> Option<Format> {
    FORMATS
        .iter()
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .map(|&(_, format)| format)
}

fn format_by_ending(path: Option<&Path>) -> Result<Format, Failure> {
    let ending = path
        .and_then(Path::extension)
        .unwrap_or_default()
        .to_string_lossy()
        .to_ascii_lowercase();
    let is_among = |endings: &str| endings.split(' ').any(|listed| listed == ending);
    let help = if is_among(PICTURE_ENDINGS) {
        "pictures are SVG: end the name in .svg"
    } else if is_among(DATA_ENDINGS) {
        "end the name in .txt, .json, .csv or .svg, or say with --format what to write in it"
    } else {
        return Ok(format_named(&ending).unwrap_or_default());
    };
    Err(Failure::usage(
        &format!("a .{ending} file cannot be made"),
        help,
    ))
}

/// The parser of a `--format` that takes these names.
pub fn formats(names: &'static [&'static str]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(names).map(|name| format_named(&name).unwrap_or_default())
}

pub struct Output {
    pub style: Style,
    pub format: Format,
    path: Option<PathBuf>,
    sink: Sink,
}

impl Output {
    /// Fails at once if the file cannot be written. Without a `format`, the file's ending picks it.
    pub fn open(path: Option<&Path>, format: Option<Format>) -> Result<Self, Failure> {
        let format = format.map_or_else(|| format_by_ending(path), Ok)?;
        let path = path.filter(|&path| path != Path::new("-"));
        let colour = path.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let sink = match path {
            Some(file) => {
                spare_inputs(file)?;
                Sink::open(file).map_err(|error| unwritable(path, &error))?
            }
            None if colour && format == Format::Text => {
                Sink::Stream(Box::new(AutoStream::always(io::stdout().lock())))
            }
            None => Sink::Stream(Box::new(io::stdout().lock())),
        };
        Ok(Self {
            style: Style::new(format).colour(colour),
            format,
            path: path.map(Path::to_owned),
            sink,
        })
    }

    /// Writes the whole answer with `write`, and only then puts the file in place.
    pub fn write(
        mut self,
        write: impl FnOnce(&mut dyn Write, &Style) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let path = self.path.as_deref();
        // An input may have been opened since the output was.
        path.map_or(Ok(()), spare_inputs)?;
        write(&mut self.sink, &self.style)?;
        self.sink.finish().map_err(|error| unwritable(path, &error))
    }
}

fn spare_inputs(path: &Path) -> Result<(), Failure> {
    input::opened_as(path).map_or(Ok(()), |name| {
        Err(Failure::usage(
            &format!("{} is also the input {name}", path.display()),
            "the answer would destroy it: give --output another file",
        ))
    })
}

fn unwritable(path: Option<&Path>, error: &io::Error) -> Failure {
    let name = path.map_or("standard output".into(), Path::to_string_lossy);
    Failure::unwritable(&name, error)
}
