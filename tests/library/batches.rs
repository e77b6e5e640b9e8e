//! Every method and the clean lines' fast path equal their plain twins.

use std::io::Read;

use fastrand::Rng;
use knightmeet::{Batch, Board, Cost, ErrorKind, Lineup, Method, Objective, Placed, Square};

use crate::support::rules::PIECES;
use crate::support::{oracle, random};

#[test]
fn every_method_equals_the_oracle_or_refuses() {
    let mut joint_answers = 0;
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::any_board(rng, 6);
        let pieces: Vec<Placed> = (0..rng.usize(2..=3))
            .map(|_| random::placed(rng, &board, &PIECES))
            .collect();
        let objective = if rng.bool() {
            Objective::Total
        } else {
            Objective::Longest
        };
        let expected = oracle::meeting(&board, &pieces, objective, None).map(|(cost, _)| cost);
        let case: String = pieces
            .iter()
            .map(|placed| format!("{}@{} ", placed.piece, placed.square))
            .collect();
        for &method in Method::ALL {
            match Batch::new(&board)
                .objective(objective)
                .method(method)
                .solve_text(case.as_bytes(), |_| ())
            {
                Ok(costs) => {
                    assert_eq!(
                        costs[0].map(Cost::parts),
                        expected,
                        "seed {seed}, {method:?}: {case}"
                    );
                    joint_answers +=
                        u32::from(matches!(method, Method::JointBfs | Method::JointDijkstra));
                }
                Err(error) => {
                    assert_eq!(error.kind(), ErrorKind::Refused, "{error}");
                    assert!(matches!(
                        method,
                        Method::Bfs | Method::JointBfs | Method::JointDijkstra
                    ));
                }
            }
        }
    }
    assert!(
        joint_answers > 600,
        "only {joint_answers} joint searches ran"
    );
}

#[test]
fn the_table_equals_dijkstra_for_every_piece() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::any_board(rng, 12);
        let drawn = [random::placed(rng, &board, &PIECES)];
        let objective = if rng.bool() {
            Objective::Total
        } else {
            Objective::Longest
        };
        let batch = Batch::new(&board)
            .lineup(&Lineup::new(&board, &drawn, None))
            .piece(&random::placed(rng, &board, &PIECES).piece)
            .objective(objective);
        let case = |rng: &mut Rng| {
            (0..rng.usize(1..5))
                .map(|_| random::open_square(rng, &board))
                .collect()
        };
        let cases: Vec<Vec<Square>> = (0..8).map(|_| case(rng)).collect();
        let by = |method| batch.clone().method(method).solve(&cases).unwrap();
        assert_eq!(by(Method::Table), by(Method::Dijkstra), "seed {seed}");
    }
}

#[test]
fn pairs_on_open_boards_too_big_for_the_table_equal_bfs() {
    for (seed, (width, height)) in [(33, 33), (2, 600), (400, 3), (4, 300)]
        .into_iter()
        .enumerate()
    {
        let (rng, board) = (
            &mut Rng::with_seed(seed as u64),
            Board::new(width, height).unwrap(),
        );
        let cases: Vec<[Square; 2]> = (0..40)
            .map(|_| [(); 2].map(|()| random::open_square(rng, &board)))
            .collect();
        for piece in ["knight", "king", "wazir", "camel"] {
            for objective in [Objective::Total, Objective::Longest] {
                let batch = Batch::new(&board)
                    .piece(&piece.parse().unwrap())
                    .objective(objective);
                assert_eq!(
                    batch.solve(&cases).unwrap(),
                    batch.method(Method::Bfs).solve(&cases).unwrap(),
                    "{piece}"
                );
            }
        }
    }
}

/// Hands over its bytes in pieces of random sizes, as a pipe may.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = [1, 7, 3000, 9000][self.1.usize(..4)].min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

/// Long runs of clean lines in changing shapes, often with one byte spoilt.
fn nearly_clean_input(rng: &mut Rng, board: &Board) -> Vec<u8> {
    let cases = rng.usize(300..900);
    let mut text = if rng.bool() {
        format!("{}\n", cases + rng.usize(..3) - 1)
    } else {
        String::new()
    };
    let few: Vec<String> = (0..5)
        .map(|_| board.name(random::open_square(rng, board)).unwrap())
        .collect();
    let (mut separator, mut ending) = (" ", "\n");
    for _ in 0..cases {
        if rng.u8(..100) == 0 {
            separator = [" ", "\t", ",", ";", "  "][rng.usize(..5)];
            ending = ["\n", "\r\n", "\r", "\n\n"][rng.usize(..4)];
        }
        let case = [(); 3].map(|()| &*few[rng.usize(..5)]).join(separator);
        text += &(if rng.bool() {
            case.to_uppercase()
        } else {
            case
        } + ending);
    }
    let mut bytes = text.into_bytes();
    if rng.bool() {
        let at = rng.usize(..bytes.len());
        bytes[at] = if rng.bool() {
            rng.u8(..)
        } else {
            bytes[at] ^ 1 << rng.u8(..8)
        };
    }
    bytes
}

#[test]
fn clean_lines_get_the_tolerant_readers_answers_and_errors() {
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let board = if rng.bool() {
            Board::default()
        } else {
            random::any_board(rng, 9)
        };
        let input = nearly_clean_input(rng, &board);
        let batch = Batch::new(&board).piece(
            &["knight", "wazir", "bishop"][rng.usize(..3)]
                .parse()
                .unwrap(),
        );
        let outcome = |method, input: &mut dyn Read| {
            let mut out = Vec::new();
            let result =
                batch
                    .clone()
                    .method(method)
                    .run(input, &mut out, &Default::default(), |_| ());
            (out, result.map_err(|error| error.to_string()))
        };
        let expected = outcome(Method::Dijkstra, &mut &input[..]);
        assert!(
            outcome(Method::Auto, &mut &input[..]) == expected,
            "seed {seed}"
        );
        assert!(
            outcome(Method::Auto, &mut Trickle(&input, rng.fork())) == expected,
            "seed {seed}"
        );
    }
}

/// These boards are past the size at which the table takes every case, and some past the table.
#[test]
fn cases_with_their_own_kinds_equal_dijkstra_on_larger_boards() {
    const KINDS: [&str; 8] = [
        "knight",
        "wazir",
        "octile",
        "bishop",
        "horse",
        "fsW",
        "knight:weight=2",
        "wazir:delay=3",
    ];
    for seed in 0..24 {
        let rng = &mut Rng::with_seed(seed);
        let (width, height) = [(33, 33), (40, 30), (17, 490)][seed as usize % 3];
        let (walls, dearest) = [(0, 1), (4, 1), (25, 1), (10, 5)][seed as usize % 4];
        let board = random::board(rng, width, height, walls, dearest);
        let mut case = |number: usize| -> Vec<Placed> {
            // Each kind has a pair of its own, and then the kinds are mixed.
            let (kinds, pieces) = match KINDS.get(number..=number) {
                Some(one) => (one, 2),
                None => (&KINDS[..], rng.usize(2..=3)),
            };
            let piece = |_| random::placed(rng, &board, kinds);
            (0..pieces).map(piece).collect()
        };
        let cases: Vec<_> = (0..KINDS.len() + 4).map(&mut case).collect();
        let batch = Batch::new(&board).objective(match seed / 12 {
            0 => Objective::Total,
            _ => Objective::Longest,
        });
        assert_eq!(
            batch.solve(&cases).unwrap(),
            batch.method(Method::Dijkstra).solve(&cases).unwrap(),
            "seed {seed}"
        );
    }
}
