//! Randomised local search: forces an edge out of each cycle, and repairs the 2-factor round it.
//!
//! The 2-factor stays complete, and agrees with the assignment. A repair may split a cycle too, but
//! the parts then lie side by side, and mostly patch again. A round takes a few passes over the graph.

use super::augment::Augmented;
use super::cycles::Cycles;
use super::graph::{Link, NONE};
use super::halt::OrHalt;
use super::solver::{Relaxation, Solver};
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;

/// Swaps to look at for one bridge, at least.
const LEAST_BUDGET: usize = 256;

pub(super) fn run(solver: &mut Solver, rounds: u64) -> OrHalt {
    let Relaxation::Cycles(mut cycles) = solver.relax()? else {
        return Ok(());
    };
    for _ in 0..rounds {
        let budget = LEAST_BUDGET.max(solver.factor.graph.nodes() as usize / cycles.count);
        for (node, link) in bridges(solver, &mut cycles)? {
            force(solver, node, link, budget)?;
        }
        cycles = solver.patch()?;
    }
    Ok(())
}

/// A random edge to another cycle, from each cycle but the one that has the most.
fn bridges(solver: &mut Solver, cycles: &mut Cycles) -> OrHalt<Vec<(u32, Link)>> {
    let graph = solver.factor.graph;
    let mut picks = memory::filled(cycles.bound(), (0, (NONE, Link::NONE)))?;
    for node in 0..graph.nodes() {
        solver.deadline.tick(graph.links(node).len())?;
        let here = cycles.of(node);
        for &link in graph.links(node) {
            if cycles.of(link.to) != here && solver.factor.assignment.is_free(link.edge) {
                let (seen, pick) = &mut picks[here];
                *seen += 1;
                if solver.random(*seen) == 0 {
                    *pick = (node, link);
                }
            }
        }
    }
    picks.retain(|&(seen, _)| seen > 0);
    // The index keeps ties in order: a stable sort would allocate.
    let numbered = picks.into_iter().enumerate();
    let mut picks = memory::collect(numbered.map(|(index, (seen, pick))| ((seen, index), pick)))?;
    picks.shared_sort_by_key(|&(key, _)| key);
    picks.pop();
    Ok(memory::collect(picks.iter().map(|&(_, bridge)| bridge))?)
}

/// Brings `link` into the 2-factor, if an alternating path within `budget` makes up for it.
fn force(solver: &mut Solver, node: u32, link: Link, budget: usize) -> OrHalt {
    if solver.factor.contains(node, link.edge) {
        return Ok(());
    }
    let (Some(here), Some(there)) = (any_removable(solver, node), any_removable(solver, link.to))
    else {
        return Ok(());
    };
    let old = [here.edge, there.edge];
    let new = [link.edge];
    solver.factor.exchange(&old, &new);
    if solver.augment(here.to, link.edge, budget)? != Augmented::Yes {
        solver.factor.exchange(&new, &old);
    }
    Ok(())
}

fn any_removable(solver: &mut Solver, node: u32) -> Option<Link> {
    let first = solver.random(2) == 0;
    let mut removable = solver.factor.removable(node);
    match first {
        true => removable.next(),
        false => removable.last(),
    }
}
