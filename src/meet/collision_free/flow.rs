//! The best plan on one meeting square: an earliest-arrival flow, by successive augmenting paths.
//!
//! The horizon rises only when no more pieces can arrive by it. Augmenting never undoes an arrival,
//! so as many pieces have arrived by each time as in any plan. There is one search for each piece
//! and one for each rise of the horizon that the bounds did not foresee.

use std::collections::VecDeque;

use super::arrivals::Arrivals;
use super::augment::{AugmentingSearch, Outcome, Scope, depart};
use super::network::{BACKWARD, FORWARD, GOAL, Id, Network, Time, Timeline};
use crate::search::{Direction, Extent, Progress, Request, Search};
use crate::{Objective, Result, Square, memory};

pub(super) struct Flow<'a> {
    network: Network<'a>,
    starts: Vec<Id>,
    /// The starts of the pieces that have no route yet, nearest to the goal first.
    sources: VecDeque<Id>,
    /// The starts of routed pieces whose routes an augmenting path may yet change.
    movable: Vec<Id>,
    horizon: Time,
    /// Every piece that starts below this layer has arrived below it.
    lowest_layer: Time,
    forward: AugmentingSearch<FORWARD>,
    backward: AugmentingSearch<BACKWARD>,
    /// The backward search's guide. A greedy search can do with an old one.
    guide: &'a mut [Search; 2],
    has_guide: bool,
    progress: &'a Progress<'a>,
}

impl<'a> Flow<'a> {
    /// The goal must be within reach of all of `starts`.
    pub fn new(
        mut network: Network<'a>,
        guide: &'a mut [Search; 2],
        starts: &[Square],
        progress: &'a Progress,
    ) -> Result<Self> {
        let starts = starts
            .iter()
            .filter_map(|&start| network.id(network.graph.grid.index(start)).transpose());
        let starts = starts.collect::<Result<Vec<Id>>>()?;
        let mut sources: Vec<Id> = starts.iter().copied().filter(|&id| id != GOAL).collect();
        sources.sort_by_key(|&id| network[id].distance);
        sources.iter().for_each(|&id| network[id].is_source = true);
        Ok(Self {
            network,
            starts,
            sources: sources.into(),
            movable: Vec::new(),
            horizon: 0,
            lowest_layer: 0,
            forward: AugmentingSearch::default(),
            backward: AugmentingSearch::default(),
            guide,
            has_guide: false,
            progress,
        })
    }

    /// Routes every piece and returns the cost, unless that is more than `ceiling`. It raises
    /// `bound`, a lower bound on the arrivals, with each delay that it proves.
    pub fn solve(
        &mut self,
        bound: &mut Arrivals,
        objective: Objective,
        ceiling: u64,
    ) -> Result<Option<u64>> {
        let ways = self.network.neighbours(GOAL, BACKWARD)?.len();
        while let Some(&nearest) = self.sources.front() {
            self.progress.report(0, 1)?;
            let arrived = self.starts.len() - self.sources.len();
            if self.network[nearest].distance > self.horizon {
                self.lowest_layer = self.network[nearest].distance;
                self.movable.clear();
            }
            self.horizon = bound.0[arrived] as Time;
            if self.augment()? {
                let routed = self
                    .sources
                    .iter()
                    .position(|&id| !self.network[id].is_source);
                self.movable
                    .extend(routed.and_then(|routed| self.sources.remove(routed)));
                continue;
            }
            bound.postpone(arrived, self.horizon as u32 + 1, ways);
            if bound.cost(objective) > ceiling {
                return Ok(None);
            }
        }
        Ok(Some(bound.cost(objective)))
    }

    /// Tries to send the nearest piece straight to the goal through free cells, after waiting just
    /// so long that it arrives at the horizon.
    fn descend(&mut self) -> Result<bool> {
        let (network, source) = (&mut self.network, self.sources[0]);
        let departure = self.horizon - network[source].distance;
        let mut path = vec![source];
        for time in departure + 1..=self.horizon {
            let places = network.neighbours(path[path.len() - 1], FORWARD)?;
            let is_free = |&next: &Id| {
                let timeline = &network[next];
                timeline.distance == self.horizon - time
                    && timeline.gap(timeline.position(time)).end != time
            };
            match places.map(|place| network.neighbour(place)).find(is_free) {
                Some(next) => memory::push(&mut path, next)?,
                None => return Ok(false),
            }
        }
        depart(network, source, departure, path[1])?;
        for (time, step) in (departure + 1..).zip(path.windows(3)) {
            network[step[1]].occupy(time, [step[2], step[0]])?;
        }
        Ok(true)
    }

    fn scope<Guide>(&self, guide: Guide, greedy: Option<Time>, budget: usize) -> Scope<'a, Guide> {
        Scope {
            horizon: self.horizon,
            lowest_layer: self.lowest_layer,
            guide,
            greedy,
            budget,
            control: self.progress.control,
        }
    }

    fn search_forward(&mut self, greedy: Option<Time>, budget: usize) -> Result<Outcome> {
        let scope = self.scope(
            |timeline: &Timeline| Some((timeline.distance, timeline.distance)),
            greedy,
            budget,
        );
        self.forward
            .augment(&mut self.network, self.sources.iter().copied(), &scope)
    }

    fn search_backward(&mut self, greedy: Option<Time>, budget: usize) -> Result<Outcome> {
        let grid = &self.network.graph.grid;
        let guide = |timeline: &Timeline| {
            let square = grid.square(timeline.square as usize);
            let estimate = self.guide[0]
                .cost_at(square)
                .map(|steps| steps.parts().0 as Time);
            if greedy.is_some() {
                return estimate.zip(estimate);
            }
            let least = self.guide[1].cost_at(square)?.parts().0 as Time;
            Some((least, estimate.unwrap_or(self.horizon + least)))
        };
        let scope = self.scope(guide, greedy, budget);
        self.backward
            .augment(&mut self.network, [GOAL].into_iter(), &scope)
    }

    /// Makes the guide the distance from the sources that could arrive in time, and from `others`.
    fn refresh_guide(&mut self, others: &[Id], reach: bool) -> Result<()> {
        let in_time = self
            .sources
            .iter()
            .take_while(|&&id| self.network[id].distance <= self.horizon);
        let squares: Vec<Square> = in_time
            .chain(others)
            .map(|&id| self.network.square(id))
            .collect();
        self.guide[reach as usize].run(
            &Request {
                graph: self.network.graph,
                direction: Direction::Forward,
                sources: &squares,
                extent: Extent::Within(self.horizon.into()),
            },
            self.progress,
        )
    }

    /// Routes one more piece by the horizon, or proves that none can be. Cheap searches go first.
    fn augment(&mut self) -> Result<bool> {
        if self.descend()? {
            return Ok(true);
        }
        let distance = self.network[self.sources[0]].distance;
        let trip = distance as usize;
        if self.horizon - distance <= 4 {
            if self.search_forward(Some(2), 200 + 4 * trip)? == Outcome::Routed {
                return Ok(true);
            }
            match self.search_forward(None, 20_000)? {
                Outcome::GaveUp => {}
                outcome => return Ok(outcome == Outcome::Routed),
            }
        }
        if self.has_guide && self.search_backward(Some(4), 500 + 4 * trip)? == Outcome::Routed {
            return Ok(true);
        }
        self.refresh_guide(&[], false)?;
        self.has_guide = true;
        if self.search_backward(Some(16), 2000 + 8 * trip)? == Outcome::Routed {
            return Ok(true);
        }
        let mut movable = std::mem::take(&mut self.movable);
        movable.retain(|&id| {
            let start = self.network[id].visits[0];
            !start.entered[BACKWARD] && start.next[FORWARD] != GOAL
        });
        self.refresh_guide(&movable, true)?;
        self.movable = movable;
        Ok(self.search_backward(None, usize::MAX)? == Outcome::Routed)
    }

    /// See [`Network::paths`].
    pub fn paths(&self) -> Result<Vec<Vec<Square>>> {
        self.network.paths(&self.starts)
    }
}
