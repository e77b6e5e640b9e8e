//! The searches of one meeting, one for each thread, and how the work is shared among them.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use fearless_simd::Level;

use super::sieve::Sieve;
use crate::board::Grid;
use crate::distance::octile::{Goal, SIDE, Search};
use crate::meet::Question;
use crate::{Control, Cost, Placed, Result, Route, Square};

/// Below this many squares in all searches together, starting a thread costs more than it saves.
const WORTH_THREADS: u64 = if cfg!(test) { 0 } else { 1 << 18 };
/// The same for the cost of all routes together.
const ROUTES_WORTH_THREADS: f64 = if cfg!(test) { 0.0 } else { 3e4 };

/// The pieces that start on one square.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub square: Square,
    pub copies: u32,
}

impl Walker {
    /// They come sorted by square.
    pub fn all(pieces: &[Placed]) -> Vec<Self> {
        let mut squares: Vec<Square> = pieces.iter().map(|placed| placed.square).collect();
        squares.sort_unstable();
        let walker = |alike: &[Square]| Self {
            square: alike[0],
            copies: alike.len() as u32,
        };
        squares.chunk_by(Square::eq).map(walker).collect()
    }

    /// The least and the greatest corner of the box round `walkers`.
    pub fn extent(walkers: &[Self]) -> (Square, Square) {
        let corner = |pick: fn(i64, i64) -> i64| {
            let squares = walkers.iter().map(|walker| walker.square);
            squares.fold(walkers[0].square, |a, b| {
                Square::new(pick(a.x, b.x), pick(a.y, b.y))
            })
        };
        (corner(i64::min), corner(i64::max))
    }
}

pub(super) struct Crew<'a> {
    grid: &'a Grid,
    walkers: &'a [Walker],
    control: &'a Control,
    level: Level,
    searches: Vec<Search>,
    /// Where the searches last ran inward to, if they still hold that.
    end: Option<Square>,
    /// For each search, the walkers that it then served.
    groups: Vec<Vec<usize>>,
    /// How many searches have been made, for the progress reports.
    done: usize,
}

impl<'a> Crew<'a> {
    pub fn new(grid: &'a Grid, walkers: &'a [Walker], control: &'a Control, level: Level) -> Self {
        let mut crew = Self {
            grid,
            walkers,
            control,
            level,
            searches: vec![Search::new(grid, level)],
            end: None,
            groups: Vec::new(),
            done: 0,
        };
        let (least, most) = Walker::extent(walkers);
        crew.hire(((most.x - least.x) * (most.y - least.y)) as u64);
        crew
    }

    /// Takes on the other threads, if searches of this many squares are worth it.
    fn hire(&mut self, squares: u64) {
        if squares * self.walkers.len() as u64 > WORTH_THREADS {
            let size = self.control.thread_count().min(self.walkers.len());
            self.searches
                .resize_with(size, || Search::new(self.grid, self.level));
        }
    }

    pub fn size(&self) -> usize {
        self.searches.len()
    }

    /// The control for a search that comes `later` searches from now.
    fn stage(&self, later: usize) -> Control {
        let stages = self.walkers.len() + 2;
        self.control
            .part((self.done + later).min(stages - 1), stages)
    }

    /// A search from `start`, to look at.
    pub fn scout(&mut self, start: Square, goal: Goal) -> Result<&Search> {
        self.end = None;
        let control = self.stage(0);
        self.searches[0].outward(self.grid, start, goal, &control)?;
        Ok(&self.searches[0])
    }

    /// Each walker's cost to `end`, unless one cannot get there.
    pub fn trips_to(&mut self, end: Square) -> Result<Option<Vec<Cost>>> {
        let (grid, walkers, control) = (self.grid, self.walkers, self.stage(0));
        // Walkers that come from the same side share the most of a search.
        let mut numbers: Vec<usize> = (0..walkers.len()).collect();
        if self.size() > 1 {
            numbers.sort_by_cached_key(|&number| {
                let start = walkers[number].square;
                (((start.y - end.y) as f64).atan2((start.x - end.x) as f64) * 1e3) as i32
            });
        }
        let groups = numbers.chunks(walkers.len().div_ceil(self.size()));
        self.groups = groups.map(<[usize]>::to_vec).collect();
        let jobs = self.searches.iter_mut().zip(&self.groups).collect();
        let outcomes = self.control.each(jobs, |(search, group)| {
            let starts: Vec<Square> = group.iter().map(|&number| walkers[number].square).collect();
            search.inward(grid, &starts, end, &control)
        });
        outcomes.into_iter().collect::<Result<()>>()?;
        (self.end, self.done) = (Some(end), self.done + 1);
        let mut trips = vec![None; walkers.len()];
        for (search, group) in self.searches.iter().zip(&self.groups) {
            for &number in group {
                trips[number] = search.cost(grid, walkers[number].square);
            }
        }
        self.hire((self.searches[0].patches().len() * SIDE * SIDE) as u64);
        Ok(trips.into_iter().collect())
    }

    /// Searches from the walkers with these `numbers`, and counts each into the sieve.
    pub fn count_in(&mut self, numbers: &[usize], sieve: &mut Sieve) -> Result<()> {
        self.end = None;
        let mut searches = std::mem::take(&mut self.searches);
        let (sieve, taken) = (Mutex::new(sieve), AtomicUsize::new(0));
        let sieve = || sieve.lock().unwrap_or_else(PoisonError::into_inner);
        let count_one = |search: &mut Search, job: usize| {
            let (number, control) = (numbers[job], self.stage(job));
            let goal = sieve().goal(number);
            let start = self.walkers[number].square;
            search.outward(self.grid, start, goal, &control.part(0, 2))?;
            sieve().count(number, search, &control.part(1, 2))
        };
        let workers = searches.iter_mut().take(numbers.len()).collect();
        let outcomes = self.control.each(workers, |search| {
            std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed))
                .take_while(|&job| job < numbers.len())
                .try_for_each(|job| count_one(search, job))
                .inspect_err(|_| taken.store(numbers.len(), Ordering::Relaxed))
        });
        (self.searches, self.done) = (searches, self.done + numbers.len());
        outcomes.into_iter().collect()
    }

    /// Each piece's route to `end`, which all of them can reach.
    pub fn routes_to(&mut self, question: &Question, end: Square) -> Result<Vec<Route>> {
        if self.end != Some(end) {
            self.trips_to(end)?;
        }
        let mut served_by = vec![0; self.walkers.len()];
        for (search, group) in self.groups.iter().enumerate() {
            group.iter().for_each(|&number| served_by[number] = search);
        }
        let search_for = |placed: &Placed| {
            let is_before = |walker: &Walker| walker.square < placed.square;
            &self.searches[served_by[self.walkers.partition_point(is_before)]]
        };
        let trip = |placed: &Placed| search_for(placed).cost(self.grid, placed.square);
        let length = question
            .pieces
            .iter()
            .filter_map(trip)
            .sum::<Cost>()
            .to_f64();
        let threads = if length > ROUTES_WORTH_THREADS {
            self.size()
        } else {
            1
        };
        let (share, control) = (question.pieces.len().div_ceil(threads), self.stage(0));
        let shares = self
            .control
            .each(question.pieces.chunks(share).collect(), |pieces| {
                let mut routes = Vec::with_capacity(pieces.len());
                for placed in pieces {
                    control.report(routes.len() as u64, share as u64)?;
                    routes.extend(search_for(placed).route_of(self.grid, placed));
                }
                Ok(routes)
            });
        let shares = shares.into_iter().collect::<Result<Vec<_>>>()?;
        Ok(shares.into_iter().flatten().collect())
    }
}
