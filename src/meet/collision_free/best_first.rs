//! The best meeting square, by best-first branch and bound.
//!
//! Each candidate has a lower bound on its cost, which is raised in ever dearer stages. The one
//! with the least bound goes next, so the search is over when that bound reaches the best plan.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::arrivals::Arrivals;
use super::flow::Flow;
use super::matching;
use super::network::Network;
use super::plan::{Plan, TimedRoute};
use crate::meet::bounds::Bounds;
use crate::meet::pool::{Pool, Trial};
use crate::meet::prune::{self, Wanted};
use crate::meet::question::Question;
use crate::meet::tally::Tally;
use crate::search::{Direction, Extent, MoveGraph, Request, Search};
use crate::{Cost, Objective, Result, Square, limits, memory};

/// What is known of the best cost.
#[derive(Clone, Copy, Default)]
pub(super) struct Bracket {
    pub least: u64,
    pub most: Option<u64>,
}

/// What raises a candidate's bound next.
enum Stage {
    Queue,
    Matching,
    Flow(Arrivals),
}

struct Candidate {
    square: Square,
    /// How many squares are one move before it.
    ways: usize,
    is_start: bool,
    bound: u64,
    stage: Stage,
}

pub(super) struct BestFirst<'a> {
    question: &'a Question<'a>,
    pool: Pool<'a>,
    graph: &'a MoveGraph,
    /// Sorted, like the groups.
    starts: Vec<Square>,
    search: Search,
    guide: [Search; 2],
    candidates: Vec<Candidate>,
    /// Bounds, which may have risen since, and the numbers of their candidates.
    frontier: BinaryHeap<Reverse<(u64, usize)>>,
    /// The candidates that await the queue's bound, and are not yet known to be worse than
    /// `least_queue`, the least such bound so far.
    promising: Vec<usize>,
    least_queue: u64,
    /// Every square whose ordinary cost is below this is a candidate.
    listed_below: u64,
    cost_with_collisions: u64,
    bracket: &'a mut Bracket,
    /// Its `squares` are those that are known to be as good.
    best: Option<Plan>,
}

impl<'a> BestFirst<'a> {
    pub fn new(question: &'a Question, pool: Pool<'a>, bracket: &'a mut Bracket) -> Self {
        Self {
            question,
            graph: &pool.graphs[0],
            pool,
            starts: question
                .groups
                .all
                .iter()
                .map(|group| group.start)
                .collect(),
            search: Search::default(),
            guide: Default::default(),
            candidates: Vec::new(),
            frontier: BinaryHeap::new(),
            promising: Vec::new(),
            least_queue: u64::MAX,
            listed_below: 0,
            cost_with_collisions: u64::MAX,
            bracket,
            best: None,
        }
    }

    /// Starts from any ordinary meeting.
    pub fn run(mut self, first: &Trial) -> Result<Plan> {
        self.start(first)?;
        loop {
            let next = self.frontier.peek().map(|&Reverse(next)| next);
            self.bracket.least = next
                .map_or(u64::MAX, |(bound, _)| bound)
                .min(self.listed_below);
            if self.bracket.least >= self.too_dear() {
                break;
            }
            self.question.control.report(0, 1)?;
            match next.filter(|&(bound, _)| bound <= self.listed_below) {
                Some((bound, number)) => {
                    self.frontier.pop();
                    self.raise(number, bound)?;
                }
                None => {
                    // Before the first plan, allow for delays that the bounds do not foresee.
                    let ample = next
                        .filter(|_| self.best.is_none())
                        .map(|(bound, _)| 2 * bound - self.cost_with_collisions);
                    self.list_within(ample.unwrap_or(u64::MAX).min(self.too_dear() - 1))?;
                }
            }
        }
        let mut plan = self.best.expect("only a plan lowers the ceiling");
        plan.squares.retain(|_| self.question.all);
        plan.squares.sort_unstable();
        Ok(plan)
    }

    /// Finds the best ordinary meeting, and so the first candidates.
    fn start(&mut self, first: &Trial) -> Result<()> {
        let most_ways = self.graph.moves(Direction::Backward).iter().count();
        let all_near = Arrivals(vec![0; self.starts.len()]).queued(most_ways);
        limits::check_plan_steps(all_near.cost(Objective::Total))?;
        match self.question.objective {
            // The best total takes a search from every piece, which may as well find them all.
            Objective::Total => {
                let queued = Arrivals::unhindered(first.trips.iter().copied()).queued(most_ways);
                self.list_within(queued.cost(Objective::Total) + self.worth_of_a_step())
            }
            Objective::Longest => {
                let wanted = Wanted {
                    among: self.question.among,
                    all: false,
                    routes: false,
                    caps: &[],
                };
                let found = prune::solve(&mut self.pool, first, wanted)?;
                (self.listed_below, _) = found.cost.parts();
                self.list(vec![(self.listed_below, found.squares[0])])
            }
        }
    }

    /// The least cost that is no longer of interest.
    fn too_dear(&self) -> u64 {
        let most = self.bracket.most;
        most.map_or(u64::MAX, |most| most + u64::from(self.question.all))
    }

    /// What it adds to the cost if every piece arrives one step later.
    fn worth_of_a_step(&self) -> u64 {
        match self.question.objective {
            Objective::Total => self.starts.len() as u64,
            Objective::Longest => 1,
        }
    }

    /// Makes a candidate of every allowed square whose ordinary cost is at most `ceiling`.
    fn list_within(&mut self, ceiling: u64) -> Result<()> {
        let Question {
            groups,
            among,
            control,
            ..
        } = self.question;
        let (grid, most) = (&*self.graph.grid, Cost::from(ceiling));
        let blocks = Bounds::new(groups).candidates(grid, *among, most, self.pool.progress)?;
        let tally = Tally::new(groups, grid, most, blocks.into_iter(), control)?;
        let everyone: Vec<usize> = (0..groups.all.len()).collect();
        self.pool.count_in(&everyone, &tally, &[])?;
        let ((scale, blocks), mut squares) = (tally.into_blocks(), Vec::new());
        let first = self.candidates.first().map(|candidate| candidate.square);
        for block in blocks {
            block.for_each_within(&scale, ceiling.into(), |cost, square| {
                let is_new = cost as u64 >= self.listed_below && Some(square) != first;
                match is_new {
                    true => memory::push(&mut squares, (cost as u64, square)),
                    false => Ok(()),
                }
            })?;
        }
        self.listed_below = ceiling + 1;
        self.list(squares)
    }

    /// Makes candidates of these squares, each of which follows its ordinary cost.
    fn list(&mut self, mut squares: Vec<(u64, Square)>) -> Result<()> {
        squares.sort_unstable();
        let all_near = Arrivals(vec![1; self.starts.len()]);
        let mut queue_costs = QueueCosts::new(&all_near, self.question.objective);
        for (cost, square) in squares {
            let mut candidate = Candidate {
                square,
                ways: self.ways_into(square).len(),
                is_start: self.starts.binary_search(&square).is_ok(),
                bound: cost,
                stage: Stage::Queue,
            };
            // The piece on a start arrives a step sooner than `all_near` has it.
            candidate.bound = cost.max(queue_costs.at(&candidate) - u64::from(candidate.is_start));
            self.cost_with_collisions = self.cost_with_collisions.min(cost);
            self.frontier
                .push(Reverse((candidate.bound, self.candidates.len())));
            memory::push(&mut self.promising, self.candidates.len())?;
            memory::push(&mut self.candidates, candidate)?;
        }
        Ok(())
    }

    fn ways_into(&self, square: Square) -> Vec<usize> {
        let targets = self
            .graph
            .grid
            .targets(self.graph.moves(Direction::Backward), square);
        let mut ways: Vec<usize> = targets.map(|(index, _)| index).collect();
        ways.sort_unstable();
        ways.dedup();
        ways
    }

    /// Takes a candidate, whose bound was `known`, through its next stage.
    fn raise(&mut self, number: usize, known: u64) -> Result<()> {
        let Candidate {
            square,
            ways,
            is_start,
            bound,
            ..
        } = self.candidates[number];
        if bound == known {
            let (arrivals, is_matched) =
                match std::mem::replace(&mut self.candidates[number].stage, Stage::Matching) {
                    Stage::Queue => (self.queue(square, ways)?, false),
                    Stage::Matching => (self.matching(square, is_start)?, true),
                    Stage::Flow(arrivals) => return self.flow(square, arrivals),
                };
            let candidate = &mut self.candidates[number];
            candidate.bound = bound.max(arrivals.cost(self.question.objective));
            if is_matched {
                candidate.stage = Stage::Flow(arrivals);
            }
        }
        self.frontier
            .push(Reverse((self.candidates[number].bound, number)));
        Ok(())
    }

    /// Each piece's trip to `goal`.
    fn trips_to(
        &mut self,
        graph: &MoveGraph,
        goal: Square,
    ) -> Result<impl Iterator<Item = Option<Cost>>> {
        let request = Request {
            graph,
            direction: Direction::Backward,
            sources: &[goal],
            extent: Extent::Targets(&self.starts),
        };
        self.search.run(&request, self.pool.progress)?;
        Ok(self.starts.iter().map(|&start| self.search.cost_at(start)))
    }

    /// The queue's bound on `square`. It also bounds the candidates nearby: a piece is at most as
    /// much nearer to one of them as that is far from `square`.
    fn queue(&mut self, square: Square, ways: usize) -> Result<Arrivals> {
        let unhindered = Arrivals::unhindered(self.trips_to(self.graph, square)?);
        let (objective, step) = (self.question.objective, self.worth_of_a_step());
        let queued = unhindered.clone().queued(ways);
        self.least_queue = self.least_queue.min(queued.cost(objective));
        let mut queue_costs = QueueCosts::new(&unhindered, objective);
        self.promising.retain(|&number| {
            let candidate = &mut self.candidates[number];
            if let Some((distance, _)) = self.search.cost_at(candidate.square).map(Cost::parts) {
                let bound = queue_costs.at(candidate).saturating_sub(step * distance);
                candidate.bound = candidate.bound.max(bound);
            }
            matches!(candidate.stage, Stage::Queue) && candidate.bound <= self.least_queue
        });
        Ok(queued)
    }

    fn matching(&mut self, square: Square, is_start: bool) -> Result<Arrivals> {
        let (mut graph, mut nearest) = (self.graph, Vec::new());
        let blocked;
        if graph
            .moves(Direction::Forward)
            .iter()
            .all(|played| played.passes.is_empty())
        {
            let mut grid = graph.grid.cut(graph.grid.rect())?;
            grid.block(square);
            blocked = MoveGraph::new(Arc::new(grid), graph.piece(), self.question.board.origin());
            graph = &blocked;
        }
        let at_home = self.starts.binary_search(&square).ok();
        for way in self.ways_into(square) {
            let trips = self.trips_to(graph, graph.grid.square(way))?.enumerate();
            let away = trips.filter(|&(piece, _)| Some(piece) != at_home);
            nearest.push(
                away.filter_map(|(piece, trip)| Some((trip?.parts().0 as u32, piece)))
                    .collect(),
            );
        }
        matching::arrivals(nearest, self.starts.len(), is_start, self.question.control)
    }

    fn flow(&mut self, square: Square, mut bound: Arrivals) -> Result<()> {
        let (graph, progress, ceiling) = (self.graph, self.pool.progress, self.too_dear() - 1);
        let Question {
            objective,
            pieces,
            ref groups,
            ..
        } = *self.question;
        limits::check_plan_steps(bound.cost(Objective::Total))?;
        // One at a time, all would have arrived by then.
        let extent = Extent::Within(f64::from(bound.last()) + pieces.len() as f64);
        let request = Request {
            graph,
            direction: Direction::Backward,
            sources: &[square],
            extent,
        };
        self.search.run(&request, progress)?;
        let network = Network::new(graph, &self.search, square)?;
        let mut flow = Flow::new(network, &mut self.guide, &self.starts, progress)?;
        let Some(cost) = flow.solve(&mut bound, objective, ceiling)? else {
            return Ok(());
        };
        if let Some(best) = self.best.as_mut().filter(|best| best.cost == cost) {
            return memory::push(&mut best.squares, square);
        }
        self.best = None;
        let mut routes = Vec::new();
        if self.question.routes {
            let mut paths = flow.paths()?;
            let route = |&group: &usize| TimedRoute {
                piece: graph.piece().clone(),
                path: std::mem::take(&mut paths[group]),
            };
            routes = groups.of_piece.iter().map(route).collect();
        }
        let cost_with_collisions = self.cost_with_collisions;
        self.best = Some(Plan {
            objective,
            cost,
            cost_with_collisions,
            square,
            squares: vec![square],
            routes,
        });
        self.bracket.most = Some(cost);
        Ok(())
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
