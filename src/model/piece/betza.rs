//! Betza notation: `N`, `WF`, `NN`, `R4`, `nN`, `fsN`.

use super::moves::{Move, Moves, UNLIMITED, reflections};
use crate::runtime::sort::SharedSort;
use crate::{Error, Result};

const SUPPORTED: &str = "atoms are W F D N A H C Z G K R B Q, and modifiers are n f b l r v s h";

pub(super) fn parse(text: &str) -> Result<Moves> {
    let mut moves = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let (modifiers, from_atom) = split_while(rest, |c| c.is_ascii_lowercase());
        let modifiers = Modifiers::parse(modifiers)?;
        let Some(letter) = from_atom.chars().next() else {
            return Err(Error::bad_input(format!("`{rest}` has no atom after it"))
                .with_help("a modifier goes before an upper-case atom, as in fN"));
        };
        let (shapes, rides) = atom(letter)?;
        let after = &from_atom[1..];
        let doubled = after.strip_prefix(letter);
        let (digits, next) = split_while(doubled.unwrap_or(after), |c| c.is_ascii_digit());
        let range = match digits.parse::<u32>() {
            Ok(0) => UNLIMITED,
            Ok(cap) => cap,
            Err(_) if !digits.is_empty() => {
                return Err(Error::bad_input("the range is too large").with_help("0 means no cap"));
            }
            Err(_) if rides || doubled.is_some() => UNLIMITED,
            Err(_) => 1,
        };
        for (dx, dy) in shapes.iter().flat_map(|&(a, b)| reflections(a, b)) {
            if !modifiers.only_captures && modifiers.allow(dx, dy) {
                let step = if modifiers.lame {
                    Move::lame(dx, dy)
                } else {
                    Move::leap(dx, dy)
                };
                moves.push(Move { range, ..step });
            }
        }
        rest = next;
    }
    if moves.is_empty() {
        return Err(Error::bad_input(
            "every move has `c` (captures only), and nothing is captured here",
        )
        .with_help("give the moves that it makes without capturing"));
    }
    Ok(Moves::new(moves))
}

fn split_while(text: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !keep(c)).unwrap_or(text.len()))
}

/// The leaps that a letter stands for, and whether it rides without being doubled.
fn atom(letter: char) -> Result<(&'static [(i32, i32)], bool)> {
    let shapes: &[(i32, i32)] = match letter {
        'W' | 'R' => &[(1, 0)],
        'F' | 'B' => &[(1, 1)],
        'K' | 'Q' => &[(1, 0), (1, 1)],
        'D' => &[(2, 0)],
        'N' => &[(2, 1)],
        'A' => &[(2, 2)],
        'H' => &[(3, 0)],
        'C' => &[(3, 1)],
        'Z' => &[(3, 2)],
        'G' => &[(3, 3)],
        'L' | 'J' => {
            return Err(
                Error::bad_input(format!("engines disagree on what `{letter}` means"))
                    .with_help("write C for the camel (3,1), or Z for the zebra (3,2)"),
            );
        }
        _ => {
            return Err(
                Error::bad_input(format!("`{letter}` is not a Betza atom")).with_help(SUPPORTED)
            );
        }
    };
    Ok((shapes, matches!(letter, 'R' | 'B' | 'Q')))
}

struct Modifiers {
    lame: bool,
    /// Nothing is captured here, so such a part is dropped, whatever else it asks for.
    only_captures: bool,
    /// Each is a side of the board and the way the step mainly points; `h` means any way.
    directions: Vec<(char, char)>,
}

impl Modifiers {
    fn parse(text: &str) -> Result<Self> {
        let mut modifiers = Self {
            lame: false,
            only_captures: text.contains('c') && !text.contains('m'),
            directions: Vec::new(),
        };
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            match letter {
                'n' => modifiers.lame = true,
                'm' | 'c' => {}
                'f' | 'b' | 'v' | 'l' | 'r' | 's' => {
                    let across = if "fbv".contains(letter) {
                        "lrsh"
                    } else {
                        "fbvh"
                    };
                    let second = letters.next_if(|&next| next == letter || across.contains(next));
                    modifiers
                        .directions
                        .push((letter, second.unwrap_or(letter)));
                }
                _ if modifiers.only_captures && meaning(letter).is_some() => {}
                _ => return Err(unsupported(letter)),
            }
        }
        modifiers.directions.shared_sort_by(Ord::cmp);
        modifiers.directions.dedup();
        Ok(modifiers)
    }

    fn allow(&self, dx: i32, dy: i32) -> bool {
        let towards = |side: char| match side {
            'f' => dy > 0,
            'b' => dy < 0,
            'v' => dy != 0,
            'l' => dx < 0,
            'r' => dx > 0,
            _ => dx != 0,
        };
        let mainly = |way: char| {
            let (along, across) = if "fbv".contains(way) {
                (dy, dx)
            } else {
                (dx, dy)
            };
            towards(way) && along.abs() >= across.abs()
        };
        let matches = |&(side, way): &(char, char)| match way {
            'h' => towards(side),
            // A straight step points one way only, so `fs` can only mean both sets.
            _ if dx == 0 || dy == 0 => towards(side) || towards(way),
            _ => towards(side) && mainly(way),
        };
        self.directions.is_empty() || self.directions.iter().any(matches)
    }
}

/// What a modifier that is not supported stands for.
fn meaning(letter: char) -> Option<&'static str> {
    Some(match letter {
        'p' => "a hopper",
        'g' => "a grasshopper",
        'j' => "must jump a piece",
        'i' => "first move only",
        'e' => "en passant",
        'o' => "a cylinder board",
        'z' => "a crooked rider",
        'q' => "a circular rider",
        'a' => "a move of several legs",
        'h' => "a chiral half, where it does not follow f, b, l or r",
        _ => return None,
    })
}

fn unsupported(letter: char) -> Error {
    Error::bad_input(match meaning(letter) {
        Some(meaning) => format!("the Betza modifier `{letter}` ({meaning}) is not supported"),
        None => format!("`{letter}` is not a Betza modifier"),
    })
    .with_help(SUPPORTED)
}
