//! Cases in and answers out, as they arrive.

use std::io::{Read, Write};

use super::solver::CaseSolver;
use super::{Batch, Stats, clean, triples};
use crate::read::{CaseLine, Cases, Entry};
use crate::write::{self, Format, Style};
use crate::{Error, Result};

const MOST_PENDING_BYTES: usize = 64 << 10;
/// A shorter input is answered before a table of all triples could be filled.
const WORTH_ALL_TRIPLES: usize = 2 << 10;

/// Clean lines go past the solver, so the stats are whole only if `counts` keeps them from that.
pub(super) fn run(
    batch: &Batch,
    input: &mut dyn Read,
    output: &mut dyn Write,
    style: &Style,
    note: &mut dyn FnMut(&str),
    counts: bool,
) -> Result<Stats> {
    let format @ (Format::Text | Format::Json) = style.format else {
        return Err(style.unsuited("a batch", "text or json"));
    };
    let mut answers = Answers {
        batch,
        solver: CaseSolver::new(batch)?,
        format,
        counts,
        pending: Vec::new(),
        output,
    };
    let outcome = answers.answer_all(Cases::new(input, &batch.board, &batch.lineup), note);
    let flushed = answers.flush();
    outcome.and(flushed).map(|()| answers.solver.stats)
}

struct Answers<'a> {
    batch: &'a Batch,
    solver: CaseSolver<'a>,
    format: Format,
    counts: bool,
    pending: Vec<u8>,
    output: &'a mut dyn Write,
}

impl Answers<'_> {
    fn answer_all(
        &mut self,
        mut cases: Cases<&mut dyn Read>,
        note: &mut dyn FnMut(&str),
    ) -> Result<()> {
        let suits_triples = !self.counts && self.suits_triples();
        let mut triples = None;
        while cases.wait()? {
            let (arrived, most) = cases.open_to_triples();
            if suits_triples && triples.is_none() && most > 0 && arrived.len() >= WORTH_ALL_TRIPLES
            {
                triples = Some(triples::solve_all(self.batch)?);
            }
            match triples
                .as_ref()
                .map(|triples| clean::answer(arrived, most, triples, &mut self.pending))
            {
                Some((bytes, lines @ 1..)) => cases.skip(bytes, lines),
                _ => cases.read_line(|found| {
                    match found {
                        CaseLine::Case(case) => self.answer(case)?,
                        CaseLine::SkippedTitle(text) => note(text),
                    }
                    Ok(())
                })?,
            }
            // Whoever is at the other end of a pipe may be waiting for these before sending more.
            if !cases.has_line() {
                self.flush()?;
            }
        }
        Ok(())
    }

    fn suits_triples(&self) -> bool {
        let Batch { board, lineup, .. } = self.batch;
        let fits = board
            .size()
            .is_some_and(|(width, height)| width.saturating_mul(height) <= triples::SQUARES as u64);
        let whole_costs = lineup
            .kinds()
            .all(|kind| board.has_whole_trips(kind) && kind.has_whole_traits());
        let suits_board = fits && board.hexes().is_none();
        self.solver.has_table() && self.format == Format::Text && suits_board && whole_costs
    }

    #[inline]
    fn answer(&mut self, case: &[Entry]) -> Result<()> {
        let decimals = case.iter().any(|entry| self.batch.kind(entry).is_octile());
        let written = if self.format == Format::Json {
            write::json::meeting(
                &mut self.pending,
                &self.batch.board,
                &self.solver.answer(case)?,
                decimals,
            )
        } else if let Some(cost) = self.solver.cost(case)? {
            write::cost(&mut self.pending, cost, decimals).map(|()| self.pending.push(b'\n'))
        } else {
            self.pending.write_all(b"-1\n")
        };
        written.map_err(Error::unwritable)?;
        if self.solver.take_was_slow() || self.pending.len() > MOST_PENDING_BYTES {
            self.flush()?;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let written = self
            .output
            .write_all(&self.pending)
            .and_then(|()| self.output.flush());
        self.pending.clear();
        written.map_err(Error::unwritable)
    }
}
