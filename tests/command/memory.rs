//! With too little memory, the command refuses, and says how much it needs.
//! An emulator needs room of its own, so this runs on x86-64 alone.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use std::process::{Command, Stdio};

use crate::run::{Ran, finish};

fn run_within(mebibytes: u32, arguments: &str) -> Ran {
    feed_within(mebibytes, &format!("{arguments} --threads 1"), "")
}

fn feed_within(mebibytes: u32, arguments: &str, input: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v "$0" && exec "$@""#]);
    shell.arg((mebibytes << 10).to_string());
    shell
        .arg(env!("CARGO_BIN_EXE_knightmeet"))
        .args(arguments.split_whitespace());
    shell
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped());
    finish(&mut shell, input)
}

#[test]
fn the_largest_boards_are_refused_within_a_gibibyte() {
    for arguments in [
        "distances 0,0 --board 16384 --piece octile --format svg",
        "meet octile@0,0 N@16383,16383 --board 16384",
        "meet 0,0 268435000,0 --board 268435456x1 --piece wazir --block 268435455,0",
        "flow 0,0 --board 16384 --piece rook",
    ] {
        run_within(1024, arguments).fails(3, &["out of memory", "MiB more are needed"]);
    }
}

/// Each step up lets a run get to a later allocation, until it has all that it needs.
#[test]
fn a_run_is_refused_at_every_limit_that_is_too_low() {
    let starts_within = |&limit: &u32| run_within(limit, "meet a1").code == 0;
    let least = (16..).step_by(2).find(starts_within);
    for arguments in [
        "meet 0,0 999000,0 --board 1000000x1 --piece wazir --block 999999,0 --all --format json",
        "meet 0,0 1199,1199 --board 1200 --piece wazir --block 5,5 --all --heat --format svg",
        "flow 0,0 --board 2000 --piece octile --block 9,9 --format svg",
        "tour --board 768 --format svg",
    ] {
        let limits = std::iter::successors(least, |limit| Some(limit * 5 / 4)).take(16);
        let runs = limits.map(|limit| run_within(limit, arguments));
        let refused = runs
            .take_while(|ran| ran.code != 0)
            .inspect(|ran| ran.fails(3, &["out of memory"]));
        assert!((1..16).contains(&refused.count()), "{arguments}");
    }
}

/// Short routes fill the memory in small steps, so the last of it goes to whatever comes next. The
/// higher limits leave room for a second thread, and then run out with both at work.
#[test]
fn many_routes_are_refused_at_every_limit_that_is_too_low() {
    let starts = (0..40_000).map(|number| format!("{},{}\n", number % 200 * 3, number / 200 * 3));
    let starts: String = starts.collect();
    let question = "meet --pieces - --board 600 --piece wazir --block 1,1 --objective longest";
    for format in ["text", "json", "svg"] {
        let arguments = format!("{question} --threads 2 --format {format}");
        for limit in [40, 70, 110, 160, 190, 220] {
            let ran = feed_within(limit, &arguments, &starts);
            // A picture finds only the routes that it draws.
            if format == "svg" && limit >= 70 {
                ran.fails(0, &[]);
            } else if ran.code != 0 || (format != "svg" && limit == 40) {
                ran.fails(3, &["out of memory"]);
            }
        }
    }
}

#[test]
#[ignore = "searches 268 million squares"]
fn a_count_that_is_plainly_past_the_limit_is_refused() {
    let arguments = "path 0,0 16383,16383 --piece wazir --board 16384 --count --block c3";
    run_within(4096, arguments).fails(3, &["2^34 steps"]);
}
