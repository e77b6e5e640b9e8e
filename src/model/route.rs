//! One piece's way from square to square.

use serde::{Deserialize, Serialize};

use crate::runtime::memory;
use crate::{Cost, Piece, Result, Square};

/// The route of one piece. It is a shortest one, but in a meeting without collisions, where it may
/// wait or go a long way round, and its cost is the time at which it arrives.
///
/// ```
/// use knightmeet::{Board, Piece, Square, path};
/// let route = path(&Board::default(), &Piece::knight().at((0, 0)), (1, 2)).solve()?;
/// let route = route.found().unwrap();
/// assert_eq!(route.moves, 1);
/// assert!(route.squares().eq([Square::new(0, 0), Square::new(1, 2)]));
/// assert_eq!(route.legs().next().unwrap().steps, [(1, 2)]);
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
    /// For how many steps it stands still.
    pub waits: u64,
    /// In a meeting with [`places`](crate::Meeting::places): the index of the one where it ends.
    pub place: Option<usize>,
    /// Whether it ends on its goal. Only [`nearest`](crate::PathQuery::nearest) lets it end elsewhere.
    pub reached: bool,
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
/// let leg = route.legs().next().unwrap();
/// assert_eq!((&leg.steps[..], leg.times), (&[(1, 0)][..], 7));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Leg {
    /// What each move adds to `(x, y)`, in order. A wait adds nothing.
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
            waits: 0,
            reached: true,
            place: None,
            trail: Trail::Squares(squares),
        }
    }

    /// `squares[t]` is where the piece stands at time `t`.
    pub(crate) fn timed(piece: &Piece, squares: Vec<Square>) -> Self {
        let arrival = squares.len() as u64 - 1;
        let waits = squares.windows(2).filter(|pair| pair[0] == pair[1]).count() as u64;
        Self {
            moves: arrival - waits,
            waits,
            ..Self::through(piece, squares, arrival.into())
        }
    }

    pub(crate) fn of_legs(piece: &Piece, from: Square, legs: Vec<Leg>, cost: Cost) -> Self {
        let mut to = from;
        let mut moves = 0;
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
            waits: 0,
            reached: true,
            place: None,
            trail: Trail::Legs(legs),
        }
    }

    /// A copy, which is refused where `clone` would abort for lack of memory.
    pub fn try_clone(&self) -> Result<Self> {
        let trail = match &self.trail {
            Trail::Squares(squares) => Trail::Squares(memory::collect(squares.iter().copied())?),
            Trail::Legs(legs) => Trail::Legs(legs.clone()),
        };
        Ok(Self {
            piece: self.piece.clone(),
            trail,
            ..*self
        })
    }

    /// Gives each square other coordinates. A route of legs can only be shifted.
    pub(crate) fn move_squares(&mut self, moved: impl Fn(Square) -> Square) {
        self.from = moved(self.from);
        self.to = moved(self.to);
        if let Trail::Squares(squares) = &mut self.trail {
            for square in squares {
                *square = moved(*square);
            }
        }
    }

    /// Every square that the piece stands on, from first to last. A wait repeats a square. Long
    /// routes unfold lazily.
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

    /// Each square in turn, and how many steps the piece waits on it.
    pub(crate) fn stops(&self) -> impl Iterator<Item = (Square, usize)> {
        let mut squares = self.squares().peekable();
        std::iter::from_fn(move || {
            let square = squares.next()?;
            let waits = std::iter::from_fn(|| squares.next_if_eq(&square)).count();
            Some((square, waits))
        })
    }

    /// The same moves, with no waits between them.
    pub(crate) fn without_waits(&self) -> Result<Self> {
        let mut squares = memory::with_capacity(self.moves as usize + 1)?;
        squares.extend(self.stops().map(|(square, _)| square));
        Ok(Self::through(&self.piece, squares, self.cost))
    }

    /// The same route as repeated patterns of steps, each made as it is asked for.
    pub fn legs(&self) -> impl Iterator<Item = Leg> {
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
        // Steps with two periods over so long a stretch have a shorter one too (Fine and Wilf).
        if best.0 * best.1 >= best.0 + LONGEST_PATTERN {
            break;
        }
        let repeats = (length..moves).take_while(|&at| step(at) == step(at - length));
        let times = 1 + repeats.count() / length;
        if times > 1 && length * times > best.0 * best.1 {
            best = (length, times);
        }
    }
    best
}
