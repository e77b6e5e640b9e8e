//! A few promising sites, with their columns of the table side by side, for the inner loops.

use crate::Result;
use crate::meet::places::table::{Table, greater, lesser};
use crate::runtime::memory;

/// A sum is kept in this many parts, in an order that is the same for every vector width.
const LANES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub site: usize,
    pub region: usize,
}

pub(super) struct Core<'a> {
    pub table: &'a Table,
    /// In order of site.
    pub members: Vec<Member>,
    /// The members' sites, and after them any that [`Self::include`] added.
    pub sites: Vec<usize>,
    /// Column after column, each as long as [`padded`] says.
    costs: Vec<f64>,
    /// The cost of some choice. Costs are capped at it, so that none is infinite. That changes no
    /// worth as long as no multiplier is above it.
    pub ceiling: f64,
}

/// The length of a list with an entry for each piece, and then zeros to fill the lanes.
pub(super) fn padded(table: &Table) -> usize {
    table.rows.len().next_multiple_of(LANES)
}

impl<'a> Core<'a> {
    pub fn new(table: &'a Table, members: &[Member], ceiling: f64) -> Result<Self> {
        let length = padded(table);
        let mut costs = memory::zeroed(members.len() * length)?;
        for (piece, row) in table.rows.iter().enumerate() {
            for (column, member) in costs.chunks_exact_mut(length).zip(members) {
                column[piece] = lesser(row.cost(member.site), ceiling);
            }
        }
        Ok(Self {
            table,
            members: members.to_vec(),
            sites: members.iter().map(|member| member.site).collect(),
            costs,
            ceiling,
        })
    }

    /// The number of the column of `site`, which is added if need be, as no member.
    pub fn include(&mut self, site: usize) -> Result<usize> {
        if let Some(number) = self.sites.iter().position(|&other| other == site) {
            return Ok(number);
        }
        let rows = self.table.rows.iter();
        let costs = rows.map(|row| lesser(row.cost(site), self.ceiling));
        let column = costs.chain(std::iter::repeat(0.0)).take(padded(self.table));
        memory::extend(&mut self.costs, column)?;
        self.sites.push(site);
        Ok(self.sites.len() - 1)
    }

    #[inline(always)]
    pub fn column(&self, number: usize) -> &[f64] {
        let length = padded(self.table);
        &self.costs[number * length..][..length]
    }
}

/// Σ `term(a, b)` over two padded lists.
#[inline(always)]
pub(super) fn sum_of(a: &[f64], b: &[f64], term: impl Fn(f64, f64) -> f64) -> f64 {
    let mut sums = [0.0; LANES];
    for (a, b) in a
        .as_chunks::<LANES>()
        .0
        .iter()
        .zip(b.as_chunks::<LANES>().0)
    {
        for lane in 0..LANES {
            sums[lane] += term(a[lane], b[lane]);
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// What one piece adds to a site's worth.
#[inline(always)]
pub(super) fn saving(multiplier: f64, cost: f64) -> f64 {
    greater(multiplier - cost, 0.0)
}

#[inline(always)]
pub(super) fn worth(multipliers: &[f64], column: &[f64]) -> f64 {
    sum_of(multipliers, column, saving)
}
