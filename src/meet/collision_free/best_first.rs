//! The best meeting square, by best-first branch and bound.
//!
//! Each candidate has a lower bound on its cost, which is raised in ever dearer stages. The one
//! with the least bound goes next, so the search is over when that bound reaches the best plan. At
//! worst it takes one search and one flow for each square.

use super::arrivals::Arrivals;
use super::candidates::{Candidate, Candidates, Stage};
use super::cuts::Cuts;
use super::earliest_arrival::EarliestArrival;
use super::network::{Network, Start, distance};
use super::refusal::Bracket;
use super::{longest_delay, matching, routes, starts};
use crate::meet::pool::{Pool, Trial};
use crate::meet::question::Question;
use crate::runtime::{limits, memory};
use crate::search::{Direction, Extent, MoveGraph, Progress, Request, Search};
use crate::{Meeting, Objective, Result, Square};

struct BestFirst<'a> {
    question: &'a Question<'a>,
    graph: &'a MoveGraph,
    progress: &'a Progress<'a>,
    /// In the order of the groups.
    starts: Vec<Start>,
    longest_delay: u32,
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
    let starts = starts(&question.groups)?;
    let delays = starts.iter().map(|start| start.delay);
    let likely = Arrivals::of_trial(first, delays).queued(most_ways);
    let mut search = BestFirst {
        question,
        graph,
        progress: pool.progress,
        longest_delay: longest_delay(&starts) as u32,
        starts,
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
            meeting.routes = routes(question, self.paths)?;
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
                let queued = self.cost_on(square, queued.cost(objective));
                self.candidates
                    .raise_nearby(&self.to_goal, &unhindered, queued);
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
                (queued, next)
            }
            Stage::Matching => {
                let matched = self.matching(square)?;
                let bound = self.cost_on(square, matched.cost(objective));
                (bound, Stage::Flow(Some(matched)))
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

    /// The cost of meeting on `square`, if the arrivals cost `arrivals`. Those count a piece that
    /// starts there as on time, since it needs no way in, so its delay is added here.
    fn cost_on(&self, square: Square, arrivals: u64) -> u64 {
        let at_home = self
            .starts
            .binary_search_by_key(&square, |start| start.square);
        let delay = at_home.map_or(0, |number| self.starts[number].delay);
        self.question.objective.combine(arrivals, delay as u64)
    }

    /// The pieces' soonest arrivals on `goal`. It leaves `to_goal` with all that a flow can need.
    fn unhindered(&mut self, goal: Square) -> Result<Arrivals> {
        loop {
            if self.goal.replace(goal) != Some(goal) {
                let goals = &[goal];
                let extent = Extent::Within(self.radius.into());
                let request = Request::backward(self.graph, goals, extent);
                self.to_goal.run(&request, self.progress)?;
            }
            let count = self.starts.len() as u32;
            let trip = |start: &Start| {
                distance(&self.to_goal, start.square).map_or(self.radius, |trip| trip as u32)
            };
            let longest_trip = self.starts.iter().map(trip).max().unwrap_or(0);
            // One at a time, all would have arrived by then.
            if self.longest_delay + longest_trip + count <= self.radius {
                let arrival = |start: &Start| match trip(start) {
                    0 => 0,
                    trip => start.delay as u32 + trip,
                };
                return Ok(Arrivals::unhindered(self.starts.iter().map(arrival)));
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
                .filter(|(start, _)| start.square != goal);
            let soonest = |(start, piece): (&Start, usize)| {
                Some((
                    (start.delay + distance(search, start.square)?) as u32,
                    piece,
                ))
            };
            nearest.push(away.filter_map(soonest).collect());
        }
        matching::arrivals(
            nearest,
            self.starts.len(),
            self.starts.iter().any(|start| start.square == goal),
            self.question.control,
        )
    }

    /// Finds the best plan on `square`, whose distances are at hand, unless it is above `ceiling`.
    fn flow(&mut self, square: Square, bound: Arrivals, ceiling: u64) -> Result<()> {
        let Question {
            objective, routes, ..
        } = self.question;
        limits::check_plan_steps(bound.cost(Objective::Total))?;
        let delay_at_home = self.cost_on(square, 0);
        let ceiling = match objective {
            _ if delay_at_home > ceiling => return Ok(()),
            Objective::Total => ceiling - delay_at_home,
            Objective::Longest => ceiling,
        };
        let goals = &[square];
        let network = Network::new(self.graph, &self.to_goal, goals)?;
        let mut flow = EarliestArrival::new(network, &mut self.spare, &self.starts, self.progress)?;
        // A cut holds for another square only if pieces are held up by nothing but each other's moves.
        flow.cuts = (self.cuts.all.is_empty() && self.longest_delay == 0).then(Vec::new);
        let arrivals = flow.solve(bound, *objective, ceiling)?;
        let cost = arrivals.map(|arrivals| objective.combine(arrivals, delay_at_home));
        match (cost, &mut self.best) {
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
