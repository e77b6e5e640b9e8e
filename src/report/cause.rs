//! Why a meeting, a route or a tour does not exist. `explain` puts it into words.

use crate::{NoTour, Piece, Placed, Square};

/// Why a question has no answer. [`Reason::cause`](crate::Reason::cause) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// No square can be reached by all the pieces of both these sides.
    Disconnected([Vec<Placed>; 2], Option<Obstacle>),
    /// On a vast board, walls enclose this piece, and not all the others can get in.
    ShutIn(Placed),
    /// None of the places given will do. The piece is the only one, if there is but one.
    NoPlace(Option<Placed>, Option<Obstacle>),
    /// The same, for pieces that are known to be able to meet elsewhere.
    OnlyElsewhere(Option<Obstacle>),
    /// These pieces alone need more places than this number.
    TooFewPlaces(Vec<Placed>, usize),
    /// The pieces can meet, but on no square from which this piece can go on to its own.
    NoWayOn(Placed),
    /// The pieces could meet if their starts were not solid.
    SolidStarts,
    /// This piece cannot reach this square.
    NoRoute(Placed, Square, Option<Obstacle>),
    /// This piece has no tour from its square.
    NoTour(Placed, NoTour),
}

/// What stands in the way, where one thing can be named.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The moves keep to one colour.
    Colour,
    /// No sum of the moves leads there.
    Lattice,
    /// Walls alone: the pieces can step to every open neighbour.
    Walls,
    /// This piece has no move.
    NoMove(Placed),
    /// No move ends on the goal.
    NoWayIn,
    /// On a vast board, walls enclose the start.
    ShutIn,
    /// On a vast board, walls enclose the goal.
    ShutOff,
    /// There would be a way if this kind covered one square.
    Size(Piece),
    /// There would be a way if this kind's own terrain had no more walls than the board.
    Terrain(Piece),
}

impl Cause {
    /// The name that other languages know it by, such as `no-route`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Disconnected(..) => "disconnected",
            Self::ShutIn(_) => "shut-in",
            Self::NoPlace(..) => "no-place",
            Self::OnlyElsewhere(_) => "only-elsewhere",
            Self::TooFewPlaces(..) => "too-few-places",
            Self::NoWayOn(_) => "no-way-on",
            Self::SolidStarts => "solid-starts",
            Self::NoRoute(..) => "no-route",
            Self::NoTour(..) => "no-tour",
        }
    }

    /// What stands in the way, if one thing does.
    pub fn obstacle(&self) -> Option<&Obstacle> {
        match self {
            Self::Disconnected(_, obstacle)
            | Self::NoPlace(_, obstacle)
            | Self::OnlyElsewhere(obstacle)
            | Self::NoRoute(_, _, obstacle) => obstacle.as_ref(),
            Self::ShutIn(_)
            | Self::TooFewPlaces(..)
            | Self::NoWayOn(_)
            | Self::SolidStarts
            | Self::NoTour(..) => None,
        }
    }

    /// Gives each square other coordinates.
    pub(crate) fn move_squares(&mut self, moved: impl Fn(Square) -> Square) {
        let shift = |placed: &mut Placed| placed.square = moved(placed.square);
        let obstacle = match self {
            Self::Disconnected(sides, obstacle) => {
                sides.iter_mut().flatten().for_each(shift);
                obstacle
            }
            Self::NoPlace(only, obstacle) => {
                only.iter_mut().for_each(shift);
                obstacle
            }
            Self::OnlyElsewhere(obstacle) => obstacle,
            Self::NoRoute(placed, goal, obstacle) => {
                shift(placed);
                *goal = moved(*goal);
                obstacle
            }
            Self::ShutIn(placed) | Self::NoWayOn(placed) | Self::NoTour(placed, _) => {
                return shift(placed);
            }
            Self::TooFewPlaces(pieces, _) => return pieces.iter_mut().for_each(shift),
            Self::SolidStarts => return,
        };
        if let Some(Obstacle::NoMove(stuck)) = obstacle {
            shift(stuck);
        }
    }
}

impl Obstacle {
    /// The name that other languages know it by, such as `walls`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Colour => "colour",
            Self::Lattice => "lattice",
            Self::Walls => "walls",
            Self::NoMove(_) => "no-move",
            Self::NoWayIn => "no-way-in",
            Self::ShutIn => "shut-in",
            Self::ShutOff => "shut-off",
            Self::Size(_) => "size",
            Self::Terrain(_) => "terrain",
        }
    }
}
