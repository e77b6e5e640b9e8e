//! The file that an answer is written to, before it takes the place of its target.

use std::fs::File;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// In the same folder, so that one rename replaces the target. It has a new file's usual permissions.
pub fn beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(Path::new("."));
    tempfile::Builder::new()
        .prefix(".knightmeet-")
        .make_in(folder, |path| File::create_new(path))
}

/// The same, and it is deleted if Ctrl-C or `kill` ends the run.
#[cfg(unix)]
pub fn guarded(target: &Path) -> io::Result<NamedTempFile> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let draft = beside(target);
    let path = draft.as_ref().ok().map(|draft| draft.path().to_owned());
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            // The draft is already gone if the answer was complete.
            let _ = path.as_ref().map(std::fs::remove_file);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    draft
}

#[cfg(not(unix))]
pub use beside as guarded;
