//! The least total: the p-median problem, by Lagrangian relaxation and branch and bound.
//!
//! Relax "each piece goes to one place" with a multiplier λ for each piece. A site is then *worth*
//! Σ max(0, λ − cost) over the pieces, and for any λ no choice of K sites costs less than Σλ less
//! the K greatest worths. A site whose worth is too far below those is in no better choice.
//!
//! `volume` raises that bound on a `core` of a few hundred sites, on which `swap` also looks for
//! better choices. `pricing` makes the bound hold for all sites, and feeds the core. Where a gap is
//! left, `node` branches on how many of the places lie in a region.

mod core;
mod leaders;
mod node;
mod pricing;
mod swap;
mod volume;

use fearless_simd::dispatch;

use self::core::Core;
use self::node::Node;
use super::incumbent::Incumbent;
use super::table::Table;
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// A round is slow if it leaves more than this share of the gap between the bound and the cutoff.
const SLOW_ROUND: f64 = 0.8;
/// After this many slow rounds, branching is likely to gain more than further rounds.
const MOST_SLOW_ROUNDS: usize = 3;
/// Where the core's bound is above the true one by more than this share of the gap, the core lacks
/// sites. Branching would not help, so the round does not count, and the core grows by so many.
const TOLERATED_SHORTFALL: f64 = 0.3;
const CORE_GROWTH: usize = 15;

/// Improves `best`, which serves every piece, until it is proved.
pub(super) fn solve(
    table: &Table,
    count: usize,
    best: &mut Incumbent,
    deadline: &mut Deadline,
) -> Result<()> {
    let mut open = vec![Node::root(table, count, best, deadline)?];
    // No choice that has been ruled out costs less.
    let mut least_ruled_out = f64::INFINITY;
    let mut nodes = 0;
    while let Some(mut node) = open.pop() {
        nodes += 1;
        let elsewhere = open.iter().map(|other| other.bound);
        let elsewhere = elsewhere.fold(least_ruled_out, f64::min);
        let shares = tighten(table, &mut node, elsewhere, best, deadline)?;
        least_ruled_out = least_ruled_out.min(node.least_dropped);
        match shares {
            Some(shares) => memory::extend(&mut open, node.branch(table, &shares)?)?,
            None => least_ruled_out = least_ruled_out.min(node.bound),
        }
    }
    log::debug!("the places are proved by {nodes} nodes");
    best.raise_bound(least_ruled_out);
    Ok(())
}

/// Raises a node's bound. Unless that rules the node out, it returns the share of a place that the
/// relaxation gives each member of the node's core. No choice outside it costs less than `elsewhere`.
fn tighten(
    table: &Table,
    node: &mut Node,
    elsewhere: f64,
    best: &mut Incumbent,
    deadline: &mut Deadline,
) -> Result<Option<Vec<f64>>> {
    let mut slow_rounds = 0;
    while node.bound <= best.cutoff() {
        if let Some(sites) = node.only_choice() {
            node.bound = table.total(&sites);
            best.offer(&sites, node.bound);
            break;
        }
        let gap = best.cutoff() - node.bound;
        let mut core = Core::new(table, &node.core, best.cost)?;
        let shares = dispatch!(table.vectors, _ => {
            volume::ascend(&core, &node.quotas, &mut node.multipliers, best, deadline)
        })?;
        swap::from_shares(&mut core, &shares, node.quotas.iter().sum(), best, deadline)?;
        if slow_rounds == MOST_SLOW_ROUNDS {
            return Ok(Some(shares));
        }
        let shortfall = pricing::price(node, &core, &shares, best.cutoff(), deadline)?;
        best.raise_bound(node.bound.min(node.least_dropped).min(elsewhere));
        let gap_left = best.cutoff() - node.bound;
        if shortfall > TOLERATED_SHORTFALL * gap_left {
            node.core_size += CORE_GROWTH;
        } else if gap_left > SLOW_ROUND * gap {
            slow_rounds += 1;
        }
    }
    Ok(None)
}
