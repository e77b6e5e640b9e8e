//! A piece's moves on a board, as an undirected graph.

use crate::model::board::Grid;
use crate::model::piece::Moves;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::tour::hamiltonian::Instance;
use crate::{Result, Square};

/// Moves in a search. A move and its reverse are one, if every move has a reverse.
const MOST_MOVES: usize = 1 << 24;

/// Squares for each entry of the index into the open ones.
const CHUNK: usize = 64;

/// Each open square is a node. Where moves go one way, it is two nodes with a required edge between
/// them: moves arrive at the first and leave from the second.
pub(super) struct TourGraph<'a> {
    grid: &'a Grid,
    moves: &'a Moves,
    /// The grid's index of each open square, in order.
    open: Vec<u32>,
    /// Where each chunk of the grid begins in `open`, and where the last one ends.
    chunks: Vec<u32>,
    one_way: bool,
}

impl<'a> TourGraph<'a> {
    pub fn new(grid: &'a Grid, moves: &'a Moves, deadline: &mut Deadline) -> Result<Self> {
        let mut open = Vec::new();
        let mut chunks = vec![0];
        memory::reserve(&mut chunks, grid.cells.len().div_ceil(CHUNK))?;
        for (chunk, cells) in grid.cells.chunks(CHUNK).enumerate() {
            deadline.tick(CHUNK)?;
            let indices = (chunk * CHUNK) as u32..;
            memory::reserve(&mut open, CHUNK)?;
            open.extend(
                indices
                    .zip(cells)
                    .filter(|(_, cell)| **cell != 0)
                    .map(|(index, _)| index),
            );
            chunks.push(open.len() as u32);
        }
        Ok(Self {
            grid,
            moves,
            // A closed tour of two squares plays one move both ways, so it needs two edges.
            one_way: !moves.is_reversible() || open.len() == 2,
            open,
            chunks,
        })
    }

    /// The place of an open square in `open`.
    #[inline]
    fn number(&self, index: usize) -> u32 {
        let first = self.chunks[index / CHUNK];
        let end = self.chunks[index / CHUNK + 1];
        let near = &self.open[first as usize..end as usize];
        first + near.partition_point(|&other| (other as usize) < index) as u32
    }

    /// The graph of the rides of up to `range` steps, and whether those are all the moves.
    pub fn instance(
        &self,
        start: Square,
        closed: bool,
        range: usize,
        deadline: &mut Deadline,
    ) -> Result<(Instance, bool)> {
        let squares = self.open.len() as u32;
        let halves = if self.one_way { 2 } else { 1 };
        let split = 0..if self.one_way { squares } else { 0 };
        let mut edges = memory::collect(split.map(|square| [2 * square, 2 * square + 1]))?;
        let required = edges.len();
        let mut targets = Vec::new();
        let mut is_whole = true;
        for (from, &index) in (0..).zip(&self.open) {
            let square = self.grid.square(index as usize);
            for m in self.moves.iter() {
                let mut landings = self.grid.landings(m, square);
                let before = targets.len();
                for landing in landings.by_ref().take(range) {
                    memory::push(&mut targets, landing)?;
                }
                let steps = targets.len() - before;
                is_whole &= steps < range || landings.next().is_none();
                deadline.tick((1 + steps) * (1 + m.passes.len()))?;
            }
            targets.retain(|&to| self.one_way || to > index as usize);
            targets.sort_unstable();
            targets.dedup();
            if edges.len() - required + targets.len() > MOST_MOVES {
                return Err(super::past_limit("2^24 moves"));
            }
            let edge = |to| [halves * from + halves - 1, halves * self.number(to)];
            memory::reserve(&mut edges, targets.len())?;
            edges.extend(targets.drain(..).map(edge));
        }
        let instance = Instance {
            nodes: halves * squares,
            edges,
            required,
            start: halves * self.number(self.grid.index(start)),
            closed,
        };
        Ok((instance, is_whole))
    }

    /// The squares of a route through the instance's nodes.
    pub fn squares(&self, mut route: Vec<u32>) -> Result<Vec<Square>> {
        let halves = if self.one_way { 2 } else { 1 };
        // A cycle may come out either way round, but each square is entered before it is left.
        if self.one_way && route[1] != route[0] + 1 {
            route[1..].reverse();
        }
        let square = |&node: &u32| self.grid.square(self.open[node as usize / halves] as usize);
        memory::collect(route.iter().step_by(halves).map(square))
    }
}
