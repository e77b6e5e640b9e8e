//! Real costs, stated apart from the library: random rasters, plain searches and a route checker.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use fastrand::Rng;
use knightmeet::{Board, HexLayout, Objective, Piece, Placed, Route, Square};

use super::rules;

/// Each stencil and each way to pay, one-way and lame pieces, corner rules, a size and riders.
pub const KINDS: [&str; 18] = [
    "raster",
    "wazir",
    "octile",
    "king",
    "knight",
    "wazir:pays=mean",
    "king:pays=mean",
    "raster:corners=never",
    "raster:corners=one",
    "king:corners=never",
    "raster:size=2",
    "fsW",
    "fsW:pays=mean",
    "horse",
    "giraffe",
    "(2,5)",
    "queen",
    "R2",
];

#[derive(Debug)]
pub struct Raster {
    pub board: Board,
    /// The same walls, where all else costs 1.
    walls: Board,
    width: usize,
    /// A wall's is infinite.
    costs: Vec<f64>,
}

/// For each square, where its moves lead and what they cost.
pub struct Graph(Vec<Vec<(usize, f64)>>);

impl Raster {
    pub fn new(width: usize, costs: Vec<f64>) -> Self {
        let size = (width as u64, (costs.len() / width) as u64);
        let open = costs
            .iter()
            .map(|cost| u8::from(cost.is_finite()))
            .collect();
        Self {
            board: Board::from_real_costs(size.0, size.1, costs.clone()).unwrap(),
            walls: Board::from_costs(size.0, size.1, open).unwrap(),
            width,
            costs,
        }
    }

    /// Noise of any scale, a few costs that make for ties, whole costs small or large, or costs so
    /// far apart that some are lost in rounding.
    pub fn any(rng: &mut Rng, side: usize) -> Self {
        let (width, height) = (rng.usize(1..=side), rng.usize(1..=side));
        let sort = rng.u8(..7);
        let scale = [1.0, 1e-7, 1e12][rng.usize(..3)];
        let walls = [0, 0, 10, 30][rng.usize(..4)];
        let mut cost = |_| match sort {
            _ if rng.u8(..100) < walls => f64::INFINITY,
            0 => (6.0 * rng.f64()).exp() * scale,
            1 => (1.0 + rng.f64() / 8.0) * scale,
            2 => [0.1, 0.1, 0.1, 0.3][rng.usize(..4)] * scale,
            3 => rng.u8(1..4).into(),
            4 => f64::from(rng.u8(1..4)) * 1e10 + f64::from(rng.u8(..2)),
            5 => 1.0,
            _ => [1e-20, 1e-20, 0.7, 3e9][rng.usize(..4)],
        };
        let mut costs: Vec<f64> = (0..width * height).map(&mut cost).collect();
        costs[0] = costs[0].min(1.0);
        Self::new(width, costs)
    }

    pub fn with_hexes(self, layout: HexLayout) -> Self {
        Self {
            board: self.board.with_hexes(layout).unwrap(),
            walls: self.walls.with_hexes(layout).unwrap(),
            ..self
        }
    }

    /// The same, with walls on these squares too.
    pub fn with_walls(&self, walls: impl Iterator<Item = Square>) -> Self {
        let (mut board, mut open) = (self.board.clone(), self.walls.clone());
        for wall in walls {
            board.block(wall).unwrap();
            open.block(wall).unwrap();
        }
        Self {
            board,
            walls: open,
            width: self.width,
            costs: self.costs.clone(),
        }
    }

    pub fn index(&self, square: Square) -> usize {
        square.y as usize * self.width + square.x as usize
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width as i64;
        (0..self.costs.len() as i64).map(move |index| Square::new(index % width, index / width))
    }

    /// A square on which `piece` can stand, unless they are rare.
    pub fn square_for(&self, rng: &mut Rng, piece: &Piece) -> Option<Square> {
        let kind = plain_kind(piece).0;
        let landing = rules::landing(&self.walls, &kind);
        let mut tries = (0..50).flat_map(|_| self.squares().nth(rng.usize(..self.costs.len())));
        tries.find(|square| landing(square.x, square.y).is_some())
    }

    pub fn graph(&self, piece: &Piece) -> Graph {
        let (kind, pays_the_mean) = plain_kind(piece);
        let landing = rules::landing(&self.walls, &kind);
        let edges = |from: Square| {
            let priced = |(to, (_, diagonal)): (Square, rules::Price)| {
                let (left, landed) = (self.costs[self.index(from)], self.costs[self.index(to)]);
                let terrain = if pays_the_mean {
                    (left + landed) / 2.0
                } else {
                    landed
                };
                (
                    self.index(to),
                    terrain * if diagonal > 0 { SQRT_2 } else { 1.0 },
                )
            };
            match landing(from.x, from.y) {
                Some(_) => rules::moves_from(&self.walls, &kind, from)
                    .into_iter()
                    .map(priced)
                    .collect(),
                None => Vec::new(),
            }
        };
        Graph(self.squares().map(edges).collect())
    }

    /// What meeting on each square costs, with any `onward` trip to that piece's square.
    pub fn meetings(
        &self,
        pieces: &[Placed],
        onward: Option<&Placed>,
        objective: Objective,
    ) -> Vec<f64> {
        let shares = |placed: &Placed, graph: Graph| {
            let trips = graph.field(&[self.index(placed.square)]).into_iter();
            let (weight, delay) = (placed.piece.weight(), placed.piece.delay());
            trips.map(move |trip| delay + weight * trip)
        };
        let mut costs = vec![0.0_f64; self.costs.len()];
        for placed in pieces {
            for (cost, share) in costs
                .iter_mut()
                .zip(shares(placed, self.graph(&placed.piece)))
            {
                *cost = match objective {
                    Objective::Total => *cost + share,
                    _ => cost.max(share),
                };
            }
        }
        if let Some(placed) = onward {
            let back = self.graph(&placed.piece).reversed();
            for (cost, share) in costs.iter_mut().zip(shares(placed, back)) {
                *cost += share;
            }
        }
        costs
    }

    /// Checks that `route` is legal, costs what it says, and is a shortest one between its ends.
    pub fn replay(&self, route: &Route, from: Square, to: Square) {
        let graph = self.graph(&route.piece);
        let squares: Vec<usize> = route.squares().map(|square| self.index(square)).collect();
        let ends = (self.index(from), self.index(to));
        assert_eq!((squares[0], squares[squares.len() - 1]), ends);
        let price = |pair: &[usize]| graph.price(pair[0], pair[1]).expect("a legal move");
        let sum: f64 = squares.windows(2).map(price).sum();
        assert_near(route.cost.to_f64(), sum, 1e-12);
        assert_near(sum, graph.field(&[ends.0])[ends.1], 1e-9);
    }
}

/// The kind as [`rules`] knows it, and whether it pays the mean.
fn plain_kind(piece: &Piece) -> (Piece, bool) {
    let name = piece.name();
    let moves = name.split(':').filter(|part| {
        !["weight", "delay", "pays"]
            .iter()
            .any(|it| part.starts_with(it))
    });
    let moves = moves.collect::<Vec<_>>().join(":");
    let kind = match moves.strip_prefix("raster") {
        Some(traits) if traits.contains("corners") => format!("octile{traits}"),
        Some(traits) => format!("octile{traits}:corners=always"),
        None => moves,
    };
    (
        kind.parse().unwrap(),
        name.starts_with("raster") || name.contains("pays=mean"),
    )
}

impl Graph {
    pub fn price(&self, from: usize, to: usize) -> Option<f64> {
        self.0[from]
            .iter()
            .find(|edge| edge.0 == to)
            .map(|edge| edge.1)
    }

    pub fn reversed(&self) -> Self {
        let mut back = vec![Vec::new(); self.0.len()];
        for (from, edges) in self.0.iter().enumerate() {
            for &(to, price) in edges {
                back[to].push((from, price));
            }
        }
        Self(back)
    }

    /// Dijkstra's algorithm on doubles, where every move adds at least the last bit.
    pub fn field(&self, sources: &[usize]) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.0.len()];
        let mut heap: BinaryHeap<_> = sources.iter().map(|&it| Reverse((0, it))).collect();
        while let Some(Reverse((bits, here))) = heap.pop() {
            if costs[here].is_infinite() {
                let cost = f64::from_bits(bits);
                costs[here] = cost;
                for &(next, price) in &self.0[here] {
                    heap.push(Reverse((
                        (cost + price).max(cost.next_up()).to_bits(),
                        next,
                    )));
                }
            }
        }
        costs
    }
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, share: f64) {
    let is_near = found == expected || (found - expected).abs() <= share * expected.min(found);
    assert!(is_near, "{found} is not {expected}");
}
