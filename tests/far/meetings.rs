//! Meetings by formula, far beyond where brute force could check them.

use fastrand::Rng;

use crate::*;

/// Spread over `side` squares each way, with some close to others and some in line with them.
fn scattered(rng: &mut Rng, side: i64) -> Vec<Placed> {
    let kinds = [
        &["knight"][..],
        &["knight"],
        &["king"],
        &["wazir"],
        &["N", "K", "W"],
    ][rng.usize(..5)];
    let mut squares = vec![(rng.i64(0..side), rng.i64(0..side))];
    for _ in 0..rng.usize(1..7) {
        let ((x, y), run) = (squares[0], rng.i64(-side..side) / 4);
        let (x, y) = match rng.u8(..4) {
            0 => (x + rng.i64(-2..=2), y + rng.i64(-2..=2)),
            1 => (x + 2 * run + rng.i64(-2..=2), y + run),
            _ => (rng.i64(0..side), rng.i64(0..side)),
        };
        squares.push((x.clamp(0, side - 1), y.clamp(0, side - 1)));
    }
    squares
        .into_iter()
        .map(|square| piece(kinds[rng.usize(..kinds.len())]).at(square))
        .collect()
}

fn mapped(pieces: &[Placed], change: impl Fn(i64, i64) -> (i64, i64)) -> Vec<Placed> {
    pieces
        .iter()
        .map(|old| old.piece.at(change(old.square.x, old.square.y)))
        .collect()
}

#[test]
fn shifts_and_reflections_change_no_cost() {
    let (mut rng, board) = (Rng::with_seed(1), Board::infinite());
    for _ in 0..150 {
        let side = 10_i64.pow(rng.u32(1..=10));
        let (pieces, objective) = (scattered(&mut rng, side), OBJECTIVES[rng.usize(..2)]);
        let (dx, dy) = (rng.i64(-LIMIT..=0), rng.i64(-LIMIT..=0));
        let expected = cost(&board, &pieces, objective).unwrap();
        for image in [
            mapped(&pieces, |x, y| (x + dx, y + dy)),
            mapped(&pieces, |x, y| (-x, y)),
            mapped(&pieces, |x, y| (y, x)),
            mapped(&pieces, |x, y| (-y, -x)),
        ] {
            assert_eq!(
                cost(&board, &image, objective),
                Some(expected),
                "{pieces:?}"
            );
        }
    }
}

#[test]
fn reflections_change_no_cost_on_vast_strips_and_squares() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let height = [3, 4, 5, 13, 40, LIMIT][rng.usize(..6)];
        let pieces = mapped(&scattered(&mut rng, LIMIT), |x, y| (x, y % height));
        let objective = OBJECTIVES[rng.usize(..2)];
        let expected = cost(&rectangle(LIMIT, height), &pieces, objective).unwrap();
        let turned = mapped(&pieces, |x, y| (height - 1 - y, LIMIT - 1 - x));
        assert_eq!(
            cost(&rectangle(height, LIMIT), &turned, objective),
            Some(expected),
            "{pieces:?}"
        );
    }
}

#[test]
fn the_infinite_board_agrees_with_a_search_far_from_any_edge() {
    let mut rng = Rng::with_seed(3);
    let mut walled = rectangle(150, 150);
    walled.block((0, 0)).unwrap();
    for _ in 0..100 {
        let pieces = mapped(&scattered(&mut rng, 30), |x, y| (x + 60, y + 60));
        let objective = OBJECTIVES[rng.usize(..2)];
        let [by_formula, by_search] = [&Board::infinite(), &walled].map(|board| {
            meet(board, &pieces)
                .objective(objective)
                .all(true)
                .routes(false)
                .solve()
                .unwrap()
        });
        assert_eq!(by_formula, by_search, "{pieces:?}");
    }
}

#[test]
fn a_hundred_thousand_pieces_at_the_limits_overflow_nothing() {
    let corners = [
        (-LIMIT, -LIMIT),
        (LIMIT, LIMIT),
        (-LIMIT, LIMIT),
        (LIMIT, -LIMIT),
    ];
    let squares: Vec<_> = corners.into_iter().cycle().take(100_000).collect();
    // Two pieces in opposite corners together walk at least the diagonal, and all can walk half.
    for (name, trip) in [
        ("knight", 6_666_666_667),
        ("king", LIMIT),
        ("wazir", 2 * LIMIT),
    ] {
        let pieces = placed(name, &squares);
        let costs = OBJECTIVES.map(|objective| {
            let answer = meet(&Board::infinite(), &pieces)
                .objective(objective)
                .solve();
            answer.unwrap().found().unwrap().cost
        });
        assert_eq!(costs, [trip as u64 * 100_000, trip as u64], "{name}");
    }
}

#[test]
fn a_hundred_thousand_distinct_knights_meet_at_the_cost_of_their_routes() {
    let mut rng = Rng::with_seed(4);
    let mut near_a_limit = || (LIMIT - rng.i64(0..1000)) * if rng.bool() { 1 } else { -1 };
    let squares: Vec<_> = (0..100_000)
        .map(|_| (near_a_limit(), near_a_limit()))
        .collect();
    let pieces = placed("knight", &squares);
    let found = meet(&Board::infinite(), &pieces)
        .solve()
        .unwrap()
        .found()
        .unwrap();
    assert_eq!(
        found.cost,
        found.routes.iter().map(|route| route.moves).sum::<u64>()
    );
    let mirrored = meet(&Board::infinite(), &mapped(&pieces, |x, y| (y, -x)))
        .routes(false)
        .solve();
    assert_eq!(mirrored.unwrap().found().unwrap().cost, found.cost);
}

#[test]
fn a_best_square_within_the_limit_is_preferred() {
    let pieces = placed("knight", &[(-LIMIT, 0), (-LIMIT, BILLION)]);
    for objective in OBJECTIVES {
        assert_eq!(
            meeting(&Board::infinite(), &pieces, objective)
                .unwrap()
                .square
                .x,
            -LIMIT
        );
    }
}

#[test]
fn knights_on_the_narrowest_strips() {
    let chain = placed("knight", &[(0, 0), (4 * BILLION, 0), (4 * BILLION + 2, 1)]);
    let strip = rectangle(LIMIT, 2);
    assert_eq!(
        cost(&strip, &chain, Objective::Total),
        Some(2 * BILLION as u64 + 1)
    );
    assert_eq!(
        cost(&strip, &chain, Objective::Longest),
        Some(BILLION as u64 + 1)
    );
    for board in [strip, rectangle(LIMIT, 1)] {
        assert_eq!(
            cost(
                &board,
                &placed("knight", &[(0, 0), (BILLION + 2, 0)]),
                Objective::Total
            ),
            None
        );
    }
}

#[test]
fn two_like_leapers_meet_at_any_distance() {
    let (board, ends) = (Board::infinite(), [(-LIMIT, 5), (BILLION, LIMIT - 1)]);
    for name in ["camel", "zebra", "ferz", "7,12"] {
        let moves = distance(&board, name, ends[0], ends[1]).unwrap();
        assert_eq!(
            cost(&board, &placed(name, &ends), Objective::Total),
            Some(moves)
        );
        assert_eq!(
            cost(&board, &placed(name, &ends), Objective::Longest),
            Some(moves.div_ceil(2))
        );
    }
}

#[test]
fn places_are_compared_for_any_piece_with_a_formula() {
    let board = Board::infinite();
    let pieces = [
        piece("zebra").at((0, 0)),
        piece("camel").at((BILLION, 0)),
        piece("K").at((7, LIMIT)),
    ];
    let places = [(1, 0), (BILLION, BILLION), (0, LIMIT), (4, -BILLION)];
    let total = |&to: &(i64, i64)| -> Option<u64> {
        let trip = |from: &Placed| {
            distance(
                &board,
                &from.piece.to_string(),
                (from.square.x, from.square.y),
                to,
            )
        };
        pieces.iter().map(trip).sum()
    };
    let squares = places.map(Square::from);
    let found = meet(&board, &pieces)
        .among(&squares)
        .solve()
        .unwrap()
        .found()
        .unwrap();
    assert_eq!(found.cost, places.iter().filter_map(total).min().unwrap());
    assert!(
        meet(&board, &pieces)
            .among(&squares[..1])
            .solve()
            .unwrap()
            .found()
            .is_none()
    );
}

#[test]
fn every_best_square_is_listed_up_to_a_limit() {
    let board = Board::infinite();
    let all = |pieces: &[Placed]| meet(&board, pieces).all(true).solve();
    let listed = |pieces: &[Placed]| all(pieces).unwrap().found().unwrap().squares.len();
    assert_eq!(listed(&placed("knight", &[(0, 0), (2000, 1000)])), 1001);
    assert_refused(all(&placed("knight", &[(0, 0), (BILLION, 0)])), "1,000,000");
    assert_eq!(listed(&placed("wazir", &[(0, 0), (999, 999)])), 1_000_000);
    assert_refused(all(&placed("wazir", &[(0, 0), (999, 1000)])), "1,000,000");
    let kings = placed("king", &[(0, 0), (BILLION, 0)]);
    assert_refused(
        meet(&board, &kings)
            .objective(Objective::Longest)
            .all(true)
            .solve(),
        "1,000,000",
    );
}

#[test]
fn a_stored_board_lists_more_squares_than_the_limit() {
    let pieces = placed("wazir", &[(0, 0), (1000, 1000)]);
    let found = meet(&rectangle(1001, 1001), &pieces).all(true).solve();
    assert_eq!(found.unwrap().found().unwrap().squares.len(), 1001 * 1001);
}

#[test]
fn pieces_on_one_square_have_met_whatever_they_are() {
    let pieces = ["queen", "octile", "fN"].map(|name| piece(name).at((LIMIT, -LIMIT)));
    for count in 1..=3 {
        assert_eq!(
            cost(&Board::infinite(), &pieces[..count], Objective::Total),
            Some(0)
        );
    }
}
