//! The running cost of meeting on each square that is still in the running, as planes of bits.

use fearless_simd::{Level, dispatch};

use super::places::Place;
use crate::distance::tiles::{Bits, Floor, Planes, Wave, digits};
use crate::{Objective, Square};

pub(super) struct Tally {
    objective: Objective,
    vectors: Level,
    pub places: Vec<Place>,
    /// The costs, in the order of the places.
    costs: Planes,
    /// No cost is greater.
    most: u64,
    /// A square that costs more may be dropped.
    pub ceiling: Option<u64>,
}

impl Tally {
    pub fn new(
        objective: Objective,
        floor: &Floor,
        places: Vec<Place>,
        ceiling: Option<u64>,
    ) -> Self {
        let likely = ceiling.unwrap_or((floor.area.width() + floor.area.height()) as u64);
        let mut costs = Planes::with_room(places.len(), likely);
        costs.resize(places.len());
        Self {
            objective,
            vectors: floor.vectors,
            places,
            costs,
            most: 0,
            ceiling,
        }
    }

    /// Counts in the distances of `wave`, `weight` times over.
    pub fn add(&mut self, wave: &Wave, weight: u64) {
        self.expect(u64::from(wave.furthest()) * weight);
        let depth = digits(wave.furthest().into());
        dispatch!(self.vectors, _ => for (slot, place) in self.places.iter_mut().enumerate() {
            place.squares = place.squares & wave.seen(place.tile);
            if !place.squares.any() {
                continue;
            }
            let (costs, trips) = (self.costs.of_mut(slot), wave.planes(place.tile));
            let trips = &trips[..depth.min(trips.len())];
            for shift in (0..digits(weight)).filter(|shift| weight >> shift & 1 != 0) {
                let shift = shift.min(costs.len());
                let too_dear = combine(self.objective, &mut costs[shift..], trips);
                place.squares = place.squares & !too_dear;
            }
        });
    }

    /// Counts in another tally of the same places.
    pub fn absorb(&mut self, other: &Self) {
        self.expect(other.most);
        dispatch!(self.vectors, _ => for (slot, place) in self.places.iter_mut().enumerate() {
            let too_dear = combine(self.objective, self.costs.of_mut(slot), other.costs.of(slot));
            place.squares = place.squares & other.places[slot].squares & !too_dear;
        });
    }

    fn expect(&mut self, more: u64) {
        self.most = self.objective.combine(self.most, more);
        self.costs
            .make_room_for(self.most.min(self.ceiling.unwrap_or(u64::MAX)));
    }

    /// Drops the squares that cost more than `ceiling`, and the places that are left empty.
    pub fn lower_ceiling(&mut self, ceiling: u64) {
        self.ceiling = Some(ceiling);
        let mut kept = 0;
        dispatch!(self.vectors, _ => for slot in 0..self.places.len() {
            let mut place = self.places[slot];
            place.squares = place.squares & !above(self.costs.of(slot), ceiling);
            if place.squares.any() {
                self.places[kept] = place;
                self.costs.copy(slot, kept);
                kept += 1;
            }
        });
        self.places.truncate(kept);
        self.costs.resize(kept);
    }

    /// The least cost, and `all` the squares that have it, or else the least of them.
    pub fn best(&self, floor: &Floor, all: bool) -> Option<(u64, Vec<Square>)> {
        let (mut best, mut ties) = (u64::MAX, Vec::new());
        dispatch!(self.vectors, _ => for (slot, place) in self.places.iter().enumerate() {
            if let Some((cost, squares)) = least(self.costs.of(slot), place.squares, best) {
                if cost < best {
                    ties.clear();
                }
                best = cost;
                ties.push((place.tile, squares));
            }
        });
        let from_each = if all { usize::MAX } else { 1 };
        let squares = ties.into_iter().flat_map(|(tile, squares)| {
            let corner = floor.area_of(tile).least;
            let squares = squares.squares().take(from_each);
            squares.map(move |(x, y)| corner.shifted(x as i64, y as i64))
        });
        let mut squares: Vec<Square> = squares.collect();
        squares.sort_unstable();
        squares.truncate(from_each);
        (!squares.is_empty()).then_some((best, squares))
    }
}

/// Combines `trips` into `costs`, and gives the squares where the result does not fit.
#[inline(always)]
fn combine(objective: Objective, costs: &mut [Bits], trips: &[Bits]) -> Bits {
    let (trips, beyond) = trips.split_at(trips.len().min(costs.len()));
    let (low, high) = costs.split_at_mut(trips.len());
    let mut lost = Bits::NONE;
    match objective {
        Objective::Total => {
            for (cost, &trip) in low.iter_mut().zip(trips) {
                (*cost, lost) = (*cost ^ trip ^ lost, *cost & trip | lost & (*cost | trip));
            }
            for cost in high {
                (*cost, lost) = (*cost ^ lost, *cost & lost);
            }
        }
        Objective::Longest => {
            let mut longer = Bits::NONE;
            for (&cost, &trip) in low.iter().zip(trips) {
                longer = longer ^ (cost ^ trip) & (longer ^ trip);
            }
            for &cost in high.iter() {
                longer = longer & !cost;
            }
            for (cost, &trip) in low.iter_mut().zip(trips) {
                *cost = *cost ^ (*cost ^ trip) & longer;
            }
        }
    }
    for &trip in beyond {
        lost = lost | trip;
    }
    lost
}

/// The squares that cost more than `ceiling`.
#[inline(always)]
fn above(costs: &[Bits], ceiling: u64) -> Bits {
    let mut above = Bits::NONE;
    if digits(ceiling) <= costs.len() {
        for (digit, &cost) in costs.iter().enumerate() {
            above = if ceiling >> digit & 1 == 0 {
                above | cost
            } else {
                above & cost
            };
        }
    }
    above
}

/// The least cost among `squares`, and where it is, unless it is above `best`.
#[inline(always)]
fn least(costs: &[Bits], mut squares: Bits, best: u64) -> Option<(u64, Bits)> {
    let mut least = 0;
    for (digit, &cost) in costs.iter().enumerate().rev() {
        let cheaper = squares & !cost;
        if cheaper.any() {
            squares = cheaper;
        } else {
            least |= 1 << digit;
            if least > best {
                return None;
            }
        }
    }
    squares.any().then_some((least, squares))
}
