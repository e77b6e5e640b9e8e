//! Many small meetings on one board: the contest format.

mod classic;
mod clean;
mod method;
mod pairs;
mod solver;
mod stats;
mod stream;
mod table;
mod triples;

use std::io::{Read, Write};

pub use method::Method;
use solver::CaseSolver;
pub use stats::Stats;

use crate::read::{CaseLine, Cases, Entry};
use crate::runtime::limits::check_piece_count;
use crate::runtime::memory;
use crate::write::Style;
use crate::{Board, Control, Cost, Lineup, Objective, Piece, Placed, Result};

/// A report reads the clock, which takes a fair share of the time of a case from the table.
const PIECES_BETWEEN_REPORTS: usize = 1 << 10;

/// Answers many meetings on one board.
///
/// ```
/// use knightmeet::{Batch, Board, Control, Method, Objective, Piece};
/// let batch = Batch::new(&Board::default())
///     .piece(&Piece::knight())
///     .objective(Objective::Total)
///     .method(Method::Auto)
///     .control(&Control::new());
/// assert_eq!(batch.solve_text("A1 H8\nB2 D3 F4".as_bytes(), |_| ())?, [Some(6.into()), Some(2.into())]);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a batch does nothing until it is given cases"]
pub struct Batch {
    board: Board,
    lineup: Lineup,
    objective: Objective,
    method: Method,
    control: Control,
}

impl Batch {
    /// Pieces of the [board's own kind](Board::kind), for the least total.
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            lineup: Lineup::new(board, &[], None),
            objective: Objective::Total,
            method: Method::Auto,
            control: Control::new(),
        }
    }

    /// Sets the kind of every piece that has none of its own.
    pub fn piece(mut self, piece: &Piece) -> Self {
        self.lineup = Lineup::new(&self.board, &[], Some(piece));
        self
    }

    /// Gives each piece its kind by the lineup's rules. It undoes an earlier [`piece`](Self::piece).
    pub fn lineup(mut self, lineup: &Lineup) -> Self {
        self.lineup = lineup.clone();
        self
    }

    /// Sets what to make least.
    pub fn objective(mut self, objective: Objective) -> Self {
        self.objective = objective;
        self
    }

    /// Sets how to solve the cases.
    pub fn method(mut self, method: Method) -> Self {
        self.method = method;
        self
    }

    /// Sets the threads and the progress callback, which each case's search reports to.
    pub fn control(mut self, control: &Control) -> Self {
        self.control = control.clone();
        self
    }

    /// Reads cases in the contest format, and writes a line for each as it arrives: as text its
    /// cost or `-1`, or as JSON its meeting. `note` is told of each title that is skipped.
    /// Memory does not grow with the number of cases, and what was written before an error is right.
    pub fn run(
        &self,
        mut input: impl Read,
        mut output: impl Write,
        style: &Style,
        mut note: impl FnMut(&str),
    ) -> Result<()> {
        stream::run(self, &mut input, &mut output, style, &mut note, false).map(drop)
    }

    /// Does what [`run`](Self::run) does, and counts the states that the method visits.
    ///
    /// ```
    /// use knightmeet::{Batch, Board, Method, write::Style};
    /// let batch = Batch::new(&Board::default()).method(Method::Bfs);
    /// let stats = batch.run_with_stats("A1 B8 H3".as_bytes(), Vec::new(), &Style::default(), |_| ())?;
    /// assert_eq!((stats.cases, stats.states), (1, 3 * 64));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn run_with_stats(
        &self,
        mut input: impl Read,
        mut output: impl Write,
        style: &Style,
        mut note: impl FnMut(&str),
    ) -> Result<Stats> {
        stream::run(self, &mut input, &mut output, style, &mut note, true)
    }

    /// Reads cases as [`run`](Self::run) does, and returns their costs, with `None` for no meeting.
    pub fn solve_text(
        &self,
        mut input: impl Read,
        mut note: impl FnMut(&str),
    ) -> Result<Vec<Option<Cost>>> {
        let mut cases = Cases::new(&mut input as &mut dyn Read, &self.board, &self.lineup);
        let mut solver = CaseSolver::new(self)?;
        let mut costs = Vec::new();
        while cases.wait()? {
            self.control.report(0, 1)?;
            cases.read_line(|found| {
                match found {
                    CaseLine::Case(case) => memory::push(&mut costs, solver.cost(case)?)?,
                    CaseLine::SkippedTitle(text) => note(text),
                }
                Ok(())
            })?;
        }
        Ok(costs)
    }

    /// The cost of each case, with `None` for no meeting. A case is a list of squares, of pairs
    /// or of placed pieces.
    pub fn solve<E: Clone + Into<Entry>>(
        &self,
        cases: impl IntoIterator<Item = impl AsRef<[E]>>,
    ) -> Result<Vec<Option<Cost>>> {
        let mut solver = CaseSolver::new(self)?;
        let mut case = Vec::new();
        let mut unreported = PIECES_BETWEEN_REPORTS;
        let mut solve = |given: &[E]| {
            unreported += given.len();
            if solver.take_was_slow() || unreported >= PIECES_BETWEEN_REPORTS {
                unreported = 0;
                self.control.report(0, 1)?;
            }
            check_piece_count(given.len())?;
            case.clear();
            memory::extend(&mut case, given.iter().cloned().map(E::into))?;
            for entry in &case {
                let kind = self.lineup.kind(entry)?;
                (self.board).check_open_for(kind, entry.square, || format!("the {kind}"))?;
            }
            solver.cost(&case)
        };
        let mut costs = Vec::new();
        for (number, given) in (1_u64..).zip(cases) {
            let cost = solve(given.as_ref());
            let cost = cost.map_err(|error| error.about(&format!("case {number}")))?;
            memory::push(&mut costs, cost)?;
        }
        Ok(costs)
    }

    fn placed(&self, case: &[Entry]) -> Result<Vec<Placed>> {
        memory::try_collect(case.iter().map(|entry| self.lineup.start(entry.clone())))
    }

    /// The kind of an entry of a case that has been checked.
    #[inline]
    fn kind<'a>(&'a self, entry: &'a Entry) -> &'a Piece {
        self.lineup.kind(entry).expect("a checked entry has a kind")
    }
}
