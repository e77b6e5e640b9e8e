//! A map's own cells, kept so that each unit can price them.

use super::Grid;
use super::reals::fits_a_byte;
use crate::model::terrain::{Symbol, WALL};
use crate::runtime::memory;
use crate::{Result, Terrain};

/// For each square, the number of its kind of cell.
pub(crate) enum Codes {
    Narrow(Vec<u8>),
    Wide(Vec<u16>),
}

impl Codes {
    pub fn len(&self) -> usize {
        match self {
            Self::Narrow(codes) => codes.len(),
            Self::Wide(codes) => codes.len(),
        }
    }

    pub fn get(&self, index: usize) -> u16 {
        match self {
            Self::Narrow(codes) => codes[index].into(),
            Self::Wide(codes) => codes[index],
        }
    }

    /// The grid of this size, given the price of each code.
    pub fn priced(&self, size: (usize, usize), prices: &[f64]) -> Result<Grid> {
        match self {
            Self::Narrow(codes) => looked_up(size, codes, prices),
            Self::Wide(codes) => looked_up(size, codes, prices),
        }
    }

    #[inline]
    pub fn push(&mut self, code: u16) -> Result<()> {
        match (&mut *self, u8::try_from(code)) {
            (Self::Narrow(codes), Ok(code)) => memory::push(codes, code),
            (Self::Wide(codes), _) => memory::push(codes, code),
            (Self::Narrow(codes), Err(_)) => {
                *self = Self::Wide(memory::collect(codes.iter().map(|&code| code.into()))?);
                self.push(code)
            }
        }
    }
}

/// By code: the cell, and what it costs on the plain board. There are at least 256.
pub(crate) type CellKinds = Vec<Option<(Symbol, f64)>>;

pub(crate) enum Cells {
    /// There are no codes where each is its cell's plain cost, so that the grid serves for both.
    Coded(CellKinds, Option<Codes>),
    /// Each cell is the number that it costs, and a wall is this one: 0, or NaN for no data.
    Costs { wall: f64 },
    /// Numbers that a legend has priced. One that is not finite is a wall to every unit.
    Numbers(Vec<f64>),
}

impl Cells {
    pub fn symbol(&self, plain: &Grid, index: usize) -> Option<Symbol> {
        let Self::Coded(kinds, codes) = self else {
            return None;
        };
        let own_code = || (plain.cost(index) as u8).into();
        let code = codes.as_ref().map_or_else(own_code, |it| it.get(index));
        kinds[usize::from(code)].map(|(symbol, _)| symbol)
    }

    /// Whether the cell at `index` is the one that `wanted` names.
    pub fn has_at(&self, plain: &Grid, index: usize, wanted: Symbol) -> bool {
        let number = match self {
            Self::Coded(..) => {
                return self.symbol(plain, index).map(Symbol::cell) == Some(wanted.cell());
            }
            &Self::Costs { wall } if plain.cost(index) == WALL => wall,
            Self::Costs { .. } => plain.cost(index),
            Self::Numbers(numbers) => numbers[index],
        };
        wanted
            .number()
            .is_some_and(|wanted| wanted as f64 == number)
    }

    /// Each square's cost under `terrain`, or else its `plain` one.
    pub fn priced(&self, plain: &Grid, terrain: &Terrain) -> Result<Grid> {
        terrain.check()?;
        if let Self::Coded(kinds, _) = self {
            terrain.check_tile_ids(kinds.iter().flatten().map(|&(symbol, _)| symbol))?;
        }
        let size = (plain.width, plain.height);
        let price = |number: f64, plain_cost| match number.is_finite() {
            true => terrain.cost_of_number(number).unwrap_or(plain_cost),
            false => WALL,
        };
        let price_of_cost = |cost, wall| price(if cost == WALL { wall } else { cost }, cost);
        let costs = match self {
            Self::Coded(kinds, Some(codes)) => return codes.priced(size, &prices(kinds, terrain)),
            Self::Coded(kinds, None) if plain.reals.is_none() => {
                return looked_up(size, &plain.cells, &prices(kinds, terrain));
            }
            // Edits have widened the grid. They hold for every unit, so their codes mean nothing.
            Self::Coded(kinds, None) => {
                let codes = memory::collect(plain.costs().map(|cost| cost as u8))?;
                return looked_up(size, &codes, &prices(kinds, terrain));
            }
            &Self::Costs { wall } if plain.reals.is_none() => {
                let prices = (0..=u8::MAX).map(|cost| price_of_cost(cost.into(), wall));
                return looked_up(size, &plain.cells, &prices.collect::<Vec<_>>());
            }
            &Self::Costs { wall } => {
                memory::collect(plain.costs().map(|cost| price_of_cost(cost, wall)))?
            }
            Self::Numbers(numbers) => {
                let pairs = numbers.iter().zip(plain.costs());
                memory::collect(pairs.map(|(&number, cost)| price(number, cost)))?
            }
        };
        Grid::from_reals(size.0, size.1, costs)
    }
}

/// By code, what each of `kinds` costs under `terrain`, or else on the plain board.
pub(crate) fn prices(kinds: &CellKinds, terrain: &Terrain) -> Vec<f64> {
    let price = |(symbol, cost)| terrain.cost_of(symbol).unwrap_or(cost);
    kinds.iter().map(|kind| kind.map_or(WALL, price)).collect()
}

fn looked_up<C: Copy + Into<usize>>(
    (width, height): (usize, usize),
    codes: &[C],
    prices: &[f64],
) -> Result<Grid> {
    if !prices.iter().copied().all(fits_a_byte) {
        let costs = memory::collect(codes.iter().map(|&code| prices[code.into()]))?;
        return Grid::from_reals(width, height, costs);
    }
    let prices: Vec<u8> = prices.iter().map(|&price| price as u8).collect();
    // The compiler can then drop the bounds check for codes of one byte.
    assert!(prices.len() > u8::MAX.into());
    let costs = memory::collect(codes.iter().map(|&code| prices[code.into()]))?;
    Ok(Grid::new(width, height, costs))
}
