//! Threads, progress and cancelling.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fearless_simd::Level;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::memory;
use crate::{Error, Result};

type Callback = dyn Fn(f64) -> ControlFlow<()> + Send + Sync;

const MOST_THREADS: usize = 256;
/// Starting a thread, and faulting its buffers in, takes about half as long as this.
const SECONDS_WORTH_A_THREAD: f64 = 5e-4;
const STACK_BYTES: usize = 2 << 20;
/// The address space that glibc sets aside for each thread's allocations. A thread that cannot have
/// it takes a page and several system calls for each, however small.
const ARENA_BYTES: usize = if cfg!(all(target_os = "linux", target_env = "gnu")) {
    64 << 20
} else {
    0
};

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
    seconds_worth_a_thread: Option<f64>,
}

impl Control {
    /// All cores, and no progress reports.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads. 0 means one for each core.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads.min(MOST_THREADS);
        self.helpers = Arc::default();
        self
    }

    /// Calls `callback` often during long work, from any thread, with an estimate from 0 to 1 of
    /// how much is done. `Break` ends the search with [`Cancelled`](crate::ErrorKind::Cancelled).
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

    /// How many threads the work may use. Asking starts none.
    fn thread_count(&self) -> usize {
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

    /// A control that shares even the smallest work among its threads.
    #[cfg(test)]
    pub(crate) fn sharing_everything(self) -> Self {
        Self {
            seconds_worth_a_thread: Some(0.0),
            ..self
        }
    }

    /// How many threads are worth using for `jobs` that take about `seconds` each.
    pub(crate) fn threads_for(&self, jobs: usize, seconds: f64) -> usize {
        let worth = self
            .seconds_worth_a_thread
            .unwrap_or(SECONDS_WORTH_A_THREAD);
        match ((jobs as f64 * seconds / worth) as usize).min(jobs) {
            0 | 1 => 1,
            threads => threads.min(self.thread_count()),
        }
    }

    /// Runs `work` on each of `jobs`, which take about `seconds` each, and returns the results in
    /// order. Each thread has one of `workers`, which grows as needed, and the caller's thread the
    /// first. After a failure, no more jobs start.
    pub(crate) fn share<W: Default + Send, J, T: Send>(
        &self,
        workers: &mut Vec<W>,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        seconds: f64,
        work: impl Fn(&mut W, J) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let threads = self.threads_for(jobs.len(), seconds);
        workers.resize_with(workers.len().max(threads), W::default);
        let (own, others) = workers[..threads].split_at_mut(1);
        let own = &mut own[0];
        let Some(pool) = (threads > 1).then(|| self.helper_pool()).flatten() else {
            return memory::try_collect(jobs.map(|job| work(own, job)));
        };
        let mut results = memory::collect((0..jobs.len()).map(|_| None::<Result<T>>))?;
        // Each job that has not started, with the place for its result.
        let queue = Mutex::new(Some(jobs.zip(&mut results)));
        let lock_queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let next_job = || lock_queue().as_mut()?.next();
        let take_jobs = |worker: &mut W| {
            while let Some((job, result)) = next_job() {
                if result.insert(work(worker, job)).is_err() {
                    *lock_queue() = None;
                }
            }
        };
        pool.in_place_scope(|scope| {
            for worker in others {
                scope.spawn(|_| take_jobs(worker));
            }
            take_jobs(own);
        });
        drop(queue);
        let mut values = memory::with_capacity(results.len())?;
        for result in results.into_iter().flatten() {
            values.push(result?);
        }
        Ok(values)
    }

    /// The threads beside the caller's: as many as are allowed, and as there is memory for.
    fn helper_pool(&self) -> Option<&ThreadPool> {
        let start = || {
            // The room of one more is left to the caller, and an arena is first mapped twice as large.
            let threads = memory::room_for(self.thread_count(), STACK_BYTES + ARENA_BYTES);
            if threads < 2 {
                return None;
            }
            let builder = ThreadPoolBuilder::new().stack_size(STACK_BYTES);
            builder.num_threads(threads - 1).build().ok()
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
