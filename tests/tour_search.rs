//! Tours among walls, and tours of other pieces.

mod support;
#[path = "support/tours.rs"]
mod tours;

use fastrand::Rng;
use support::{random, rules};
use tours::{brute_force, checked, open_squares};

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
        "steps:1,0/0,1/-1,-1/-1,0",
        "steps:1,0/-1,0/0,1/0,-1/1,1/-1,-1",
    ];
    agree_with_brute_force(2, 3_000, &kinds, 25);
}
