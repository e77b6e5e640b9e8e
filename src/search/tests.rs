//! Holds every kernel, at each vector width, equal to Dijkstra's algorithm.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::choose::Choice;
use super::*;
use crate::support::{checker, random};
use crate::{Board, Control, ErrorKind, Piece, Route, Square};

/// Each stencil, one-way and lame pieces, corner rules, long leaps and riders.
pub(crate) const KINDS: [&str; 25] = [
    "knight",
    "wazir",
    "king",
    "octile",
    "ferz",
    "camel",
    "zebra",
    "giraffe",
    "horse",
    "elephant",
    "fN",
    "nZ",
    "offsets:2,0/0,2/-1,-1",
    "fsW",
    "offsets:4,-3/-1,0/0,1",
    "2,5",
    "offsets:1,0/0,1/-30,-7",
    "queen",
    "R2",
    "nNN",
    "king:corners=never",
    "king:corners=one",
    "octile:corners=one",
    "octile:corners=always",
    "offsets:1,0/0,1/-1,1/-1,0/0,-1/1,-1",
];

/// Scattered walls; or long walls and stretches of terrain, which make for detours and many ties;
/// or corridors through rock.
pub(crate) fn any_board(rng: &mut Rng, side: u64) -> Board {
    if rng.bool() {
        return random::any_board(rng, side);
    }
    let (width, height) = (rng.usize(1..=side as usize), rng.usize(1..=side as usize));
    let (ground, max_cost) = [(1, 0), (1, 0), (1, 4), (1, 255), (0, 1), (0, 9)][rng.usize(..6)];
    let mut cells = vec![ground; width * height];
    for _ in 0..rng.usize(..30) {
        let (x, y) = (rng.usize(..width), rng.usize(..height));
        let cell = rng.u8(1 - ground..=max_cost);
        let (long, short) = (rng.usize(..side as usize), [1, 1, 2, 3][rng.usize(..4)]);
        let (across, down) = if rng.bool() {
            (long, short)
        } else {
            (short, long)
        };
        for row in cells.chunks_mut(width).skip(y).take(down) {
            row[x..width.min(x + across)].fill(cell);
        }
    }
    cells[0] = 1;
    Board::from_costs(width as u64, height as u64, cells).unwrap()
}

/// One way, `lane` squares wide, that winds to and fro over the whole board.
pub(crate) fn serpentine(width: u64, height: u64, lane: u64, terrain: u8) -> Board {
    let cell = |index: u64| {
        let (x, y) = (index % width, index / width);
        let gap = (y / (lane + 1) + 1) % 2 * (width - 1);
        if y % (lane + 1) == lane && x != gap {
            0
        } else {
            terrain
        }
    };
    Board::from_costs(width, height, (0..width * height).map(cell).collect()).unwrap()
}

/// A graph that starts with this kernel, and leaves it only if its lanes overflow.
pub(super) fn forcing(choice: Choice, board: &Board, piece: &Piece) -> MoveGraph {
    let mut graph = MoveGraph::new(board.grid_for(piece).unwrap(), piece, board.facing());
    graph.switch_to(choice);
    graph.may_fall_back = false;
    graph
}

pub(super) fn suiting(board: &Board, piece: &Piece) -> impl Iterator<Item = Choice> {
    let grid = board.grid_for(piece).unwrap();
    Choice::ALL
        .into_iter()
        .filter(move |choice| choice.suits(&grid, piece.moves(board.facing())))
}

fn plain(board: &Board, piece: &Piece, start: Square) -> Field {
    dijkstra::field(&board.grid().unwrap(), piece.moves(board.facing()), start).unwrap()
}

/// Checks a field and a route, and returns the kernels that finished them.
fn check(
    board: &Board,
    piece: &Piece,
    [from, to]: [Square; 2],
    searches: &mut [Search],
) -> Vec<Choice> {
    let (expected, mut routes, mut used) = (plain(board, piece, from), Vec::new(), Vec::new());
    for choice in suiting(board, piece) {
        for (control, search) in Control::new().at_each_width().iter().zip(&mut *searches) {
            let (graph, progress) = (&forcing(choice, board, piece), &Progress::new(control, 1));
            let context = || format!("{choice:?}: {piece} from {from} to {to} on the {board:?}");
            let mut request = Request {
                graph,
                direction: Direction::Forward,
                sources: &[from],
                extent: Extent::Everywhere,
            };
            search.run(&request, progress).unwrap();
            assert!(
                Field::read(search, graph, progress).unwrap() == expected,
                "{}",
                context()
            );
            let ends = [[to], [from]];
            (request.direction, request.sources, request.extent) =
                (Direction::Backward, &ends[0], Extent::Targets(&ends[1]));
            search.run(&request, progress).unwrap();
            let cost = search.cost_at(from);
            assert_eq!(cost, expected.get(graph.grid.index(to)), "{}", context());
            routes.extend(
                cost.map(|cost| Route::through(piece, search.trace(graph, from).unwrap(), cost)),
            );
            used.push(graph.choice());
        }
    }
    assert!(
        routes.iter().all(|route| *route == routes[0]),
        "{piece} on the {board:?}"
    );
    if let Some(route) = routes
        .first()
        .filter(|_| crate::support::rules::PIECES.contains(&piece.name()))
    {
        checker::replay_route(board, &piece.at(from), to, route);
    }
    used.dedup();
    used
}

fn searches() -> [Search; 4] {
    Default::default()
}

#[test]
fn every_kernel_gives_the_plain_field_and_the_same_route() {
    let (rng, mut used) = (&mut Rng::with_seed(1), Vec::new());
    for round in 0..KINDS.len() * 6 {
        // Two kinds in turn, so that buffers are reused with other moves.
        let (board, searches) = (any_board(rng, 90), &mut searches());
        for kind in [KINDS[round % KINDS.len()], KINDS[rng.usize(..4)]] {
            let ends = [(); 2].map(|()| random::open_square(rng, &board));
            used.extend(check(&board, &kind.parse().unwrap(), ends, searches));
        }
    }
    for choice in Choice::ALL
        .into_iter()
        .filter(|&it| it < Choice::SweepDoubles)
    {
        assert!(
            used.iter().filter(|&&it| it == choice).count() > 20,
            "{choice:?}"
        );
    }
}

#[test]
fn costs_past_the_narrow_lanes_stay_exact() {
    use Choice::*;
    for (kind, board, kernels) in [
        ("king", serpentine(97, 101, 7, 255), &[Sweep32, Dial32][..]),
        ("horse", serpentine(97, 101, 7, 255), &[Sweep32, Dial32]),
        ("octile", serpentine(97, 101, 7, 255), &[Dial64]),
        (
            "wazir",
            serpentine(601, 401, 2, 1),
            &[BitBfs, Sweep32, Dial32],
        ),
    ] {
        let ends = [
            Square::new(0, 0),
            Square::new(5, board.size().unwrap().1 as i64 - 1),
        ];
        assert_eq!(
            check(&board, &kind.parse().unwrap(), ends, &mut searches()),
            kernels,
            "{kind}"
        );
    }
}

#[test]
fn many_sources_give_the_least_cost_either_way_and_within_a_limit() {
    let (rng, control) = (&mut Rng::with_seed(2), Control::new());
    for kind in KINDS.repeat(3) {
        let (board, piece) = (random::any_board(rng, 40), kind.parse::<Piece>().unwrap());
        let squares: Vec<Square> = (0..12).map(|_| random::open_square(rng, &board)).collect();
        let fields: Vec<Field> = squares
            .iter()
            .map(|&square| plain(&board, &piece, square))
            .collect();
        let (sources, most) = (&squares[..rng.usize(1..5)], rng.u64(..60));
        for (choice, direction) in suiting(&board, &piece)
            .flat_map(|it| [(it, Direction::Forward), (it, Direction::Backward)])
        {
            let (graph, search, progress) = (
                &forcing(choice, &board, &piece),
                &mut Search::default(),
                &Progress::new(&control, 1),
            );
            let extent = Extent::Within(most as f64);
            search
                .run(
                    &Request {
                        graph,
                        direction,
                        sources,
                        extent,
                    },
                    progress,
                )
                .unwrap();
            let found = Field::read(search, graph, progress).unwrap();
            for (&square, from_square) in squares.iter().zip(&fields) {
                let trips = sources
                    .iter()
                    .zip(&fields)
                    .filter_map(|(&source, from_source)| match direction {
                        Direction::Forward => from_source.get(graph.grid.index(square)),
                        Direction::Backward => from_square.get(graph.grid.index(source)),
                    });
                let [found, expected] = [found.get(graph.grid.index(square)), trips.min()]
                    .map(|it| it.filter(|&cost| cost <= most.into()));
                assert_eq!(
                    found, expected,
                    "{choice:?}, {direction:?}: {piece} on the {board:?}"
                );
            }
        }
    }
}

#[test]
fn only_a_thin_front_is_handed_to_the_queue() {
    let wazir = "wazir".parse::<Piece>().unwrap();
    for (lane, terrain, kernel) in [
        (1, 1, Choice::Dial32),
        (40, 1, Choice::BitBfs),
        (1, 2, Choice::Dial32),
        (40, 2, Choice::Sweep16),
    ] {
        let board = serpentine(301, 201, lane, terrain);
        let (graph, start) = (
            MoveGraph::new(board.grid().unwrap(), &wazir, board.facing()),
            Square::new(0, 0),
        );
        let control = Control::new().threads(3).sharing_everything();
        assert!(
            Field::search_from(&mut Search::default(), &graph, start, &control).unwrap()
                == plain(&board, &wazir, start)
        );
        assert_eq!(
            graph.choice(),
            kernel,
            "lanes of {lane} that cost {terrain}"
        );
    }
}

#[test]
fn one_long_search_can_be_cancelled() {
    let control = Control::new().on_progress(|done| match done > 0.0 {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    });
    let board = Board::new(2500, 2500).unwrap();
    for kind in ["knight", "octile", "2,5"] {
        let graph = &MoveGraph::new(
            board.grid().unwrap(),
            &kind.parse().unwrap(),
            board.facing(),
        );
        let request = Request {
            graph,
            direction: Direction::Forward,
            sources: &[Square::new(0, 0)],
            extent: Extent::Everywhere,
        };
        let outcome = Search::default().run(&request, &Progress::new(&control, 1));
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
    }
}

/// Otherwise the tests above would pass there on scalar code.
#[test]
#[cfg(target_arch = "aarch64")]
fn the_kernels_run_on_neon() {
    assert!(Control::new().vectors().as_neon().is_some());
}

#[test]
fn routes_traced_together_are_those_traced_alone() {
    let control = &Control::new().threads(2).sharing_everything();
    let progress = &Progress::new(control, 1);
    let mut shared_squares = 0;
    for seed in 0..48 {
        let rng = &mut Rng::with_seed(seed);
        let board = match seed % 3 {
            0 => serpentine(70, 21, rng.u64(1..4), rng.u8(1..3)),
            _ => any_board(rng, 90),
        };
        let piece: Piece = KINDS[rng.usize(..KINDS.len())].parse().unwrap();
        let graph = &MoveGraph::on_board(&board, &piece).unwrap();
        let goal = [random::open_square(rng, &board)];
        let mut search = Search::default();
        let request = Request::backward(graph, &goal, Extent::Everywhere);
        search.run(&request, progress).unwrap();
        let starts = (0..20).map(|_| random::open_square(rng, &board));
        let starts: Vec<Square> = starts.filter(|&it| search.cost_at(it).is_some()).collect();
        let alone = starts.iter().map(|&it| search.trace(graph, it).unwrap());
        let alone: Vec<Vec<Square>> = alone.collect();
        let together = search.trace_all(graph, &starts, 1.0, progress).unwrap();
        assert_eq!(together, alone, "seed {seed}");
        let distinct: std::collections::HashSet<_> = alone.iter().flatten().collect();
        shared_squares += alone.iter().flatten().count() - distinct.len();
    }
    assert!(shared_squares > 10_000, "only {shared_squares} were shared");
}
