//! A whole job, from a map's text to the routes, and the maps that jobs run on.

use std::path::PathBuf;

use fastrand::Rng;
use knightmeet::{Board, Control, Meeting, Objective, Piece, Placed, distances, meet, read};

#[derive(Clone)]
pub struct Job {
    pub name: String,
    /// In the Moving AI format.
    pub map: Vec<u8>,
    pub piece: &'static str,
    pub starts: Vec<(i64, i64)>,
    pub longest: bool,
}

pub fn board(map: &[u8]) -> Board {
    read::map(map, &read::Legend::default()).unwrap().board
}

/// Where a map or a scenario of the public data is, if the data is there.
pub fn public_map(file: &str) -> PathBuf {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/data");
    let folder = std::env::var_os("KNIGHTMEET_DATA").map_or_else(beside, PathBuf::from);
    folder.join("maps").join(file)
}

/// A square map with a wall wherever `is_wall(x, y)`.
pub fn drawn_map(side: usize, mut is_wall: impl FnMut(usize, usize) -> bool) -> Vec<u8> {
    let mut text = format!("type octile\nheight {side}\nwidth {side}\nmap\n").into_bytes();
    for y in 0..side {
        text.extend((0..side).map(|x| if is_wall(x, y) { b'@' } else { b'.' }));
        text.push(b'\n');
    }
    text
}

pub fn random_map(side: usize, walls_percent: u8) -> Vec<u8> {
    let mut rng = Rng::with_seed(side as u64 + u64::from(walls_percent));
    drawn_map(side, |_, _| rng.u8(..100) < walls_percent)
}

impl Job {
    /// `count` pieces on seeded random squares of `map`.
    pub fn scattered(name: &str, map: Vec<u8>, piece: &'static str, count: usize) -> Self {
        let (width, height) = board(&map).size().unwrap();
        Self::drawn_from(name, map, piece, count, |rng| {
            (rng.i64(0..width as i64), rng.i64(0..height as i64))
        })
    }

    /// `count` pieces on seeded random starts of a public map's scenario, if the data is there.
    pub fn real(name: &str, piece: &'static str, count: usize) -> Option<Self> {
        let map = std::fs::read(public_map(&format!("{name}.map"))).ok()?;
        let rows = std::fs::read(public_map(&format!("{name}.map.scen"))).ok()?;
        let starts: Vec<_> = read::scenario(&rows[..], &board(&map))
            .map(|trip| trip.unwrap().from)
            .collect();
        Some(Self::drawn_from(name, map, piece, count, |rng| {
            let start = starts[rng.usize(..starts.len())];
            (start.x, start.y)
        }))
    }

    /// Keeps to the largest part of the map that a few draws find, so that there is a meeting.
    fn drawn_from(
        name: &str,
        map: Vec<u8>,
        piece: &'static str,
        count: usize,
        draw: impl Fn(&mut Rng) -> (i64, i64),
    ) -> Self {
        let board = board(&map);
        let kind = piece.parse::<Piece>().unwrap();
        let mut rng = Rng::with_seed(count as u64);
        let mut draws = std::iter::repeat_with(|| draw(&mut rng))
            .filter(|&square| board.landing_cost(square).is_some());
        let parts = draws
            .by_ref()
            .take(3)
            .map(|square| distances(&board, &kind.at(square)).solve().unwrap());
        let part = parts
            .max_by_key(|part| part.costs().flatten().count())
            .unwrap();
        let starts = draws
            .filter(|&square| part.get(square).is_some())
            .take(count)
            .collect();
        Self {
            name: name.to_owned(),
            map,
            piece,
            starts,
            longest: false,
        }
    }

    pub fn both_objectives(self) -> [Self; 2] {
        [
            self.clone(),
            Self {
                longest: true,
                ..self
            },
        ]
    }

    pub fn objective(&self) -> Objective {
        if self.longest {
            Objective::Longest
        } else {
            Objective::Total
        }
    }

    #[inline]
    pub fn combine(&self, so_far: f64, trip: f64) -> f64 {
        if self.longest {
            so_far.max(trip)
        } else {
            so_far + trip
        }
    }

    pub fn title(&self) -> String {
        format!(
            "{} × {}, {}, {}",
            self.starts.len(),
            self.piece,
            self.name,
            self.objective().name()
        )
    }

    pub fn solve_on(&self, board: &Board, threads: usize) -> Meeting {
        let kind: Piece = self.piece.parse().unwrap();
        let pieces: Vec<Placed> = self.starts.iter().map(|&start| kind.at(start)).collect();
        let query = meet(board, &pieces)
            .objective(self.objective())
            .control(&Control::new().threads(threads));
        query.solve().unwrap().found().unwrap()
    }

    /// Panics unless a peer's cost is ours, to within the peer's own rounding.
    pub fn check(&self, peer: &str, theirs: f64, ours: &Meeting, tolerance: f64) {
        let ours = ours.cost.to_f64();
        assert!(
            (theirs - ours).abs() <= tolerance * ours,
            "{}: {peer} has {theirs}, and we have {ours}",
            self.title()
        );
    }
}
