//! `flow` and `--within`.

use serde_json::json;

use crate::run::run;

#[test]
fn json_has_the_goals_the_costs_and_the_next_squares() {
    let ran = run("flow 0,0 --map - --piece wazir --format json", "3.#\n#2.\n");
    let expected = json!({
        "piece": "wazir",
        "to": [[0, 0]],
        "rows": [[0, 3, null], [null, 4, 6]],
        "next": [[null, [0, 0], null], [null, [1, 0], [1, 1]]],
        "goal": [[0, 0, null], [null, 0, 0]],
        "width": 3, "height": 2, "origin": "top-left",
    });
    assert_eq!(ran.json(), expected);
}

#[test]
fn each_square_tells_the_first_index_of_its_goal() {
    let arguments = "flow 3,0 0,0 3,0 --map - --piece wazir";
    let field = run(&format!("{arguments} --format json"), "....#.\n").json();
    assert_eq!(field["goal"], json!([[1, 1, 0, 0, null, null]]));
    let text = run(arguments, "....#.\n").out;
    assert!(text.contains("0  0,0 0,0 3,0 3,0   #   -\n"), "{text}");
}

#[test]
fn within_leaves_out_costs_and_next_squares_alike() {
    let field = run(
        "flow a1 --board 3x2 --piece octile --within 1.5 --format json",
        "",
    )
    .json();
    assert_eq!(field["rows"][0], json!([0.0, 1.0, null]));
    assert_eq!(field["next"][1], json!([[0, 0], [0, 0], null]));
    let ran = run(
        "distances a1 --board 4x1 --piece wazir --within 2 --format csv",
        "",
    );
    assert_eq!(ran.out, "0,1,2,\n");
    for cost in ["-1", "NaN", "far"] {
        run(&format!("flow a1 --within {cost}"), "").fails(2, &["0 or more"]);
    }
}

#[test]
fn arrows_point_as_the_board_is_drawn() {
    for (arguments, map) in [("a1 --board 1x2", ""), ("0,1 --map -", ".\n.\n")] {
        let ran = run(&format!("flow {arguments} --piece wazir"), map);
        assert!(ran.out.contains("1↓"), "{ran:?}");
    }
}

#[test]
fn goals_come_from_the_arguments_and_then_from_a_file() {
    let field = run("flow a1 --goals - --format json", "x,y\n7,7\n3,2\n").json();
    assert_eq!(field["to"], json!([[0, 0], [7, 7], [3, 2]]));
    run("flow --goals -", "").fails(2, &["no goal"]);
    run("flow", "").fails(2, &["GOAL"]);
    run("flow a1 c3 --block c3", "").fails(2, &["the goal on c3", "wall"]);
    run("flow a1 --board infinite", "").fails(3, &["2^28"]);
}

#[test]
fn solid_pieces_are_walls_unless_they_stand_on_goals() {
    let costs = |solid| {
        let arguments = format!("flow a1 --map - --piece wazir --format csv {solid}");
        run(&arguments, "K.N.").out
    };
    assert_eq!([costs(""), costs("--solid")], ["0,1,2,3\n", "0,1,,\n"]);
}

#[test]
fn a_route_has_its_weight_and_its_own_cost() {
    let arguments = "meet wazir:weight=3@a1 wazir:weight=2@c1 wazir@a1 --board 3x1 --format json";
    let meeting = run(arguments, "").json();
    let routes = &meeting["routes"];
    assert_eq!(
        (&meeting["cost"], &routes[1]["cost"]),
        (&json!(4), &json!(2))
    );
    assert_eq!(
        (&routes[0]["weight"], routes[2].get("weight")),
        (&json!(3), None)
    );
}

#[test]
fn within_takes_in_a_cost_that_is_printed_as_the_limit() {
    for question in ["distances", "flow"] {
        let b2 = |limit: &str| {
            let line = format!("{question} a1 --piece octile --within {limit} --format json");
            run(&line, "").json()["rows"][1][1].to_string()
        };
        assert_eq!(b2("1.41421356"), "1.41421356");
        assert_eq!(b2("1.414213559"), "null");
        assert_eq!(b2("1.41421355"), "null");
    }
    let short = run(
        "distances a1 --piece wazir --within 0.999999999 --format json",
        "",
    );
    assert_eq!(short.json()["rows"][0][1], json!(null));
}
