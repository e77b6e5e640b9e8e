//! Python's binary files, for the library's readers.

use std::io::{self, BufReader, Read};
use std::sync::OnceLock;

use pyo3::prelude::*;

use crate::error::raise;

/// Each read takes the GIL, so few are made.
const BUFFER_BYTES: usize = 1 << 20;

/// The files of one reader. The exception that ends a read is kept, to be raised as it was.
#[derive(Default)]
pub struct Files {
    raised: OnceLock<PyErr>,
}

impl Files {
    /// Runs `reader` without the GIL.
    pub fn read<T: Send>(
        py: Python,
        reader: impl FnOnce(&Self) -> knightmeet::Result<T> + Send,
    ) -> PyResult<T> {
        let files = Self::default();
        let read = py.detach(|| reader(&files));
        match files.raised.into_inner() {
            Some(exception) => Err(exception),
            None => read.map_err(raise),
        }
    }

    pub fn reader(&self, file: Py<PyAny>) -> impl Read {
        BufReader::with_capacity(BUFFER_BYTES, File { file, files: self })
    }

    /// The file that `level.open(name)` gives, where `None` means that there is none.
    pub fn named(&self, level: &Py<PyAny>, name: &str) -> io::Result<impl Read + use<'_>> {
        let file = self.call(|py| {
            let file = level.bind(py).call_method1("open", (name,))?;
            Ok((!file.is_none()).then(|| file.unbind()))
        })?;
        Ok(self.reader(file.ok_or(io::ErrorKind::NotFound)?))
    }

    fn call<T>(&self, work: impl FnOnce(Python) -> PyResult<T>) -> io::Result<T> {
        Python::attach(work).map_err(|exception| {
            self.raised.get_or_init(|| exception);
            io::ErrorKind::Other.into()
        })
    }
}

struct File<'a> {
    file: Py<PyAny>,
    files: &'a Files,
}

impl Read for File<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.files.call(|py| {
            py.check_signals()?;
            let chunk = self.file.bind(py).call_method1("read", (buffer.len(),))?;
            Ok(chunk.extract::<&[u8]>()?.read(buffer)?)
        })
    }
}
