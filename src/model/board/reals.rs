//! A grid's costs as doubles.

use super::Rect;
use crate::Result;
use crate::model::cost::is_whole;
use crate::runtime::memory;

/// So many costs are looked at side by side, so that the least of them is found in vectors.
const LANES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Reals {
    /// Row by row. A wall's is infinite.
    pub costs: Vec<f64>,
    /// No square costs less.
    pub least: f64,
    /// How many open squares have a cost that is not whole, and one that does not fit a byte.
    not_whole: usize,
    not_bytes: usize,
}

#[inline]
pub(super) fn fits_a_byte(cost: f64) -> bool {
    is_whole(cost) & (cost <= u8::MAX.into())
}

#[inline]
fn wall_as_infinity(cost: f64) -> f64 {
    if cost > 0.0 { cost } else { f64::INFINITY }
}

impl Reals {
    /// A wall is 0, infinite or NaN.
    pub(super) fn new(mut costs: Vec<f64>) -> Self {
        let mut not_whole = 0;
        let mut not_bytes = 0;
        for cost in &mut costs {
            *cost = wall_as_infinity(*cost);
            not_whole += usize::from((*cost < f64::INFINITY) & !is_whole(*cost));
            not_bytes += usize::from((*cost < f64::INFINITY) & !fits_a_byte(*cost));
        }
        let (chunks, rest) = costs.as_chunks::<LANES>();
        let mut least = [f64::INFINITY; LANES];
        for chunk in chunks {
            for (least, &cost) in least.iter_mut().zip(chunk) {
                *least = if cost < *least { cost } else { *least };
            }
        }
        Self {
            least: least
                .iter()
                .chain(rest)
                .copied()
                .fold(f64::INFINITY, f64::min),
            costs,
            not_whole,
            not_bytes,
        }
    }

    pub fn are_whole(&self) -> bool {
        self.not_whole == 0
    }

    pub(super) fn fit_bytes(&self) -> bool {
        self.not_bytes == 0
    }

    /// The costs, if they [fit](Self::fit_bytes). A wall's is 0.
    pub(super) fn bytes(&self) -> Result<Vec<u8>> {
        let byte = |&cost: &f64| if cost.is_finite() { cost as u8 } else { 0 };
        memory::collect(self.costs.iter().map(byte))
    }

    /// The costs in `rect`, of a grid of this `width`. They keep what is known of the whole, so
    /// that a search of them gives answers of the same form.
    pub(super) fn cut(&self, width: usize, rect: Rect) -> Result<Self> {
        let mut costs = memory::with_capacity(rect.square_count() as usize)?;
        for y in rect.min.y..=rect.max.y {
            let start = y as usize * width + rect.min.x as usize;
            costs.extend_from_slice(&self.costs[start..][..rect.width() as usize]);
        }
        Ok(Self { costs, ..*self })
    }

    pub(super) fn set(&mut self, index: usize, cost: f64) {
        let new = wall_as_infinity(cost);
        let old = std::mem::replace(&mut self.costs[index], new);
        if old.is_finite() {
            self.not_whole -= usize::from(!is_whole(old));
            self.not_bytes -= usize::from(!fits_a_byte(old));
        }
        if new.is_finite() {
            self.not_whole += usize::from(!is_whole(new));
            self.not_bytes += usize::from(!fits_a_byte(new));
        }
        self.least = self.least.min(new);
    }
}
