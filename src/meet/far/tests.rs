//! The formulas and the windows, forced on boards small enough for brute force.

use fastrand::Rng;

use super::crowd::Crowd;
use super::sums::Sums;
use super::total::DIRECTIONS;
use super::*;
use crate::distance::bfs;
use crate::distance::formula::{Formula, Gait};
use crate::support::checker::replay_meeting;
use crate::support::rules::PIECES;
use crate::support::{oracle, random};
use crate::{Control, Objective, Piece, Placed};

const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

fn ask<'a>(
    board: &'a Board,
    pieces: &'a [Placed],
    control: &'a Control,
    rng: &mut Rng,
) -> Question<'a> {
    Question {
        board,
        pieces,
        objective: OBJECTIVES[rng.usize(..2)],
        all: rng.bool(),
        among: None,
        routes: true,
        control,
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
    let area = Area::of(board);
    let anchor = match (rng.u8(..4), rng.choice(others)) {
        (0, _) => Square::new(rng.i64(0..=1) * area.max.x, rng.i64(0..=1) * area.max.y),
        (1, Some(other)) => other.square,
        _ => return random::open_square(rng, board),
    };
    area.nearest(anchor.shifted(rng.i64(-2..=2), rng.i64(-2..=2)))
}

/// One breadth-first search for each piece, and a look at every square.
fn brute_force(question: &Question) -> Option<Meeting> {
    let grid = question.board.grid().unwrap();
    let search = |placed: &Placed| {
        bfs::field(
            &grid,
            placed.piece.moves(question.board.origin()),
            placed.square,
        )
    };
    let fields: Vec<_> = question.pieces.iter().map(search).collect();
    let costs = (0..grid.cells.len()).filter_map(|index| {
        let square = grid.square(index);
        let add = |cost, field: &crate::distance::Field| {
            Some(question.objective.combine(cost, field.get(index)?))
        };
        let is_allowed = question.among.is_none_or(|places| places.contains(&square));
        Some((
            fields
                .iter()
                .try_fold(Cost::ZERO, add)
                .filter(|_| is_allowed)?,
            square,
        ))
    });
    let costs: Vec<_> = costs.collect();
    let least = costs.iter().min()?.0;
    let best = costs
        .iter()
        .filter(|pair| pair.0 == least)
        .map(|pair| pair.1);
    Some(question.meeting(least, best.collect()))
}

fn check_formulas(cases: std::ops::Range<u64>) {
    let kinds = ["knight", "king", "wazir"].map(|name| name.parse::<Piece>().unwrap());
    let control = Control::new();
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
        let question = Question {
            among: places.as_deref(),
            routes: seed % 8 == 0,
            ..ask(&board, &pieces, &control, rng)
        };
        let Some(answer) = open::solve(&question, MOST_SQUARES).unwrap() else {
            assert_eq!(sides, [3, 3], "seed {seed}");
            continue;
        };
        let mut found = answer.found();
        if let Some(meeting) = found.as_mut().filter(|_| question.routes) {
            replay_meeting(&board, &pieces, meeting);
            meeting.routes.clear();
        }
        assert_eq!(
            found,
            brute_force(&question),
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
    let control = Control::new();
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
        let question = Question {
            routes: false,
            ..ask(&board, &pieces, &control, rng)
        };
        let found = open::solve(&question, MOST_SQUARES)
            .unwrap()
            .unwrap()
            .found();
        assert_eq!(found, Some(brute_force(&question).unwrap()), "seed {seed}");
    }
}

/// The finite check that `docs/methods.md` rests on.
#[test]
fn neighbouring_directions_never_gain_from_each_other() {
    let smooth = |square| Gait::Knight.smooth(Square::new(0, 0), square);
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
        let crowd = Crowd::new(&board, &pieces).unwrap();
        let (indexed, plain) = (Sums::indexed(&crowd), Sums::Plain(&crowd.members));
        for _ in 0..50 {
            let to = random::open_square(&mut rng, &board).shifted(-2, -2);
            assert_eq!(indexed.at(to), plain.at(to));
        }
    }
}

#[test]
fn a_window_settles_only_what_the_whole_board_confirms() {
    let kinds: Vec<Piece> = PIECES.iter().map(|name| name.parse().unwrap()).collect();
    let kinds: Vec<_> = kinds
        .iter()
        .filter(|kind| !Reach::is_unlimited(kind))
        .collect();
    let control = Control::new();
    let (mut met, mut ruled_out) = (0, 0);
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let (walls, dearest) = (
            [0, 15, 35, 55][rng.usize(..4)],
            [1, 1, 3, 255][rng.usize(..4)],
        );
        let board = random::board(rng, 40, 36, walls, dearest);
        let centre = random::open_square(rng, &board);
        let close = |rng: &mut Rng| loop {
            let square = centre.shifted(rng.i64(-3..=3), rng.i64(-3..=3));
            if board.landing_cost(square).is_some() {
                break square;
            }
        };
        let pieces: Vec<_> = (0..rng.usize(1..4))
            .map(|_| rng.choice(&kinds).unwrap().at(close(rng)))
            .collect();
        let mut places = vec![close(rng), random::open_square(rng, &board)];
        places.truncate(rng.usize(1..=2));
        places.sort_unstable();
        places.dedup();
        let question = Question {
            among: (rng.u8(..3) == 0).then_some(&places),
            ..ask(&board, &pieces, &control, rng)
        };
        let expected = oracle::meeting(&board, &pieces, question.objective, question.among);
        assert!(
            apart::reason(&question).is_none() || expected.is_none(),
            "seed {seed}"
        );
        let Answer::Found(meeting) = nearby::settle(&question).unwrap() else {
            assert_eq!(expected, None, "seed {seed}");
            ruled_out += 1;
            continue;
        };
        let (cost, squares) = expected.unwrap();
        assert_eq!(
            (meeting.cost.parts(), meeting.square),
            (cost, squares[0]),
            "seed {seed}"
        );
        assert!(!question.all || meeting.squares == squares, "seed {seed}");
        replay_meeting(&board, &pieces, &meeting);
        if let Some(early) = nearby::attempt(&question, 40 * 36 - 1).unwrap() {
            assert_eq!(early, meeting, "seed {seed}");
            met += 1;
        }
    }
    assert!(
        met > 120 && ruled_out > 10,
        "{met} met in a part of the board, {ruled_out} ruled out"
    );
}

#[test]
fn close_pieces_on_a_big_map_are_settled_in_a_window_and_far_ones_left_alone() {
    let (rng, control) = (&mut Rng::with_seed(1), Control::new());
    let board = random::board(rng, 600, 600, 0, 9);
    let (grid, camel) = (board.grid().unwrap(), Piece::leaper(1, 3).unwrap());
    for (square, is_close) in [((310, 305), true), ((500, 90), false)] {
        let pieces = [Piece::knight().at((300, 300)), camel.at(square)];
        let question = Question {
            routes: false,
            ..ask(&board, &pieces, &control, rng)
        };
        let expected =
            is_close.then(|| crate::meet::sum::solve(&question, &grid).unwrap().unwrap());
        assert_eq!(solve_nearby(&question, &grid).unwrap(), expected);
    }
}
