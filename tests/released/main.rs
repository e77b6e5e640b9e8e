//! Commands and files that a release answered still get its answers. Each folder here is a release.
#![cfg(feature = "cli")]

#[allow(dead_code, reason = "the command's own tests use the rest")]
#[path = "../command/run.rs"]
mod run;

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

/// One line of `commands.jsonl`, which `record.py` writes.
#[derive(Deserialize)]
struct Record {
    arguments: Vec<String>,
    input: Option<String>,
    code: i32,
    text: Option<String>,
    squares: Option<Vec<String>>,
    json: Option<Vec<Value>>,
}

/// Panics unless `new` has every key of `old`, and the same value where no tie or wording decides.
/// `ends_elsewhere` says that they are routes to different best squares.
fn check_json(old: &Value, new: &Value, ends_elsewhere: bool, case: &str) {
    let sorted = |path: &Value| {
        let mut squares: Vec<_> = (path.as_array().unwrap().iter().map(Value::to_string)).collect();
        squares.sort_unstable();
        squares
    };
    let keys = |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().cloned());
    let is_tour = old.get("closed").is_some();
    for (key, was) in old.as_object().unwrap() {
        let case = format!("{key} of {case}");
        let is = new.get(key).unwrap_or_else(|| panic!("no {case}"));
        match key.as_str() {
            "routes" => {
                let (was, is) = (was.as_array().unwrap(), is.as_array().unwrap());
                assert_eq!(is.len(), was.len(), "{case}");
                let is_elsewhere = old["square"] != new["square"];
                (was.iter().zip(is)).for_each(|(was, is)| check_json(was, is, is_elsewhere, &case));
            }
            "square" if old.get("squares").is_some() => {
                assert!(old["squares"].as_array().unwrap().contains(is), "{case}");
            }
            "path" if is_tour => {
                assert_eq!((&is[0], sorted(is)), (&was[0], sorted(was)), "{case}");
            }
            "path" if was.is_array() => assert_eq!(is[0], was[0], "{case}"),
            "legs" if was[0].is_object() && is[0].is_object() => {
                assert_eq!(keys(&is[0]), keys(&was[0]), "{case}");
            }
            "name" if old["square"] == new["square"] => assert_eq!(is, was, "{case}"),
            "cost" if !ends_elsewhere => assert_eq!(is, was, "{case}"),
            "cost" | "moves" | "square" | "name" | "legs" | "closed" | "reason" => {
                assert_eq!(shape(is), shape(was), "{case}");
            }
            _ => assert_eq!(is, was, "{case}"),
        }
    }
}

fn shape(value: &Value) -> (std::mem::Discriminant<Value>, bool) {
    (std::mem::discriminant(value), value.is_f64())
}

fn check(record: &Record, files: &Path) {
    let input = (record.input.as_ref()).map(|name| fs::read(files.join(name)).unwrap());
    let ran = run::finish(
        run::knightmeet().args(&record.arguments).current_dir(files),
        input.unwrap_or_default(),
    );
    let case = format!("{:?} in {}: {ran:?}", record.arguments, files.display());
    assert_eq!(ran.code, record.code, "{case}");
    if let Some(text) = &record.text {
        assert_eq!(&ran.out, text, "{case}");
    } else if let Some(squares) = &record.squares {
        let mut lines: Vec<_> = ran.out.lines().collect();
        lines.sort_unstable();
        assert_eq!(&lines, squares, "{case}");
    } else if let Some(answers) = &record.json {
        assert_eq!(ran.out.lines().count(), answers.len(), "{case}");
        for (old, line) in answers.iter().zip(ran.out.lines()) {
            check_json(old, &line.parse().unwrap(), false, &case);
        }
    } else {
        assert!(!ran.out.is_empty(), "{case}");
    }
}

#[test]
fn every_releases_commands_keep_their_answers() {
    let folders = fs::read_dir("tests/released").unwrap();
    let folders = folders.map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for release in folders.filter(|path| path.join("commands.txt").exists()) {
        let records = fs::read_to_string(release.join("commands.jsonl")).unwrap();
        for line in records.lines() {
            check(&serde_json::from_str(line).unwrap(), &release.join("files"));
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn a_tie_may_change_but_no_cost_or_key() {
    let old = json!({"cost": 2, "square": [0, 0], "squares": [[0, 0], [1, 2]], "width": 8});
    let passes = |change: fn(&mut Value)| {
        let mut new = old.clone();
        change(&mut new);
        std::panic::catch_unwind(|| check_json(&old, &new, false, "")).is_ok()
    };
    assert!(passes(|new| new["square"] = json!([1, 2])));
    assert!(passes(|new| new["extra"] = json!(1)));
    assert!(!passes(|new| new["square"] = json!([2, 1])));
    assert!(!passes(|new| new["cost"] = json!(3)));
    assert!(!passes(|new| new["cost"] = json!(2.0)));
    assert!(!passes(|new| drop(
        new.as_object_mut().unwrap().remove("width")
    )));
}
