//! A node of the search: the sites that are left, in regions, each with a quota of places.
//!
//! A node branches by splitting one region in two, with a child for each way to share its quota.

use super::core::{Core, Member, padded};
use super::swap;
use crate::Result;
use crate::meet::places::incumbent::Incumbent;
use crate::meet::places::table::{CHUNK, Row, Table, ones};
use crate::runtime::deadline::Deadline;
use crate::runtime::memory;
use crate::runtime::sort::SharedSort;

/// The sites of the root's first core. More start it nearer the end, and make its first round dearer.
const SAMPLE: usize = 300;
/// A larger core takes fewer rounds, each of them dearer.
const FIRST_CORE_SIZE: usize = 100;
const MOST_INHERITED_CORE_SIZE: usize = 400;
/// A lesser share of a place is noise, and plays no part in branching.
const LEAST_SHARE: f64 = 0.02;
/// A ball ends within this many times its piece's multiplier, even where the next site is cut off.
const FURTHEST_RIM: f64 = 4.0;

/// Those of one chunk's sites that are in one region.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub chunk: usize,
    pub region: usize,
    pub sites: u64,
}

impl Batch {
    pub fn sites(self) -> impl Iterator<Item = usize> {
        ones(self.sites).map(move |offset| self.chunk * CHUNK + offset)
    }
}

pub(super) struct Node {
    /// In order of chunk. None is empty.
    pub live: Vec<Batch>,
    /// For each region, the most places that it has, which is at least 1.
    pub quotas: Vec<usize>,
    /// Some of the live sites.
    pub core: Vec<Member>,
    /// How many of them stay in it from round to round.
    pub core_size: usize,
    pub multipliers: Vec<f64>,
    /// No choice of the live sites costs less.
    pub bound: f64,
    /// Nor does one with a site that this node has dropped.
    pub least_dropped: f64,
}

/// The sites of a region that cost some piece at most `radius`.
struct Ball<'a> {
    region: usize,
    row: &'a Row,
    radius: f64,
    /// How many places the relaxation puts in it.
    places: f64,
}

impl Node {
    /// The node of every choice. Its core is spread over all sites, and improves `best`.
    pub fn root(
        table: &Table,
        count: usize,
        best: &mut Incumbent,
        deadline: &mut Deadline,
    ) -> Result<Self> {
        let whole = |chunk| Batch {
            chunk,
            region: 0,
            sites: table.sites_of(chunk),
        };
        let mut root = Self {
            live: memory::collect((0..table.chunks()).map(whole))?,
            quotas: vec![count],
            core: Vec::new(),
            core_size: FIRST_CORE_SIZE,
            multipliers: memory::zeroed(padded(table))?,
            bound: best.lower_bound,
            least_dropped: f64::INFINITY,
        };
        let spacing = table.sites.div_ceil(SAMPLE);
        root.set_core((0..table.sites).step_by(spacing).collect());
        let core = &mut Core::new(table, &root.core, best.cost)?;
        swap::from_incumbent(core, count, best, deadline)?;
        for (multiplier, row) in root.multipliers.iter_mut().zip(&table.rows) {
            *multiplier = row.cheapest(&best.sites);
        }
        Ok(root)
    }

    fn sites(&self) -> impl Iterator<Item = usize> {
        self.live.iter().flat_map(|batch| batch.sites())
    }

    /// How many sites each region has.
    fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.quotas.len()];
        for batch in &self.live {
            sizes[batch.region] += batch.sites.count_ones() as usize;
        }
        sizes
    }

    /// A region that has more sites than places.
    fn open_region(&self) -> Option<usize> {
        let mut regions = self.sizes().into_iter().zip(&self.quotas);
        regions.position(|(size, &quota)| size > quota)
    }

    /// All the live sites, if the quotas allow them.
    pub fn only_choice(&self) -> Option<Vec<usize>> {
        self.open_region().is_none().then(|| self.sites().collect())
    }

    /// Makes a core of those of `sites` that are live, or of all live sites if they are few.
    pub fn set_core(&mut self, mut sites: Vec<usize>) {
        if self.sizes().iter().sum::<usize>() <= self.core_size {
            sites = self.sites().collect();
        }
        sites.sort_unstable();
        sites.dedup();
        self.core = sites
            .into_iter()
            .filter_map(|site| self.member(site))
            .collect();
    }

    fn member(&self, site: usize) -> Option<Member> {
        let chunk = site / CHUNK;
        let first = self.live.partition_point(|batch| batch.chunk < chunk);
        let mut batches = self.live[first..].iter().take_while(|it| it.chunk == chunk);
        let region = batches
            .find(|it| it.sites >> (site % CHUNK) & 1 != 0)?
            .region;
        Some(Member { site, region })
    }

    /// The children, with the likeliest last. `shares` are those of the core's members.
    pub fn branch(&self, table: &Table, shares: &[f64]) -> Result<Vec<Self>> {
        if let Some(ball) = self.most_divisive_ball(table, shares) {
            let is_inside = |site| ball.row.cost(site) <= ball.radius;
            return self.split(ball.region, is_inside, ball.places);
        }
        let region = self.open_region().expect("there is a choice to make");
        let batches = self.live.iter().filter(|batch| batch.region == region);
        let mut sites = batches.flat_map(|batch| batch.sites());
        let middle = sites.nth(self.sizes()[region] / 2);
        self.split(region, |site| Some(site) < middle, 0.0)
    }

    /// The ball that holds a number of places furthest from a whole one, over the widest range of
    /// radii. A narrow range would let the relaxation step across the rim at little cost.
    fn most_divisive_ball<'a>(&self, table: &'a Table, shares: &[f64]) -> Option<Ball<'a>> {
        let mut best = None;
        let mut best_merit = 0.0;
        for region in 0..self.quotas.len() {
            let rated = self.core.iter().zip(shares);
            let support: Vec<_> = rated
                .filter(|&(member, &share)| member.region == region && share > LEAST_SHARE)
                .collect();
            let scale = self.quotas[region] as f64 / support.iter().map(|it| it.1).sum::<f64>();
            for (row, &multiplier) in table.rows.iter().zip(&self.multipliers) {
                let costed = support
                    .iter()
                    .map(|&(it, &share)| (row.cost(it.site), share));
                let mut nearest: Vec<_> = costed.collect();
                nearest.shared_sort_by(|a, b| a.0.total_cmp(&b.0));
                let mut places = 0.0;
                for pair in nearest.windows(2) {
                    let inner = pair[0].0;
                    let outer = pair[1].0.min(FURTHEST_RIM * multiplier);
                    places += pair[0].1 * scale;
                    let merit = (places - places.round()).abs() * (outer - inner) / row.weight;
                    let radius = inner.midpoint(outer);
                    if merit > best_merit && radius < outer {
                        best_merit = merit;
                        best = Some(Ball {
                            region,
                            row,
                            radius,
                            places,
                        });
                    }
                }
            }
        }
        best
    }

    /// Makes a new region of some sites of `region`, but not all, which is `likely` to have so many
    /// places.
    fn split(
        &self,
        region: usize,
        is_inside: impl Fn(usize) -> bool,
        likely: f64,
    ) -> Result<Vec<Self>> {
        let inner = self.quotas.len();
        let mut live = memory::with_capacity(2 * self.live.len())?;
        for &batch in &self.live {
            let mut inside = 0;
            if batch.region == region {
                for site in batch.sites().filter(|&site| is_inside(site)) {
                    inside |= 1 << (site % CHUNK);
                }
            }
            live.push(Batch {
                sites: batch.sites & !inside,
                ..batch
            });
            live.push(Batch {
                region: inner,
                sites: inside,
                ..batch
            });
        }
        live.retain(|batch| batch.sites != 0);
        let quota = self.quotas[region];
        let mut inner_quotas: Vec<usize> = (0..=quota).collect();
        let surprise = |places: usize| (places as f64 - likely).abs();
        inner_quotas.shared_sort_by(|&a, &b| surprise(b).total_cmp(&surprise(a)));
        memory::try_collect(inner_quotas.into_iter().map(|inner_quota| {
            let mut quotas = self.quotas.clone();
            quotas[region] -= inner_quota;
            quotas.push(inner_quota);
            self.child(&live, quotas)
        }))
    }

    /// Regions with no quota are left out.
    fn child(&self, live: &[Batch], mut quotas: Vec<usize>) -> Result<Self> {
        let renumbered = |batch: &Batch| Batch {
            region: quotas[..batch.region].iter().filter(|&&it| it > 0).count(),
            ..*batch
        };
        let kept = live.iter().filter(|batch| quotas[batch.region] > 0);
        let live = memory::collect(kept.map(renumbered))?;
        quotas.retain(|&quota| quota > 0);
        let mut child = Self {
            live,
            quotas,
            core: Vec::new(),
            core_size: self.core_size.min(MOST_INHERITED_CORE_SIZE),
            multipliers: memory::collect(self.multipliers.iter().copied())?,
            bound: self.bound,
            least_dropped: f64::INFINITY,
        };
        child.set_core(self.core.iter().map(|member| member.site).collect());
        Ok(child)
    }
}
