//! The rules of movement, in the one form that every search reads.

use std::f64::consts::SQRT_2;

use super::Pays;
use crate::model::cost::Cost;
use crate::runtime::sort::SharedSort;

/// The range of a rider that only walls and edges stop.
pub(crate) const UNLIMITED: u32 = u32::MAX;
/// A hex's six neighbours, sorted, in the axial coordinates that a board of hexes is searched in.
pub(super) const HEX_STEPS: [(i32, i32); 6] = [(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)];

/// One direction in which a piece moves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    pub dx: i32,
    pub dy: i32,
    /// How often the step may repeat in one move: 1 for a leaper.
    pub range: u32,
    /// Squares, from the step's start, that must not be walls. They lie in the step's rectangle.
    pub passes: Vec<(i32, i32)>,
    /// Whether it costs √2 times as much.
    pub diagonal: bool,
    /// The same for all of a piece's moves.
    pub pays: Pays,
}

impl Move {
    pub fn leap(dx: i32, dy: i32) -> Self {
        Self {
            dx,
            dy,
            range: 1,
            passes: Vec::new(),
            diagonal: false,
            pays: Pays::Landing,
        }
    }

    /// The leap made on foot: along its longer axis first, then diagonally.
    pub fn lame(dx: i32, dy: i32) -> Self {
        let length = dx.abs().max(dy.abs());
        let progress =
            |delta: i32, taken: i32| delta.signum() * (taken - length + delta.abs()).max(0);
        let passes = (1..length)
            .map(|taken| (progress(dx, taken), progress(dy, taken)))
            .collect();
        Self {
            passes,
            ..Self::leap(dx, dy)
        }
    }

    /// What it costs from and to squares of these real costs.
    #[inline(always)]
    pub fn price(&self, left: f64, landed: f64) -> f64 {
        self.pays.price(self.diagonal, left, landed)
    }

    /// What this move costs when it lands on a square of this terrain.
    #[inline]
    pub fn cost(&self, terrain: u8) -> Cost {
        if self.diagonal {
            Cost::new(0, terrain.into())
        } else {
            Cost::new(terrain.into(), 0)
        }
    }
}

impl Pays {
    /// Every search works a real price out just so, with the same roundings.
    #[inline(always)]
    pub(crate) fn price(self, is_diagonal: bool, left: f64, landed: f64) -> f64 {
        let length = if is_diagonal { SQRT_2 } else { 1.0 };
        match self {
            Self::Landing => landed * length,
            Self::Mean => (left + landed) * (length / 2.0),
        }
    }
}

/// The pieces that kernels have code of their own for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Standard {
    Wazir,
    King,
    Knight,
    Octile,
    Hex,
}

/// All of a piece's moves, sorted, with none that another one covers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Moves {
    all: Vec<Move>,
    reach: (i64, i64),
    standard: Option<Standard>,
}

impl Moves {
    pub fn new(mut moves: Vec<Move>) -> Self {
        moves
            .iter_mut()
            .for_each(|m| m.passes.shared_sort_by(Ord::cmp));
        // In each direction the longest and freest come first, so only they can cover the rest.
        let order = |m: &Move| (m.dx, m.dy, std::cmp::Reverse(m.range), m.passes.len());
        moves.shared_sort_by(|a, b| order(a).cmp(&order(b)).then_with(|| a.cmp(b)));
        moves.dedup_by(|next, kept| {
            (next.dx, next.dy) == (kept.dx, kept.dy)
                && kept
                    .passes
                    .iter()
                    .all(|pass| next.passes.binary_search(pass).is_ok())
        });
        let furthest = |length: fn(&Move) -> i32| {
            let ride = |m: &Move| i64::from(length(m).abs()) * i64::from(m.range);
            moves.iter().map(ride).fold(0, i64::max)
        };
        let mut moves = Self {
            reach: (furthest(|m| m.dx), furthest(|m| m.dy)),
            all: moves,
            standard: None,
        };
        let steps_all_round = |corners: usize| {
            let is_usual = |m: &Move| {
                let corners = if m.dx * m.dy == 0 { 0 } else { corners };
                m.passes.len() == corners && m.diagonal == (corners > 0)
            };
            moves.reach == (1, 1) && moves.len() == 8 && moves.iter().all(is_usual)
        };
        let is_hex = || {
            let is_step = |(m, step): (&Move, _)| (m.dx, m.dy) == step && m.passes.is_empty();
            moves.reach == (1, 1) && moves.len() == 6 && moves.iter().zip(HEX_STEPS).all(is_step)
        };
        moves.standard = match moves.as_leaper() {
            Some((1, 0)) => Some(Standard::Wazir),
            Some((2, 1)) => Some(Standard::Knight),
            _ if is_hex() => Some(Standard::Hex),
            _ if steps_all_round(0) => Some(Standard::King),
            _ => steps_all_round(2).then_some(Standard::Octile),
        };
        moves
    }

    /// The most that one move covers along x and along y.
    pub fn reach(&self) -> (i64, i64) {
        self.reach
    }

    pub fn standard(&self) -> Option<Standard> {
        self.standard
    }

    /// The moves that undo these. A search with them finds the way *to* its start.
    pub fn reversed(&self) -> Self {
        self.mapped(|m| Move {
            dx: -m.dx,
            dy: -m.dy,
            passes: m
                .passes
                .iter()
                .map(|&(x, y)| (x - m.dx, y - m.dy))
                .collect(),
            ..*m
        })
    }

    /// The moves with each x and y multiplied by 1 or −1.
    pub fn mirrored(&self, across: i32, along: i32) -> Self {
        self.mapped(|m| Move {
            dx: across * m.dx,
            dy: along * m.dy,
            passes: m
                .passes
                .iter()
                .map(|&(x, y)| (across * x, along * y))
                .collect(),
            ..*m
        })
    }

    fn mapped(&self, change: impl Fn(&Move) -> Move) -> Self {
        Self::new(self.iter().map(change).collect())
    }

    /// The same moves, paid for in another way.
    pub fn paying(&self, pays: Pays) -> Self {
        self.mapped(|m| Move { pays, ..m.clone() })
    }

    pub fn pays(&self) -> Pays {
        self.first().map_or(Pays::Landing, |m| m.pays)
    }

    pub fn is_octile(&self) -> bool {
        self.iter().any(|m| m.diagonal)
    }

    pub fn rides(&self) -> bool {
        self.iter().any(|m| m.range > 1)
    }

    /// Whether it is a rider that can leave any window in one move.
    pub fn is_unlimited(&self) -> bool {
        self.iter().any(|m| m.range == UNLIMITED)
    }

    /// Whether every move can be played backwards, among any walls.
    pub fn is_reversible(&self) -> bool {
        *self == self.reversed()
    }

    pub fn keeps_colour(&self) -> bool {
        self.iter().all(|m| (m.dx + m.dy) % 2 == 0)
    }

    /// Whether it has all four wazir steps, so that only walls can keep it from a square.
    pub fn walks(&self) -> bool {
        self.iter().filter(|m| m.dx.abs() + m.dy.abs() == 1).count() == 4
    }

    /// `(a, b)` with a ≥ b, if these are exactly the moves of the (a,b)-leaper.
    pub fn as_leaper(&self) -> Option<(i32, i32)> {
        let first = self.first()?;
        let (a, b) = (
            first.dx.abs().max(first.dy.abs()),
            first.dx.abs().min(first.dy.abs()),
        );
        let is_image = |m: &Move| {
            let shape = (m.dx.abs().max(m.dy.abs()), m.dx.abs().min(m.dy.abs()));
            shape == (a, b) && m.range == 1 && m.passes.is_empty()
        };
        let images = if b == 0 || a == b { 4 } else { 8 };
        (self.len() == images && self.iter().all(is_image)).then_some((a, b))
    }
}

impl std::ops::Deref for Moves {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.all
    }
}

/// The eight images of a step under the board's symmetries. Some may be equal.
pub(crate) fn reflections(a: i32, b: i32) -> [(i32, i32); 8] {
    [
        (a, b),
        (a, -b),
        (-a, b),
        (-a, -b),
        (b, a),
        (b, -a),
        (-b, a),
        (-b, -a),
    ]
}
