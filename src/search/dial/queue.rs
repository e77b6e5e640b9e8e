//! A bucket queue of places, with a bucket for each whole cost: a *level*.

use std::ops::Range;

use crate::Result;
use crate::runtime::memory;

#[derive(Default)]
pub(super) struct BucketQueue {
    /// The level of the last place taken.
    pub level: u32,
    /// The places of this level, up to `level_end`, and then of the next. Where every move costs 1,
    /// this is all the queue, and the search is breadth-first.
    near: Vec<u32>,
    taken: usize,
    level_end: usize,
    /// A ring, with a bucket for each later level that one move can reach.
    far: Vec<Vec<u32>>,
    waiting_far: usize,
    /// The least and the greatest of the places that have been dropped.
    dropped: (u32, u32),
}

impl BucketQueue {
    /// Starts an empty queue just before level 0, for moves that go up to `span` levels on.
    pub fn restart(&mut self, span: usize) {
        self.far.resize((span + 1).next_power_of_two(), Vec::new());
        (self.level, self.dropped) = (u32::MAX, (u32::MAX, 0));
    }

    #[inline(always)]
    pub fn push_next(&mut self, place: usize) -> Result<()> {
        memory::push(&mut self.near, place as u32)
    }

    #[inline(always)]
    pub fn push_at(&mut self, level: u64, place: usize) -> Result<()> {
        self.waiting_far += 1;
        let ring = self.far.len() - 1;
        memory::push(&mut self.far[level as usize & ring], place as u32)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<usize>> {
        while self.taken == self.level_end {
            self.level = self.level.wrapping_add(1);
            if self.waiting_far > 0 {
                self.bring_near()?;
            } else if self.taken == self.near.len() {
                return Ok(None);
            }
            self.level_end = self.near.len();
        }
        self.taken += 1;
        Ok(Some(self.near[self.taken - 1] as usize))
    }

    fn bring_near(&mut self) -> Result<()> {
        let ring = self.far.len() - 1;
        let bucket = &mut self.far[self.level as usize & ring];
        self.waiting_far -= bucket.len();
        memory::reserve(&mut self.near, bucket.len())?;
        self.near.append(bucket);
        Ok(())
    }

    /// Frees the room of the places taken, once that repays moving the others up.
    pub fn compact(&mut self) {
        if 2 * self.taken >= self.near.len() {
            self.dropped = widened(self.dropped, &self.near[..self.taken]);
            self.near.drain(..self.taken);
            self.level_end -= std::mem::take(&mut self.taken);
        }
    }

    /// Empties the queue, and returns a range that holds every place that was ever in it.
    pub fn clear(&mut self) -> Range<usize> {
        for places in self.far.iter_mut().chain([&mut self.near]) {
            self.dropped = widened(self.dropped, places);
            places.clear();
        }
        (self.taken, self.level_end, self.waiting_far) = (0, 0, 0);
        let (least, greatest) = self.dropped;
        least.min(greatest) as usize..greatest as usize + 1
    }
}

fn widened(ends: (u32, u32), places: &[u32]) -> (u32, u32) {
    let widen = |(least, greatest): (u32, u32), &place| (least.min(place), greatest.max(place));
    places.iter().fold(ends, widen)
}
