//! The library's remedies, as options of the command.

use knightmeet::Remedy;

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
        Remedy::ScenarioMap => "--map FILE".to_owned(),
        Remedy::Letter(letter, kind) => format!("--letter {letter}={kind}"),
        Remedy::Method(name) => format!("--method {name}"),
        Remedy::TimeLimit(seconds) => format!("--time-limit {seconds}"),
        _ => return None,
    })
}
