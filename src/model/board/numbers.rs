//! Boards from arrays of doubles.

use std::sync::Arc;

use super::{Board, Cells, Grid};
use crate::model::cost::check_positive;
use crate::model::terrain::WALL;
use crate::runtime::{limits, memory};
use crate::{Error, Origin, Result, Square, Terrain};

impl Board {
    /// A map from your own costs, row by row from the top left, with at most 2^28 squares.
    ///
    /// A cost is a number from 1e-100 to 1e100, and infinity and NaN are walls. So is 0 where every
    /// number is whole. Elsewhere it could mean "free", and is an error. Costs that fit a byte are
    /// kept as [`from_costs`](Self::from_costs) keeps them, and others take 9 bytes a square.
    ///
    /// ```
    /// let board = knightmeet::Board::from_real_costs(3, 1, vec![0.25, f64::NAN, 1e6])?;
    /// assert_eq!((board.landing_cost((0, 0)), board.landing_cost((1, 0))), (Some(0.25), None));
    /// # Ok::<(), knightmeet::Error>(())
    /// ```
    pub fn from_real_costs(width: u64, height: u64, costs: Vec<f64>) -> Result<Self> {
        Self::check_array(width, height, costs.len())?;
        let (grid, wall) = grid_of_costs(width as usize, height as usize, costs)?;
        Ok(Self::of_cells(grid, Cells::Costs { wall }))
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
        Self {
            cells: Some(Arc::new(cells)),
            ..Self::stored(grid, Origin::TopLeft)
        }
    }
}

/// The grid of an array of costs, and the number that its walls are: 0, or else NaN.
pub(crate) fn grid_of_costs(width: usize, height: usize, costs: Vec<f64>) -> Result<(Grid, f64)> {
    let is_whole = |&cost: &f64| cost.is_finite() && cost as i128 as f64 == cost;
    let zero_is_a_wall = costs.iter().all(is_whole);
    check_costs(width, &costs, zero_is_a_wall)?;
    let wall = if zero_is_a_wall { WALL } else { f64::NAN };
    Ok((Grid::from_reals(width, height, costs)?, wall))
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
