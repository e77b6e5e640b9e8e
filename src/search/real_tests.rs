//! Holds the kernels for real costs equal to Dijkstra's algorithm, bit for bit, at each vector width.

use fastrand::Rng;

use super::choose::Choice;
use super::tests::{forcing, suiting};
use super::*;
use crate::support::reals::{KINDS, Raster};
use crate::{Control, Piece, Route};

#[test]
fn every_kernel_gives_the_plain_doubles_and_the_same_route() {
    let rng = &mut Rng::with_seed(21);
    let mut finished = Vec::new();
    for kind in KINDS.repeat(8) {
        let raster = Raster::any(rng, 60);
        let board = &raster.board;
        let piece = &kind.parse::<Piece>().unwrap();
        let squares: Vec<_> = (0..4).flat_map(|_| raster.square_for(rng, piece)).collect();
        let (Some(_), &[from, to, ..]) = (board.reals_for(piece), &squares[..]) else {
            continue;
        };
        let sources = &squares[..rng.usize(1..=squares.len())];
        let indices: Vec<usize> = sources.iter().map(|&it| raster.index(it)).collect();
        let forward = raster.graph(piece);
        let fields = [
            (Direction::Forward, forward.field(&indices)),
            (Direction::Backward, forward.reversed().field(&indices)),
        ];
        let grid = board.grid_for(piece).unwrap();
        let twin = dijkstra::field(&grid, piece.moves(board.facing()), from).unwrap();
        assert!(
            twin.reals == forward.field(&indices[..1]),
            "{kind} on {raster:?}"
        );

        let mut routes = Vec::new();
        for choice in suiting(board, piece) {
            for control in &Control::new().at_each_width() {
                let graph = &forcing(choice, board, piece);
                let progress = &Progress::new(control, 1);
                let search = &mut Search::default();
                for (direction, expected) in &fields {
                    let limit = expected[raster.index(squares[squares.len() - 1])].min(1e200);
                    for (extent, most) in
                        [(Extent::Within(limit), limit), (Extent::Everywhere, 1e300)]
                    {
                        let direction = *direction;
                        let request = Request {
                            graph,
                            direction,
                            sources,
                            extent,
                        };
                        search.run(&request, progress).unwrap();
                        let found = Field::read(search, graph, progress).unwrap().reals;
                        let agree = |(found, expected): (&f64, &f64)| {
                            found == expected || found.min(*expected) > most
                        };
                        assert!(
                            found.iter().zip(expected).all(agree),
                            "{choice:?}, {direction:?}: {kind} from {sources:?} on {raster:?}"
                        );
                    }
                }
                let goal = [to];
                let extent = Extent::Targets(&squares[..1]);
                search
                    .run(&Request::backward(graph, &goal, extent), progress)
                    .unwrap();
                let is_reached = search.cost_at(from).is_some();
                assert_eq!(is_reached, twin.get(raster.index(to)).is_some());
                routes.extend(is_reached.then(|| search.trace(graph, from).unwrap()));
                finished.push(graph.choice());
            }
        }
        assert!(
            routes.iter().all(|route| *route == routes[0]),
            "{kind} on {raster:?}"
        );
        if let Some(squares) = routes.pop() {
            let cost = grid.real_cost_along(piece.moves(board.facing()), &squares);
            raster.replay(&Route::through(piece, squares, cost.unwrap()), from, to);
        }
    }
    for choice in [Choice::SweepDoubles, Choice::Heap] {
        assert!(
            finished.iter().filter(|&&it| it == choice).count() > 20,
            "{choice:?}"
        );
    }
}
