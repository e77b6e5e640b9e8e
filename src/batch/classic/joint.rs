//! The joint graph: a vertex is where *all* the pieces stand, and an edge is one piece's move.
//!
//! Three knights on 8×8 have 64³ = 8⁶ states, with up to 3 × 8 neighbours each. A state is a
//! number with one digit for each piece, in base "squares on the board".
//!
//! For the `longest` objective the pieces take turns, and may pass. The state then also says whose
//! turn it is, and a route through the graph is as many rounds long as the longest trip.

use crate::model::board::Grid;
use crate::model::piece::Facing;
use crate::model::piece::Moves;
use crate::runtime::limits;
use crate::{Cost, Error, Objective, Placed, Remedy, Result, Square};

pub(crate) struct JointGraph<'a> {
    grid: &'a Grid,
    /// Each piece's moves, and the value of its digit's place.
    pieces: Vec<(&'a Moves, usize)>,
    /// The number of ways to place the pieces.
    placings: usize,
    take_turns: bool,
    pub states: usize,
    pub start: usize,
}

impl<'a> JointGraph<'a> {
    pub fn new(
        grid: &'a Grid,
        facing: Facing,
        pieces: &'a [Placed],
        objective: Objective,
    ) -> Result<Self> {
        let squares = grid.cells.len();
        let take_turns = objective == Objective::Longest;
        let turns = if take_turns { pieces.len() } else { 1 };
        let placings = (squares as u64).saturating_pow(pieces.len() as u32);
        if placings.saturating_mul(turns as u64) > limits::JOINT_STATES {
            let message = format!(
                "a joint search of {} pieces on {squares} squares is past the limit of 2^26 states",
                pieces.len()
            );
            return Err(Error::refused(message)
                .with_help("search for each piece on its own")
                .with_remedy(Remedy::Method("auto")));
        }
        let place = |number: usize| squares.pow(number as u32);
        Ok(Self {
            grid,
            pieces: pieces
                .iter()
                .enumerate()
                .map(|(number, placed)| (placed.piece.moves(facing), place(number)))
                .collect(),
            placings: placings as usize,
            take_turns,
            states: placings as usize * turns,
            start: pieces
                .iter()
                .enumerate()
                .map(|(number, placed)| grid.index(placed.square) * place(number))
                .sum(),
        })
    }

    fn digit(&self, state: usize, place: usize) -> usize {
        state / place % self.grid.cells.len()
    }

    /// The square that all the pieces stand on in `state`, if there is one.
    pub fn common_square(&self, state: usize) -> Option<Square> {
        let first = self.digit(state, 1);
        self.pieces
            .iter()
            .all(|&(_, place)| self.digit(state, place) == first)
            .then(|| self.grid.square(first))
    }

    /// Calls `visit` with each neighbour of `state`, and the cost of the edge to it.
    pub fn for_each_neighbour(
        &self,
        state: usize,
        mut visit: impl FnMut(usize, Cost) -> Result<()>,
    ) -> Result<()> {
        let turn = state / self.placings;
        let placing = state % self.placings;
        let (movers, unmoved) = if self.take_turns {
            let passed = (turn + 1) % self.pieces.len() * self.placings + placing;
            visit(passed, 1.into())?;
            (&self.pieces[turn..=turn], passed)
        } else {
            (&self.pieces[..], placing)
        };
        for &(moves, place) in movers {
            let here = self.digit(placing, place);
            for (next, played) in self.grid.targets(moves, self.grid.square(here)) {
                let cost = self.grid.move_cost(played, here, next);
                visit(unmoved - here * place + next * place, cost)?;
            }
        }
        Ok(())
    }

    /// What a meeting costs, given the length of the route through this graph.
    pub fn meeting_cost(&self, length: Cost) -> Cost {
        if self.take_turns {
            length.floor().div_ceil(self.pieces.len() as u64).into()
        } else {
            length
        }
    }
}
