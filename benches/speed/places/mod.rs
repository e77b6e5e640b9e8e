//! Several places, whole process. `KNIGHTMEET_BENCH_ONLY` keeps to the jobs whose titles hold some
//! words, and `PYTHON` names an interpreter with scipy and scikit-image.

use std::process::Command;

use crate::maps::job::{Job, public_map};
use crate::measure::{
    self, at_least, at_most, geometric_mean, in_turns, json_of, process_output, race, timed,
};

const MAPS: [&str; 6] = [
    "Berlin_0_256",
    "den520d",
    "Berlin_0_512",
    "random512-10-0",
    "16room_000",
    "maze512-32-0",
];
const PLACES: [usize; 4] = [2, 3, 5, 8];

pub fn run() {
    if !public_map("arena.map").exists() {
        return println!("  skipped, because the public maps are absent");
    }
    against_baseline();
    against_scikit_image();
    against_highs();
}

fn starts(job: &Job) -> impl Iterator<Item = String> {
    job.starts.iter().map(|(x, y)| format!("{x},{y}"))
}

fn ours(job: &Job, places: usize) -> Command {
    let mut command = measure::knightmeet(&format!(
        "meet --threads 2 --format json --places {places} --piece {} --objective {} --map",
        job.piece,
        job.objective().name()
    ));
    command.arg(public_map(&format!("{}.map", job.name)));
    command.args(starts(job));
    command
}

/// The cost that our `output` proves.
fn proved_cost(output: &[u8]) -> f64 {
    let answer: serde_json::Value = serde_json::from_slice(output).unwrap();
    assert_eq!(answer["cost"], answer["lower_bound"]);
    answer["cost"].as_f64().unwrap()
}

fn against_baseline() {
    let only = std::env::var("KNIGHTMEET_BENCH_ONLY").unwrap_or_default();
    let mut ratios = [Vec::new(), Vec::new()];
    for map in MAPS {
        for piece in ["knight", "wazir"] {
            for count in [20, 100, 500] {
                let jobs = Job::real(map, piece, count).unwrap().both_objectives();
                for job in jobs.iter().filter(|job| job.title().contains(&only)) {
                    ratios[usize::from(job.longest)].extend(ratios_to_baseline(job));
                }
            }
        }
    }
    let [total, longest] = &ratios;
    at_most(
        "total: our time ÷ the baseline's, mean",
        geometric_mean(total),
        2.0,
    );
    at_most(
        "longest: our time ÷ the baseline's, mean",
        geometric_mean(longest),
        1.0,
    );
    let worst = ratios.concat().into_iter().fold(f64::NAN, f64::max);
    at_most("the same, on the worst job", worst, 15.0);
}

/// One for each number of places. The baseline finds one place, and each further one must not add
/// to that cost.
fn ratios_to_baseline(job: &Job) -> [f64; PLACES.len()] {
    let mut baseline = measure::peer_command("bfs");
    baseline.args([&job.name, job.piece, job.objective().name()]);
    baseline.args(starts(job));
    let (mut plain, output) = timed(|| process_output(&mut baseline, None));
    let output = String::from_utf8(output).unwrap();
    let mut costs = vec![output.lines().next().unwrap().parse::<f64>().unwrap()];
    let mut commands = PLACES.map(|places| ours(job, places));
    let mut seconds = commands.each_mut().map(|command| {
        let (seconds, output) = timed(|| process_output(command, None));
        costs.push(proved_cost(&output));
        seconds
    });
    assert!(
        costs.is_sorted_by(|a, b| a >= b),
        "{}: {costs:?}",
        job.title()
    );
    // A long run is steady enough as it is.
    if plain < 0.1 {
        let [a, b, c, d] = &mut commands;
        let rivals = [&mut baseline, a, b, c, d];
        let mut rivals = rivals.map(|it| || timed(|| process_output(it, None)).0);
        let [first, rest @ ..] = in_turns(3, rivals.each_mut().map(|rival| rival as _));
        plain = first;
        seconds = rest;
    }
    let ratios = seconds.map(|seconds| seconds / plain);
    println!(
        "  {:<50} baseline {:>7.1} ms, ours ÷ that {ratios:.2?}",
        job.title(),
        plain * 1e3
    );
    ratios
}

/// The seconds that the script reports, without Python's start, and its cost. It may not run.
fn python(arguments: impl IntoIterator<Item = String>) -> Option<(f64, f64)> {
    let mut command = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    command.arg(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/benches/speed/places/rivals.py"
    ));
    let output = String::from_utf8(command.args(arguments).output().ok()?.stdout).ok()?;
    let (seconds, cost) = output.trim().split_once(' ')?;
    Some((seconds.parse().ok()?, cost.parse().ok()?))
}

/// The peer only finds the fields. They then price our places.
fn against_scikit_image() {
    let file = |name| public_map("").with_file_name("rasters").join(name);
    let [grid, villages] = ["walking.asc", "villages.csv"].map(|it| file(it).display().to_string());
    let mut command = measure::knightmeet("meet --threads 2 --format json --places 3");
    command.args(["--map", &grid, "--pieces", &villages]);
    let answer = json_of(&mut command);
    let places = answer["places"].as_array().unwrap().iter();
    let places = places.map(|it| format!("{},{}", it["square"][0], it["square"][1]));
    let arguments = ["scikit-image".to_owned(), grid, villages];
    let mut ratio = f64::NAN;
    if let Some((theirs, cost)) = python(arguments.into_iter().chain(places)) {
        assert!(
            (proved_cost(&process_output(&mut command, None)) / cost - 1.0).abs() < 1e-9,
            "{cost}"
        );
        let [seconds] = race([&mut command]);
        measure::show("three places for the 40 villages", seconds);
        ratio = seconds / theirs;
    }
    at_most("the same ÷ one MCP_Geometric field a village", ratio, 0.5);
}

/// The peer's time is that of the solver alone, once it has the distances and the model.
fn against_highs() {
    let job = Job::real("arena", "king", 20).unwrap();
    let map = public_map("arena.map").display().to_string();
    let arguments = ["highs".to_owned(), map, "3".to_owned()];
    let mut command = ours(&job, 3);
    let mut ratio = f64::NAN;
    if let Some((theirs, cost)) = python(arguments.into_iter().chain(starts(&job))) {
        assert_eq!(
            proved_cost(&process_output(&mut command, None)),
            cost.round()
        );
        let [seconds] = race([&mut command]);
        measure::show("three places for 20 kings on arena", seconds);
        ratio = theirs / seconds;
    }
    at_least("times as fast as HiGHS on the textbook model", ratio, 100.0);
}
