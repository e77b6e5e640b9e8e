//! A Hamiltonian cycle or path of an undirected graph, or the proof that there is none.
//!
//! The relaxation is a 2-factor: two edges at every node. One is found as a matching is, but it
//! falls into many cycles, and a tour is a 2-factor of one cycle. Two methods take turns, each for
//! twice as long as before: `perturb` is a local search that finds most tours, and `branch` is
//! exhaustive and settles the rest. The problem is NP-complete, so the worst case is exponential.

mod articulation;
mod assignment;
mod augment;
mod branch;
mod cycles;
mod graph;
mod halt;
mod perturb;
mod push_relabel;
mod scc_filter;
mod solver;
#[cfg(test)]
mod tests;
mod two_factor;

use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use graph::Graph;
use halt::{Halt, OrHalt};
use solver::Solver;

/// Rounds of local search in a turn for each guess, which costs several times as much.
const ROUNDS_PER_GUESS: u64 = 4;

/// A graph with no edge twice. A closed route needs at least three nodes.
pub(super) struct Instance {
    pub nodes: u32,
    pub edges: Vec<[u32; 2]>,
    /// The route must use this many of the first edges.
    pub required: usize,
    pub start: u32,
    pub closed: bool,
}

pub(super) enum Decision {
    /// Every node, in order from the start.
    Found(Vec<u32>),
    Impossible,
    Undecided,
}

impl Instance {
    /// Is undecided only when turns of `patience` passes over the graph have been too short.
    pub fn solve(mut self, patience: u64, deadline: &mut Deadline) -> Result<Decision> {
        if self.nodes == 1 {
            return Ok(Decision::Found(vec![self.start]));
        }
        let required = 0..self.required as u32;
        let first_added = self.edges.len() as u32;
        // An open route is a tour through one more node, joined to its start and to its end.
        let dummy = (!self.closed).then_some(self.nodes);
        if let Some(dummy) = dummy {
            let may_end = self.possible_ends(deadline)?;
            memory::reserve(&mut self.edges, self.nodes as usize)?;
            let ends = (0..self.nodes).filter(may_end);
            let neighbours = [self.start].into_iter().chain(ends);
            self.edges.extend(neighbours.map(|node| [node, dummy]));
            self.nodes += 1;
        }
        let mut graph = Graph::new(self.nodes, self.start, self.edges, deadline)?;
        graph.dummy = dummy;
        let mut solver = Solver::new(&graph, deadline)?;
        let required = required.chain(dummy.map(|_| first_added));
        match take_turns(&mut solver, required, patience) {
            Ok(()) => Ok(Decision::Undecided),
            Err(Halt::Solved) => Ok(Decision::Found(solver.route()?)),
            Err(Halt::Contradiction) => Ok(Decision::Impossible),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    /// Every node but the start or, where each edge joins two colours, those of the last's colour.
    fn possible_ends(&self, deadline: &mut Deadline) -> Result<impl Fn(&u32) -> bool + use<>> {
        let edges = memory::collect(self.edges.iter().copied())?;
        let odd = Graph::new(self.nodes, self.start, edges, deadline)?.bipartition(deadline)?;
        let start = self.start;
        let last = Some(self.nodes.is_multiple_of(2));
        Ok(move |&node: &u32| {
            node != start && odd.as_ref().is_none_or(|odd| odd[node as usize] == last)
        })
    }
}

fn take_turns(solver: &mut Solver, required: impl Iterator<Item = u32>, patience: u64) -> OrHalt {
    solver.begin(required)?;
    let mut turn = 2;
    while turn <= patience {
        perturb::run(solver, turn * ROUNDS_PER_GUESS)?;
        branch::run(solver, turn)?;
        turn = turn.saturating_mul(2);
    }
    Ok(())
}
