//! Standard output, or a file that is replaced only once the answer is complete.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use knightmeet::write::{Format, Style};
use tempfile::NamedTempFile;

use crate::draft;
use crate::failure::Failure;

const FORMATS: [(&str, Format); 5] = [
    ("text", Format::Text),
    ("json", Format::Json),
    ("svg", Format::Svg),
    ("csv", Format::Csv),
    ("squares", Format::Squares),
];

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
    if ["png", "jpg", "jpeg", "gif", "webp", "pdf"].contains(&&*ending) {
        return Err(Failure::usage(
            &format!("a .{ending} file cannot be made"),
            "pictures are SVG: end the name in .svg",
        ));
    }
    Ok(format_named(&ending).unwrap_or_default())
}

/// The parser of a `--format` that takes these names.
pub fn formats(names: &'static [&'static str]) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(names).map(|name| format_named(&name).unwrap_or_default())
}

pub struct Output {
    style: Style,
    pub format: Format,
    name: String,
    sink: Sink,
}

enum Sink {
    Direct(Box<dyn Write>),
    /// The draft is made on the first write, so that an interrupted search leaves nothing behind.
    Replace {
        target: PathBuf,
        draft: Option<NamedTempFile>,
    },
}

impl Output {
    /// Fails at once if the file cannot be written. Without a `format`, the file's ending picks it.
    pub fn open(path: Option<&Path>, format: Option<Format>) -> Result<Self, Failure> {
        let format = format.map_or_else(|| format_by_ending(path), Ok)?;
        let style = Style::new(format);
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
            let sink = Sink::Direct(match colour && format == Format::Text {
                true => Box::new(AutoStream::always(io::stdout().lock())),
                false => Box::new(io::stdout().lock()),
            });
            return Ok(Self {
                style: style.colour(colour),
                format,
                name: "standard output".to_owned(),
                sink,
            });
        };
        let name = path.display().to_string();
        let sink = Sink::open(path).map_err(|error| Failure::unwritable(&name, &error))?;
        Ok(Self {
            style,
            format,
            name,
            sink,
        })
    }

    /// Writes the whole answer with `write`, and only then puts the file in place.
    pub fn write(
        mut self,
        write: impl FnOnce(&mut dyn Write, &Style) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        write(&mut self.sink, &self.style)?;
        self.sink
            .finish()
            .map_err(|error| Failure::unwritable(&self.name, &error))
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        let target = match fs::metadata(path) {
            // A device or a pipe cannot be replaced.
            Ok(metadata) if !metadata.is_file() => {
                return Ok(Self::Direct(Box::new(
                    File::options().write(true).open(path)?,
                )));
            }
            Ok(_) => File::options()
                .write(true)
                .open(path)
                .and_then(|_| fs::canonicalize(path))?,
            Err(_) => std::path::absolute(path)?,
        };
        draft::beside(&target)?;
        Ok(Self::Replace {
            target,
            draft: None,
        })
    }

    fn finish(mut self) -> io::Result<()> {
        self.writer()?.flush()?;
        if let Self::Replace {
            target,
            draft: Some(draft),
        } = self
        {
            if let Ok(old) = fs::metadata(&target) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            draft.persist(target)?;
        }
        Ok(())
    }

    fn writer(&mut self) -> io::Result<&mut dyn Write> {
        Ok(match self {
            Self::Direct(writer) => writer,
            Self::Replace {
                draft: Some(draft), ..
            } => draft.as_file_mut(),
            Self::Replace { target, draft } => draft.insert(draft::guarded(target)?).as_file_mut(),
        })
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer()?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer()?.flush()
    }
}
