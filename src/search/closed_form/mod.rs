//! Distances on open boards, by arithmetic. `docs/proofs.md` has the proofs.

mod count;
pub(crate) mod knight;
mod leaper;
mod legs;
#[cfg(test)]
mod tests;

pub(crate) use count::make_room_for_copies;
use leaper::Leaper;

use crate::model::board::Rect;
use crate::model::piece::Facing;
use crate::model::piece::Standard;
use crate::{Board, Piece, Square};

/// A board with fewer squares than this is searched as quickly as it is worked out.
const WORTH_A_FORMULA: u64 = 1 << 13;

/// What a move adds to `(x, y)`.
pub(crate) type Step = (i64, i64);

const KNIGHT_STEPS: [Step; 8] = [
    (2, 1),
    (-1, 2),
    (-2, -1),
    (1, -2),
    (1, 2),
    (-2, 1),
    (-1, -2),
    (2, -1),
];

/// The pieces that have a formula on every open board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Metric {
    Knight,
    King,
    Wazir,
}

impl Metric {
    pub fn of(piece: &Piece) -> Option<Self> {
        match piece.moves(Facing::UPRIGHT).standard()? {
            Standard::Knight => Some(Self::Knight),
            Standard::King => Some(Self::King),
            Standard::Wazir => Some(Self::Wazir),
            Standard::Octile | Standard::Hex => None,
        }
    }

    /// The distance, but for the knight's exceptions: never too high, and convex on each class of
    /// squares modulo 12.
    #[inline]
    pub fn smooth(self, from: Square, to: Square) -> u64 {
        let (dx, dy) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        match self {
            Self::Knight => knight::smooth(dx, dy),
            Self::King => dx.max(dy),
            Self::Wazir => dx + dy,
        }
    }

    /// The distance on the open board of this size, or `None` if there is no route.
    #[inline]
    pub fn distance(self, size: Option<(u64, u64)>, from: Square, to: Square) -> Option<u64> {
        match self {
            Self::Knight => knight::distance(size, from, to),
            Self::King | Self::Wazir => Some(self.smooth(from, to)),
        }
    }
}

/// One kind of piece on one open board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Formula {
    rule: Rule,
    size: Option<(u64, u64)>,
}

#[derive(Clone, Copy, Debug)]
enum Rule {
    Metric(Metric),
    /// On the infinite board only.
    Leaper(Leaper),
}

impl Formula {
    /// `None` unless the board is open and the piece has a formula there.
    pub fn new(board: &Board, piece: &Piece) -> Option<Self> {
        let size = (board.is_open() && board.is_plain_for(piece)).then(|| board.size())?;
        let rule = match (Metric::of(piece), size) {
            (Some(Metric::King), Some((1, _) | (_, 1))) => Rule::Metric(Metric::Wazir),
            (Some(metric), _) => Rule::Metric(metric),
            (None, None) => Rule::Leaper(Leaper::new(piece.moves(board.facing()).as_leaper()?)),
            (None, Some(_)) => return None,
        };
        Some(Self { rule, size })
    }

    /// The fewest moves, or `None` if there is no route.
    #[inline]
    pub fn distance(&self, from: Square, to: Square) -> Option<u64> {
        match self.rule {
            Rule::Metric(metric) => metric.distance(self.size, from, to),
            Rule::Leaper(leaper) => leaper.distance(offset(from, to)),
        }
    }

    /// Whether `square` is on the board and exactly `moves` from `to`.
    fn is_at(&self, square: Square, moves: u64, to: Square) -> bool {
        self.contains(square) && self.distance(square, to) == Some(moves)
    }

    fn contains(&self, Square { x, y }: Square) -> bool {
        self.size
            .is_none_or(|(width, height)| (x as u64) < width && (y as u64) < height)
    }

    fn steps(&self) -> Vec<Step> {
        let images = |a: i64, b: i64| [(a, b), (-b, a), (-a, -b), (b, -a)];
        match self.rule {
            Rule::Metric(Metric::Knight) => KNIGHT_STEPS.into(),
            Rule::Metric(Metric::King) => [images(1, 0), images(1, 1)].concat(),
            Rule::Metric(Metric::Wazir) => images(1, 0).into(),
            Rule::Leaper(Leaper { a, b }) if b == 0 || a == b => images(a, b).into(),
            Rule::Leaper(Leaper { a, b }) => [images(a, b), images(b, a)].concat(),
        }
    }
}

pub(crate) fn is_worth_a_formula(board: &Board) -> bool {
    Rect::of(board.size()).square_count() >= WORTH_A_FORMULA
}

/// A leaper's distance with no edges or walls, which no board can shorten. For another piece, 0.
pub(crate) fn leaps_between(piece: &Piece, from: Square, to: Square) -> u64 {
    let formula = Formula::new(&Board::infinite(), piece);
    formula
        .and_then(|formula| formula.distance(from, to))
        .unwrap_or(0)
}

pub(crate) fn offset(from: Square, to: Square) -> Step {
    (to.x - from.x, to.y - from.y)
}
