//! Breadth-first search, a square at a time: for long leaps, thin fronts and small boards.

use std::array::from_fn;

use super::{Area, Progress};
use crate::board::Grid;
use crate::distance::UNREACHED;
use crate::piece::Moves;
use crate::{Result, Square};

/// No distance is as great as this, or as [`UNREACHED`].
pub(crate) const WALL: u32 = UNREACHED - 1;
const SQUARES_BETWEEN_REPORTS: usize = 1 << 18;
const FIRST_ROOM: usize = 1 << 10;

pub(crate) struct Queue<'a> {
    grid: &'a Grid,
    area: Area,
    progress: &'a Progress<'a>,
    /// Each row ends in walls enough to stop a leap off either side.
    stride: usize,
    distances: Vec<u32>,
    waiting: Vec<u32>,
    used: bool,
}

impl<'a> Queue<'a> {
    /// For pieces that leap at most `reach` squares sideways.
    pub fn new(grid: &'a Grid, area: Area, reach: usize, progress: &'a Progress<'a>) -> Self {
        let stride = area.width() + reach.min(area.width() - 1);
        let mut distances = Vec::with_capacity(stride * area.height());
        for y in 0..area.height() {
            let cells = area.row(grid, y).iter();
            distances.extend(cells.map(|&cell| if cell == 0 { WALL } else { UNREACHED }));
            distances.resize((y + 1) * stride, WALL);
        }
        Self {
            grid,
            area,
            progress,
            stride,
            distances,
            waiting: Vec::new(),
            used: false,
        }
    }

    /// Searches from `start` until it has reached all of `goals`, or to the end if there are none.
    pub fn spread(&mut self, moves: &Moves, start: Square, goals: &[Square]) -> Result<()> {
        if std::mem::replace(&mut self.used, true) {
            for distance in &mut self.distances {
                *distance = if *distance == WALL { WALL } else { UNREACHED };
            }
        }
        let (width, height) = (self.area.width(), self.area.height());
        let fitting = moves.iter().filter(|played| {
            (played.dx.unsigned_abs() as usize) < width
                && (played.dy.unsigned_abs() as usize) < height
        });
        let stride = self.stride as i32;
        let offset = |dx: i32, dy: i32| (dy * stride + dx) as u32;
        let mut leaps = fitting.clone().map(|played| offset(played.dx, played.dy));
        let mut next_leap = |_| leaps.next().unwrap_or(0);
        if moves.iter().any(|played| !played.passes.is_empty()) {
            let (grid, area, fitting) = (self.grid, self.area, fitting.collect::<Vec<_>>());
            let free = |leap: usize, here: u32| {
                let (x, y) = (here % stride as u32, here / stride as u32);
                let from = area.least.shifted(x.into(), y.into());
                grid.step(fitting[leap], from).is_some()
            };
            return self.run(leaps.collect::<Vec<_>>(), free, start, goals);
        }
        // A fixed number of leaps unrolls. The spare ones go nowhere.
        let free = |_, _| true;
        match fitting.count() {
            0..=4 => self.run(from_fn::<_, 4, _>(&mut next_leap), free, start, goals),
            5..=8 => self.run(from_fn::<_, 8, _>(&mut next_leap), free, start, goals),
            _ => self.run(leaps.collect::<Vec<_>>(), free, start, goals),
        }
    }

    fn run(
        &mut self,
        leaps: impl AsRef<[u32]>,
        free: impl Fn(usize, u32) -> bool,
        start: Square,
        goals: &[Square],
    ) -> Result<()> {
        let (leaps, start) = (leaps.as_ref(), self.index(start));
        self.distances[start] = 0;
        let room = FIRST_ROOM.min(self.distances.len()) + leaps.len();
        self.waiting.resize(self.waiting.len().max(room), 0);
        self.waiting[0] = start as u32;
        let (mut tail, mut done, mut report) = (1, 0, SQUARES_BETWEEN_REPORTS);
        let mut missing = goals.iter().peekable();
        while tail > 0 {
            let (distances, waiting) = (&mut self.distances[..], &mut self.waiting[..]);
            let mut head = 0;
            while head < tail && tail + leaps.len() <= waiting.len() {
                let here = waiting[head];
                let further = distances[here as usize] + 1;
                head += 1;
                for (leap, offset) in leaps.iter().enumerate() {
                    let next = here.wrapping_add(*offset);
                    if let Some(distance @ &mut UNREACHED) = distances.get_mut(next as usize)
                        && free(leap, here)
                    {
                        *distance = further;
                        waiting[tail] = next;
                        tail += 1;
                    }
                }
            }
            // The queue is full or empty. Moving it back keeps it as small as the front.
            self.waiting.copy_within(head..tail, 0);
            (tail, done) = (tail - head, done + head);
            self.waiting
                .resize(self.waiting.len().max(4 * tail + leaps.len()), 0);
            while missing
                .next_if(|&&goal| self.distance_to(goal).is_some())
                .is_some()
            {}
            if !goals.is_empty() && missing.peek().is_none() {
                break;
            }
            if done >= report {
                report = done + SQUARES_BETWEEN_REPORTS;
                self.progress.report(done, self.distances.len())?;
            }
        }
        Ok(())
    }

    #[inline]
    fn index(&self, square: Square) -> usize {
        let (x, y) = self.area.offset(square);
        y * self.stride + x
    }

    #[inline]
    pub fn distance_to(&self, square: Square) -> Option<u32> {
        let inside = self.area.contains(square);
        inside
            .then(|| self.distances[self.index(square)])
            .filter(|&distance| distance < WALL)
    }

    /// The area's rows: distances, [`WALL`] or [`UNREACHED`].
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        let rows = self.distances.chunks_exact(self.stride);
        rows.map(|row| &row[..self.area.width()])
    }

    /// The area's distances, row after row, or [`UNREACHED`].
    pub fn into_distances(self) -> Vec<u32> {
        let (mut distances, width) = (self.distances, self.area.width());
        for y in 1..self.area.height() {
            distances.copy_within(y * self.stride..y * self.stride + width, y * width);
        }
        distances.truncate(self.area.squares());
        for distance in &mut distances {
            *distance |= u32::from(*distance == WALL);
        }
        distances
    }
}
