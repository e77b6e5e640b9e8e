//! Any (a,b)-leaper on the infinite board.
//!
//! Let the moves `(a, ±b)` add up to `(a·s, b·t)`, and the moves `(b, ±a)` to `(b·u, a·w)`. That
//! takes max(|s|, |t|) + max(|u|, |w|) moves, and needs s ≡ t and u ≡ w (mod 2). The solutions of
//! a·s + b·u = x are the rows of the search, and each row's best (t, w) has a closed form.
//! It takes O(a) rows, however far the goal is.

use super::Step;

/// The moves of a route, in no order: each step, and how often it is played.
pub(super) type Mix = [(Step, u64); 4];

/// a ≥ b ≥ 0, and a > 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leaper {
    pub a: i64,
    pub b: i64,
}

impl Leaper {
    pub const KNIGHT: Self = Self { a: 2, b: 1 };
    pub const WAZIR: Self = Self { a: 1, b: 0 };

    pub fn new((a, b): (i32, i32)) -> Self {
        let (a, b) = (a.into(), b.into());
        Self { a, b }
    }

    pub fn distance(self, offset: Step) -> Option<u64> {
        self.mixes(offset).first().map(length)
    }

    /// The mix of every shortest route, once each. There is none if there is no route.
    pub fn mixes(self, (x, y): Step) -> Vec<Mix> {
        let (scale, inverse) = gcd_and_inverse(self.b, self.a);
        let (a, b) = (self.a / scale, self.b / scale);
        let keeps_colour = (a + b) % 2 == 0;
        if x % scale != 0 || y % scale != 0 || (keeps_colour && (x + y) / scale % 2 != 0) {
            return Vec::new();
        }
        let (long, short) = (x.abs().max(y.abs()) / scale, x.abs().min(y.abs()) / scale);
        let counts = match (a, b) {
            (1, 0) => vec![[long, 0, short, 0]],
            (1, 1) => vec![[(long + short) / 2, (long - short) / 2, 0, 0]],
            _ => Rows {
                a,
                b,
                inverse,
                x: long,
                y: short,
            }
            .shortest(),
        };
        let unfold = |((along, across), count): (Step, i64)| {
            let (dx, dy) = if x.abs() >= y.abs() {
                (along, across)
            } else {
                (across, along)
            };
            let sign = |target: i64| {
                if (target < 0) == (count < 0) {
                    scale
                } else {
                    -scale
                }
            };
            ((dx * sign(x), dy * sign(y)), count.unsigned_abs())
        };
        let steps = [(a, b), (a, -b), (b, a), (b, -a)];
        let mix = |counts: &[i64; 4]| std::array::from_fn(|k| unfold((steps[k], counts[k])));
        counts.iter().map(mix).collect()
    }
}

pub(super) fn length(mix: &Mix) -> u64 {
    mix.iter().map(|&(_, times)| times).sum()
}

/// g = gcd(m, n), and a k with k·m ≡ g (mod n).
fn gcd_and_inverse(m: i64, n: i64) -> (i64, i64) {
    let mut this = (m, 1);
    let mut next = (n, 0);
    while next.0 != 0 {
        let quotient = this.0 / next.0;
        (this, next) = (
            next,
            (this.0 - quotient * next.0, this.1 - quotient * next.1),
        );
    }
    this
}

/// a > b > 0 are coprime, `inverse`·b ≡ 1 (mod a), and x ≥ y ≥ 0 can be reached.
struct Rows {
    a: i64,
    b: i64,
    inverse: i64,
    x: i64,
    y: i64,
}

impl Rows {
    /// The signed counts of `(a, b)`, `(a, −b)`, `(b, a)` and `(b, −a)` in each shortest route.
    /// It visits O(a) rows.
    fn shortest(&self) -> Vec<[i64; 4]> {
        let Self { a, b, x, y, .. } = *self;
        let fractional_best = (a * y - b * x).max(0) / (a * a - b * b);
        let first = self.at_most(fractional_best, x);
        let mut least = i64::MAX / a;
        let mut rows = Vec::new();
        for (mut u, stride) in [(first, -a), (first + a, a)] {
            // The bound is convex in u, so beyond the first row that it rules out, it rules out all.
            while self.bound_times_a(u) <= least * a {
                if let Some((moves, t)) = self.best_in_row(u).filter(|best| best.0 <= least) {
                    if moves < least {
                        rows.clear();
                    }
                    least = moves;
                    rows.push((u, t));
                }
                u += stride;
            }
        }
        let ties = |&(u, t): &(i64, i64)| {
            let row = (0..).filter_map(move |back| self.counts(u, t - back * a));
            row.take_while(move |counts| moves(counts) == least)
        };
        rows.iter().flat_map(ties).collect()
    }

    /// The greatest k ≤ `limit` for which a divides `target` − b·k.
    fn at_most(&self, limit: i64, target: i64) -> i64 {
        limit - (limit - target * self.inverse).rem_euclid(self.a)
    }

    fn s(&self, u: i64) -> i64 {
        (self.x - self.b * u) / self.a
    }

    /// The row's least length if t and w could be fractions, times a.
    fn bound_times_a(&self, u: i64) -> i64 {
        let s = self.s(u).abs();
        let u = u.abs();
        self.a * (s + u) + (self.y - self.b * s - self.a * u).max(0)
    }

    /// The row's least length, and the greatest t that has it. The length is convex in t, so that
    /// is next to the greatest fractional optimum. Parity rules out every other t, or none, or all.
    fn best_in_row(&self, u: i64) -> Option<(i64, i64)> {
        let optimum = self.s(u).abs().min((self.y + self.a * u.abs()) / self.b);
        let below = self.at_most(optimum, self.y);
        let nearby = [2, 1, 0, -1].map(|rank| below + rank * self.a);
        let lengths = nearby
            .into_iter()
            .filter_map(|t| Some((moves(&self.counts(u, t)?), t)));
        lengths.min_by_key(|&(moves, _)| moves)
    }

    fn counts(&self, u: i64, t: i64) -> Option<[i64; 4]> {
        let s = self.s(u);
        let w = (self.y - self.b * t) / self.a;
        ((s + t) % 2 == 0 && (u + w) % 2 == 0).then_some([
            (s + t) / 2,
            (s - t) / 2,
            (u + w) / 2,
            (u - w) / 2,
        ])
    }
}

fn moves(counts: &[i64; 4]) -> i64 {
    counts.iter().map(|count| count.abs()).sum()
}
