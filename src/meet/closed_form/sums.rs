//! The sum of the roamers' smooth distances to a square, in O(log n) for many.
//!
//! Twelve times a knight's smooth distance is |x − 2y| + |2x − y| + |2x + y| + |x + 2y|, plus a
//! rounding that depends only on the cone between two moves where (x, y) lies, and on a remainder.
//! Prefix sums add up the first part, and a count of the knights in each cone the second.

use super::roamers::{Member, Roamers};
use super::wavelet_matrix::WaveletMatrix;
use crate::runtime::memory;
use crate::search::closed_form::Metric;
use crate::{Result, Square};

/// Up to this many members, adding them up one by one is quicker.
const FEW: usize = 256;
/// More than the index takes, while it is being built.
const INDEX_BYTES_A_PIECE: usize = 192;

/// A linear function of a square: the factors of x and y.
type LinearForm = (i64, i64);

/// The offsets where both forms are positive, and their opposites.
struct Cone {
    forms: [LinearForm; 2],
    /// In twelfths, by the first form's remainder. On the cone's edges that remainder is 0.
    roundings: &'static [u64],
}

const CONES: [Cone; 4] = [
    Cone {
        forms: [(1, -2), (1, 2)],
        roundings: &[0, 6, 12, 18],
    },
    Cone {
        forms: [(2, -1), (-1, 2)],
        roundings: &[0, 16, 8],
    },
    Cone {
        forms: [(2, 1), (-2, 1)],
        roundings: &[0, 6, 12, 18],
    },
    Cone {
        forms: [(1, 2), (-2, -1)],
        roundings: &[0, 16, 8],
    },
];

pub(super) enum Sums<'a> {
    Plain(&'a [Member]),
    Indexed {
        /// The kings' and wazirs' terms, each with its weight in twelfths.
        spreads: Vec<(SortedValues, u64)>,
        knights: Vec<ConeIndex>,
    },
}

impl<'a> Sums<'a> {
    pub fn new(roamers: &'a Roamers) -> Result<Self> {
        if roamers.members.len() <= FEW {
            return Ok(Self::Plain(&roamers.members));
        }
        let pieces: u64 = roamers.members.iter().map(|member| member.copies).sum();
        memory::check_room(pieces as usize * INDEX_BYTES_A_PIECE)?;
        Ok(Self::indexed(roamers))
    }

    pub fn indexed(roamers: &Roamers) -> Self {
        let squares = |metric| {
            let copies =
                |member: &Member| std::iter::repeat_n(member.square, member.copies as usize);
            roamers.with_metric(metric).iter().flat_map(copies)
        };
        let terms = [
            (Metric::King, (1, 1), 6),
            (Metric::King, (1, -1), 6),
            (Metric::Wazir, (1, 0), 12),
            (Metric::Wazir, (0, 1), 12),
        ];
        let spreads = terms.map(|(metric, form, weight)| {
            let mut values: Vec<i64> = squares(metric).map(|square| apply(form, square)).collect();
            values.sort_unstable();
            (SortedValues::new(form, values), weight)
        });
        let knights = CONES.iter().flat_map(|cone| {
            (0..cone.roundings.len()).map(move |remainder| {
                ConeIndex::new(cone, remainder as i64, squares(Metric::Knight))
            })
        });
        Self::Indexed {
            spreads: spreads.into(),
            knights: knights.collect(),
        }
    }

    #[inline]
    pub fn at(&self, to: Square) -> u64 {
        match self {
            Self::Plain(members) => {
                let trips =
                    |member: &Member| member.copies * member.metric.smooth(member.square, to);
                members.iter().map(trips).sum()
            }
            Self::Indexed { spreads, knights } => {
                let walkers = spreads
                    .iter()
                    .map(|(spread, weight)| weight * spread.at(to).1);
                walkers
                    .chain(knights.iter().map(|index| index.twelfths(to)))
                    .sum::<u64>()
                    / 12
            }
        }
    }
}

fn apply((of_x, of_y): LinearForm, square: Square) -> i64 {
    of_x * square.x + of_y * square.y
}

/// One form's values on some pieces' squares.
pub(super) struct SortedValues {
    form: LinearForm,
    sorted: Vec<i64>,
    prefix_sums: Vec<i64>,
}

impl SortedValues {
    fn new(form: LinearForm, sorted: Vec<i64>) -> Self {
        let running = sorted.iter().scan(0, |sum, value| {
            *sum += value;
            Some(*sum)
        });
        let prefix_sums = std::iter::once(0).chain(running).collect();
        Self {
            form,
            sorted,
            prefix_sums,
        }
    }

    /// How many values are below that of `to`, and the sum of all the differences from it.
    fn at(&self, to: Square) -> (usize, u64) {
        let here = apply(self.form, to);
        let count = self.sorted.len();
        let below = self.sorted.partition_point(|&value| value < here);
        let balance = 2 * below as i64 - count as i64;
        let sum = here * balance + self.prefix_sums[count] - 2 * self.prefix_sums[below];
        (below, sum as u64)
    }
}

/// The knights for which a cone's first form has one remainder.
pub(super) struct ConeIndex {
    cone: &'static Cone,
    remainder: i64,
    first: SortedValues,
    /// The second form's values, sorted.
    second: Vec<i64>,
    /// Places in `second`, in the order of `first`.
    ranks: WaveletMatrix,
}

impl ConeIndex {
    fn new(cone: &'static Cone, remainder: i64, knights: impl Iterator<Item = Square>) -> Self {
        let modulus = cone.roundings.len() as i64;
        let mut by_first: Vec<[i64; 2]> = knights
            .map(|square| cone.forms.map(|form| apply(form, square)))
            .filter(|[first, _]| first.rem_euclid(modulus) == remainder)
            .collect();
        by_first.sort_unstable_by_key(|&[first, _]| first);
        let mut by_second: Vec<(i64, usize)> =
            by_first.iter().map(|pair| pair[1]).zip(0..).collect();
        by_second.sort_unstable_by_key(|&(second, _)| second);
        let mut ranks = vec![0; by_first.len()];
        for (&(_, place), rank) in by_second.iter().zip(0..) {
            ranks[place] = rank;
        }
        Self {
            cone,
            remainder,
            first: SortedValues::new(cone.forms[0], by_first.iter().map(|pair| pair[0]).collect()),
            second: by_second.iter().map(|pair| pair.0).collect(),
            ranks: WaveletMatrix::new(ranks),
        }
    }

    fn twelfths(&self, to: Square) -> u64 {
        let Cone { forms, roundings } = self.cone;
        let (below_first, sum) = self.first.at(to);
        let [first, second] = forms.map(|form| apply(form, to));
        let remainder = (first - self.remainder).rem_euclid(roundings.len() as i64) as usize;
        if remainder == 0 {
            return sum;
        }
        let below_second = self.second.partition_point(|&value| value < second);
        let below_both = self.ranks.count_below(below_first, below_second);
        let above_both = self.second.len() + below_both - below_first - below_second;
        sum + roundings[remainder] * below_both as u64
            + roundings[roundings.len() - remainder] * above_both as u64
    }
}
