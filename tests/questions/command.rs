//! The questions as arguments, and the facts from JSON and exit codes.

use serde_json::{Value, json};

use crate::run::{finish, knightmeet};
use crate::{Question, check, entries, questions};

fn options(question: &Question) -> Vec<String> {
    let Question { board, options, .. } = question;
    let size = board
        .size
        .map(|(width, height)| format!("{width}x{height}"));
    let values = [
        ("board", size.or(board.infinite.then(|| "infinite".into()))),
        ("map", board.map.as_ref().map(|_| "-".into())),
        ("fen", board.fen.clone()),
        ("side", board.side.clone()),
        ("block", board.walls.clone()),
        ("piece", options.piece.clone()),
        ("objective", options.objective.clone()),
        ("among", options.among.clone()),
        ("within", options.within.map(|cost| cost.to_string())),
    ];
    let switches = [
        ("--all", options.all),
        ("--count", options.count),
        ("--solid", options.solid),
        ("--closed", options.closed),
        ("--no-collisions", options.collisions == Some(false)),
    ];
    let mut all = vec!["--format=json".to_owned()];
    all.extend(
        values
            .into_iter()
            .filter_map(|(flag, value)| Some(format!("--{flag}={}", value?))),
    );
    all.extend(
        switches
            .iter()
            .filter(|(_, is_on)| *is_on)
            .map(|(flag, _)| flag.to_string()),
    );
    all.extend(
        board
            .letters
            .iter()
            .map(|(letter, kind)| format!("--letter={letter}={kind}")),
    );
    all.extend(entries(&board.terrain).map(|entry| format!("--terrain={entry}")));
    for (name, unit) in &question.units {
        all.push(format!("--unit={name}={}", unit.kind));
        all.extend(entries(&unit.terrain).map(|entry| format!("--terrain={name}:{entry}")));
    }
    all
}

fn ask(question: &Question) -> Value {
    let mut command = knightmeet();
    command.arg(&question.ask).args(options(question));
    let mut input = question.board.map.as_ref();
    match question.ask.as_str() {
        "batch" => input = Some(&question.squares),
        "tour" => _ = command.arg("--start").args(&question.squares),
        _ => _ = command.args(&question.squares),
    }
    let ran = finish(
        &mut command,
        input.map(|lines| lines.join("\n")).unwrap_or_default(),
    );
    if ran.code != 0 {
        return json!(["none", "bad input", "refused"][ran.code as usize - 1]);
    }
    if question.ask == "batch" {
        let cost = |line: &str| line.parse::<Value>().unwrap()["cost"].take();
        return json!({ "costs": Vec::from_iter(ran.out.lines().map(cost)) });
    }
    let mut facts = ran.json();
    let routes = facts["routes"].as_array().into_iter().flatten();
    facts["kinds"] = routes.map(|route| route["piece"].clone()).collect();
    facts["kind"] = facts["piece"].clone();
    facts["length"] = json!(facts["path"].as_array().map(Vec::len));
    facts
}

#[test]
fn the_command_gives_the_answers() {
    check(&questions(), ask);
}
