//! Knights' tours of boards without walls.

use crate::support::random;
use crate::support::tours::{checked, open_squares, reason, replay};
use fastrand::Rng;
use knightmeet::{Board, ErrorKind, Piece, Square, Tour, tour};

/// Whether a tour starts on `start`, and whether the board has a closed one.
fn expected(width: i64, height: i64, Square { x, y }: Square) -> (bool, bool) {
    if height > width {
        return expected(height, width, Square::new(y, x));
    }
    let odd = width * height % 2 == 1;
    let starts = match (height, width) {
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (3, 4) => x == 0 || x == 3,
        (3, 7) if (x, y) == (3, 1) => false,
        (3, 8) => y != 1 || (x != 2 && x != 5),
        (4, _) => y == 0 || y == 3,
        _ => !odd || (x + y) % 2 == 0,
    };
    (starts, !odd && (height > 4 || (height == 3 && width >= 10)))
}

fn check(board: &Board, start: Square) {
    let (width, height) = board.size().unwrap();
    let (starts, closed) = expected(width as i64, height as i64, start);
    let found = checked(board, &Piece::knight().at(start), false);
    assert_eq!(found, starts.then_some(closed), "{start} on the {board}");
}

fn check_every_start(width: u64, height: u64) {
    let board = Board::new(width, height).unwrap();
    for start in open_squares(&board) {
        check(&board, start);
    }
}

fn check_random_start(rng: &mut Rng, width: u64, height: u64) {
    let board = Board::new(width, height).unwrap();
    check(&board, random::open_square(rng, &board));
}

/// A side of 23 is the longest root with a block on both sides, so no board has any other block.
#[test]
#[ignore = "exhaustive: cargo test --release --test tour -- --ignored"]
fn every_start_on_every_board_up_to_24_by_24() {
    for width in 1..=24 {
        (1..=24).for_each(|height| check_every_start(width, height));
    }
}

#[test]
fn every_start_on_small_boards_and_short_strips() {
    for short in 1..=7 {
        for long in short..=if short <= 5 { 24 } else { 8 } {
            check_every_start(long, short);
            check_every_start(short, long);
        }
    }
}

#[test]
fn a_sample_of_starts_on_every_board_up_to_24_by_24() {
    let mut rng = Rng::with_seed(1);
    for width in 1..=24 {
        for height in 1..=24 {
            (0..3).for_each(|_| check_random_start(&mut rng, width, height));
        }
    }
}

#[test]
fn random_starts_on_boards_up_to_300_by_300() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..200 {
        let (width, height) = (rng.u64(1..=300), rng.u64(1..=300));
        check_random_start(&mut rng, width, height);
    }
    check_random_start(&mut rng, 300, 300);
}

#[test]
fn random_starts_on_long_strips() {
    let mut rng = Rng::with_seed(3);
    for short in 3..=5 {
        for long in (4_997..=5_002).flat_map(|long| [long; 6]) {
            check_random_start(&mut rng, long, short);
            check_random_start(&mut rng, short, long);
        }
    }
}

#[test]
#[ignore = "needs the public test data"]
fn starts_agree_with_an_exact_solver() {
    let path = crate::support::shared_data("tour-starts.txt");
    let text = std::fs::read_to_string(path).unwrap();
    let mut boards = 0;
    for entry in text.trim().split("\n\n") {
        let (title, picture) = entry.split_once('\n').unwrap();
        let closed = title.ends_with("closed=yes");
        let rows: Vec<&[u8]> = picture.lines().map(str::as_bytes).collect();
        let (width, height) = (rows[0].len() as u64, rows.len() as u64);
        let upright = Board::new(width, height).unwrap();
        let turned = Board::new(height, width).unwrap();
        for Square { x, y } in open_squares(&upright) {
            let starts = rows[y as usize][x as usize] == b'o';
            for (board, start) in [(&upright, (x, y)), (&turned, (y, x))] {
                let knight = Piece::knight().at(start);
                assert_eq!(
                    checked(board, &knight, false),
                    starts.then_some(closed),
                    "{title}"
                );
                assert_eq!(checked(board, &knight, true).is_some(), closed, "{title}");
            }
        }
        boards += 1;
    }
    assert_eq!(boards, 107);
}

#[test]
fn boards_that_stop_warnsdorffs_rule_have_tours() {
    for (width, height) in [(3, 7), (7, 3), (41, 41), (74, 74), (248, 248)] {
        let board = Board::new(width, height).unwrap();
        assert!(checked(&board, &Piece::knight().at((0, 0)), false).is_some());
    }
}

#[test]
fn all_36_squares_of_6_by_6_start_a_closed_tour() {
    let board = Board::new(6, 6).unwrap();
    let closes = |&start: &Square| checked(&board, &Piece::knight().at(start), true).is_some();
    assert_eq!(open_squares(&board).into_iter().filter(closes).count(), 36);
}

#[test]
fn the_reason_is_in_plain_words() {
    let why = |width, height, start: &str, closed| {
        let board = Board::new(width, height).unwrap();
        reason(
            &board,
            &Piece::knight().at(board.square(start).unwrap()),
            closed,
        )
    };
    assert_eq!(
        why(5, 5, "b1", false),
        "a tour of 5×5 must start on the corners' colour"
    );
    assert_eq!(
        why(9, 4, "a2", false),
        "a tour of 9×4 must start in the first or last row"
    );
    assert_eq!(
        why(4, 9, "b1", false),
        "a tour of 4×9 must start in the first or last column"
    );
    assert_eq!(
        why(4, 3, "b1", false),
        "a tour of 4×3 must start in the first or last column"
    );
    assert_eq!(
        why(3, 7, "b4", false),
        "a tour of 3×7 cannot start on the centre"
    );
    assert!(why(9_999, 9_999, "a1", true).contains("needs an even number of squares"));
    assert!(why(9, 2, "a1", false).ends_with("only every second column of 9×2"));
}

#[test]
fn terrain_and_a_horses_legs_change_nothing_without_walls() {
    let hills = random::board(&mut Rng::with_seed(4), 30, 20, 0, 9);
    let flat = Board::new(30, 20).unwrap();
    let squares = |board, piece: &str| -> Vec<Square> {
        let placed = piece.parse::<Piece>().unwrap().at((4, 5));
        let found = tour(board, &placed).solve().unwrap().found().unwrap();
        replay(board, &placed, found.clone());
        found.collect()
    };
    assert_eq!(squares(&hills, "knight"), squares(&flat, "knight"));
    assert_eq!(squares(&flat, "horse"), squares(&flat, "knight"));
}

#[test]
fn a_tour_of_the_largest_board_is_an_owned_lazy_iterator() {
    fn shareable(_: &(impl Clone + Send + Sync + 'static)) {}
    let (board, knight) = (
        Board::new(16_384, 16_384).unwrap(),
        Piece::knight().at((9_000, 77)),
    );
    let mut found: Tour = tour(&board, &knight).solve().unwrap().found().unwrap();
    shareable(&found);
    found.nth(999);
    assert_eq!(found.len(), (1 << 28) - 1_000);
    assert!(found.clone().take(5_000).eq(found.take(5_000)));
}

#[test]
fn boards_past_the_limit_and_bad_starts_are_errors() {
    let kind = |board: Board, start| {
        tour(&board, &Piece::knight().at(start))
            .solve()
            .unwrap_err()
            .kind()
    };
    assert_eq!(kind(Board::infinite(), (0, 0)), ErrorKind::Refused);
    assert_eq!(
        kind(Board::new(16_385, 16_384).unwrap(), (0, 0)),
        ErrorKind::Refused
    );
    assert_eq!(kind(Board::default(), (8, 0)), ErrorKind::BadInput);
    assert_eq!(
        kind(crate::support::board("#. .."), (0, 0)),
        ErrorKind::BadInput
    );
}

#[test]
#[should_panic(expected = "1,2")]
fn the_checker_rejects_a_tour_of_another_board() {
    let (mut board, knight) = (Board::default(), Piece::knight().at((0, 0)));
    let found = tour(&board, &knight).solve().unwrap().found().unwrap();
    board.block((1, 2)).unwrap();
    replay(&board, &knight, found);
}
