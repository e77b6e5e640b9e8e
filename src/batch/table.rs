//! A small board's distances from every square, each row found when a case first needs it.
//!
//! Rows are kept until they fill the table's room, and any other is found afresh each time. So a
//! case slows down by degrees as the board grows, until it takes about as long as a meeting.

use std::rc::Rc;
use std::sync::Arc;

use fearless_simd::dispatch;

use super::Stats;
use super::classic::separate;
use crate::model::board::Grid;
use crate::runtime::{limits, memory};
use crate::search::{Field, MoveGraph, Search, UNREACHED};
use crate::{Board, Control, Cost, Objective, Piece, Result, Square};

/// More kinds take longer to look through. Any others take turns in the last place.
const MOST_KINDS: usize = 32;

pub(super) struct Table {
    grid: Arc<Grid>,
    board: Board,
    kinds: Vec<Rows>,
    /// The bytes that further rows may take.
    room: usize,
    search: Search,
    control: Control,
    totals: Vec<u32>,
}

/// The rows of the pieces that differ only in weight and delay.
struct Rows {
    graph: MoveGraph,
    has_whole_costs: bool,
    by_start: Vec<Option<Rc<Field>>>,
}

impl Table {
    pub fn new(board: &Board) -> Result<Self> {
        let grid = board.grid()?;
        Ok(Self {
            totals: memory::zeroed(grid.cells.len())?,
            grid,
            board: board.clone(),
            kinds: Vec::new(),
            room: limits::TABLE_BYTES,
            search: Search::default(),
            control: Control::new(),
        })
    }

    /// Whether the rows of these kinds add up in 32 bits, which is many times as quick as in costs.
    #[inline]
    pub fn adds_whole<'a>(
        &mut self,
        kinds: impl ExactSizeIterator<Item = &'a Piece>,
    ) -> Result<bool> {
        let dearest_trip = self.totals.len() as u64 * u64::from(u8::MAX);
        if kinds.len() as u64 * dearest_trip >= UNREACHED.into() {
            return Ok(false);
        }
        for kind in kinds {
            let number = self.number_of(kind)?;
            if !kind.counts_plainly() || !self.kinds[number].has_whole_costs {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The least cost, and if it `is_placed`, its least square. Else the square is any.
    pub fn best<'a>(
        &mut self,
        pieces: impl ExactSizeIterator<Item = (Square, &'a Piece)> + Clone,
        objective: Objective,
        is_placed: bool,
        stats: &mut Stats,
    ) -> Result<Option<(Cost, Square)>> {
        if !self.adds_whole(pieces.clone().map(|(_, kind)| kind))? {
            let grid = Arc::clone(&self.grid);
            let rows = pieces.map(|(square, kind)| Ok((self.row(kind, square, stats)?, kind)));
            return separate::search(&grid, rows, objective);
        }
        self.totals.fill(0);
        let mut least = UNREACHED;
        for (square, kind) in pieces {
            let row = self.row(kind, square, stats)?;
            let totals = &mut self.totals;
            least = dispatch!(self.control.vectors(), _ => add(totals, &row.straight, objective));
        }
        let width = self.grid.width;
        let mut by_columns = (0..width).flat_map(|x| (x..self.totals.len()).step_by(width));
        let first = by_columns.find(|&index| !is_placed || self.totals[index] == least);
        let first = first.filter(|_| least != UNREACHED);
        Ok(first.map(|index| (u64::from(least).into(), self.grid.square(index))))
    }

    /// The costs from `square`, for a piece of this kind.
    #[inline]
    pub fn row(&mut self, kind: &Piece, square: Square, stats: &mut Stats) -> Result<Rc<Field>> {
        let number = self.number_of(kind)?;
        let rows = &mut self.kinds[number];
        let kept = &mut rows.by_start[self.grid.index(square)];
        if let Some(row) = kept {
            return Ok(Rc::clone(row));
        }
        let row = Field::search_from(&mut self.search, &rows.graph, square, &self.control)?;
        let row = Rc::new(row);
        stats.count_search(&row);
        if let Some(room) = self.room.checked_sub(bytes_of(&row)) {
            self.room = room;
            *kept = Some(Rc::clone(&row));
        }
        Ok(row)
    }

    #[inline]
    fn number_of(&mut self, kind: &Piece) -> Result<usize> {
        let is_its = |rows: &Rows| rows.graph.piece().mover() == kind.mover();
        match self.kinds.iter().position(is_its) {
            Some(number) => Ok(number),
            None => self.add_kind(kind),
        }
    }

    fn add_kind(&mut self, kind: &Piece) -> Result<usize> {
        for dropped in self.kinds.drain(self.kinds.len().min(MOST_KINDS - 1)..) {
            let rows = dropped.by_start.iter().flatten();
            self.room += rows.map(|row| bytes_of(row)).sum::<usize>();
        }
        let graph = MoveGraph::new(self.board.grid_for(kind)?, kind, self.board.facing());
        self.kinds.push(Rows {
            has_whole_costs: graph.grid.reals.is_none() && !kind.is_octile(),
            by_start: memory::filled(self.totals.len(), None)?,
            graph,
        });
        Ok(self.kinds.len() - 1)
    }
}

fn bytes_of(row: &Field) -> usize {
    size_of_val(&row.straight[..]) + size_of_val(&row.diagonal[..]) + size_of_val(&row.reals[..])
}

/// Counts `trips` into `totals`, and returns the least of those.
#[inline(always)]
fn add(totals: &mut [u32], trips: &[u32], objective: Objective) -> u32 {
    let mut least = UNREACHED;
    for (total, &trip) in totals.iter_mut().zip(trips) {
        *total = match objective {
            Objective::Total => total.saturating_add(trip),
            Objective::Longest => trip.max(*total),
        };
        least = least.min(*total);
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_answers_as_a_roomy_one_does() {
        let board = Board::new(9, 7).unwrap();
        let [mut roomy, mut full] = [(); 2].map(|()| Table::new(&board).unwrap());
        let room = 10 * 9 * 7 * size_of::<u32>();
        full.room = room;
        let kinds = (1..=2 * MOST_KINDS as i32).map(|leap| Piece::leaper(1, leap).unwrap());
        let kinds: Vec<Piece> = kinds.collect();
        let stats = &mut Stats::default();
        for (number, kind) in (0..).zip(kinds.iter().rev().cycle().take(200)) {
            let starts = [(number % 9, number % 7), (number % 5, 3)];
            let pieces = || starts.into_iter().map(|start| (start.into(), kind));
            let mut best = |table: &mut Table| {
                let best = table.best(pieces(), Objective::Total, true, stats);
                best.unwrap()
            };
            assert_eq!(best(&mut full), best(&mut roomy));
        }
        let kept = full.kinds.iter().flat_map(|rows| &rows.by_start).flatten();
        assert_eq!(kept.map(|row| bytes_of(row)).sum::<usize>(), room);
    }
}
