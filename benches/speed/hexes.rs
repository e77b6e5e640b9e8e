//! Meetings on hexes, against those of wazirs on the same file.

use std::path::Path;
use std::process::Command;

use knightmeet::Board;
use pathfinding::prelude::dijkstra_all;

use crate::maps::job::{Job, board};
use crate::measure::{self, at_most, geometric_mean, json_of, race, saved};
use crate::terrain::ground::Ground;

/// A meeting is checked by a plain search from each piece, up to so many squares in all.
const MOST_CHECKED: usize = 1 << 20;

pub fn run() {
    let mut ratios = Vec::new();
    for (name, ground) in [
        ("Berlin_0_1024", Ground::Flat),
        ("Berlin_0_1024", Ground::Hills),
        ("random512-10-0", Ground::Flat),
        ("16room_000", Ground::Noise),
    ] {
        for count in [3, 16, 200] {
            let Some(job) = Job::real(name, "wazir", count) else {
                return println!("  skipped, because the public maps are absent");
            };
            let map = ground.over(&board(&job.map));
            let file = saved("hexes.txt", &map);
            for job in job.both_objectives() {
                let options = ["--piece=wazir", "--grid=odd-r", "--grid=odd-q"];
                let mut commands = options.map(|option| command(&job, &file, option));
                if count * map.len() <= MOST_CHECKED {
                    for (command, by_rows) in commands[1..].iter_mut().zip([true, false]) {
                        let expected = plain_meeting(&job, &board(map.as_bytes()), by_rows);
                        assert_eq!(json_of(command)["cost"].as_f64(), Some(expected));
                    }
                }
                let [wazirs, rows, columns] = race(commands.each_mut());
                println!(
                    "  {:<62} {:>7.1} ms; odd-r × {:.2}, odd-q × {:.2}",
                    format!("{}, {}", job.title(), ground.name()),
                    wazirs * 1e3,
                    rows / wazirs,
                    columns / wazirs
                );
                ratios.extend([rows / wazirs, columns / wazirs]);
            }
        }
    }
    let worst = ratios.iter().copied().fold(0.0, f64::max);
    at_most(
        "hexes ÷ wazirs, whole process: the mean",
        geometric_mean(&ratios),
        2.0,
    );
    at_most("the worst", worst, 2.0);
}

fn command(job: &Job, file: &Path, option: &str) -> Command {
    let mut command = measure::knightmeet("meet --threads 2 --format json --map");
    command.arg(file).arg(option);
    command.args(["--objective", job.objective().name()]);
    command.args(job.starts.iter().map(|(x, y)| format!("{x},{y}")));
    command
}

/// The best cost by Dijkstra's algorithm, where the odd rows or the odd columns are shoved.
fn plain_meeting(job: &Job, board: &Board, by_rows: bool) -> f64 {
    let steps = |&(x, y): &(i64, i64)| {
        let side = |line: i64| if line % 2 == 1 { 1 } else { -1 };
        let [one, other] = match by_rows {
            true => [(side(y), -1), (side(y), 1)],
            false => [(-1, side(x)), (1, side(x))],
        };
        let neighbours = [(1, 0), (-1, 0), (0, 1), (0, -1), one, other];
        let priced = |to| Some((to, board.landing_cost(to)? as u64));
        neighbours
            .map(|(dx, dy)| (x + dx, y + dy))
            .into_iter()
            .filter_map(priced)
    };
    let field = |start: &(i64, i64)| {
        let mut field = dijkstra_all(start, steps);
        field.insert(*start, (*start, 0));
        field
    };
    let fields: Vec<_> = job.starts.iter().map(field).collect();
    let cost = |square| {
        let with_trip = |so_far, field: &std::collections::HashMap<_, (_, u64)>| {
            Some(job.combine(so_far, field.get(square)?.1 as f64))
        };
        fields.iter().try_fold(0.0, with_trip)
    };
    fields[0]
        .keys()
        .filter_map(cost)
        .fold(f64::INFINITY, f64::min)
}
