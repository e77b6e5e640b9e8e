//! Counts shortest routes: by multinomials where no edge is in the way, else move by move.
//!
//! The second way is dynamic programming. Layer k holds the squares k moves into a shortest route,
//! so it takes one addition for each move that lies on such a route.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::leaper::{self, Leaper, Mix};
use super::{Formula, Metric, Rule, offset};
use crate::runtime::{limits, memory};
use crate::{Control, Error, Result, Square};

/// 2^33,220 is just above 10^10,000.
const MOST_BITS: u64 = 33_220;

const WORK_OF_A_MOVE: u64 = 16;
/// Moves taken from each end, in the hope of getting clear of the edges.
const MOST_OPENING_MOVES: u64 = 8;

/// Squares the same number of moves into a shortest route, and the ways to get to each.
type Layer = BTreeMap<Square, BigUint>;

impl Formula {
    /// How many shortest routes there are. It refuses past its limits.
    pub fn count(&self, from: Square, to: Square, control: &Control) -> Result<BigUint> {
        let Some(moves) = self.distance(from, to) else {
            return Ok(BigUint::ZERO);
        };
        if let (Rule::Metric(Metric::Knight), Some((2, _) | (_, 2))) = (self.rule, self.size) {
            return Ok(1_u8.into());
        }
        let start = |square| Layer::from([(square, 1_u8.into())]);
        let (mut near, mut far) = (start(from), start(to));
        for taken in 0..=MOST_OPENING_MOVES.min(moves / 2) {
            if taken > 0 {
                near = self.advance(&near, moves - taken, to)?;
                far = self.advance(&far, moves - taken, from)?;
            }
            if let Some(count) = self.bridge(&near, &far, moves - 2 * taken, control)? {
                return within_limit(count);
            }
        }
        self.walk(start(from), moves, to, control)
    }

    /// The squares one move on from `layer` that are `left` moves from `to`.
    fn advance(&self, layer: &Layer, left: u64, to: Square) -> Result<Layer> {
        let steps = self.steps();
        let mut next = Layer::new();
        for (square, ways) in layer {
            make_room_for_copies(ways, steps.len())?;
            for &(dx, dy) in &steps {
                let landing = square.shifted(dx, dy);
                if self.is_at(landing, left, to) {
                    *next.entry(landing).or_default() += ways;
                }
            }
        }
        Ok(next)
    }

    fn walk(&self, mut layer: Layer, moves: u64, to: Square, control: &Control) -> Result<BigUint> {
        // Moves tried plus 64-bit words added. A board that could be stored has that limit alone.
        let is_vast = self
            .size
            .is_none_or(|(width, height)| width.saturating_mul(height) > limits::STORED_SQUARES);
        let work_bits = if is_vast {
            limits::VAST_COUNT_BITS
        } else {
            limits::COUNT_BITS
        };
        let mut work = 0;
        for left in (0..moves).rev() {
            let price = |ways: &BigUint| 8 * WORK_OF_A_MOVE + ways.bits() / 64;
            let this_layer: u64 = layer.values().map(price).sum();
            work += this_layer;
            // Routes fan out and close in again, so the layers up to this one's mirror image
            // cost about as much or more.
            let ahead = this_layer.saturating_mul((2 * left).saturating_sub(moves));
            if work.saturating_add(ahead) > 1 << work_bits {
                return Err(Error::refused(format!(
                    "counting these routes along an edge is past the limit of 2^{work_bits} steps"
                ))
                .with_help("choose squares that are nearer to each other"));
            }
            control.report(moves - left, moves)?;
            layer = self.advance(&layer, left, to)?;
        }
        let count = layer.into_values().sum();
        if is_vast {
            within_limit(count)
        } else {
            Ok(count)
        }
    }

    /// The routes through both layers, which are `moves` apart, unless an edge is in their way.
    fn bridge(
        &self,
        near: &Layer,
        far: &Layer,
        moves: u64,
        control: &Control,
    ) -> Result<Option<BigUint>> {
        let mut by_offset: BTreeMap<_, (Spread, BigUint)> = BTreeMap::new();
        for (&from, ways_in) in near {
            for (&to, ways_out) in far.iter().filter(|&(&to, _)| self.is_at(from, moves, to)) {
                let Some(spread) = self.spread(from, to, moves) else {
                    return Ok(None);
                };
                let entry = by_offset.entry(offset(from, to));
                entry.or_insert((spread, BigUint::ZERO)).1 += ways_in * ways_out;
            }
        }
        let mut count = BigUint::ZERO;
        for (done, (spread, ways)) in by_offset.values().enumerate() {
            control.report(done as u64, by_offset.len() as u64)?;
            count += spread.count()? * ways;
        }
        Ok(Some(count))
    }

    /// The infinite board's shortest routes, if they are also this board's.
    fn spread(&self, from: Square, to: Square, moves: u64) -> Option<Spread> {
        let (dx, dy) = offset(from, to);
        let leaper = match self.rule {
            Rule::Metric(Metric::Knight) => Leaper::KNIGHT,
            Rule::Metric(Metric::Wazir) => Leaper::WAZIR,
            Rule::Leaper(leaper) => leaper,
            Rule::Metric(Metric::King) => {
                let drift = dx.abs().min(dy.abs()) as u64;
                let stray = ((moves - drift) / 2) as i64;
                let (x, y) = if dx.abs() >= dy.abs() {
                    (0, stray)
                } else {
                    (stray, 0)
                };
                let extremes = [from, to].map(|end| [end.shifted(x, y), end.shifted(-x, -y)]);
                let clear = extremes.as_flattened().iter().all(|&at| self.contains(at));
                return clear.then_some(Spread::King { moves, drift });
            }
        };
        let stays_on = |mix: &Mix, side: fn(i64, i64) -> i64| {
            let furthest = mix.iter().fold(from, |square, &((dx, dy), times)| {
                square.shifted(side(dx, 0) * times as i64, side(dy, 0) * times as i64)
            });
            self.contains(furthest)
        };
        let mixes = leaper.mixes((dx, dy));
        let clear = |mix| {
            leaper::length(mix) == moves && stays_on(mix, i64::min) && stays_on(mix, i64::max)
        };
        mixes.iter().all(clear).then_some(Spread::Mixes(mixes))
    }
}

/// All the shortest routes between two squares of the infinite board.
enum Spread {
    /// Each mix, in every order.
    Mixes(Vec<Mix>),
    /// Each move goes one forward and −1, 0 or 1 sideways, and together they go `drift` sideways.
    King { moves: u64, drift: u64 },
}

impl Spread {
    fn count(&self) -> Result<BigUint> {
        match *self {
            Self::Mixes(ref mixes) => {
                let each = |mix: &Mix| orders(mix.map(|(_, times)| times));
                mixes.iter().map(each).sum()
            }
            Self::King { moves, drift } => {
                let mut term = orders([drift, moves - drift])?;
                let mut count = term.clone();
                for back in 1..=(moves - drift) / 2 {
                    let straight = moves - drift - 2 * back;
                    term = term * (straight + 2) * (straight + 1) / back / (drift + back);
                    count = within_limit(count + &term)?;
                }
                Ok(count)
            }
        }
    }
}

/// The multinomial coefficient. The commonest move goes first, since it alone may be played
/// billions of times within the limit.
fn orders<const N: usize>(mut times: [u64; N]) -> Result<BigUint> {
    times.sort_unstable();
    let mut placed = times[N - 1];
    let mut count = BigUint::from(1_u8);
    for copy in times[..N - 1].iter().flat_map(|&copies| 1..=copies) {
        placed += 1;
        count = within_limit(count * placed / copy)?;
    }
    Ok(count)
}

/// Fails unless a map can take this many more counts like `ways`. A `BigUint` cannot refuse.
pub(crate) fn make_room_for_copies(ways: &BigUint, copies: usize) -> Result<()> {
    const BYTES_AN_ENTRY: usize = 128;
    // A carry doubles the room of the digits.
    let bytes = 2 * ways.bits().div_ceil(8) as usize + BYTES_AN_ENTRY;
    memory::check_room(copies.saturating_mul(bytes))
}

fn within_limit(count: BigUint) -> Result<BigUint> {
    if count.bits() > MOST_BITS {
        return Err(
            Error::refused("the number of routes is past the limit of 10,000 digits")
                .with_help("choose squares that are nearer to each other"),
        );
    }
    Ok(count)
}
