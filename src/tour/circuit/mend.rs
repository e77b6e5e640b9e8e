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
        self.record(Trade {
            earlier: NONE,
            gained: NONE,
            lost: NONE,
            node: needy,
        });
        let (mut has_doubt, mut passed_over) = (false, Vec::new());
        let mut next = 0;
        while let Some(&Trade { node, .. }) = self.trades.get(next) {
            if next == bounds.reach {
                return Ok(Mended::NotNow);
            }
            let links = self.graph.links(node);
            let (late, early) = links.split_at(bounds.turn.min(links.len()));
            for &Link { to, edge } in early.iter().chain(late) {
                clock.tick(1)?;
                if !choices.is_open(edge) || cover.holds(node, edge) {
                    continue;
                }
                if cover.lack(to) > usize::from(to == needy) {
                    if self.carry_out(cover, next, edge, clock)? {
                        return Ok(Mended::Yes);
                    }
                    has_doubt = true;
                }
                for lost in cover.loose(to, choices) {
                    if lost.edge == bounds.keep || self.seen[lost.to as usize] {
                        continue;
                    }
                    let trade = Trade {
                        earlier: next as u32,
                        gained: edge,
                        lost: lost.edge,
                        node: lost.to,
                    };
                    match self.doubles_back(trade) {
                        true => passed_over.push(trade.node),
                        false => self.record(trade),
                    }
                }
            }
            next += 1;
        }
        has_doubt |= passed_over.iter().any(|&node| !self.seen[node as usize]);
        Ok(if has_doubt {
            Mended::NotNow
        } else {
            Mended::Never
        })
    }

    #[inline]
    fn record(&mut self, trade: Trade) {
        self.seen[trade.node as usize] = true;
        self.trades.push(trade);
    }

    /// Trade number `last`, and those that lead to it, backwards.
    fn chain(&self, last: u32) -> impl Iterator<Item = &Trade> {
        let earlier = |trade: &&Trade| self.trades.get(trade.earlier as usize);
        std::iter::successors(self.trades.get(last as usize), earlier)
            .take_while(|trade| trade.earlier != NONE)
    }

    /// Whether `trade` reuses a recent edge, which would spoil every chain through its node. It looks
    /// back further for a node with more links, where more is at stake.
    fn doubles_back(&self, trade: Trade) -> bool {
        let mut recent = self
            .chain(trade.earlier)
            .take(self.graph.links(trade.node).len());
        recent.any(|earlier| earlier.gained == trade.gained || earlier.lost == trade.lost)
    }

    /// Makes the trades up to number `last` and adds `edge`, unless that uses an edge twice.
    fn carry_out(
        &self,
        cover: &mut Cover,
        last: usize,
        edge: u32,
        clock: &mut Clock,
    ) -> Result<bool> {
        let trades = self
            .chain(last as u32)
            .map(|trade| (trade.lost, trade.gained));
        let (mut lost, mut gained): (Vec<u32>, Vec<u32>) = trades.unzip();
        gained.push(edge);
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
