//! Joins stubborn loops by forcing an edge out of each, and mending the cover round it.

use super::Step;
use super::graph::{Link, NONE};
use super::loops::Loops;
use super::mend::Mended;
use super::solver::{Progress, Solver};

/// Trades to look at for one bridge, at least.
const LEAST_REACH: usize = 256;

/// An edge from `node` to another loop.
#[derive(Clone, Copy)]
struct Bridge {
    node: u32,
    link: Link,
}

impl Solver<'_> {
    /// A change may split a loop too, but the parts then lie side by side, and mostly join again.
    pub fn shake(&mut self, rounds: u64) -> Step {
        let Progress::Loops(mut loops) = self.recover()? else {
            return Ok(());
        };
        for _ in 0..rounds {
            let reach = LEAST_REACH.max(self.graph.nodes() as usize / loops.count);
            for bridge in self.bridges(&mut loops)? {
                self.force(bridge, reach)?;
            }
            loops = self.join()?;
        }
        Ok(())
    }

    /// A random bridge from each loop but the one that has the most.
    fn bridges(&mut self, loops: &mut Loops) -> Step<Vec<Bridge>> {
        let unset = Bridge {
            node: NONE,
            link: Link::NONE,
        };
        let mut picks = vec![(0, unset); loops.bound()];
        for node in 0..self.graph.nodes() {
            self.clock.tick(self.graph.links(node).len())?;
            let here = loops.of(node);
            for &link in self.graph.links(node) {
                if loops.of(link.to) != here && self.choices.is_open(link.edge) {
                    let (seen, pick) = &mut picks[here];
                    *seen += 1;
                    if self.roll(*seen) == 0 {
                        *pick = Bridge { node, link };
                    }
                }
            }
        }
        picks.retain(|&(seen, _)| seen > 0);
        picks.sort_by_key(|&(seen, _)| seen);
        picks.pop();
        Ok(picks.into_iter().map(|(_, bridge)| bridge).collect())
    }

    /// Brings `bridge` into the cover, if a chain of trades within `reach` makes up for it.
    fn force(&mut self, Bridge { node, link }: Bridge, reach: usize) -> Step {
        if self.cover.holds(node, link.edge) {
            return Ok(());
        }
        let (Some(here), Some(there)) = (self.any_loose(node), self.any_loose(link.to)) else {
            return Ok(());
        };
        let (old, new) = ([here.edge, there.edge], [link.edge]);
        self.cover.exchange(&old, &new);
        if self.mend(here.to, link.edge, reach)? != Mended::Yes {
            self.cover.exchange(&new, &old);
        }
        Ok(())
    }

    fn any_loose(&mut self, node: u32) -> Option<Link> {
        let first = self.roll(2) == 0;
        let mut loose = self.cover.loose(node, &self.choices);
        if first { loose.next() } else { loose.last() }
    }
}
