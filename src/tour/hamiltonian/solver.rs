//! The state that both methods work on, and the deductions that they share.

use super::assignment::State;
use super::augment::{Augmented, Augmenter, Restrictions};
use super::cycles::Cycles;
use super::graph::{Graph, NONE};
use super::halt::{Halt, OrHalt};
use super::two_factor::TwoFactor;
use super::{articulation, push_relabel, scc_filter};
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// A search for a path starts on one of so many of each node's links: all of a knight's.
const FIRST_LINKS: u32 = 8;

pub(super) struct Solver<'a> {
    pub factor: TwoFactor<'a>,
    pub deadline: &'a mut Deadline,
    augmenter: Augmenter<'a>,
    seed: u64,
}

/// How far the 2-factor has come, short of a tour.
pub(super) enum Relaxation {
    Cycles(Cycles),
    /// This node lacks an edge, though some 2-factor may give it one.
    Deficient(u32),
}

impl<'a> Solver<'a> {
    pub fn new(graph: &'a Graph, deadline: &'a mut Deadline) -> Result<Self> {
        Ok(Self {
            factor: TwoFactor::empty(graph)?,
            augmenter: Augmenter::new(graph)?,
            deadline,
            seed: 0,
        })
    }

    /// Takes the `required` edges and, on a bipartite graph, most of a first 2-factor.
    pub fn begin(&mut self, required: impl Iterator<Item = u32>) -> OrHalt {
        for edge in required {
            self.factor.assignment.decide(edge, State::In)?;
        }
        self.factor.conform(self.deadline)?;
        Ok(push_relabel::fill(&mut self.factor, self.deadline)?)
    }

    /// The solved tour from the start, without the dummy.
    pub fn route(&self) -> Result<Vec<u32>> {
        let Graph { start, dummy, .. } = *self.factor.graph;
        let mut route = memory::with_capacity(self.factor.graph.nodes() as usize)?;
        route.extend(self.factor.cycle(start));
        if Some(route[1]) == dummy {
            route[1..].reverse();
        }
        route.pop_if(|&mut last| Some(last) == dummy);
        Ok(route)
    }

    /// Decides every edge that can be decided without a guess.
    pub fn deduce(&mut self) -> OrHalt<Relaxation> {
        loop {
            let relaxation = self.relax()?;
            let decided = self.factor.assignment.decided();
            if matches!(relaxation, Relaxation::Cycles(_)) {
                scc_filter::run(&mut self.factor, self.deadline)?;
            }
            articulation::check(&mut self.factor.assignment, self.deadline)?;
            if self.factor.assignment.decided() == decided {
                return Ok(relaxation);
            }
        }
    }

    /// Makes the 2-factor agree with the assignment, completes it, and patches what cycles it can.
    pub fn relax(&mut self) -> OrHalt<Relaxation> {
        self.factor.conform(self.deadline)?;
        let mut nodes = 0..self.factor.graph.nodes();
        for node in nodes.clone() {
            while self.factor.deficit(node) > 0 {
                match self.augment(node, NONE, usize::MAX)? {
                    Augmented::Yes => {}
                    Augmented::Impossible => return Err(Halt::Contradiction),
                    Augmented::Unknown => break,
                }
            }
        }
        match nodes.find(|&node| self.factor.deficit(node) > 0) {
            Some(node) => Ok(Relaxation::Deficient(node)),
            None => self.patch().map(Relaxation::Cycles),
        }
    }

    pub fn patch(&mut self) -> OrHalt<Cycles> {
        let cycles = Cycles::patch(&mut self.factor, self.deadline)?;
        match cycles.count {
            1 => Err(Halt::Solved),
            _ => Ok(cycles),
        }
    }

    pub fn augment(&mut self, node: u32, keep: u32, budget: usize) -> OrHalt<Augmented> {
        let restrictions = Restrictions {
            keep,
            budget,
            first_link: self.random(FIRST_LINKS) as usize,
        };
        let augmented = self
            .augmenter
            .augment(&mut self.factor, node, restrictions, self.deadline);
        Ok(augmented?)
    }

    /// A number below `bound`, from a linear congruential sequence that is the same in every run.
    pub fn random(&mut self, bound: u32) -> u32 {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        self.seed = self.seed.wrapping_mul(MULTIPLIER).wrapping_add(1);
        (((self.seed >> 32) * u64::from(bound)) >> 32) as u32
    }
}
