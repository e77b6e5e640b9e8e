//! Gives a node an edge that it lacks, by a chain of trades that ends at another such node.

use super::choices::Choices;
use super::cover::Cover;
use super::graph::{Graph, Link, NONE};
use crate::Result;
use crate::tour::clock::Clock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mended {
    Yes,
    /// No cover gives the node two edges.
    Never,
    /// The search ran out of reach, or an odd loop made each chain that it found use an edge twice.
    NotNow,
}

/// What bounds one search for a chain.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// An edge that must stay in the cover.
    pub keep: u32,
    /// The most trades to look at.
    pub reach: usize,
    /// Varies the order in which a node's edges are tried.
    pub turn: usize,
}

/// An earlier trade's node gains an edge, whose other end gives up its edge to `node`.
#[derive(Clone, Copy)]
struct Trade {
    earlier: u32,
    gained: u32,
    lost: u32,
    node: u32,
}

/// The memory of a breadth-first search for augmenting paths, kept from one search to the next.
pub(super) struct Mender<'a> {
    graph: &'a Graph,
    seen: Vec<bool>,
    trades: Vec<Trade>,
}

impl<'a> Mender<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            seen: vec![false; graph.nodes() as usize],
            trades: Vec::new(),
        }
    }

    pub fn mend(
        &mut self,
        cover: &mut Cover,
        choices: &Choices,
        needy: u32,
        bounds: Bounds,
        clock: &mut Clock,
    ) -> Result<Mended> {
        for trade in self.trades.drain(..) {
            self.seen[trade.node as usize] = false;
        }
        self.offer(
            NONE,
            NONE,
            Link {
                to: needy,
                edge: NONE,
            },
        );
        let mut failure = Mended::Never;
        let mut next = 0;
        while let Some(&Trade { node, .. }) = self.trades.get(next) {
            if next == bounds.reach {
                return Ok(Mended::NotNow);
            }
            let links = self.graph.links(node);
            clock.tick(links.len())?;
            let (late, early) = links.split_at(bounds.turn.min(links.len()));
            for &Link { to, edge } in early.iter().chain(late) {
                if !choices.is_open(edge) || cover.holds(node, edge) {
                    continue;
                }
                if cover.lack(to) > usize::from(to == needy) {
                    if self.carry_out(cover, next, edge, clock)? {
                        return Ok(Mended::Yes);
                    }
                    failure = Mended::NotNow;
                }
                for lost in cover.loose(to, choices).filter(|l| l.edge != bounds.keep) {
                    self.offer(next as u32, edge, lost);
                }
            }
            next += 1;
        }
        Ok(failure)
    }

    #[inline]
    fn offer(&mut self, earlier: u32, gained: u32, lost: Link) {
        if !std::mem::replace(&mut self.seen[lost.to as usize], true) {
            self.trades.push(Trade {
                earlier,
                gained,
                lost: lost.edge,
                node: lost.to,
            });
        }
    }

    /// Makes the trades up to number `last` and adds `edge`, unless that uses an edge twice.
    fn carry_out(
        &self,
        cover: &mut Cover,
        last: usize,
        edge: u32,
        clock: &mut Clock,
    ) -> Result<bool> {
        let (mut lost, mut gained) = (Vec::new(), vec![edge]);
        let mut trade = self.trades[last];
        while trade.earlier != NONE {
            lost.push(trade.lost);
            gained.push(trade.gained);
            trade = self.trades[trade.earlier as usize];
        }
        clock.tick(gained.len())?;
        let distinct = |edges: &mut [u32]| {
            edges.sort_unstable();
            edges.windows(2).all(|pair| pair[0] != pair[1])
        };
        let sound = distinct(&mut lost) && distinct(&mut gained);
        if sound {
            cover.exchange(&lost, &gained);
        }
        Ok(sound)
    }
}
