//! Holds the tuned searches equal to the textbook one.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::{Area, Course, Floor, Progress, Stop, Wave};
use crate::distance::bfs;
use crate::support::{checker, random};
use crate::{Board, Control, ErrorKind, Piece, Placed, Route, Square};

/// Each gait, with one-way and lame pieces, and leaps too long for a tile.
pub(crate) const LEAPERS: [&str; 16] = [
    "knight",
    "wazir",
    "king",
    "ferz",
    "camel",
    "zebra",
    "giraffe",
    "horse",
    "elephant",
    "fN",
    "nZ",
    "steps:2,0/0,2/-1,-1",
    "fsW",
    "steps:4,-3/-1,0/0,1",
    "2,5",
    "steps:1,0/0,1/-30,-7",
];

/// Each vector width that the machine has, at 1, 2 and 7 threads.
pub(crate) fn controls() -> Vec<Control> {
    let at_each_width = |threads| Control::new().threads(threads).at_each_width();
    [1, 2, 7].into_iter().flat_map(at_each_width).collect()
}

/// A board without terrain: scattered walls, and often long ones too, which force detours.
pub(crate) fn any_board(rng: &mut Rng, side: u64) -> Board {
    let (width, height) = (rng.u64(1..=side), rng.u64(1..=side));
    let walls = [0, 3, 10, 25, 45][rng.usize(..5)];
    let mut board = random::board(rng, width, height, walls, 1);
    let spared = random::open_square(rng, &board);
    for _ in 0..[0, 2, 6][rng.usize(..3)] {
        let corner = random::open_square(rng, &board);
        let (long, thick, flat) = (
            rng.i64(side as i64 / 4..side as i64),
            rng.i64(1..5),
            rng.bool(),
        );
        for (along, across) in
            (0..long).flat_map(|along| (0..thick).map(move |across| (along, across)))
        {
            let wall = if flat {
                corner.shifted(along, across)
            } else {
                corner.shifted(across, along)
            };
            if wall != spared && board.landing_cost(wall).is_some() {
                board.block(wall).unwrap();
            }
        }
    }
    board
}

/// One corridor, `wide` squares wide, that winds down the whole board.
pub(crate) fn serpentine(width: u64, height: u64, wide: u64) -> Board {
    let cell = |index: u64| {
        let (x, y) = (index % width, index / width);
        let door = if (y / (wide + 1)).is_multiple_of(2) {
            width - 1 - x
        } else {
            x
        };
        u8::from(y % (wide + 1) < wide || door < wide)
    };
    Board::from_costs(width, height, (0..width * height).map(cell).collect()).unwrap()
}

fn check(board: &Board, placed: &Placed, goal: Square, controls: &[Control]) {
    let (grid, moves) = (board.grid().unwrap(), placed.piece.moves(board.origin()));
    let plain = bfs::field(&grid, moves, placed.square);
    let route = |control| super::route(&grid, moves, placed.square, goal, control).unwrap();
    let first = route(&controls[0]);
    for control in controls {
        let field = super::field(&grid, moves, placed.square, control).unwrap();
        assert!(field == plain, "{placed:?} on the {board:?}");
        assert_eq!(route(control), first);
    }
    let route = first.map(|squares| Route::on_grid(&grid, &placed.piece, squares));
    let cost = route.as_ref().map(|route| route.cost);
    assert_eq!(
        cost,
        plain.get(grid.index(goal)),
        "{placed:?} to {goal} on the {board:?}"
    );
    if let Some(route) = route {
        checker::replay_route(board, placed, goal, &route);
    }
}

#[test]
fn fields_and_routes_match_the_textbook_search() {
    let (mut rng, controls) = (Rng::with_seed(1), Control::new().at_each_width());
    for kind in LEAPERS.repeat(15) {
        let board = any_board(&mut rng, 130);
        let placed = random::placed(&mut rng, &board, &[kind]);
        check(
            &board,
            &placed,
            random::open_square(&mut rng, &board),
            &controls,
        );
    }
}

#[test]
fn threads_share_a_large_field() {
    let mut rng = Rng::with_seed(2);
    let board = random::board(&mut rng, 1013, 811, 20, 1);
    let placed = random::placed(&mut rng, &board, &["knight"]);
    let controls = [1, 2, 7].map(|threads| Control::new().threads(threads));
    check(
        &board,
        &placed,
        random::open_square(&mut rng, &board),
        &controls,
    );
}

#[test]
fn a_route_to_a_near_square_may_leave_the_first_window() {
    let wazir = "wazir".parse::<Piece>().unwrap().at((150, 7));
    check(
        &serpentine(301, 201, 8),
        &wazir,
        Square::new(150, 9),
        &[Control::new()],
    );
}

#[test]
fn distances_pass_65_535_by_tiles_and_by_queue() {
    let wazir = "wazir".parse::<Piece>().unwrap().at((0, 0));
    for (board, thin) in [
        (serpentine(701, 401, 1), true),
        (serpentine(2001, 713, 16), false),
    ] {
        let (grid, control) = (board.grid().unwrap(), Control::new());
        let (floor, progress) = (
            Floor::new(&grid, Area::of(&grid), control.vectors()),
            Progress::new(&control, 1),
        );
        let mut wave = Wave::new(&floor, &progress);
        let course = Course {
            moves: wazir.piece.moves(board.origin()),
            start: wazir.square,
            fences: &[],
        };
        assert_eq!(
            matches!(wave.spread(&course, |_| false), Err(Stop::Thin)),
            thin
        );
        assert!(thin || wave.furthest() > 65_535);
        check(&board, &wazir, floor.area.most, &control.at_each_width());
    }
}

#[test]
fn one_long_search_can_be_cancelled() {
    let stop_once_started = |done| match done > 0.0 {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let control = Control::new().on_progress(stop_once_started);
    let board = Board::new(2500, 2500).unwrap();
    for kind in ["knight", "2,5"] {
        let piece: Piece = kind.parse().unwrap();
        let field = super::field(
            &board.grid().unwrap(),
            piece.moves(board.origin()),
            Square::new(0, 0),
            &control,
        );
        assert_eq!(
            field.err().map(|error| error.kind()),
            Some(ErrorKind::Cancelled)
        );
    }
}
