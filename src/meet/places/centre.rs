//! The least longest trip: the p-centre problem, by set covers for a growing few of the pieces.
//!
//! If no K sites serve those few within a radius, none serve all. If some do, one search from them
//! checks the others, and the latest joins the few. The radius is bisected between
//! the lower bound and the best choice. Most pieces are never searched from.

use fearless_simd::dispatch;

use super::cover;
use super::incumbent::Incumbent;
use super::table::{CHUNK, Row, Table, greater};
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;

/// Once the lower bound is this share of the best cost, the radius is no longer bisected, but set
/// just below that cost. Proofs near the end are the dear ones, and that way there is only one.
const NEAR: f64 = 0.9;

/// All the pieces, by their numbers, whether the table has their rows or not.
pub(super) trait Pieces {
    /// Adds the rows of these pieces to `table`.
    fn add_rows(&mut self, numbers: &[usize], table: &mut Table) -> Result<()>;

    /// How many rows take as long to add as [`Self::others`] takes.
    fn rows_a_check(&self) -> usize;

    /// The number and the cost of each piece that has no row, on its cheapest of `sites`.
    fn others(&mut self, sites: &[usize]) -> Result<Vec<(usize, f64)>>;
}

pub(super) struct Centre<'a, P> {
    pub pieces: &'a mut P,
    pub table: &'a mut Table,
    /// The most places.
    pub count: usize,
    pub deadline: &'a mut Deadline,
}

impl<P: Pieces> Centre<'_, P> {
    /// Whether any sites serve every piece, which `best` then has. If none do, none serve the
    /// table's rows.
    pub fn any_choice(&mut self, best: &mut Incumbent) -> Result<bool> {
        self.pieces.add_rows(&[0], self.table)?;
        let mut sites = Vec::new();
        while best.sites.is_empty() {
            if !self.try_radius(f64::MAX, &mut sites, 1, best)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Improves `best`, which serves every piece, until it is proved.
    pub fn solve(&mut self, best: &mut Incumbent) -> Result<()> {
        let mut sites = best.sites.clone();
        while !best.is_proved() {
            let radius = match best.lower_bound >= NEAR * best.cutoff() {
                true => best.cutoff(),
                false => best.lower_bound.midpoint(best.cutoff()),
            };
            if !self.try_radius(radius, &mut sites, self.pieces.rows_a_check(), best)? {
                best.rule_out(radius);
            }
        }
        self.use_spare_places(best)
    }

    /// Whether some sites serve the table's rows within `radius`. If so, `sites` become those, and
    /// are offered to `best`, and up to `round_size` of the pieces that they leave late get rows.
    fn try_radius(
        &mut self,
        radius: f64,
        sites: &mut Vec<usize>,
        round_size: usize,
        best: &mut Incumbent,
    ) -> Result<bool> {
        if self.recentre(sites)? > radius {
            match cover::find(self.table, radius, self.count, self.deadline)? {
                Some(cover) => *sites = cover,
                None => return Ok(false),
            }
            self.recentre(sites)?;
        }
        let mut others = self.pieces.others(sites)?;
        let costs = others.iter().map(|&(_, cost)| cost);
        best.offer(sites, costs.fold(self.radius(sites), greater));
        others.retain(|&(_, cost)| cost > radius);
        self.add_latest(others, round_size)?;
        Ok(true)
    }

    /// Gives rows to the `count` dearest of `others`.
    fn add_latest(&mut self, mut others: Vec<(usize, f64)>, count: usize) -> Result<()> {
        others.shared_sort_by(|a, b| b.1.total_cmp(&a.1));
        let latest: Vec<usize> = others.iter().take(count).map(|it| it.0).collect();
        self.pieces.add_rows(&latest, self.table)
    }

    /// Places that the longest trip does not need still shorten other trips. Each goes to the row
    /// that gains most.
    fn use_spare_places(&mut self, best: &mut Incumbent) -> Result<()> {
        let sites = &mut best.sites;
        if self.table.sites <= self.count {
            *sites = (0..self.table.sites).collect();
            return Ok(());
        }
        if sites.len() < self.count {
            let others = self.pieces.others(sites)?;
            self.add_latest(others, self.count - sites.len())?;
        }
        let table = &*self.table;
        while sites.len() < self.count {
            self.deadline.tick(table.rows.len() * table.chunks())?;
            let gains = table
                .rows
                .iter()
                .map(|row| (row.cheapest(sites) - row.lowest(), row));
            match gains.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((gain, row)) if gain > 0.0 => sites.push(centre_of(table, &[row])?),
                _ => break,
            }
        }
        Ok(())
    }

    /// The dearest of the table's rows, with places on `sites`.
    fn radius(&self, sites: &[usize]) -> f64 {
        let costs = self.table.rows.iter().map(|row| row.cheapest(sites));
        costs.fold(0.0, greater)
    }

    /// Moves each place to the centre of the rows that it serves, while that shrinks the radius,
    /// which it returns. A spare place takes the dearest row.
    fn recentre(&mut self, sites: &mut Vec<usize>) -> Result<f64> {
        let table = &*self.table;
        let mut radius = f64::INFINITY;
        loop {
            let mut clusters = vec![Vec::new(); sites.len()];
            let mut dearest_first: Vec<&Row> = memory::collect(table.rows.iter())?;
            dearest_first.shared_sort_by(|a, b| b.cheapest(sites).total_cmp(&a.cheapest(sites)));
            if sites.len() < self.count {
                clusters.push(vec![dearest_first.remove(0)]);
            }
            for row in dearest_first {
                let cost = |&place: &usize| row.cost(sites[place]);
                let nearest = (0..sites.len()).min_by(|a, b| cost(a).total_cmp(&cost(b)));
                clusters[nearest.unwrap_or(0)].push(row);
            }
            clusters.retain(|cluster| !cluster.is_empty());
            self.deadline.tick(table.rows.len() * table.chunks())?;
            let centre = |rows: &Vec<&Row>| dispatch!(table.vectors, _ => centre_of(table, rows));
            let centres = memory::try_collect(clusters.iter().map(centre))?;
            let new_radius = self.radius(&centres);
            if new_radius >= radius {
                return Ok(radius);
            }
            radius = new_radius;
            *sites = centres;
        }
    }
}

/// The site on which the dearest of `rows` is cheapest.
#[inline(always)]
fn centre_of(table: &Table, rows: &[&Row]) -> Result<usize> {
    let mut floors = memory::zeroed::<f64>(table.chunks())?;
    for row in rows {
        for (floor, &least) in floors.iter_mut().zip(&row.least) {
            *floor = greater(*floor, least);
        }
    }
    let lowest = (0..floors.len()).min_by_key(|&chunk| floors[chunk].to_bits());
    let mut centre = 0;
    let mut radius = f64::INFINITY;
    for chunk in lowest.into_iter().chain(0..floors.len()) {
        if floors[chunk] >= radius {
            continue;
        }
        let mut radii = [0.0; CHUNK];
        for row in rows {
            for (radius, cost) in radii.iter_mut().zip(row.costs(chunk)) {
                *radius = greater(*radius, cost);
            }
        }
        for (offset, &other) in radii.iter().enumerate() {
            if other < radius {
                centre = chunk * CHUNK + offset;
                radius = other;
            }
        }
    }
    Ok(centre)
}
