//! The file that an answer is written to, before it takes the place of its target.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

/// In the same folder, so that one rename replaces the target. Where there is a target, only the
/// draft's owner may read it. Otherwise it has a new file's usual permissions.
pub fn beside(target: &Path) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if let Ok(old) = fs::metadata(target) {
        use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
        options.mode(old.mode() & 0o600);
    }
    let folder = target.parent().unwrap_or(Path::new("."));
    tempfile::Builder::new()
        .prefix(".knightmeet-")
        .make_in(folder, |path| options.open(path))
}

/// Puts `draft` in the place of `target`, with its owner and permissions.
pub fn replace(target: &Path, draft: NamedTempFile) -> io::Result<()> {
    #[cfg(unix)]
    if let Ok(old) = fs::metadata(target) {
        use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
        let file = draft.as_file();
        let give_to = |owner| fchown(file, owner, Some(old.gid()));
        let mode = match give_to(Some(old.uid())).or_else(|_| give_to(None)) {
            Ok(()) => old.mode(),
            // What the target's group might do, another group must not.
            Err(_) => old.mode() & !0o070,
        };
        file.set_permissions(PermissionsExt::from_mode(mode))?;
    }
    draft.persist(target)?;
    Ok(())
}

/// As [`beside`], and the draft is deleted if a signal ends the run.
#[cfg(unix)]
pub fn guarded(target: &Path) -> io::Result<NamedTempFile> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ};

    // A run under `nohup` must outlive a hang-up. Where the system does not tell, it may be one.
    let ignored = ignored_signals().unwrap_or(1 << (SIGHUP - 1));
    let fatal = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGXFSZ].into_iter();
    let fatal = fatal.filter(|signal| ignored >> (signal - 1) & 1 == 0);
    let mut signals = signal_hook::iterator::Signals::new(fatal)?;
    let draft = beside(target);
    let path = draft.as_ref().ok().map(|draft| draft.path().to_owned());
    std::thread::Builder::new().spawn(move || {
        // Once the signal for too large a file is caught, the write fails, and that ends the run.
        for signal in signals.forever().filter(|&signal| signal != SIGXFSZ) {
            // The draft is already gone if the answer was complete.
            let _ = path.as_ref().map(fs::remove_file);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    draft
}

/// A bit for each signal, from signal 1 up.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

#[cfg(not(unix))]
pub use beside as guarded;
