//! Parse, print, parse: each reader gets back what was printed.

use fastrand::Rng;
use knightmeet::read::{self, Holds, Legend, Position};
use knightmeet::{Batch, Board, Notation, Origin, Piece, Placed, Square};

use crate::support::random;
use crate::support::rules::PIECES;

fn seeds() -> impl Iterator<Item = Rng> {
    (0..400).map(Rng::with_seed)
}

fn pick<'a>(rng: &mut Rng, words: &'a str) -> &'a str {
    rng.choice(words.split('|').collect::<Vec<_>>()).unwrap()
}

#[test]
fn squares() {
    for mut rng in seeds() {
        let side = 10_i64.pow(rng.u32(0..=10));
        let map = Board::new(side as u64, side as u64)
            .unwrap()
            .with_origin(Origin::TopLeft);
        for (board, least) in [(Board::infinite(), -side), (map, 0)] {
            let square = Square::new(rng.i64(least..side), rng.i64(least..side));
            assert_eq!(board.square(&square.to_string()).unwrap(), square);
            assert_eq!(
                board.square(&board.label(square).to_uppercase()).unwrap(),
                square
            );
        }
    }
}

fn piece_text(rng: &mut Rng) -> String {
    let step = |rng: &mut Rng| format!("{},{}", rng.i32(-9..9), rng.i32(1..1000));
    let parts = [
        "||n",
        "|||f|b|fs|fh|lv|v|s|rf",
        "W|F|D|N|A|H|C|Z|G|K|R|B|Q|NN",
        "|||0|3",
    ];
    match rng.u8(..4) {
        0 => step(rng),
        1 => format!("offsets:{}/{}", step(rng), step(rng)),
        _ => (0..rng.usize(1..4))
            .flat_map(|_| parts)
            .map(|choices| pick(rng, choices))
            .collect(),
    }
}

#[test]
fn pieces() {
    for text in seeds()
        .map(|mut rng| piece_text(&mut rng))
        .chain(Piece::names().map(str::to_uppercase))
    {
        let piece: Piece = text.parse().unwrap();
        let again: Piece = piece.to_string().parse().unwrap();
        assert_eq!(
            (&again, again.to_string()),
            (&piece, piece.to_string()),
            "{text}"
        );
    }
}

#[test]
fn lists() {
    let (board, knight) = (Board::infinite(), Piece::knight());
    let read = |text: &str| -> Vec<Placed> {
        let list = read::list(text.as_bytes(), &board, Holds::Pieces(&knight)).unwrap();
        list.entries
            .iter()
            .map(|entry| entry.placed(&knight))
            .collect()
    };
    for mut rng in seeds() {
        let typed: String = (0..5)
            .map(|_| format!("{}@{},{}\n", piece_text(&mut rng), rng.i8(..), rng.i8(..)))
            .collect();
        let pieces = read(&typed);
        let print = |placed: &Placed| {
            format!(
                "{}@{}{}",
                placed.piece,
                board.label(placed.square),
                pick(&mut rng, " |\n|;|\t")
            )
        };
        assert_eq!(
            (
                pieces.len(),
                read(&pieces.iter().map(print).collect::<String>())
            ),
            (5, pieces)
        );
    }
}

#[test]
fn contest_cases() {
    for mut rng in seeds() {
        let notation = if rng.bool() {
            Notation::Names
        } else {
            Notation::Pairs
        };
        let board = random::any_board(&mut rng, 30).with_notation(notation);
        let cases = [(); 4].map(|()| [(); 3].map(|()| random::open_square(&mut rng, &board)));
        let (between, after) = (pick(&mut rng, " |;|\t"), pick(&mut rng, "\n|\r\n| "));
        let lines = cases.map(|case| case.map(|square| board.label(square)).join(between));
        let batch = Batch::new(&board).piece(&pick(&mut rng, &PIECES.join("|")).parse().unwrap());
        let text = format!("4{after}{}", lines.join(after));
        assert_eq!(
            batch.solve_text(text.as_bytes(), |_| ()).unwrap(),
            batch.solve(cases).unwrap(),
            "{text}"
        );
    }
}

/// The rows as drawn, with `wall` for a wall.
fn rows(Position { board, pieces, .. }: &Position, wall: char) -> Vec<String> {
    let (width, height) = board.size().unwrap();
    let letter = |x, row| {
        let square = Square::new(
            x,
            if board.origin() == Origin::TopLeft {
                row
            } else {
                height as i64 - 1 - row
            },
        );
        match (
            pieces.iter().find(|placed| placed.square == square),
            board.landing_cost(square).map(|cost| cost as u8),
        ) {
            (Some(placed), _) => "KQRBN"
                .chars()
                .find(|letter| placed.piece == letter.to_string().parse().unwrap())
                .unwrap(),
            (None, None) => wall,
            (None, Some(1)) => '.',
            (None, Some(terrain)) => char::from(b'0' + terrain),
        }
    };
    (0..height as i64)
        .map(|row| (0..width as i64).map(|x| letter(x, row)).collect())
        .collect()
}

fn random_rows(rng: &mut Rng, letters: &str) -> Vec<String> {
    let width = rng.usize(1..14);
    (0..rng.usize(1..14))
        .map(|_| (0..width).map(|_| pick(rng, letters)).collect())
        .collect()
}

#[test]
fn pictures_and_moving_ai_maps() {
    for mut rng in seeds() {
        let picture = random_rows(&mut rng, ".|.|.|#|#|2|9|K|Q|R|B|N");
        assert_eq!(
            rows(
                &read::map(picture.join("\n").as_bytes(), &Legend::default()).unwrap(),
                '#'
            ),
            picture
        );
        let map = random_rows(&mut rng, ".|@");
        let text = format!(
            "type octile\nheight {}\nwidth {}\nmap\n{}\n",
            map.len(),
            map[0].len(),
            map.join("\n")
        );
        assert_eq!(
            rows(
                &read::map(text.as_bytes(), &Legend::default()).unwrap(),
                '@'
            ),
            map
        );
    }
}

#[test]
fn fens() {
    for mut rng in seeds() {
        let letters = if rng.bool() {
            ".|.|*|K|Q|R|B|N"
        } else {
            ".|.|.|.|.|.|.|.|.|.|.|N"
        };
        let picture = random_rows(&mut rng, letters);
        let fen = (1..14).rev().fold(picture.join("/"), |fen, run| {
            fen.replace(&".".repeat(run), &run.to_string())
        });
        assert_eq!(
            rows(&read::fen(&fen, &Legend::default()).unwrap(), '*'),
            picture,
            "{fen}"
        );
    }
}

#[test]
fn scenarios() {
    for mut rng in seeds() {
        let board = random::any_board(&mut rng, 40);
        let (width, height) = board.size().unwrap();
        let trips = [(); 3].map(|()| {
            (
                random::open_square(&mut rng, &board),
                random::open_square(&mut rng, &board),
                rng.f64(),
            )
        });
        let row = |(from, to, length): (Square, Square, f64)| {
            format!(
                "0\tm\t{width}\t{height}\t{}\t{}\t{}\t{}\t{length}\n",
                from.x, from.y, to.x, to.y
            )
        };
        let text = format!("version 1\n{}", trips.map(row).concat());
        assert!(
            read::scenario(text.as_bytes(), &board)
                .map(Result::unwrap)
                .map(|trip| (trip.from, trip.to, trip.length))
                .eq(trips)
        );
    }
}
