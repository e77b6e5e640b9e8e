//! The moves of a range of pieces, written out apart from the library's own.

use knightmeet::{Board, HexLayout, Origin, Piece, Square};

/// What the rules need to know of a board and its pieces.
pub trait World: std::fmt::Debug {
    /// Which way is up.
    fn origin(&self) -> Origin;
    /// What `piece` pays for `square` alone, whatever its size.
    fn terrain(&self, piece: &Piece, square: Square) -> Option<u8>;
    /// `piece` as a kind and its traits, such as `king:size=2`.
    fn spelling(&self, piece: &Piece) -> String;
    /// How its hexes are laid out, if it has any.
    fn hexes(&self) -> Option<HexLayout> {
        None
    }
}

/// For pieces with no name and no terrain of their own.
impl World for Board {
    fn origin(&self) -> Origin {
        Board::origin(self)
    }

    fn terrain(&self, _: &Piece, square: Square) -> Option<u8> {
        self.landing_cost(square).map(|cost| cost as u8)
    }

    fn spelling(&self, piece: &Piece) -> String {
        piece.to_string()
    }

    fn hexes(&self) -> Option<HexLayout> {
        Board::hexes(self)
    }
}

/// The value of the trait `name` in a spelling.
fn trait_of<'a>(spelling: &'a str, name: &str) -> Option<&'a str> {
    let mut traits = spelling.split(':').filter_map(|part| part.split_once('='));
    traits.find(|&(key, _)| key == name).map(|(_, value)| value)
}

pub fn weight(world: &impl World, piece: &Piece) -> u64 {
    trait_of(&world.spelling(piece), "weight").map_or(1, |value| value.parse().unwrap())
}

/// What `piece` pays to land on a square, if all that it covers there is open to it.
pub fn landing<'a>(
    world: &'a impl World,
    piece: &'a Piece,
) -> impl Fn(i64, i64) -> Option<u8> + Copy + 'a {
    let size: i64 = trait_of(&world.spelling(piece), "size").map_or(1, |n| n.parse().unwrap());
    let down = -up(world);
    move |x, y| {
        let offsets = || -(size - 1) / 2..=size / 2;
        for right in offsets() {
            for below in offsets() {
                world.terrain(piece, Square::new(x + right, y + below * down))?;
            }
        }
        world.terrain(piece, Square::new(x, y))
    }
}

fn up(world: &impl World) -> i64 {
    match world.origin() {
        Origin::TopLeft => -1,
        Origin::BottomLeft => 1,
    }
}

/// a + b√2, as `(a, b)`.
pub type Price = (u64, u64);

/// Text for each piece that [`moves_from`] knows by name. It also knows every `(a,b)` leaper.
pub const PIECES: [&str; 24] = [
    "knight",
    "king",
    "queen",
    "rook",
    "bishop",
    "wazir",
    "ferz",
    "dabbaba",
    "alfil",
    "camel",
    "zebra",
    "giraffe",
    "nightrider",
    "horse",
    "elephant",
    "octile",
    "BN",
    "R2",
    "RD",
    "fN",
    "fsW",
    "nZ",
    "nNN",
    "offsets:-1,0/2,1/2,-3",
];

const FAR: i64 = i64::MAX;

struct Rule {
    step: (i64, i64),
    range: i64,
    lame: bool,
}

fn rules(name: &str) -> Vec<Rule> {
    let exactly = |steps: &[(i64, i64)]| {
        steps
            .iter()
            .map(|&step| Rule {
                step,
                range: 1,
                lame: false,
            })
            .collect()
    };
    let shapes: Vec<(i64, i64, i64, bool)> = match name {
        "knight" => vec![(1, 2, 1, false)],
        "king" | "octile" => vec![(1, 0, 1, false), (1, 1, 1, false)],
        "queen" => vec![(1, 0, FAR, false), (1, 1, FAR, false)],
        "rook" => vec![(1, 0, FAR, false)],
        "bishop" => vec![(1, 1, FAR, false)],
        "wazir" => vec![(1, 0, 1, false)],
        "ferz" => vec![(1, 1, 1, false)],
        "dabbaba" => vec![(2, 0, 1, false)],
        "alfil" => vec![(2, 2, 1, false)],
        "camel" => vec![(1, 3, 1, false)],
        "zebra" => vec![(2, 3, 1, false)],
        "giraffe" => vec![(1, 4, 1, false)],
        "nightrider" => vec![(1, 2, FAR, false)],
        "horse" => vec![(1, 2, 1, true)],
        "elephant" => vec![(2, 2, 1, true)],
        "BN" => vec![(1, 1, FAR, false), (1, 2, 1, false)],
        "R2" => vec![(1, 0, 2, false)],
        "RD" => vec![(1, 0, FAR, false), (2, 0, 1, false)],
        "nZ" => vec![(2, 3, 1, true)],
        "nNN" => vec![(1, 2, FAR, true)],
        "fN" => return exactly(&[(1, 2), (-1, 2)]),
        "fsW" => return exactly(&[(0, 1), (1, 0), (-1, 0)]),
        _ => {
            let pair = |text: &str| {
                let (a, b) = text
                    .trim_matches(['(', ')'])
                    .split_once(',')
                    .expect("a known piece");
                (a.parse().unwrap(), b.parse().unwrap())
            };
            match name.strip_prefix("offsets:") {
                Some(steps) => return exactly(&steps.split('/').map(pair).collect::<Vec<_>>()),
                None => vec![(pair(name).0, pair(name).1, 1, false)],
            }
        }
    };
    let mut all = Vec::new();
    for (a, b, range, lame) in shapes {
        for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            all.extend([(a * x, b * y), (b * x, a * y)].map(|step| Rule { step, range, lame }));
        }
    }
    all
}

/// Every square that one move reaches, once each, and the move's price.
pub fn moves_from(world: &impl World, piece: &Piece, from: Square) -> Vec<(Square, Price)> {
    if let Some(layout) = world.hexes() {
        let priced = |to| Some((to, (world.terrain(piece, to)?.into(), 0)));
        let neighbours = hex_neighbours(layout, from).into_iter();
        return neighbours.filter_map(priced).collect();
    }
    let spelling = world.spelling(piece);
    let untraited: Vec<&str> = spelling.split(':').filter(|it| !it.contains('=')).collect();
    let name = untraited.join(":");
    let up = if name.starts_with("offsets:") {
        1
    } else {
        up(world)
    };
    let landing = landing(world, piece);
    let open = |x: i64, y: i64| landing(x, y).is_some();
    let open_sides_needed = match trait_of(&spelling, "corners") {
        Some("never") => 2,
        Some("one") => 1,
        None if name == "octile" => 2,
        _ => 0,
    };
    let mut found = Vec::new();
    for Rule {
        step: (dx, dy),
        range,
        lame,
    } in rules(&name)
    {
        let (mut x, mut y) = (from.x, from.y);
        let dy = dy * up;
        let diagonal = name == "octile" && dx != 0 && dy != 0;
        for _ in 0..range {
            let open_sides = || u8::from(open(x + dx, y)) + u8::from(open(x, y + dy));
            let squeezed = dx.abs() == 1 && dy.abs() == 1 && open_sides() < open_sides_needed;
            if squeezed || (lame && !can_walk(open, x, y, dx, dy)) {
                break;
            }
            (x, y) = (x + dx, y + dy);
            let Some(terrain) = landing(x, y).map(u64::from) else {
                break;
            };
            found.push((
                Square::new(x, y),
                if diagonal { (0, terrain) } else { (terrain, 0) },
            ));
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// The four beside, above and below a hex, and the two corners on the side to which it sticks out.
pub fn hex_neighbours(layout: HexLayout, Square { x, y }: Square) -> [Square; 6] {
    let corners = match (layout, x % 2, y % 2) {
        (HexLayout::OddR, _, 1) | (HexLayout::EvenR, _, 0) => [(1, -1), (1, 1)],
        (HexLayout::OddR | HexLayout::EvenR, ..) => [(-1, -1), (-1, 1)],
        (HexLayout::OddQ, 1, _) | (HexLayout::EvenQ, 0, _) => [(-1, 1), (1, 1)],
        (HexLayout::OddQ | HexLayout::EvenQ, ..) => [(-1, -1), (1, -1)],
    };
    [(-1, 0), (1, 0), (0, -1), (0, 1), corners[0], corners[1]]
        .map(|(dx, dy)| Square::new(x + dx, y + dy))
}

/// Where a hex is drawn, if neighbours are 1 apart.
pub fn hex_centre(layout: HexLayout, Square { x, y }: Square) -> (f64, f64) {
    let half_if_odd = |line: i64| (line % 2) as f64 / 2.0;
    let pitch = 3_f64.sqrt() / 2.0;
    match layout {
        HexLayout::OddR => (x as f64 + half_if_odd(y), y as f64 * pitch),
        HexLayout::EvenR => (x as f64 + half_if_odd(y + 1), y as f64 * pitch),
        HexLayout::OddQ => (x as f64 * pitch, y as f64 + half_if_odd(x)),
        HexLayout::EvenQ => (x as f64 * pitch, y as f64 + half_if_odd(x + 1)),
    }
}

fn can_walk(
    open: impl Fn(i64, i64) -> bool,
    mut x: i64,
    mut y: i64,
    mut dx: i64,
    mut dy: i64,
) -> bool {
    while (dx, dy) != (0, 0) {
        let across = if dx.abs() >= dy.abs() { dx.signum() } else { 0 };
        let along = if dy.abs() >= dx.abs() { dy.signum() } else { 0 };
        (x, y, dx, dy) = (x + across, y + along, dx - across, dy - along);
        if !open(x, y) {
            return false;
        }
    }
    true
}
