//! The running cost of meeting on each square. Its size does not depend on the number of pieces.

use super::{Meeting, Objective, Question};
use crate::board::Grid;
use crate::distance::{Field, UNREACHED};
use crate::{Cost, Square};

const NEVER: Cost = Cost::new(u64::MAX, 0);

pub(super) struct Tally {
    objective: Objective,
    costs: Costs,
}

enum Costs {
    /// Whole costs, none of them above `bound`, or [`UNREACHED`].
    Narrow { costs: Vec<u32>, bound: u64 },
    /// Any costs, or [`NEVER`].
    Wide(Vec<Cost>),
}

impl Tally {
    pub fn new(grid: &Grid, objective: Objective) -> Self {
        Self {
            objective,
            costs: Costs::Narrow {
                costs: vec![0; grid.cells.len()],
                bound: 0,
            },
        }
    }

    /// Counts in `copies` pieces that all have this field.
    pub fn add(&mut self, field: &Field, copies: u32) {
        let objective = self.objective;
        let copies = if objective == Objective::Total {
            copies
        } else {
            1
        };
        if let (Costs::Narrow { costs, bound }, Field::Whole(trips)) = (&mut self.costs, field) {
            // Adding 1 wraps the unreached to 0, so they stay out of the maximum.
            let longest = trips
                .iter()
                .map(|trip| trip.wrapping_add(1))
                .fold(0, u32::max);
            *bound = objective.combine(*bound, u64::from(longest) * u64::from(copies));
            if *bound < u64::from(UNREACHED) {
                let pairs = costs.iter_mut().zip(trips);
                match objective {
                    Objective::Total => pairs.for_each(|(cost, trip)| {
                        *cost = cost.saturating_add(trip.saturating_mul(copies))
                    }),
                    Objective::Longest => pairs.for_each(|(cost, &trip)| *cost = trip.max(*cost)),
                }
                return;
            }
        }
        let mut wide = match std::mem::replace(&mut self.costs, Costs::Wide(Vec::new())) {
            Costs::Wide(costs) => costs,
            Costs::Narrow { costs, .. } => costs.into_iter().map(widen).collect(),
        };
        let copies = u64::from(copies);
        for (index, cost) in wide
            .iter_mut()
            .enumerate()
            .filter(|(_, cost)| **cost != NEVER)
        {
            *cost = field.get(index).map_or(NEVER, |trip| {
                objective.combine(
                    *cost,
                    Cost::new(trip.straight * copies, trip.diagonal * copies),
                )
            });
        }
        self.costs = Costs::Wide(wide);
    }

    pub fn get(&self, index: usize) -> Option<Cost> {
        let cost = match &self.costs {
            Costs::Narrow { costs, .. } => widen(costs[index]),
            Costs::Wide(costs) => costs[index],
        };
        (cost != NEVER).then_some(cost)
    }

    /// The best meeting that the question allows, without its routes.
    pub fn best(&self, question: &Question, grid: &Grid) -> Option<Meeting> {
        let (cost, squares) = match &self.costs {
            Costs::Narrow { costs, .. } => least(question, grid, costs, UNREACHED)
                .map(|(cost, squares)| (widen(cost), squares)),
            Costs::Wide(costs) => least(question, grid, costs, NEVER),
        }?;
        Some(question.meeting(cost, squares))
    }
}

fn widen(cost: u32) -> Cost {
    if cost == UNREACHED {
        NEVER
    } else {
        u64::from(cost).into()
    }
}

fn least<T: Copy + Ord>(
    question: &Question,
    grid: &Grid,
    costs: &[T],
    never: T,
) -> Option<(T, Vec<Square>)> {
    let least = match question.among {
        Some(places) => places.iter().map(|&place| costs[grid.index(place)]).min(),
        None => costs.iter().copied().min(),
    };
    let least = least.filter(|&least| least != never)?;
    let ties: Box<dyn Iterator<Item = Square>> = match question.among {
        Some(places) => Box::new(
            places
                .iter()
                .copied()
                .filter(|&place| costs[grid.index(place)] == least),
        ),
        None => Box::new(
            (0..costs.len())
                .filter(|&index| costs[index] == least)
                .map(|index| grid.square(index)),
        ),
    };
    Some((
        least,
        if question.all {
            ties.collect()
        } else {
            ties.min().into_iter().collect()
        },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_past_32_bits_stays_exact() {
        let mut tally = Tally::new(&Grid::open(2, 1), Objective::Total);
        tally.add(&Field::Whole(vec![7, UNREACHED]), 1);
        tally.add(&Field::Whole(vec![3_000_000_000, 0]), 100_000);
        let Costs::Wide(costs) = tally.costs else {
            panic!("the total did not widen")
        };
        assert_eq!(costs, [Cost::from(300_000_000_000_007), NEVER]);
    }
}
