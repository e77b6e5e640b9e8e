//! `meet --places` in each format, and its exit codes.

use serde_json::json;

use crate::run::run;

const TWO_CAMPS: &str = "meet a1 a2 a3 h6 h7 h8 --piece king";

#[test]
fn json_lists_the_places_and_gives_each_route_its_own() {
    let answer = run(&format!("{TWO_CAMPS} --places 2 --format json"), "").json();
    assert_eq!(
        (&answer["cost"], &answer["lower_bound"]),
        (&json!(4), &json!(4))
    );
    let places = json!([{"square": [0, 1], "name": "a2"}, {"square": [7, 6], "name": "h7"}]);
    assert_eq!(answer["places"], places);
    let routes = answer["routes"].as_array().unwrap().iter();
    assert!(routes.map(|route| &route["place"]).eq(&[0, 0, 0, 1, 1, 1]));
    assert_eq!((answer.get("square"), answer.get("name")), (None, None));
}

#[test]
fn json_has_one_square_only_where_one_place_was_asked_for() {
    let one = run("meet d4 d4 --places 1 --format json", "").json();
    assert_eq!(
        (&one["name"], &one["places"][0]["name"]),
        (&json!("d4"), &json!("d4"))
    );
    let two = run("meet d4 d4 --places 2 --format json", "").json();
    assert_eq!((two.get("name"), &two["places"]), (None, &one["places"]));
}

#[test]
fn csv_gives_each_piece_its_place_even_without_routes() {
    let table = run(
        &format!("{TWO_CAMPS} --places 2 --no-routes --format csv"),
        "",
    )
    .out;
    let mut table = csv::Reader::from_reader(table.as_bytes());
    let column = table
        .headers()
        .unwrap()
        .iter()
        .position(|it| it == "meet_x")
        .unwrap();
    let columns = table.records().map(|row| row.unwrap()[column].to_owned());
    assert!(columns.eq(["0", "0", "0", "7", "7", "7"]));
}

#[test]
fn a_picture_colours_each_piece_and_route_by_its_place() {
    let svg = run(&format!("{TWO_CAMPS} --places 2 --format svg"), "").out;
    let picture = roxmltree::Document::parse(&svg).unwrap();
    let colours = |part: &str| -> Vec<&str> {
        let parts = picture
            .descendants()
            .filter(|it| it.attribute("data-part") == Some(part));
        let fills = parts.filter_map(|part| {
            let mut fills = part.descendants().filter_map(|it| it.attribute("fill"));
            fills.find(|&fill| fill != "#ffffff" && fill != "#ffd83d")
        });
        fills.collect()
    };
    let [first, second] = colours("goal")[..] else {
        panic!("{svg}");
    };
    assert_ne!(first, second);
    assert_eq!(
        colours("piece"),
        [first, first, first, second, second, second]
    );
    assert_eq!(colours("route"), [first, first, second, second]);
}

#[test]
fn a_plan_leaves_each_piece_on_its_own_place() {
    let question = "meet b1 d1 --board 6x1 --piece wazir --places 2 --no-collisions --format plan";
    let ran = run(&format!("{question} --among-file -"), "a1\nf1\n");
    assert_eq!(ran.out, "0:(1,0),(3,0),\n1:(0,0),(4,0),\n2:(0,0),(5,0),\n");
}

#[test]
fn what_it_does_not_take_is_named() {
    for (options, code, words) in [
        ("--places 0", 2, "how many places"),
        ("--places d4", 2, "--among takes squares"),
        ("--places 2 --all", 2, "--all"),
        ("--places 2 --heat --format svg", 2, "--heat"),
        ("--places 2 --gap -1", 2, "percentage"),
        ("--gap 1", 2, "--places"),
        ("--time-limit 1", 2, "--places"),
        ("--places 101", 3, "100 places"),
        ("--places 2 --no-collisions", 3, "a choice of places"),
        ("--places 2 --time-limit 1e-9", 3, "--time-limit"),
    ] {
        run(&format!("{TWO_CAMPS} {options}"), "").fails(code, &[words]);
    }
}

/// A search on hexes runs on a sheared board, where these two places come in the other order.
#[test]
fn on_hexes_each_piece_keeps_its_own_place() {
    let question = "meet 2,0 3,6 --board 8 --grid odd-r --places 2 --no-routes --format csv";
    let table = run(question, "").out;
    let mut table = csv::Reader::from_reader(table.as_bytes());
    let headers = table.headers().unwrap().clone();
    let column = |name| headers.iter().position(|it| it == name).unwrap();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 2);
    assert!(
        rows.iter()
            .all(|row| row[column("x")] == row[column("meet_x")])
    );
}
