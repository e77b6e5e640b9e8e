//! The formulas, forced on boards small enough for brute force.

use fastrand::Rng;

use super::total::DIRECTIONS;
use super::*;
use crate::meet::groups::Groups;
use crate::meet::tests::{OBJECTIVES, plain};
use crate::support::checker::replay_meeting;
use crate::support::random;
use crate::{Board, MeetQuery, Meeting, Piece, Placed, meet};

fn ask<'a>(board: &'a Board, pieces: &'a [Placed], rng: &mut Rng) -> MeetQuery<'a> {
    meet(board, pieces)
        .objective(OBJECTIVES[rng.usize(..2)])
        .all(rng.bool())
}

/// `None` if the formulas decline.
fn by_formula(question: &Question) -> Option<Option<Meeting>> {
    match listing_at_most(MOST_SQUARES, question).unwrap() {
        Outcome::Met(meeting) => Some(Some(meeting)),
        Outcome::Impossible(_) => Some(None),
        Outcome::Declined => None,
    }
}

fn some_places(rng: &mut Rng, board: &Board) -> Option<Vec<Square>> {
    let mut places: Vec<_> = (0..rng.usize(1..6))
        .map(|_| random::open_square(rng, board))
        .collect();
    places.sort_unstable();
    places.dedup();
    (rng.u8(..6) == 0).then_some(places)
}

/// A square of `board`, often on or next to a corner or another piece, where the exceptions are.
fn awkward_square(rng: &mut Rng, board: &Board, others: &[Placed]) -> Square {
    let area = Rect::of(board.size());
    let anchor = match (rng.u8(..4), rng.choice(others)) {
        (0, _) => Square::new(rng.i64(0..=1) * area.max.x, rng.i64(0..=1) * area.max.y),
        (1, Some(other)) => other.square,
        _ => return random::open_square(rng, board),
    };
    area.nearest(anchor.shifted(rng.i64(-2..=2), rng.i64(-2..=2)))
}

fn check_formulas(cases: std::ops::Range<u64>) {
    let kinds = ["knight", "king", "wazir"].map(|name| name.parse::<Piece>().unwrap());
    for seed in cases {
        let rng = &mut Rng::with_seed(seed);
        let (long, short) = [(8, 8), (60, 4), (60, 6), (30, 30), (64, 64)][rng.usize(..5)];
        let mut sides = [rng.u64(3..=long), rng.u64(2..=short)];
        rng.shuffle(&mut sides);
        let board = Board::new(sides[0], sides[1]).unwrap();
        let is_mixed = rng.u8(..5) == 0 && sides[0].min(sides[1]) > 2;
        let kind = [0, 0, 0, 0, 0, 0, 1, 2][rng.usize(..8)];
        let mut pieces = Vec::new();
        for _ in 0..[2, 3, 3, 3, 4, 5, rng.usize(1..20)][rng.usize(..7)] {
            let kind = &kinds[if is_mixed { rng.usize(..3) } else { kind }];
            pieces.push(kind.at(awkward_square(rng, &board, &pieces)));
        }
        let places = some_places(rng, &board);
        let mut query = ask(&board, &pieces, rng).routes(seed % 8 == 0);
        query.among = places;
        let question = query.question().unwrap();
        let Some(mut found) = by_formula(&question) else {
            assert_eq!(sides, [3, 3], "seed {seed}");
            continue;
        };
        if let Some(meeting) = found.as_mut().filter(|_| question.routes) {
            replay_meeting(&board, &pieces, meeting);
            meeting.routes.clear();
        }
        assert_eq!(
            found,
            plain(&question),
            "seed {seed}: {pieces:?} on the {board}"
        );
    }
}

#[test]
fn formulas_equal_brute_force() {
    check_formulas(0..10_000);
}

#[test]
#[ignore = "a million meetings"]
fn formulas_equal_brute_force_a_million_times() {
    check_formulas(0..1_000_000);
}

#[test]
fn knights_that_share_a_chain_of_a_narrow_strip_meet_as_brute_force_says() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let board = if rng.bool() {
            Board::new(2, 41)
        } else {
            Board::new(41, 2)
        }
        .unwrap();
        let first = random::open_square(rng, &board);
        let formula = Formula::new(&board, &Piece::knight()).unwrap();
        let count = rng.usize(2..6);
        let squares = std::iter::repeat_with(|| random::open_square(rng, &board));
        let chain = squares.filter(|&square| formula.distance(first, square).is_some());
        let pieces: Vec<_> = chain
            .take(count)
            .map(|square| Piece::knight().at(square))
            .collect();
        let mut query = ask(&board, &pieces, rng).routes(false);
        let question = query.question().unwrap();
        let found = by_formula(&question).unwrap();
        assert_eq!(found, Some(plain(&question).unwrap()), "seed {seed}");
    }
}

#[test]
fn too_many_squares_are_left_to_a_search_only_on_a_board_that_can_be_searched() {
    let wazir: Piece = "wazir".parse().unwrap();
    let pieces = [wazir.at((0, 0)), wazir.at((1999, 1999))];
    let stored = Board::new(2000, 2000).unwrap();
    let mut query = meet(&stored, &pieces).all(true);
    let question = query.question().unwrap();
    let listed = listing_at_most(MOST_SQUARES, &question);
    assert!(matches!(listed, Err(Unanswered::TooManySquares)));
    assert!(matches!(solve(&question), Ok(Outcome::Declined)));

    let vast = Board::new(1 << 20, 1 << 20).unwrap();
    let error = meet(&vast, &pieces).all(true).solve().unwrap_err();
    assert!(error.message().contains("1,000,000"), "{error}");
}

/// The finite check that `docs/proofs.md` rests on.
#[test]
fn neighbouring_directions_never_gain_from_each_other() {
    let smooth = |square| Metric::Knight.smooth(Square::new(0, 0), square);
    let next = DIRECTIONS.iter().cycle().skip(1);
    let pairs = DIRECTIONS
        .iter()
        .zip(next)
        .chain(DIRECTIONS.iter().zip(&DIRECTIONS));
    for (g, h) in pairs {
        for (x, y) in (-200..=200).flat_map(|x| (-200..=200).map(move |y| (x, y))) {
            let by = |square: Square, (dx, dy): &(i64, i64)| square.shifted(12 * dx, 12 * dy);
            let start = Square::new(x, y);
            assert!(
                smooth(start) + smooth(by(by(start, g), h))
                    >= smooth(by(start, g)) + smooth(by(start, h)),
                "{start} {g:?} {h:?}"
            );
        }
    }
}

#[test]
fn indexed_sums_equal_plain_ones() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let side = [4, 30, 1000, 10_000_000_000][rng.usize(..4)];
        let board = Board::new(side, side).unwrap();
        let kinds = ["knight", "knight", "knight", "king", "wazir"];
        let pieces: Vec<_> = (0..rng.usize(1..600))
            .map(|_| random::placed(&mut rng, &board, &kinds))
            .collect();
        let roamers = Roamers::new(
            &board,
            &Groups::new(&pieces, Objective::Total, &board).unwrap(),
        )
        .unwrap()
        .unwrap();
        let indexed = Sums::indexed(&roamers);
        let plain = Sums::Plain(&roamers.members);
        for _ in 0..50 {
            let to = random::open_square(&mut rng, &board).shifted(-2, -2);
            assert_eq!(indexed.at(to), plain.at(to));
        }
    }
}
