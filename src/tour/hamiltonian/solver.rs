//! The state that both methods work on, and the deductions that they share.

use super::assignment::State;
use super::augment::{Augmented, Augmenter, Bounds};
use super::cycles::Cycles;
use super::graph::{Graph, NONE};
use super::halt::{Halt, Step};
use super::two_factor::TwoFactor;
use super::{articulation, push_relabel, scc_filter};
use crate::runtime::memory;
use crate::tour::deadline::Deadline;
use crate::tour::stop::Result;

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
    pub fn begin(&mut self, required: impl Iterator<Item = u32>) -> Step {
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
    pub fn deduce(&mut self) -> Step<Relaxation> {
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
    pub fn relax(&mut self) -> Step<Relaxation> {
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

    pub fn patch(&mut self) -> Step<Cycles> {
        let cycles = Cycles::patch(&mut self.factor, self.deadline)?;
        match cycles.count {
            1 => Err(Halt::Solved),
            _ => Ok(cycles),
        }
    }

    pub fn augment(&mut self, node: u32, keep: u32, budget: usize) -> Step<Augmented> {
        let turn = self.random(8) as usize;
        let bounds = Bounds { keep, budget, turn };
        let (augmenter, factor) = (&mut self.augmenter, &mut self.factor);
        Ok(augmenter.augment(factor, node, bounds, self.deadline)?)
    }

    /// A number below `bound`, from a linear congruential sequence that is the same in every run.
    pub fn random(&mut self, bound: u32) -> u32 {
        const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
        self.seed = self.seed.wrapping_mul(MULTIPLIER).wrapping_add(1);
        (((self.seed >> 32) * u64::from(bound)) >> 32) as u32
    }
}
