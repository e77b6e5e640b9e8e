//! One piece's way from square to square.

use crate::{Cost, Piece, Square};

/// A shortest route of one piece.
///
/// ```
/// use knightmeet::{Board, Piece, Square, path};
/// let route = path(&Board::default(), &Piece::knight().at((0, 0)), (1, 2)).solve()?;
/// let route = route.found().unwrap();
/// assert_eq!(route.moves, 1);
/// assert!(route.squares().eq([Square::new(0, 0), Square::new(1, 2)]));
/// assert_eq!(route.legs()[0].steps, [(1, 2)]);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The kind of piece that travels.
    pub piece: Piece,
    /// Where it starts.
    pub from: Square,
    /// Where it ends.
    pub to: Square,
    /// What the trip costs.
    pub cost: Cost,
    /// How many moves it takes.
    pub moves: u64,
    trail: Trail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Trail {
    Squares(Vec<Square>),
    Legs(Vec<Leg>),
}

/// A short pattern of steps, repeated. Legs describe a route of a billion moves in a few numbers.
///
/// ```
/// use knightmeet::{Board, Piece, path};
/// let wazir = "wazir".parse::<Piece>()?.at((0, 0));
/// let route = path(&Board::default(), &wazir, (7, 0)).solve()?.found().unwrap();
/// let leg = &route.legs()[0];
/// assert_eq!((&leg.steps[..], leg.times), (&[(1, 0)][..], 7));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// What each move adds to `(x, y)`, in order.
    pub steps: Vec<(i64, i64)>,
    /// How often the steps are played.
    pub times: u64,
}

impl Route {
    /// `squares` runs from the start to the end, so it is never empty.
    pub(crate) fn through(piece: &Piece, squares: Vec<Square>, cost: Cost) -> Self {
        Self {
            piece: piece.clone(),
            from: squares[0],
            to: squares[squares.len() - 1],
            cost,
            moves: squares.len() as u64 - 1,
            trail: Trail::Squares(squares),
        }
    }

    pub(crate) fn of_legs(piece: &Piece, from: Square, legs: Vec<Leg>, cost: Cost) -> Self {
        let (mut to, mut moves) = (from, 0);
        for leg in &legs {
            for &(dx, dy) in &leg.steps {
                to = to.shifted(dx * leg.times as i64, dy * leg.times as i64);
                moves += leg.times;
            }
        }
        Self {
            piece: piece.clone(),
            from,
            to,
            cost,
            moves,
            trail: Trail::Legs(legs),
        }
    }

    /// Every square that the piece stands on, from first to last. Long routes unfold lazily.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let (stored, legs) = match &self.trail {
            Trail::Squares(squares) => (&squares[1..], &[][..]),
            Trail::Legs(legs) => (&[][..], &legs[..]),
        };
        let steps = legs
            .iter()
            .flat_map(|leg| (0..leg.times).flat_map(|_| &leg.steps));
        let unfolded = steps.scan(self.from, |square, &(dx, dy)| {
            *square = square.shifted(dx, dy);
            Some(*square)
        });
        std::iter::once(self.from)
            .chain(stored.iter().copied())
            .chain(unfolded)
    }

    /// The same route as repeated patterns of steps.
    pub fn legs(&self) -> Vec<Leg> {
        self.each_leg().collect()
    }

    /// [`legs`](Self::legs), in constant memory.
    pub(crate) fn each_leg(&self) -> impl Iterator<Item = Leg> {
        let (mut rest, legs) = match &self.trail {
            Trail::Squares(squares) => (&squares[..], &[][..]),
            Trail::Legs(legs) => (&[][..], &legs[..]),
        };
        let folded = std::iter::from_fn(move || {
            let moves = rest.len().checked_sub(1).filter(|&moves| moves > 0)?;
            let step = |at: usize| (rest[at + 1].x - rest[at].x, rest[at + 1].y - rest[at].y);
            let (length, times) = opening_pattern(moves, step);
            let steps = (0..length).map(step).collect();
            rest = &rest[length * times..];
            let times = times as u64;
            Some(Leg { steps, times })
        });
        legs.iter().cloned().chain(folded)
    }
}

/// The length and the repeats of the pattern that covers most of the start of `steps`.
fn opening_pattern(moves: usize, step: impl Fn(usize) -> (i64, i64)) -> (usize, usize) {
    const LONGEST_PATTERN: usize = 12;
    let mut best = (1, 1);
    for length in 1..=LONGEST_PATTERN.min(moves / 2) {
        let repeats = (length..moves).take_while(|&at| step(at) == step(at - length));
        let times = 1 + repeats.count() / length;
        if times > 1 && length * times > best.0 * best.1 {
            best = (length, times);
        }
    }
    best
}
