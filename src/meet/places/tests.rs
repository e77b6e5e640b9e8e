//! Holds the solvers equal to trying every choice, on tables that no board need have. Random costs
//! leave far wider gaps than distances do, so these tables make the searches branch.

use fastrand::Rng;

use super::centre::{Centre, Pieces};
use super::incumbent::{Grain, Incumbent};
use super::median;
use super::table::{CHUNK, Row, Table, Trips};
use crate::runtime::deadline::Deadline;
use crate::{Control, Objective, Result};

#[derive(Debug)]
struct Instance {
    /// For each piece, its weight, its delay and its trip to each site.
    pieces: Vec<(f64, f64, Vec<f64>)>,
    count: usize,
    is_whole: bool,
}

struct Lookup<'a> {
    instance: &'a Instance,
    has_row: Vec<bool>,
}

impl Pieces for Lookup<'_> {
    fn add_rows(&mut self, numbers: &[usize], table: &mut Table) -> Result<()> {
        for &number in numbers {
            let (weight, delay, trips) = &self.instance.pieces[number];
            let mut chunks = vec![[f64::INFINITY; CHUNK]; table.chunks()];
            chunks.as_flattened_mut()[..trips.len()].copy_from_slice(trips);
            let row = Row::new(Trips::Real(chunks), *weight, *delay, table.vectors)?;
            table.rows.push(row);
            self.has_row[number] = true;
        }
        Ok(())
    }

    fn rows_a_check(&self) -> usize {
        1 + self.has_row.len() / 8
    }

    fn others(&mut self, sites: &[usize]) -> Result<Vec<(usize, f64)>> {
        let costs = self.instance.costs(sites).enumerate();
        Ok(costs.filter(|&(number, _)| !self.has_row[number]).collect())
    }
}

impl Instance {
    fn any(rng: &mut Rng, pieces: usize, sites: usize, count: usize) -> Self {
        let is_whole = rng.bool();
        let range = [3.0, 30.0, 1000.0][rng.usize(..3)];
        let cut_off = [0, 0, 10, 50][rng.usize(..4)];
        let has_traits = rng.bool();
        let number = |rng: &mut Rng, range: f64| match is_whole {
            true => (rng.f64() * range).floor(),
            false => rng.f64() * range,
        };
        let piece = |_| {
            let (weight, delay) = match has_traits {
                true => (1.0 + number(rng, 9.0), number(rng, range)),
                false => (1.0, 0.0),
            };
            let trip = |_| match rng.u8(..100) < cut_off {
                true => f64::INFINITY,
                false => number(rng, range),
            };
            (weight, delay, (0..sites).map(trip).collect())
        };
        Self {
            pieces: (0..pieces).map(piece).collect(),
            count,
            is_whole,
        }
    }

    fn sites(&self) -> usize {
        self.pieces[0].2.len()
    }

    fn costs(&self, sites: &[usize]) -> impl Iterator<Item = f64> {
        self.pieces.iter().map(move |(weight, delay, trips)| {
            let trips = sites.iter().map(|&site| trips[site]);
            delay + weight * trips.fold(f64::INFINITY, f64::min)
        })
    }

    fn cost(&self, sites: &[usize], objective: Objective) -> f64 {
        match objective {
            Objective::Total => self.costs(sites).sum(),
            Objective::Longest => self.costs(sites).fold(0.0, f64::max),
        }
    }

    /// The least cost of `chosen` and any later sites.
    fn try_all(&self, chosen: &mut Vec<usize>, objective: Objective) -> f64 {
        if chosen.len() == self.count.min(self.sites()) {
            return self.cost(chosen, objective);
        }
        let mut least = f64::INFINITY;
        for site in chosen.last().map_or(0, |last| last + 1)..self.sites() {
            chosen.push(site);
            least = least.min(self.try_all(chosen, objective));
            chosen.pop();
        }
        least
    }

    fn solve(&self, objective: Objective, gap: f64, control: &Control) -> Option<Incumbent> {
        let grain = if self.is_whole {
            Grain::Whole
        } else {
            Grain::Real
        };
        let mut centre = Centre {
            pieces: &mut Lookup {
                instance: self,
                has_row: vec![false; self.pieces.len()],
            },
            table: &mut Table {
                sites: self.sites(),
                rows: Vec::new(),
                vectors: control.vectors(),
            },
            count: self.count,
            deadline: &mut Deadline::unlimited(),
        };
        let mut best = Incumbent::new(grain, gap);
        if !centre.any_choice(&mut best).unwrap() {
            return None;
        }
        if objective == Objective::Longest {
            centre.solve(&mut best).unwrap();
            return Some(best);
        }
        let missing = (0..self.pieces.len()).filter(|&it| !centre.pieces.has_row[it]);
        let missing: Vec<usize> = missing.collect();
        centre.pieces.add_rows(&missing, centre.table).unwrap();
        let first = std::mem::replace(&mut best, Incumbent::new(grain, gap)).sites;
        best.offer(&first, centre.table.total(&first));
        median::solve(centre.table, self.count, &mut best, centre.deadline).unwrap();
        Some(best)
    }

    fn check(&self) {
        let control = &Control::new();
        for objective in [Objective::Total, Objective::Longest] {
            let least = self.try_all(&mut Vec::new(), objective);
            let rounding = if self.is_whole { 0.0 } else { 1e-9 * least };
            for gap in [0.0, 0.1] {
                let Some(best) = self.solve(objective, gap, control) else {
                    assert_eq!(least, f64::INFINITY, "{self:?}");
                    continue;
                };
                let cost = self.cost(&best.sites, objective);
                let bound = best.lower_bound;
                let case = format!("{objective:?}: {bound} ≤ {least} ≤ {cost} within {gap}");
                assert!(best.sites.len() <= self.count, "{case} for {self:?}");
                assert!(cost <= best.cost + rounding, "{case} for {self:?}");
                assert!(bound <= least + rounding, "{case} for {self:?}");
                assert!(best.cost <= bound * (1.0 + gap), "{case} for {self:?}");
            }
        }
    }
}

#[test]
fn small_tables_agree_with_trying_every_choice() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let [pieces, sites, count] = [1..25, 1..14, 2..6].map(|range| rng.usize(range));
        Instance::any(rng, pieces, sites, count).check();
    }
}

/// More sites than a core holds, so that pricing has to find the right ones.
#[test]
fn wide_tables_agree_with_trying_every_pair() {
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let [pieces, sites] = [4..10, 320..450].map(|range| rng.usize(range));
        Instance::any(rng, pieces, sites, 2).check();
    }
}

/// More rows than one word of a set holds.
#[test]
fn tall_tables_agree_with_trying_every_choice() {
    for seed in 0..4 {
        let rng = &mut Rng::with_seed(seed);
        let mut instance = Instance::any(rng, 1, 9, 4);
        // Each piece is dear on its own four sites, so that hardly any is implied by the others.
        let subsets = (0..1_u32 << 9).filter(|subset| subset.count_ones() == 4);
        let trips = |subset: u32| {
            let trip = |site: u32| f64::from((subset >> site & 1) * 100 + rng.u32(..20));
            (1.0, 0.0, (0..9).map(trip).collect())
        };
        instance.pieces = subsets.map(trips).collect();
        instance.check();
    }
}

#[test]
fn every_vector_width_chooses_the_same_sites() {
    for seed in 0..10 {
        let instance = Instance::any(&mut Rng::with_seed(seed), 12, 70, 3);
        for objective in [Objective::Total, Objective::Longest] {
            let answer = |control: &Control| {
                let best = instance.solve(objective, 0.02, control)?;
                Some((best.sites, best.cost, best.lower_bound))
            };
            let answers: Vec<_> = Control::new().at_each_width().iter().map(answer).collect();
            assert!(answers.iter().all(|it| *it == answers[0]), "{answers:?}");
        }
    }
}
