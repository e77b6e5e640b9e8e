//! Seeded boards, against trying every choice of places.

use fastrand::Rng;
use knightmeet::{Control, Meeting, Objective, Piece, Placed, Square, meet};

use crate::OBJECTIVES;
use crate::support::reals::{KINDS, Raster, assert_near};

#[derive(Debug)]
struct Case {
    raster: Raster,
    pieces: Vec<Placed>,
    among: Option<Vec<Square>>,
    count: usize,
}

impl Case {
    /// Pieces of up to three kinds, with whole or real weights and delays, or with none.
    fn any(rng: &mut Rng, side: usize, count: usize, among: Option<usize>) -> Option<Self> {
        let raster = Raster::any(rng, side);
        let kinds: Vec<&str> = (0..rng.usize(1..=3))
            .map(|_| KINDS[rng.usize(..KINDS.len())])
            .collect();
        let traits = rng.u8(..3);
        let mut pieces = Vec::new();
        for _ in 0..rng.usize(1..=12) {
            let kind: Piece = kinds[rng.usize(..kinds.len())].parse().unwrap();
            let (weight, delay) = match traits {
                0 => (1.0, 0.0),
                1 => (rng.u8(1..5).into(), rng.u8(..9).into()),
                _ => (0.1 + 3.0 * rng.f64(), 5.0 * rng.f64()),
            };
            let piece = kind.with_weight(weight).unwrap().with_delay(delay).unwrap();
            pieces.extend(raster.square_for(rng, &piece).map(|it| piece.at(it)));
        }
        let first = &pieces.first()?.piece;
        let some_squares = |count| (0..count).map(|_| raster.square_for(rng, first)).collect();
        Some(Self {
            among: among.and_then(some_squares),
            raster,
            pieces,
            count,
        })
    }

    /// For each allowed square, what each piece counts for there.
    fn columns(&self) -> Vec<Vec<f64>> {
        let alone = |placed| {
            self.raster
                .meetings(std::slice::from_ref(placed), None, Objective::Total)
        };
        let rows: Vec<_> = self.pieces.iter().map(alone).collect();
        let column = |square| {
            rows.iter()
                .map(|row| row[self.raster.index(square)])
                .collect()
        };
        let allowed = |square: &Square| self.among.as_ref().is_none_or(|it| it.contains(square));
        self.raster.squares().filter(allowed).map(column).collect()
    }

    fn solve(&self, objective: Objective, gap: f64, threads: usize) -> Option<Meeting> {
        let mut query = meet(&self.raster.board, &self.pieces).objective(objective);
        if let Some(squares) = &self.among {
            query = query.among(squares);
        }
        let control = Control::new().threads(threads);
        let query = query.places(self.count).gap(gap).control(&control);
        query.solve().unwrap().found()
    }

    /// Whether there is a meeting.
    fn check(&self) -> bool {
        let columns = self.columns();
        let unserved = vec![f64::INFINITY; self.pieces.len()];
        let leasts = OBJECTIVES.map(|it| least(&columns, &unserved, self.count, it));
        for (objective, least) in OBJECTIVES.into_iter().zip(leasts) {
            let Some(best) = self.solve(objective, 0.0, 1) else {
                assert_eq!(least, f64::INFINITY, "{self:?}");
                continue;
            };
            self.replay(&best);
            let cost = best.cost.to_f64();
            let tolerance = if best.cost.is_exact() { 1e-12 } else { 1e-9 };
            assert!(
                (cost - least).abs() <= tolerance * least,
                "{least}, {best:?}, {self:?}"
            );
            assert_eq!(best.lower_bound, Some(best.cost));
            assert_eq!(self.solve(objective, 0.0, 3), Some(best));

            let near = self.solve(objective, 20.0, 1).unwrap();
            self.replay(&near);
            let bound = near.lower_bound.unwrap().to_f64();
            assert!(bound <= least * (1.0 + 1e-9), "{least}, {near:?}, {self:?}");
            assert!(
                near.cost.to_f64() <= bound * (1.2 + 1e-9),
                "{near:?}, {self:?}"
            );
        }
        leasts[0].is_finite()
    }

    /// Every route is legal and leads to its piece's cheapest place, and every place is used.
    fn replay(&self, meeting: &Meeting) {
        let places = &meeting.places;
        assert!(places.len() <= self.count && places.is_sorted_by(|a, b| a < b));
        assert!(
            places
                .iter()
                .all(|&place| meeting.routes.iter().any(|it| it.to == place))
        );
        assert!(
            places
                .iter()
                .all(|it| self.among.as_ref().is_none_or(|all| all.contains(it)))
        );
        assert_eq!(meeting.routes.len(), self.pieces.len());
        let mut shares = Vec::new();
        for (Placed { piece, square, .. }, route) in self.pieces.iter().zip(&meeting.routes) {
            assert_eq!(&route.piece, piece);
            self.raster
                .replay(route, *square, places[route.place.unwrap()]);
            let field = self
                .raster
                .graph(piece)
                .field(&[self.raster.index(*square)]);
            let trips = places.iter().map(|&place| field[self.raster.index(place)]);
            assert_near(
                route.cost.to_f64(),
                trips.fold(f64::INFINITY, f64::min),
                1e-9,
            );
            shares.push(piece.delay() + piece.weight() * route.cost.to_f64());
        }
        assert_near(
            meeting.cost.to_f64(),
            combine(&shares, meeting.objective),
            1e-9,
        );
    }
}

fn combine(shares: &[f64], objective: Objective) -> f64 {
    match objective {
        Objective::Total => shares.iter().sum(),
        _ => shares.iter().copied().fold(0.0, f64::max),
    }
}

/// The least cost with up to `count` more of `columns`, where the pieces now count for `shares`.
fn least(columns: &[Vec<f64>], shares: &[f64], count: usize, objective: Objective) -> f64 {
    let mut best = combine(shares, objective);
    for (index, column) in columns.iter().enumerate().filter(|_| count > 0) {
        let shares: Vec<f64> = shares.iter().zip(column).map(|(a, b)| a.min(*b)).collect();
        best = best.min(least(&columns[index + 1..], &shares, count - 1, objective));
    }
    best
}

/// Checks the cases that `make` makes, of which some but not most must have no meeting.
fn check_all(seeds: u64, make: impl Fn(&mut Rng) -> Option<Case>) {
    let cases = (0..seeds).filter_map(|seed| make(&mut Rng::with_seed(seed)));
    let met: Vec<bool> = cases.map(|case| case.check()).collect();
    let meetings = met.iter().filter(|&&it| it).count();
    assert!(
        (met.len() / 2..met.len()).contains(&meetings),
        "{meetings} of {}",
        met.len()
    );
}

#[test]
fn small_boards_agree_with_trying_every_choice() {
    check_all(200, |rng| {
        let count = rng.usize(1..=4);
        Case::any(rng, [9, 9, 6, 5][count - 1], count, None)
    });
}

/// These boards have several tiles, and the vector kernels search them.
#[test]
fn given_squares_on_larger_boards_agree_with_trying_every_choice() {
    check_all(40, |rng| {
        let (count, squares) = (rng.usize(2..=4), rng.usize(1..=14));
        Case::any(rng, 50, count, Some(squares))
    });
}
