//! A lower bound by bipartite matching, of pieces to slots: a way in, and a time to stand on it.
//!
//! Slots open in order of time, and each takes a piece by an augmenting path (Kuhn's algorithm).
//! A filled slot stays filled, so the matching is maximum up to every time at once. A slot costs
//! O(pieces × ways) at worst, and the slots that stay empty cost that much between them.

use super::arrivals::Arrivals;
use crate::runtime::memory;
use crate::{Control, Result};

#[derive(Clone, Copy)]
struct Slot {
    way: usize,
    time: u32,
}

struct Matching {
    /// For each way in, `(distance, piece)` of the pieces that can reach it, nearest first.
    nearest: Vec<Vec<(u32, usize)>>,
    /// For each way in, how many of its nearest pieces are known to have slots.
    matched: Vec<usize>,
    /// For each way in, how many of them a failed search has shown can never give theirs up.
    dead: Vec<usize>,
    slots: Vec<Option<Slot>>,
}

/// `nearest` has, for each way in, `(distance, piece)` of the pieces that can reach it, where a
/// delay counts as distance. A piece that is in none of the lists is on the meeting square already.
pub(super) fn arrivals(
    mut nearest: Vec<Vec<(u32, usize)>>,
    pieces: usize,
    at_home: bool,
    control: &Control,
) -> Result<Arrivals> {
    for list in &mut nearest {
        list.sort_unstable();
    }
    let ways = nearest.len();
    let mut matching = Matching {
        nearest,
        matched: vec![0; ways],
        dead: vec![0; ways],
        slots: memory::filled(pieces, None)?,
    };
    let mut times = memory::with_capacity(pieces)?;
    if at_home {
        times.push(0);
    }
    let mut time = 0;
    while let Some((soonest, _)) = (0..ways).filter_map(|way| matching.unmatched(way)).min() {
        control.report(0, 1)?;
        time = time.max(soonest);
        for way in 0..ways {
            if matching.fill(Slot { way, time })? {
                times.push(time + 1);
            }
        }
        time += 1;
    }
    Ok(Arrivals(times))
}

impl Matching {
    /// The nearest piece to `way` that has no slot, after its distance.
    fn unmatched(&mut self, way: usize) -> Option<(u32, usize)> {
        loop {
            let (distance, piece) = *self.nearest[way].get(self.matched[way])?;
            if self.slots[piece].is_none() {
                return Some((distance, piece));
            }
            self.matched[way] += 1;
        }
    }

    /// Searches breadth first for a chain of pieces, each of which takes over the slot before it.
    fn fill(&mut self, empty: Slot) -> Result<bool> {
        let mut scanned = self.dead.clone();
        // A slot that needs a piece, the piece that would leave it, and the step that wants that piece.
        let mut steps = vec![(empty, None)];
        let mut step = 0;
        while let Some(&(Slot { way, time }, _)) = steps.get(step) {
            if let Some((_, piece)) = self
                .unmatched(way)
                .filter(|&(distance, _)| distance <= time)
            {
                let mut taker = Some((piece, step));
                while let Some((piece, step)) = taker {
                    self.slots[piece] = Some(steps[step].0);
                    taker = steps[step].1;
                }
                return Ok(true);
            }
            let near = self.nearest[way].partition_point(|&(distance, _)| distance <= time);
            for &(_, piece) in self.nearest[way][..near].iter().skip(scanned[way]).rev() {
                if let Some(held) = self.slots[piece] {
                    memory::push(&mut steps, (held, Some((piece, step))))?;
                }
            }
            scanned[way] = scanned[way].max(near);
            step += 1;
        }
        self.dead = scanned;
        Ok(false)
    }
}
