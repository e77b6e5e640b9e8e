//! Minimum cuts that the flow on one square found, as a bound on other squares.
//!
//! When no more pieces can arrive by some time, the forward search has been shut in: by occupied
//! cells, and by squares too far from the goal. Suppose that another goal lies well outside that
//! region, and that every square on its rim is the same number of moves further from the new goal
//! than from the old. Then so is every square inside, and the same cells hold up the same pieces.
//! Cuts that come to one time that way have different shifts, so different pieces, and add up.

use std::collections::BTreeMap;

use super::arrivals::Arrivals;
use super::network::{FORWARD, Id, Network, Time, distance};
use crate::runtime::memory;
use crate::search::{Direction, Search};
use crate::{Result, Square};

pub(super) struct Cut {
    /// By this time, so many of the pieces that are near enough cannot arrive.
    horizon: Time,
    late: usize,
    /// The squares one move outside the region, with their distances to the goal.
    rim: Vec<(Square, Time)>,
}

impl Cut {
    /// `region` is where a search that failed has been. There is no cut if its rim lacks a distance.
    pub fn around(
        network: &mut Network,
        region: impl Iterator<Item = Id>,
        horizon: Time,
        late: usize,
    ) -> Result<Option<Self>> {
        let mut is_seen = memory::zeroed::<bool>(network.len())?;
        let mut is_new = |&id: &Id| !std::mem::replace(&mut is_seen[id as usize], true);
        let inside = memory::collect(region.filter(&mut is_new))?;
        let graph = network.graph;
        let moves = graph.moves(Direction::Forward);
        let mut rim = Vec::new();
        for id in inside {
            let places = network.neighbours(id, FORWARD)?;
            if places.len() < graph.grid.targets(moves, network.square(id)).count() {
                return Ok(None);
            }
            for next in places
                .map(|place| network.neighbour(place))
                .filter(&mut is_new)
            {
                memory::push(&mut rim, (network.square(next), network[next].distance))?;
            }
        }
        Ok(Some(Self { horizon, late, rim }))
    }

    /// How much further the goal of `search` is, if the cut holds for it. It is `apart` moves from
    /// the cut's own goal, and no square inside is as near as the nearest on the rim.
    fn shift(&self, search: &Search, apart: Time) -> Option<Time> {
        let mut shifts = self
            .rim
            .iter()
            .map(|&(square, old)| Some(distance(search, square).filter(|_| old > apart)? - old));
        let first = shifts.next()??;
        shifts.all(|shift| shift == Some(first)).then_some(first)
    }
}

/// The cuts of one flow.
#[derive(Default)]
pub(super) struct Cuts {
    pub all: Vec<Cut>,
    /// The distances to that flow's goal.
    pub to_goal: Search,
}

impl Cuts {
    /// The queue's bound on `goal`, with these cuts' delays. `search` has the distances to it.
    pub fn queued(
        &self,
        unhindered: &Arrivals,
        goal: Square,
        search: &Search,
        ways: usize,
    ) -> Arrivals {
        let mut late = BTreeMap::<u32, usize>::new();
        for cut in &self.all {
            if let Some(shift) =
                distance(&self.to_goal, goal).and_then(|apart| cut.shift(search, apart))
            {
                *late.entry((cut.horizon + shift) as u32).or_default() += cut.late;
            }
        }
        let mut bound = unhindered.clone();
        for (time, late) in late {
            let near_enough = unhindered.0.partition_point(|&due| due <= time);
            bound.0[near_enough - late..near_enough].fill(time + 1);
        }
        bound.queued(ways)
    }
}
