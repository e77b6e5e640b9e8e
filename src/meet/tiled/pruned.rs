//! A meeting by tiles. A guess sets a ceiling on the cost, and bounds rule out what is above it.

use std::cmp::Reverse;

use super::party::{Member, Party};
use super::sweep::Sweeper;
use super::tally::Tally;
use super::{Found, places};
use crate::board::Grid;
use crate::distance::tiles::{Floor, Progress, Scout, Stop, Wave, descend};
use crate::meet::Question;
use crate::{Objective, Square};

/// How many pieces the first round of a `longest` meeting searches from.
const FIRST_BATCH: usize = 2;

pub(super) struct Solver<'a> {
    question: &'a Question<'a>,
    grid: &'a Grid,
    party: &'a Party<'a>,
    floor: &'a Floor,
    progress: &'a Progress<'a>,
    scout: Scout<'a>,
    sweeper: Sweeper<'a>,
}

/// What it takes to meet on one square.
struct Trial {
    square: Square,
    /// For each member.
    trips: Vec<Option<u32>>,
    cost: Option<u64>,
    /// For each member, if they were asked for and the cost is as low as was hoped.
    routes: Vec<Vec<Square>>,
}

impl<'a> Solver<'a> {
    pub fn new(
        question: &'a Question<'a>,
        grid: &'a Grid,
        party: &'a Party<'a>,
        floor: &'a Floor,
        progress: &'a Progress<'a>,
    ) -> Self {
        Self {
            question,
            grid,
            party,
            floor,
            progress,
            scout: Scout::new(Wave::new(floor, progress)),
            sweeper: Sweeper::new(party, floor, question.control, progress),
        }
    }

    /// `guesses` are allowed squares of the floor, and there is at least one.
    pub fn solve(mut self, guesses: &[Square]) -> Result<Option<Found>, Stop> {
        let mut trial = self.try_square(guesses[0], None)?;
        if let (None, Some(&second)) = (trial.cost, guesses.get(1)) {
            trial = self.try_square(second, None)?;
        }
        let places = places::within(
            trial.cost,
            self.party,
            self.floor,
            self.question.among,
            self.progress,
        )?;
        let tally = Tally::new(self.party.objective, self.floor, places, trial.cost);
        match self.party.objective {
            Objective::Total => self.total(tally),
            Objective::Longest => self.longest(tally, trial),
        }
    }

    fn total(&mut self, mut tally: Tally) -> Result<Option<Found>, Stop> {
        let members: Vec<&Member> = self.party.members.iter().collect();
        self.sweeper
            .sweep(&mut self.scout.wave, &mut tally, &members)?;
        let Some((cost, squares)) = tally.best(self.floor, self.question.all) else {
            return Ok(None);
        };
        drop(tally);
        let routes = match self.question.routes {
            true => self.try_square(squares[0], Some(cost))?.routes,
            false => Vec::new(),
        };
        Ok(Some(Found {
            cost,
            squares,
            routes,
        }))
    }

    /// Only a few pieces decide the longest trip. The best square for some of the pieces is the
    /// best for all if the rest are in time there; if not, the latest of them are counted in.
    fn longest(&mut self, mut tally: Tally, mut trial: Trial) -> Result<Option<Found>, Stop> {
        let party = self.party;
        let mut waiting: Vec<usize> = (0..party.members.len()).collect();
        // A trial takes a search for each kind, so a round should do at least as many.
        let mut batch = FIRST_BATCH.max(party.kinds.len());
        if self.sweeper.threads(batch) > 1 {
            batch = batch.max(self.sweeper.threads(waiting.len()));
        }
        loop {
            waiting.sort_by_cached_key(|&number| {
                let member = &party.members[number];
                let bound = party
                    .kind_of(member)
                    .compass
                    .bound(member.start, trial.square);
                Reverse((trial.trips[number].unwrap_or(u32::MAX), bound))
            });
            self.count_in(&mut tally, waiting.drain(..batch.min(waiting.len())))?;
            batch = (2 * batch).min(waiting.len());
            let Some((cost, mut squares)) = tally.best(self.floor, false) else {
                return Ok(None);
            };
            trial = self.try_square(squares[0], Some(cost))?;
            if let Some(ceiling) = trial.cost.into_iter().chain(tally.ceiling).min() {
                tally.lower_ceiling(ceiling);
            }
            if trial.cost != Some(cost) {
                continue;
            }
            if self.question.all {
                self.count_in(&mut tally, waiting.into_iter())?;
                squares = tally.best(self.floor, true).map_or(squares, |(_, all)| all);
            }
            let routes = trial.routes;
            return Ok(Some(Found {
                cost,
                squares,
                routes,
            }));
        }
    }

    fn count_in(
        &mut self,
        tally: &mut Tally,
        numbers: impl Iterator<Item = usize>,
    ) -> Result<(), Stop> {
        let members: Vec<&Member> = numbers.map(|number| &self.party.members[number]).collect();
        self.sweeper.sweep(&mut self.scout.wave, tally, &members)
    }

    /// Finds every trip to `square`, and the routes too if it costs no more than `hope`.
    fn try_square(&mut self, square: Square, hope: Option<u64>) -> Result<Trial, Stop> {
        let mut trial = Trial {
            square,
            trips: Vec::with_capacity(self.party.members.len()),
            cost: Some(0),
            routes: Vec::new(),
        };
        for kind in &self.party.kinds {
            let starts = self.party.starts(kind);
            self.scout.search(kind.moves, &starts, square)?;
            let distance_at = |square| self.scout.wave.distance_to(square);
            for member in &self.party.members[kind.members.clone()] {
                let trip = distance_at(member.start);
                trial.trips.push(trip);
                trial.cost = trial.cost.zip(trip).map(|(cost, trip)| {
                    self.party
                        .objective
                        .combine(cost, u64::from(trip) * member.weight)
                });
            }
            if self.question.routes && trial.cost.is_some() && trial.cost <= hope {
                let route = |&start| descend(self.grid, kind.moves, start, distance_at);
                trial.routes.extend(starts.iter().filter_map(route));
            }
            self.progress.report(0, 1)?;
        }
        Ok(trial)
    }
}
