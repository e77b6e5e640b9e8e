//! The contest problem: ten million shuffled cases, whole process.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::PathBuf;
use std::process::Command;

use fastrand::Rng;

use crate::measure::{
    at_least, at_most, in_turns, knightmeet, peak_bytes, peer_command, process_output,
    process_seconds, saved, scratch, show, timed,
};

const CASES: usize = 10_000_000;
const ROUNDS: usize = 25;

/// Every triple about equally often, in a seeded random order.
fn shuffled_cases(count: usize) -> String {
    let mut triples: Vec<u32> = (0..count.max(1 << 18) as u32).collect();
    Rng::with_seed(1308).shuffle(&mut triples);
    let mut text = format!("{count}\n");
    for triple in &triples[..count] {
        for (shift, after) in [(12, ' '), (6, ' '), (0, '\n')] {
            let square = (triple >> shift & 63) as u8;
            text.extend([
                char::from(b'A' + square / 8),
                char::from(b'1' + square % 8),
                after,
            ]);
        }
    }
    text
}

pub fn run() {
    let text = shuffled_cases(CASES);
    let files = [
        saved("clean.txt", &text),
        saved("crlf.txt", &text.replace('\n', "\r\n")),
        saved("lower.txt", &text.to_lowercase()),
    ];
    let clean = &files[0];
    // The peer takes a share of the cases in each round.
    let cases = text.split_once('\n').unwrap().1;
    let mut shares = cases.as_bytes().chunks(cases.len() / ROUNDS);
    let mut expected = Vec::new();
    let mut peer_on_a_share = || {
        let share = saved(
            "variant.txt",
            str::from_utf8(shares.next().unwrap()).unwrap(),
        );
        let (seconds, answers) =
            timed(|| process_output(&mut peer_command("three-bfs"), Some(&share)));
        expected.extend(answers);
        seconds * ROUNDS as f64
    };
    let time = |path: &PathBuf| process_seconds(1, &mut knightmeet(""), Some(path));
    let [plain, tabled, counting, ours, crlf, lower] = in_turns(
        ROUNDS,
        [
            &mut peer_on_a_share,
            &mut || process_seconds(1, &mut peer_command("table"), Some(clean)),
            &mut || process_seconds(1, Command::new("wc").arg("-l"), Some(clean)),
            &mut || time(clean),
            &mut || time(&files[1]),
            &mut || time(&files[2]),
        ],
    );
    for path in &files {
        assert!(
            process_output(&mut knightmeet(""), Some(path)) == expected,
            "the answers differ on {path:?}"
        );
    }
    assert!(process_output(&mut peer_command("table"), Some(clean)) == expected);
    show("three plain BFS runs a case", plain);
    show("a plain program with a table", tabled);
    show("wc -l", counting);
    show("knightmeet", ours);
    at_least(
        "rate ÷ that of three plain BFS runs a case",
        plain / ours,
        500.0,
    );
    at_least("rate ÷ that of a plain table", tabled / ours, 5.0);
    at_most("time ÷ that of wc -l", ours / counting, 4.0);
    at_most("CRLF: time ÷ that of clean input", crlf / ours, 2.0);
    at_most("lower case: time ÷ that of clean input", lower / ours, 2.0);
    at_most(
        "peak memory, MB",
        peak_bytes(&knightmeet(""), Some(clean)) / 1e6,
        16.0,
    );
    start_up();
    methods();
    for path in files.into_iter().chain([scratch("variant.txt")]) {
        std::fs::remove_file(path).unwrap();
    }
}

fn start_up() {
    let empty = scratch("empty");
    let source = saved("empty.rs", "fn main() {}");
    assert!(
        Command::new("rustc")
            .arg("-O")
            .arg(source)
            .arg("-o")
            .arg(&empty)
            .status()
            .unwrap()
            .success()
    );
    let sample = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/sample.txt"));
    let time = |mut command| process_seconds(1, &mut command, Some(&sample));
    let [nothing, ours] = in_turns(
        1001,
        [&mut || time(Command::new(&empty)), &mut || {
            time(knightmeet(""))
        }],
    );
    show("the two-case sample", ours);
    at_most(
        "the sample: time ÷ that of an empty Rust program",
        ours / nothing,
        2.0,
    );
}

/// What a case costs by each method, on as many cases as take about a second.
fn methods() {
    let counts = [
        ("table", CASES),
        ("bfs", 200_000),
        ("dijkstra", 50_000),
        ("joint-bfs", 500),
        ("joint-dijkstra", 100),
    ];
    for (method, count) in counts {
        let cases = saved("variant.txt", &shuffled_cases(count));
        let mut command = knightmeet(&format!("batch --method {method}"));
        assert!(
            process_output(&mut command, Some(&cases))
                == process_output(&mut knightmeet(""), Some(&cases)),
            "{method} differs"
        );
        let each = process_seconds(3, &mut command, Some(&cases)) / count as f64;
        println!("  --method {method:<53} {:>10.4} µs a case", each * 1e6);
    }
}

/// A square's file and rank, from a name such as `B2`.
fn named(name: &[u8]) -> (i8, i8) {
    ((name[0] - b'A') as i8, (name[1] - b'1') as i8)
}

/// A knight's distances from `start`: a breadth-first search, on arrays that need no allocation.
#[inline]
fn distances(start: (i8, i8)) -> [[u8; 8]; 8] {
    const LEAPS: [(i8, i8); 8] = [
        (1, 2),
        (2, 1),
        (2, -1),
        (1, -2),
        (-1, -2),
        (-2, -1),
        (-2, 1),
        (-1, 2),
    ];
    let mut distance = [[u8::MAX; 8]; 8];
    let mut queue = [start; 64];
    let mut head = 0;
    let mut tail = 1;
    distance[start.0 as usize][start.1 as usize] = 0;
    while head < tail {
        let (x, y) = queue[head];
        head += 1;
        let here = distance[x as usize][y as usize];
        for (x, y) in LEAPS.map(|(dx, dy)| (x + dx, y + dy)) {
            if (0..8).contains(&x)
                && (0..8).contains(&y)
                && distance[x as usize][y as usize] == u8::MAX
            {
                distance[x as usize][y as usize] = here + 1;
                queue[tail] = (x, y);
                tail += 1;
            }
        }
    }
    distance
}

fn least_total(knights: [&[[u8; 8]; 8]; 3]) -> u8 {
    let [a, b, c] = knights.map(|distances| distances.as_flattened());
    (0..64).map(|at| a[at] + b[at] + c[at]).min().unwrap()
}

/// The usual solution: a search for each knight of each case.
pub fn three_bfs() {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in std::io::stdin().lock().lines() {
        let line = line.unwrap();
        let knights = [0, 3, 6].map(|at| distances(named(&line.as_bytes()[at..])));
        writeln!(out, "{}", least_total(knights.each_ref())).unwrap();
    }
}

/// A good solution: every triple's answer in a table, and no allocation or formatting for a line.
pub fn table() {
    let from: Vec<_> = (0..64).map(|at| distances((at / 8, at % 8))).collect();
    let answer = |triple: usize| least_total([12, 6, 0].map(|shift| &from[triple >> shift & 63]));
    let answers: Vec<u8> = (0..1 << 18).map(answer).collect();
    let mut input = BufReader::with_capacity(1 << 16, std::io::stdin().lock());
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let mut line = Vec::new();
    input.skip_until(b'\n').unwrap();
    while input.read_until(b'\n', &mut line).unwrap() > 0 {
        let squares = [0, 3, 6].map(|at| named(&line[at..]));
        let number = |triple, &(x, y): &(i8, i8)| triple * 64 + (x * 8 + y) as usize;
        let digit = b'0' + answers[squares.iter().fold(0, number)];
        out.write_all(&[digit, b'\n']).unwrap();
        line.clear();
    }
}
