//! Seeded levels with units that differ, and the rules of terrain a second time.

use fastrand::Rng;
use knightmeet::read::{self, Legend};
use knightmeet::{Board, Cell, Origin, Piece, Placed, Square, Terrain};

use super::rules::{PIECES, World, landing};

/// The format's own cells, two that need a meaning, two wall letters and a drawn king.
const CELLS: [char; 8] = ['.', '2', '7', '~', '^', '#', 'T', 'K'];
const STEPPERS: [&str; 5] = ["king", "octile", "octile", "ferz", "offsets:-1,0/1,-1/1,1"];

/// Each cell, or `None` for `other`, and its cost, or 0 for a wall.
type Entries = Vec<(Option<char>, u8)>;

#[derive(Debug)]
pub struct Level {
    /// The library's reading of all the rest.
    pub board: Board,
    pub units: Vec<Unit>,
    rows: Vec<String>,
    plain: Entries,
    blocked: Vec<Square>,
}

#[derive(Debug)]
pub struct Unit {
    pub piece: Piece,
    spelling: String,
    entries: Entries,
    /// Row by row, in place of every legend.
    costs: Option<Vec<u8>>,
}

impl World for Level {
    fn origin(&self) -> Origin {
        Origin::TopLeft
    }

    fn terrain(&self, piece: &Piece, square: Square) -> Option<u8> {
        let (x, y) = (square.x as usize, square.y as usize);
        let cell = char::from(*self.rows.get(y)?.as_bytes().get(x)?);
        let last = |entries: &Entries, key| entries.iter().rfind(|it| it.0 == key).map(|it| it.1);
        let by = |entries| {
            let named = last(entries, Some(cell));
            if "#T".contains(cell) {
                named
            } else {
                named.or(last(entries, None))
            }
        };
        let by_format = || match cell {
            '.' => 1,
            '#' | 'T' => 0,
            digit => digit.to_digit(10).expect("every cell has a meaning") as u8,
        };
        let unit = self.unit(piece);
        let cost = match &unit.costs {
            _ if self.blocked.contains(&square) => 0,
            _ if cell == 'K' => 1,
            Some(costs) => costs[y * self.rows[0].len() + x],
            None => (by(&unit.entries).or(by(&self.plain))).unwrap_or_else(by_format),
        };
        (cost > 0).then_some(cost)
    }

    fn spelling(&self, piece: &Piece) -> String {
        self.unit(piece).spelling.clone()
    }
}

impl Level {
    /// Half of them are large enough for the vector kernels.
    pub fn random(rng: &mut Rng) -> Self {
        let sides = if rng.bool() { 1..=9 } else { 16..=30 };
        let (width, height) = (rng.usize(sides.clone()), rng.usize(sides));
        let variety = [4, 12, 40][rng.usize(..3)];
        let dearest = [1, 4, 255][rng.usize(..3)];
        let mut cell = || match rng.u8(..100) < variety {
            true => CELLS[rng.usize(..CELLS.len())],
            false => '.',
        };
        let mut row = |_| (0..width).map(|_| cell()).collect();
        let rows: Vec<String> = (0..height).map(&mut row).collect();
        let mut plain = vec![(Some('~'), rng.u8(..=dearest)), (Some('^'), 1)];
        if rng.u8(..4) == 0 {
            plain = vec![(None, rng.u8(1..=dearest))];
        }
        plain.extend(random_entries(rng, dearest));
        let legend = Legend::default().terrain(&terrain_of(&plain));
        let mut board = read::map(rows.join("\n").as_bytes(), &legend)
            .unwrap()
            .board;
        let blocked: Vec<Square> = (0..rng.usize(..3))
            .map(|_| any_square(rng, &board))
            .collect();
        for &wall in &blocked {
            board.block(wall).unwrap();
        }
        let units = 0..rng.usize(1..=4);
        Self {
            units: units
                .map(|number| Unit::random(rng, number, &board, dearest))
                .collect(),
            board,
            rows,
            plain,
            blocked,
        }
    }

    fn unit(&self, piece: &Piece) -> &Unit {
        let mut units = self.units.iter();
        units.find(|unit| unit.piece == *piece).unwrap()
    }

    pub fn fits(&self, piece: &Piece, Square { x, y }: Square) -> bool {
        landing(self, piece)(x, y).is_some()
    }

    /// Any square, open or not.
    pub fn square(&self, rng: &mut Rng) -> Square {
        any_square(rng, &self.board)
    }

    /// A square on which `piece` fits, if a few draws find one.
    pub fn room_for(&self, rng: &mut Rng, piece: &Piece) -> Option<Square> {
        let mut draws = (0..20).map(|_| self.square(rng));
        draws.find(|&square| self.fits(piece, square))
    }

    /// One of the units, where it fits.
    pub fn placed(&self, rng: &mut Rng) -> Option<Placed> {
        let piece = &self.units[rng.usize(..self.units.len())].piece;
        Some(piece.at(self.room_for(rng, piece)?))
    }
}

impl Unit {
    fn random(rng: &mut Rng, number: usize, board: &Board, dearest: u8) -> Self {
        let mut spelling = PIECES[rng.usize(..PIECES.len())].to_owned();
        if rng.bool() {
            let corners = ["never", "one", "always"][rng.usize(..3)];
            spelling = format!(
                "{}:corners={corners}",
                STEPPERS[rng.usize(..STEPPERS.len())]
            );
        }
        spelling += &format!(":size={}", [1, 1, 1, 2, 2, 3, 4][rng.usize(..7)]);
        spelling += &format!(":weight={}", [1, 1, 2, 3, 7, 1000][rng.usize(..6)]);
        let (width, height) = board.size().unwrap();
        let entries = random_entries(rng, dearest);
        let has_costs = rng.u8(..6) == 0;
        let cost = |_| rng.u8(1..=dearest) * u8::from(rng.u8(..20) > 0);
        let costs: Option<Vec<u8>> = has_costs.then(|| (0..width * height).map(cost).collect());
        let kind = spelling.parse::<Piece>().unwrap();
        let piece = match &costs {
            Some(costs) => kind.with_costs(width, height, costs.clone()).unwrap(),
            None => kind.with_terrain(&terrain_of(&entries)),
        };
        Self {
            piece: piece.named(&format!("unit-{number}")).unwrap(),
            spelling,
            entries,
            costs,
        }
    }
}

fn any_square(rng: &mut Rng, board: &Board) -> Square {
    let (width, height) = board.size().unwrap();
    Square::new(rng.i64(0..width as i64), rng.i64(0..height as i64))
}

/// Up to three, which may name a cell twice. They never close the commonest cell.
fn random_entries(rng: &mut Rng, dearest: u8) -> Entries {
    let count = rng.usize(..4);
    let entry = |_| {
        let cell = CELLS
            .get(rng.usize(..CELLS.len()))
            .copied()
            .filter(|&cell| cell != 'K');
        let is_wall = cell.is_some_and(|cell| cell != '.') && rng.u8(..3) == 0;
        (cell, if is_wall { 0 } else { rng.u8(1..=dearest) })
    };
    (0..count).map(entry).collect()
}

fn terrain_of(entries: &Entries) -> Terrain {
    entries
        .iter()
        .fold(Terrain::new(), |terrain, &(cell, cost)| {
            terrain.cost(cell.map_or(Cell::Other, Cell::Char), cost)
        })
}
