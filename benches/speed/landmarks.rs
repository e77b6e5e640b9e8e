//! Meetings of thousands of pieces, without routes, as whole processes.
//!
//! The baseline makes one full search for each piece, which would take minutes. So it is timed on
//! a sample of the crowd, and its time for each further piece is scaled up. Our answer is compared
//! with the baseline's on the sample, and with the least of a heat map on the whole crowd.

use std::path::{Path, PathBuf};
use std::process::Command;

use knightmeet::{Board, Piece, Placed, meet};

use crate::cliffs::report;
use crate::maps::baseline;
use crate::maps::job::{Job, board, public_map};
use crate::measure::{
    at_least, geometric_mean, json_of, knightmeet, peer_command, process_output, race, saved, timed,
};
use crate::terrain::ground::Ground;

const MAPS: [&str; 3] = ["Berlin_0_1024", "brc202d", "16room_000"];
const CROWD: usize = 2000;
const SAMPLE: usize = 50;
/// A camp is this share of a scattered crowd: those nearest to one corner.
const CAMP_SHARE: usize = 25;
/// A run that takes this long is timed only once.
const LONG_SECONDS: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Scattered,
    OnNoise,
    TwoCamps,
}

/// Each row's piece and layout, with its target and its aim. They are multiples of what a pruned
/// search from each piece achieves: 4 and 13 for walkers, and 1 and 3 for knights and for camps.
const ROWS: [(&str, Layout, f64, f64); 6] = [
    ("wazir", Layout::Scattered, 44.0, 150.0),
    ("octile", Layout::Scattered, 32.0, 105.0),
    ("wazir", Layout::OnNoise, 28.0, 80.0),
    ("knight", Layout::Scattered, 16.0, 48.0),
    ("wazir", Layout::TwoCamps, 4.5, 13.5),
    ("knight", Layout::TwoCamps, 10.0, 30.0),
];

pub fn run() {
    let Some(queens) = Job::real("Berlin_0_512", "queen", 1000) else {
        return println!("  skipped, because the public maps are absent");
    };
    one_allowed_square(&queens);
    every_tie(&Job::real("Berlin_0_512", "wazir", 10_000).unwrap());
    for (piece, layout, target, aim) in ROWS {
        let ratios = MAPS.map(|name| speed_up(&crowd(name, piece, layout), layout));
        let place = match layout {
            Layout::Scattered => "scattered",
            Layout::OnNoise => "on noise",
            Layout::TwoCamps => "in two camps",
        };
        let what = format!("{piece}, {place}: × baseline (aim {aim})");
        at_least(&what, geometric_mean(&ratios), target);
    }
}

fn crowd(name: &str, piece: &'static str, layout: Layout) -> Job {
    let map = std::fs::read(public_map(&format!("{name}.map"))).unwrap();
    if layout != Layout::TwoCamps {
        return Job::scattered(name, map, piece, CROWD);
    }
    let mut job = Job::scattered(name, map, piece, CROWD / 2 * CAMP_SHARE);
    job.starts.sort_unstable_by_key(|&(x, y)| (x + y, x));
    let from_both_ends = job.starts.iter().zip(job.starts.iter().rev());
    let pairs = from_both_ends.take(CROWD / 2).flat_map(|(&a, &b)| [a, b]);
    job.starts = pairs.collect();
    job
}

fn squares(job: &Job) -> impl Iterator<Item = String> {
    job.starts.iter().map(|(x, y)| format!("{x},{y}"))
}

/// The command for `job` on the map in the file `map`.
fn command(job: &Job, map: &Path, options: &str) -> Command {
    let list: String = squares(job).map(|square| square + "\n").collect();
    let list = saved(&format!("crowd-of-{}.txt", job.starts.len()), &list);
    let piece = job.piece;
    let mut command = knightmeet(&format!(
        "meet --no-routes --format json --piece {piece} {options} --map"
    ));
    command.arg(map).arg("--pieces").arg(list);
    command
}

fn pieces(job: &Job) -> Vec<Placed> {
    let kind: Piece = job.piece.parse().unwrap();
    job.starts.iter().map(|&start| kind.at(start)).collect()
}

/// The cost of meeting on each square that all can reach, from one full search for each piece.
fn every_cost(job: &Job, board: &Board) -> Vec<f64> {
    let pieces = pieces(job);
    let heat = meet(board, &pieces).objective(job.objective()).heat_map();
    let heat = heat.unwrap();
    heat.costs().flatten().map(|cost| cost.to_f64()).collect()
}

fn least(costs: &[f64]) -> f64 {
    costs.iter().copied().fold(f64::INFINITY, f64::min)
}

fn assert_cost(command: &mut Command, expected: f64) {
    let cost = json_of(command)["cost"].as_f64().unwrap();
    let is_near = (cost - expected).abs() <= 1e-9 * expected + 1e-8;
    assert!(is_near, "{command:?} gives {cost}, not {expected}");
}

/// How many times as fast as the baseline we are, on two threads.
fn speed_up(job: &Job, layout: Layout) -> f64 {
    let ground = match layout {
        Layout::OnNoise => Ground::Noise,
        _ => Ground::Flat,
    };
    let picture = ground.over(&board(&job.map));
    let map = saved("crowd.map", &picture);
    let first = |count: usize| Job {
        starts: job.starts[..count].to_vec(),
        ..job.clone()
    };
    let by_baseline = |job: &Job| match ground {
        Ground::Flat => baseline::meet(job).0,
        _ => {
            let mut dial = peer_command("dial");
            dial.arg(&map).args([job.piece, "total"]).args(squares(job));
            let output = String::from_utf8(process_output(&mut dial, None)).unwrap();
            output.lines().next().unwrap().parse().unwrap()
        }
    };
    let [sample, single] = [SAMPLE, 1].map(first);
    let (for_one, _) = timed(|| by_baseline(&single));
    let (for_sample, cost) = timed(|| by_baseline(&sample));
    let plain = for_one + (for_sample - for_one) * (CROWD - 1) as f64 / (SAMPLE - 1) as f64;
    assert_cost(&mut command(&sample, &map, ""), cost);

    let mut ours = command(job, &map, "--threads 2");
    let expected = least(&every_cost(job, &board(picture.as_bytes())));
    let (mut seconds, ()) = timed(|| assert_cost(&mut ours, expected));
    if seconds < LONG_SECONDS {
        [seconds] = race([&mut ours]);
    }
    println!(
        "  {:<50} baseline {:>6.0} ms, ours {:>7.1} ms {:>7.1}×",
        job.title(),
        plain * 1e3,
        seconds * 1e3,
        plain / seconds
    );
    plain / seconds
}

fn flat_map(job: &Job) -> PathBuf {
    saved("crowd.map", &Ground::Flat.over(&board(&job.map)))
}

fn one_allowed_square(queens: &Job) {
    let map = flat_map(queens);
    let (x, y) = queens.starts[0];
    let [mut longest, mut total] = ["longest", "total"].map(|objective| {
        command(
            queens,
            &map,
            &format!("--among {x},{y} --objective {objective}"),
        )
    });
    // A queen's trip costs the same both ways.
    let board = board(&queens.map);
    let field = knightmeet::distances(&board, &pieces(queens)[0])
        .solve()
        .unwrap();
    let trips = queens
        .starts
        .iter()
        .map(|&start| field.get(start).unwrap().to_f64());
    assert_cost(&mut longest, trips.clone().fold(0.0, f64::max));
    assert_cost(&mut total, trips.sum());
    let times = race([&mut longest, &mut total]);
    report("queens on one square: total, not longest", times, 3.0);
}

fn every_tie(wazirs: &Job) {
    let map = flat_map(wazirs);
    let [mut first, mut all] =
        ["", "--all"].map(|option| command(wazirs, &map, &format!("--objective longest {option}")));
    let job = Job {
        longest: true,
        ..wazirs.clone()
    };
    let costs = every_cost(&job, &board(&job.map));
    let best = least(&costs);
    assert_cost(&mut first, best);
    let ties = costs.iter().filter(|&&cost| cost == best).count();
    assert_eq!(
        json_of(&mut all)["squares"].as_array().map(Vec::len),
        Some(ties)
    );
    report(
        "10,000 wazirs, longest: --all",
        race([&mut first, &mut all]),
        8.0,
    );
}
