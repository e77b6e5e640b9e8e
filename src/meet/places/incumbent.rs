//! The best places so far, and what is proved of them.

/// How finely costs have to be told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    /// Every cost is a whole number.
    Whole,
    /// Every cost is a + b√2, for whole a and b.
    Octile,
    Real,
}

/// Far more than the share of a sum of doubles that rounding changes.
const ROUNDING: f64 = 1e-12;
/// Real costs this near count as equal. It is well within the manual's one part in 10^9.
const REAL_TIE: f64 = 1e-10;

pub(super) struct Incumbent {
    pub sites: Vec<usize>,
    /// Infinite while there are no sites.
    pub cost: f64,
    /// No choice of sites costs less.
    pub lower_bound: f64,
    grain: Grain,
    /// The share by which the cost may be above the lower bound in the end.
    gap: f64,
}

impl Incumbent {
    pub fn new(grain: Grain, gap: f64) -> Self {
        Self {
            sites: Vec::new(),
            cost: f64::INFINITY,
            lower_bound: 0.0,
            grain,
            gap,
        }
    }

    /// Keeps `sites` if they are better.
    pub fn offer(&mut self, sites: &[usize], cost: f64) {
        if cost < self.cost {
            self.sites = sites.to_vec();
            self.cost = cost;
            self.prove(self.lower_bound);
        }
    }

    /// Learns that no choice costs less than `bound`, give or take rounding.
    pub fn raise_bound(&mut self, bound: f64) {
        self.prove(match self.grain {
            Grain::Whole if bound <= self.just_below(self.cost) => {
                (bound * (1.0 - ROUNDING)).ceil()
            }
            _ => bound,
        });
    }

    /// Learns that every choice costs more than `cost`.
    pub fn rule_out(&mut self, cost: f64) {
        self.prove(match self.grain {
            Grain::Whole => cost.floor() + 1.0,
            _ => cost.next_up(),
        });
    }

    fn prove(&mut self, bound: f64) {
        self.lower_bound = match bound > self.just_below(self.cost) {
            true => self.cost,
            false => self.lower_bound.max(bound),
        };
    }

    /// A choice that is proved to cost more than this need not be looked at.
    pub fn cutoff(&self) -> f64 {
        self.just_below(self.cost).min(self.cost / (1.0 + self.gap))
    }

    pub fn is_proved(&self) -> bool {
        self.lower_bound > self.cutoff()
    }

    /// Below `cost` by more than rounding, yet not below any cost that counts as less.
    fn just_below(&self, cost: f64) -> f64 {
        match self.grain {
            _ if cost == 0.0 => -1.0,
            Grain::Whole => (cost * (1.0 + ROUNDING) - 1.0).min(cost * (1.0 - ROUNDING)),
            Grain::Octile => cost * (1.0 - ROUNDING),
            Grain::Real => cost * (1.0 - REAL_TIE),
        }
    }
}
