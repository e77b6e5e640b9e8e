//! A file, or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use knightmeet::read::Encoding;
use same_file::Handle;

use crate::failure::Failure;

/// Every input so far, with its name, so that no answer is written over one.
static OPENED: Mutex<Vec<(Handle, String)>> = Mutex::new(Vec::new());

fn remember(file: io::Result<Handle>, name: &str) {
    if let (Ok(file), Ok(mut opened)) = (file, OPENED.lock()) {
        opened.push((file, name.to_owned()));
    }
}

/// The name under which this run has read the regular file at `path`, if it has.
pub fn opened_as(path: &Path) -> Option<String> {
    let file = path.is_file().then(|| Handle::from_path(path))?.ok()?;
    let opened = OPENED.lock().ok()?;
    let (_, name) = opened.iter().find(|(input, _)| *input == file)?;
    Some(name.clone())
}

/// Opens a file that the map at `map` calls `name`.
pub fn open_beside(map: &Path, name: &str) -> io::Result<File> {
    let path = map.parent().unwrap_or(map).join(name);
    let file = File::open(&path)?;
    remember(
        file.try_clone().and_then(Handle::from_file),
        &path.display().to_string(),
    );
    Ok(file)
}

pub struct Input {
    pub name: String,
    /// The size in bytes, if it is a file.
    pub length: Option<u64>,
    reader: Box<dyn Read>,
}

impl Input {
    /// `-` is standard input, which can be opened once.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        static STDIN_IS_TAKEN: AtomicBool = AtomicBool::new(false);
        if path == Path::new("-") {
            if STDIN_IS_TAKEN.swap(true, Ordering::Relaxed) {
                return Err(Failure::usage(
                    "two inputs both come from standard input",
                    "put one of them in a file",
                ));
            }
            remember(Handle::stdin(), "<stdin>");
            return Ok(Self {
                name: "<stdin>".to_owned(),
                length: None,
                reader: Box::new(io::stdin().lock()),
            });
        }
        let name = path.display().to_string();
        let unreadable = |why: &str| {
            Failure::usage(
                &format!("{name} cannot be read: {why}"),
                "check the file's name, and that you may read it",
            )
        };
        let opened = File::open(path).and_then(|file| Ok((file.metadata()?, file)));
        let (metadata, file) = opened.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => unreadable("there is no such file"),
            _ => unreadable(&error.to_string()),
        })?;
        if metadata.is_dir() {
            return Err(unreadable("it is a folder"));
        }
        remember(file.try_clone().and_then(Handle::from_file), &name);
        Ok(Self {
            name,
            length: metadata.is_file().then_some(metadata.len()),
            reader: Box::new(file),
        })
    }

    pub fn decoded(mut self, encoding: Option<Encoding>) -> Self {
        if let Some(encoding) = encoding {
            self.reader = Box::new(encoding.decode(self.reader));
        }
        self
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.reader.read(buffer)
    }
}
