//! `knightmeet meet --no-collisions`, and each of its formats.

use std::fs;

use knightmeet::{Board, Piece, Square};
use serde_json::json;

use crate::run::{Ran, run};
use crate::support::plans::replay_paths;

/// Two wazirs both need the middle of a T.
fn on_a_t(options: &str) -> Ran {
    run(
        &format!("meet 0,0 2,0 --map - --piece wazir --among 1,1 {options}"),
        "...\n#.#\n",
    )
}

#[test]
fn text_shows_the_waits_and_what_they_cost() {
    let ran = on_a_t("--no-collisions");
    for words in [
        "5 steps in total",
        "1 step more than the ordinary meeting's 4",
        "2 moves, 1 wait",
        "(wait 1)",
    ] {
        assert!(ran.out.contains(words), "no {words:?} in {ran:?}");
    }
}

#[test]
fn json_repeats_a_square_for_a_wait() {
    let answer = on_a_t("--no-collisions --all --format json").json();
    assert_eq!(
        (&answer["cost"], &answer["cost_with_collisions"]),
        (&json!(5), &json!(4))
    );
    assert_eq!(answer["squares"], json!([[1, 1]]));
    let path = [[2, 0], [2, 0], [1, 0], [1, 1]];
    let waiter =
        json!({"piece": "wazir", "from": [2, 0], "cost": 3, "moves": 2, "waits": 1, "path": path});
    assert_eq!(answer["routes"][1], waiter);
}

#[test]
fn a_plan_has_every_piece_on_every_line() {
    let lines = "0:(0,0),(2,0),\n1:(1,0),(2,0),\n2:(1,1),(1,0),\n3:(1,1),(1,1),\n";
    assert_eq!(on_a_t("--no-collisions --format plan").out, lines);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("t.plan");
    on_a_t(&format!("--no-collisions --output {}", file.display()));
    assert_eq!(fs::read_to_string(file).unwrap(), lines);
}

#[test]
fn a_plan_counts_rows_from_the_top_of_a_chessboard() {
    let ran = run(
        "meet a1 a3 b1 b2 --piece wazir --among c2 --no-collisions --format plan",
        "",
    );
    let mut paths = vec![Vec::new(); 4];
    for line in ran.out.lines() {
        let pairs = line
            .split_once(":(")
            .unwrap()
            .1
            .strip_suffix("),")
            .unwrap()
            .split("),(");
        for (path, pair) in paths.iter_mut().zip(pairs) {
            let (x, row) = pair.split_once(',').unwrap();
            path.push(Square::new(
                x.parse().unwrap(),
                7 - row.parse::<i64>().unwrap(),
            ));
        }
    }
    let (goal, wazir) = (Square::new(2, 1), "wazir".parse::<Piece>().unwrap());
    let paths: Vec<_> = paths
        .iter()
        .map(|path| &path[..=path.iter().position(|&at| at == goal).unwrap()])
        .collect();
    let pieces = [(0, 0), (0, 2), (1, 0), (1, 1)].map(|start| wazir.at(start));
    let times = replay_paths(&Board::default(), &pieces, &[goal], &paths);
    assert_eq!(times.iter().sum::<u64>(), 9);
}

#[test]
fn the_picture_marks_the_waits() {
    let svg = on_a_t("--no-collisions --format svg").out;
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let numbers_in = |part| {
        let parts = picture
            .descendants()
            .filter(|node| node.attribute("data-part") == Some(part));
        let texts = parts
            .flat_map(|node| node.children())
            .filter(|node| node.has_tag_name("text"));
        texts.filter_map(|node| node.text()).collect::<Vec<_>>()
    };
    assert_eq!(numbers_in("waits"), ["1"]);
    assert_eq!(numbers_in("numbers"), ["1", "2", "2", "3"]);
}

#[test]
fn a_scenario_that_repeats_a_start_names_both_rows() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("t.scen");
    let rows = [0, 2, 1, 2].map(|x| format!("0\tt.map\t3\t2\t{x}\t0\t1\t1\t2\n"));
    fs::write(&file, format!("version 1\n{}", rows.concat())).unwrap();
    let with = |agents| {
        let options = format!("--scen {} --agents {agents}", file.display());
        run(
            &format!("meet --map - --piece wazir --no-collisions {options}"),
            "...\n#.#\n",
        )
    };
    assert_eq!(with(3).code, 0);
    with(4).fails(
        2,
        &[
            "scenario row 2 and scenario row 4 both start on 2,0",
            "--agents 3",
        ],
    );
}

#[test]
fn each_failure_has_its_exit_code() {
    run("meet a1 b3 --piece rook --no-collisions", "").fails(3, &["rides"]);
    run("meet a1 b3 a1 --no-collisions", "").fails(2, &["pieces 1 and 3"]);
    on_a_t("--no-collisions --time-limit 1e-9").fails(3, &["gave up", "--time-limit 60"]);
    on_a_t("--format plan").fails(2, &["--no-collisions"]);
    on_a_t("--time-limit 5").fails(2, &["--no-collisions"]);
    on_a_t("--no-collisions --no-routes --format plan").fails(2, &["--no-routes"]);
    on_a_t("--no-collisions --all --format plan").fails(2, &["leave out --all"]);
    on_a_t("--no-collisions --heat --format svg").fails(2, &["--heat"]);
    let apart = run("meet a1 a2 --piece ferz --no-collisions --format json", "");
    assert_eq!((apart.code, &apart.json()["cost"]), (1, &json!(null)));
}

#[test]
fn a_plan_is_empty_where_there_is_no_meeting() {
    let apart = run("meet a1 a2 --piece ferz --no-collisions --format plan", "");
    assert_eq!((apart.code, &*apart.out), (1, ""));
    assert!(apart.err.starts_with("No meeting: "), "{apart:?}");
}
