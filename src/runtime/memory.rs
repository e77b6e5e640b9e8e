//! Allocations that grow with the board, the pieces or the answer. Where `Vec` would abort, these
//! are refused.
//!
//! The small allocations between them, such as an error's own text, cannot be refused. So these
//! never take the last of the memory: they are refused while some headroom is still free.

use std::collections::{BinaryHeap, HashMap, TryReserveError, VecDeque};
use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytemuck::Zeroable;

use crate::{Error, Result};

/// What is left free for small allocations, for the stack, and for a stable sort of the pieces.
const HEADROOM: usize = 8 << 20;
/// A look at the headroom takes a few system calls, and so much of it may go between two looks.
const BYTES_BETWEEN_LOOKS: usize = 1 << 20;
/// A tiny allocation counts as this much, since an allocator that is hard pressed gives it a page.
const LEAST_BYTES: usize = 1 << 10;
const PAGE: usize = 4 << 10;

/// Fails unless `bytes` can be allocated with headroom to spare. Call it before code that cannot
/// refuse, such as a library's, allocates about that much.
pub fn check_room(bytes: usize) -> Result<()> {
    static SINCE_LAST_LOOK: AtomicUsize = AtomicUsize::new(0);
    let counted = bytes.clamp(LEAST_BYTES, BYTES_BETWEEN_LOOKS);
    if SINCE_LAST_LOOK.fetch_add(counted, Relaxed) < BYTES_BETWEEN_LOOKS - counted {
        return Ok(());
    }
    // After a refusal the count stays high, so that other threads are refused too.
    let mut room = untouched(bytes.saturating_add(HEADROOM)).ok_or_else(|| refusal(bytes))?;
    SINCE_LAST_LOOK.store(0, Relaxed);
    // Were it freed whole, glibc would stop giving fresh zero pages for anything smaller.
    room.shrink_to(PAGE);
    std::hint::black_box(room);
    Ok(())
}

/// How many allocations of `bytes` each there is room for at once, up to `most`.
pub(crate) fn room_for(most: usize, bytes: usize) -> usize {
    let held: Vec<_> = (0..most).map_while(|_| untouched(bytes)).collect();
    held.len()
}

fn untouched(bytes: usize) -> Option<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).ok()?;
    // The compiler may drop an allocation that nothing uses, and assume that it succeeded.
    Some(std::hint::black_box(room))
}

fn refusal(bytes: usize) -> Error {
    Error::out_of_memory(bytes as u64)
}

/// Has `allocate` take room for `len` more items.
#[cold]
fn grow<T>(len: usize, allocate: impl FnOnce() -> Result<(), TryReserveError>) -> Result<()> {
    let bytes = len.saturating_mul(size_of::<T>());
    check_room(bytes)?;
    allocate().map_err(|_| refusal(bytes))
}

pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>> {
    collect(std::iter::repeat_n(value, len))
}

/// A page costs no time and no resident memory until it is first touched.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>> {
    let bytes = len.saturating_mul(size_of::<T>());
    check_room(bytes)?;
    bytemuck::try_zeroed_vec(len).map_err(|()| refusal(bytes))
}

/// An empty `Vec` with room for `len` items.
pub fn with_capacity<T>(len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    if len > 0 {
        grow::<T>(len, || items.try_reserve_exact(len))?;
    }
    Ok(items)
}

pub(crate) fn collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut all = with_capacity(items.size_hint().0)?;
    extend(&mut all, items)?;
    Ok(all)
}

/// Collects `items`, up to the first that fails.
pub fn try_collect<T>(items: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = with_capacity(items.size_hint().0)?;
    for item in items {
        push(&mut all, item?)?;
    }
    Ok(all)
}

pub(crate) fn extend<T>(items: &mut Vec<T>, more: impl IntoIterator<Item = T>) -> Result<()> {
    let more = more.into_iter();
    let (least, most) = more.size_hint();
    reserve(items, least)?;
    if most == Some(least) {
        items.extend(more);
        return Ok(());
    }
    for item in more {
        push(items, item)?;
    }
    Ok(())
}

/// Makes room for `more` items, in amortised constant time for each.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if more <= items.capacity() - items.len() {
        return Ok(());
    }
    grow::<T>(more.max(items.capacity()), || items.try_reserve(more))
}

/// Appends `item`, unless there is no room for it.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

#[inline]
pub(crate) fn push_heap<T: Ord>(heap: &mut BinaryHeap<T>, item: T) -> Result<()> {
    if heap.len() == heap.capacity() {
        grow::<T>(heap.len(), || heap.try_reserve(1))?;
    }
    heap.push(item);
    Ok(())
}

#[inline]
pub(crate) fn push_back<T>(queue: &mut VecDeque<T>, item: T) -> Result<()> {
    if queue.len() == queue.capacity() {
        grow::<T>(queue.len(), || queue.try_reserve(1))?;
    }
    queue.push_back(item);
    Ok(())
}

pub(crate) fn insert<K: Eq + Hash, V>(map: &mut HashMap<K, V>, key: K, value: V) -> Result<()> {
    if map.len() == map.capacity() {
        // The new table stands beside the old one.
        grow::<(K, V)>(map.len().saturating_mul(2), || map.try_reserve(1))?;
    }
    map.insert(key, value);
    Ok(())
}

/// The value in `shared`, which takes `bytes` to copy if another owner has it too.
pub(crate) fn make_mut<T: Clone>(shared: &mut Arc<T>, bytes: usize) -> Result<&mut T> {
    if Arc::get_mut(shared).is_none() {
        check_room(bytes)?;
    }
    Ok(Arc::make_mut(shared))
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    #[test]
    fn room_is_counted_up_to_what_is_asked() {
        assert_eq!(room_for(3, 1 << 20), 3);
        assert_eq!(room_for(3, 1 << 60), 0);
    }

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
