//! `meet --format csv`

use serde_json::{Value, json};

use crate::run::{finish, knightmeet, run};

/// The rows as objects, read by a CSV reader that is not ours. An empty field is null.
fn rows(text: &str) -> Vec<Value> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().unwrap().clone();
    let value = |field: &str| match field {
        "" => Value::Null,
        _ => field.parse().unwrap_or(json!(field)),
    };
    let row = |record: csv::StringRecord| header.iter().zip(record.iter().map(value)).collect();
    reader.records().map(Result::unwrap).map(row).collect()
}

#[test]
fn each_row_says_what_json_says_of_the_piece() {
    for question in [
        "meet 2,5@a1 steps:1,0/0,1/-1,-1@h8 octile:weight=3@d4 kärra@b7 --unit kärra=king",
        "meet -3,4 1000000000,0 -5,-6 --board infinite",
        "meet 0,0 0,2 0,1 --map - --piece wazir --among 3,1 --no-collisions",
    ] {
        let ask = |format| run(&format!("{question} --format {format}"), ".###\n....\n.###");
        let (meeting, table) = (ask("json").json(), rows(&ask("csv").out));
        let row = |route: &Value| {
            json!({
                "piece": route["piece"], "x": route["from"][0], "y": route["from"][1],
                "weight": route["weight"].as_u64().unwrap_or(1),
                "meet_x": meeting["square"][0], "meet_y": meeting["square"][1],
                "cost": route["cost"], "moves": route["moves"],
                "waits": route["waits"].as_u64().unwrap_or(0), "path": route["path"],
            })
        };
        assert_eq!(
            table,
            Vec::from_iter(meeting["routes"].as_array().unwrap().iter().map(row))
        );
    }
}

#[test]
fn a_file_that_ends_in_csv_is_a_list_of_the_same_pieces() {
    let folder = tempfile::tempdir().unwrap();
    let ask = |arguments: &str| {
        finish(
            knightmeet().args(arguments.split(' ')).current_dir(&folder),
            "",
        )
    };
    let question = "meet 2,5@a1 steps:1,0/0,1/-1,-1@h8 K:weight=2@d4";
    assert_eq!(ask(&format!("{question} --output trips.csv")).code, 0);
    assert_eq!(
        ask("meet --pieces trips.csv --format json").json(),
        ask(&format!("{question} --format json")).json()
    );
}

#[test]
fn what_is_not_known_stays_empty() {
    let ran = run("meet b2 d3 f4 --no-routes --format csv", "");
    assert!(ran.out.ends_with("\n\"knight\",5,3,1,3,2,,,,\n"), "{ran:?}");
    for question in ["B@c1 B@f1", "F@c1 F@f1 --no-collisions"] {
        let ran = run(&format!("meet {question} --format csv"), "");
        ran.fails(1, &["No meeting", "different colours"]);
        assert!(
            rows(&ran.out).len() == 2 && ran.out.ends_with("\",5,0,1,,,,,,\n"),
            "{ran:?}"
        );
    }
    run("meet a1 b3 --all --format csv", "").fails(2, &["--format json"]);
}

#[test]
fn no_name_can_be_a_formula_or_leave_its_field() {
    for name in ["+cart", "-cart", "@cart", "\"cart", "cart\",1", "cart\n1"] {
        let unit = format!("--unit={name}=king");
        finish(knightmeet().args(["meet", "a1", "--format=csv", &unit]), "")
            .fails(2, &["cannot name a unit"]);
    }
}
