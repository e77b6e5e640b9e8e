//! Threads, progress and cancelling.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use fearless_simd::Level;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Error, Result};

type Callback = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

const MOST_THREADS: usize = 256;

/// How a search runs. It never changes the answer.
///
/// ```
/// use std::ops::ControlFlow;
/// use knightmeet::{Board, Control, ErrorKind, Piece, distances};
///
/// let impatient = Control::new().threads(1).on_progress(|_done| ControlFlow::Break(()));
/// let queen = "queen".parse::<Piece>()?.at((0, 0));
/// let error = distances(&Board::new(999, 999)?, &queen).control(&impatient).solve().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Cancelled);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Control {
    threads: usize,
    progress: Option<Arc<Callback>>,
    helpers: Arc<OnceLock<Option<ThreadPool>>>,
    vectors: Option<Level>,
}

impl Control {
    /// All cores, and no progress reports.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
    /// distances(&board, &knight).control(&Control::new()).solve()?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads. 0 means one for each core.
    ///
    /// ```
    /// # use knightmeet::*;
    /// let (board, knight) = (Board::default(), Piece::knight().at((0, 0)));
    /// distances(&board, &knight).control(&Control::new().threads(2)).solve()?;
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads.min(MOST_THREADS);
        self.helpers = Arc::default();
        self
    }

    /// Calls `callback` often during long work, from any thread, with an estimate from 0 to 1 of
    /// how much is done. `Break` ends the search with [`Cancelled`](crate::ErrorKind::Cancelled).
    ///
    /// ```
    /// # use knightmeet::*;
    /// let talkative = Control::new().on_progress(|done| {
    ///     eprintln!("{:.0}%", 100.0 * done);
    ///     std::ops::ControlFlow::Continue(())
    /// });
    /// ```
    #[must_use]
    pub fn on_progress(
        mut self,
        callback: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.progress = Some(Arc::new(callback));
        self
    }

    /// Tells the callback how far the work is, and fails if it wants to stop.
    pub(crate) fn report(&self, done: u64, total: u64) -> Result<()> {
        let fraction = (done as f64 / total.max(1) as f64).min(1.0);
        match &self.progress {
            Some(callback) if callback(fraction).is_break() => Err(Error::cancelled()),
            _ => Ok(()),
        }
    }

    /// A one-thread control for part `index` of `parts`: its reports fill that share of the whole.
    pub(crate) fn part(&self, index: usize, parts: usize) -> Self {
        let alone = Self {
            threads: 1,
            vectors: self.vectors,
            ..Self::new()
        };
        match self.progress.clone() {
            Some(whole) => {
                alone.on_progress(move |done| whole((index as f64 + done) / parts as f64))
            }
            None => alone,
        }
    }

    /// How many threads the work may use. Asking starts none.
    pub(crate) fn thread_count(&self) -> usize {
        static CORES: OnceLock<usize> = OnceLock::new();
        match self.threads {
            0 => *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, usize::from)),
            threads => threads,
        }
    }

    /// The vector instructions to use: the best that the machine has, unless a test chose.
    pub(crate) fn vectors(&self) -> Level {
        self.vectors.unwrap_or_else(Level::new)
    }

    /// A control for each vector width that the machine has.
    #[cfg(test)]
    pub(crate) fn at_each_width(&self) -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_avx512().map(Level::Avx512),
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            Some(Level::baseline()),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        let at = |level| Self {
            vectors: Some(level),
            ..self.clone()
        };
        levels.into_iter().flatten().map(at).collect()
    }

    /// Runs `work` on each item and returns the results in order. The caller's thread takes the
    /// first item. Where no thread can start, the items run in turn, so none may wait for another.
    pub(crate) fn each<I: Send, T: Send>(
        &self,
        items: Vec<I>,
        work: impl Fn(I) -> T + Sync,
    ) -> Vec<T> {
        let pool = (items.len() > 1).then(|| self.helper_pool()).flatten();
        let Some(pool) = pool else {
            return items.into_iter().map(work).collect();
        };
        let mut results: Vec<Option<T>> = items.iter().map(|_| None).collect();
        pool.in_place_scope(|scope| {
            let work = &work;
            let mut jobs = items.into_iter().zip(&mut results);
            let own = jobs.next();
            for (item, result) in jobs {
                scope.spawn(move |_| *result = Some(work(item)));
            }
            if let Some((item, result)) = own {
                *result = Some(work(item));
            }
        });
        results.into_iter().flatten().collect()
    }

    fn helper_pool(&self) -> Option<&ThreadPool> {
        let start = || match self.thread_count() - 1 {
            0 => None,
            helpers => ThreadPoolBuilder::new().num_threads(helpers).build().ok(),
        };
        self.helpers.get_or_init(start).as_ref()
    }
}

impl fmt::Debug for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
