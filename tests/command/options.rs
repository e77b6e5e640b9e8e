//! What each option does, and the JSON that scripts depend on.

use serde_json::{Value, json};

use crate::run::{finish, knightmeet, run};

fn answer(arguments: &str, input: &str) -> Value {
    run(&format!("{arguments} --format json"), input).json()
}

fn kinds_and_starts(meeting: &Value) -> Vec<String> {
    let routes = meeting["routes"].as_array().unwrap();
    routes
        .iter()
        .map(|route| format!("{}{}", route["piece"].as_str().unwrap(), route["from"]))
        .collect()
}

#[test]
fn a_meeting_has_the_documented_json() {
    let route = |from, cost, path| json!({"piece": "knight", "from": from, "cost": cost, "moves": cost, "path": path});
    let routes = [
        route([1, 1], 1, vec![[1, 1], [3, 2]]),
        route([3, 2], 0, vec![[3, 2]]),
        route([5, 3], 1, vec![[5, 3], [3, 2]]),
    ];
    let expected = json!({"objective": "total", "cost": 2, "square": [3, 2], "name": "d3", "routes": routes,
        "width": 8, "height": 8, "origin": "bottom-left"});
    assert_eq!(answer("meet b2 d3 f4", ""), expected);
}

#[test]
fn all_among_and_no_routes() {
    let meeting = answer("meet a1 b3 --all --no-routes", "");
    assert_eq!(
        (&meeting["squares"], meeting.get("routes")),
        (&json!([[0, 0], [1, 2]]), None)
    );
    assert_eq!(answer("meet a1 b3 --among h8,d4", "")["name"], "d4");
    assert_eq!(
        answer("meet a1 b3 --among-file -", "Places\r\nH8\r\nD4\r\n")["cost"],
        3
    );
}

#[test]
fn pieces_come_drawn_then_typed_then_listed_then_from_the_scenario() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("list"),
        "(1,2)@2,2\noffsets:1,0/0,1@0,0\n",
    )
    .unwrap();
    std::fs::write(
        folder.path().join("scen"),
        "0 m 4 3 3 2 0 0 1\n0 m 4 3 1 1 0 0 1\n",
    )
    .unwrap();
    let arguments = "meet --map - --scen scen --agents 1 --pieces list 1,0 --piece wazir --letter H=horse --format json";
    let ran = finish(
        knightmeet().args(arguments.split(' ')).current_dir(&folder),
        "..K.\nH...\n....\n",
    );
    let expected = [
        "king[2,0]",
        "horse[0,1]",
        "wazir[1,0]",
        "knight[2,2]",
        "offsets:0,1/1,0[0,0]",
        "wazir[3,2]",
    ];
    assert_eq!(kinds_and_starts(&ran.json()), expected);
    assert_eq!(ran.json()["origin"], "top-left");
}

#[test]
fn a_fen_gives_one_sides_pieces_and_walls() {
    assert_eq!(
        kinds_and_starts(&answer("meet --fen k10/P9Q/R9*", "")),
        ["queen[10,1]", "rook[0,0]"]
    );
    assert_eq!(
        kinds_and_starts(&answer("meet --fen k10/P9Q/R9* --side black", "")),
        ["king[0,2]"]
    );
    assert_eq!(
        answer("distances a1 --fen 2/p*/R1", "")["rows"],
        json!([[0, 1], [null, null], [null, null]])
    );
}

#[test]
fn a_piece_drawn_on_the_start_sets_the_kind_unless_piece_does() {
    assert_eq!(answer("path a1 d1 --fen 4/R3", "")["cost"], 1);
    assert_eq!(answer("path a1 d1 --fen 4/RN2 --piece king", "")["cost"], 3);
    assert_eq!(run("batch --fen 4/R3", "a1 d1\n").out, "1\n");
    assert_eq!(
        run("batch --fen 4/R3 --piece king", "a1 d1\nQ@a1 d1\n").out,
        "3\n1\n"
    );
}

#[test]
fn forward_is_up_as_drawn_on_a_map_too() {
    assert_eq!(
        answer("path a1 b3 --map - --piece fN", "..\n..\n..")["path"],
        json!([[0, 2], [1, 0]])
    );
    assert_eq!(
        run("distances a1 --map - --piece fW --format csv", "..\n3.\n..").out,
        "4,\n3,\n0,\n"
    );
}

#[test]
fn octile_costs_always_have_eight_decimals() {
    assert!(
        run("meet octile@a1 K@a1 --format json", "")
            .out
            .contains(r#""cost":0.00000000,"#)
    );
    assert_eq!(
        run("batch --piece octile", "a1 a3\na1 b2\n").out,
        "2.00000000\n1.41421356\n"
    );
    let rows = "version 1.0\n0 m 8 8 0 0 0 2 2\n0 m 8 8 0 0 7 7 0\n";
    assert_eq!(
        run("path --scen - --piece octile --block g8,h7", rows).out,
        "2.00000000\n-1\n"
    );
}

#[test]
fn no_answer_exits_with_1_and_says_why() {
    let cases = [
        (
            "meet B@a1 N@c5 B@c1 B@a2",
            "",
            "the bishop on a2 is cut off from the bishop on a1 and the bishop on c1: they stand on different colours",
        ),
        (
            "meet --map -",
            "K.#.\n.K#K",
            "the king on 3,1 is cut off from the king on 0,0 and the king on 1,1: walls separate them",
        ),
        ("meet a1 b2 --board 3", "", "the knight on b2 has no move"),
        (
            "meet B@a1 B@c1 --among a2",
            "",
            "none of the meeting places",
        ),
        ("path a1 b2 --piece octile --block a2,b1", "", "has no move"),
    ];
    for (arguments, input, reason) in cases {
        let ran = run(arguments, input);
        assert!(ran.code == 1 && ran.out.contains(reason), "{ran:?}");
        let json = answer(arguments, input);
        assert!(json["cost"].is_null() && json["reason"].as_str().unwrap().contains(reason));
    }
}

#[test]
fn batch_writes_a_meeting_a_line_and_counts_no_meeting_as_answered() {
    let ran = run(
        "batch --piece bishop --objective longest --format json",
        "a1 c1\na1 a2\n",
    );
    let lines: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        lines[0],
        answer(
            "meet a1 c1 --piece bishop --objective longest --no-routes",
            ""
        )
    );
    assert_eq!((ran.code, &lines[1]["cost"]), (0, &Value::Null));
    assert_eq!(run("batch --piece bishop", "a1 a2\n").out, "-1\n");
}

#[test]
fn text_answers_in_the_questions_notation() {
    assert!(run("meet 1,1 3,2 5,3", "").out.starts_with("Meet on 3,2"));
    assert!(
        run("meet N@a1 --map -", "..\n..")
            .out
            .starts_with("Meet on a1")
    );
    assert!(run("meet --map -", "..\nK.").out.starts_with("Meet on 0,1"));
}

#[test]
fn colour_is_for_terminals_and_no_color_wins() {
    let coloured = |variables: &[&str]| {
        let mut command = knightmeet();
        command
            .args(["meet", "a1", "h8"])
            .envs(variables.iter().map(|name| (name, "1")));
        finish(&mut command, "").out.contains('\u{1b}')
    };
    assert!(coloured(&["CLICOLOR_FORCE"]));
    assert!(!coloured(&[]) && !coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn output_replaces_its_file_only_with_a_whole_answer() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("answers.json");
    std::fs::write(&file, "old").unwrap();
    let batch = |input| finish(knightmeet().args(["batch", "--output"]).arg(&file), input);
    assert_eq!(batch("e2 e4\ne2 z9\n").code, 2);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(batch("e2 e4\n").code, 0);
    assert_eq!(
        std::fs::read_to_string(&file)
            .unwrap()
            .parse::<Value>()
            .unwrap()["cost"],
        2
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    finish(
        knightmeet()
            .args(["meet", "a1", "--output"])
            .arg(file.join("below")),
        "",
    )
    .fails(4, &["cannot be written"]);
}

#[test]
#[cfg(unix)]
fn a_killed_run_leaves_no_file() {
    use std::io::Write;
    use std::os::unix::process::ExitStatusExt;

    let folder = tempfile::tempdir().unwrap();
    let files = || folder.path().read_dir().unwrap().map(Result::unwrap);
    let mut child = knightmeet()
        .args(["batch", "--output"])
        .arg(folder.path().join("answers"))
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    while !files().any(|file| file.metadata().is_ok_and(|file| file.len() > 0)) {
        input.write_all(b"e2 e4\n").unwrap();
    }
    let kill = format!("kill {}", child.id());
    std::process::Command::new("sh")
        .args(["-c", &kill])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!(files().count(), 0);
}

#[test]
fn text_shows_a_long_route_as_legs() {
    let ran = run("path 0,0 4000,2000 --board 4001", "");
    assert!(ran.out.ends_with("from 0,0 → (+2,+1) × 2000\n"), "{ran:?}");
}

#[test]
fn help_completions_and_the_man_page_cover_the_options() {
    for arguments in [
        "meet --help",
        "completions bash",
        "completions zsh",
        "completions fish",
        "man",
    ] {
        let ran = run(arguments, "");
        assert!(ran.code == 0 && ran.out.contains("among"), "{arguments}");
    }
    assert!(run("--help", "").out.contains("knightmeet meet b2 d3 f4"));
}
