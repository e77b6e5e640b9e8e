//! Breadth-first search, a tile at a time.
//!
//! In each round, every tile that the front can enter is loaded with its halo, and plays a few
//! moves in registers. All tiles read what was seen before the round, so they stay in step.

use fearless_simd::{Simd, dispatch};

use super::agenda::{Agenda, NEIGHBOURHOOD, call_round};
use super::bits::{Bits, OWN, SIDE};
use super::gait::{Choice, Gait, King, Knight, Listed, Wazir};
use super::patch::Patch;
use super::visit::Visit;
use super::yardstick::Yardstick;
use super::{Area, Compass, Fence, Floor, PARTS, Planes, Progress, Stop};
use crate::Square;
use crate::piece::Moves;

const VISITS_BETWEEN_REPORTS: usize = 1 << 16;

/// Where a wave has to go.
pub(crate) struct Course<'a> {
    pub moves: &'a Moves,
    pub start: Square,
    /// A route matters only if it passes one of these. With none, every route matters.
    pub fences: &'a [Fence],
}

/// The distances that it finds are exact along the routes that matter, and never too low.
pub(crate) struct Wave<'a> {
    pub floor: &'a Floor,
    progress: &'a Progress<'a>,
    agenda: Agenda,
    /// Laid out like the floor's rows, but without the halo.
    seen: Vec<u32>,
    /// What each due tile will have seen when the round is over.
    next: Vec<Bits>,
    distances: Planes,
    /// The distance that the next round starts with.
    distance: u32,
    yardstick: Yardstick,
}

impl<'a> Wave<'a> {
    pub fn new(floor: &'a Floor, progress: &'a Progress<'a>) -> Self {
        let side = floor.area.width().max(floor.area.height());
        Self {
            floor,
            progress,
            agenda: Agenda::new(floor),
            seen: vec![0; floor.rows.len()],
            next: Vec::new(),
            distances: Planes::with_room(floor.tiles(), side as u64),
            distance: 0,
            yardstick: Yardstick::new(floor.area),
        }
    }

    /// Searches until nothing is left, or until `arrived` holds.
    pub fn spread(
        &mut self,
        course: &Course,
        mut arrived: impl FnMut(&Self) -> bool,
    ) -> Result<(), Stop> {
        let (floor, moves, choice) = (self.floor, course.moves, Choice::of(course.moves));
        let compass = Compass::new(moves);
        let deadline = |tile| deadline(&compass, course.fences, floor.area_of(tile));
        self.restart(course.start);
        self.yardstick.restart(moves);
        let mut visits = 0;
        loop {
            match choice {
                Choice::Wazir => self.round(Wazir, &deadline),
                Choice::King => self.round(King, &deadline),
                Choice::Knight => self.round(Knight, &deadline),
                Choice::Near => self.round(Listed::<4>(moves), &deadline),
                Choice::Middling => self.round(Listed::<2>(moves), &deadline),
                Choice::Far => self.round(Listed::<1>(moves), &deadline),
            }
            if self.agenda.calls.len == 0 || arrived(self) {
                return Ok(());
            }
            let due = self.agenda.due.len;
            if self
                .yardstick
                .count_round(due)
                .is_some_and(|par| self.squares_seen() < par)
            {
                return Err(Stop::Thin);
            }
            visits += due;
            if visits >= VISITS_BETWEEN_REPORTS {
                visits = 0;
                self.progress
                    .report(self.agenda.touched.len(), floor.tiles())?;
            }
        }
    }

    #[inline(always)]
    pub fn seen(&self, tile: usize) -> Bits {
        Bits(self.seen.as_chunks().0[tile])
    }

    /// The distances in a tile. They are 0 on the squares that were not seen.
    #[inline(always)]
    pub fn planes(&self, tile: usize) -> &[Bits] {
        let slot = self.agenda.marks.slot(tile);
        slot.map_or(&[], |slot| self.distances.of(slot))
    }

    /// No distance that it found is greater.
    pub fn furthest(&self) -> u32 {
        self.distance - 1
    }

    /// Whether a fence held it back anywhere.
    pub fn was_fenced(&self) -> bool {
        self.agenda.refused
    }

    #[inline]
    pub fn has_seen(&self, square: Square) -> bool {
        let (tile, spot) = self.floor.locate(square);
        self.seen[tile * SIDE + spot.row] >> spot.bit & 1 != 0
    }

    #[inline]
    pub fn distance_to(&self, square: Square) -> Option<u32> {
        if !(self.floor.area.contains(square) && self.has_seen(square)) {
            return None;
        }
        let (tile, spot) = self.floor.locate(square);
        Some(self.distances.number(self.agenda.marks.slot(tile)?, spot))
    }

    fn squares_seen(&self) -> usize {
        let mut squares = 0;
        dispatch!(self.floor.vectors, _ => for &tile in &self.agenda.touched {
            squares += self.seen(tile as usize).count() as usize;
        });
        squares
    }

    fn restart(&mut self, start: Square) {
        for &tile in &self.agenda.touched {
            self.seen.as_chunks_mut().0[tile as usize] = [0; SIDE];
        }
        let (tile, spot) = self.floor.locate(start);
        self.seen[tile * SIDE + spot.row] = 1 << spot.bit;
        self.agenda.restart(self.floor, tile);
        self.distances.resize(0);
        self.distance = 0;
    }

    fn round<G: Gait>(&mut self, gait: G, deadline: &dyn Fn(usize) -> u32) {
        self.distances.make_room_for(self.distance.into());
        dispatch!(self.floor.vectors, simd => {
            self.agenda.admit(self.distance, deadline);
            self.distances.resize(self.agenda.touched.len());
            self.visit_due(simd, gait);
            self.commit();
        });
        self.distance += G::MOVES;
    }

    #[inline(always)]
    fn visit_due<S: Simd, G: Gait>(&mut self, simd: S, gait: G) {
        let (floor, seen, distance) = (self.floor, &self.seen[..], self.distance);
        let due = self.agenda.due.tiles();
        let calls = self.agenda.calls.room_for(due.len() * NEIGHBOURHOOD);
        if self.next.len() < due.len() {
            self.next.resize(2 * due.len(), Bits::NONE);
        }
        let mut called = 0;
        for (&tile, next) in due.iter().zip(&mut self.next) {
            let tile = tile as usize;
            let open = Patch::round(simd, &floor.rows, tile);
            let before = Patch::round(simd, seen, tile)
                | Patch::round(simd, seen, tile - floor.tall).left(SIDE as u32)
                | Patch::round(simd, seen, tile + floor.tall).right(SIDE as u32);

            let visit = Visit::play(gait, distance, before, open);
            visit.seen().columns(OWN).core().store(next);
            self.agenda.marks.close_if(visit.fills(open), tile);
            visit.record(
                self.distances
                    .of_mut(self.agenda.marks.slot(tile).unwrap_or(0)),
            );
            called += call_round(floor, tile, visit.front_rows(), &mut calls[called..]);
        }
        self.agenda.calls.len = called;
    }

    #[inline(always)]
    fn commit(&mut self) {
        let (seen, _) = self.seen.as_chunks_mut();
        for (&tile, next) in self.agenda.due.tiles().iter().zip(&self.next) {
            seen[tile as usize] = next.0;
        }
    }
}

/// The greatest distance at which a route that matters can be in `area`.
fn deadline(compass: &Compass, fences: &[Fence], area: Area) -> u32 {
    if fences.is_empty() {
        return u32::MAX;
    }
    let highest = compass.highest(area);
    let times = fences.iter().map(|fence| fence.deadline(&highest));
    u32::try_from(times.fold(0, i64::max) / PARTS).unwrap_or(u32::MAX)
}
