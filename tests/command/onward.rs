//! Delays, the trip after a meeting, and real weights, in each format.

use serde_json::json;

use crate::run::run;

/// The late wazir is as near the dock as the early one is far from it.
const HANDOVER: &str = "meet wazir@a1 wazir:delay=2@e1 --board 8x2 --objective longest --then h1";

#[test]
fn the_trip_after_is_added_once_and_has_a_route() {
    let answer = run(&format!("{HANDOVER} --all --format json"), "").json();
    assert_eq!(answer["cost"], 7);
    assert_eq!(
        answer["squares"],
        json!([[3, 0], [4, 0], [5, 0], [6, 0], [7, 0]])
    );
    assert_eq!(answer["routes"][0].get("delay"), None);
    assert_eq!(answer["routes"][1]["delay"], 2);
    assert_eq!(answer["onward"]["piece"], "wazir");
    assert_eq!(
        answer["onward"]["path"],
        json!([[3, 0], [4, 0], [5, 0], [6, 0], [7, 0]])
    );
    let bare = run(&format!("{HANDOVER} --no-routes --format json"), "").json();
    assert_eq!(
        (bare.get("routes"), &bare["onward"]),
        (None, &answer["onward"])
    );
}

#[test]
fn text_and_pictures_show_the_trip_after() {
    let text = run(HANDOVER, "").out;
    assert!(text.starts_with("Meet on d1: the last arrival and the trip after cost 7."));
    assert!(text.contains("1 move, starts 2 late"), "{text}");
    assert!(
        text.contains("Then the wazir goes on to h1: 4 moves."),
        "{text}"
    );
    let svg = run(&format!("{HANDOVER} --format svg --heat"), "").out;
    assert!(svg.contains("then wazir: 4 moves") && svg.contains("goal of the trip after"));
}

#[test]
fn the_csv_reads_back_as_the_same_pieces() {
    let question = "--board 8x2 --then king:weight=0.5@h2";
    let csv = run(
        &format!("meet N:weight=0.25@a1 K:delay=1.5@e1 {question} --format csv"),
        "",
    )
    .out;
    let rows: Vec<&str> = csv.lines().collect();
    assert!(
        rows[0].ends_with("path,delay,then_x,then_y,then_weight,then_cost,then_moves,then_path")
    );
    assert!(
        rows[1].contains(",0,7,1,0.5,3,3,") && rows[2].ends_with(",1.5,,,,,,"),
        "{csv}"
    );
    let again = run(&format!("meet --pieces - {question} --format csv"), &csv);
    assert_eq!(again.out, csv, "{again:?}");
}

#[test]
fn the_onward_piece_is_the_first_without_its_weight_and_delay() {
    let answer = run(
        "meet K:weight=9:delay=4@a1 N@b3 --then c1 --format json",
        "",
    )
    .json();
    assert_eq!(
        (&answer["onward"]["piece"], &answer["cost"]),
        (&json!("king"), &json!(7))
    );
}

#[test]
fn no_way_on_is_told_from_no_meeting() {
    let ran = run("meet B@a1 B@c1 --then b1", "");
    assert_eq!(ran.code, 1);
    assert!(
        ran.out
            .contains("nowhere from which the bishop can go on to b1"),
        "{ran:?}"
    );
    let ran = run("meet B@a1 B@b1 --then c1", "");
    assert!(
        ran.code == 1 && ran.out.contains("different colours"),
        "{ran:?}"
    );
    run("meet a1 b1 --then c1 --block c1", "").fails(2, &["the trip after on c1", "wall"]);
    run("meet a1 b1 --then c1 --no-collisions", "").fails(3, &["a trip after"]);
}

#[test]
fn delays_on_a_vast_board_add_to_a_total() {
    let far = "meet 0,0 N:delay=5@1000000000,0 --board infinite --format json";
    assert_eq!(run(far, "").json()["cost"], 500_000_005);
    let near =
        "meet K@0,0 K:weight=0.5:delay=3@9,0 --board infinite --objective longest --then -20,0";
    assert_eq!(
        run(&format!("{near} --format json"), "").json()["cost"],
        20.0
    );
}
