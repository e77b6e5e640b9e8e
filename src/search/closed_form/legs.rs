//! A shortest route as a few repeated patterns.
//!
//! It is built greedily. A leg is taken only if the distance formula falls by all its moves, so
//! the route is a shortest one. The time grows with the number of legs, not of moves.
//!
//! A knight, a king or a wazir takes the very route that a search would trace: each move is the
//! shortest one that lands nearest the goal.

use super::{Formula, KNIGHT_STEPS, Metric, Rule, Step, offset};
use crate::{Leg, Piece, Route, Square};

/// How many repeats of a knight's pattern may be given up, since near the goal it is not shortest.
const SHORTER_TRIES: usize = 4;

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
            Rule::Metric(Metric::Wazir) => wazir_legs(dx, dy),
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
                .take(SHORTER_TRIES)
                .find(|&times| gains(&steps, times))
            {
                Some(times) => Leg { steps, times },
                None => {
                    let step = self.nearest_step(here, to, |step| gains(&[step], 1));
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

    /// The moves that land nearest to `to`, and how often they go on doing so: one move until `to`
    /// lies straight ahead or on the diagonal, and from there a zigzag of two.
    fn knight_pattern(&self, here: Square, to: Square) -> (Vec<Step>, u64) {
        let nearest = |from| {
            let step = self.nearest_step(from, to, |step| self.contains(after(from, &[step], 1)));
            step.expect("a knight with a route can move")
        };
        let (dx, dy) = (here.x.abs_diff(to.x), here.y.abs_diff(to.y));
        let (long, short) = (dx.max(dy), dx.min(dy));
        let first = nearest(here);
        if 0 < short && short < long {
            return (vec![first], short.min(long - short));
        }
        let second = nearest(after(here, &[first], 1));
        let advance = if short == 0 { 4 } else { 3 };
        (vec![first, second], long / advance)
    }

    /// Of the knight's steps from `here` that are `allowed`, the one that lands nearest to `to`.
    fn nearest_step(
        &self,
        here: Square,
        to: Square,
        allowed: impl Fn(Step) -> bool,
    ) -> Option<Step> {
        let (dx, dy) = offset(here, to);
        // All are equally long, so the nearest points most nearly at `to`. That is the order of
        // `trace::remoteness`, without its squares, which would overflow on a vast board.
        let steps = KNIGHT_STEPS.into_iter().filter(|&step| allowed(step));
        steps.min_by_key(|&(x, y)| (-(x * dx + y * dy), x, y))
    }
}

/// Straight to the goal's diagonal, and then up a staircase.
fn wazir_legs(dx: i64, dy: i64) -> Vec<Leg> {
    let (across, along) = ((dx.signum(), 0), (0, dy.signum()));
    let stairs = dx.unsigned_abs().min(dy.unsigned_abs());
    let mut legs = straight_legs([
        (across, dx.unsigned_abs() - stairs),
        (along, dy.unsigned_abs() - stairs),
    ]);
    if stairs > 0 {
        legs.push(Leg {
            // On the diagonal both land equally near, so the lesser square goes first.
            steps: vec![across.min(along), across.max(along)],
            times: stairs,
        });
    }
    legs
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
