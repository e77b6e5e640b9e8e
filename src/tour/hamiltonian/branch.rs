//! Depth-first branching on subtours: a cycle that is not the whole tour must lose an edge.
//!
//! No tour agrees with a branch that has been left, so an empty stack after a contradiction is a
//! proof. A guess takes at least one pass over the graph, and there may be exponentially many.

use super::assignment::State;
use super::halt::{Halt, OrHalt};
use super::solver::{Relaxation, Solver};
use crate::runtime::memory;

/// Guesses that an edge is out and, where that fails, takes it in. After `guesses` guesses it
/// keeps only what it has proved.
pub(super) fn run(solver: &mut Solver, guesses: u64) -> OrHalt {
    // Each guess that stands, and the mark before it.
    let mut stack: Vec<(u32, usize)> = Vec::new();
    let mut outcome = solver.deduce();
    for _ in 0..guesses {
        let (edge, state) = match outcome {
            Ok(relaxation) => {
                let edge = weakest_edge(solver, relaxation)?;
                memory::push(&mut stack, (edge, solver.factor.assignment.decided()))?;
                (edge, State::Out)
            }
            Err(Halt::Contradiction) => {
                let (edge, mark) = stack.pop().ok_or(Halt::Contradiction)?;
                solver.factor.assignment.undo(mark);
                (edge, State::In)
            }
            Err(halt) => return Err(halt),
        };
        outcome = solver
            .factor
            .assignment
            .decide(edge, state)
            .and_then(|()| solver.deduce());
    }
    match (outcome, stack.first()) {
        (Ok(_) | Err(Halt::Contradiction), Some(&(_, mark))) => {
            solver.factor.assignment.undo(mark);
            Ok(())
        }
        (outcome, _) => outcome.map(drop),
    }
}

/// A free edge of the cycle that has the fewest, or of a node that lacks an edge.
fn weakest_edge(solver: &mut Solver, relaxation: Relaxation) -> OrHalt<u32> {
    let edge = match relaxation {
        Relaxation::Deficient(node) => {
            let mut edges = solver.factor.graph.links(node).iter().map(|link| link.edge);
            edges.find(|&edge| solver.factor.assignment.is_free(edge))
        }
        Relaxation::Cycles(mut cycles) => {
            // For each cycle: its free edges' ends, and the tightest of them with its edge.
            let mut tallies = memory::filled(cycles.bound(), (0_u32, (u32::MAX, 0)))?;
            for node in 0..solver.factor.graph.nodes() {
                solver.deadline.tick(1)?;
                let (free, tightest) = &mut tallies[cycles.of(node)];
                for link in solver.factor.removable(node) {
                    *free += 1;
                    *tightest = (solver.factor.assignment.possible(node), link.edge).min(*tightest);
                }
            }
            let weakest = tallies.into_iter().filter(|&(free, _)| free > 0).min();
            weakest.map(|(_, (_, edge))| edge)
        }
    };
    Ok(edge.expect("decided edges close no cycle but the tour, and leave no node short"))
}
