//! Allocations that grow with the board or the answer. Where `Vec` would abort, these are refused.

use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::hash::Hash;

use bytemuck::Zeroable;

use crate::{Error, Result};

fn refusal<T>(len: usize) -> Error {
    Error::out_of_memory((len as u64).saturating_mul(size_of::<T>() as u64))
}

pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    collect(std::iter::repeat_n(value, len))
}

/// A page costs no time and no resident memory until it is first touched.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| refusal::<T>(len))
}

pub(crate) fn with_capacity<T>(len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items
        .try_reserve_exact(len)
        .map_err(|_| refusal::<T>(len))?;
    Ok(items)
}

pub(crate) fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>> {
    let mut all = with_capacity(items.len())?;
    all.extend(items);
    Ok(all)
}

/// Makes room for `more` items, in amortised constant time for each.
#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| {
        let doubled = items.capacity().saturating_mul(2);
        refusal::<T>(items.len().saturating_add(more).max(doubled))
    })
}

#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

#[inline]
pub(crate) fn push_heap<T: Ord>(heap: &mut BinaryHeap<T>, item: T) -> Result<()> {
    heap.try_reserve(1)
        .map_err(|_| refusal::<T>(heap.capacity().saturating_mul(2)))?;
    heap.push(item);
    Ok(())
}

#[inline]
pub(crate) fn push_back<T>(queue: &mut VecDeque<T>, item: T) -> Result<()> {
    queue
        .try_reserve(1)
        .map_err(|_| refusal::<T>(queue.capacity().saturating_mul(2)))?;
    queue.push_back(item);
    Ok(())
}

pub(crate) fn insert<K: Eq + Hash, V>(map: &mut HashMap<K, V>, key: K, value: V) -> Result<()> {
    map.try_reserve(1)
        .map_err(|_| refusal::<(K, V)>(map.capacity().saturating_mul(2)))?;
    map.insert(key, value);
    Ok(())
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    #[test]
    fn more_than_any_address_space_is_refused_with_its_size() {
        const LEN: usize = 1 << 58;
        for error in [
            filled(LEN, 1_u32).unwrap_err(),
            zeroed::<u32>(LEN).unwrap_err(),
            collect((0..LEN).map(|index| index as u32)).unwrap_err(),
            reserve(&mut Vec::<u32>::new(), LEN).unwrap_err(),
        ] {
            assert_eq!(error.kind(), crate::ErrorKind::Refused);
            assert!(error.message().contains("1099511627776 MiB"), "{error}");
        }
    }
}
