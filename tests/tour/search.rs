//! Tours among walls, and tours of other pieces.

use std::ops::ControlFlow;
use std::time::Duration;

use crate::support::tours::{brute_force, checked, open_squares, reason};
use crate::support::{board, random, rules};
use fastrand::Rng;
use knightmeet::{Board, Control, ErrorKind, Piece, Placed, Square, tour};

fn placed(piece: &str, square: (i64, i64)) -> Placed {
    piece.parse::<Piece>().unwrap().at(square)
}

fn with_walls(width: u64, height: u64, walls: &[(i64, i64)]) -> Board {
    let mut board = Board::new(width, height).unwrap();
    walls.iter().for_each(|&wall| board.block(wall).unwrap());
    board
}

fn agree_with_brute_force(seed: u64, cases: usize, kinds: &[&str], most_squares: usize) {
    let mut rng = Rng::with_seed(seed);
    let mut outcomes = [0; 3];
    while outcomes.iter().sum::<usize>() < cases {
        let (width, height, walls) = (rng.u64(1..=7), rng.u64(1..=6), rng.u8(0..30));
        let board = random::board(&mut rng, width, height, walls, 3);
        if open_squares(&board).len() > most_squares {
            continue;
        }
        let placed = random::placed(&mut rng, &board, kinds);
        let (any, closed) = brute_force(&board, &placed);
        let found = [false, true].map(|closed| checked(&board, &placed, closed).is_some());
        assert_eq!(found, [any, closed], "{placed:?} on the {board:?}");
        outcomes[usize::from(any) + usize::from(closed)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn every_kind_of_piece_agrees_with_brute_force() {
    agree_with_brute_force(1, 4_000, &rules::PIECES, 13);
}

#[test]
fn pieces_with_few_moves_agree_with_brute_force_on_larger_boards() {
    let kinds = [
        "knight",
        "horse",
        "wazir",
        "fsW",
        "offsets:1,0/0,1/-1,-1/-1,0",
        "offsets:1,0/-1,0/0,1/0,-1/1,1/-1,-1",
    ];
    agree_with_brute_force(2, 3_000, &kinds, 25);
}

/// The open squares are those of a random walk that never crosses itself, so a tour exists.
#[test]
fn a_planted_tour_is_always_found() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..600 {
        let kinds = [
            "knight",
            "zebra",
            "king",
            "wazir",
            "offsets:-1,0/2,1/0,-1/1,2",
        ];
        let (width, height) = (rng.u64(3..=20), rng.u64(3..=20));
        let open = Board::from_costs(width, height, vec![1; (width * height) as usize]).unwrap();
        let walker = random::placed(&mut rng, &open, &kinds);
        let mut costs = vec![0; (width * height) as usize];
        let index = |square: Square| (square.y * width as i64 + square.x) as usize;
        let mut standing = Some(walker.square);
        while let Some(square) = standing {
            costs[index(square)] = 1;
            let mut onward = rules::moves_from(&open, &walker.piece, square);
            onward.retain(|&(next, _)| costs[index(next)] == 0);
            standing = rng.choice(onward).map(|(next, _)| next);
        }
        let board = Board::from_costs(width, height, costs).unwrap();
        assert!(
            checked(&board, &walker, false).is_some(),
            "{walker:?} on the {board:?}"
        );
    }
}

/// A border of walls hides a rectangle from the construction.
#[test]
fn the_search_agrees_with_the_construction() {
    for (width, height) in (3..=6).flat_map(|height| (3..=12).map(move |width| (width, height))) {
        let plain = Board::new(width, height).unwrap();
        let border: Vec<(i64, i64)> = (0..width as i64).map(|x| (x, height as i64)).collect();
        let bordered = with_walls(width, height + 1, &border);
        for start in open_squares(&plain) {
            for closed in [false, true] {
                let exists = |board| checked(board, &Piece::knight().at(start), closed).is_some();
                assert_eq!(exists(&bordered), exists(&plain), "{start} on the {plain}");
            }
        }
    }
}

#[test]
fn large_boards_with_scattered_walls_have_tours() {
    let mut rng = Rng::with_seed(4);
    for piece in ["knight", "horse", "king", "queen", "nightrider", "zebra"] {
        let mut board = Board::new(100, 100).unwrap();
        // One wall in each of 256 patches, and as many on one colour as on the other.
        for patch in 0..256 {
            let (x, y) = (
                10 + patch % 16 * 5 + rng.i64(0..4),
                10 + patch / 16 * 5 + rng.i64(0..4),
            );
            board.block((x + (x + y + patch) % 2, y)).unwrap();
        }
        for closed in [false, true] {
            assert!(
                checked(&board, &placed(piece, (0, 0)), closed).is_some(),
                "{piece}"
            );
        }
    }
}

#[test]
fn a_rider_gets_its_long_moves_when_it_needs_them() {
    let odd = Board::new(31, 31).unwrap();
    assert_eq!(checked(&odd, &placed("wazir", (0, 0)), true), None);
    assert_eq!(checked(&odd, &placed("rook", (0, 0)), true), Some(true));
    assert_eq!(
        checked(&Board::new(40, 1).unwrap(), &placed("rook", (20, 0)), true),
        Some(true)
    );
}

#[test]
fn quick_proofs_name_what_is_in_the_way() {
    let why = |board: &Board, piece, closed| reason(board, &placed(piece, (0, 0)), closed);
    assert_eq!(
        why(&with_walls(16_000, 16_000, &[(1, 1)]), "knight", false),
        "every move of the knight changes colour, but the start's colour has \
         127999999 of the open squares and the other has 128000000"
    );
    assert!(
        why(&Board::default(), "bishop", false).ends_with("the bishop never leaves its colour")
    );
    assert!(why(&board("..#. ..#."), "king", false).ends_with("the king on 0,0 cannot reach 3,0"));
    assert!(why(&board("... #.#"), "rook", true).starts_with("1,1 is a dead end"));
    assert!(why(&board(".... #.#."), "rook", false).ends_with("1,1 and 3,1 are both dead ends"));
    assert!(why(&board(".. .."), "offsets:1,0/-1,0/0,1", true).ends_with("come back from 0,1"));
}

#[test]
fn running_out_of_time_is_no_proof() {
    let (board, knight) = (
        with_walls(300, 300, &[(5, 5), (5, 6)]),
        placed("knight", (0, 0)),
    );
    let error = tour(&board, &knight)
        .time_limit(Duration::ZERO)
        .solve()
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Refused);
    assert!(error.message().contains("gave up"));
    assert!(checked(&board, &knight, false).is_some());
}

#[test]
fn a_search_can_be_cancelled() {
    let impatient = Control::new().on_progress(|_| ControlFlow::Break(()));
    let (board, king) = (Board::new(300, 300).unwrap(), placed("king", (0, 0)));
    let error = tour(&board, &king).control(&impatient).solve().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

#[test]
fn a_board_too_large_to_search_is_refused() {
    let (board, king) = (Board::new(2_049, 2_048).unwrap(), placed("king", (0, 0)));
    let error = tour(&board, &king).solve().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Refused);
    assert!(error.message().contains("2^22 open squares"));
}

#[test]
fn a_large_piece_tours_the_squares_on_which_it_fits() {
    let knight = "knight:size=3".parse::<Piece>().unwrap().at((1, 1));
    assert_eq!(
        checked(&Board::new(8, 8).unwrap(), &knight, true),
        Some(true)
    );
    assert!(reason(&Board::new(7, 7).unwrap(), &knight, true).contains("13 of the open"));

    let rng = &mut Rng::with_seed(9);
    let mut found = 0;
    for _ in 0..300 {
        let board = random::board(rng, 5, 4, 8, 1);
        let kinds = ["king:size=2:corners=one", "king:size=2", "wazir:size=2"];
        let placed = random::placed(rng, &board, &kinds);
        let Square { x, y } = placed.square;
        if crate::support::rules::landing(&board, &placed.piece)(x, y).is_some() {
            let answers = [false, true].map(|closed| checked(&board, &placed, closed).is_some());
            assert_eq!(brute_force(&board, &placed), answers.into(), "{board:?}");
            found += usize::from(answers[0]);
        }
    }
    assert!(found > 50, "{found}");
}
