//! Other pieces, and walls: a window is searched, and must prove its answer.

use fastrand::Rng;
use knightmeet::{Answer, distances};

use crate::*;

fn with_walls(mut board: Board, walls: impl IntoIterator<Item = (i64, i64)>) -> Board {
    walls
        .into_iter()
        .for_each(|wall| board.block(wall).unwrap());
    board
}

/// A knight on `0,0` has no move.
fn caged() -> Board {
    let walls = [(1, 2), (2, 1)]
        .into_iter()
        .flat_map(|(x, y)| [(x, y), (-x, y), (x, -y), (-x, -y)]);
    with_walls(Board::infinite(), walls)
}

fn reason<T: std::fmt::Debug>(answer: Result<Answer<T>, Error>) -> String {
    match answer.unwrap() {
        Answer::Impossible(reason) => reason.to_string(),
        Answer::Found(found) => panic!("{found:?}"),
    }
}

#[test]
fn the_corner_of_a_vast_board_agrees_with_a_stored_one() {
    let kinds = [
        "knight", "camel", "zebra", "horse", "octile", "wazir", "R2", "nZ", "fsW",
    ];
    let mut rng = Rng::with_seed(1);
    for _ in 0..150 {
        let count = rng.usize(1..120);
        let walls: Vec<_> = (0..count)
            .map(|_| (rng.i64(0..14), rng.i64(0..14)))
            .collect();
        let [vast, stored] =
            [LIMIT, 100].map(|side| with_walls(rectangle(side, side), walls.clone()));
        let corner = with_walls(rectangle(14, 14), walls);
        let pieces = [(); 3].map(|()| support::random::placed(&mut rng, &corner, &kinds));
        let objective = OBJECTIVES[rng.usize(..2)];
        let [in_window, in_full] = [&vast, &stored].map(|board| {
            let trip = || path(board, &pieces[0], pieces[1].square);
            let route = trip().solve().unwrap().found();
            route
                .iter()
                .for_each(|route| replay(board, &pieces[0], pieces[1].square, route));
            let met = meeting(board, &pieces, objective).map(|met| (met.cost, met.square));
            (route.map(|route| route.cost), trip().count().unwrap(), met)
        });
        assert_eq!(in_window, in_full, "{pieces:?} on the {corner:?}");
    }
}

#[test]
fn a_long_wall_is_walked_round() {
    let wall = (-300..=400).map(|y| (BILLION, y));
    let (board, ends) = (
        with_walls(Board::infinite(), wall),
        [(BILLION - 1, 0), (BILLION + 1, 0)],
    );
    assert_eq!(distance(&board, "wazir", ends[0], ends[1]), Some(604));
    assert_eq!(
        cost(&board, &placed("wazir", &ends), Objective::Longest),
        Some(302)
    );
}

#[test]
fn a_long_route_in_a_window_folds_into_a_few_legs() {
    let board = with_walls(rectangle(BILLION, 5), [(5, 2)]);
    for name in ["knight", "camel", "zebra", "horse"] {
        let (start, goal) = (piece(name).at((0, 0)), Square::new(60_000, 2));
        let route = path(&board, &start, goal).solve().unwrap().found().unwrap();
        replay(&board, &start, goal, &route);
        assert!(
            route.legs().count() < 30,
            "{name}: {}",
            route.legs().count()
        );
    }
}

#[test]
fn the_way_round_the_first_window_beats_a_slalom_inside_it() {
    // Through the gaps in the 16 fences it is 160 moves, and over their ends 114.
    let fence = |number: i64| {
        let gap = if number % 2 == 0 { 4 } else { -4 };
        (-40..=40)
            .filter(move |&y| y != gap)
            .map(move |y| (2 * number, y))
    };
    let board = with_walls(Board::infinite(), (0..16).flat_map(fence));
    let ends = [(-1, 0), (31, 0)];
    assert_eq!(distance(&board, "wazir", ends[0], ends[1]), Some(114));
    assert_eq!(
        cost(&board, &placed("wazir", &ends), Objective::Total),
        Some(114)
    );
    assert_eq!(
        cost(&board, &placed("wazir", &ends), Objective::Longest),
        Some(57)
    );
}

#[test]
fn walls_can_prove_that_there_is_no_way() {
    let (board, knights) = (caged(), placed("knight", &[(0, 0), (9, 9)]));
    assert!(reason(path(&board, &knights[0], (9, 9)).solve()).contains("it is shut in"));
    assert!(reason(path(&board, &knights[1], (0, 0)).solve()).contains("shut off"));
    assert!(reason(meet(&board, &knights).solve()).contains("the knight on a1 is shut in"));
    let cage = [Square::new(0, 0)];
    assert!(reason(meet(&board, &knights[1..]).among(&cage).solve()).contains("meeting places"));
    let visitor = [knights[0].clone(), piece("king").at((9, 9))];
    assert_eq!(cost(&board, &visitor, Objective::Total), Some(9));
}

#[test]
fn moves_alone_can_prove_that_there_is_no_way() {
    let board = rectangle(LIMIT, LIMIT);
    let apart = |one: &str, other: &str, square: (i64, i64)| {
        reason(meet(&board, &[piece(one).at((9, 9)), piece(other).at(square)]).solve())
    };
    assert!(apart("camel", "ferz", (BILLION, 1)).contains("colours"));
    assert!(apart("dabbaba", "alfil", (BILLION, BILLION)).contains("never lead"));
    assert!(apart("bN", "fN", (9, BILLION + 1)).contains("never lead"));
    assert!(reason(path(&board, &piece("fN").at((9, 9)), (9, 5)).solve()).contains("no sequence"));
}

#[test]
fn what_no_window_can_prove_is_refused() {
    let (plane, far) = (Board::infinite(), [(9, 9), (BILLION, 0), (0, BILLION)]);
    assert_refused(meet(&plane, &placed("zebra", &far)).solve(), "2^28");
    assert_refused(
        meet(&plane, &placed("99,100", &[(0, 0), (1, 0), (5, 5)])).solve(),
        "2^28",
    );
    let horses = placed("horse", &[(0, 0), (0, 1)]);
    assert_refused(meet(&rectangle(BILLION, 2), &horses).solve(), "2^18");
    assert_refused(meet(&caged(), &placed("knight", &far)).solve(), "2^28");
    assert_refused(
        path(&caged(), &piece("knight").at(far[0]), far[1]).solve(),
        "2^28",
    );
    assert_refused(
        meet(&plane, &placed("rook", &[(0, 0), (1, 1)])).solve(),
        "rider",
    );
    assert_refused(
        path(&plane, &piece("queen").at((0, 0)), (1, 1)).count(),
        "rider",
    );
    assert_refused(
        distances(&plane, &piece("knight").at((0, 0))).solve(),
        "2^28",
    );
}
