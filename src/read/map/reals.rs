//! Maps of doubles: an ESRI grid, or a table with a fraction, a NaN or very many values.

use std::collections::BTreeMap;

use super::unknown::{MOST_NAMED, OWN_COSTS};
use crate::model::cost::Shortest;
use crate::model::terrain::WALL;
use crate::{Board, Cell, Error, Fault, Remedy, Result, Terrain};

/// The board on which each number costs what `terrain` says, or else itself.
pub(super) fn board(width: usize, numbers: Vec<f64>, terrain: &Terrain) -> Result<Board> {
    let has_no_meaning = |number: f64| {
        number == f64::NEG_INFINITY || number <= 0.0 && terrain.cost_of_number(number).is_none()
    };
    let Some(index) = numbers.iter().position(|&it| has_no_meaning(it)) else {
        let height = numbers.len() / width;
        return Board::from_numbers(width as u64, height as u64, numbers, terrain);
    };
    let first = numbers[index];
    let place = format!("{},{}", index % width, index / width);
    let error = Error::bad_input(format!(
        "the value {}, first on {place}, is not a cost",
        Shortest(first)
    ));
    let is_whole = |number: f64| f64::from(number as i32) == number;
    if !is_whole(first) {
        return Err(error.with_help("give a positive number, or inf or nan for a wall"));
    }
    let mut counts = BTreeMap::new();
    for &number in &numbers[index..] {
        let cell = number as i64;
        let has_room = counts.len() < MOST_NAMED || counts.contains_key(&cell);
        if is_whole(number) && has_no_meaning(number) && has_room {
            *counts.entry(cell).or_insert(0) += 1;
        }
    }
    let counts: Vec<(Cell, u64)> = counts.into_iter().map(|(it, n)| (it.into(), n)).collect();
    let cells = counts.iter().map(|(cell, _)| cell.clone()).collect();
    let error = match counts.len() {
        _ if first == 0.0 => {
            error.with_help("map tools read 0 as free, and game tools as a wall; say what it costs")
        }
        1 => error
            .with_help("a cost is positive; say what this value stands for")
            .with_remedy(Remedy::Terrain(Terrain::new().wall(first as i64))),
        _ => error.with_help("a cost is positive; say what the other values stand for"),
    };
    Err(error
        .with_fault(Fault::UnknownCells(counts))
        .with_remedy(Remedy::CostsOf(cells)))
}

/// Where a table of whole numbers has its 0 opened, the rest may be walls, as in a matrix of 0 and 1.
pub(super) fn check_whole_legend(numbers: &[f64], terrain: &Terrain) -> Result<()> {
    let mut finite = numbers.iter().copied().filter(|number| number.is_finite());
    let is_opened = |number| number <= 0.0 && terrain.cost_of_number(number) > Some(WALL);
    if finite.clone().any(|number| number.fract() != 0.0) || !finite.clone().any(is_opened) {
        return Ok(());
    }
    let Some(unknown) = finite.find(|&number| terrain.cost_of_number(number).is_none()) else {
        return Ok(());
    };
    let message = format!("the table's value {} has no meaning", Shortest(unknown));
    Err(Error::bad_input(message)
        .with_help(format!("{OWN_COSTS}; say what the rest stand for"))
        .with_remedy(Remedy::CostsOf(vec![Cell::Other])))
}
