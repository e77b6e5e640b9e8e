//! The contest problem.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use sha2::{Digest, Sha256};

use crate::run::{finish, knightmeet, run};

/// Of the answers to all triples, on which two published solutions of hihoCoder 1308 agree.
const KNOWN_DIGEST: &str = "4acb6737b5c3234a31b735e6be2600159ecb162c989cf5abefe7567c72c23441";
const SAMPLE: &str = "2\nA1 A1 A1\nB2 D3 F4\n";

fn all_triples() -> Vec<String> {
    let name = |square: u32| {
        format!(
            "{}{}",
            char::from(b'A' + (square / 8 % 8) as u8),
            square % 8 + 1
        )
    };
    (0..1 << 18)
        .map(|n| format!("{} {} {}\n", name(n >> 12), name(n >> 6), name(n)))
        .collect()
}

fn digest(text: &str) -> String {
    Sha256::digest(text)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

#[test]
fn all_triples_have_their_known_answers() {
    let input = format!("262144\n{}", all_triples().concat());
    for arguments in [
        "",
        "batch --method table",
        "batch --method bfs",
        "--method dijkstra",
    ] {
        assert_eq!(
            digest(&run(arguments, &input).out),
            KNOWN_DIGEST,
            "{arguments}"
        );
    }
    let answers = run("", &input).out;
    let counts = ('0'..='8').map(|answer| answers.matches(answer).count());
    assert!(counts.eq([64, 1008, 8256, 39408, 95052, 91776, 25380, 1176, 24]));
}

#[test]
fn joint_methods_are_right_on_a_sample_of_every_answer() {
    let triples = all_triples();
    let answers = run("", triples.concat()).out;
    assert_eq!(digest(&answers), KNOWN_DIGEST);
    let mut cases: Vec<(&String, &str)> = triples.iter().zip(answers.lines()).collect();
    fastrand::Rng::with_seed(1308).shuffle(&mut cases);
    let with_answer = |answer: u8| {
        cases
            .iter()
            .filter(move |case| case.1 == answer.to_string())
            .take(4)
    };
    let (input, expected): (String, String) = (0..=8)
        .flat_map(with_answer)
        .map(|&(case, answer)| (case.as_str(), format!("{answer}\n")))
        .unzip();
    assert_eq!(expected.lines().count(), 36);
    for method in ["joint-bfs", "joint-dijkstra"] {
        assert_eq!(
            run(&format!("batch --method {method}"), &input).out,
            expected,
            "{method}"
        );
    }
}

#[test]
fn the_judge_example_builds_alone_and_is_right() {
    let judge = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge");
    let built = Command::new("rustc")
        .args(["--edition=2018", "-O", "examples/judge.rs", "-o"])
        .arg(&judge)
        .status();
    assert!(built.unwrap().success());
    let answer = |input: &str| {
        finish(
            Command::new(&judge)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
            input,
        )
        .out
    };
    assert_eq!(answer("2\r\na1 a1 a1\r\nb2 d3 f4"), "0\n2\n");
    assert_eq!(
        digest(&answer(&format!("262144\n{}", all_triples().concat()))),
        KNOWN_DIGEST
    );
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(order)
        .collect()
}

#[test]
fn what_people_paste_gives_the_samples_answers() {
    let texts = [
        SAMPLE,
        "2\r\na1 a1 a1\r\nb2 D3 f4",
        "2\rA1 A1 A1\rB2 D3 F4\r",
        "\u{feff}2\nA1 A1 A1\nB2 D3 F4\n\u{1a}",
        "2\nA1 A1 A1\nB2 D3 F4\u{1a}\r\n",
        "# two cases\n\n2 # the count\n\nA1 A1 A1#none\n  \nB2 D3 F4\n\n",
        "2,,\n\"A1\",\"A1\",\"A1\"\n,,\nB2;D3;;F4;\n",
        "2\t\t\nA1\tA1\tA1\n'B2', 'D3', 'F4'\n",
        "2\nA1\u{a0}A1\u{a0}A1\n“B2” “D3” “F4”\n",
        "２\nＡ１\u{3000}Ａ１\u{3000}ａ１\nＢ２，Ｄ３，Ｆ４\n",
        "A1 A1 A1\nB2 D3 F4\n",
        "2 A1 A1 A1 B2 D3 F4",
        "2 A1 A1 A1\nB2 D3 F4",
        "0,0 0,0\n(1, 1), (3, 2), (5, 3)\n",
    ];
    let encoded = [
        utf16(SAMPLE, u16::to_le_bytes),
        utf16(SAMPLE, u16::to_be_bytes),
    ];
    for input in texts.map(Vec::from).into_iter().chain(encoded) {
        let ran = run("", &input);
        assert_eq!(
            (ran.code, &*ran.out, &*ran.err),
            (0, "0\n2\n", ""),
            "{:?}",
            String::from_utf8_lossy(&input)
        );
    }
}

#[test]
fn a_title_in_any_script_is_skipped_with_a_note() {
    let gbk = b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb";
    for title in [
        "Sample Input".as_bytes(),
        b"Sample Input 1:",
        "样例输入1".as_bytes(),
        "Пример".as_bytes(),
        gbk,
    ] {
        let ran = run("", [title, b"\n", SAMPLE.as_bytes()].concat());
        assert_eq!((ran.code, &*ran.out), (0, "0\n2\n"));
        assert!(ran.err.starts_with("note: skipped line 1"), "{ran:?}");
    }
}

#[test]
fn faults_stop_with_their_place_after_the_right_answers() {
    let cases: [(&str, &str, &[&str]); 17] = [
        (
            "e2 e4\nb2 I3 f4\n",
            "2\n",
            &[":2:4", "I3 is off the 8×8 board", "--board 9"],
        ),
        ("A0 B1\n", "", &[":1:1", "A0 is off", "ranks 1 to 8"]),
        (
            "e2 e4\r\nthe end\r\n",
            "2\n",
            &[":2:1", "`the` is not a square"],
        ),
        ("e2 e4\ne2\u{3000}\u{1b}[2J\n", "2\n", &[":2:4", "\\u{1b}"]),
        ("\0\u{1}\u{2}\n", "", &["binary data"]),
        (
            "3\nA1 A1 A1\nB2 D3 F4\n",
            "0\n2\n",
            &[":1:1", "count is 3", "after 2 cases"],
        ),
        ("1\nA1 A1 A1\nB2 D3 F4\n", "0\n", &[":3:1", "more cases"]),
        (
            "2\nA1 A1 A1\nB2 D3\n",
            "0\n",
            &[":3:1", "2 squares, but the first has 3"],
        ),
        ("A1\n", "", &["at least two squares"]),
        ("3 e2 e4 a1 b2 b2 c3\n", "", &["count is 3", "6 squares"]),
        ("1,2,3,4\n", "", &["ambiguous"]),
        ("e2 e4\n\u{1a}\ne2 e4\n", "2\n", &[":3:1", "Ctrl-Z"]),
        ("hello\n", "", &[":1:1", "no squares follow"]),
        // None of these may pass for a title.
        ("A1-B2-C3\ne2 e4\n", "", &[":1:1"]),
        ("A1B2C3\ne2 e4\n", "", &[":1:1"]),
        ("А1 В2\ne2 e4\n", "", &[":1:1", "Latin letters"]),
        ("Case z99\ne2 e4\n", "", &[":1:1"]),
    ];
    for (input, answers, words) in cases {
        let ran = run("", input);
        ran.fails(2, words);
        assert_eq!(ran.out, answers, "{input:?}");
        assert!(!ran.err.contains(['\u{1b}', '\0']));
    }
}

#[test]
fn a_fault_far_into_a_line_has_its_true_column() {
    run("", format!("{}zz9", "a1 ".repeat(500))).fails(2, &[":1:1501"]);
}

#[test]
fn an_endless_line_is_refused() {
    let mut child = knightmeet().spawn().unwrap();
    let (mut stdin, chunk) = (child.stdin.take().unwrap(), "a1 ".repeat(10_000));
    let chunks_taken = (0..1000)
        .take_while(|_| stdin.write_all(chunk.as_bytes()).is_ok())
        .count();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert!(chunks_taken < 200, "it read {chunks_taken} chunks");
    assert_eq!(output.status.code(), Some(3));
    assert!(String::from_utf8_lossy(&output.stderr).contains("4 MiB"));
}

#[test]
fn answers_appear_as_lines_arrive() {
    let plain: fn(&str) -> Vec<u8> = |text| text.into();
    let wide: fn(&str) -> Vec<u8> = |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (encode, ending) in [
        (plain, "\n"),
        (plain, "\r"),
        (plain, "\r\n"),
        (wide, "\r\n"),
    ] {
        let mut child = knightmeet().spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (case, answer) in [("\u{feff}e2 e4", "2"), ("B2 D3 F4", "2"), ("a1 h8", "6")] {
            stdin
                .write_all(&encode(&format!("{case}{ending}")))
                .unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [
        "batch",
        "distances a1 --board 300 --format json",
        "tour --board 300 --format squares",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = finish(
            knightmeet().args(arguments.split(' ')).stdout(writer),
            SAMPLE,
        );
        assert_eq!((ran.code, &*ran.err), (0, ""), "{arguments}");
    }
}
