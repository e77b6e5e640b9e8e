//! The best plan for one goal: an earliest-arrival flow, by successive augmenting paths.
//!
//! The horizon rises only when no more pieces can arrive by it. Augmenting never undoes an arrival,
//! so as many pieces have arrived by each time as in any plan. There is one search for each piece
//! and one for each rise of the horizon that the bounds did not foresee.

use std::collections::VecDeque;

use super::arrivals::Arrivals;
use super::augment::{AugmentingSearch, Effort, Routing, Scope};
use super::cuts::Cut;
use super::network::{BACKWARD, FORWARD, GOAL, Id, Network, Start, Time};
use crate::runtime::sort::SharedSort;
use crate::runtime::{limits, memory};
use crate::search::{Direction, Extent, Progress, Request, Search};
use crate::{Objective, Result, Square};

/// The most steps that the nearest piece may have to spare, for a forward search to be tried.
const LITTLE_SLACK: Time = 4;
/// How many nodes the first complete forward search may make.
const FORWARD_NODES: usize = 1 << 14;
/// How few and how many a later one may: more prove more delays, and waste more where they fail.
const LEAST_FORWARD_NODES: usize = FORWARD_NODES / 8;
const MOST_FORWARD_NODES: usize = FORWARD_NODES * 16;

/// After so many steps with no arrival, a search tells how long late starters will bar the way. It
/// may save a failed augmentation for each step of their delays.
const LONG_STANDSTILL: usize = 4;

/// The size of a greedy search. A larger one fails less often, and wastes more when it does.
struct GreedySize {
    cells: Time,
    nodes: usize,
    /// More nodes for each move of the nearest piece's trip.
    nodes_a_move: usize,
}

const FORWARD_GLANCE: GreedySize = GreedySize {
    cells: 2,
    nodes: 200,
    nodes_a_move: 1,
};
/// It goes by the guide as that stands.
const BACKWARD_GLANCE: GreedySize = GreedySize {
    cells: 1,
    nodes: 500,
    nodes_a_move: 4,
};
/// It follows a fresh guide, which took a whole search, so it is worth more nodes.
const BACKWARD_LOOK: GreedySize = GreedySize {
    cells: 16,
    nodes: 2000,
    nodes_a_move: 8,
};

pub(super) struct EarliestArrival<'a> {
    network: Network<'a>,
    starts: &'a [Start],
    has_delays: bool,
    /// The starts of the pieces that have no route yet, with the soonest to arrive first.
    sources: VecDeque<Id>,
    horizon: Time,
    /// Every piece that starts below this layer has arrived below it.
    lowest_layer: Time,
    forward: AugmentingSearch<FORWARD>,
    forward_nodes: usize,
    backward: AugmentingSearch<BACKWARD>,
    /// The distances from some recent sources, which steer a backward search.
    guide: &'a mut Search,
    has_guide: bool,
    /// The cuts that forward searches have run into, if they are wanted.
    pub cuts: Option<Vec<Cut>>,
    progress: &'a Progress<'a>,
}

impl<'a> EarliestArrival<'a> {
    /// The goal must be within reach of all of `starts`.
    pub fn new(
        mut network: Network<'a>,
        guide: &'a mut Search,
        starts: &'a [Start],
        progress: &'a Progress,
    ) -> Result<Self> {
        let mut sources = memory::with_capacity(starts.len())?;
        for start in starts {
            if let Some(id) = network.id(start.square)?.filter(|&id| id != GOAL) {
                network[id].is_source = true;
                network[id].opens = start.delay;
                sources.push(id);
            }
        }
        sources.shared_sort_by_key(|&id| network[id].soonest());
        Ok(Self {
            has_delays: sources.iter().any(|&id| network[id].opens > 0),
            network,
            starts,
            sources: sources.into(),
            horizon: 0,
            lowest_layer: 0,
            forward: AugmentingSearch::default(),
            backward: AugmentingSearch::default(),
            guide,
            has_guide: false,
            forward_nodes: FORWARD_NODES,
            cuts: None,
            progress,
        })
    }

    /// Routes every piece and returns the cost, unless that is more than `ceiling`. `bound` is a
    /// lower bound on the arrivals, which each hold-up that is proved raises. In it, and in the
    /// cost, a piece that starts on the goal has arrived at time 0, whatever its delay.
    pub fn solve(
        &mut self,
        mut bound: Arrivals,
        objective: Objective,
        ceiling: u64,
    ) -> Result<Option<u64>> {
        let ways = self.ways_in()?;
        let mut cost = bound.cost(objective);
        let mut ways_taken = 0;
        let mut idle_steps = 0;
        while cost <= ceiling
            && let Some(&nearest) = self.sources.front()
        {
            self.progress.report(0, 1)?;
            let arrived = self.starts.len() - self.sources.len();
            let is_first_of_layer = self.network[nearest].soonest() > self.horizon;
            if is_first_of_layer {
                self.lowest_layer = self.network[nearest].soonest();
            }
            if bound.0[arrived] as Time > self.horizon {
                self.horizon = bound.0[arrived] as Time;
                ways_taken = 0;
            }
            // A piece that has its layer to itself is in no one's way on any shortest route.
            // But a piece that has yet to set out may be in its way.
            if is_first_of_layer && !self.has_delays && self.in_time().nth(1).is_none() {
                self.network[nearest].is_source = false;
                self.sources.pop_front();
                continue;
            }
            // Only the last arrival counts for `longest`, so a delay that leaves time needs no proof.
            let needed = self.sources.len().div_ceil(ways) as u32;
            // A late starter may leave so much time that a proof is quicker than waiting it out.
            let is_at_a_standstill = self.has_delays && idle_steps >= LONG_STANDSTILL;
            let can_wait = objective == Objective::Longest
                && self.horizon as u32 + needed <= bound.last()
                && !is_at_a_standstill;
            if !(can_wait && ways_taken >= ways) && self.augment(can_wait)? {
                let routed = self
                    .sources
                    .iter()
                    .position(|&id| !self.network[id].is_source);
                self.sources
                    .remove(routed.expect("a source has just been routed"));
                ways_taken += 1;
                idle_steps = 0;
                continue;
            }
            self.horizon += 1;
            ways_taken = 0;
            if !can_wait {
                bound.postpone(arrived, self.horizon as u32, ways);
                cost = bound.cost(objective);
            }
            idle_steps += 1;
            if self.has_delays && idle_steps == LONG_STANDSTILL {
                let soonest = self.network.soonest_past_sources()?;
                bound.postpone(arrived, soonest as u32, ways);
                cost = bound.cost(objective);
                if cost <= ceiling {
                    limits::check_plan_steps(bound.cost(Objective::Total))?;
                }
            }
        }
        Ok((cost <= ceiling).then_some(cost))
    }

    /// How many pieces can arrive in one step.
    pub fn ways_in(&mut self) -> Result<usize> {
        Ok(self.network.neighbours(GOAL, BACKWARD)?.len())
    }

    /// The sources that are near enough to arrive by the horizon.
    fn in_time(&self) -> impl Iterator<Item = Id> {
        let sources = self.sources.iter().copied();
        sources.take_while(|&id| self.network[id].soonest() <= self.horizon)
    }

    /// Routes one more piece by the horizon, cheap searches first. If it does not, then none can
    /// be routed, unless it `may_give_up`.
    fn augment(&mut self, may_give_up: bool) -> Result<bool> {
        if self.descend()? {
            return Ok(true);
        }
        let trip = self.network[self.sources[0]].distance;
        let greedy = |size: GreedySize| Effort::Greedy {
            cells: size.cells,
            nodes: size.nodes + size.nodes_a_move * trip as usize,
        };
        // Pieces with little time to spare have few places to go, so a search from them is small.
        if self.horizon - self.network[self.sources[0]].soonest() <= LITTLE_SLACK {
            if self.search_forward(greedy(FORWARD_GLANCE))? == Routing::Routed {
                return Ok(true);
            }
            if !may_give_up && let Some(is_routed) = self.settle_forward()? {
                return Ok(is_routed);
            }
        }
        // In a queue, the free way in is harder to find than a piece to take it.
        if self.has_guide && self.search_backward(greedy(BACKWARD_GLANCE))? == Routing::Routed {
            return Ok(true);
        }
        self.refresh_guide()?;
        if self.search_backward(greedy(BACKWARD_LOOK))? == Routing::Routed {
            return Ok(true);
        }
        if may_give_up {
            return Ok(false);
        }
        Ok(self.search_backward(Effort::Complete { nodes: usize::MAX })? == Routing::Routed)
    }

    /// Whether a complete forward search routed a piece, unless it gave up. It is allowed more
    /// nodes where it has been proving delays, and fewer where it has been wasted.
    fn settle_forward(&mut self) -> Result<Option<bool>> {
        let nodes = self.forward_nodes;
        match self.search_forward(Effort::Complete { nodes })? {
            Routing::Routed => Ok(Some(true)),
            Routing::GaveUp => {
                self.forward_nodes = (nodes / 2).max(LEAST_FORWARD_NODES);
                Ok(None)
            }
            Routing::NoPath => {
                self.forward_nodes = (nodes * 2).min(MOST_FORWARD_NODES);
                let late = self.in_time().count();
                if let Some(cuts) = &mut self.cuts {
                    let region = self.forward.visited();
                    let cut = Cut::around(&mut self.network, region, self.horizon, late)?;
                    memory::extend(cuts, cut)?;
                }
                Ok(Some(false))
            }
        }
    }

    /// Tries to send the nearest piece straight to the goal through free cells, after waiting just
    /// so long that it arrives at the horizon.
    fn descend(&mut self) -> Result<bool> {
        let source = self.sources[0];
        let network = &mut self.network;
        let graph = network.graph;
        let moves = graph.moves(Direction::Forward);
        let departure = self.horizon - network[source].distance;
        let mut path = vec![source];
        let mut here = network.square(source);
        let mut last = &moves[0];
        'step: for time in departure + 1..=self.horizon {
            for played in std::iter::once(last).chain(moves.iter()) {
                if let Some((square, _)) = graph.grid.step(played, here)
                    && let Some(id) = network.id(square)?
                    && network[id].distance == self.horizon - time
                    && !network[id].is_source
                    && network[id].is_free(time)
                {
                    memory::push(&mut path, id)?;
                    here = square;
                    last = played;
                    continue 'step;
                }
            }
            return Ok(false);
        }
        network.depart(source, departure, path[1])?;
        for (time, step) in (departure + 1..).zip(path.windows(3)) {
            network[step[1]].occupy(time, [step[2], step[0]])?;
        }
        Ok(true)
    }

    fn search_forward(&mut self, effort: Effort) -> Result<Routing> {
        let scope = self.scope(effort);
        self.forward
            .augment(&mut self.network, self.sources.iter().copied(), &scope)
    }

    fn search_backward(&mut self, effort: Effort) -> Result<Routing> {
        let scope = Scope {
            guide: Some(self.guide),
            ..self.scope(effort)
        };
        self.backward
            .augment(&mut self.network, [GOAL].into_iter(), &scope)
    }

    fn scope(&self, effort: Effort) -> Scope<'a> {
        Scope {
            horizon: self.horizon,
            lowest_layer: self.lowest_layer,
            guide: None,
            effort,
            control: self.progress.control,
        }
    }

    fn refresh_guide(&mut self) -> Result<()> {
        let sources = memory::collect(self.in_time().map(|id| self.network.square(id)))?;
        let extent = Extent::Within(self.horizon.into());
        let request = Request::forward(self.network.graph, &sources, extent);
        self.has_guide = true;
        self.guide.run(&request, self.progress)
    }

    /// See [`Network::paths`].
    pub fn paths(&self) -> Result<Vec<Vec<Square>>> {
        self.network.paths(self.starts)
    }
}
