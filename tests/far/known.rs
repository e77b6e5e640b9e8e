//! Published answers, and cases that are easy to get wrong.

use crate::*;

fn along_the_axis(name: &str) -> Vec<u64> {
    (0..16)
        .map(|x| distance(&Board::infinite(), name, (0, 0), (x, 0)).unwrap())
        .collect()
}

#[test]
fn oeis_a018837_and_a018840() {
    assert_eq!(
        along_the_axis("knight"),
        [0, 3, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9]
    );
    assert_eq!(
        along_the_axis("zebra"),
        [0, 5, 4, 5, 2, 5, 2, 5, 4, 5, 4, 7, 4, 5, 6, 7]
    );
}

#[test]
fn cses_3218_and_poj_1915() {
    assert_eq!(
        distance(&rectangle(BILLION, BILLION), "knight", (0, 0), (41, 1336)),
        Some(669)
    );
    assert_eq!(
        distance(&rectangle(100, 100), "knight", (0, 0), (30, 50)),
        Some(28)
    );
}

#[test]
fn the_squares_next_to_a_knight_are_dear() {
    for (to, moves) in [
        ((1, 0), 3),
        ((0, 2), 2),
        ((-1, -1), 2),
        ((2, 2), 4),
        ((1, 1), 2),
    ] {
        assert_eq!(distance(&Board::infinite(), "N", (0, 0), to), Some(moves));
    }
}

#[test]
fn edges_make_some_squares_dearer() {
    let far = LIMIT - 1;
    let vast = rectangle(LIMIT, LIMIT);
    assert_eq!(distance(&vast, "knight", (0, 0), (1, 1)), Some(4));
    assert_eq!(distance(&vast, "knight", (far - 1, 1), (far, 0)), Some(4));
    assert_eq!(
        distance(&rectangle(LIMIT, 4), "knight", (far, 0), (far, 3)),
        Some(5)
    );
    assert_eq!(
        distance(
            &rectangle(3, LIMIT),
            "knight",
            (1, BILLION),
            (1, BILLION + 2)
        ),
        Some(4)
    );
    assert_eq!(
        distance(&rectangle(LIMIT, 2), "knight", (1, 0), (far, 1)),
        Some(LIMIT as u64 / 2 - 1)
    );
    assert_eq!(
        distance(&rectangle(LIMIT, 2), "knight", (1, 0), (far, 0)),
        None
    );
    assert_eq!(
        distance(&rectangle(LIMIT, 1), "knight", (0, 0), (4, 0)),
        None
    );
}

#[test]
fn three_knights_that_defeat_descent_square_by_square() {
    let pieces = placed("knight", &[(56, 10), (27, 71), (81, 51)]);
    let board = Board::infinite();
    assert_eq!(cost(&board, &pieces, Objective::Total), Some(46));
    let all = meet(&board, &pieces)
        .all(true)
        .solve()
        .unwrap()
        .found()
        .unwrap();
    assert!(all.squares.contains(&Square::new(74, 46)));
}

#[test]
fn zebra_trips_that_defeat_greed() {
    assert_eq!(
        distance(&Board::infinite(), "zebra", (0, 0), (998, 665)),
        Some(335)
    );
    assert_eq!(
        distance(&Board::infinite(), "zebra", (0, 0), (1001, 663)),
        Some(334)
    );
}

#[test]
fn arithmetic_decides_what_a_leaper_cannot_reach() {
    let (board, corner) = (Board::infinite(), (-LIMIT, -LIMIT));
    assert_eq!(distance(&board, "camel", corner, (LIMIT, LIMIT - 1)), None);
    assert_eq!(
        distance(&board, "2,4", corner, (LIMIT - 1, LIMIT - 1)),
        None
    );
    assert_eq!(distance(&board, "alfil", corner, (LIMIT, LIMIT - 2)), None);
    assert_eq!(
        distance(&board, "alfil", corner, (LIMIT, LIMIT)),
        Some(LIMIT as u64)
    );
    assert!(distance(&board, "999,1000", corner, (LIMIT, 7)).is_some());
}
