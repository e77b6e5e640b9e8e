//! Where `--output` leads: a regular file, which is replaced whole, or a stream, which is added to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::draft;

pub enum Sink {
    Stream(Box<dyn Write>),
    /// The draft is made on the first write, so that an interrupted search leaves nothing behind.
    Replace {
        target: PathBuf,
        draft: Option<NamedTempFile>,
    },
}

impl Sink {
    /// Fails at once if `path` cannot be written.
    pub fn open(path: &Path) -> io::Result<Self> {
        let is_file = match fs::metadata(path) {
            Ok(metadata) => Some(metadata.is_file()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = without_links(path)?;
        let own = |number| fs::canonicalize("/dev/fd").is_ok_and(|all| all.join(number) == target);
        let append = || File::options().append(true).open(path);
        Ok(Self::Stream(match is_file {
            // Opened afresh, these would not share their place in the file with the shell.
            _ if own("1") => Box::new(io::stdout().lock()),
            _ if own("2") => Box::new(io::stderr()),
            _ if is_file == Some(false) || is_descriptor(&target) => Box::new(append()?),
            _ => {
                is_file.map(|_| append()).transpose()?;
                draft::beside(&target)?;
                let draft = None;
                return Ok(Self::Replace { target, draft });
            }
        }))
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        match self {
            Self::Replace {
                target,
                draft: Some(draft),
            } => draft::replace(&target, draft),
            _ => Ok(()),
        }
    }

    fn writer(&mut self) -> io::Result<&mut dyn Write> {
        Ok(match self {
            Self::Stream(writer) => writer,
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

/// Follows links, to a file that need not exist. It stops at the name of an open descriptor, whose
/// file is not ours to replace. `path` must not be a loop of links.
fn without_links(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let parts = path.parent().zip(path.file_name());
    let (folder, name) = (parts.filter(|_| !ends_as_folder)).ok_or(io::ErrorKind::IsADirectory)?;
    // A device such as Windows's NUL is in no real folder.
    let folder = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    let path = folder.join(name);
    match fs::read_link(&path) {
        Ok(next) if !is_descriptor(&path) => without_links(&folder.join(next)),
        _ => Ok(path),
    }
}

fn is_descriptor(path: &Path) -> bool {
    path.starts_with("/dev/fd") || path.starts_with("/proc")
}
