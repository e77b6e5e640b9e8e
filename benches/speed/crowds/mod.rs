//! Meetings without collisions, whole process, on the public crowds of 10 to 1,000 pieces.
//! `KNIGHTMEET_BENCH_ONLY` keeps to the instances whose titles hold some words.

mod textbook;

use std::io::{BufWriter, Write};
use std::process::Command;

use crate::maps::baseline::{self, Map};
use crate::maps::job::{Job, public_map};
use crate::measure::{self, at_most, geometric_mean, peak_bytes, process_output, race, timed};

struct Instance {
    job: Job,
    cost_with_collisions: String,
    cost: String,
}

fn instances() -> Vec<Instance> {
    let crowds =
        |file: &str| std::fs::read_to_string(public_map("").with_file_name("crowds").join(file));
    let Ok(table) = crowds("costs.csv") else {
        println!("  skipped, because the public crowds are absent");
        return Vec::new();
    };
    let instance = |row: &str| {
        let [map, piece, count, objective, with, without, _] =
            row.split(',').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let starts = crowds(&format!("{map}-{piece}.txt")).unwrap();
        Instance {
            job: job(
                map,
                piece,
                objective,
                starts.lines().take(count.parse().unwrap()),
            ),
            cost_with_collisions: with.to_owned(),
            cost: without.to_owned(),
        }
    };
    let only = std::env::var("KNIGHTMEET_BENCH_ONLY").unwrap_or_default();
    let all = table.lines().skip(1).map(instance);
    all.filter(|instance| instance.job.title().contains(&only))
        .collect()
}

fn job<'a>(map: &str, piece: &str, objective: &str, starts: impl Iterator<Item = &'a str>) -> Job {
    let square = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap();
        (x.parse().unwrap(), y.parse().unwrap())
    };
    Job {
        name: map.to_owned(),
        map: std::fs::read(public_map(&format!("{map}.map"))).unwrap(),
        piece: if piece == "knight" { "knight" } else { "wazir" },
        starts: starts.map(square).collect(),
        longest: objective == "longest",
    }
}

/// A peer's process, given a map's name, a piece, an objective and the starts. It prints the
/// meeting's cost, and then a route a line. A textbook solver that gives up prints nothing.
pub fn run_peer(name: &str, arguments: &[&str]) {
    let [map, piece, objective, starts @ ..] = arguments else {
        panic!("the arguments are a map, a piece, an objective and the starts");
    };
    let job = job(map, piece, objective, starts.iter().copied());
    let found = match name {
        "textbook" => textbook::meet(&job),
        _ => Some(baseline::meet(&job)),
    };
    let Some((cost, routes)) = found else { return };
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut digits = itoa::Buffer::new();
    let stride = Map::stride(&job.map);
    writeln!(out, "{cost}").unwrap();
    for route in routes {
        for (x, y) in route.into_iter().map(|index| Map::square(index, stride)) {
            for (number, after) in [(x, b","), (y, b" ")] {
                out.write_all(digits.format(number).as_bytes()).unwrap();
                out.write_all(after).unwrap();
            }
        }
        writeln!(out).unwrap();
    }
}

struct Race {
    ours: Command,
    seconds: f64,
    peer_seconds: f64,
    peer_finished: bool,
}

impl Instance {
    /// Times us and a peer, and checks both answers.
    fn against(&self, peer: &str, peer_cost: &str) -> Race {
        let job = &self.job;
        let map = public_map(&format!("{}.map", self.job.name));
        let mut ours = crate::terrain::meet_command(job, &map);
        let mut theirs = measure::peer_command(peer);
        ours.arg("--no-collisions");
        theirs.args([&job.name, job.piece, job.objective().name()]);
        theirs.args(job.starts.iter().map(|(x, y)| format!("{x},{y}")));
        let (mut peer_seconds, printed) = timed(|| process_output(&mut theirs, None));
        let (mut seconds, answer) = timed(|| process_output(&mut ours, None));
        let answer: serde_json::Value = serde_json::from_slice(&answer).unwrap();
        let peer_finished = !printed.is_empty();
        assert_eq!(answer["cost"].to_string(), self.cost, "{}", job.title());
        assert!(
            !peer_finished || printed.starts_with(format!("{peer_cost}\n").as_bytes()),
            "{}",
            job.title()
        );
        // A long run is steady enough as it is.
        if seconds + peer_seconds < 0.1 {
            [peer_seconds, seconds] = race([&mut theirs, &mut ours]);
        }
        println!(
            "  {:<52} {peer} {:>8.2} ms{}, ours {:>8.2} ms {:>8.3}",
            job.title(),
            peer_seconds * 1e3,
            if peer_finished { "" } else { " and gave up" },
            seconds * 1e3,
            seconds / peer_seconds
        );
        Race {
            ours,
            seconds,
            peer_seconds,
            peer_finished,
        }
    }
}

/// Against one plain search for each piece, which ignores collisions.
pub fn run() {
    let mut ratios = Vec::new();
    let mut peaks = Vec::new();
    for instance in instances() {
        let race = instance.against("bfs", &instance.cost_with_collisions);
        ratios.push(race.seconds / race.peer_seconds);
        peaks.push(peak_bytes(&race.ours, None) / 1e6);
    }
    let greatest = |values: Vec<f64>| values.into_iter().fold(f64::NAN, f64::max);
    at_most(
        "our time ÷ the baseline's, geometric mean (aim 0.15)",
        geometric_mean(&ratios),
        0.5,
    );
    at_most(
        "the same, on the worst instance (aim 5)",
        greatest(ratios),
        40.0,
    );
    at_most("peak memory, MB", greatest(peaks), 200.0);
}

/// Against a textbook solver of the same problem, for up to 100 pieces.
pub fn against_textbook() {
    let small = instances()
        .into_iter()
        .filter(|instance| instance.job.starts.len() <= 100);
    let races: Vec<Race> = small
        .map(|instance| instance.against("textbook", &instance.cost))
        .collect();
    let finished = races.iter().filter(|race| race.peer_finished);
    let ratios: Vec<f64> = finished
        .map(|race| race.peer_seconds / race.seconds)
        .collect();
    println!(
        "  it solved {} of {}, and took {:.0} times as long as we did on those (geometric mean)",
        ratios.len(),
        races.len(),
        geometric_mean(&ratios)
    );
}
