//! What a question leaves out is settled rightly, or asked for.

use serde_json::{Value, json};

use crate::run::{Ran, run};

/// In `map`, `/` stands for a new line.
fn on_map(map: &str, question: &str) -> Ran {
    run(&format!("{question} --map -"), map.replace('/', "\n"))
}

fn answer(map: &str, question: &str) -> Value {
    on_map(map, &format!("{question} --format json")).json()
}

#[test]
fn a_mark_stands_for_its_squares() {
    let maze = "#####/#S..#/#.#E#/#####";
    for kind in ["manhattan", "4-way", "wazir"] {
        assert_eq!(answer(maze, &format!("path S E --piece {kind}"))["cost"], 3);
    }
    assert_eq!(answer(maze, "path chebyshev@S E")["piece"], "king");
    let hall = "#######/#A..#B#/#.#...#/#######";
    assert_eq!(answer(hall, "meet A B --piece wazir")["cost"], 6);
    assert_eq!(
        answer("K.K/.@.", "meet K --among @ --piece wazir")["cost"],
        4
    );
    assert_eq!(answer("#../..@", "path wazir@# @")["cost"], 3);
    let exits = on_map("E...E", "flow E --piece wazir --format csv");
    assert_eq!(exits.out, "0,1,2,1,0\n");
}

#[test]
fn a_mark_that_is_unclear_is_bad_input() {
    on_map("S.S.E", "path S E --piece wazir").fails(2, &["`S` is drawn 2 times"]);
    on_map("S.E.E", "path S E --piece wazir").fails(2, &["`E` is drawn 2 times"]);
    on_map("S...", "path S E --piece wazir").fails(2, &["`E` is not drawn"]);
    on_map("S.B.E", "path S E --piece wazir").fails(2, &["`B`"]);
    run("path S E", "").fails(2, &["not a square"]);
}

#[test]
fn a_map_has_its_own_kind_or_asks_for_one() {
    let offers = ["--piece manhattan", "--piece octile", "--piece knight"];
    let maze = "#####/#...#/#.#.#/#####";
    for question in ["path 1,1 3,2", "meet 1,1 3,2", "distances 1,1", "flow 1,1"] {
        on_map(maze, question).fails(2, &offers);
    }
    assert_eq!(answer(maze, "meet wazir@1,1 wazir@3,2")["cost"], 3);
    assert_eq!(answer("K../...", "path 0,1 2,0")["piece"], "knight");
    assert_eq!(answer("K../...", "path 0,0 2,0")["piece"], "king");
    assert_eq!(
        answer("K../...", "meet 0,1")["routes"][1]["piece"],
        "knight"
    );
    let moving_ai = "type octile/height 3/width 4/map/..../..../....";
    assert_eq!(answer(moving_ai, "path 0,0 1,1")["piece"], "octile");
    assert_eq!(answer(moving_ai, "tour")["piece"], "knight");
    assert_eq!(answer("..../..../....", "tour")["piece"], "knight");
}

#[test]
fn a_scenario_and_a_batch_have_the_maps_kind() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.display().to_string()
    };
    let rows = file("rows", "0 m 2 2 0 0 1 1 1.41\n0 m 2 2 1 1 0 0 1.41\n");
    let map = "type octile/height 2/width 2/map/../..";
    let trips = on_map(map, &format!("path --scen {rows}"));
    assert_eq!(trips.out, "1.41421356\n1.41421356\n");
    let meeting = answer(map, &format!("meet --scen {rows} --agents 2"));
    assert_eq!(meeting["routes"][0]["piece"], "octile");
    let cases = file("cases", "0,0 1,1\n");
    on_map("../..", &format!("batch {cases}")).fails(2, &["--piece manhattan"]);
}

#[test]
fn a_tour_starts_from_the_drawn_piece() {
    assert_eq!(on_map(".N.../...../...../...../.....", "tour").code, 1);
    let from_the_middle = answer("...../...../..N../...../.....", "tour");
    assert_eq!(from_the_middle["path"][0], json!([2, 2]));
    on_map("N.N/...", "tour").fails(2, &["2 pieces are drawn", "--start 0,0"]);
}

#[test]
fn steps_that_tell_up_from_down_need_offsets_on_a_map() {
    on_map("./.", "path 0,0 0,1 --piece steps:0,1").fails(2, &["offsets:0,1", "offsets:0,-1"]);
    let down = answer("./.", "path 0,0 0,1 --piece offsets:0,1");
    assert_eq!(
        [&down["cost"], &down["piece"]],
        [&json!(1), &json!("offsets:0,1")]
    );
    assert_eq!(
        answer("./.", "path 0,0 0,1 --piece steps:0,1/0,-1")["cost"],
        1
    );
    assert_eq!(run("path a1 a2 --piece steps:0,1", "").code, 0);
}

#[test]
fn a_map_that_the_playground_saved_is_read_whole() {
    let saved = |fields: &str, map: &str| format!("#knightmeet v=2&{fields}/{map}");
    let row = saved(
        "board=5x1&pieces=wazir@a1+wazir@e1&objective=longest",
        ".....",
    );
    assert_eq!(answer(&row, "meet")["cost"], 2);
    assert_eq!(answer(&row, "meet --objective total")["cost"], 4);
    assert_eq!(answer(&row, "meet wazir@a1 wazir@c1")["cost"], 1);

    let fields = "board=3x2&squares=pairs&pieces=wazir:weight%3D2@0,0+wazir@2,0&objective=total";
    assert_eq!(answer(&saved(fields, "1,-1,1/1,20,1"), "meet")["cost"], 23);

    let fields = "board=3x2&pieces=wazir@a2+wazir@c2&collisions=off&objective=total";
    assert_eq!(
        answer(&saved(fields, ".../#.#"), "meet --among b1")["cost"],
        5
    );

    let up = saved(
        "board=1x2&pieces=steps:0,1@a1+steps:0,1@a2&objective=total",
        "2/.",
    );
    assert_eq!(answer(&up, "meet")["routes"][0]["piece"], "offsets:0,-1");

    let tied = saved("board=2x3&pieces=W@a1+W@b3&objective=total", "../#./..");
    let plain = run("meet W@a1 W@b3 --board 2x3 --block a2 --format json", "");
    assert_eq!(answer(&tied, "meet"), plain.json());

    let solo = saved("board=2x1&pieces=a1&tour=wazir@b1&objective=total", "..");
    assert_eq!(answer(&solo, "tour")["path"], json!([[1, 0], [0, 0]]));
    let solo = saved("board=2x1&pieces=a1&flow=wazir@b1&objective=total", "..");
    assert_eq!(on_map(&solo, "flow --format csv").out, "1,0\n");

    let resized = saved("board=3x1&pieces=a1&objective=total", "..");
    on_map(&resized, "meet").fails(2, &["board=3x1, but the map is 2x1"]);
}

#[test]
fn a_saved_map_keeps_its_places_its_goal_and_its_hexes() {
    let saved = |fields: &str, map: &str| format!("#knightmeet v=3&{fields}&objective=total/{map}");
    let apart = saved("board=5x1&pieces=W@a1+W@b1+W@e1&places=2", ".....");
    assert_eq!(answer(&apart, "meet")["cost"], 1);
    assert_eq!(answer(&apart, "meet --places 1")["cost"], 4);
    assert_eq!(answer(&apart, "meet W@a1 W@e1")["cost"], 4);
    on_map(&apart, "meet --all").fails(2, &["saved with several places"]);

    let onward = saved("board=5x1&pieces=W@a1+W@b1&then=W@e1", ".....");
    assert_eq!(answer(&onward, "meet")["cost"], 4);
    assert_eq!(answer(&onward, "meet --then c1")["cost"], 2);

    let hexes = saved("board=2x2&grid=odd-r&squares=pairs&pieces=1,0+0,1", "../..");
    assert_eq!(answer(&hexes, "meet")["cost"], 1);
}

#[test]
fn a_units_name_wins_over_betza_and_squares() {
    for name in ["car", "dwarf", "robot1"] {
        let question = format!("path {name}@a1 a3 --unit {name}=wazir --format json");
        let route = run(&question, "").json();
        assert_eq!([&route["piece"], &route["cost"]], [&json!(name), &json!(2)]);
    }
}

#[test]
fn a_route_keeps_to_the_straight_line() {
    let route = run("path a5 h5 --piece king --format json", "").json();
    let along_the_rank: Vec<_> = (0..8).map(|x| [x, 4]).collect();
    assert_eq!(route["path"], json!(along_the_rank));
}

#[test]
fn a_letter_gives_its_mark_a_kind() {
    let question = "meet A B --letter A=wazir --letter B=king";
    let routes = &answer("A..B/....", question)["routes"];
    let kinds: Vec<_> = routes
        .as_array()
        .unwrap()
        .iter()
        .map(|it| &it["piece"])
        .collect();
    assert_eq!(kinds, ["wazir", "king"]);
}

#[test]
fn a_bare_square_never_doubles_a_drawn_piece() {
    on_map("K..N", "meet 0,0").fails(2, &["takes part already", "KIND@0,0"]);
    let routes = &answer("K..K", "meet rook@0,0")["routes"];
    assert_eq!(routes.as_array().unwrap().len(), 3);
}
