//! Set cover: at most K sites that serve every row within a radius, by depth-first search.
//!
//! It branches on the row that the fewest sets hold. For any weights on the rows, K sets cover
//! them only if the K heaviest sets weigh as much as all the rows. Multiplicative updates seek
//! weights that show they don't, and each node hands its weights on to its children.

use super::family::{Family, first_rows, has, rows_of};
use super::table::Table;
use crate::Result;
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;

/// Far more than the share of a sum of weights that rounding changes.
const MARGIN: f64 = 1e-9;
/// Updates of the weights at a node, for each place that is left. More prune more, and take longer.
const ROUNDS_A_PLACE: usize = 2;
/// The most by which one update changes a weight. More finds a proof sooner, or overshoots it.
const RATE: f64 = 0.25;
/// A row's share of the weight stays above this, so that it can soon matter again.
const LEAST_WEIGHT: f64 = 1e-4;
/// A set that counts for less is left out of an update.
const LEAST_SHARE: f64 = 0.01;

/// At most `count` sites that serve every row within `radius`, if there are any.
pub(super) fn find(
    table: &Table,
    radius: f64,
    count: usize,
    deadline: &mut Deadline,
) -> Result<Option<Vec<usize>>> {
    let family = Family::within(table, radius, deadline)?;
    let wanted = first_rows(table.rows.len());
    let weights = memory::filled(table.rows.len(), 1.0)?;
    search(&family, &wanted, count, weights, deadline)
}

/// The sites of at most `count` sets that cover `wanted`, beyond which no set goes.
fn search(
    family: &Family,
    wanted: &[u64],
    count: usize,
    mut weights: Vec<f64>,
    deadline: &mut Deadline,
) -> Result<Option<Vec<usize>>> {
    if rows_of(wanted).next().is_none() {
        return Ok(Some(Vec::new()));
    }
    if count <= 1 {
        let whole = (0..family.len()).find(|&number| count == 1 && family.set(number) == wanted);
        return Ok(whole.map(|number| vec![family.sites[number]]));
    }
    let mut usable = usable_sets(family, wanted, count, &mut weights, deadline)?;
    let mut holders = memory::zeroed::<usize>(weights.len())?;
    for &number in &usable {
        for row in rows_of(family.set(number)) {
            holders[row] += 1;
        }
    }
    let rarest = rows_of(wanted).min_by_key(|&row| holders[row]).unwrap_or(0);
    while let Some(rank) = usable.iter().position(|&it| has(family.set(it), rarest)) {
        // A set that has been tried is in no cover, so later branches do without it.
        let chosen = usable.remove(rank);
        let uncovered = wanted.iter().zip(family.set(chosen)).map(|(a, b)| a & !b);
        let uncovered: Vec<u64> = uncovered.collect();
        deadline.tick(usable.len() * usable.len())?;
        let rest = family.restricted(&usable, &uncovered)?;
        let weights = memory::collect(weights.iter().copied())?;
        if let Some(mut sites) = search(&rest, &uncovered, count - 1, weights, deadline)? {
            sites.push(family.sites[chosen]);
            return Ok(Some(sites));
        }
    }
    Ok(None)
}

/// The numbers of the sets that the weights leave possible, from the heaviest.
fn usable_sets(
    family: &Family,
    wanted: &[u64],
    count: usize,
    weights: &mut [f64],
    deadline: &mut Deadline,
) -> Result<Vec<usize>> {
    let mut usable = memory::collect((0..family.len()).map(|number| (0.0, number)))?;
    let rounds = ROUNDS_A_PLACE * count;
    for round in 0..=rounds {
        deadline.tick(usable.len() * weights.len())?;
        let total: f64 = rows_of(wanted).map(|row| weights[row]).sum();
        let mut heaviest = 0.0_f64;
        for (load, number) in &mut usable {
            *load = rows_of(family.set(*number)).map(|row| weights[row]).sum();
            heaviest = heaviest.max(*load);
        }
        let needed = total * (1.0 - MARGIN) - (count - 1) as f64 * heaviest;
        usable.retain(|&(load, _)| load >= needed);
        if round == rounds || usable.is_empty() {
            break;
        }
        let cover = soft_cover(family, &usable, heaviest, weights.len())?;
        let weighted_cover = rows_of(wanted).map(|row| weights[row] * cover[row]);
        let mean = weighted_cover.sum::<f64>() / total;
        for row in rows_of(wanted) {
            let neglect = (mean - cover[row]) / (mean + cover[row]);
            weights[row] = (weights[row] / total * (1.0 + RATE * neglect)).max(LEAST_WEIGHT);
        }
    }
    usable.sort_by(|a, b| b.0.total_cmp(&a.0));
    memory::collect(usable.into_iter().map(|(_, number)| number))
}

/// How well the heavy sets cover each row. `sets` are loads and numbers, and a set counts for the
/// eighth power of its load's share of the `heaviest`.
fn soft_cover(
    family: &Family,
    sets: &[(f64, usize)],
    heaviest: f64,
    rows: usize,
) -> Result<Vec<f64>> {
    let mut cover = memory::zeroed::<f64>(rows)?;
    for &(load, number) in sets {
        let share = (0..3).fold(load / heaviest, |share, _| share * share);
        if share > LEAST_SHARE {
            for row in rows_of(family.set(number)) {
                cover[row] += share;
            }
        }
    }
    Ok(cover)
}
