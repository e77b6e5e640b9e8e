//! The time-expanded network of one meeting square, with its flow.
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
//! A cell's *layer* is its time plus its square's distance to the goal: the soonest that a piece
//! in it can arrive. No move lowers the layer.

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
        self.gap(self.position(time)).end != time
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
                    .map_or(0, |before| self.visits[before].time + 1)..visit.time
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
    /// For each square, one more than its id, or 0.
    ids: Vec<Id>,
    timelines: Vec<Timeline>,
    neighbours: Vec<Id>,
}

impl<'a> Network<'a> {
    /// `distances` are those to `goal`.
    pub fn new(graph: &'a MoveGraph, distances: &'a Search, goal: Square) -> Result<Self> {
        let mut network = Self {
            graph,
            distances,
            ids: memory::zeroed(graph.grid.cells.len())?,
            timelines: Vec::new(),
            neighbours: Vec::new(),
        };
        network.id(goal)?;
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
        let grid = &self.graph.grid;
        let here = self.square(id);
        for played in self.graph.moves(way).iter() {
            if let Some((square, _)) = grid.step(played, here)
                && let Some(id) = self.id(square)?
            {
                memory::push(&mut self.neighbours, id)?;
            }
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
        for now in 0..=time {
            let after = if now == time { next } else { source };
            let before = if now == 0 { GOAL } else { source };
            self[source].occupy(now, [after, before])?;
        }
        Ok(())
    }

    /// Each piece's square at each time, from its start to its arrival.
    ///
    /// Where the flow swaps two pieces, both wait, and each goes on by the other's route. The same
    /// cells are occupied, so the cost is the same.
    pub fn paths(&self, starts: &[Id]) -> Result<Vec<Vec<Square>>> {
        let mut paths = memory::with_capacity(starts.len())?;
        let mut moving = Vec::new();
        for (piece, &id) in starts.iter().enumerate() {
            // The flow leaves out the pieces that are in no one's way.
            if self[id].is_free(0) {
                paths.push(self.distances.trace(self.graph, self.square(id))?);
            } else {
                paths.push(memory::filled(1, self.square(id))?);
                memory::push(&mut moving, (piece, id))?;
            }
        }
        let mut visits_done = memory::zeroed::<u32>(self.timelines.len())?;
        while !moving.is_empty() {
            moving.retain(|&(_, id)| id != GOAL);
            for (piece, id) in &mut moving {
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
                memory::push(&mut paths[*piece], self.square(*id))?;
            }
        }
        Ok(paths)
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
