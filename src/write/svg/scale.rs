//! Values to bands of colour.

use super::colour::{Colour, Ramp};
use crate::write::words::brief;

pub(super) const MOST_BANDS: usize = 24;
/// Where the dearest square costs this many times the cheapest, even bands would show only barriers.
const LEAST_SPREAD_FOR_RATIOS: f64 = 30.0;

#[derive(Clone, Copy)]
pub(super) struct Scale {
    ramp: Ramp,
    pub least: f64,
    pub most: f64,
    pub bands: usize,
    /// Whether all the values are whole numbers.
    pub whole: bool,
    /// Whether equal ratios, and not equal differences, are equally far apart.
    pub is_logarithmic: bool,
}

impl Scale {
    /// A few whole numbers get a band each.
    pub fn whole(ramp: Ramp, least: f64, most: f64) -> Self {
        let bands = ((most - least) as usize).min(MOST_BANDS - 1) + 1;
        Self {
            ramp,
            least,
            most,
            bands,
            whole: true,
            is_logarithmic: false,
        }
    }

    /// The scale that spans `values`, which are not negative.
    pub fn over(ramp: Ramp, values: impl Iterator<Item = f64>) -> Self {
        let (least, most, whole) =
            values.fold((f64::MAX, 0.0, true), |(least, most, whole), value| {
                (
                    value.min(least),
                    value.max(most),
                    whole && value == value as u64 as f64,
                )
            });
        let scale = Self::whole(ramp, least.min(most), most);
        match whole {
            true => scale,
            false => Self {
                bands: MOST_BANDS,
                whole,
                ..scale
            },
        }
    }

    /// The same for positive `values`, by ratios if they are far apart.
    pub fn over_positive(ramp: Ramp, values: impl Iterator<Item = f64>) -> Self {
        let scale = Self::over(ramp, values);
        Self {
            is_logarithmic: scale.most > LEAST_SPREAD_FOR_RATIOS * scale.least,
            ..scale
        }
    }

    /// How far along the row of bands `value` lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        if self.is_logarithmic {
            return (value / self.least).ln() / (self.most / self.least).ln();
        }
        let margin = if self.whole { 0.5 } else { 1e-9 * self.most };
        (value - self.least + margin) / (self.most - self.least + 2.0 * margin)
    }

    pub fn band(&self, value: f64) -> usize {
        ((self.share(value) * self.bands as f64) as usize).min(self.bands - 1)
    }

    pub fn colour_of_band(&self, band: usize) -> Colour {
        self.ramp.at(band as f64 / (self.bands - 1).max(1) as f64)
    }

    pub fn colour(&self, value: f64) -> Colour {
        self.colour_of_band(self.band(value))
    }

    pub fn label(&self, value: f64) -> String {
        let is_in_tenths = !self.is_logarithmic && self.most - self.least >= 1.0;
        match self.most < 1e9 && (self.whole || is_in_tenths) {
            true => format!("{value:.*}", usize::from(!self.whole && value > 0.0)),
            false => brief(value),
        }
    }
}

/// The least of 1, 2, 5, 10, 20… that is at least `step`.
pub(super) fn round_step(step: f64) -> i64 {
    (0..18)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)))
        .find(|&round| round as f64 >= step)
        .unwrap_or(i64::MAX)
}
