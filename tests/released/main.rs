//! Commands and files that a release answered still get its answers. Each folder here is a release.
#![cfg(feature = "cli")]

#[allow(dead_code, reason = "the command's own tests use the rest")]
#[path = "../command/run.rs"]
mod run;

use std::fs;
use std::panic::catch_unwind;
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
    columns: Option<Vec<String>>,
    json: Option<Vec<Value>>,
}

/// Panics unless `new` has every key of `old`, and the same value where no tie or wording decides.
/// `cost_is_tied` says that they are routes whose share of a meeting's cost a tie decides.
fn check_json(old: &Value, new: &Value, cost_is_tied: bool, case: &str) {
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
                let is_plan = old.get("cost_with_collisions").is_some();
                let cost_is_tied = is_plan || old["square"] != new["square"];
                for (was, is) in was.iter().zip(is) {
                    check_json(was, is, cost_is_tied, &case);
                }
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
            "next" => assert_eq!(has_next(is), has_next(was), "{case}"),
            "name" if old["square"] == new["square"] => assert_eq!(is, was, "{case}"),
            "cost" if !cost_is_tied => assert_eq!(is, was, "{case}"),
            "cost" | "moves" | "waits" | "square" | "name" | "legs" | "closed" | "reason" => {
                assert_eq!(shape(is), shape(was), "{case}");
            }
            _ => assert_eq!(is, was, "{case}"),
        }
    }
}

/// Which squares of a flow field lead on.
fn has_next(rows: &Value) -> Vec<bool> {
    let rows = rows.as_array().unwrap().iter();
    let squares = rows.flat_map(|row| row.as_array().unwrap());
    squares.map(Value::is_array).collect()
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
    } else if let Some(columns) = &record.columns {
        let header: Vec<_> = ran.out.lines().next().unwrap().split(',').collect();
        for column in columns {
            assert!(header.contains(&column.as_str()), "no {column} in {case}");
        }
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
    let breaks = fs::read_to_string("tests/released/breaks.txt").unwrap();
    let mut checked = 0;
    let mut faults = Vec::new();
    for release in folders.filter(|path| path.join("commands.txt").exists()) {
        let records = fs::read_to_string(release.join("commands.jsonl")).unwrap();
        let commands = fs::read_to_string(release.join("commands.txt")).unwrap();
        let commands: Vec<_> = (commands.lines())
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .collect();
        assert_eq!(commands.len(), records.lines().count());
        for (command, record) in commands.into_iter().zip(records.lines()) {
            let record = serde_json::from_str(record).unwrap();
            let breaks_now = catch_unwind(|| check(&record, &release.join("files"))).is_err();
            let is_listed = breaks.lines().any(|line| line.trim() == command);
            if breaks_now && !is_listed {
                faults.push(format!("breaks, and is not in breaks.txt: {command}"));
            } else if is_listed && !breaks_now {
                faults.push(format!("is in breaks.txt, but works: {command}"));
            }
            checked += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(checked > 100);
}

#[test]
fn a_tie_may_change_but_no_cost_or_key() {
    let old = json!({"cost": 2, "square": [0, 0], "squares": [[0, 0], [1, 2]], "width": 8});
    let passes = |change: fn(&mut Value)| {
        let mut new = old.clone();
        change(&mut new);
        catch_unwind(|| check_json(&old, &new, false, "")).is_ok()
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
