//! An augmenting path for a 2-factor, by breadth-first search, in about one pass over the edges.
//!
//! ```text
//! deficient --gained-- a ==lost== b --gained-- c ==lost== d --gained-- deficient
//!           \___ one swap ______/
//! ```
//!
//! The path gains and loses edges in turn, so only its two ends change degree. There is no blossom
//! contraction: where an odd cycle might hide a path, the search says that it does not know.

use super::graph::{Graph, Link, NONE};
use super::two_factor::TwoFactor;
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Augmented {
    Yes,
    /// No 2-factor gives the node two edges.
    Impossible,
    /// The search ran out of budget, or an odd cycle made each path that it found use an edge twice.
    Unknown,
}

/// What restricts one search for a path.
#[derive(Clone, Copy)]
pub(super) struct Restrictions {
    /// An edge that must stay in the 2-factor.
    pub keep: u32,
    /// The most swaps to look at.
    pub budget: usize,
    /// Each node's edges are tried from this one on, and then round to the first.
    pub first_link: usize,
}

/// An earlier swap's node gains an edge, whose other end gives up its edge to `node`.
#[derive(Clone, Copy)]
struct Swap {
    earlier: u32,
    gained: u32,
    lost: u32,
    node: u32,
}

/// The memory of a breadth-first search for augmenting paths, kept from one search to the next.
pub(super) struct Augmenter<'a> {
    graph: &'a Graph,
    seen: Vec<bool>,
    /// The queue, with at most one swap for each node.
    swaps: Vec<Swap>,
}

impl<'a> Augmenter<'a> {
    pub fn new(graph: &'a Graph) -> Result<Self> {
        Ok(Self {
            graph,
            seen: memory::zeroed(graph.nodes() as usize)?,
            swaps: memory::with_capacity(graph.nodes() as usize)?,
        })
    }

    pub fn augment(
        &mut self,
        factor: &mut TwoFactor,
        deficient: u32,
        restrictions: Restrictions,
        deadline: &mut Deadline,
    ) -> Result<Augmented> {
        for swap in self.swaps.drain(..) {
            self.seen[swap.node as usize] = false;
        }
        self.record(Swap {
            earlier: NONE,
            gained: NONE,
            lost: NONE,
            node: deficient,
        });
        // A path that had to be left out may have hidden a sound one. That is so if it was complete,
        // or if no other path got to its node.
        let mut has_doubt = false;
        let mut passed_over = Vec::new();
        let mut next = 0;
        while let Some(&Swap { node, .. }) = self.swaps.get(next) {
            if next == restrictions.budget {
                return Ok(Augmented::Unknown);
            }
            let links = self.graph.links(node);
            let (late, early) = links.split_at(restrictions.first_link.min(links.len()));
            for &Link { to, edge } in early.iter().chain(late) {
                deadline.tick(1)?;
                if !factor.can_add(node, edge) {
                    continue;
                }
                // A path back to its own start gives that node two edges.
                let needed = if to == deficient { 2 } else { 1 };
                if factor.deficit(to) >= needed {
                    deadline.tick(self.path(next as u32).count())?;
                    if self.apply(factor, next, edge)? {
                        return Ok(Augmented::Yes);
                    }
                    has_doubt = true;
                }
                for lost in factor.removable(to) {
                    if lost.edge == restrictions.keep || self.seen[lost.to as usize] {
                        continue;
                    }
                    let swap = Swap {
                        earlier: next as u32,
                        gained: edge,
                        lost: lost.edge,
                        node: lost.to,
                    };
                    match self.doubles_back(swap) {
                        true => memory::push(&mut passed_over, swap.node)?,
                        false => self.record(swap),
                    }
                }
            }
            next += 1;
        }
        match has_doubt || passed_over.iter().any(|&node| !self.seen[node as usize]) {
            true => Ok(Augmented::Unknown),
            false => Ok(Augmented::Impossible),
        }
    }

    #[inline]
    fn record(&mut self, swap: Swap) {
        self.seen[swap.node as usize] = true;
        self.swaps.push(swap);
    }

    /// Swap number `last`, and those that lead to it, backwards.
    fn path(&self, last: u32) -> impl Iterator<Item = &Swap> {
        let earlier = |swap: &&Swap| self.swaps.get(swap.earlier as usize);
        std::iter::successors(self.swaps.get(last as usize), earlier)
            .take_while(|swap| swap.earlier != NONE)
    }

    /// Whether `swap` reuses a recent edge, which would spoil every path through its node. It looks
    /// back further for a node with more links, where more is at stake.
    fn doubles_back(&self, swap: Swap) -> bool {
        let mut recent = self
            .path(swap.earlier)
            .take(self.graph.links(swap.node).len());
        recent.any(|earlier| earlier.gained == swap.gained || earlier.lost == swap.lost)
    }

    /// Makes the swaps up to number `last` and adds `edge`, unless that uses an edge twice.
    fn apply(&self, factor: &mut TwoFactor, last: usize, edge: u32) -> Result<bool> {
        let mut lost = Vec::new();
        let mut gained = vec![edge];
        for swap in self.path(last as u32) {
            memory::push(&mut lost, swap.lost)?;
            memory::push(&mut gained, swap.gained)?;
        }
        let distinct = |edges: &mut [u32]| {
            edges.sort_unstable();
            edges.windows(2).all(|pair| pair[0] != pair[1])
        };
        let sound = distinct(&mut lost) && distinct(&mut gained);
        if sound {
            factor.exchange(&lost, &gained);
        }
        Ok(sound)
    }
}
