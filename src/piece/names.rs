//! The pieces that have names.

use std::sync::LazyLock;

use super::moves::{Move, Moves, reflections};
use super::{Piece, betza};

const IN_BETZA: [(&str, &str); 14] = [
    ("knight", "N"),
    ("king", "K"),
    ("queen", "Q"),
    ("rook", "R"),
    ("bishop", "B"),
    ("wazir", "W"),
    ("ferz", "F"),
    ("dabbaba", "D"),
    ("alfil", "A"),
    ("camel", "C"),
    ("zebra", "Z"),
    ("nightrider", "NN"),
    ("horse", "nN"),
    ("elephant", "nA"),
];

pub(super) static NAMED: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    let parsed = |&(name, notation)| (name, betza::parse(notation).expect("valid notation"));
    let others = [("giraffe", leaper(1, 4)), ("octile", octile())];
    IN_BETZA
        .iter()
        .map(parsed)
        .chain(others)
        .map(|(name, moves)| Piece::called(name, moves))
        .collect()
});

pub(super) fn leaper(a: i32, b: i32) -> Moves {
    Moves::new(reflections(a, b).map(|(dx, dy)| Move::leap(dx, dy)).into())
}

fn octile() -> Moves {
    let diagonals = reflections(1, 1).map(|(dx, dy)| Move {
        passes: vec![(dx, 0), (0, dy)],
        diagonal: true,
        ..Move::leap(dx, dy)
    });
    Moves::new(leaper(1, 0).iter().cloned().chain(diagonals).collect())
}

/// The name that `text` is most likely a misspelling of.
pub(super) fn nearest(text: &str) -> Option<&'static str> {
    let text: String = text.chars().take(32).flat_map(char::to_lowercase).collect();
    let scored = NAMED
        .iter()
        .map(Piece::name)
        .map(|name| (strsim::damerau_levenshtein(&text, name), name));
    let (slips, name) = scored.min_by_key(|&(slips, _)| slips)?;
    (text.len() > 2 && slips <= name.len().div_ceil(3)).then_some(name)
}
