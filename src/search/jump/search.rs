//! A* from corner to corner, backwards from the goal. Each corner keeps its jumps once it has them.

use std::ops::Range;

use super::Halt;
use super::bearing::{self, Bearings};
use super::corners::{Corners, DIAGONALS};
use super::queue::Queue;
use crate::runtime::memory;
use crate::search::Progress;
use crate::search::ticks::WIDE;
use crate::{Result, Square};

const UNREACHED: u64 = u64::MAX;
const CORNERS_BETWEEN_REPORTS: usize = 1 << 12;
/// A scan takes time for all the open ground in sight, where a sweep takes time for the trip alone.
/// So a scan may span this many squares, and so many times the square of the trip's length.
const AREA_IN_SIGHT: u64 = 1 << 17;
const AREA_A_SQUARED_LENGTH: u64 = 16;

#[derive(Clone, Copy)]
pub(super) struct Trip {
    pub from: Square,
    pub to: Square,
}

impl Trip {
    pub fn most_area(self) -> u64 {
        let length = self.from.x.abs_diff(self.to.x) + self.from.y.abs_diff(self.to.y);
        AREA_IN_SIGHT + AREA_A_SQUARED_LENGTH * length * length
    }
}

#[derive(Clone, Copy)]
struct Jump {
    ticks: u64,
    corner: u32,
    bearing: u8,
    onward: Bearings,
}

/// Among all the jumps, where one corner's of each bearing begin, and where the last end.
type Fan = [u32; Bearings::BITS as usize + 1];

#[derive(Clone)]
pub(super) struct Corner {
    /// Those of some route from it to the goal.
    pub ticks: u64,
    /// The bearings in which that route has still to be followed.
    pending: Bearings,
    /// Whether it is one jump from the start.
    is_first: bool,
    /// Its square, once a jump has landed on it.
    x: u32,
    y: u32,
    /// The number of its fan, once it has been left.
    fan: Option<u32>,
    /// The bearings of its jumps, or until then, all.
    bearings: Bearings,
}

impl Corner {
    const UNKNOWN: Self = Self {
        ticks: UNREACHED,
        pending: 0,
        is_first: false,
        x: 0,
        y: 0,
        fan: None,
        bearings: Bearings::MAX,
    };

    #[inline(always)]
    fn square(&self) -> Square {
        Square::new(self.x.into(), self.y.into())
    }
}

pub(super) struct JumpSearch {
    pub map: Corners,
    pub corners: Vec<Corner>,
    jumps: Vec<Jump>,
    fans: Vec<Fan>,
    /// The corners that the last trip marked.
    touched: Vec<u32>,
    queue: Queue,
    /// The ticks of the best route so far.
    best: u64,
}

impl JumpSearch {
    pub fn new(map: Corners) -> Result<Self> {
        Ok(Self {
            corners: memory::filled(map.count(), Corner::UNKNOWN)?,
            jumps: Vec::new(),
            fans: Vec::new(),
            touched: Vec::new(),
            queue: Queue::default(),
            best: UNREACHED,
            map,
        })
    }

    /// The ticks of the trip, whose ends differ. With `all_ties`, those of every corner on every
    /// shortest route are then exact too.
    pub fn run(
        &mut self,
        trip: Trip,
        all_ties: bool,
        progress: &Progress,
    ) -> Result<Option<u64>, Halt> {
        self.forget_last_trip();
        let least = self.map.distance(trip.from, trip.to);
        if self.leave_start(trip)? {
            return Ok(Some(least));
        }
        let last_jumps = self.find_jumps(trip.to, trip)?;
        self.follow(last_jumps.clone(), 0, trip)?;
        self.jumps.truncate(last_jumps.start as usize);

        let mut expanded = 0_usize;
        while let Some(number) = self.queue.pop() {
            let floor = least + self.queue.level as u64 * WIDE.straight;
            if floor + u64::from(!all_ties) > self.best {
                break;
            }
            let pending = std::mem::take(&mut self.corners[number].pending);
            if pending == 0 {
                continue; // It got cheaper after this entry was queued.
            }
            self.expand(number, pending, trip)?;
            expanded += 1;
            if expanded.is_multiple_of(CORNERS_BETWEEN_REPORTS) {
                progress.report(expanded.min(self.corners.len()), self.corners.len())?;
            }
        }
        Ok((self.best != UNREACHED).then_some(self.best))
    }

    fn forget_last_trip(&mut self) {
        for number in self.touched.drain(..) {
            let corner = &mut self.corners[number as usize];
            corner.ticks = UNREACHED;
            corner.is_first = false;
        }
        self.queue.clear();
        self.best = UNREACHED;
    }

    /// Marks the corners that are one jump from the start, and says whether the goal is.
    fn leave_start(&mut self, trip: Trip) -> Result<bool, Halt> {
        let mut is_in_sight = false;
        self.map.with_goal(trip.to, |map| {
            map.jumps(trip.from, DIAGONALS, trip.most_area(), |end| {
                is_in_sight |= end == trip.to;
                if let Some(number) = map.number(end) {
                    memory::push(&mut self.touched, number as u32)?;
                    self.corners[number].is_first = true;
                }
                Ok(())
            })
        })?;
        Ok(is_in_sight)
    }

    /// Follows a corner's jumps of these `bearings`, a run of neighbouring ones at a time.
    #[inline(always)]
    fn expand(&mut self, number: usize, bearings: Bearings, trip: Trip) -> Result<(), Halt> {
        let Corner { ticks, fan, .. } = self.corners[number];
        let fan = match fan {
            Some(fan) => fan as usize,
            None => self.add_fan(number, trip)?,
        };
        let mut left = u32::from(bearings);
        while left != 0 {
            let first = left.trailing_zeros();
            let end = first + (left >> first).trailing_ones();
            left &= u32::MAX << end;
            let starts = &self.fans[fan];
            self.follow(starts[first as usize]..starts[end as usize], ticks, trip)?;
        }
        Ok(())
    }

    /// Finds and keeps a corner's jumps, and returns the number of their fan.
    #[inline(never)]
    fn add_fan(&mut self, number: usize, trip: Trip) -> Result<usize, Halt> {
        let found = self.find_jumps(self.corners[number].square(), trip)?;
        let jumps = &mut self.jumps[found.start as usize..];
        jumps.sort_unstable_by_key(|jump| jump.bearing);
        let before = |bearing| jumps.partition_point(|jump| usize::from(jump.bearing) < bearing);
        let fan = std::array::from_fn(|bearing| found.start + before(bearing) as u32);
        let corner = &mut self.corners[number];
        corner.bearings = jumps.iter().fold(0, |all, jump| all | 1 << jump.bearing);
        corner.fan = Some(self.fans.len() as u32);
        memory::push(&mut self.fans, fan)?;
        Ok(self.fans.len() - 1)
    }

    /// Adds the jumps from `from` to all the others, and says where they are.
    fn find_jumps(&mut self, from: Square, trip: Trip) -> Result<Range<u32>, Halt> {
        let map = &self.map;
        let first = self.jumps.len();
        let found = map.jumps(from, DIAGONALS, trip.most_area(), |end| {
            let number = map.number(end).expect("a jump ends on a corner");
            self.corners[number].x = end.x as u32;
            self.corners[number].y = end.y as u32;
            let bearing = bearing::between(map, from, end);
            let jump = Jump {
                ticks: map.distance(from, end),
                corner: number as u32,
                bearing: bearing as u8,
                onward: bearing::onward(map, end, bearing),
            };
            memory::push(&mut self.jumps, jump)
        });
        found.inspect_err(|_| self.jumps.truncate(first))?;
        Ok(first as u32..self.jumps.len() as u32)
    }

    /// Makes an offer along each of `jumps`, which begin `ticks` from the goal.
    #[inline(always)]
    fn follow(&mut self, jumps: Range<u32>, ticks: u64, trip: Trip) -> Result<()> {
        let least = self.map.distance(trip.from, trip.to);
        for jump in &self.jumps[jumps.start as usize..jumps.end as usize] {
            let corner = &mut self.corners[jump.corner as usize];
            let offer = ticks + jump.ticks;
            if offer >= corner.ticks {
                continue;
            }
            memory::push(&mut self.touched, jump.corner)?;
            corner.ticks = offer;
            corner.pending = jump.onward;
            // Most corners in sight are on a wall that faces the jump, where no route goes on.
            if jump.onward & corner.bearings == 0 && !corner.is_first {
                continue;
            }
            let estimate = offer + self.map.distance(corner.square(), trip.from);
            if estimate <= self.best {
                let level = (estimate - least) / WIDE.straight;
                self.queue.push(level as usize, jump.corner)?;
                if corner.is_first {
                    self.best = estimate;
                }
            }
        }
        Ok(())
    }
}
