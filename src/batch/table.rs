//! A small board's distances from every square, each row found when a case first needs it.

use std::sync::Arc;

use super::Stats;
use super::classic::separate;
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::search::{Field, MoveGraph, UNREACHED};
use crate::{Board, Control, Cost, Objective, Piece, Result, Square};

pub(super) struct Table {
    grid: Arc<Grid>,
    board: Board,
    rows: Vec<Option<Field>>,
    totals: Vec<u32>,
}

impl Table {
    pub fn new(board: &Board) -> Result<Self> {
        let grid = board.grid()?;
        let squares = grid.cells.len();
        Ok(Self {
            grid,
            board: board.clone(),
            rows: memory::filled(squares, None)?,
            totals: memory::zeroed(squares)?,
        })
    }

    /// The least cost and its least square. The same square must always have the same kind.
    pub fn best<'a>(
        &mut self,
        pieces: impl Iterator<Item = (Square, &'a Piece)> + Clone,
        objective: Objective,
        stats: &mut Stats,
    ) -> Result<Option<(Cost, Square)>> {
        let grid = &*self.grid;
        for (square, kind) in pieces.clone() {
            if self.rows[grid.index(square)].is_none() {
                let row = row(&self.board, kind, square)?;
                stats.count_search(&row);
                self.rows[grid.index(square)] = Some(row);
            }
        }
        let rows = pieces
            .filter_map(|(square, kind)| Some((self.rows[grid.index(square)].as_ref()?, kind)));
        Ok(match add_whole(&mut self.totals, rows.clone(), objective) {
            Some(least) => {
                let mut by_columns =
                    (0..grid.width).flat_map(|x| (x..self.totals.len()).step_by(grid.width));
                let first = by_columns.find(|&index| self.totals[index] == least);
                first.map(|index| (u64::from(least).into(), grid.square(index)))
            }
            None => separate::search(grid, rows.map(Ok), objective)?,
        })
    }
}

/// The costs from `square`, for a piece of this kind.
pub(super) fn row(board: &Board, kind: &Piece, square: Square) -> Result<Field> {
    let graph = MoveGraph::new(board.grid_for(kind)?, kind, board.facing());
    Field::search_from(&graph, square, &Control::new())
}

/// Adds the rows into `totals`, and returns the least, if there is one that 32 bits can hold.
fn add_whole<'a>(
    totals: &mut [u32],
    rows: impl Iterator<Item = (&'a Field, &'a Piece)>,
    objective: Objective,
) -> Option<u32> {
    totals.fill(0);
    for (row, kind) in rows {
        if !kind.counts_plainly() || !row.diagonal.is_empty() || !row.reals.is_empty() {
            return None;
        }
        for (total, &trip) in totals.iter_mut().zip(&row.straight) {
            *total = match objective {
                Objective::Total => total.saturating_add(trip),
                Objective::Longest => trip.max(*total),
            };
        }
    }
    let least = totals.iter().copied().fold(UNREACHED, u32::min);
    (least != UNREACHED).then_some(least)
}
