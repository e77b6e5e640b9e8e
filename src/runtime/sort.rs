//! A stable sort that is compiled once, for wherever sorting takes little of the time.
//!
//! The standard sorts are compiled anew for each comparison, and each copy adds to a browser's download.

use std::cmp::Ordering;

pub(crate) trait SharedSort<T> {
    fn shared_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn shared_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.shared_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> SharedSort<T> for [T] {
    fn shared_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let mut sources = order(self.len(), &|a, b| compare(&self[a], &self[b]));
        // Each cycle of the permutation is followed once. A place that is done is its own source.
        for first in 0..self.len() {
            let mut place = first;
            loop {
                let source = std::mem::replace(&mut sources[place], place);
                if source == first {
                    break;
                }
                self.swap(place, source);
                place = source;
            }
        }
    }
}

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.sort_by(|&a, &b| compare(a, b));
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_equals_the_standard_stable_sort() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut shared: Vec<_> = (0..length).map(|number| (rng.u8(..9), number)).collect();
            let mut standard = shared.clone();
            shared.shared_sort_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(shared, standard);
        }
    }
}
