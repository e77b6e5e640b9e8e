//! Bad input gets its exit code and a message that points.

use crate::run::{finish, knightmeet, run};

#[test]
fn bad_arguments_exit_with_2() {
    let cases: &[(&str, &[&str])] = &[
        ("meet a1 #b2 c3", &["`#` has no meaning", ":1:4"]),
        ("meet a1 --block c2#b3", &["`#` has no meaning"]),
        ("meet a1 --among d4,＃e5", &["`#` has no meaning"]),
        ("meet Na1", &["N@a1"]),
        ("path a1 Knight1", &["heading"]),
        ("meet a1 --piece cN", &["`c` (captures only)"]),
        ("meet --fen startpos", &["not a FEN"]),
        (
            "path a1 b1 --fen p1",
            &["the men that do not move are walls"],
        ),
        (
            "meet --fen Nn --letter N=horse --letter n=camel",
            &["both the horse and the camel"],
        ),
        ("meet a1 --output picture.PNG", &[".svg"]),
        ("b2 d3 f4", &["knightmeet meet b2"]),
        ("Cargo.toml", &["knightmeet batch FILE"]),
        ("meat b2", &["meet"]),
        ("meet", &["no pieces"]),
        (
            "meet a1 c2 --block c2",
            &["the knight on c2 is on a wall", ":1:4"],
        ),
        ("path a1 c2 --block c2", &["the goal on c2 is on a wall"]),
        (
            "meet a1 --among c2 --block c2",
            &["the meeting place on c2 is on a wall"],
        ),
        ("meet a1 j10", &["j10 is off the 8×8 board", "--board 10"]),
        ("path -3,4 0,0", &["-3,4 is off", "--board infinite"]),
        ("meet knigth@a1", &["did you mean knight?"]),
        ("meet a1 --piece Bishp", &["did you mean bishop?"]),
        ("meet n@a1", &["did you mean N?"]),
        ("meet a1 --piece unicorn", &["not a piece", "nightrider"]),
        ("meet a1 --piece L", &["C for the camel", "Z for the zebra"]),
        ("meet a1 --piece pR", &["`p` (a hopper)"]),
        ("meet a1 --piece 0,0", &["goes nowhere"]),
        ("meet steps:1,2/0,0@a1", &["goes nowhere"]),
        ("meet camel@", &["no square after the @"]),
        ("meet 1,2,3", &["ambiguous"]),
        ("meet a1 --board 0", &["no squares"]),
        ("meet a1 --board big", &["not a board's size"]),
        ("meet a1 --board 9 --fen 8", &["cannot be used with"]),
        (
            "meet --fen N7/7",
            &["rank 1 has 7 squares, but the top rank has 8", ":1:4"],
        ),
        ("meet --fen N?", &["`?` has no meaning"]),
        (
            "meet a1 --map nowhere.map",
            &["nowhere.map", "no such file"],
        ),
        ("meet --map - --pieces -", &["standard input"]),
    ];
    for (arguments, words) in cases {
        let ran = run(arguments, "..");
        ran.fails(2, words);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn bad_maps_exit_with_2() {
    let header = "type octile\nheight 2\nwidth 3\nmap\n";
    let cases: Vec<(String, &[&str])> = vec![
        ("3 3\nN.\n.K\n".into(), &[":2:1", "no line for its size"]),
        ("N.\n# #\n".into(), &[":2:2", "`space` is not a map letter"]),
        ("N\t\tK\n.\t\t.\n".into(), &[":1:3", "is empty"]),
        ("N,,K\n".into(), &[":1:3", "is empty"]),
        (
            "N\t.\t.\n\t\t\n.\t.\tK\n".into(),
            &[":2:", "row of empty cells"],
        ),
        ("N##\n   \n##K\n".into(), &[":2:", "row of empty cells"]),
        ("  #N\n#K  \n".into(), &[":2:1", "indented"]),
        ("version 1\n".into(), &["a scenario, not a map"]),
        (
            "...\n..\n".into(),
            &[":2:1", "2 squares, but the first row has 3"],
        ),
        (
            "...\n.x.\n".into(),
            &[":2:2", "`x` is not a map letter", "--letter x=KIND"],
        ),
        ("1,1,1\n1,,1,1\n".into(), &[":2:3", "is empty"]),
        ("1 1 1\n1 11\n".into(), &[":2:1", "the first row has 3"]),
        ("\n\n".into(), &["empty"]),
        (
            format!("{header}...\n"),
            &[":2:1", "promises 2 rows, but the file holds 1"],
        ),
        (format!("{header}...\n...\n...\n"), &[":7:1", "more rows"]),
        (
            format!("{header}...\n.5.\n"),
            &[":6:2", "`5` is not a map letter"],
        ),
        (
            format!("{header}W..\n...\n"),
            &["the octile on 0,0 is in water"],
        ),
        (
            "type octile\nheight 16384\nwidth 16384\nmap\n".into(),
            &["promises 16384 rows"],
        ),
        ("type octile\nheight 2\n".into(), &["inside its header"]),
    ];
    for (map, words) in cases {
        run("meet 0,0 --map -", map).fails(2, words);
    }
}

#[test]
fn a_scenario_row_that_does_not_fit_is_named_and_never_skipped() {
    let cases: [(&str, &[&str]); 4] = [
        ("0 m 8 8 0 0 8 0 1", &["8,0 is off the 8×8 board"]),
        (
            "0 m 8 8 2 1 0 0 1",
            &["the start on 2,1 is on a wall", "column first"],
        ),
        ("0 m 16 9 0 0 1 1 1", &["16×9 map", "8×8 board"]),
        ("0 m 8 8 0 0 1 1", &["9 fields, but has 8"]),
    ];
    for (row, words) in cases {
        let ran = run(
            "path --scen - --block c2",
            format!("version 1\n0 m 8 8 0 0 1 2 1\n{row}\n"),
        );
        ran.fails(2, words);
        ran.fails(2, &["scenario row 2", "<stdin>:3:"]);
    }
    run("meet --scen - --agents 2", "0 m 8 8 0 0 1 2 1").fails(2, &["too few rows", "--agents 1"]);
}

#[test]
fn each_limit_exits_with_3() {
    let crowd = "a1\n".repeat(100_001);
    let blank = "\n".repeat(17 << 20);
    let cases = [
        ("distances a1 --board 16385x16384", "", "2^28"),
        ("distances a1 --board infinite", "", "2^28"),
        (
            "meet a1 --map -",
            "type octile\nheight 99999999999999999999\nwidth 9\nmap\n",
            "2^28",
        ),
        ("meet a1 --map -", "type octile-corner\n", "octile-corner"),
        ("meet a1 --map -", &blank, "16 MiB"),
        ("meet a1 --board 10000000001", "", "10^10"),
        ("meet 10000000001,0 --board infinite", "", "10^10"),
        ("meet a1 --piece 1,1001", "", "1,000"),
        ("meet --pieces -", &crowd, "100,000"),
        ("batch", &crowd.replace('\n', " "), "100,000"),
        ("batch --method joint-bfs", "a1 a2 a3 a4 a5", "2^26"),
        ("batch --method table --board 91", "a1 a2", "8,192"),
        (
            "batch --method bfs --piece octile",
            "a1 a2",
            "--method dijkstra",
        ),
    ];
    for (arguments, input, word) in cases {
        run(arguments, input).fails(3, &[word]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn devices_that_never_end_or_fill_up_get_a_message() {
    run("meet a1 --map /dev/zero", "").fails(2, &["binary data"]);
    run("meet a1 --output /dev/full", "").fails(4, &["cannot be written"]);
}

#[test]
fn a_users_text_cannot_steer_the_terminal() {
    let text = "x\u{1b}]0;title\u{7}\u{202e}";
    for option in [
        "--map",
        "--piece",
        "--board",
        "--fen",
        "--objective",
        "--block",
    ] {
        let ran = finish(
            knightmeet()
                .args(["meet", "a1", option, text])
                .env("CLICOLOR_FORCE", "1"),
            "",
        );
        assert_eq!(ran.code, 2);
        assert!(
            !ran.err.contains("\u{1b}]") && !ran.err.contains(['\u{7}', '\u{202e}']),
            "{ran:?}"
        );
    }
}
