//! The state that both methods work on, and the deductions that they share.

use super::assignment::{Assignment, State};
use super::augment::{Augmented, Augmenter, Bounds};
use super::cycles::Cycles;
use super::graph::{Graph, NONE};
use super::halt::{Halt, Step};
use super::two_factor::TwoFactor;
use super::{articulation, push_relabel, scc_filter};
use crate::memory;
use crate::tour::cause::Result;
use crate::tour::deadline::Deadline;

pub(super) struct Solver<'a> {
    pub graph: &'a Graph,
    pub assignment: Assignment<'a>,
    pub factor: TwoFactor<'a>,
    augmenter: Augmenter<'a>,
    pub deadline: &'a mut Deadline,
    start: u32,
    /// The node that joins the two ends of an open route.
    dummy: Option<u32>,
    seed: u64,
}

/// How far the 2-factor has come, short of a tour.
pub(super) enum Relaxation {
    Cycles(Cycles),
    /// This node lacks an edge, though some 2-factor may give it one.
    Deficient(u32),
}

impl<'a> Solver<'a> {
    pub fn new(
        graph: &'a Graph,
        start: u32,
        dummy: Option<u32>,
        deadline: &'a mut Deadline,
    ) -> Result<Self> {
        Ok(Self {
            graph,
            assignment: Assignment::new(graph)?,
            factor: TwoFactor::empty(graph)?,
            augmenter: Augmenter::new(graph)?,
            deadline,
            start,
            dummy,
            seed: 0,
        })
    }

    /// Takes the `required` edges and, on a bipartite graph, most of a first 2-factor.
    pub fn begin(&mut self, required: impl Iterator<Item = u32>) -> Step {
        for edge in required {
            self.assignment.decide(edge, State::In)?;
        }
        self.assignment.propagate(self.deadline)?;
        if let Some(odd) = self
            .graph
            .bipartition(self.start, self.dummy, self.deadline)?
        {
            self.factor.conform(&self.assignment, self.deadline)?;
            push_relabel::fill(
                self.graph,
                &mut self.factor,
                &self.assignment,
                &odd,
                self.deadline,
            )?;
        }
        Ok(())
    }

    /// The solved tour from the start, without the dummy.
    pub fn route(&self) -> Result<Vec<u32>> {
        let mut route = memory::with_capacity(self.graph.nodes() as usize)?;
        route.extend(self.factor.cycle(self.start));
        if Some(route[1]) == self.dummy {
            route[1..].reverse();
        }
        route.pop_if(|&mut last| Some(last) == self.dummy);
        Ok(route)
    }

    /// Decides every edge that can be decided without a guess.
    pub fn deduce(&mut self) -> Step<Relaxation> {
        loop {
            let relaxation = self.relax()?;
            let decided = self.assignment.decided();
            if matches!(relaxation, Relaxation::Cycles(_)) {
                scc_filter::run(
                    self.graph,
                    &self.factor,
                    &mut self.assignment,
                    self.deadline,
                )?;
                self.assignment.propagate(self.deadline)?;
            }
            articulation::check(
                self.graph,
                &mut self.assignment,
                self.start,
                self.dummy,
                self.deadline,
            )?;
            if self.assignment.decided() == decided {
                return Ok(relaxation);
            }
        }
    }

    /// Makes the 2-factor agree with the assignment, completes it, and patches what cycles it can.
    pub fn relax(&mut self) -> Step<Relaxation> {
        self.assignment.propagate(self.deadline)?;
        self.factor.conform(&self.assignment, self.deadline)?;
        let mut lacking = None;
        for node in 0..self.graph.nodes() {
            while self.factor.deficit(node) > 0 {
                match self.augment(node, NONE, usize::MAX)? {
                    Augmented::Yes => {}
                    Augmented::Impossible => return Err(Halt::Contradiction),
                    Augmented::Unknown => {
                        lacking = Some(node);
                        break;
                    }
                }
            }
        }
        let still_lacks = |&node: &u32| self.factor.deficit(node) > 0;
        match lacking.and_then(|_| (0..self.graph.nodes()).find(still_lacks)) {
            Some(node) => Ok(Relaxation::Deficient(node)),
            None => self.patch().map(Relaxation::Cycles),
        }
    }

    pub fn patch(&mut self) -> Step<Cycles> {
        let cycles = Cycles::patch(
            self.graph,
            &mut self.factor,
            &self.assignment,
            self.deadline,
        )?;
        match cycles.count {
            1 => Err(Halt::Solved),
            _ => Ok(cycles),
        }
    }

    pub fn augment(&mut self, node: u32, keep: u32, budget: usize) -> Step<Augmented> {
        let turn = self.random(8) as usize;
        let bounds = Bounds { keep, budget, turn };
        let Self {
            augmenter, factor, ..
        } = self;
        Ok(augmenter.augment(factor, &self.assignment, node, bounds, self.deadline)?)
    }

    /// A number below `bound`, from a linear congruential sequence that is the same in every run.
    pub fn random(&mut self, bound: u32) -> u32 {
        self.seed = self
            .seed
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (((self.seed >> 32) * u64::from(bound)) >> 32) as u32
    }
}
