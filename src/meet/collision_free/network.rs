//! The time-expanded network of one goal, with its flow. The goal is a meeting square, or several
//! places that count as one.
//!
//! A cell is a square at a time, and holds one piece. Only the occupied cells are stored, so the
//! free ones come as gaps between them, and a square is stored only once a search comes near it.
//!
//! ```text
//! time     0 1 2 3 4 5 6 7 …
//! square   . . . V V . V . …      three visits
//! gap      0 0 0     2   3 …      gap 1 is empty
//! ```
//!
//! A piece with a delay enters the network at that time, and its start has no cells before then.
//!
//! A cell's *layer* is its time plus its square's distance to the goal: the soonest that a piece
//! in it can arrive. No move lowers the layer.

use std::collections::VecDeque;
use std::ops::Range;

use crate::runtime::memory;
use crate::search::{Direction, MoveGraph, Search};
use crate::{Result, Square};

/// The number of a stored square.
pub(super) type Id = u32;
pub(super) const GOAL: Id = 0;

pub(super) type Time = i32;
pub(super) const NEVER: Time = Time::MAX;

/// Indices of what is kept for each direction in time.
pub(super) const FORWARD: usize = 0;
pub(super) const BACKWARD: usize = 1;

/// What `search` found for `square`, where every move costs 1.
#[inline]
pub(super) fn distance(search: &Search, square: Square) -> Option<Time> {
    search.ticks()(square).map(|moves| moves as Time)
}

/// Where a piece stands until its delay is over.
#[derive(Clone, Copy)]
pub(super) struct Start {
    pub square: Square,
    pub delay: Time,
}

/// An occupied cell.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub time: Time,
    /// Where its piece stands one step later, and one step earlier. Before its start, that is
    /// the goal too.
    pub next: [Id; 2],
    /// Whether the search in each direction has entered it.
    pub entered: [bool; 2],
    /// See `Timeline::reached`.
    gap_before: [Time; 2],
}

pub(super) struct Timeline {
    square: [u32; 2],
    pub distance: Time,
    /// Whether a piece that has no route yet starts here. No route touches such a square.
    pub is_source: bool,
    /// The time of its first cell: the delay of the piece that starts here, or 0.
    pub opens: Time,
    /// In order of time.
    pub visits: Vec<Visit>,
    /// The last gap, kept here because most steps touch nothing else.
    free_from: Time,
    last_gap: [Time; 2],
    /// Parts of `Network::neighbours`. An empty one may not have been looked up.
    neighbours: [Range<u32>; 2],
}

impl Timeline {
    #[inline]
    pub fn square(&self) -> Square {
        Square::new(self.square[0].into(), self.square[1].into())
    }

    #[inline]
    pub fn is_free(&self, time: Time) -> bool {
        time >= self.opens && self.gap(self.position(time)).end != time
    }

    /// The layer of its first cell: the soonest that a piece which starts here can arrive.
    #[inline]
    pub fn soonest(&self) -> Time {
        self.opens + self.distance
    }

    /// How many visits come before `time`.
    #[inline]
    pub fn position(&self, time: Time) -> usize {
        if time >= self.free_from {
            return self.visits.len();
        }
        // Times differ, so only so many visits can be that late.
        let surely_earlier = self
            .visits
            .len()
            .saturating_sub((self.free_from - time) as usize);
        surely_earlier + self.visits[surely_earlier..].partition_point(|visit| visit.time < time)
    }

    /// The visit at `time`, which must exist.
    pub fn visit(&mut self, time: Time) -> &mut Visit {
        let position = self.position(time);
        &mut self.visits[position]
    }

    /// The times of the gap before visit `position`.
    #[inline]
    pub fn gap(&self, position: usize) -> Range<Time> {
        match self.visits.get(position) {
            None => self.free_from..NEVER,
            Some(visit) => {
                position
                    .checked_sub(1)
                    .map_or(self.opens, |before| self.visits[before].time + 1)
                    ..visit.time
            }
        }
    }

    /// For the search in each direction, the first of a gap's cells that it has reached, by its own
    /// clock. It has reached all that follow.
    #[inline]
    pub fn reached(&mut self, gap: usize) -> &mut [Time; 2] {
        match self.visits.get_mut(gap) {
            Some(visit) => &mut visit.gap_before,
            None => &mut self.last_gap,
        }
    }

    /// Puts a piece in a free cell. Only marks on the gap's earliest cells outlast a search.
    #[inline]
    pub fn occupy(&mut self, time: Time, next: [Id; 2]) -> Result<()> {
        let position = self.position(time);
        let gap_before = std::mem::replace(self.reached(position), [NEVER; 2]);
        memory::reserve(&mut self.visits, 1)?;
        self.visits.insert(
            position,
            Visit {
                time,
                next,
                entered: [false; 2],
                gap_before,
            },
        );
        self.free_from = self.free_from.max(time + 1);
        Ok(())
    }

    pub fn vacate(&mut self, time: Time) {
        let position = self.position(time);
        *self.reached(position) = self.visits.remove(position).gap_before;
        self.free_from = self.visits.last().map_or(0, |visit| visit.time + 1);
    }
}

pub(super) struct Network<'a> {
    pub graph: &'a MoveGraph,
    distances: &'a Search,
    /// The squares of the goal, in order. They share one id.
    goals: &'a [Square],
    /// For each square, one more than its id, or 0.
    ids: Vec<Id>,
    timelines: Vec<Timeline>,
    neighbours: Vec<Id>,
}

impl<'a> Network<'a> {
    /// `distances` are those to the nearest of `goals`, which are open and sorted.
    pub fn new(graph: &'a MoveGraph, distances: &'a Search, goals: &'a [Square]) -> Result<Self> {
        let mut network = Self {
            graph,
            distances,
            goals,
            ids: memory::zeroed(graph.grid.cells.len())?,
            timelines: Vec::new(),
            neighbours: Vec::new(),
        };
        network.id(goals[0])?;
        for &goal in goals {
            network.ids[graph.grid.index(goal)] = GOAL + 1;
        }
        Ok(network)
    }

    /// None if the goal is out of reach from `square`.
    #[inline]
    pub fn id(&mut self, square: Square) -> Result<Option<Id>> {
        let index = self.graph.grid.index(square);
        if self.ids[index] == 0
            && let Some(distance) = distance(self.distances, square)
        {
            let timeline = Timeline {
                square: [square.x as u32, square.y as u32],
                distance,
                is_source: false,
                opens: 0,
                visits: Vec::new(),
                free_from: 0,
                last_gap: [NEVER; 2],
                neighbours: [0..0, 0..0],
            };
            memory::push(&mut self.timelines, timeline)?;
            self.ids[index] = self.timelines.len() as Id;
        }
        Ok(self.ids[index].checked_sub(1))
    }

    /// How many squares are stored.
    pub fn len(&self) -> usize {
        self.timelines.len()
    }

    /// Where the squares one move after or before `id` are, for [`neighbour`](Self::neighbour).
    #[inline]
    pub fn neighbours(&mut self, id: Id, direction: usize) -> Result<Range<u32>> {
        if self[id].neighbours[direction].is_empty() {
            self.look_up_neighbours(id, direction)?;
        }
        Ok(self[id].neighbours[direction].clone())
    }

    #[inline(never)]
    fn look_up_neighbours(&mut self, id: Id, direction: usize) -> Result<()> {
        let start = self.neighbours.len() as u32;
        let way = [Direction::Forward, Direction::Backward][direction];
        let graph = self.graph;
        let own = [self.square(id)];
        let squares = if id == GOAL { self.goals } else { &own };
        for &here in squares {
            for played in graph.moves(way).iter() {
                if let Some((square, _)) = graph.grid.step(played, here)
                    && let Some(neighbour) = self.id(square)?
                    && neighbour != id
                {
                    memory::push(&mut self.neighbours, neighbour)?;
                }
            }
        }
        if squares.len() > 1 {
            // A square next to two places is still one way in.
            let mut ways = self.neighbours.split_off(start as usize);
            ways.sort_unstable();
            ways.dedup();
            self.neighbours.extend(ways);
        }
        self[id].neighbours[direction] = start..self.neighbours.len() as u32;
        Ok(())
    }

    #[inline]
    pub fn neighbour(&self, place: u32) -> Id {
        self.neighbours[place as usize]
    }

    pub fn square(&self, id: Id) -> Square {
        self[id].square()
    }

    /// Makes the piece on `source` wait there until `time`, and then move to `next`.
    pub fn depart(&mut self, source: Id, time: Time, next: Id) -> Result<()> {
        self[source].is_source = false;
        let opens = self[source].opens;
        for now in opens..=time {
            let after = if now == time { next } else { source };
            let before = if now == opens { GOAL } else { source };
            self[source].occupy(now, [after, before])?;
        }
        Ok(())
    }

    /// No piece that has no route yet arrives sooner, since each keeps the others off its start.
    /// It is a breadth-first search from the goal.
    pub fn soonest_past_sources(&mut self) -> Result<Time> {
        let mut is_seen = memory::zeroed::<bool>(self.ids.len())?;
        let mut queue = VecDeque::from([(GOAL, 0)]);
        let mut soonest = NEVER;
        while let Some((id, steps)) = queue.pop_front().filter(|&(_, steps)| steps < soonest) {
            if self[id].is_source {
                soonest = soonest.min(self[id].opens + steps);
                continue;
            }
            for place in self.neighbours(id, BACKWARD)? {
                let next = self.neighbour(place);
                if !std::mem::replace(&mut is_seen[next as usize], true) {
                    memory::push_back(&mut queue, (next, steps + 1))?;
                }
            }
        }
        Ok(soonest)
    }

    /// Each piece's square at each time, from its start to its arrival.
    ///
    /// Where the flow swaps two pieces, both wait, and each goes on by the other's route. The same
    /// cells are occupied, so the cost is the same.
    pub fn paths(&self, starts: &[Start]) -> Result<Vec<Vec<Square>>> {
        let mut paths = memory::with_capacity(starts.len())?;
        let mut moving = Vec::new();
        for (piece, &Start { square, delay }) in starts.iter().enumerate() {
            let id = self.ids[self.graph.grid.index(square)] - 1;
            let mut path = memory::filled(delay as usize + 1, square)?;
            // The flow leaves out the pieces that are in no one's way.
            if self[id].is_free(delay) {
                let route = self.distances.trace(self.graph, square)?;
                memory::extend(&mut path, route.into_iter().skip(1))?;
            } else {
                memory::push(&mut moving, (piece, id))?;
            }
            paths.push(path);
        }
        let mut visits_done = memory::zeroed::<u32>(self.timelines.len())?;
        let mut now = 0;
        while !moving.is_empty() {
            moving.retain(|&(_, id)| id != GOAL);
            let has_set_out = |(piece, _): &&mut (usize, Id)| starts[*piece].delay <= now;
            for (piece, id) in moving.iter_mut().filter(has_set_out) {
                let here = self.square(*id);
                let done = &mut visits_done[*id as usize];
                let visits = &self[*id].visits[*done as usize..];
                *done += 1;
                let Visit {
                    time,
                    next: [next, _],
                    ..
                } = visits[0];
                let swaps = |later: &Visit| later.time == time + 1 && later.next[BACKWARD] == next;
                if !visits.get(1).is_some_and(swaps) {
                    *id = next;
                }
                let square = match *id {
                    GOAL => self.goal_beside(here),
                    id => self.square(id),
                };
                memory::push(&mut paths[*piece], square)?;
            }
            now += 1;
        }
        Ok(paths)
    }

    /// A square of the goal that one move from `way_in` lands on.
    fn goal_beside(&self, way_in: Square) -> Square {
        let grid = &self.graph.grid;
        let mut landings = grid.targets(self.graph.moves(Direction::Forward), way_in);
        let goal = landings.find(|&(index, _)| self.ids[index] == GOAL + 1);
        grid.square(goal.expect("a piece arrives by a move").0)
    }
}

impl std::ops::Index<Id> for Network<'_> {
    type Output = Timeline;

    #[inline]
    fn index(&self, id: Id) -> &Timeline {
        &self.timelines[id as usize]
    }
}

impl std::ops::IndexMut<Id> for Network<'_> {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Timeline {
        &mut self.timelines[id as usize]
    }
}
