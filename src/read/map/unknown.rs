//! The error for a cell that has no meaning: what the map holds, and a legend that would load it.

use super::builder::{Builder, Found, UNDER_A_PIECE};
use crate::model::terrain::Symbol;
use crate::read::Position;
use crate::{Cell, Error, Remedy, Result, Terrain};

/// Kinds of cell that a message names.
const MOST_NAMED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    MovingAi,
    Picture,
    Table,
    #[cfg_attr(not(feature = "image"), expect(dead_code))]
    Image,
}

/// The position, if every cell has a meaning.
pub(super) fn checked(builder: Builder, format: Format) -> Result<Position> {
    fault(&builder, format, true).map_or_else(|| builder.finish(), Err)
}

/// `is_whole` says whether the map was read to its end.
pub(super) fn fault(builder: &Builder, format: Format, is_whole: bool) -> Option<Error> {
    let is_unknown = |found: &&Found| found.cost.is_none();
    let unknown = builder.found.iter().filter(is_unknown);
    let first = unknown.min_by_key(|found| found.is_usual)?;
    let mut counts = vec![0_usize; builder.found.len().max(256)];
    (0..builder.codes.len()).for_each(|index| counts[usize::from(builder.codes.get(index))] += 1);
    let under_pieces = &mut counts[usize::from(UNDER_A_PIECE)];
    *under_pieces = under_pieces.saturating_sub(builder.pieces.len());
    let count = |found: &Found| counts[usize::from(found.code)];
    let mut all: Vec<&Found> = builder.found.iter().collect();
    all.sort_by_key(|found| std::cmp::Reverse(count(found)));

    let listed = |found: &&Found| format!("`{}` ×{}", cell(found.symbol), count(found));
    let mut held: Vec<String> = all.iter().take(MOST_NAMED).map(listed).collect();
    if all.len() > MOST_NAMED {
        held.push(format!("{} more", all.len() - MOST_NAMED));
    }
    let so_far = if is_whole { "" } else { "so far " };
    let (message, rule) = described(builder, format, first);
    let help = format!(
        "{rule}; {so_far}it holds {}; say what the rest stand for",
        held.join(", ")
    );
    let mut error = Error::bad_input(message)
        .with_help(help)
        .located(first.place.clone());
    let has_open = all.iter().any(|found| found.cost > Some(0));
    all.retain(is_unknown);
    for terrain in legends(&all, format, has_open) {
        error = error.with_remedy(Remedy::Terrain(terrain));
    }
    Some(match first.symbol {
        Symbol::Char(letter) if format == Format::Picture && letter.is_alphabetic() => {
            error.with_remedy(Remedy::Letters(vec![(letter, "knight")]))
        }
        _ => error,
    })
}

/// What is wrong with `first`, and the format's rule.
fn described(builder: &Builder, format: Format, first: &Found) -> (String, &'static str) {
    let name = cell(first.symbol);
    let not_a_letter = format!("`{name}` is not a map letter");
    let is_ground =
        |found: &Found| found.cost.is_none() && matches!(found.symbol, Symbol::Char('A'..='D'));
    match format {
        Format::MovingAi if builder.found.iter().any(is_ground) => (
            format!("`{name}` has no cost: this looks like a map of Moving AI's weighted set"),
            "such a file has a letter for each kind of ground, but no costs, and here a move pays for the square that it lands on, not for the mean of those it crosses",
        ),
        Format::MovingAi => (
            not_a_letter,
            "in a Moving AI map . G S E are open, and @ O T W are walls",
        ),
        Format::Picture if matches!(first.symbol, Symbol::Char(c) if "KQRBNkqrbn".contains(c)) => (
            format!("`{name}` has a cost for a unit, but none for other pieces"),
            "a chessman's letter that the terrain names is a cell, not a piece",
        ),
        Format::Picture => (
            not_a_letter,
            "a picture has no title, . is open, # @ T * are walls, 1 to 9 are terrain, and K Q R B N are pieces",
        ),
        Format::Table => (
            format!("the table's value {name} has no meaning"),
            "a table that holds anything but costs from 1 to 255 needs a meaning for every value",
        ),
        Format::Image => {
            let width = builder.width.unwrap_or(1);
            let index =
                (0..builder.codes.len()).find(|&index| builder.codes.get(index) == first.code);
            let (x, y) = index.map_or((0, 0), |index| (index % width, index / width));
            let noun = if first.symbol.number().is_some() {
                "grey"
            } else {
                "colour"
            };
            (
                format!("the image's {noun} {name}, first on {x},{y}, has no meaning"),
                "an image that is not pure black and white needs a meaning for every grey and colour",
            )
        }
    }
}

/// Guesses that would load the map. `unknown` has the commonest first.
fn legends(unknown: &[&Found], format: Format, has_open: bool) -> Vec<Terrain> {
    let is_bit = |found: &&Found| matches!(found.symbol, Symbol::Number(0 | 1));
    // Libraries disagree on which of 0 and 1 is the wall. A picture's 1 has a meaning already.
    if unknown.iter().all(is_bit) && (unknown.len() == 2 || format == Format::Picture) {
        return vec![
            Terrain::new().cost(0, 1).wall(1),
            Terrain::new().wall(0).cost(1, 1),
        ];
    }
    let brightness = |found: &&&Found| match found.symbol {
        Symbol::Pixel(colour) => colour.map(u32::from).iter().sum(),
        _ => 0_u32,
    };
    let open = unknown
        .iter()
        .rev()
        .max_by_key(brightness)
        .filter(|_| !has_open);
    let cost = |found: &Found| match format {
        Format::MovingAi | Format::Picture => 1,
        Format::Table | Format::Image => u8::from(open.is_some_and(|open| open.code == found.code)),
    };
    let must_be_named = |found: &Found| matches!(found.symbol, Symbol::Separator(_));
    let mut terrain = Terrain::new();
    for (nth, found) in unknown.iter().enumerate() {
        if nth < MOST_NAMED || must_be_named(found) {
            terrain = terrain.cost(cell(found.symbol), cost(found));
        }
    }
    vec![match unknown.get(MOST_NAMED) {
        Some(found) => terrain.cost(Cell::Other, cost(found)),
        None => terrain,
    }]
}

fn cell(symbol: Symbol) -> Cell {
    match symbol {
        Symbol::Char(c) | Symbol::WallLetter(c) | Symbol::Separator(c) => c.into(),
        Symbol::Number(number) => number.into(),
        Symbol::Pixel(colour) => symbol.number().map_or(Cell::Colour(colour), Cell::from),
    }
}
