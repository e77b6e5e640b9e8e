//! Timing, peak memory, and the lines of the report.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::Instant;

/// The report's line for each target that has been missed.
static MISSES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// The `knightmeet` command with these arguments, split at spaces.
pub fn knightmeet(arguments: &str) -> Command {
    let other = std::env::var_os("KNIGHTMEET_BENCH_COMMAND");
    let mut command = Command::new(other.unwrap_or(env!("CARGO_BIN_EXE_knightmeet").into()));
    command.args(arguments.split_whitespace());
    command
}

/// This benchmark's own program, run as the peer that `main` knows by `name`.
pub fn peer_command(name: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--peer", name]);
    command
}

/// A path for a file that the benchmark makes.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// A scratch file that holds `text`.
pub fn saved(name: &str, text: &str) -> PathBuf {
    let path = scratch(name);
    std::fs::write(&path, text).unwrap();
    path
}

/// The seconds that `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

fn middle(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median seconds that `work` takes over `runs` runs, and its last result.
pub fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let mut result = None;
    let times = (0..runs).map(|_| {
        result = None;
        timed(|| result = Some(work())).0
    });
    (middle(times.collect()), result.unwrap())
}

/// The median of the seconds that each rival reports. They run in turns, so that a machine whose
/// speed drifts is the same for all.
pub fn in_turns<const N: usize>(
    rounds: usize,
    mut rivals: [&mut dyn FnMut() -> f64; N],
) -> [f64; N] {
    let mut times = [(); N].map(|()| Vec::with_capacity(rounds));
    for _ in 0..rounds {
        for (rival, times) in rivals.iter_mut().zip(&mut times) {
            times.push(rival());
        }
    }
    times.map(middle)
}

fn stdin(input: Option<&Path>) -> Stdio {
    input.map_or_else(Stdio::null, |path| File::open(path).unwrap().into())
}

/// The median seconds of a whole process that reads `input` and writes to the null device.
pub fn process_seconds(runs: usize, command: &mut Command, input: Option<&Path>) -> f64 {
    let run = || {
        let status = command
            .stdin(stdin(input))
            .stdout(Stdio::null())
            .status()
            .unwrap();
        assert!(status.success(), "{command:?} ended with {status}");
    };
    median(runs, run).0
}

/// What a process prints, so that answers can be compared.
pub fn process_output(command: &mut Command, input: Option<&Path>) -> Vec<u8> {
    let output = command
        .stdin(stdin(input))
        .stdout(Stdio::piped())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

/// What a process prints, whether it finds an answer or proves that there is none.
fn answer_of(command: &mut Command) -> Vec<u8> {
    let output = command.stdout(Stdio::piped()).output().unwrap();
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    output.stdout
}

pub fn json_of(command: &mut Command) -> serde_json::Value {
    serde_json::from_slice(&answer_of(command)).unwrap()
}

/// The median seconds of each whole process, in as many turns as fit in about half a second.
pub fn race<const N: usize>(commands: [&mut Command; N]) -> [f64; N] {
    let mut rivals = commands.map(|command| || timed(|| answer_of(command)).0);
    let once: f64 = rivals.iter_mut().map(|rival| rival()).sum();
    let rounds = ((0.5 / once) as usize).clamp(3, 101);
    in_turns(rounds, rivals.each_mut().map(|rival| rival as _))
}

/// A process's peak resident bytes, by GNU `time`, or NaN where that is not installed.
pub fn peak_bytes(command: &Command, input: Option<&Path>) -> f64 {
    let mut timed = Command::new("time");
    timed
        .args(["-f", "%M"])
        .arg(command.get_program())
        .args(command.get_args());
    let Ok(output) = timed.stdin(stdin(input)).stdout(Stdio::null()).output() else {
        return f64::NAN;
    };
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{timed:?}: {report}");
    report
        .lines()
        .last()
        .and_then(|line| line.parse().ok())
        .map_or(f64::NAN, |kib: f64| kib * 1024.0)
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

/// Prints a time that has no target of its own.
pub fn show(what: &str, seconds: f64) {
    println!("  {what:<62} {:>10.3} ms", seconds * 1e3);
}

pub fn at_least(what: &str, value: f64, target: f64) {
    verdict(what, value, "≥", target, value >= target);
}

pub fn at_most(what: &str, value: f64, target: f64) {
    verdict(what, value, "≤", target, value <= target);
}

fn verdict(what: &str, value: f64, sign: &str, target: f64, met: bool) {
    let word = match met {
        true => "met",
        false if value.is_nan() => "NOT MEASURED",
        false => "MISSED",
    };
    let line = format!("  {what:<62} {value:>10.2}    target {sign} {target}: {word}");
    println!("{line}");
    if !met && !value.is_nan() {
        MISSES.lock().unwrap().push(line);
    }
}

/// The lines of the targets that were missed since the last call.
pub fn take_misses() -> Vec<String> {
    std::mem::take(&mut MISSES.lock().unwrap())
}
