//! The libraries that people use for this today. `PYTHON` names an interpreter with scipy and tcod.

use std::process::Command;

use pathfinding::prelude::{build_path, dijkstra_all};

use super::baseline::Map;
use super::job::{Job, board};
use super::{against_baseline, pieces, steady};
use crate::measure::{scratch, show};

/// The crate needs costs that sort, so a length of 1 is this many ticks.
const TICKS: f64 = (1_u64 << 32) as f64;

pub fn run() {
    for piece in pieces() {
        let Some(job) = Job::real("Berlin_0_512", piece, 8) else {
            return println!("  skipped, because the public maps are absent");
        };
        against_baseline(&job);
        let ours = job.solve_on(&board(&job.map), 2);
        let (seconds, cost) = steady(|| with_pathfinding(&job));
        job.check("pathfinding", cost, &ours, 1e-9);
        show("  pathfinding", seconds);
        // tcod's costs are 32-bit integers, so its √2 is rounded.
        for (library, tolerance) in [("scipy", 1e-9), ("tcod", 1e-5)] {
            match with_python(&job, library) {
                Some((seconds, cost)) => {
                    job.check(library, cost, &ours, tolerance);
                    show(&format!("  {library}"), seconds);
                }
                None => println!("    {library}: skipped, because it did not run"),
            }
        }
    }
}

fn with_pathfinding(job: &Job) -> f64 {
    let map = Map::read(&job.map);
    let leaps = map.leaps(job.piece);
    let successors = |&here: &usize| {
        let mut next = [None; 8];
        let mut slots = next.iter_mut();
        let mut add = |square, length: f64| {
            *slots.next().unwrap() = Some((square, (length * TICKS).round() as u64))
        };
        if job.piece == "octile" {
            map.walk(here, add);
        } else {
            for &leap in &leaps {
                let square = here.wrapping_add_signed(leap);
                if map.open[square] {
                    add(square, 1.0);
                }
            }
        }
        next.into_iter().flatten()
    };
    let mut totals = vec![0.0; map.open.len()];
    let trees: Vec<_> = job
        .starts
        .iter()
        .map(|&start| dijkstra_all(&map.index(start), successors))
        .collect();
    for (&start, tree) in job.starts.iter().zip(&trees) {
        let mut field = vec![f64::INFINITY; map.open.len()];
        for (&square, &(_, cost)) in tree {
            field[square] = cost as f64 / TICKS;
        }
        field[map.index(start)] = 0.0;
        for (total, trip) in totals.iter_mut().zip(field) {
            *total = job.combine(*total, trip);
        }
    }
    let (square, &cost) = totals
        .iter()
        .enumerate()
        .min_by(|a, b| a.1.total_cmp(b.1))
        .unwrap();
    std::hint::black_box(
        trees
            .iter()
            .map(|tree| build_path(&square, tree))
            .collect::<Vec<_>>(),
    );
    cost
}

/// The seconds that the script reports for the job, without Python's start, and its cost.
fn with_python(job: &Job, library: &str) -> Option<(f64, f64)> {
    let file = scratch("peer.map");
    std::fs::write(&file, &job.map).unwrap();
    let mut command = Command::new(std::env::var_os("PYTHON").unwrap_or("python3".into()));
    command.arg(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/benches/speed/maps/peers.py"
    ));
    command
        .args([library, job.piece])
        .arg(file)
        .args(job.starts.iter().map(|(x, y)| format!("{x},{y}")));
    let output = String::from_utf8(command.output().ok()?.stdout).ok()?;
    let (seconds, cost) = output.trim().split_once(' ')?;
    Some((seconds.parse().ok()?, cost.parse().ok()?))
}
