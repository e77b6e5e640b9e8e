//! The errors for cells that the legend gives no meaning. A hint never guesses what a cell means.

use super::builder::{Builder, CellKind};
use crate::model::terrain::Symbol;
use crate::read::Position;
use crate::read::lines::{Line, check_text};
use crate::read::number::decimal;
use crate::read::split::{BLANKS, filled_fields, separator_of};
use crate::runtime::sort::SharedSort;
use crate::{Cell, Error, ErrorKind, Fault, Remedy, Result, Terrain};

pub(super) const ONLY_NUMBERS: &str =
    "a table has no titles, and in every cell a number, or nan or inf for a wall";
pub(super) const OWN_COSTS: &str = "numbers are their own costs only where each that is not positive is a wall, or with other=value";
/// Kinds of cell that a message names.
pub(super) const MOST_NAMED: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    MovingAi,
    Picture,
    Table,
    #[cfg_attr(not(feature = "image"), expect(dead_code))]
    Image,
    #[cfg_attr(not(feature = "tiled"), expect(dead_code))]
    Tiled,
}

/// The position, if every cell has a meaning.
pub(super) fn checked(builder: Builder, format: Format) -> Result<Position> {
    check_letter_case(&builder)?;
    match unknown_cells(&builder, format, "it holds") {
        Some(error) => Err(error),
        None => builder.finish(),
    }
}

/// `error`, which is about `line`, unless a letter with no meaning is the likelier cause.
pub(super) fn first_fault(builder: &Builder, format: Format, line: &Line, error: Error) -> Error {
    let is_unknown_letter =
        |kind: &&CellKind| kind.cost.is_none() && kind.symbol.number().is_none();
    let Some(letter) = builder.kinds.iter().find(is_unknown_letter) else {
        return error;
    };
    if check_text(&line.text).is_err() {
        return error;
    }
    let is_above = letter
        .place
        .as_ref()
        .is_some_and(|it| it.line < line.number);
    if is_above && is_row_of_a_table(&line.text) {
        return Error::bad_input("this is no row of the table of numbers under it")
            .with_help(ONLY_NUMBERS)
            .located(letter.place.clone());
    }
    unknown_cells(builder, format, "so far it holds").unwrap_or(error)
}

fn is_row_of_a_table(text: &str) -> bool {
    let separator = separator_of(text);
    let are_numbers = |fields: Vec<&str>| fields.iter().all(|field| decimal(field).is_some());
    separator != BLANKS && filled_fields(text, separator).is_ok_and(are_numbers)
}

/// Adds the way out for a picture whose blanks are meant as squares.
pub(super) fn or_name_the_blank(error: Error) -> Error {
    if error.kind() != ErrorKind::BadInput {
        return error;
    }
    let help = error.help().unwrap_or("write . for an open square");
    let help = format!("{help}; if blanks are squares, say what they cost");
    error
        .with_help(help)
        .with_remedy(Remedy::CostsOf(vec![' '.into()]))
}

/// An entry that misses its cell by the letter's case would leave that cell as the format has it.
fn check_letter_case(builder: &Builder) -> Result<()> {
    let legend = builder.legend;
    if legend.is_trusted {
        return Ok(());
    }
    for terrain in legend.terrains() {
        // A unit's entry may repeat a plain one for a cell that only other maps have.
        let is_plain = std::ptr::eq(terrain, &legend.terrain);
        for letter in terrain.letters() {
            let Some(twin) = other_case(letter) else {
                continue;
            };
            let is_meant = terrain.letters().any(|named| named == twin)
                || legend.gives(twin.to_ascii_uppercase())
                || !is_plain && legend.terrain.letters().any(|named| named == letter);
            if !is_meant && !builder.draws(letter) && builder.draws(twin) {
                return Err(Error::bad_input(format!(
                    "the terrain names `{letter}`, but the map has only `{twin}`"
                ))
                .with_help("a letter's case counts; correct it, or give each case its own cost")
                .with_remedy(Remedy::CostsOf(vec![twin.into()])));
            }
        }
    }
    Ok(())
}

fn other_case(letter: char) -> Option<char> {
    let mut cases = letter.to_uppercase().chain(letter.to_lowercase());
    cases.find(|&other| other != letter)
}

/// `holds` opens the list of the cells, as in "it holds".
fn unknown_cells(builder: &Builder, format: Format, holds: &str) -> Option<Error> {
    let unknown = || builder.kinds.iter().filter(|kind| kind.cost.is_none());
    let first = unknown().min_by_key(|kind| kind.is_usual)?;
    let all = counted(builder, &builder.kinds.iter().collect::<Vec<_>>());
    let listed = |(cell, count): &(Cell, u64)| format!("`{cell}` ×{count}");
    let mut held: Vec<String> = all.iter().take(MOST_NAMED).map(listed).collect();
    if all.len() > MOST_NAMED {
        held.push(format!("{} more", all.len() - MOST_NAMED));
    }
    let (message, rule) = described(builder, format, first);
    let held = held.join(", ");
    let help = format!("{rule}; {holds} {held}; say what the rest stand for");
    let mut error = Error::bad_input(message)
        .with_help(help)
        .located(first.place.clone());
    let unknown: Vec<&CellKind> = unknown().collect();
    for legend in conventions(builder, format, &unknown) {
        error = error.with_remedy(Remedy::Terrain(legend));
    }
    error = with_costs_to_give(error, builder, &unknown);
    Some(match first.symbol {
        Symbol::Char(letter) if format == Format::Picture && letter.is_alphabetic() => error
            .with_remedy(Remedy::KindOf(letter))
            .with_remedy(Remedy::Mark(letter)),
        _ => error,
    })
}

/// Says that these kinds of cell need a cost, as a fault and as a remedy.
pub(super) fn with_costs_to_give(error: Error, builder: &Builder, kinds: &[&CellKind]) -> Error {
    let counts = counted(builder, kinds);
    let named = counts.iter().take(MOST_NAMED);
    let mut cells: Vec<Cell> = named.map(|(cell, _)| cell.clone()).collect();
    if counts.len() > MOST_NAMED {
        // `other` never covers a separator.
        for kind in kinds {
            if matches!(kind.symbol, Symbol::Separator(_)) && !cells.contains(&kind.symbol.cell()) {
                cells.push(kind.symbol.cell());
            }
        }
        cells.push(Cell::Other);
    }
    error
        .with_fault(Fault::UnknownCells(counts))
        .with_remedy(Remedy::CostsOf(cells))
}

/// Each kind's cell and its count, the commonest first.
fn counted(builder: &Builder, kinds: &[&CellKind]) -> Vec<(Cell, u64)> {
    let counts = builder.counts();
    let with_count = |kind: &&CellKind| (builder.cell(kind.symbol), counts[usize::from(kind.code)]);
    let mut cells: Vec<_> = kinds.iter().map(with_count).collect();
    cells.shared_sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    cells
}

/// What is wrong with `first`, and the format's rule.
fn described(builder: &Builder, format: Format, first: &CellKind) -> (String, &'static str) {
    let name = builder.cell(first.symbol);
    let not_a_letter = format!("`{name}` is not a map letter");
    let is_ground =
        |kind: &CellKind| kind.cost.is_none() && matches!(kind.symbol, Symbol::Char('A'..='D'));
    match format {
        Format::MovingAi if builder.kinds.iter().any(is_ground) => (
            format!("`{name}` has no cost: this looks like a map of Moving AI's weighted set"),
            "such a file has a letter for each kind of ground, but no costs, and here a move pays for the square that it lands on, not for the mean of those it crosses",
        ),
        Format::MovingAi => (
            not_a_letter,
            "in a Moving AI map . G S E are open, and @ O T W are walls",
        ),
        Format::Picture if matches!(first.symbol, Symbol::Char(c) if builder.legend.names(c)) => (
            format!("`{name}` has a cost for a unit, but none for other pieces"),
            "whatever a terrain names is a cell, even a chessman's letter, and every cell needs a plain cost",
        ),
        Format::Picture => (
            not_a_letter,
            "a picture has no title, . is open, # @ T * are walls, 1 to 9 are terrain, and K Q R B N are pieces",
        ),
        Format::Table => (
            format!("the table's value {name} has no meaning"),
            OWN_COSTS,
        ),
        Format::Tiled => (
            format!("the tile {name} has no meaning"),
            "a cell is a tile's id as Tiled shows it, or -1 for none, and each needs a cost",
        ),
        Format::Image => {
            let width = builder.width.unwrap_or(1);
            let mut indices = 0..builder.codes.len();
            let index = indices.find(|&index| builder.codes.get(index) == first.code);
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

/// The whole legends that are conventions for such a map, and that would load it.
fn conventions(builder: &Builder, format: Format, unknown: &[&CellKind]) -> Vec<Terrain> {
    let is_named = |kind: &CellKind| builder.legend.terrain.cost_of(kind.symbol).is_some();
    if matches!(format, Format::Image | Format::Tiled) || !builder.holds_only_numbers() {
        return Vec::new();
    }
    // Libraries disagree on which of 0 and 1 is the wall.
    if builder.kinds.iter().all(CellKind::is_bit) {
        if builder.kinds.iter().any(is_named) {
            return Vec::new();
        }
        return vec![
            Terrain::new().cost(0, 1).wall(1),
            Terrain::new().wall(0).cost(1, 1),
        ];
    }
    let is_no_cost = |kind: &&CellKind| !kind.is_usual;
    let no_costs: Vec<&CellKind> = builder.kinds.iter().filter(is_no_cost).collect();
    match no_costs[..] {
        [only]
            if only.symbol.number() <= Some(0) && unknown.iter().any(|it| it.code == only.code) =>
        {
            vec![Terrain::new().wall(only.symbol.cell())]
        }
        _ => Vec::new(),
    }
}
