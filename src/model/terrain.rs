//! What the cells of a map cost: the legend of the plain board, or of one unit.

use std::fmt;
use std::ops::RangeInclusive;

/// The cells of a map that an entry of a [`Terrain`] is about.
///
/// It parses from, and displays as, one character, `space`, a number, a range such as `3-9`, a
/// colour such as `#33aa00`, or `other`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// A character of a picture or of a Moving AI map.
    Char(char),
    /// Numbers of a table, digits of a picture or greys of an image.
    Numbers(RangeInclusive<i64>),
    /// Red, green and blue in an image.
    Colour([u8; 3]),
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Terrain {
    entries: Vec<(Cell, u8)>,
    /// Whether the last word on `other` was `other=value`.
    others_cost_their_value: bool,
}

impl Terrain {
    /// A terrain with no entries.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes `cell` cost this much to land on. 0 is a wall.
    pub fn cost(mut self, cell: impl Into<Cell>, cost: u8) -> Self {
        let cell = cell.into();
        self.others_cost_their_value &= cell != Cell::Other;
        self.entries.push((cell, cost));
        self
    }

    /// Makes each number from 1 to 255 that no entry names cost itself. As text it is `other=value`.
    pub fn others_by_value(mut self) -> Self {
        self.entries.retain(|(cell, _)| *cell != Cell::Other);
        self.others_cost_their_value = true;
        self
    }

    /// Makes `cell` a wall.
    pub fn wall(self, cell: impl Into<Cell>) -> Self {
        self.cost(cell, 0)
    }

    /// Each cell and its cost, in the order given.
    pub fn entries(&self) -> &[(Cell, u8)] {
        &self.entries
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
    pub(crate) fn named_cost(&self, symbol: Symbol) -> Option<u8> {
        self.last(|cell| cell.names(symbol))
    }

    /// The cost that the entries give `symbol`, by name or as `other`.
    pub(crate) fn cost_of(&self, symbol: Symbol) -> Option<u8> {
        self.named_cost(symbol).or_else(|| match symbol {
            Symbol::WallLetter(_) | Symbol::Separator(_) => None,
            _ if self.others_cost_their_value => symbol.own_cost(),
            _ => self.last(|cell| *cell == Cell::Other),
        })
    }

    fn last(&self, applies: impl Fn(&Cell) -> bool) -> Option<u8> {
        let entry = self.entries.iter().rfind(|(cell, _)| applies(cell));
        entry.map(|&(_, cost)| cost)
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
            Self::Pixel(colour) => self.number().map_or(Cell::Colour(colour), Cell::from),
        }
    }

    /// Its number, if that can be a cost.
    pub fn own_cost(self) -> Option<u8> {
        u8::try_from(self.number()?).ok().filter(|&cost| cost > 0)
    }

    /// The number that names it, which for a pixel is its grey.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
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
            Self::Other => f.write_str("other"),
        }
    }
}
