//! Meetings on the real maps with terrain, whole process, against Dial's bucket queue.
//! `KNIGHTMEET_BENCH_PIECE` keeps to one piece.

pub mod dial;
pub mod ground;

use std::path::Path;
use std::process::Command;

use ground::Ground;

use crate::maps::REAL_MAPS;
use crate::maps::job::{Job, board};
use crate::measure::{self, at_least, geometric_mean, json_of, process_output, race};

/// Each piece with its target and its aim.
const TARGETS: [(&str, f64, f64); 3] = [
    ("knight", 6.0, 15.0),
    ("king", 6.0, 15.0),
    ("wazir", 4.0, 10.0),
];

pub fn run() {
    let only = std::env::var("KNIGHTMEET_BENCH_PIECE").ok();
    for (piece, target, aim) in TARGETS {
        if only.as_ref().is_some_and(|only| only != piece) {
            continue;
        }
        let mut ratios = Vec::new();
        for name in REAL_MAPS {
            let Some(job) = Job::real(name, piece, 16) else {
                return println!("  skipped, because the public maps are absent");
            };
            for ground in [Ground::Specks, Ground::Hills, Ground::Noise] {
                let file = format!("{name}-{}.txt", ground.name().replace(' ', "-"));
                let file = measure::saved(&file, &ground.over(&board(&job.map)));
                let jobs = job.clone().both_objectives();
                ratios.extend(jobs.map(|job| speed_up(&job, ground, &file)));
            }
        }
        let what = format!("16 × {piece}, terrain: × baseline (aim {aim})");
        at_least(&what, geometric_mean(&ratios), target);
    }
}

/// The command for `job` on the map in `file`, with routes.
pub fn meet_command(job: &Job, file: &Path) -> Command {
    let piece = job.piece;
    let objective = job.objective().name();
    let mut command = measure::knightmeet(&format!(
        "meet --threads 2 --format json --piece {piece} --objective {objective} --map"
    ));
    command.arg(file).args(starts(job));
    command
}

fn starts(job: &Job) -> impl Iterator<Item = String> {
    job.starts.iter().map(|(x, y)| format!("{x},{y}"))
}

fn speed_up(job: &Job, ground: Ground, file: &Path) -> f64 {
    let title = format!("{}, {}", job.title(), ground.name());
    let mut ours = meet_command(job, file);
    let mut baseline = measure::peer_command("dial");
    baseline.arg(file).arg(job.piece);
    baseline.arg(job.objective().name()).args(starts(job));
    let expected = String::from_utf8(process_output(&mut baseline, None)).unwrap();
    let cost = json_of(&mut ours)["cost"].to_string();
    assert_eq!(Some(&*cost), expected.lines().next(), "{title}");
    let [plain, ours] = race([&mut baseline, &mut ours]);
    println!(
        "  {title:<62} baseline {:>7.2} ms, ours {:>7.2} ms {:>6.2}×",
        plain * 1e3,
        ours * 1e3,
        plain / ours
    );
    plain / ours
}
