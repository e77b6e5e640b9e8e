//! A first guess at the meeting square. A poor one costs time, and never changes the answer.

use super::crew::{Crew, Walker};
use crate::board::Grid;
use crate::distance::octile::{Goal, Patch, open_cost};
use crate::meet::{Objective, Question};
use crate::{Cost, Result, Square};

/// How much longer than on the open board the way to the centre may be.
const DETOUR: f64 = 1.5;
/// A walker's own square will do if it is within this factor of the centre's cost.
const NEAR_ENOUGH: f64 = 1.02;

/// A square that the question allows and all can reach, with each walker's cost to it.
pub(super) fn first(
    question: &Question,
    grid: &Grid,
    walkers: &[Walker],
    crew: &mut Crew,
) -> Result<Option<(Square, Vec<Cost>)>> {
    let estimate = |square| open_estimate(question.objective, walkers, square);
    let centre = descend(walkers, estimate);
    let starts = walkers.iter().map(|walker| walker.square);
    let central = nearest(starts, centre).unwrap_or(centre);
    let mut guess = match question.among {
        Some(places) => nearest(places.iter().copied(), centre),
        None if estimate(central) <= estimate(centre) * NEAR_ENOUGH => Some(central),
        None => {
            let terrain = f64::from(grid.cells[grid.index(central)]);
            let allowance = open_cost(central, centre) * terrain * DETOUR;
            let search = crew.scout(central, Goal::NOWHERE.with(centre, allowance))?;
            let mut patches = search.patches();
            patches.sort_by_key(|patch: &Patch| squared_distance(patch.centre(), centre));
            patches.into_iter().find_map(|patch| {
                let is_reached = |&square: &Square| search.cost(grid, square).is_some();
                nearest(patch.squares(grid).filter(is_reached), centre)
            })
        }
    };
    // The nearest of the given places may be walled off while another is not.
    let mut untried = question.among;
    while let Some(square) = guess.take() {
        if let Some(trips) = crew.trips_to(square)? {
            return Ok(Some((square, trips)));
        }
        if let Some(places) = untried.take() {
            let search = crew.scout(central, Goal::EVERYWHERE)?;
            let is_reached = |&place: &Square| search.cost(grid, place).is_some();
            guess = nearest(places.iter().copied().filter(is_reached), centre);
        }
    }
    Ok(None)
}

fn open_estimate(objective: Objective, walkers: &[Walker], square: Square) -> f64 {
    let trips = walkers
        .iter()
        .map(|walker| (open_cost(walker.square, square), walker.copies));
    match objective {
        Objective::Total => trips.map(|(trip, copies)| trip * f64::from(copies)).sum(),
        Objective::Longest => trips.map(|(trip, _)| trip).fold(0.0, f64::max),
    }
}

/// A square with a low `estimate`, found by ever shorter hops from the middle of the walkers.
fn descend(walkers: &[Walker], estimate: impl Fn(Square) -> f64) -> Square {
    let (least, most) = Walker::extent(walkers);
    let mut here = Square::new((least.x + most.x) / 2, (least.y + most.y) / 2);
    let (mut cost, mut hop) = (estimate(here), (most.x - least.x).max(most.y - least.y) / 4);
    while hop > 2 {
        let around = [-hop, 0, hop].map(|dx| [-hop, 0, hop].map(|dy| here.shifted(dx, dy)));
        for &next in around.as_flattened() {
            let offer = estimate(next);
            if offer < cost {
                (here, cost) = (next, offer);
            }
        }
        hop = hop * 2 / 3;
    }
    here
}

fn nearest(squares: impl Iterator<Item = Square>, to: Square) -> Option<Square> {
    squares.min_by_key(|&square| squared_distance(square, to))
}

fn squared_distance(from: Square, to: Square) -> i64 {
    (from.x - to.x).pow(2) + (from.y - to.y).pow(2)
}
