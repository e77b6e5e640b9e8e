//! Pricing: the relaxation on all of a node's sites. It gives the node's bound, drops the sites that
//! are in no better choice, and picks the next core.
//!
//! A chunk's least costs bound the worth of its sites, and only chunks that may hold a leader are
//! read. That takes O(pieces × sites) at worst.

use fearless_simd::dispatch;

use super::core::{Core, Member, saving, worth};
use super::leaders::Leaders;
use super::node::Node;
use crate::Result;
use crate::meet::places::table::{CHUNK, Table, ones};
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;

/// The sites that join the core in a round, each the best of its batch, since neighbours add little.
const ENTRANTS: usize = 50;
/// A member with this share of a place stays in the core, whatever its worth.
const SHARE_THAT_STAYS: f64 = 1e-3;
/// A batch's bound and its sites' worths are rounded differently, by far less than this share.
const MARGIN: f64 = 1e-9;

/// The worths of one batch's sites.
struct Priced {
    batch: usize,
    worths: [f64; CHUNK],
}

/// The relaxation on all of a node's sites.
struct Prices<'a> {
    /// For each batch, a worth that none of its sites is above.
    most_worths: Vec<f64>,
    /// The batches that may hold a leader.
    priced: Vec<Priced>,
    leaders: Leaders<'a>,
    bound: f64,
}

/// Returns how far the bound on all sites is below that on `core`. `shares` are those that the last
/// ascent gave its members.
pub(super) fn price(
    node: &mut Node,
    core: &Core,
    shares: &[f64],
    cutoff: f64,
    deadline: &mut Deadline,
) -> Result<f64> {
    let quotas = node.quotas.clone();
    let mut core_leaders = Leaders::new(&quotas);
    let mut members = Vec::new();
    for (number, (&member, &share)) in core.members.iter().zip(shares).enumerate() {
        let worth = worth(&node.multipliers, core.column(number));
        core_leaders.offer(member.region, worth, member.site);
        let stays = share > SHARE_THAT_STAYS;
        memory::push(
            &mut members,
            (if stays { f64::INFINITY } else { worth }, member),
        )?;
    }
    let core_bound = core_leaders.bound(&node.multipliers);
    let prices = Prices::new(core.table, node, core_leaders, deadline)?;
    node.bound = node.bound.max(prices.bound);
    if node.bound > cutoff {
        return Ok(0.0);
    }
    let mut next_core = prices.worthiest(prices.best_of_each_batch(node)?, ENTRANTS);
    next_core.extend(prices.worthiest(members, node.core_size));
    next_core.extend(prices.leaders.owners());
    prices.drop_sites(node, cutoff);
    node.set_core(next_core);
    let is_core_enough = prices
        .leaders
        .owners()
        .all(|site| core.sites.contains(&site));
    Ok(if is_core_enough {
        0.0
    } else {
        core_bound - prices.bound
    })
}

impl<'a> Prices<'a> {
    /// `leaders` are those among some of the node's sites.
    fn new(
        table: &Table,
        node: &Node,
        mut leaders: Leaders<'a>,
        deadline: &mut Deadline,
    ) -> Result<Self> {
        let most_worths = dispatch!(table.vectors, _ => bound_batches(table, node, deadline))?;
        let mut priced = Vec::new();
        for (number, (batch, &most)) in node.live.iter().zip(&most_worths).enumerate() {
            if most >= leaders.floor(batch.region) * (1.0 - MARGIN) {
                let unpriced = Priced {
                    batch: number,
                    worths: [0.0; CHUNK],
                };
                memory::push(&mut priced, unpriced)?;
            }
        }
        dispatch!(table.vectors, _ => add_worths(table, node, &mut priced, deadline))?;
        leaders.clear();
        for Priced { batch, worths } in &priced {
            let batch = node.live[*batch];
            for site in batch.sites() {
                leaders.offer(batch.region, worths[site % CHUNK], site);
            }
        }
        Ok(Self {
            most_worths,
            priced,
            bound: leaders.bound(&node.multipliers),
            leaders,
        })
    }

    /// No choice costs less that has a site of this worth in this region.
    fn bound_with(&self, region: usize, worth: f64) -> f64 {
        self.bound + (self.leaders.floor(region) - worth)
    }

    fn best_of_each_batch(&self, node: &Node) -> Result<Vec<(f64, Member)>> {
        memory::collect(self.priced.iter().filter_map(|Priced { batch, worths }| {
            let batch = node.live[*batch];
            let site = batch
                .sites()
                .max_by_key(|site| worths[site % CHUNK].to_bits())?;
            let region = batch.region;
            Some((worths[site % CHUNK], Member { site, region }))
        }))
    }

    /// The sites of the `count` members whose worths come nearest to leading, or lead furthest.
    fn worthiest(&self, mut members: Vec<(f64, Member)>, count: usize) -> Vec<usize> {
        let bound = |&(worth, member): &(f64, Member)| self.bound_with(member.region, worth);
        members.shared_sort_by(|a, b| bound(a).total_cmp(&bound(b)));
        members.iter().take(count).map(|it| it.1.site).collect()
    }

    fn drop_sites(&self, node: &mut Node, cutoff: f64) {
        let mut is_ruled_out = |region, worth| {
            let bound = self.bound_with(region, worth);
            if bound > cutoff {
                node.least_dropped = node.least_dropped.min(bound);
            }
            bound > cutoff
        };
        for (batch, &most) in node.live.iter_mut().zip(&self.most_worths) {
            if is_ruled_out(batch.region, most) {
                batch.sites = 0;
            }
        }
        for Priced { batch, worths } in &self.priced {
            let batch = &mut node.live[*batch];
            for offset in ones(batch.sites) {
                if is_ruled_out(batch.region, worths[offset]) {
                    batch.sites &= !(1 << offset);
                }
            }
        }
        node.live.retain(|batch| batch.sites != 0);
    }
}

/// For each batch, a worth that none of its sites is above.
#[inline(always)]
fn bound_batches(table: &Table, node: &Node, deadline: &mut Deadline) -> Result<Vec<f64>> {
    let mut worths = memory::zeroed::<f64>(node.live.len())?;
    let chunks = memory::collect(node.live.iter().map(|batch| batch.chunk))?;
    for (row, &multiplier) in table.rows.iter().zip(&node.multipliers) {
        deadline.tick(worths.len())?;
        for (worth, &chunk) in worths.iter_mut().zip(&chunks) {
            *worth += saving(multiplier, row.least[chunk]);
        }
    }
    Ok(worths)
}

#[inline(always)]
fn add_worths(
    table: &Table,
    node: &Node,
    priced: &mut [Priced],
    deadline: &mut Deadline,
) -> Result<()> {
    let chunks = memory::collect(priced.iter().map(|it| node.live[it.batch].chunk))?;
    for (row, &multiplier) in table.rows.iter().zip(&node.multipliers) {
        deadline.tick(priced.len() * CHUNK)?;
        for (priced, &chunk) in priced.iter_mut().zip(&chunks) {
            if row.least[chunk] < multiplier {
                for (worth, cost) in priced.worths.iter_mut().zip(row.costs(chunk)) {
                    *worth += saving(multiplier, cost);
                }
            }
        }
    }
    Ok(())
}
