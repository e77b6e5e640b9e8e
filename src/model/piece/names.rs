//! The pieces that have names.

use std::sync::LazyLock;

use super::moves::{Move, Moves, reflections};
use super::{Pays, Piece, betza};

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

/// Names that are read, but that answers do not use. A unit may take one.
const ALIASES: [(&str, &str); 7] = [
    ("amazon", "QN"),
    ("archbishop", "BN"),
    ("chancellor", "RN"),
    ("fers", "F"),
    ("manhattan", "W"),
    ("4-way", "W"),
    ("chebyshev", "K"),
];

pub(super) static NAMED: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    let parsed = |&(name, notation)| (name, betza::parse(notation).expect("valid notation"));
    let others = [
        ("giraffe", leaper(1, 4)),
        ("octile", octile()),
        ("raster", raster()),
    ];
    IN_BETZA
        .iter()
        .map(parsed)
        .chain(others)
        .map(|(name, moves)| Piece::called(name, moves))
        .collect()
});

/// The piece of this name or alias, in any letter case.
pub(super) fn built_in(text: &str) -> Option<Piece> {
    if text.eq_ignore_ascii_case("hex") {
        return Some(Piece::hex());
    }
    let alias = || {
        ALIASES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text))
    };
    let named = NAMED
        .iter()
        .find(|named| named.name().eq_ignore_ascii_case(text));
    named.cloned().or_else(|| alias()?.1.parse().ok())
}

/// Whether answers use `name` for something else than a unit.
pub(super) fn is_reserved(name: &str) -> bool {
    let mut reserved = Piece::names().chain(["steps", "offsets"]);
    reserved.any(|it| it.eq_ignore_ascii_case(name))
}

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

fn raster() -> Moves {
    let free = |played: &Move| Move {
        passes: Vec::new(),
        pays: Pays::Mean,
        ..*played
    };
    Moves::new(octile().iter().map(free).collect())
}

/// The name, built in or of one of `units`, that `text` is most likely a misspelling of.
pub(super) fn nearest<'a>(text: &str, units: &'a [Piece]) -> Option<&'a str> {
    let text: String = text.chars().take(32).flat_map(char::to_lowercase).collect();
    let names = units.iter().chain(&*NAMED).map(Piece::name);
    let scored = names.chain(ALIASES.map(|(name, _)| name)).map(|name| {
        (
            strsim::damerau_levenshtein(&text, &name.to_lowercase()),
            name,
        )
    });
    let (slips, name) = scored.min_by_key(|&(slips, _)| slips)?;
    (text.len() > 2 && slips <= name.len().div_ceil(3)).then_some(name)
}
