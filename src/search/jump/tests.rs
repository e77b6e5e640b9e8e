//! Holds jump points equal to Dijkstra's algorithm in cost, and to the other kernels in the route.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::*;
use crate::search::tests::serpentine;
use crate::search::{Extent, Request, Search, dijkstra};
use crate::support::{checker, random};
use crate::{Board, Control, ErrorKind, Piece, Route, Router};

/// Scattered walls, and straight and slanting ones. Some sides pass one word of bits, or two.
fn flat_board(rng: &mut Rng) -> Board {
    let side = |rng: &mut Rng| match rng.u8(..12) {
        0 => [63, 64, 65, 128, 140][rng.usize(..5)],
        _ => rng.usize(1..=24),
    };
    let (width, height) = (side(rng), side(rng));
    let walls = [0, 2, 10, 25, 40][rng.usize(..5)];
    let mut cells: Vec<u8> = (0..width * height)
        .map(|_| u8::from(rng.u8(..100) >= walls))
        .collect();
    for _ in 0..rng.usize(..8) {
        let start = Square::from((rng.usize(..width), rng.usize(..height)));
        let (dx, dy) = [(1, 0), (0, 1), (1, 1), (1, -1)][rng.usize(..4)];
        let wall = (0..rng.i64(0..20)).map(|along| start.shifted(dx * along, dy * along));
        for index in wall.filter_map(|square| square.index_in(width, height)) {
            cells[index] = 0;
        }
    }
    cells[0] = 1;
    Board::from_costs(width as u64, height as u64, cells).unwrap()
}

fn walker(rng: &mut Rng) -> Piece {
    ["wazir", "octile"][rng.usize(..2)].parse().unwrap()
}

fn found(jumped: Jumped) -> Option<(Cost, Vec<Square>)> {
    match jumped {
        Jumped::Route(cost, squares) => Some((cost, squares)),
        Jumped::NoRoute => None,
        Jumped::Declined => panic!("the trip was declined"),
    }
}

#[test]
fn jumps_give_the_plain_cost_and_the_same_route() {
    let control = &Control::new();
    let progress = &Progress::new(control, 1);
    let mut routes = 0;
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let board = flat_board(rng);
        let piece = walker(rng);
        let graph = &MoveGraph::on_board(&board, &piece).unwrap();
        let map = Corners::new(&graph.grid, piece.is_octile()).unwrap();
        let jumps = &mut JumpSearch::new(map).unwrap();
        for _ in 0..2 {
            let to = random::open_square(rng, &board);
            let plain = dijkstra::field(&graph.grid, graph.moves(Direction::Forward), to).unwrap();
            let mut search = Search::default();
            let goal = [to];
            let request = Request::backward(graph, &goal, Extent::Everywhere);
            search.run(&request, progress).unwrap();
            let starts = (0..8).map(|_| random::open_square(rng, &board));
            for from in starts.filter(|&from| from != to) {
                let context = format!("seed {seed}: {piece} from {from} to {to}");
                let [cost, route] = [false, true].map(|wants_squares| {
                    let jumped = solve(jumps, Trip { from, to }, wants_squares, progress);
                    found(jumped.ok().expect("a small board has no open ground"))
                });
                let expected = plain.get(graph.grid.index(from));
                assert_eq!(cost.map(|(cost, _)| cost), expected, "{context}");
                let traced = expected.map(|cost| (cost, search.trace(graph, from).unwrap()));
                assert_eq!(route, traced, "{context}");
                if let Some((cost, squares)) = route {
                    let route = Route::through(&piece, squares, cost);
                    checker::replay_route(&board, &piece.at(from), to, &route);
                    routes += 1;
                }
            }
        }
    }
    assert!(routes > 3000, "only {routes} trips had a route");
}

fn jump(board: &Board, ends: [(i64, i64); 2], control: &Control) -> Result<Jumped> {
    let graph = MoveGraph::on_board(board, &"octile".parse()?)?;
    let ends = ends.map(Square::from);
    trip(&graph, ends, true, &Progress::new(control, 1))
}

#[test]
fn noise_and_short_trips_on_open_ground_are_declined() {
    let control = &Control::new();
    let is_declined = |board, ends| matches!(jump(board, ends, control), Ok(Jumped::Declined));
    let pillar = |index: u64| u8::from(index.is_multiple_of(2) || index / 64 % 4 != 1);
    let pillars = Board::from_costs(64, 64, (0..64 * 64).map(pillar).collect()).unwrap();
    assert!(is_declined(&pillars, [(0, 0), (62, 62)]));

    let mut open = Board::new(600, 600).unwrap();
    open.block((301, 300)).unwrap();
    assert!(is_declined(&open, [(300, 290), (302, 310)]));
    assert!(!is_declined(&open, [(0, 300), (599, 300)]));
    let mut router = Router::new(&open, &"octile".parse().unwrap());
    assert_eq!(router.cost((300, 300), (302, 300)).unwrap(), Some(4.into()));
}

#[test]
fn costs_past_32_bits_of_ticks_stay_exact() {
    let maze = serpentine(400, 399, 1, 1);
    let (cost, squares) = found(jump(&maze, [(0, 0), (0, 398)], &Control::new()).unwrap()).unwrap();
    assert_eq!(cost, 200 * 399 + 398);
    assert_eq!(squares.len(), 200 * 399 + 399);
}

#[test]
fn one_long_trip_can_be_cancelled() {
    let maze = serpentine(16, 9999, 1, 1);
    let control = Control::new().on_progress(|done| match done > 0.0 {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    });
    let error = jump(&maze, [(0, 0), (0, 9998)], &control).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}
