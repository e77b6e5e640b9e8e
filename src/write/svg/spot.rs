//! Where in its square a number goes.

use super::lines::{self, MOST_CORNERS};
use super::markup::{Point, point};
use super::view::View;
use crate::Route;

#[derive(Clone, Copy)]
pub(super) enum Spot {
    Centre,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Spot {
    /// The way from the square's centre.
    pub fn way(self) -> Point {
        match self {
            Self::Centre => point(0.0, 0.0),
            Self::TopLeft => point(-1.0, -1.0),
            Self::TopRight => point(1.0, -1.0),
            Self::BottomLeft => point(-1.0, 1.0),
            Self::BottomRight => point(1.0, 1.0),
        }
    }

    pub fn anchor(self) -> &'static str {
        match self {
            Self::Centre => "middle",
            Self::TopLeft | Self::BottomLeft => "start",
            Self::TopRight | Self::BottomRight => "end",
        }
    }
}

/// The straight stretches of some routes, which would hide a number under them.
pub(super) struct Traffic(Vec<(Point, Point)>);

impl Traffic {
    pub fn of(view: &View, routes: &[Route]) -> Self {
        let stretches = routes.iter().flat_map(|route| {
            let corners = || lines::corners(route).map(|at| view.centre(at));
            corners().zip(corners().skip(1))
        });
        Self(stretches.take(MOST_CORNERS).collect())
    }

    /// The first of `spots` whose `middle` has `room` round it, or else the one with the most.
    pub fn clearest(&self, spots: &[Spot], room: f64, middle: impl Fn(Spot) -> Point) -> Spot {
        let room_at = |spot| {
            let gaps = self.0.iter().map(|&(from, to)| gap(middle(spot), from, to));
            gaps.fold(room, f64::min)
        };
        let rated = spots.iter().map(|&spot| (spot, room_at(spot)));
        let best = rated.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(Spot::Centre, |(spot, _)| spot)
    }
}

/// How far `at` is from the stretch between `from` and `to`.
fn gap(at: Point, from: Point, to: Point) -> f64 {
    let way = (to - from).unit();
    let away = at - from;
    let along = (way.x * away.x + way.y * away.y).clamp(0.0, (to - from).length());
    (away - way * along).length()
}
