//! Boards from arrays of doubles.

use super::{Board, Cells, Grid, Surface};
use crate::model::cost::{check_positive, is_whole};
use crate::model::terrain::WALL;
use crate::runtime::{limits, memory};
use crate::{Error, Origin, Result, Square, Terrain};

impl Board {
    /// A map from your own costs, row by row from the top left, with at most 2^28 squares.
    ///
    /// A cost is a number from 1e-100 to 1e100, and infinity and NaN are walls. So is 0, unless
    /// there is a fraction or a NaN. There it could mean "free", and is an error. Costs that fit a byte are
    /// kept as [`from_costs`](Self::from_costs) keeps them, and others take 9 bytes a square.
    ///
    /// ```
    /// let board = knightmeet::Board::from_real_costs(3, 1, vec![0.25, f64::NAN, 1e6])?;
    /// assert_eq!((board.landing_cost((0, 0)), board.landing_cost((1, 0))), (Some(0.25), None));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn from_real_costs(width: u64, height: u64, costs: Vec<f64>) -> Result<Self> {
        Self::check_array(width, height, costs.len())?;
        let grid = grid_of_costs(width as usize, height as usize, costs)?;
        Ok(Self::stored(grid, Origin::TopLeft))
    }

    /// A map whose cells are these numbers. Each costs what `terrain` says, or else itself, if it
    /// can. Infinity and NaN mean that there is no data, and are walls whatever any terrain says.
    ///
    /// ```
    /// use knightmeet::{Board, Terrain};
    /// let board = Board::from_numbers(2, 1, vec![0.0, 2.5], &Terrain::new().cost(0, 0.01))?;
    /// assert_eq!(board.landing_cost((0, 0)), Some(0.01));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn from_numbers(
        width: u64,
        height: u64,
        numbers: Vec<f64>,
        terrain: &Terrain,
    ) -> Result<Self> {
        Self::check_array(width, height, numbers.len())?;
        terrain.check()?;
        let (width, height) = (width as usize, height as usize);
        if terrain.entries().is_empty() {
            check_costs(width, &numbers, false)?;
            let grid = Grid::from_reals(width, height, numbers)?;
            return Ok(Self::of_cells(grid, Cells::Costs { wall: f64::NAN }));
        }
        let price = |&number: &f64| match terrain.cost_of_number(number) {
            _ if !number.is_finite() => f64::INFINITY,
            Some(WALL) => f64::INFINITY,
            cost => cost.unwrap_or(number),
        };
        let costs = memory::collect(numbers.iter().map(price))?;
        check_costs(width, &costs, false)?;
        let grid = Grid::from_reals(width, height, costs)?;
        Ok(Self::of_cells(grid, Cells::Numbers(numbers)))
    }

    /// Whether some cost of its own does not fit a byte: is not a whole number from 1 to 255.
    pub fn has_real_costs(&self) -> bool {
        matches!(&self.surface, Surface::Stored(grid) if grid.reals.is_some())
    }

    /// Checks that `count` cells fill a board of this size, which may be stored.
    pub(crate) fn check_array(width: u64, height: u64, count: usize) -> Result<()> {
        Self::new(width, height)?;
        Grid::check_size(width, height)?;
        if count as u64 != width * height {
            let message = format!("{count} costs cannot fill the {width}×{height} board");
            return Err(Error::bad_input(message).with_help("give one cost for each square"));
        }
        Ok(())
    }

    fn of_cells(grid: Grid, cells: Cells) -> Self {
        Self::of_map(grid, cells, Vec::new())
    }
}

pub(crate) fn grid_of_costs(width: usize, height: usize, costs: Vec<f64>) -> Result<Grid> {
    let has_no_fraction = |&cost: &f64| is_whole(cost) || cost >= (1_u64 << 52) as f64;
    check_costs(width, &costs, costs.iter().all(has_no_fraction))?;
    Grid::from_reals(width, height, costs)
}

/// Fails on the first of `costs` that is neither a cost nor a wall.
fn check_costs(width: usize, costs: &[f64], zero_is_a_wall: bool) -> Result<()> {
    let is_sound = |&cost: &f64| {
        limits::REAL.contains(&cost)
            || cost.is_nan()
            || cost == f64::INFINITY
            || (zero_is_a_wall && cost == WALL)
    };
    let Some(index) = costs.iter().position(|cost| !is_sound(cost)) else {
        return Ok(());
    };
    let square = Square::new((index % width) as i64, (index / width) as i64);
    let help = match costs[index] {
        0.0 => {
            "0 could mean free or closed: give a small cost for the one, and inf or nan for the other"
        }
        _ => "give a cost from 1e-100 to 1e100, or inf or nan for a wall",
    };
    check_positive(costs[index], format_args!("the cost of {square}"))
        .map_err(|error| error.with_help(help))
}
