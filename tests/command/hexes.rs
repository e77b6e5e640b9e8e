//! `--grid`.

use serde_json::json;

use crate::run::run;

#[test]
fn json_names_the_layout_and_counts_from_the_top_left() {
    let route = run("path 0,0 3,3 --board 4 --grid odd-r --format json", "").json();
    let facts = ["piece", "cost", "grid", "origin"].map(|key| route[key].clone());
    assert_eq!(
        facts,
        [json!("hex"), json!(5), json!("odd-r"), json!("top-left")]
    );
}

#[test]
fn rows_are_staggered_and_arrows_point_as_drawn() {
    let text = run("flow 1,1 --board 3 --grid even-r", "").out;
    let expected = [
        "0     1↘  1↙  2←",
        "1   1→  0   1←",
        "2     1↗  1↖  2←",
        "       0   1   2",
    ];
    assert_eq!(text.lines().skip(2).collect::<Vec<_>>(), expected);
}

#[test]
fn shoved_columns_have_lines_of_their_own() {
    let text = run("distances 0,0 --board 3x2 --grid odd-q", "").out;
    let expected = ["0  0   2", "     1", "1  1   2", "     2", "   0 1 2"];
    assert_eq!(text.lines().skip(2).collect::<Vec<_>>(), expected);
}

#[test]
fn a_picture_may_be_staggered_and_have_marks() {
    let ran = run(
        "path S E --map - --grid odd-r --format json",
        "S # E\n . . #\n# # #\n",
    );
    assert_eq!(ran.json()["path"], json!([[0, 0], [0, 1], [1, 1], [2, 0]]));
}

#[test]
fn indents_must_agree_with_the_layout() {
    let ask = |layout: &str, map: &str| run(&format!("path 0,0 1,2 --map - --grid {layout}"), map);
    for map in [" . 2\n. .\n 3 .\n", " ..\n..\n ..\n", "..\n  ..\n   ..\n"] {
        assert_eq!(ask("even-r", map).code, 0, "{map}");
        ask("odd-r", map).fails(2, &["not indented as odd-r"]);
        ask("odd-q", map).fails(2, &["indented"]);
    }
    ask("odd-r", "..\n ..\n..\n  ..\n").fails(2, &["not indented as odd-r"]);
}

#[test]
fn a_long_batch_takes_no_short_cut_that_is_for_squares() {
    let ran = run("batch --grid odd-q", "a1 h8 a8\n".repeat(1000));
    let one = run("meet a1 h8 a8 --grid odd-q --format json", "").json();
    assert_eq!(ran.out, format!("{}\n", one["cost"]).repeat(1000));
    let case = run("batch --grid odd-q --format json", "a8 a8 h8\n").json();
    assert_eq!(case["square"], json!([0, 0]));
}

#[test]
fn what_hexes_do_not_take_is_named() {
    run("path a1 b2 --piece hex", "").fails(2, &["--grid odd-r"]);
    run("path a1 b2 --grid odd-r --piece king", "").fails(2, &["its one kind is hex"]);
    run("batch --board 500 --grid odd-r --piece knight", "a1 b3\n").fails(2, &["has hexes"]);
    run("batch --grid odd-r --piece knight", "a1 b3\n").fails(2, &["has hexes"]);
    run("meet --map - --grid odd-r", "N.N\n").fails(2, &["has hexes"]);
    run("path a1 b2 --grid pointy", "").fails(2, &["odd-r, even-r, odd-q, even-q"]);
    run("tour --grid odd-r", "").fails(3, &["tours do not cover"]);
    run("path 0,0 1,1 --grid odd-r --board infinite", "").fails(3, &["2^28"]);
}
