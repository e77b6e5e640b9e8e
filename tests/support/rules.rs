//! The moves of a range of pieces, written out apart from the library's own.

use knightmeet::{Board, Origin, Piece, Square};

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
    "steps:-1,0/2,1/2,-3",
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
            match name.strip_prefix("steps:") {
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
pub fn moves_from(board: &Board, piece: &Piece, from: Square) -> Vec<(Square, Price)> {
    let name = piece.to_string();
    let up = if board.origin() == Origin::TopLeft {
        -1
    } else {
        1
    };
    let open = |x: i64, y: i64| board.landing_cost((x, y)).is_some();
    let mut found = Vec::new();
    for Rule {
        step: (dx, dy),
        range,
        lame,
    } in rules(&name)
    {
        let (mut x, mut y, dy) = (from.x, from.y, dy * up);
        let diagonal = name == "octile" && dx != 0 && dy != 0;
        for _ in 0..range {
            let squeezed = diagonal && !(open(x + dx, y) && open(x, y + dy));
            if squeezed || (lame && !can_walk(open, x, y, dx, dy)) {
                break;
            }
            (x, y) = (x + dx, y + dy);
            let Some(terrain) = board.landing_cost((x, y)).map(u64::from) else {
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
