//! A bucket queue of corners, with a stack for each level. The newest comes first, so among tied
//! routes the search follows one to its end.

use crate::Result;
use crate::runtime::memory;

/// The levels grow by so many at a time.
const MORE_LEVELS: usize = 64;

#[derive(Clone, Copy)]
struct Entry {
    corner: u32,
    /// The entry under it, counted from 1.
    under: u32,
}

#[derive(Default)]
pub(super) struct Queue {
    /// No corner that waits has a lower level.
    pub level: usize,
    entries: Vec<Entry>,
    /// The top entry of each level, counted from 1.
    tops: Vec<u32>,
}

impl Queue {
    pub fn clear(&mut self) {
        self.level = 0;
        self.entries.clear();
        self.tops.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, level: usize, corner: u32) -> Result<()> {
        if level >= self.tops.len() {
            let more = level + MORE_LEVELS - self.tops.len();
            memory::extend(&mut self.tops, std::iter::repeat_n(0, more))?;
        }
        let under = std::mem::replace(&mut self.tops[level], self.entries.len() as u32 + 1);
        memory::push(&mut self.entries, Entry { corner, under })
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        self.level += self.tops[self.level..].iter().position(|&top| top > 0)?;
        let entry = self.entries[self.tops[self.level] as usize - 1];
        self.tops[self.level] = entry.under;
        Some(entry.corner as usize)
    }
}
