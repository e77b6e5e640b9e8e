//! The exhaustive search: a loop that is not the whole circuit must lose one of its edges.

use super::choices::Fate;
use super::solver::{Progress, Solver};
use super::{Halt, Step};

impl Solver<'_> {
    /// Guesses that an edge is out and, where that fails, takes it in. After `guesses` guesses it
    /// keeps only what it has proved.
    pub fn branch(&mut self, guesses: u64) -> Step {
        // Each guess that stands, and the mark before it.
        let mut stack: Vec<(u32, usize)> = Vec::new();
        let mut state = self.settle();
        for _ in 0..guesses {
            let (edge, fate) = match state {
                Ok(progress) => {
                    let edge = self.weakest_edge(progress)?;
                    stack.push((edge, self.choices.decided()));
                    (edge, Fate::Out)
                }
                Err(Halt::Contradiction) => {
                    let (edge, mark) = stack.pop().ok_or(Halt::Contradiction)?;
                    self.choices.undo(mark);
                    (edge, Fate::In)
                }
                Err(halt) => return Err(halt),
            };
            state = self.choices.decide(edge, fate).and_then(|()| self.settle());
        }
        match (state, stack.first()) {
            (Ok(_) | Err(Halt::Contradiction), Some(&(_, mark))) => {
                self.choices.undo(mark);
                Ok(())
            }
            (state, _) => state.map(drop),
        }
    }

    /// An open edge of the loop that has the fewest, or of a node that lacks an edge.
    fn weakest_edge(&mut self, progress: Progress) -> Step<u32> {
        let edge = match progress {
            Progress::Lacking(node) => {
                let mut edges = self.graph.links(node).iter().map(|link| link.edge);
                edges.find(|&edge| self.choices.is_open(edge))
            }
            Progress::Loops(mut loops) => {
                // For each loop: its open edges' ends, and the tightest of them with its edge.
                let mut tallies = vec![(0_u32, (u32::MAX, 0)); loops.bound()];
                for node in 0..self.graph.nodes() {
                    self.clock.tick(1)?;
                    let (open, tightest) = &mut tallies[loops.of(node)];
                    for link in self.cover.loose(node, &self.choices) {
                        *open += 1;
                        *tightest = (self.choices.possible(node), link.edge).min(*tightest);
                    }
                }
                let weakest = tallies.into_iter().filter(|&(open, _)| open > 0).min();
                weakest.map(|(_, (_, edge))| edge)
            }
        };
        Ok(edge.expect("decided edges close no loop but the circuit, and leave no node short"))
    }
}
