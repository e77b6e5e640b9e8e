//! A meeting with delays, or with a trip after, against the same meeting without.

use std::process::Command;

use knightmeet::{Piece, distances, flow};

use crate::maps::job::{Job, board, public_map};
use crate::measure::{at_most, geometric_mean, json_of, knightmeet, race, saved};

const MOST_RATIO: f64 = 2.0;
/// Delays run up to about the length of a trip.
const LONGEST_DELAY: usize = 300;

pub fn run() {
    let mut with_delays = Vec::new();
    let mut with_then = Vec::new();
    for map in ["Berlin_0_512", "brc202d", "Berlin_0_1024"] {
        for (piece, count) in [("wazir", 3), ("octile", 3), ("wazir", 40), ("octile", 40)] {
            // The last start is the goal of the trip after.
            let Some(mut job) = Job::real(map, piece, count + 1) else {
                return println!("  skipped: there is no public data");
            };
            let goal = job.starts.pop().unwrap();
            for job in job.both_objectives() {
                let mut plain = command(&job, false, None);
                let mut delayed = command(&job, true, None);
                let mut onward = command(&job, false, Some(goal));
                check(&job, &mut delayed, true, None);
                check(&job, &mut onward, false, Some(goal));
                let [plain, delayed, onward] = race([&mut plain, &mut delayed, &mut onward]);
                println!(
                    "  {:<44} {:>7.2} ms, with delays × {:.2}, with --then × {:.2}",
                    job.title(),
                    plain * 1e3,
                    delayed / plain,
                    onward / plain
                );
                with_delays.push(delayed / plain);
                with_then.push(onward / plain);
            }
        }
    }
    for (what, ratios) in [("delays", with_delays), ("--then", with_then)] {
        let worst = ratios.iter().copied().fold(0.0, f64::max);
        at_most(
            &format!("with {what} ÷ without, the mean"),
            geometric_mean(&ratios),
            MOST_RATIO,
        );
        at_most("the worst of those", worst, MOST_RATIO);
    }
}

fn delay(number: usize, has_delays: bool) -> usize {
    match has_delays {
        true => number * 137 % LONGEST_DELAY,
        false => 0,
    }
}

fn command(job: &Job, has_delays: bool, goal: Option<(i64, i64)>) -> Command {
    let line = |(number, (x, y))| {
        format!(
            "{}:delay={}@{x},{y}\n",
            job.piece,
            delay(number, has_delays)
        )
    };
    let lines: String = job.starts.iter().copied().enumerate().map(line).collect();
    let objective = job.objective().name();
    let mut command = knightmeet(&format!("meet --format json --objective {objective}"));
    command
        .arg("--map")
        .arg(public_map(&format!("{}.map", job.name)));
    command
        .arg("--pieces")
        .arg(saved(&format!("delays-{has_delays}.txt"), &lines));
    command.args(goal.map(|(x, y)| format!("--then={x},{y}")));
    command
}

/// Compares the command's cost with the best that a whole field for each piece gives.
fn check(job: &Job, command: &mut Command, has_delays: bool, goal: Option<(i64, i64)>) {
    let board = board(&job.map);
    let piece: Piece = job.piece.parse().unwrap();
    let number = |cost: Option<knightmeet::Cost>| cost.map_or(f64::INFINITY, |it| it.to_f64());
    let (width, height) = board.size().unwrap();
    let mut costs = vec![0.0; (width * height) as usize];
    for (index, &start) in job.starts.iter().enumerate() {
        let field = distances(&board, &piece.at(start)).solve().unwrap();
        for (cost, trip) in costs.iter_mut().zip(field.costs()) {
            *cost = job.combine(*cost, delay(index, has_delays) as f64 + number(trip));
        }
    }
    if let Some(goal) = goal {
        let field = flow(&board, &piece, &[goal.into()]).solve().unwrap();
        for (cost, trip) in costs.iter_mut().zip(field.costs()) {
            *cost += number(trip);
        }
    }
    let best = costs.into_iter().fold(f64::INFINITY, f64::min);
    let found = json_of(command)["cost"].as_f64().unwrap();
    assert!(
        (found - best).abs() < 1e-6,
        "{}: {found} is not {best}",
        job.title()
    );
}
