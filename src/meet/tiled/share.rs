//! Hands out searches to threads, one at a time.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Control;

/// Has `workers` do all of `jobs` between them. After a failure, no more jobs start.
pub(super) fn share<W: Send, J: Sync, E: Send>(
    control: &Control,
    mut workers: Vec<W>,
    jobs: &[J],
    work: impl Fn(&mut W, &J) -> Result<(), E> + Sync,
) -> Result<Vec<W>, E> {
    if let [worker] = &mut workers[..] {
        jobs.iter().try_for_each(|job| work(worker, job))?;
        return Ok(workers);
    }
    let taken = AtomicUsize::new(0);
    let results = control.each(workers, |mut worker| {
        while let Some(job) = jobs.get(taken.fetch_add(1, Relaxed)) {
            work(&mut worker, job).inspect_err(|_| taken.store(jobs.len(), Relaxed))?;
        }
        Ok(worker)
    });
    results.into_iter().collect()
}

/// How many threads are worth starting for `jobs` searches, each as slow as a queue over `squares`.
pub(super) fn worth(control: &Control, jobs: usize, squares: usize) -> usize {
    // Tests share work sooner, so that their small boards reach the threads.
    const WORTH_A_THREAD: usize = if cfg!(test) { 8_000 } else { 50_000 };
    match jobs.saturating_mul(squares) / WORTH_A_THREAD {
        0 | 1 => 1,
        threads => threads.min(jobs).min(control.thread_count()),
    }
}
