//! Searches for the octile walker.

use super::{Field, dijkstra, trace_back};
use crate::board::Grid;
use crate::piece::Moves;
use crate::{Control, Cost, Result, Square};

pub(crate) fn field(grid: &Grid, moves: &Moves, start: Square, control: &Control) -> Result<Field> {
    control.report(0, 1)?;
    dijkstra::field(grid, moves, start)
}

/// A shortest route's squares from each of `starts` to `end`, which all of them can reach.
pub(crate) fn routes_to(
    grid: &Grid,
    moves: &Moves,
    starts: &[Square],
    end: Square,
    control: &Control,
) -> Result<Vec<Vec<Square>>> {
    let mut finder = Finder::new(grid, moves);
    let route = |&start| Ok(finder.route(grid, start, end, control)?.unwrap_or_default());
    starts.iter().map(route).collect()
}

/// Finds many routes on one grid.
pub(crate) struct Finder {
    moves: Moves,
}

impl Finder {
    pub fn new(_grid: &Grid, moves: &Moves) -> Self {
        Self {
            moves: moves.clone(),
        }
    }

    pub fn cost(
        &mut self,
        grid: &Grid,
        from: Square,
        to: Square,
        control: &Control,
    ) -> Result<Option<Cost>> {
        Ok(field(grid, &self.moves, from, control)?.get(grid.index(to)))
    }

    pub fn route(
        &mut self,
        grid: &Grid,
        from: Square,
        to: Square,
        control: &Control,
    ) -> Result<Option<Vec<Square>>> {
        let field = field(grid, &self.moves, from, control)?;
        let mut squares = trace_back(grid, &self.moves.reversed(), to, |index| field.get(index));
        squares.reverse();
        Ok(field.get(grid.index(to)).map(|_| squares))
    }
}
