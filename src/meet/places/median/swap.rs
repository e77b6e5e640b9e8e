//! Better choices by local search: swap one place for another site of the core while that gains.
//!
//! With each piece's two cheapest places at hand, the best swap for one new site takes O(pieces):
//! Whitaker's fast interchange.

use super::core::Core;
use crate::Result;
use crate::meet::places::incumbent::Incumbent;
use crate::meet::places::table::{greater, lesser};
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;

/// A swap has to gain this share of the cost, so that rounding leads it nowhere.
const LEAST_GAIN: f64 = 1e-13;

/// How one piece is served.
#[derive(Clone, Copy)]
struct Service {
    /// Which of the places is its cheapest.
    place: usize,
    cost: f64,
    second_cost: f64,
}

/// Improves on `best`, and on the `count` members that have the greatest `shares`.
pub(super) fn from_shares(
    core: &mut Core,
    shares: &[f64],
    count: usize,
    best: &mut Incumbent,
    deadline: &mut Deadline,
) -> Result<()> {
    let mut likeliest: Vec<usize> = (0..shares.len()).collect();
    likeliest.shared_sort_by(|&a, &b| shares[b].total_cmp(&shares[a]));
    likeliest.truncate(count);
    descend(core, likeliest, best, deadline)?;
    from_incumbent(core, count, best, deadline)
}

/// Improves on `best`, which may have fewer than `count` places.
pub(super) fn from_incumbent(
    core: &mut Core,
    count: usize,
    best: &mut Incumbent,
    deadline: &mut Deadline,
) -> Result<()> {
    let sites = best.sites.iter().cycle().take(count);
    let places = memory::try_collect(sites.map(|&site| core.include(site)))?;
    descend(core, places, best, deadline)
}

/// `places` are numbers of columns, and may repeat.
fn descend(
    core: &Core,
    mut places: Vec<usize>,
    best: &mut Incumbent,
    deadline: &mut Deadline,
) -> Result<()> {
    if places.is_empty() {
        return Ok(());
    }
    let mut services = serve(core, &places)?;
    let mut losses = vec![0.0; places.len()];
    let mut untried = core.sites.len();
    for newcomer in (0..core.sites.len()).cycle() {
        if untried == 0 {
            break;
        }
        untried -= 1;
        deadline.tick(services.len())?;
        // What the newcomer gains, and what is lost again by closing each place.
        let mut gain = 0.0;
        losses.fill(0.0);
        for (service, &cost) in services.iter().zip(core.column(newcomer)) {
            gain += greater(service.cost - cost, 0.0);
            losses[service.place] += greater(lesser(cost, service.second_cost) - service.cost, 0.0);
        }
        let closed = (0..places.len()).min_by(|&a, &b| losses[a].total_cmp(&losses[b]));
        if let Some(closed) = closed
            && gain - losses[closed] > LEAST_GAIN * greater(gain, best.cost)
        {
            places[closed] = newcomer;
            services = serve(core, &places)?;
            untried = core.sites.len();
        }
    }
    let sites: Vec<usize> = places.iter().map(|&place| core.sites[place]).collect();
    best.offer(&sites, core.table.total(&sites));
    Ok(())
}

fn serve(core: &Core, places: &[usize]) -> Result<Vec<Service>> {
    let unserved = Service {
        place: 0,
        cost: f64::INFINITY,
        second_cost: f64::INFINITY,
    };
    let mut services = memory::filled(core.table.rows.len(), unserved)?;
    for (place, &column) in places.iter().enumerate() {
        for (service, &cost) in services.iter_mut().zip(core.column(column)) {
            service.second_cost = lesser(service.second_cost, greater(cost, service.cost));
            if cost < service.cost {
                service.place = place;
                service.cost = cost;
            }
        }
    }
    Ok(services)
}
