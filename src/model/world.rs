//! A map's own coordinates, such as a robot's metres or a raster's eastings and northings.

use crate::report::error::clip;
use crate::{Board, Error, Fault, Remedy, Result, Square};

/// A point this many squares short of an edge is on it: 0.15 / 0.05 is not quite 3 in doubles.
const EDGE_SLACK: f64 = 1e-6;
/// Coordinates are rounded to about this many decimals of a square, which drops the same noise.
const DECIMALS_OF_A_SQUARE: f64 = 9.0;
/// Keeps every point of the largest board finite.
const GREATEST: f64 = 1e100;

/// Where a board lies in coordinates of its own, in which x runs right and y runs up.
///
/// ```
/// use knightmeet::{Board, Square, World};
/// let map = Board::from_costs(4, 2, vec![1; 8])?.with_world(World::new(0.5, (-1.0, 3.0))?)?;
/// assert_eq!(map.square_at((-0.9, 3.1))?, Square::new(0, 1));
/// assert_eq!(map.point((0, 1)), Some((-0.75, 3.25)));
/// assert_eq!(map.with_points()?.square("0.6,3.9")?, Square::new(3, 0));
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct World {
    cell_size: f64,
    corner: (f64, f64),
}

impl World {
    /// Squares with the side `cell_size`, on a board whose bottom left corner is the point `corner`.
    pub fn new(cell_size: f64, corner: (f64, f64)) -> Result<Self> {
        if !(GREATEST.recip()..=GREATEST).contains(&cell_size) {
            let error = Error::bad_input(format!("{cell_size:?} is not the size of a square"));
            return Err(error.with_help("give a positive number"));
        }
        if !(corner.0.abs() <= GREATEST && corner.1.abs() <= GREATEST) {
            let error = Error::bad_input(format!("{corner:?} is not the corner of a map"));
            return Err(error.with_help("give two numbers within ±1e100"));
        }
        Ok(Self { cell_size, corner })
    }

    /// The side of a square.
    pub fn cell_size(&self) -> f64 {
        self.cell_size
    }

    /// The bottom left corner of the board, as drawn.
    pub fn corner(&self) -> (f64, f64) {
        self.corner
    }

    /// The point that is so many squares right of the corner, and above it.
    fn point(&self, right: f64, up: f64) -> (f64, f64) {
        let decimals = (DECIMALS_OF_A_SQUARE - self.cell_size.log10().floor()).max(0.0) as usize;
        let along = |start: f64, squares: f64| {
            let exact = start + squares * self.cell_size;
            // Adding 0 takes the sign off -0.
            format!("{exact:.decimals$}").parse().unwrap_or(exact) + 0.0
        };
        (along(self.corner.0, right), along(self.corner.1, up))
    }

    /// Which of `count` squares from `start` holds `coordinate`. The last takes its far edge too.
    fn index(&self, coordinate: f64, start: f64, count: u64) -> Option<i64> {
        let squares = (coordinate - start) / self.cell_size + EDGE_SLACK;
        let is_inside = (0.0..=count as f64 + 2.0 * EDGE_SLACK).contains(&squares);
        is_inside.then(|| (squares as i64).min(count as i64 - 1))
    }
}

impl Board {
    /// The square that holds `point` of the board's [`World`]. A point on the edge between two
    /// belongs to the one on the right, or above.
    pub fn square_at(&self, point: (f64, f64)) -> Result<Square> {
        self.world().ok_or_else(no_world)?;
        let off_the_map = || self.off_the_map(&format!("{:?},{:?}", point.0, point.1));
        self.square_holding(point).ok_or_else(off_the_map)
    }

    /// The centre of `square`, if the board has a [`World`].
    pub fn point(&self, square: impl Into<Square>) -> Option<(f64, f64)> {
        let square = square.into();
        let rank = self.rank_of_row(square.y);
        Some(
            self.world()?
                .point(square.x as f64 + 0.5, rank as f64 + 0.5),
        )
    }

    pub(crate) fn square_holding(&self, (x, y): (f64, f64)) -> Option<Square> {
        let world = self.world()?;
        let (width, height) = self.size()?;
        let column = world.index(x, world.corner.0, width)?;
        let rank = world.index(y, world.corner.1, height)?;
        Some(Square::new(column, self.rank_of_row(rank)))
    }

    /// `square` as a pair that this board reads.
    pub(crate) fn pair_label(&self, square: Square) -> String {
        match self.has_points().then(|| self.point(square)).flatten() {
            Some((x, y)) => format!("{x},{y}"),
            None => square.to_string(),
        }
    }

    /// Adds the way out for a pair that is no square, but may be a point of the map's own.
    pub(crate) fn or_as_a_point(&self, error: Error) -> Error {
        if self.world().is_none() || self.has_points() {
            return error;
        }
        let help = error.help().unwrap_or("give a square");
        let help = format!("{help}; or give points in the map's own coordinates");
        error.with_help(help).with_remedy(Remedy::Points)
    }

    /// The error for a point that no square holds, which the user wrote as `text`.
    #[cold]
    pub(crate) fn off_the_map(&self, text: &str) -> Error {
        let (Some(world), Some((width, height))) = (self.world(), self.size()) else {
            return no_world();
        };
        let (left, bottom) = world.point(0.0, 0.0);
        let (right, top) = world.point(width as f64, height as f64);
        Error::bad_input(format!("the point {} is off the map", clip(text)))
            .with_fault(Fault::OffMap)
            .with_help(format!(
                "x runs from {left} to {right}, and y from {bottom} to {top}"
            ))
    }
}

pub(crate) fn no_world() -> Error {
    Error::bad_input("this board has no coordinates of its own")
        .with_help("a ROS map's YAML file and an ESRI grid have them; elsewhere, give squares")
}
