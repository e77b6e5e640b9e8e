//! The pieces of one kind, and the *potentials* that bound their trips.
//!
//! A potential gives each square a height, which no move raises by more than it costs. So a trip
//! costs at least its climb. The open board gives eight, and a search gives one: the cost from its
//! source, or minus the cost to it. Each piece takes the potential in which it climbs the most.
//!
//! Heights are integers, so that a climb and the number of its potential fit one 32-bit lane.

use crate::meet::groups::Groups;
use crate::meet::pool::Trial;
use crate::runtime::memory;
use crate::search::{Direction, Extent, Heights, LowerBound, MoveGraph, Search};
use crate::{Result, Square};

/// No start is higher than this, or lower than minus this.
const TOP: f64 = (1 << 22) as f64;
/// The low bits of a lane say which potential a climb is in.
const TAG_BITS: u32 = 7;
const TAGS: usize = 1 << TAG_BITS;
/// The potentials of the open board come first.
const GEOMETRIC: usize = 8;
/// The climbs of so many pieces are worked out together, so that they stay in the nearest cache.
const BATCH: usize = 1024;
/// Searches go this many times as far as the longest trip of the first meeting. From a landmark on
/// one edge of the crowd, that takes in the other edge.
const RADIUS_IN_TRIPS: f64 = 2.25;
/// Past any trip, and far from overflowing when it is weighted.
const MOST_RADIUS: f64 = 1e150;
/// A search within a greater cost might as well go everywhere.
const MOST_EXTENT: f64 = 1e9;

pub(super) struct Crowd {
    pub kind: usize,
    /// A cost above this counts as this, which leaves a potential a potential.
    pub radius: f64,
    /// The height of a cost of 1. It is a power of two, so that whole costs lose nothing as a rule.
    scale: f64,
    /// It gives the geometric heights, from `origin`.
    bound: LowerBound,
    origin: Square,
    starts: Vec<Square>,
    /// What a climb of 1 counts for. Over all the kinds, they add up to 1.
    weights: Vec<f64>,
    /// For each potential, the starts' heights, shifted past the tag.
    heights: Vec<Vec<i32>>,
    /// So many of the potentials are never forgotten.
    lasting: usize,
}

/// Turns the costs of a search into heights.
#[derive(Clone, Copy)]
pub(super) struct Potential {
    radius: f64,
    scale: f64,
}

impl Potential {
    #[inline(always)]
    pub fn height(self, cost: f64) -> i32 {
        let cost = if cost < self.radius {
            cost
        } else {
            self.radius
        };
        // Adding this rounds to a whole number, which is left in the low bits. A cast would not
        // be vectorised.
        const ROUNDER: f64 = (3_u64 << 51) as f64;
        (cost * self.scale + ROUNDER).to_bits() as i32
    }
}

/// A lower bound on the weighted climbs to any square, at its best on one square. To `there`, add
/// the slopes times the way from that square, and each weight times the rise of its potential.
pub(super) struct Cut {
    pub there: f64,
    pub along_x: f64,
    pub along_y: f64,
    /// For each potential that a search gave.
    pub weights: [f64; TAGS],
}

impl Crowd {
    /// The crowds, and the cost that a weighted climb of 1 stands for.
    pub fn of_each_kind(
        groups: &Groups,
        graphs: &[MoveGraph],
        first: &Trial,
    ) -> Result<(Vec<Self>, f64)> {
        let trips = first.trips.iter().flatten().zip(&groups.all);
        let total: f64 = trips
            .map(|(trip, group)| trip.to_f64() * group.weight)
            .sum();
        let of_kind = |(kind, graph)| Self::new(groups, kind, graph, first, total);
        let mut crowds = memory::try_collect(graphs.iter().enumerate().map(of_kind))?;
        let unit: f64 = crowds.iter().flat_map(|crowd| &crowd.weights).sum();
        for weight in crowds.iter_mut().flat_map(|crowd| &mut crowd.weights) {
            *weight /= unit;
        }
        Ok((crowds, unit))
    }

    /// `total` is what the trips of the `first` meeting add up to.
    fn new(
        groups: &Groups,
        kind: usize,
        graph: &MoveGraph,
        first: &Trial,
        total: f64,
    ) -> Result<Self> {
        let bound = groups.kinds[kind].bound;
        let numbers = groups.kinds[kind].groups.clone();
        let members = &groups.all[numbers.clone()];
        let origin = first.square;
        let starts = memory::collect(members.iter().map(|group| group.start))?;
        let geometric = |start: &Square| bound.heights(start.shifted(-origin.x, -origin.y));

        // A kind of little weight may have to go as far as the whole total allows.
        let weight: f64 = members.iter().map(|group| group.weight).sum();
        let trips = first.trips[numbers].iter().flatten();
        let longest = trips
            .map(|trip| trip.to_f64())
            .fold(total / weight, f64::max);
        let radius = ((longest + graph.grid.least_cost()) * RADIUS_IN_TRIPS).min(MOST_RADIUS);
        let highest = starts
            .iter()
            .flat_map(geometric)
            .map(f64::abs)
            .fold(radius, f64::max);
        let scale = power_of_two_within(TOP / highest);

        let mut crowd = Self {
            kind,
            radius,
            scale,
            bound: bound.times(scale),
            origin,
            weights: memory::collect(members.iter().map(|group| group.weight / scale))?,
            starts,
            heights: Vec::new(),
            lasting: GEOMETRIC,
        };
        for n in 0..GEOMETRIC {
            let height = |&start: &Square| crowd.geometric_heights(start)[n] as i32;
            let heights = shifted(crowd.starts.iter().map(height))?;
            crowd.heights.push(heights);
        }
        Ok(crowd)
    }

    /// How far a search has to go to give a potential.
    pub fn extent(&self) -> Extent<'static> {
        match self.radius < MOST_EXTENT {
            true => Extent::Within(self.radius),
            false => Extent::Everywhere,
        }
    }

    /// What `search` found on each start, or the radius if that is less.
    pub fn costs_at_starts(&self, search: &Search) -> Result<Vec<f64>> {
        let cost = |&start: &Square| {
            let cost = search.cost_at(start);
            cost.map_or(self.radius, |cost| cost.to_f64().min(self.radius))
        };
        memory::collect(self.starts.iter().map(cost))
    }

    /// Adds the potential of a search that found these `costs` on the starts. It went the way that
    /// the pieces go if `direction` is forward.
    pub fn add_potential(&mut self, costs: &[f64], direction: Direction) -> Result<Potential> {
        assert!(self.heights.len() + 1 < TAGS, "each potential has a tag");
        let potential = Potential {
            radius: self.radius,
            scale: match direction {
                Direction::Forward => self.scale,
                Direction::Backward => -self.scale,
            },
        };
        let heights = shifted(costs.iter().map(|&cost| potential.height(cost)))?;
        self.heights.push(heights);
        Ok(potential)
    }

    pub fn keep_potentials_for_good(&mut self) {
        self.lasting = self.heights.len();
    }

    /// Forgets the oldest potential that it may, if it has `most` such. Returns its place among
    /// those that searches gave.
    pub fn forget_beyond(&mut self, most: usize) -> Option<usize> {
        if self.heights.len() < self.lasting + most {
            return None;
        }
        self.heights.remove(self.lasting);
        Some(self.lasting - GEOMETRIC)
    }

    #[inline(always)]
    fn geometric_heights(&self, square: Square) -> Heights {
        self.bound
            .heights(square.shifted(-self.origin.x, -self.origin.y))
    }

    /// The cut that is best on `square`, which has the heights `searched` in the potentials that
    /// searches gave.
    #[inline(always)]
    pub fn cut(&self, square: Square, searched: impl Iterator<Item = i32>) -> Cut {
        let geometric = self.geometric_heights(square);
        let rounded = geometric.map(|height| height.clamp(-TOP, TOP) as i32);
        // On a tie the older potential wins. The greatest tag is for no climb at all.
        let mut goals = [0; TAGS];
        for (number, height) in rounded.into_iter().chain(searched).enumerate() {
            goals[number] = height << TAG_BITS | tag(number) as i32;
        }
        let (there, by_tag) = self.greatest_climbs(&goals);

        let mut cut = Cut {
            there,
            along_x: 0.0,
            along_y: 0.0,
            weights: [0.0; TAGS],
        };
        let along_x = self.bound.heights(Square::new(1, 0));
        let along_y = self.bound.heights(Square::new(0, 1));
        for n in 0..GEOMETRIC {
            let weight = by_tag[tag(n)];
            cut.there += weight * (geometric[n] - f64::from(rounded[n]));
            cut.along_x += weight * along_x[n];
            cut.along_y += weight * along_y[n];
        }
        for number in GEOMETRIC..self.heights.len() {
            cut.weights[number - GEOMETRIC] = by_tag[tag(number)];
        }
        cut
    }

    /// The weighted sum of each piece's greatest climb to the tagged heights `goals`, and the
    /// weight that takes each tag.
    #[inline(always)]
    fn greatest_climbs(&self, goals: &[i32; TAGS]) -> (f64, [f64; TAGS]) {
        // Neighbours tend to take the same tag, so several sums keep them from waiting on each other.
        const SUMS: usize = 4;
        let mut climbs = [0.0_f64; SUMS];
        let mut by_tag = [[0.0_f64; TAGS]; SUMS];
        for (batch, weights) in self.weights.chunks(BATCH).enumerate() {
            let mut greatest = [TAGS as i32 - 1; BATCH];
            let greatest = &mut greatest[..weights.len()];
            for (heights, &goal) in self.heights.iter().zip(goals) {
                for (climb, &height) in greatest.iter_mut().zip(&heights[batch * BATCH..]) {
                    *climb = (*climb).max(goal - height);
                }
            }
            for piece in 0..greatest.len() {
                climbs[piece % SUMS] += weights[piece] * f64::from(greatest[piece] >> TAG_BITS);
                by_tag[piece % SUMS][greatest[piece] as usize % TAGS] += weights[piece];
            }
        }
        let mut weights = [0.0_f64; TAGS];
        for sums in &by_tag {
            for (weight, sum) in weights.iter_mut().zip(sums) {
                *weight += *sum;
            }
        }
        (climbs.iter().sum(), weights)
    }
}

#[inline(always)]
fn tag(potential: usize) -> usize {
    TAGS - 2 - potential
}

/// These heights, with room for a tag below each.
fn shifted(heights: impl Iterator<Item = i32>) -> Result<Vec<i32>> {
    memory::collect(heights.map(|height| height << TAG_BITS))
}

/// The greatest power of two that is at most `number`: the same double, without its fraction.
fn power_of_two_within(number: f64) -> f64 {
    f64::from_bits(number.to_bits() & f64::INFINITY.to_bits())
}
