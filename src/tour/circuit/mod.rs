//! A route through every node of a graph, or the proof that there is none.
//!
//! A circuit gives each node two edges. Any such cover is found quickly, as a matching is, but it
//! falls into many loops, so the work is to join them. Two methods take turns, each for twice as
//! long as before: `shake` makes random changes, which finds most circuits, and `branch` tries
//! every case, which settles the rest.

mod branch;
mod choices;
mod cover;
mod cuts;
mod graph;
mod loops;
mod mend;
mod pour;
mod rigid;
mod shake;
mod solver;
#[cfg(test)]
mod tests;

use super::clock::Clock;
use crate::{Error, Result};
use graph::Graph;
use solver::Solver;

/// A graph with no edge twice. A closed route needs at least three nodes.
pub(super) struct Puzzle {
    pub nodes: u32,
    pub edges: Vec<[u32; 2]>,
    /// The route must use this many of the first edges.
    pub required: usize,
    pub start: u32,
    pub closed: bool,
}

pub(super) enum Outcome {
    /// Every node, in order from the start.
    Found(Vec<u32>),
    Impossible,
    Undecided,
}

/// Why a line of search ends.
enum Halt {
    /// The cover is one loop.
    Solved,
    /// No circuit agrees with the choices made.
    Contradiction,
    Stopped(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Stopped(error)
    }
}

type Step<T = ()> = std::result::Result<T, Halt>;

impl Puzzle {
    /// Is undecided only when turns of `patience` passes over the graph have been too short.
    pub fn solve(mut self, patience: u64, clock: &mut Clock) -> Result<Outcome> {
        if self.nodes == 1 {
            return Ok(Outcome::Found(vec![self.start]));
        }
        let mut required: Vec<u32> = (0..self.required as u32).collect();
        // An open route is a circuit through one more node, joined to its start and to its end.
        let hub = (!self.closed).then_some(self.nodes);
        if let Some(hub) = hub {
            let ends = self.possible_ends(clock)?;
            required.push(self.edges.len() as u32);
            self.edges.reserve_exact(ends.len() + 1);
            self.edges.push([self.start, hub]);
            self.edges.extend(ends.into_iter().map(|end| [end, hub]));
            self.nodes += 1;
        }
        let graph = Graph::new(self.nodes, self.edges, clock)?;
        let mut solver = Solver::new(&graph, self.start, hub, clock);
        match solver.run(&required, patience) {
            Ok(()) => Ok(Outcome::Undecided),
            Err(Halt::Solved) => Ok(Outcome::Found(solver.route())),
            Err(Halt::Contradiction) => Ok(Outcome::Impossible),
            Err(Halt::Stopped(error)) => Err(error),
        }
    }

    /// Every node but the start or, where each edge joins two colours, those of the last's colour.
    fn possible_ends(&self, clock: &mut Clock) -> Result<Vec<u32>> {
        let graph = Graph::new(self.nodes, self.edges.clone(), clock)?;
        let odd = pour::colours(&graph, self.start, None, clock)?;
        let last = Some(self.nodes.is_multiple_of(2));
        let fits = |node: u32| odd.as_ref().is_none_or(|odd| odd[node as usize] == last);
        Ok((0..self.nodes)
            .filter(|&node| node != self.start && fits(node))
            .collect())
    }
}
