//! The least total of a crowd, by searches from a few squares in place of one from each piece.
//!
//! A search back from a *landmark* L gives the exact total there. It also bounds every other trip,
//! as in ALT: d(s, v) ≥ d(s, L) − d(v, L). The next landmark is the square with the least bound on
//! its total, as in Kelley's cutting-plane method. Bounds only ever rule squares out, by a margin,
//! and every square that they leave is tried. So the best cost and all its ties are exact.
//!
//! Nothing here depends on the clock or the kernel, so a question always takes the same course.

mod crowd;
mod region;
#[cfg(test)]
mod tests;

use self::crowd::Crowd;
use self::region::Region;
use super::bounds::Bounds;
use super::pool::{Pool, Trial};
use super::reach::allowed_by_tile;
use crate::model::board::Rect;
use crate::runtime::memory;
use crate::search::{Bits, Direction, Extent, MoveGraph, Search, Tile};
use crate::{Cost, Result, Square};

/// A landmark, with its bounds, takes about as long as this many pruned searches: those that count
/// moves, which are very quick, or those that add costs.
const SEARCHES_A_LANDMARK_BY_MOVES: usize = 5;
const SEARCHES_A_LANDMARK_BY_COSTS: usize = 2;
/// Many crowds need this many landmarks, so with time for fewer, none is tried.
const FEWEST_LANDMARKS: usize = 64;
/// So many outlying pieces of each kind are searched from first. They rule out the far tiles.
const OUTLIERS: usize = 8;
/// The squares left are counted after this many landmarks, and then whenever those have doubled.
const FIRST_COUNT: usize = 8;
/// One part in this many of the landmarks is spent even if they seem to lead nowhere, since most
/// squares are ruled out near the end.
const PATIENCE_SHARE: usize = 4;
/// The same where the first meeting costs at most [`SLIGHT_DETOUR`] times the open board's bound.
/// That bound then keeps the searches from the pieces narrow, so there is less to gain.
const PATIENCE_SHARE_IN_THE_OPEN: usize = 16;
const SLIGHT_DETOUR: f64 = 1.1;
/// So many landmarks that tie show a plateau, where no bound can rule a square out.
const PLATEAU_TIES: usize = 8;
/// More potentials give tighter bounds, which take longer to work out.
const KEPT_POTENTIALS: usize = 80;
/// A potential is kept square by square on one tile in this many, or on the least number.
/// More tiles save landmarks, and take memory.
const DETAILED_SHARE: usize = 32;
const LEAST_DETAILED_TILES: usize = 128;

/// How much may be spent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// So many take as long as a search from each piece.
    landmarks: usize,
    /// So many are spent even if they seem to lead nowhere.
    patience: usize,
    /// For each kind, besides those of its outliers.
    kept_potentials: usize,
    detailed_tiles: usize,
}

impl Effort {
    /// What is worth spending where `threads` would share the searches from the pieces, if anything.
    pub fn worthwhile(
        pool: &Pool,
        first: &Trial,
        among: Option<&[Square]>,
        threads: usize,
    ) -> Result<Option<Self>> {
        let groups = pool.groups;
        let searches =
            |graph: &MoveGraph| match graph.grid.has_terrain() || graph.piece().is_octile() {
                true => SEARCHES_A_LANDMARK_BY_COSTS,
                false => SEARCHES_A_LANDMARK_BY_MOVES,
            };
        let searches: usize = pool.graphs.iter().map(searches).sum();
        let landmarks = groups.all.len() / (searches * threads);
        // One square has been tried already.
        let untried = among.map_or(usize::MAX, |places| places.len() - 1);
        if landmarks < untried.min(FEWEST_LANDMARKS) {
            return Ok(None);
        }
        let (bound, _) = Bounds::new(groups)?.under(Rect::at(first.square));
        let cost = first.cost.expect("everyone arrives");
        let patience_share = match cost.to_f64() <= SLIGHT_DETOUR * bound {
            true => PATIENCE_SHARE_IN_THE_OPEN,
            false => PATIENCE_SHARE,
        };
        let tiles = Tile::all(&pool.graphs[0].grid).len();
        Ok(Some(Self {
            landmarks,
            patience: landmarks / patience_share,
            kept_potentials: KEPT_POTENTIALS,
            detailed_tiles: LEAST_DETAILED_TILES.max(tiles / DETAILED_SHARE),
        }))
    }

    /// Whether to go on, if the latter half of the landmarks `spent` cut the squares left from
    /// `before` to `left`, and `ties` of those tried are tied for the best.
    fn is_promising(&self, spent: usize, before: usize, left: usize, ties: usize) -> bool {
        if left <= self.landmarks {
            return true;
        }
        let shrinkage = before as f64 / left as f64;
        let rounds = self.landmarks.saturating_sub(spent) / (spent / 2);
        let at_this_rate = (0..rounds).fold(left as f64, |left, _| left / shrinkage);
        let is_early = spent < self.patience;
        ties < PLATEAU_TIES && (is_early || at_this_rate <= self.landmarks as f64)
    }
}

pub(super) enum Verdict {
    /// The least total, and all the squares that are tied for it, in order.
    Settled(Cost, Vec<Square>),
    /// Landmarks did not pay. This is the best meeting found, and every best square is in these tiles.
    Narrowed(Trial, Vec<(Tile, Bits)>),
}

/// The best totals, given any `first` meeting.
pub(super) fn solve(
    pool: &mut Pool,
    first: &Trial,
    among: Option<&[Square]>,
    effort: Effort,
) -> Result<Verdict> {
    let groups = pool.groups;
    let mut best = Trial {
        trips: memory::collect(first.trips.iter().copied())?,
        routes: Vec::new(),
        ..*first
    };
    let mut least = first.cost.expect("everyone arrives");
    if among.is_some_and(|places| places.len() == 1) {
        return Ok(Verdict::Settled(least, vec![first.square]));
    }
    let mut tried = vec![(least, first.square)];
    let mut landmarks = Landmarks::new(pool, first, among, effort)?;
    let mut left = landmarks.region.square_count();
    // A few squares are sooner tried than ruled out.
    if left > FIRST_COUNT + OUTLIERS {
        landmarks.add_outliers(pool, first)?;
    }
    let mut next_count = FIRST_COUNT;
    while let Some(square) = landmarks
        .region
        .most_promising(&landmarks.crowds, pool.progress)?
    {
        let trial = landmarks.add(pool, square)?;
        if let Some(cost) = trial.cost {
            memory::push(&mut tried, (cost, square))?;
            if cost < least {
                least = cost;
                best = trial;
                landmarks.lower_ceiling(pool, cost);
            }
        }
        if landmarks.count < next_count {
            continue;
        }
        next_count *= 2;
        landmarks
            .region
            .tighten_all(&landmarks.crowds, pool.progress)?;
        let before = std::mem::replace(&mut left, landmarks.region.square_count());
        log::debug!("{} landmarks leave {left} squares", landmarks.count);
        let ceiling = groups.with_margin(least);
        tried.retain(|(cost, _)| cost.to_f64() <= ceiling);
        if !effort.is_promising(landmarks.count, before, left, tried.len()) {
            let squares = memory::collect(tried.iter().map(|&(_, square)| square))?;
            return Ok(Verdict::Narrowed(
                best,
                landmarks.region.tiles_with(&squares)?,
            ));
        }
    }
    log::debug!("{} landmarks settle the total", landmarks.count);
    let last_tie = groups.arithmetic.last_tie(least);
    tried.retain(|&(cost, _)| cost <= last_tie);
    let mut squares = memory::collect(tried.iter().map(|&(_, square)| square))?;
    squares.sort_unstable();
    Ok(Verdict::Settled(least, squares))
}

struct Landmarks {
    /// One for each kind.
    crowds: Vec<Crowd>,
    region: Region,
    effort: Effort,
    /// How many squares have been tried.
    count: usize,
    /// The region's bounds leave out the delays, and count in units of this cost.
    unit: f64,
}

impl Landmarks {
    fn new(
        pool: &mut Pool,
        first: &Trial,
        among: Option<&[Square]>,
        effort: Effort,
    ) -> Result<Self> {
        let Pool { groups, graphs, .. } = *pool;
        let (crowds, unit) = Crowd::of_each_kind(groups, graphs, first)?;
        let mut tiles = allowed_by_tile(&graphs[0].grid, among)?;
        for crowd in &crowds {
            confine(pool, crowd, first, &mut tiles)?;
        }
        let region = Region::new(&graphs[0].grid, tiles, first.square, pool.progress.control)?;
        let mut landmarks = Self {
            crowds,
            region,
            effort,
            count: 0,
            unit,
        };
        landmarks.region.close(first.square);
        landmarks.lower_ceiling(pool, first.cost.expect("everyone arrives"));
        Ok(landmarks)
    }

    /// Learns that some meeting costs `cost`.
    fn lower_ceiling(&mut self, pool: &Pool, cost: Cost) {
        self.region
            .lower_ceiling(spare_for_trips(pool, cost) / self.unit);
    }

    /// Searches both ways from a few pieces of each kind, each the furthest from those before it.
    fn add_outliers(&mut self, pool: &mut Pool, first: &Trial) -> Result<()> {
        let Pool { groups, graphs, .. } = *pool;
        for (number, kind) in groups.kinds.iter().enumerate() {
            let members = groups.of(kind);
            let trips = first.trips[kind.groups.clone()].iter().flatten();
            let mut gaps = memory::collect(trips.map(|trip| trip.to_f64()))?;
            for _ in 0..OUTLIERS.min(members.len()) {
                let furthest = (0..gaps.len()).max_by(|&a, &b| gaps[a].total_cmp(&gaps[b]));
                let outlier = members[furthest.expect("a kind has a piece")].start;
                let extent = self.crowds[number].extent();
                let mut search = pool.search(number, kind.direction.opposite(), outlier, extent)?;
                let mut trips = self.crowds[number].costs_at_starts(search)?;
                for (gap, &trip) in gaps.iter_mut().zip(&trips) {
                    *gap = gap.min(trip);
                }
                self.add_potential(number, search, &trips, Direction::Backward)?;
                if !graphs[number].is_symmetric() {
                    search = pool.search(number, kind.direction, outlier, extent)?;
                    trips = self.crowds[number].costs_at_starts(search)?;
                }
                self.add_potential(number, search, &trips, Direction::Forward)?;
            }
            self.crowds[number].keep_potentials_for_good();
        }
        Ok(())
    }

    /// Finds every trip to `square`, and makes it a landmark.
    fn add(&mut self, pool: &mut Pool, square: Square) -> Result<Trial> {
        let groups = pool.groups;
        self.count += 1;
        self.region.close(square);
        let mut trips = memory::with_capacity(groups.all.len())?;
        for (number, kind) in groups.kinds.iter().enumerate() {
            let back = kind.direction.opposite();
            let crowd = &self.crowds[number];
            let mut search = pool.search(number, back, square, crowd.extent())?;
            let mut costs = crowd.costs_at_starts(search)?;
            if costs.contains(&crowd.radius) {
                search = pool.search(number, back, square, Extent::Everywhere)?;
                costs = crowd.costs_at_starts(search)?;
            }
            trips.extend(
                groups
                    .of(kind)
                    .iter()
                    .map(|group| search.cost_at(group.start)),
            );
            if let Some(oldest) = self.crowds[number].forget_beyond(self.effort.kept_potentials) {
                self.region.forget(number, oldest);
            }
            self.add_potential(number, search, &costs, Direction::Backward)?;
        }
        Ok(Trial::new(groups, square, trips))
    }

    /// `search` went the way that the kind's pieces go if `direction` is forward, and found these
    /// `costs` on their starts.
    fn add_potential(
        &mut self,
        kind: usize,
        search: &Search,
        costs: &[f64],
        direction: Direction,
    ) -> Result<()> {
        let potential = self.crowds[kind].add_potential(costs, direction)?;
        self.region
            .sample(kind, search, potential, self.effort.detailed_tiles)
    }
}

/// The most that the trips of a meeting may add up to, if it is to cost no more than `cost`.
fn spare_for_trips(pool: &Pool, cost: Cost) -> f64 {
    let delays: f64 = pool.groups.all.iter().map(|group| group.delay).sum();
    pool.groups.with_margin(cost) - delays
}

/// Keeps the squares that one piece of `crowd` reaches, less any that are too far for all of them.
fn confine(
    pool: &mut Pool,
    crowd: &Crowd,
    first: &Trial,
    tiles: &mut Vec<(Tile, Bits)>,
) -> Result<()> {
    let groups = pool.groups;
    let spare = spare_for_trips(pool, first.cost.expect("everyone arrives"));
    let kind = &groups.kinds[crowd.kind];
    let nearest = kind
        .groups
        .clone()
        .min_by_key(|&number| first.trips[number]);
    let start = groups.all[nearest.expect("a kind has a piece")].start;
    let mut search = pool.search(crowd.kind, kind.direction, start, crowd.extent())?;
    let costs = crowd.costs_at_starts(search)?;
    let members = groups.of(kind).iter().zip(costs);
    let to_get_beyond: f64 = members
        .map(|(group, cost)| group.weight * (crowd.radius - cost))
        .sum();
    if to_get_beyond <= spare {
        search = pool.search(crowd.kind, kind.direction, start, Extent::Everywhere)?;
    }
    search.keep_reached(tiles);
    Ok(())
}
