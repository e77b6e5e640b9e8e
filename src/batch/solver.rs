//! One case after another, by the batch's method.

use std::sync::Arc;

use super::classic::joint::JointGraph;
use super::classic::{joint_bfs, joint_dijkstra, separate};
use super::pairs::{Pairs, Pricing};
use super::table::Table;
use super::{Batch, Method, Stats};
use crate::model::board::{Grid, Rect};
use crate::read::Entry;
use crate::runtime::{limits, memory};
use crate::search::{bfs, dijkstra};
use crate::{Answer, Board, Cost, Error, Meeting, Objective, Placed, Remedy, Result, Square, meet};

/// On a board of up to so many squares, the table is quicker than a meeting for any case.
const SMALL_BOARD: u64 = 1 << 10;
/// A meeting for the longest trip searches from only a few of a crowd. It is quicker than the table
/// once the pieces' rows have so many squares.
const CROWDS_SQUARES: u64 = 1 << 16;

pub(super) struct CaseSolver<'a> {
    batch: &'a Batch,
    /// The axial board, which the table and the classic methods search.
    board: &'a Board,
    table: Option<Table>,
    /// Whether the table takes every case, and not just those that it is quickest for.
    is_table_only: bool,
    pairs: Option<Pairs<'a>>,
    /// The board, for the classic methods.
    grid: Option<Arc<Grid>>,
    /// Whether a case has needed a search since this was last asked.
    was_slow: bool,
    pub stats: Stats,
}

impl<'a> CaseSolver<'a> {
    pub fn new(batch: &'a Batch) -> Result<Self> {
        let board = batch.board.axial()?;
        let squares = Rect::of(board.size()).square_count();
        let is_table_only = batch.method == Method::Table || squares <= SMALL_BOARD;
        let mut table = None;
        let mut grid = None;
        match batch.method {
            Method::Auto | Method::Table if squares <= limits::TABLE_SQUARES => {
                table = Some(Table::new(board)?);
            }
            Method::Auto => {}
            Method::Table => {
                let error = Error::refused(format!(
                    "the {board} is past the table method's limit of 8,192 squares"
                ));
                return Err(error
                    .with_help("let the method be chosen")
                    .with_remedy(Remedy::Method("auto")));
            }
            _ => grid = Some(board.grid()?),
        }
        Ok(Self {
            batch,
            board,
            table,
            is_table_only,
            pairs: (batch.method == Method::Auto && !is_table_only).then(|| Pairs::new(batch)),
            grid,
            was_slow: false,
            stats: Stats::default(),
        })
    }

    pub fn has_table(&self) -> bool {
        self.table.is_some()
    }

    pub fn take_was_slow(&mut self) -> bool {
        std::mem::take(&mut self.was_slow)
    }

    /// The least cost of a case whose squares are known to be open.
    #[inline]
    pub fn cost(&mut self, case: &[Entry]) -> Result<Option<Cost>> {
        if let Some(cost) = self.cost_of_a_pair(case)? {
            self.stats.cases += 1;
            self.stats.uncounted_cases += 1;
            return Ok(cost);
        }
        Ok(self.best(case, false)?.map(|(cost, _)| cost))
    }

    /// The answer, if the case is two like pieces, and quickest as one route.
    #[inline]
    fn cost_of_a_pair(&mut self, case: &[Entry]) -> Result<Option<Option<Cost>>> {
        let (Some(pairs), [a, b]) = (&mut self.pairs, case) else {
            return Ok(None);
        };
        let kind = self.batch.kind(a);
        if kind != self.batch.kind(b) {
            return Ok(None);
        }
        let pricing = match pairs.pricing(kind)? {
            None => return Ok(None),
            Some(Pricing::Route) if self.table.is_some() && !kind.is_octile() => return Ok(None),
            Some(pricing) => pricing,
        };
        self.was_slow = matches!(pricing, Pricing::Route);
        pairs.cost(pricing, kind, [a.square, b.square]).map(Some)
    }

    /// The meeting without its routes, or the reason why there is none.
    pub fn answer(&mut self, case: &[Entry]) -> Result<Answer<Meeting>> {
        let Some((cost, square)) = self.best(case, true)? else {
            return self.search(case);
        };
        Ok(Answer::Found(Meeting::on(
            square,
            self.batch.objective,
            cost,
        )))
    }

    fn suits_table(&mut self, case: &[Entry]) -> Result<bool> {
        let batch = self.batch;
        let Some(table) = self.table.as_mut().filter(|_| !self.is_table_only) else {
            return Ok(self.table.is_some());
        };
        let squares = case.len() as u64 * Rect::of(self.board.size()).square_count();
        Ok(
            (batch.objective == Objective::Total || squares <= CROWDS_SQUARES)
                && table.adds_whole(case.iter().map(|entry| batch.kind(entry)))?,
        )
    }

    /// The least cost, and its square if it `is_placed`.
    fn best(&mut self, case: &[Entry], is_placed: bool) -> Result<Option<(Cost, Square)>> {
        let batch = self.batch;
        let suits_table = self.suits_table(case)?;
        self.stats.cases += 1;
        let board = &batch.board;
        let starts = case
            .iter()
            .map(|entry| (board.sheared(entry.square), batch.kind(entry)));
        let best = match (&mut self.table, &self.grid) {
            (Some(table), _) if suits_table => {
                table.best(starts, batch.objective, is_placed, &mut self.stats)?
            }
            (_, Some(grid)) => {
                self.was_slow = !matches!(batch.method, Method::Bfs | Method::Dijkstra)
                    || grid.cells.len() as u64 > SMALL_BOARD;
                let pieces = memory::collect(starts.map(|(square, kind)| kind.at(square)))?;
                classic(batch, grid, &pieces, &mut self.stats)?
            }
            _ => {
                self.stats.uncounted_cases += 1;
                let meeting = self.search(case)?.found();
                return Ok(meeting.map(|meeting| (meeting.cost, meeting.square)));
            }
        };
        Ok(best.map(|(cost, square)| (cost, board.unsheared(square))))
    }

    fn search(&mut self, case: &[Entry]) -> Result<Answer<Meeting>> {
        self.was_slow = !self.is_table_only;
        let Batch {
            board,
            objective,
            control,
            ..
        } = self.batch;
        meet(board, &self.batch.placed(case)?)
            .objective(*objective)
            .routes(false)
            .control(control)
            .solve()
    }
}

fn classic<'a>(
    batch: &Batch,
    grid: &Grid,
    pieces: &'a [Placed],
    stats: &mut Stats,
) -> Result<Option<(Cost, Square)>> {
    let Batch {
        method,
        objective,
        ref control,
        ..
    } = *batch;
    let board = batch.board.axial()?;
    let facing = board.facing();
    let grids = memory::try_collect(pieces.iter().map(|placed| board.grid_for(&placed.piece)))?;
    let is_joint = matches!(method, Method::JointBfs | Method::JointDijkstra);
    if is_joint
        && pieces
            .iter()
            .any(|placed| !placed.piece.counts_plainly() || !board.is_plain_for(&placed.piece))
    {
        return Err(Error::unsupported(
            "a joint search takes no piece with a weight, a delay, a size or terrain of its own",
        )
        .with_help("search for each piece on its own")
        .with_remedy(Remedy::Method("auto")));
    }
    let counts_moves = method != Method::Dijkstra
        && (method != Method::JointDijkstra || objective == Objective::Longest);
    if counts_moves
        && (grids.iter().any(|grid| grid.has_terrain())
            || pieces.iter().any(|placed| placed.piece.is_octile()))
    {
        let message = format!(
            "the {} method finds the {} cost only where every move costs 1",
            method.name(),
            objective.name()
        );
        return Err(Error::unsupported(message)
            .with_help("terrain and the octile piece need another method")
            .with_remedy(Remedy::Method("dijkstra")));
    }
    let graph = || JointGraph::new(grid, facing, pieces, objective);
    let field = |(placed, grid): (&'a Placed, &Arc<Grid>)| {
        control.report(0, 1)?;
        let search = if method == Method::Bfs {
            bfs::field
        } else {
            dijkstra::field
        };
        let field = search(grid, placed.piece.moves(facing), placed.square)?;
        stats.count_search(&field);
        Ok((field, &placed.piece))
    };
    match method {
        Method::JointBfs => joint_bfs::search(&graph()?, control, &mut stats.states),
        Method::JointDijkstra => joint_dijkstra::search(&graph()?, control, &mut stats.states),
        _ => separate::search(grid, pieces.iter().zip(&grids).map(field), objective),
    }
}
