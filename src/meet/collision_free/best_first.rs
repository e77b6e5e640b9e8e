//! The best meeting square, by best-first branch and bound.
//!
//! Each candidate has a lower bound on its cost, which is raised in ever dearer stages. The one
//! with the least bound goes next, so the search is over when that bound reaches the best plan. At
//! worst it takes one search and one flow for each square.

use super::arrivals::Arrivals;
use super::candidates::{Candidate, Candidates, Stage};
use super::cuts::Cuts;
use super::earliest_arrival::EarliestArrival;
use super::matching;
use super::network::{Network, distance};
use super::refusal::Bracket;
use crate::meet::pool::{Pool, Trial};
use crate::meet::question::Question;
use crate::runtime::{limits, memory};
use crate::search::{Direction, Extent, MoveGraph, Progress, Request, Search};
use crate::{Meeting, Objective, Result, Route, Square};

struct BestFirst<'a> {
    question: &'a Question<'a>,
    graph: &'a MoveGraph,
    progress: &'a Progress<'a>,
    /// In the order of the groups.
    starts: Vec<Square>,
    candidates: Candidates<'a>,
    /// The distances to `goal`, as far as `radius`.
    to_goal: Search,
    goal: Option<Square>,
    radius: u32,
    /// For any other distances.
    spare: Search,
    cuts: Cuts,
    best: Option<Incumbent>,
}

/// The best plan so far.
struct Incumbent {
    cost: u64,
    /// Its own square, and then those that are known to be as good.
    squares: Vec<Square>,
    /// Each group's square at each time, if routes are wanted.
    paths: Vec<Vec<Square>>,
}

/// A matching is tried before the first flow if the queue at the goal delays more than one piece in
/// so many. It takes a search for each way in, and may save a flow.
const PIECES_A_TOLERATED_DELAY: u64 = 8;

/// The best plan, given any `first` meeting. `bracket` follows what is known of its cost.
pub(super) fn solve(
    question: &Question,
    pool: Pool,
    first: &Trial,
    bracket: &mut Bracket,
) -> Result<Meeting> {
    let graph = &pool.graphs[0];
    let count = question.pieces.len();
    let most_ways = graph.moves(Direction::Backward).len();
    limits::check_plan_steps(
        Arrivals(vec![0; count])
            .queued(most_ways)
            .cost(Objective::Total),
    )?;
    let likely = Arrivals::of_trial(first).queued(most_ways);
    let mut search = BestFirst {
        question,
        graph,
        progress: pool.progress,
        starts: question
            .groups
            .all
            .iter()
            .map(|group| group.start)
            .collect(),
        candidates: Candidates::new(question, pool, first, likely.cost(question.objective))?,
        to_goal: Search::default(),
        goal: None,
        radius: likely.last() + likely.last() / 4 + count as u32,
        spare: Search::default(),
        cuts: Cuts::default(),
        best: None,
    };
    loop {
        *bracket = Bracket {
            least: search.candidates.least_bound(),
            most: search.best.as_ref().map(|best| best.cost),
        };
        let too_dear = bracket.most.map(|most| most + u64::from(question.all));
        if too_dear.is_some_and(|too_dear| bracket.least >= too_dear) {
            break;
        }
        search.progress.report(0, 1)?;
        let ceiling = too_dear.map(|too_dear| too_dear - 1);
        if let Some(number) = search.candidates.take(ceiling)? {
            search.advance(number, ceiling.unwrap_or(u64::MAX))?;
        }
    }
    let best = search.best.expect("only a plan is ever too dear");
    let mut plan = best.into_meeting(question)?;
    plan.cost_with_collisions = Some(search.candidates.cost_with_collisions.into());
    Ok(plan)
}

impl Incumbent {
    fn into_meeting(mut self, question: &Question) -> Result<Meeting> {
        let mut meeting = Meeting::on(self.squares[0], question.objective, self.cost.into());
        if question.all {
            self.squares.sort_unstable();
            meeting.squares = self.squares;
        }
        if question.routes {
            // No two pieces share a start, so each is a group of its own.
            let piece = question.groups.kinds[0].piece;
            let route =
                |&group: &usize| Route::timed(piece, std::mem::take(&mut self.paths[group]));
            meeting.routes = memory::collect(question.groups.of_piece.iter().map(route))?;
        }
        Ok(meeting)
    }
}

impl BestFirst<'_> {
    /// Takes a candidate through its next stage. No cost above `ceiling` is of interest.
    fn advance(&mut self, number: usize, ceiling: u64) -> Result<()> {
        let objective = self.question.objective;
        let candidate = &mut self.candidates.all[number];
        let stage = std::mem::replace(&mut candidate.stage, Stage::Matching);
        let Candidate { square, ways, .. } = *candidate;
        let (bound, next) = match stage {
            Stage::Queue => {
                let unhindered = self.unhindered(square)?;
                let queued = self.cuts.queued(&unhindered, square, &self.to_goal, ways);
                self.candidates
                    .raise_nearby(&self.to_goal, &unhindered, queued.cost(objective));
                // A matching takes a search for each way in, and foresees only delays at the goal.
                // It pays if many pieces queue there, or once one flow has not been enough.
                let delay = unhindered.clone().queued(ways).cost(Objective::Total)
                    - unhindered.cost(Objective::Total);
                let tolerated = match self.best {
                    Some(_) => 0,
                    None => self.starts.len() as u64 / PIECES_A_TOLERATED_DELAY,
                };
                let next = match delay > tolerated {
                    true => Stage::Matching,
                    false => Stage::Flow(None),
                };
                (queued.cost(objective), next)
            }
            Stage::Matching => {
                let matched = self.matching(square)?;
                (matched.cost(objective), Stage::Flow(Some(matched)))
            }
            Stage::Flow(matched) => {
                let unhindered = self.unhindered(square)?;
                let mut bound = self.cuts.queued(&unhindered, square, &self.to_goal, ways);
                if let Some(matched) = &matched {
                    bound.raise_to(matched);
                }
                return self.flow(square, bound, ceiling);
            }
        };
        let candidate = &mut self.candidates.all[number];
        candidate.bound = candidate.bound.max(bound);
        candidate.stage = next;
        self.candidates.put_back(number);
        Ok(())
    }

    /// The pieces' distances to `goal`. It leaves `to_goal` with all that a flow can need.
    fn unhindered(&mut self, goal: Square) -> Result<Arrivals> {
        loop {
            if self.goal.replace(goal) != Some(goal) {
                let goals = &[goal];
                let extent = Extent::Within(self.radius.into());
                let request = Request::backward(self.graph, goals, extent);
                self.to_goal.run(&request, self.progress)?;
            }
            let count = self.starts.len() as u32;
            let trip =
                |&start| distance(&self.to_goal, start).map_or(self.radius, |trip| trip as u32);
            let arrivals = Arrivals::unhindered(self.starts.iter().map(trip));
            // One at a time, all would have arrived by then.
            if arrivals.last() + count <= self.radius {
                return Ok(arrivals);
            }
            self.goal = None;
            self.radius *= 2;
        }
    }

    fn matching(&mut self, goal: Square) -> Result<Arrivals> {
        let graph = self.graph;
        let moves = graph.moves(Direction::Backward);
        let mut ways: Vec<usize> = graph
            .grid
            .targets(moves, goal)
            .map(|(way, _)| way)
            .collect();
        ways.sort_unstable();
        ways.dedup();
        let search = &mut self.spare;
        let mut nearest = Vec::new();
        for way in ways {
            let sources = &[graph.grid.square(way)];
            let extent = Extent::Within(self.radius.into());
            search.run(&Request::backward(graph, sources, extent), self.progress)?;
            let away = self
                .starts
                .iter()
                .zip(0..)
                .filter(|&(&start, _)| start != goal);
            nearest.push(
                away.filter_map(|(&start, piece)| Some((distance(search, start)? as u32, piece)))
                    .collect(),
            );
        }
        matching::arrivals(
            nearest,
            self.starts.len(),
            self.starts.contains(&goal),
            self.question.control,
        )
    }

    /// Finds the best plan on `square`, whose distances are at hand, unless it is above `ceiling`.
    fn flow(&mut self, square: Square, bound: Arrivals, ceiling: u64) -> Result<()> {
        let Question {
            objective, routes, ..
        } = self.question;
        limits::check_plan_steps(bound.cost(Objective::Total))?;
        let network = Network::new(self.graph, &self.to_goal, square)?;
        let mut flow = EarliestArrival::new(network, &mut self.spare, &self.starts, self.progress)?;
        flow.cuts = self.cuts.all.is_empty().then(Vec::new);
        match (flow.solve(bound, *objective, ceiling)?, &mut self.best) {
            (None, _) => {}
            (Some(cost), Some(best)) if cost == best.cost => {
                memory::push(&mut best.squares, square)?
            }
            (Some(cost), best) => {
                // The old paths make room for the new.
                *best = None;
                *best = Some(Incumbent {
                    cost,
                    squares: vec![square],
                    paths: if *routes { flow.paths()? } else { Vec::new() },
                });
            }
        }
        if let Some(cuts) = flow.cuts.filter(|cuts| !cuts.is_empty()) {
            self.cuts = Cuts {
                all: cuts,
                to_goal: std::mem::take(&mut self.to_goal),
            };
            self.goal = None;
        }
        Ok(())
    }
}
