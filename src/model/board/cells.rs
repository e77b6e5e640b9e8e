//! A map's own cells, kept so that each unit can price them.

use super::Grid;
use crate::model::terrain::Symbol;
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

pub(crate) struct Cells {
    /// By code: the cell, and what it costs on the plain board. There are at least 256.
    pub kinds: Vec<Option<(Symbol, u8)>>,
    /// `None` where each code is its cell's plain cost, so that the board's grid serves for both.
    pub codes: Option<Codes>,
}

impl Cells {
    /// The cells of a board that was given as costs.
    pub fn of_costs() -> Self {
        let kind = |cost: u8| Some((Symbol::Number(cost.into()), cost));
        Self {
            kinds: (0..=u8::MAX).map(kind).collect(),
            codes: None,
        }
    }

    pub fn symbol(&self, plain: &Grid, index: usize) -> Option<Symbol> {
        let code = self
            .codes
            .as_ref()
            .map_or(plain.cells[index].into(), |codes| codes.get(index));
        self.kinds[usize::from(code)].map(|(symbol, _)| symbol)
    }

    /// Each square's cost under `terrain`, or else its plain one. `plain` stands in for absent codes.
    pub fn priced(&self, plain: &[u8], terrain: &Terrain) -> Result<Vec<u8>> {
        let price = |kind: &Option<(Symbol, u8)>| {
            kind.map_or(0, |(symbol, cost)| terrain.cost_of(symbol).unwrap_or(cost))
        };
        let prices: Vec<u8> = self.kinds.iter().map(price).collect();
        let narrow = match &self.codes {
            None => plain,
            Some(Codes::Narrow(codes)) => codes,
            Some(Codes::Wide(codes)) => {
                return memory::collect(codes.iter().map(|&code| prices[usize::from(code)]));
            }
        };
        let prices: [u8; 256] = std::array::from_fn(|code| prices[code]);
        memory::collect(narrow.iter().map(|&code| prices[usize::from(code)]))
    }
}
