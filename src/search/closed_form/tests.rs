//! The formulas against breadth-first search.

use fastrand::Rng;

use super::*;
use crate::model::board::Grid;
use crate::model::piece::Facing;
use crate::search::{Field, bfs};
use crate::support::checker::replay_route;
use crate::support::random::open_square;
use crate::{Control, path};

const METRICS: [&str; 3] = ["knight", "king", "wazir"];

fn searched(grid: &Grid, piece: &Piece, from: Square) -> Field {
    bfs::field(grid, piece.moves(Facing::UPRIGHT), from).unwrap()
}

fn squares(grid: &Grid) -> impl Iterator<Item = Square> {
    (0..grid.cells.len()).map(|index| grid.square(index))
}

/// Every board up to 12×12, and every strip up to 6×60 either way round.
fn sizes() -> impl Iterator<Item = (u64, u64)> {
    let all = (1..=60).flat_map(|width| (1..=60).map(move |height| (width, height)));
    all.filter(|&(width, height): &(u64, u64)| width.max(height) <= 12 || width.min(height) <= 6)
}

/// Counts on the same board with a row of walls added, so that no formula is used.
fn searched_count(side: (u64, u64), piece: &Piece, from: Square, to: Square) -> String {
    let (width, height) = side;
    let mut costs = vec![1; (width * height) as usize];
    costs.extend(vec![0; width as usize]);
    let board = Board::from_costs(width, height + 1, costs).unwrap();
    path(&board, &piece.at(from), to).count().unwrap()
}

#[test]
fn distances_equal_a_search_for_all_pairs_on_small_boards_and_strips() {
    for piece in METRICS.map(|name| name.parse::<Piece>().unwrap()) {
        for (width, height) in sizes() {
            let board = Board::new(width, height).unwrap();
            let grid = board.grid().unwrap();
            let formula = Formula::new(&board, &piece).unwrap();
            for from in squares(&grid) {
                let field = searched(&grid, &piece, from);
                for (index, to) in squares(&grid).enumerate() {
                    let found = formula.distance(from, to).map(Into::into);
                    assert_eq!(found, field.get(index), "{piece} {from} {to} {board}");
                }
            }
        }
    }
}

#[test]
fn routes_are_legal_shortest_and_have_few_legs() {
    let mut rng = Rng::with_seed(1);
    for piece in METRICS.map(|name| name.parse::<Piece>().unwrap()) {
        for (width, height) in sizes().chain([(200, 200); 50]) {
            let board = Board::new(width, height).unwrap();
            let formula = Formula::new(&board, &piece).unwrap();
            for _ in 0..12 {
                let [from, to] = [(); 2].map(|()| open_square(&mut rng, &board));
                let route = formula.route(&piece, from, to);
                assert_eq!(
                    route.as_ref().map(|route| route.moves),
                    formula.distance(from, to)
                );
                if let Some(route) = route {
                    replay_route(&board, &piece.at(from), to, &route);
                    assert!(route.legs().count() <= 8, "{route:?}");
                }
            }
        }
    }
}

#[test]
fn counts_equal_a_search() {
    let mut rng = Rng::with_seed(2);
    for piece in METRICS.map(|name| name.parse::<Piece>().unwrap()) {
        for (width, height) in sizes().chain([(70, 70); 40]) {
            let board = Board::new(width, height).unwrap();
            let formula = Formula::new(&board, &piece).unwrap();
            let [from, to] = [(); 2].map(|()| open_square(&mut rng, &board));
            for from in [from, Square::new(0, 0)] {
                let count = formula
                    .count(from, to, &Control::new())
                    .unwrap()
                    .to_string();
                let expected = searched_count((width, height), &piece, from, to);
                assert_eq!(count, expected, "{piece} {from} {to} {board}");
            }
        }
    }
}

/// A trip of n moves stays within n leaps of its start, so the search is right up to `sure`.
fn check_leaper(a: i32, b: i32, sure: u64) {
    let piece = Piece::leaper(a, b).unwrap();
    let formula = Formula::new(&Board::infinite(), &piece).unwrap();
    let radius = sure as i64 * i64::from(a);
    let side = 2 * radius as usize + 1;
    let centre = Square::new(radius, radius);
    let grid = Board::new(side as u64, side as u64)
        .unwrap()
        .grid()
        .unwrap();
    let field = searched(&grid, &piece, centre);
    for (index, to) in squares(&grid).enumerate() {
        let expected = field.get(index).map(|cost| cost.parts().0);
        let within = |moves: &u64| *moves <= sure;
        let found = formula.distance(centre, to);
        assert_eq!(
            found.filter(within),
            expected.filter(within),
            "{piece} {to}"
        );
        assert!(found.is_some() || expected.is_none(), "{piece} {to}");
    }
}

#[test]
fn every_small_leaper_equals_a_search() {
    (1..=6).for_each(|a| (0..=a).for_each(|b| check_leaper(a, b, 14)));
}

#[test]
#[ignore = "searches 50 million squares"]
fn every_leaper_up_to_15_equals_a_search() {
    (1..=15).for_each(|a| (0..=a).for_each(|b| check_leaper(a, b, 30)));
}

/// Only the true distance is 0 at the goal and elsewhere 1 more than at its best neighbour.
#[test]
fn far_leaps_satisfy_the_equation_that_defines_distance() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..2000 {
        let most = [5, 40, 1000][rng.usize(..3)];
        let a = rng.i32(1..=most);
        let piece = Piece::leaper(a, [rng.i32(0..=a), 1, a - 1][rng.usize(..3)]).unwrap();
        let formula = Formula::new(&Board::infinite(), &piece).unwrap();
        let range = 10_i64.pow(rng.u32(1..=10));
        let (from, to) = (
            Square::new(rng.i64(-range..range), rng.i64(-range..range)),
            Square::new(range, range),
        );
        let onward = |&(dx, dy): &Step| formula.distance(from.shifted(dx, dy), to);
        let best = formula.steps().iter().filter_map(onward).min();
        assert_eq!(
            formula.distance(from, to),
            best.map(|moves| moves + 1),
            "{piece} {from} {to}"
        );
        let route = formula.route(&piece, from, to);
        assert_eq!(
            route.map(|route| (route.to, route.moves)),
            best.map(|moves| (to, moves + 1))
        );
    }
}

#[test]
fn leapers_count_as_a_search_does() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..150 {
        let a = rng.i32(1..=5);
        let piece = Piece::leaper(a, rng.i32(0..=a)).unwrap();
        let formula = Formula::new(&Board::infinite(), &piece).unwrap();
        let (from, to) = (
            Square::new(60, 60),
            Square::new(rng.i64(40..80), rng.i64(40..80)),
        );
        let count = formula
            .count(from, to, &Control::new())
            .unwrap()
            .to_string();
        assert_eq!(
            count,
            searched_count((121, 121), &piece, from, to),
            "{piece} {to}"
        );
    }
}
