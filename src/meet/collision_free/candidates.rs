//! The squares that may be best, each with a lower bound on its cost, least bound first.
//!
//! The engine's tally gives the ordinary costs. Squares are listed from it only as the bounds of
//! those already listed rise, since most never matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::arrivals::Arrivals;
use super::network::distance;
use crate::meet::block::{Block, Scale};
use crate::meet::pool::{Pool, Trial};
use crate::meet::prune::{self, Wanted};
use crate::meet::question::Question;
use crate::runtime::memory;
use crate::search::{Direction, Search};
use crate::{Objective, Result, Square};

/// What raises a candidate's bound next.
pub(super) enum Stage {
    Queue,
    Matching,
    /// With the matching's bound, if that was worth finding.
    Flow(Option<Arrivals>),
}

pub(super) struct Candidate {
    pub square: Square,
    /// How many moves lead to it.
    pub ways: usize,
    is_start: bool,
    pub bound: u64,
    pub stage: Stage,
}

pub(super) struct Candidates<'a> {
    question: &'a Question<'a>,
    pool: Pool<'a>,
    pub all: Vec<Candidate>,
    /// Bounds, which may have risen since, and the numbers of their candidates.
    frontier: BinaryHeap<Reverse<(u64, usize)>>,
    /// The candidates that await the queue's bound, and are not yet known to be worse than
    /// `least_queue`, the least such bound so far.
    promising: Vec<usize>,
    least_queue: u64,
    /// Every square whose ordinary cost is below this is listed.
    listed_below: u64,
    /// The ordinary costs up to some ceiling.
    tallied: Option<(Scale, Vec<Block>)>,
    pub cost_with_collisions: u64,
}

impl<'a> Candidates<'a> {
    /// Finds the best ordinary meeting, from a `first` one that may cost `likely` without collisions.
    pub fn new(question: &'a Question, pool: Pool<'a>, first: &Trial, likely: u64) -> Result<Self> {
        let mut candidates = Self {
            question,
            pool,
            all: Vec::new(),
            frontier: BinaryHeap::new(),
            promising: Vec::new(),
            least_queue: u64::MAX,
            listed_below: 0,
            tallied: None,
            cost_with_collisions: 0,
        };
        let (cost, squares) = match question.objective {
            // The best total takes a search from every piece, which may as well serve later too.
            Objective::Total => candidates.tally(likely + question.pieces.len() as u64)?,
            Objective::Longest => {
                let wanted = Wanted {
                    among: question.among,
                    all: false,
                    routes: false,
                    caps: &[],
                };
                let found = prune::solve(&mut candidates.pool, first, wanted)?;
                (found.cost.parts().0, found.squares)
            }
        };
        candidates.cost_with_collisions = cost;
        candidates.listed_below = cost;
        candidates.list(vec![(cost, squares[0])])?;
        Ok(candidates)
    }

    /// No square that is still waiting for its turn, or is not yet listed, costs less.
    pub fn least_bound(&self) -> u64 {
        let next = self.frontier.peek();
        next.map_or(u64::MAX, |next| next.0.0)
            .min(self.listed_below)
    }

    /// The number of a candidate with the least bound, or none if that bound has just risen.
    /// No square need be listed that costs more than `ceiling`.
    pub fn take(&mut self, ceiling: Option<u64>) -> Result<Option<usize>> {
        let next = self.frontier.peek().map(|next| next.0);
        if let Some((bound, number)) = next.filter(|&(bound, _)| bound <= self.listed_below) {
            self.frontier.pop();
            if bound == self.all[number].bound {
                return Ok(Some(number));
            }
            self.put_back(number);
            return Ok(None);
        }
        // Before the first plan, allow for delays that the bounds do not foresee.
        let ample = || next.map(|(bound, _)| 2 * bound - self.cost_with_collisions);
        let ceiling = ceiling.or_else(ample).expect("the first flow gives a plan");
        self.list_within(ceiling)?;
        Ok(None)
    }

    pub fn put_back(&mut self, number: usize) {
        self.frontier
            .push(Reverse((self.all[number].bound, number)));
    }

    /// Finds every ordinary cost up to `ceiling`. Returns the least, with one of its squares.
    fn tally(&mut self, ceiling: u64) -> Result<(u64, Vec<Square>)> {
        self.tallied = None;
        let tally = prune::tally_within(&self.pool, self.question.among, ceiling.into())?;
        let everyone = memory::collect(0..self.pool.groups.all.len())?;
        self.pool.count_in(&everyone, &tally, &[])?;
        let (cost, squares) = prune::best(&tally, false)?;
        self.tallied = Some(tally.into_blocks()?);
        Ok((cost.parts().0, squares))
    }

    /// Lists the squares whose ordinary cost is at most `ceiling`, or as many as are tallied.
    fn list_within(&mut self, ceiling: u64) -> Result<()> {
        let is_ahead = |(scale, _): &&(Scale, _)| scale.over > self.listed_below.into();
        let Some((scale, blocks)) = self.tallied.as_ref().filter(is_ahead) else {
            return self.tally(ceiling).map(drop);
        };
        let ceiling = ceiling.min(scale.over as u64 - 1);
        let mut squares = Vec::new();
        for block in blocks {
            block.for_each_within(scale, ceiling.into(), |cost, square| {
                let is_listed = (cost as u64) < self.listed_below || square == self.all[0].square;
                if !is_listed {
                    memory::push(&mut squares, (cost as u64, square))?;
                }
                Ok(())
            })?;
        }
        self.listed_below = ceiling + 1;
        self.list(squares)
    }

    /// Makes candidates of these squares, each of which follows its ordinary cost.
    fn list(&mut self, mut squares: Vec<(u64, Square)>) -> Result<()> {
        squares.sort_unstable();
        let graph = &self.pool.graphs[0];
        let groups = &self.question.groups.all;
        let all_near = Arrivals(vec![1; groups.len()]);
        let mut queue_costs = QueueCosts::new(&all_near, self.question.objective);
        for (cost, square) in squares {
            let mut candidate = Candidate {
                square,
                ways: graph
                    .grid
                    .targets(graph.moves(Direction::Backward), square)
                    .count(),
                is_start: groups
                    .binary_search_by_key(&square, |group| group.start)
                    .is_ok(),
                bound: cost,
                stage: Stage::Queue,
            };
            // The piece on a start arrives a step sooner than `all_near` has it.
            candidate.bound = cost.max(queue_costs.at(&candidate) - u64::from(candidate.is_start));
            memory::push_heap(
                &mut self.frontier,
                Reverse((candidate.bound, self.all.len())),
            )?;
            memory::push(&mut self.promising, self.all.len())?;
            memory::push(&mut self.all, candidate)?;
        }
        Ok(())
    }

    /// Bounds the others by a square whose distances `search` has, and whose queue costs `queued`.
    /// A piece is at most as much nearer to one of them as that is far from the square.
    pub fn raise_nearby(&mut self, search: &Search, unhindered: &Arrivals, queued: u64) {
        let objective = self.question.objective;
        let worth_of_a_step = Arrivals(vec![1; unhindered.0.len()]).cost(objective);
        let mut queue_costs = QueueCosts::new(unhindered, objective);
        self.least_queue = self.least_queue.min(queued);
        self.promising.retain(|&number| {
            let candidate = &mut self.all[number];
            if let Some(steps) = distance(search, candidate.square) {
                let bound = queue_costs
                    .at(candidate)
                    .saturating_sub(worth_of_a_step * steps as u64);
                candidate.bound = candidate.bound.max(bound);
            }
            matches!(candidate.stage, Stage::Queue) && candidate.bound <= self.least_queue
        });
    }
}

/// What one list of distances costs when it queues at a square like a candidate's.
struct QueueCosts<'a> {
    unhindered: &'a Arrivals,
    objective: Objective,
    known: Vec<Option<u64>>,
}

impl<'a> QueueCosts<'a> {
    fn new(unhindered: &'a Arrivals, objective: Objective) -> Self {
        Self {
            unhindered,
            objective,
            known: Vec::new(),
        }
    }

    #[inline]
    fn at(&mut self, &Candidate { ways, is_start, .. }: &Candidate) -> u64 {
        let key = 2 * ways + usize::from(is_start);
        self.known.resize(self.known.len().max(key + 1), None);
        *self.known[key].get_or_insert_with(|| match is_start {
            true => self.unhindered.queued_but_one(ways).cost(self.objective),
            false => self.unhindered.clone().queued(ways).cost(self.objective),
        })
    }
}
