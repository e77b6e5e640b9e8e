//! A place to keep what could be worked out again. No thread ever waits long for it.
//!
//! A child of `fork` inherits each lock as it stood, without the thread that would release it. So a
//! shelf is held only to take something or to put it back, and whoever finds it held for longer
//! does without.

use std::sync::Mutex;

/// More tries spare work when the holder is slow, and cost time when it is gone.
const TRIES: usize = 100;

#[derive(Default)]
pub(crate) struct Shelf<T>(Mutex<T>);

impl<T> Shelf<T> {
    /// Runs `quick` on the contents, unless they are out of reach.
    pub fn with<R>(&self, quick: impl FnOnce(&mut T) -> R) -> Option<R> {
        for _ in 0..TRIES {
            if let Ok(mut contents) = self.0.try_lock() {
                return Some(quick(&mut contents));
            }
            std::thread::yield_now();
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shelf_that_is_never_released_is_done_without() {
        let shelf = Shelf::<u8>::default();
        assert_eq!(shelf.with(|number| *number + 1), Some(1));
        std::mem::forget(shelf.0.lock());
        assert_eq!(shelf.with(|number| *number + 1), None);
    }
}
