//! Holds the octile searches equal to their plain twin.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::*;
use crate::distance::dijkstra;
use crate::support::{checker, random};
use crate::{Board, ErrorKind, Origin, Piece, Route};

/// Every vector width that this machine has.
pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        Some(Level::baseline()),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    lesser.into_iter().flatten().chain([best]).collect()
}

pub(crate) fn walker() -> Piece {
    "octile".parse().unwrap()
}

/// Scattered walls; or long walls and stretches of terrain, which make for detours and many ties;
/// or corridors through rock.
pub(crate) fn any_board(rng: &mut Rng, side: u64) -> Board {
    if rng.bool() {
        return random::any_board(rng, side);
    }
    let (width, height) = (rng.usize(1..=side as usize), rng.usize(1..=side as usize));
    let (ground, dearest) = [(1, 0), (1, 0), (1, 4), (1, 255), (0, 1), (0, 9)][rng.usize(..6)];
    let mut cells = vec![ground; width * height];
    for _ in 0..rng.usize(..30) {
        let (x, y) = (rng.usize(..width), rng.usize(..height));
        let cell = rng.u8(1 - ground..=dearest);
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

fn twin(grid: &Grid, start: Square) -> Field {
    dijkstra::field(grid, walker().moves(Origin::TopLeft), start).unwrap()
}

fn assert_field(board: &Board, start: Square) -> Field {
    let grid = board.grid().unwrap();
    let expected = twin(&grid, start);
    for (level, threads) in levels().into_iter().zip([7, 2, 1, 1]) {
        let found = field_at(level, &grid, start, &Control::new().threads(threads)).unwrap();
        assert!(found == expected, "{level:?} from {start} on the {board:?}");
    }
    let (mut walk, control) = (Search::walking(&grid), Control::new().threads(1));
    walk.outward(&grid, start, Goal::EVERYWHERE, &control)
        .unwrap();
    let walked = read_field(&walk, &grid, &control).unwrap();
    assert!(walked == expected, "walking from {start} on the {board:?}");
    expected
}

#[test]
fn fields_equal_the_twins_at_every_vector_width() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let board = any_board(&mut rng, 80);
        assert_field(&board, random::open_square(&mut rng, &board));
    }
}

#[test]
fn costs_past_16_bits_stay_exact() {
    let boards = [
        serpentine(401, 403, 1, 1),
        serpentine(97, 101, 7, 255),
        serpentine(211, 199, 16, 31),
        serpentine(3, 70_001, 5, 1),
    ];
    for board in boards {
        let field = assert_field(&board, Square::new(0, 0));
        let squares = 0..board.grid().unwrap().cells.len();
        assert!(squares.filter_map(|index| field.get(index)).max() > Some(65_535.into()));
    }
}

#[test]
fn costs_on_both_sides_of_the_narrow_limit_stay_exact() {
    for side in [131, 132, 133, 134] {
        assert_field(&serpentine(side, side, side, 255), Square::new(0, 0));
    }
}

#[test]
fn a_trip_past_the_limit_is_refused() {
    let grid = Grid::new(17_000_000, 1, vec![255; 17_000_000]);
    let (mut search, control) = (Search::new(&grid, Level::new()), Control::new());
    let outcome = search.outward(&grid, Square::new(0, 0), Goal::EVERYWHERE, &control);
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Refused);
    let last = search.cost(&grid, Square::new(16_843_008, 0));
    assert_eq!(last, Some((16_843_008 * 255).into()));
}

#[test]
fn reused_searches_find_the_same_shortest_routes_at_every_vector_width() {
    let (mut rng, control) = (Rng::with_seed(2), Control::new());
    for _ in 0..150 {
        let board = any_board(&mut rng, 90);
        let grid = board.grid().unwrap();
        let new_search = |level| Search::new(&grid, level);
        let mut searches: Vec<Search> = levels().into_iter().map(new_search).collect();
        searches.push(Search::walking(&grid));
        for _ in 0..4 {
            let [from, other, to] = [(); 3].map(|()| random::open_square(&mut rng, &board));
            let expected = twin(&grid, from).get(grid.index(to));
            let mut routes = Vec::new();
            for search in &mut searches {
                let starts = &[from, other][..rng.usize(1..=2)];
                search.inward(&grid, starts, to, &control).unwrap();
                assert_eq!(search.cost(&grid, from), expected, "{from} {to} {board:?}");
                routes.push(search.route(&grid, from));
            }
            routes.dedup();
            assert_eq!(routes.len(), 1, "{from} {to} {board:?}");
            let route = routes
                .remove(0)
                .map(|squares| Route::on_grid(&grid, &walker(), squares));
            assert_eq!(route.as_ref().map(|route| route.cost), expected);
            if let Some(route) = route {
                checker::replay_route(&board, &walker().at(from), to, &route);
            }
        }
    }
}

#[test]
fn a_short_trip_visits_few_patches() {
    for board in [serpentine(900, 900, 900, 1), serpentine(900, 900, 1, 9)] {
        let grid = board.grid().unwrap();
        let mut search = Search::new(&grid, Level::new());
        let (from, to) = (Square::new(440, 450), Square::new(460, 450));
        search.inward(&grid, &[from], to, &Control::new()).unwrap();
        assert!(search.patches().len() <= 30, "{}", search.patches().len());
    }
}

#[test]
fn a_search_stops_midway_when_asked_and_then_runs_again() {
    let impatient = Control::new().on_progress(|done| match done > 0.0 {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    });
    for board in [serpentine(600, 600, 99, 1), serpentine(600, 600, 1, 1)] {
        let (grid, start) = (board.grid().unwrap(), Square::new(0, 0));
        let mut search = Search::new(&grid, Level::new());
        let outcome = search.outward(&grid, start, Goal::EVERYWHERE, &impatient);
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);
        let (start, control) = (Square::new(300, 300), Control::new());
        search
            .outward(&grid, start, Goal::EVERYWHERE, &control)
            .unwrap();
        let found = read_field(&search, &grid, &control).unwrap();
        assert!(found == twin(&grid, start));
    }
}
