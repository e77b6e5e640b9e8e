//! What the cells of a map cost: the legend of the plain board, or of one unit.

use std::collections::HashSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use super::cost::{Shortest, check_positive};
use crate::{Error, Result};

/// In place of a cost.
pub(crate) const WALL: f64 = 0.0;

/// The cells of a map that an entry of a [`Terrain`] is about.
///
/// It parses from, and displays as, one character, `space`, a number, a range such as `3-9`, a
/// colour such as `#33aa00`, a tileset's tiles such as `walls/14` or `walls/3-9`, or `other`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// A character of a picture or of a Moving AI map.
    Char(char),
    /// Numbers of a table, digits of a picture, greys of an image or ids of tiles. A range takes in the
    /// fractions between its ends.
    Numbers(RangeInclusive<i64>),
    /// Red, green and blue in an image.
    Colour([u8; 3]),
    /// The tiles with these ids, in the Tiled tileset of this name.
    Tiles(String, RangeInclusive<i64>),
    /// Every cell that no entry names, but for pieces and the letters that the format makes walls.
    Other,
}

/// What it costs to land on each kind of cell. Of two entries for a cell, the later wins.
///
/// ```
/// use knightmeet::{Board, Cell, Piece, Terrain, path};
/// // The cells of a board of costs are its numbers.
/// let lake = Board::from_costs(3, 1, vec![1, 0, 1])?;
/// let swims = Terrain::new().cost(0, 4).cost(Cell::Other, 2);
/// let duck = "wazir".parse::<Piece>()?.named("duck")?.with_terrain(&swims);
/// assert_eq!(path(&lake, &duck.at((0, 0)), (2, 0)).solve()?.found().unwrap().cost, 6);
/// # Ok::<(), knightmeet::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Terrain {
    entries: Vec<(Cell, f64)>,
    /// Whether the last word on `other` was `other=value`.
    others_cost_their_value: bool,
}

impl Terrain {
    /// A terrain with no entries.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes `cell` cost this much to land on: a positive number, or 0 or infinity for a wall.
    /// Any other is an error once the terrain prices a board.
    pub fn cost(mut self, cell: impl Into<Cell>, cost: impl Into<f64>) -> Self {
        let cell = cell.into();
        let cost = Some(cost.into()).filter(|&cost| cost != f64::INFINITY && cost != WALL);
        let cost = cost.unwrap_or(WALL);
        self.others_cost_their_value &= cell != Cell::Other;
        self.entries.push((cell, cost));
        self
    }

    /// Makes each positive number that no entry names cost itself. As text it is `other=value`.
    pub fn others_by_value(mut self) -> Self {
        self.entries.retain(|(cell, _)| *cell != Cell::Other);
        self.others_cost_their_value = true;
        self
    }

    /// Makes `cell` a wall.
    pub fn wall(self, cell: impl Into<Cell>) -> Self {
        self.cost(cell, WALL)
    }

    /// Each cell and its cost, in the order given. A wall's is 0.
    pub fn entries(&self) -> &[(Cell, f64)] {
        &self.entries
    }

    /// Each entry as the text `CELL=COST`, which [`with_entry`](Self::with_entry) reads.
    pub fn spelled_entries(&self) -> impl Iterator<Item = String> {
        let priced = self.entries.iter().map(|(cell, cost)| match *cost {
            WALL => format!("{cell}=wall"),
            cost => format!("{cell}={}", Shortest(cost)),
        });
        let by_value = self.others_cost_their_value.then_some("other=value");
        priced.chain(by_value.map(str::to_owned))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let mut open = self.entries.iter().filter(|(_, cost)| *cost != WALL);
        open.try_for_each(|(cell, cost)| check_positive(*cost, format_args!("the cost of {cell}")))
    }

    /// Fails if an entry for a bare id names the tiles of two tilesets among `symbols`, each of
    /// which comes once.
    pub(crate) fn check_tile_ids(&self, symbols: impl Iterator<Item = Symbol>) -> Result<()> {
        let mut ids = HashSet::new();
        for symbol in symbols {
            if let Symbol::Tile(_, id) = symbol
                && !ids.insert(id)
                && self.named_cost(Symbol::Number(id.into())).is_some()
            {
                let message = format!("the layer has the tile {id} of more than one tileset");
                return Err(Error::bad_input(message)
                    .with_help(format!("write TILESET/{id} in place of {id}")));
            }
        }
        Ok(())
    }

    /// What tells two terrains apart.
    fn identity(&self) -> impl Iterator<Item = (&Cell, u64)> {
        let entries = self.entries.iter();
        let by_value = self
            .others_cost_their_value
            .then_some((&Cell::Other, u64::MAX));
        entries
            .map(|(cell, cost)| (cell, cost.to_bits()))
            .chain(by_value)
    }

    pub(crate) fn followed_by(&self, later: &Self) -> Self {
        let mut all = self.clone();
        for (cell, cost) in &later.entries {
            all = all.cost(cell.clone(), *cost);
        }
        if later.others_cost_their_value {
            all = all.others_by_value();
        }
        all
    }

    /// The characters that entries name.
    pub(crate) fn letters(&self) -> impl Iterator<Item = char> {
        self.entries.iter().filter_map(|(cell, _)| match cell {
            Cell::Char(c) => Some(*c),
            _ => None,
        })
    }

    /// The cost in the last entry that names `symbol`.
    pub(crate) fn named_cost(&self, symbol: Symbol) -> Option<f64> {
        self.last(|cell| cell.names(symbol))
    }

    /// The cost that the entries give `symbol`, by name or as `other`.
    pub(crate) fn cost_of(&self, symbol: Symbol) -> Option<f64> {
        self.named_cost(symbol).or_else(|| match symbol {
            Symbol::WallLetter(_) | Symbol::Separator(_) => None,
            _ if self.others_cost_their_value => symbol.own_cost(),
            _ => self.last(|cell| *cell == Cell::Other),
        })
    }

    /// The cost in the last entry that names a finite `number`, which need not be whole.
    pub(crate) fn named_cost_of_number(&self, number: f64) -> Option<f64> {
        self.last(|cell| match cell {
            Cell::Numbers(range) => (*range.start() as f64..=*range.end() as f64).contains(&number),
            Cell::Char(c) => c.to_digit(10).map(f64::from) == Some(number),
            _ => false,
        })
    }

    /// The cost that the entries give a finite `number`, by name or as `other`.
    pub(crate) fn cost_of_number(&self, number: f64) -> Option<f64> {
        let as_other = || match self.others_cost_their_value {
            true => (number > 0.0).then_some(number),
            false => self.last(|cell| *cell == Cell::Other),
        };
        self.named_cost_of_number(number).or_else(as_other)
    }

    fn last(&self, applies: impl Fn(&Cell) -> bool) -> Option<f64> {
        let entry = self.entries.iter().rfind(|(cell, _)| applies(cell));
        entry.map(|&(_, cost)| cost)
    }
}

impl PartialEq for Terrain {
    fn eq(&self, other: &Self) -> bool {
        self.identity().eq(other.identity())
    }
}

impl Eq for Terrain {}

impl Hash for Terrain {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().for_each(|entry| entry.hash(state));
    }
}

/// What a map holds on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    /// A character that is none of those below.
    Char(char),
    /// A character that the map's format makes a wall.
    WallLetter(char),
    /// A space, a comma or their like among cells, where the legend names none of them.
    Separator(char),
    Number(i64),
    #[cfg_attr(not(feature = "image"), expect(dead_code))]
    Pixel([u8; 3]),
    #[cfg_attr(not(feature = "tiled"), expect(dead_code))]
    Tile(TilesetKey, u32),
}

/// A hash that stands for a tileset's name, so that a symbol stays a small value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TilesetKey(u64);

impl TilesetKey {
    pub fn of(name: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self(hasher.finish())
    }
}

impl Symbol {
    pub fn of_char(c: char) -> Self {
        c.to_digit(10)
            .map_or(Self::Char(c), |digit| Self::Number(digit.into()))
    }

    /// The cell that names it.
    pub fn cell(self) -> Cell {
        match self {
            Self::Char(c) | Self::WallLetter(c) | Self::Separator(c) => c.into(),
            Self::Number(number) => number.into(),
            Self::Tile(_, id) => i64::from(id).into(),
            Self::Pixel(colour) => self.number().map_or(Cell::Colour(colour), Cell::from),
        }
    }

    /// Its number, if that can be a cost.
    pub fn own_cost(self) -> Option<f64> {
        self.number().filter(|&it| it > 0).map(|it| it as f64)
    }

    /// The number that names it, which for a pixel is its grey.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Tile(_, id) => Some(id.into()),
            Self::Pixel([red, green, blue]) if red == green && green == blue => Some(red.into()),
            _ => None,
        }
    }
}

impl Cell {
    fn names(&self, symbol: Symbol) -> bool {
        match (self, symbol) {
            (Self::Char(named), Symbol::Char(c) | Symbol::WallLetter(c)) => *named == c,
            (Self::Char(named), _) => symbol
                .number()
                .is_some_and(|number| Symbol::of_char(*named) == Symbol::Number(number)),
            (Self::Numbers(range), _) => symbol.number().is_some_and(|n| range.contains(&n)),
            (Self::Tiles(name, ids), Symbol::Tile(tileset, id)) => {
                ids.contains(&id.into()) && TilesetKey::of(name) == tileset
            }
            (Self::Colour(named), Symbol::Pixel(colour)) => *named == colour,
            _ => false,
        }
    }
}

impl From<char> for Cell {
    fn from(c: char) -> Self {
        Self::Char(c)
    }
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self::Numbers(number..=number)
    }
}

impl From<RangeInclusive<i64>> for Cell {
    fn from(numbers: RangeInclusive<i64>) -> Self {
        Self::Numbers(numbers)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Numbers(range) if range.start() == range.end() => write!(f, "{}", range.start()),
            Self::Numbers(range) => write!(f, "{}-{}", range.start(), range.end()),
            Self::Colour([red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
            Self::Tiles(name, ids) => write!(f, "{name}/{}", Self::from(ids.clone())),
            Self::Other => f.write_str("other"),
        }
    }
}
