//! The library's remedies, as options of the command.

use std::iter::once;

use knightmeet::Remedy;

use crate::terminal::printable;

/// `help`, and the options that carry it out.
pub fn advice(help: &str, remedies: &[Remedy]) -> String {
    let choices: Vec<String> = remedies.iter().filter_map(options).collect();
    if choices.is_empty() {
        return help.to_owned();
    }
    format!("{help}: pass {}", choices.join(", or "))
}

fn options(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::BoardSide(side) => format!("--board {side}"),
        Remedy::InfiniteBoard => "--board infinite".to_owned(),
        Remedy::Grid => "--grid odd-r, even-r, odd-q or even-q".to_owned(),
        Remedy::ScenarioMap => "--map FILE".to_owned(),
        Remedy::Letters(letters) => repeated(
            "--letter",
            letters
                .iter()
                .map(|(letter, kind)| format!("{letter}={kind}")),
        ),
        Remedy::Piece(name) => format!("--piece {name}"),
        Remedy::Start(square) => format!("--start {square}"),
        Remedy::Terrain(terrain) => repeated("--terrain", terrain.spelled_entries()),
        Remedy::CostsOf(cells) if cells.is_empty() => "--terrain CELL=COST".to_owned(),
        Remedy::CostsOf(cells) => {
            repeated("--terrain", cells.iter().map(|cell| format!("{cell}=COST")))
        }
        Remedy::KindOf(letter) => repeated("--letter", once(format!("{letter}=KIND"))),
        Remedy::Mark(sign) => format!("the mark {sign} in place of a square"),
        Remedy::Column(name, role) => repeated("--column", once(format!("{name}={role}"))),
        Remedy::PlaceColumns => "--column NAME=x --column NAME=y".to_owned(),
        Remedy::Layer => "--layer NAME".to_owned(),
        Remedy::Points => "--world".to_owned(),
        Remedy::Encoding(label) => format!("--encoding LABEL, such as --encoding {label}"),
        Remedy::Method(name) => format!("--method {name}"),
        Remedy::TimeLimit(seconds) => format!("--time-limit {seconds}"),
        _ => return None,
    })
}

/// `flag` before each value, quoted for a shell where it needs to be.
fn repeated(flag: &str, values: impl Iterator<Item = String>) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "=-._".contains(c);
    let option = |value: String| match printable(&value) {
        value if value.chars().all(is_plain) && !value.starts_with('=') => {
            format!("{flag} {value}")
        }
        value => format!("{flag} '{}'", value.replace('\'', "'\\''")),
    };
    values.map(option).collect::<Vec<_>>().join(" ")
}
