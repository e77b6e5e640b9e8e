//! `questions.json`, asked of the library and of the command. Python and JavaScript ask it too.
//!
//! An answer is `"none"`, `"bad input"`, `"refused"`, or some facts: `cost`, `cost_with_collisions`,
//! `squares`, `kinds`, `kind`, `count`, `rows`, `next`, `length`, `closed` and `costs`. Numbers have
//! six decimals. They come from a published source or from reasoning, and never from our output.

#[cfg(feature = "cli")]
mod command;
mod library;
mod oracle;
#[cfg(feature = "cli")]
#[allow(dead_code, reason = "the command's own tests use the rest")]
#[path = "../command/run.rs"]
mod run;
#[path = "../support/mod.rs"]
mod support;

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    about: String,
    ask: String,
    /// The pieces, the start and the goal, the goals, or the cases.
    squares: Vec<String>,
    #[serde(default)]
    board: Setting,
    #[serde(default)]
    units: BTreeMap<String, Unit>,
    #[serde(default)]
    options: Options,
    answer: Value,
}

/// What each cell costs: a number, or `"wall"`.
type Costs = BTreeMap<String, Value>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Setting {
    size: Option<(u64, u64)>,
    infinite: bool,
    map: Option<Vec<String>>,
    fen: Option<String>,
    side: Option<String>,
    letters: BTreeMap<char, String>,
    terrain: Costs,
    walls: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unit {
    kind: String,
    #[serde(default)]
    terrain: Costs,
}

/// They are named as in Python and JavaScript.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    piece: Option<String>,
    objective: Option<String>,
    among: Option<String>,
    within: Option<f64>,
    collisions: Option<bool>,
    all: bool,
    count: bool,
    solid: bool,
    closed: bool,
}

/// Each as `CELL=COST`.
fn entries(costs: &Costs) -> impl Iterator<Item = String> {
    (costs.iter()).map(|(cell, cost)| format!("{cell}={}", cost.to_string().trim_matches('"')))
}

fn rounded(value: &Value) -> Value {
    match value {
        Value::Number(number) => json!((number.as_f64().unwrap() * 1e6).round() / 1e6),
        Value::Array(items) => items.iter().map(rounded).collect(),
        other => other.clone(),
    }
}

fn questions() -> Vec<Question> {
    let text = std::fs::read_to_string("tests/questions/questions.json").unwrap();
    serde_json::from_str(&text).unwrap()
}

/// Panics with every stated fact that `ask` does not give.
fn check(questions: &[Question], ask: impl Fn(&Question) -> Value) {
    assert!(questions.len() > 20);
    let mut faults = Vec::new();
    for question in questions {
        let found = ask(question);
        let is_right = match question.answer.as_object() {
            Some(facts) => (facts.iter()).all(|(key, fact)| rounded(&found[key]) == rounded(fact)),
            None => found == question.answer,
        };
        if !is_right {
            let (about, answer) = (&question.about, &question.answer);
            faults.push(format!("{about}: {found}, but the answer is {answer}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
