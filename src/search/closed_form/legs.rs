//! A shortest route as a few repeated patterns.
//!
//! It is built greedily. A leg is taken only if the distance formula falls by all its moves, so
//! the route is a shortest one. The time grows with the number of legs, not of moves.

use super::{Formula, Metric, Rule, Step, offset};
use crate::{Leg, Piece, Route, Square};

impl Formula {
    /// A shortest route, if there is any. It stays on the board.
    pub fn route(&self, piece: &Piece, from: Square, to: Square) -> Option<Route> {
        let (dx, dy) = offset(from, to);
        let legs = match self.rule {
            Rule::Metric(Metric::Knight) => self.knight_legs(from, to)?,
            Rule::Metric(Metric::King) => {
                let slant = dx.abs().min(dy.abs());
                let (x, y) = (dx.signum(), dy.signum());
                let runs = [
                    ((x, y), slant),
                    ((x, 0), dx.abs() - slant),
                    ((0, y), dy.abs() - slant),
                ];
                straight_legs(runs.map(|(step, times)| (step, times as u64)))
            }
            Rule::Metric(Metric::Wazir) => straight_legs([
                ((dx.signum(), 0), dx.unsigned_abs()),
                ((0, dy.signum()), dy.unsigned_abs()),
            ]),
            Rule::Leaper(leaper) => straight_legs(*leaper.mixes((dx, dy)).first()?),
        };
        let moves: u64 = legs
            .iter()
            .map(|leg| leg.steps.len() as u64 * leg.times)
            .sum();
        Some(Route::of_legs(piece, from, legs, moves.into()))
    }

    /// Each leg is checked against the distance, so the guesses need only be good, not right.
    fn knight_legs(&self, mut here: Square, to: Square) -> Option<Vec<Leg>> {
        let mut left = self.distance(here, to)?;
        let mut legs: Vec<Leg> = Vec::new();
        while left > 0 {
            let gains = |steps: &[Step], times: u64| {
                let rest = left.checked_sub(steps.len() as u64 * times);
                rest.is_some_and(|rest| self.is_at(after(here, steps, times), rest, to))
            };
            let (steps, guess) = self.knight_pattern(here, to);
            let leg = match (1..=guess)
                .rev()
                .take(4)
                .find(|&times| gains(&steps, times))
            {
                Some(times) => Leg { steps, times },
                None => {
                    let step = self.steps().into_iter().find(|&step| gains(&[step], 1));
                    let step = step.expect("some move begins a shortest route");
                    Leg {
                        steps: vec![step],
                        times: 1,
                    }
                }
            };
            here = after(here, &leg.steps, leg.times);
            left -= leg.steps.len() as u64 * leg.times;
            match legs.last_mut() {
                Some(last) if last.steps == leg.steps => last.times += leg.times,
                _ => legs.push(leg),
            }
        }
        Some(legs)
    }

    /// The move that points most nearly at `to`, or a zigzag where `to` is straight ahead, and
    /// how often it should fit. It stays on the board.
    fn knight_pattern(&self, here: Square, to: Square) -> (Vec<Step>, u64) {
        let (dx, dy) = offset(here, to);
        let turned = |(x, y): Step| if dx.abs() >= dy.abs() { (x, y) } else { (y, x) };
        let (along, across) = turned((dx, dy));
        let (long, short) = (along.unsigned_abs(), across.unsigned_abs());
        let step = |side: i64| turned((2 * along.signum(), side));
        if across != 0 {
            return (
                vec![step(across.signum())],
                short.min((2 * long - short) / 3),
            );
        }
        let side = if self.contains(after(here, &[turned((0, 1))], 1)) {
            1
        } else {
            -1
        };
        (vec![step(side), step(-side)], long / 4)
    }
}

fn after(start: Square, steps: &[Step], times: u64) -> Square {
    let times = times as i64;
    steps.iter().fold(start, |square, (dx, dy)| {
        square.shifted(dx * times, dy * times)
    })
}

fn straight_legs<const N: usize>(runs: [(Step, u64); N]) -> Vec<Leg> {
    let played = runs.into_iter().filter(|&(_, times)| times > 0);
    played
        .map(|(step, times)| Leg {
            steps: vec![step],
            times,
        })
        .collect()
}
