//! A progress bar on a terminal, for work that has taken over half a second.

use std::io::{self, IsTerminal, Read};
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use knightmeet::Control;

use crate::input::Input;

const PATIENCE: Duration = Duration::from_millis(500);
const STEPS: u64 = 1000;

/// It is empty where standard error is not a terminal.
pub struct Progress(Option<Arc<Bar>>);

struct Bar {
    began: Instant,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    fn advance_to(&self, fraction: f64) {
        if self.began.elapsed() >= PATIENCE {
            let bar = self.shown.get_or_init(|| {
                let style =
                    ProgressStyle::with_template("{spinner} {bar:40} {percent:>3}%  {elapsed}");
                ProgressBar::new(STEPS)
                    .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
            });
            // Threads report out of order, and the bar should never go back.
            bar.set_position(bar.position().max((fraction * STEPS as f64) as u64));
        }
    }
}

impl Progress {
    pub fn new() -> Self {
        Self(io::stderr().is_terminal().then(|| {
            Arc::new(Bar {
                began: Instant::now(),
                shown: OnceLock::new(),
            })
        }))
    }

    /// Makes searches under `control` move the bar.
    pub fn watch(&self, control: Control) -> Control {
        let Some(bar) = self.0.clone() else {
            return control;
        };
        control.on_progress(move |fraction| {
            bar.advance_to(fraction);
            ControlFlow::Continue(())
        })
    }

    /// For work that prints as it goes: on a terminal its answers show the progress themselves.
    pub fn advance_to(&self, done: u64, total: u64) {
        if let Some(bar) = self.0.as_ref().filter(|_| !io::stdout().is_terminal()) {
            bar.advance_to(done as f64 / total.max(1) as f64);
        }
    }

    /// Makes reading a file move the bar.
    pub fn reading<'a>(&'a self, input: &'a mut Input) -> impl Read + 'a {
        Reading {
            progress: self,
            input,
            done: 0,
        }
    }

    /// Takes the bar off the screen, before anything else is printed.
    pub fn clear(&self) {
        if let Some(bar) = self.0.as_ref().and_then(|bar| bar.shown.get()) {
            bar.finish_and_clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

struct Reading<'a> {
    progress: &'a Progress,
    input: &'a mut Input,
    done: u64,
}

impl Read for Reading<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(length) = self.input.length {
            self.progress.advance_to(self.done, length);
        }
        self.input
            .read(buffer)
            .inspect(|&count| self.done += count as u64)
    }
}
