//! Runs the library without the GIL, and stops it on Ctrl-C.
//!
//! Python runs signal handlers on its main thread alone, so the caller must be the one to look.
//! Mostly it does the work itself, and looks when the library reports progress. But in a long job
//! on several threads it could be left waiting for the others, with no reports of its own. Such a
//! job gets a thread to itself, and the caller only watches. Starting that thread costs more than
//! many questions on huge boards do, so the caller first tries alone, for a moment.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use knightmeet::{Board, Control, ErrorKind, Result};
use pyo3::prelude::*;

use crate::error::raise;

/// A look takes the GIL, which a busy Python thread keeps for milliseconds.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);
/// How long the caller tries alone, from the job's first report.
const TRIAL: Duration = Duration::from_millis(1);
/// A job of at most this many squares × pieces ends too soon for anyone to wait long on it.
const SHORT_JOB: u64 = 1 << 24;

/// How many threads a job may use, where 0 is one for each core, and whether it may be long.
#[derive(Clone, Copy)]
pub struct Job {
    threads: usize,
    long: bool,
}

impl Job {
    pub const ALONE: Self = Self {
        threads: 1,
        long: false,
    };

    pub fn new(board: &Board, pieces: usize, threads: usize) -> Self {
        let size = |(width, height): (u64, u64)| {
            width.saturating_mul(height).saturating_mul(pieces as u64)
        };
        let long = threads != 1 && board.size().is_none_or(|sides| size(sides) > SHORT_JOB);
        Self { threads, long }
    }

    /// `work` may be cancelled and begun again.
    pub fn run<T: Send>(
        self,
        py: Python,
        work: impl Fn(&Control) -> Result<T> + Sync,
    ) -> PyResult<T> {
        if self.long {
            match py.detach(|| work(&trial())) {
                Err(error) if error.kind() == ErrorKind::Cancelled => {}
                result => return result.map_err(raise),
            }
        }
        self.run_once(py, work)
    }

    /// Runs work that takes time in proportion to the job's size, and so needs no trial.
    pub fn run_once<T: Send>(
        self,
        py: Python,
        work: impl Fn(&Control) -> Result<T> + Sync,
    ) -> PyResult<T> {
        let watch = Arc::new(Watch::new());
        let reports_to = Arc::clone(&watch);
        let control = kept_control(self.threads).on_progress(move |_| reports_to.poll());
        let work = || work(&control);
        let result = py.detach(|| if self.long { watch.over(work) } else { work() });
        match watch.raised.get() {
            Some(error) => Err(error.clone_ref(py)),
            None => result.map_err(raise),
        }
    }
}

fn trial() -> Control {
    let first_report = OnceLock::new();
    Control::new().threads(1).on_progress(move |_| {
        if first_report.get_or_init(Instant::now).elapsed() < TRIAL {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })
}

struct Watch {
    caller: ThreadId,
    next_look: Mutex<Instant>,
    /// What a signal handler raised.
    raised: OnceLock<PyErr>,
}

impl Watch {
    fn new() -> Self {
        Self {
            caller: thread::current().id(),
            next_look: (Instant::now() + BETWEEN_LOOKS).into(),
            raised: OnceLock::new(),
        }
    }

    fn poll(&self) -> ControlFlow<()> {
        if thread::current().id() == self.caller && self.is_due() {
            self.look();
        }
        match self.raised.get() {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    }

    fn is_due(&self) -> bool {
        let now = Instant::now();
        let due = self.next_look.lock().ok().filter(|next| now >= **next);
        due.map(|mut next| *next = now + BETWEEN_LOOKS).is_some()
    }

    fn look(&self) {
        if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
            self.raised.get_or_init(|| error);
        }
    }

    /// Runs `work` on another thread, or on this one if none can start.
    fn over<T: Send>(&self, work: impl Fn() -> T + Sync) -> T {
        thread::scope(|scope| {
            let (work, (busy, ended)) = (&work, mpsc::channel::<()>());
            let Ok(worker) = thread::Builder::new().spawn_scoped(scope, move || {
                let _busy = busy;
                work()
            }) else {
                return work();
            };
            while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                self.look();
            }
            worker
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

/// A control whose helper threads outlive the call, so that the next call need not start them.
fn kept_control(threads: usize) -> Control {
    struct Kept {
        process: u32,
        threads: usize,
        control: Control,
    }
    thread_local!(static KEPT: RefCell<Option<Kept>> = const { RefCell::new(None) });

    let fresh = || Control::new().threads(threads);
    if threads == 1 {
        return fresh();
    }
    let process = std::process::id();
    KEPT.with_borrow_mut(|kept| {
        // A forked child has none of its parent's threads, so it may neither use nor stop them.
        std::mem::forget(kept.take_if(|kept| kept.process != process));
        kept.take_if(|kept| kept.threads != threads);
        let kept = kept.get_or_insert_with(|| Kept {
            process,
            threads,
            control: fresh(),
        });
        kept.control.clone()
    })
}
