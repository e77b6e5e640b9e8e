//! Units that differ, and flow fields.

use std::process::Command;

use fastrand::Rng;
use knightmeet::{Board, Cost, Piece, Square, distances, flow};

use crate::maps::job::{Job, board, public_map};
use crate::measure::{self, at_most, in_turns, json_of, median, race, saved, show, timed};
use crate::terrain::ground::Ground;

/// Each unit's name, its kind, and its terrain on hills of 1 to 5.
const UNITS: [(&str, &str, &[&str]); 4] = [
    ("walker", "octile", &[]),
    (
        "cart",
        "king:size=2:weight=3:corners=never",
        &["4=9", "5=20"],
    ),
    ("rider", "knight:weight=2", &["3=2", "5=4"]),
    ("drone", "wazir:weight=4", &["other=1", "#=6"]),
];

pub fn run() {
    match std::fs::read(public_map("Berlin_0_1024.map")) {
        Ok(map) => mixed_units(&Ground::Hills.over(&board(&map))),
        Err(_) => println!("  mixed units: skipped, because the public maps are absent"),
    }
    derived_grids();
}

fn unit(board: &Board, number: usize) -> Piece {
    let (name, kind, entries) = UNITS[number];
    let add = |terrain: knightmeet::Terrain, entry: &&str| terrain.with_entry(entry).unwrap();
    let terrain = entries.iter().fold(Default::default(), add);
    let kind = Piece::parse_with(kind, board.units()).unwrap();
    kind.with_terrain(&terrain).named(name).unwrap()
}

/// A meeting on the picture `map` of these units, by their numbers, each on its square.
fn units_command(map: &std::path::Path, objective: &str, pieces: &[(usize, Square)]) -> Command {
    let mut command = measure::knightmeet("meet --threads 2 --format json --map");
    command.arg(map).args(["--objective", objective]);
    for (name, kind, entries) in UNITS {
        command.arg(format!("--unit={name}={kind}"));
        command.args(entries.iter().map(|it| format!("--terrain={name}:{it}")));
    }
    command.args(
        pieces
            .iter()
            .map(|(number, at)| format!("{}@{at}", UNITS[*number].0)),
    );
    command
}

/// The best cost, from one full field for each piece.
fn by_fields(board: &Board, objective: &str, pieces: &[(usize, Square)]) -> f64 {
    let mut totals = vec![0.0; 1024 * 1024];
    for &(number, square) in pieces {
        let placed = unit(board, number).at(square);
        let table = distances(board, &placed).solve().unwrap();
        for (total, cost) in totals.iter_mut().zip(table.costs()) {
            let trip = cost.map_or(f64::INFINITY, Cost::to_f64) * placed.piece.weight();
            *total = if objective == "total" {
                *total + trip
            } else {
                trip.max(*total)
            };
        }
    }
    totals.into_iter().fold(f64::INFINITY, f64::min)
}

fn mixed_units(map: &str) {
    // The cart is the fussiest, so every unit can start, and meet, where it can.
    let starts = Job::scattered("", map.into(), "king:size=2:corners=never", 1000).starts;
    let board = board(map.as_bytes());
    let file = saved("units.txt", map);
    let party = |count: usize, number: &dyn Fn(usize) -> usize| -> Vec<(usize, Square)> {
        (0..count)
            .map(|at| (number(at), starts[at].into()))
            .collect()
    };
    for objective in ["total", "longest"] {
        let parties =
            [0, 1, 2, 3, 4].map(|kind| party(16, &|at| if kind < 4 { kind } else { at % 4 }));
        let mut commands = parties.map(|pieces| {
            let mut command = units_command(&file, objective, &pieces);
            let cost = json_of(&mut command)["cost"].as_f64().unwrap();
            assert!((cost - by_fields(&board, objective, &pieces)).abs() < 1e-6);
            command
        });
        let [alone @ .., mixed] = race(commands.each_mut());
        for ((name, ..), seconds) in UNITS.into_iter().zip(alone) {
            show(
                &format!("16 × {name}, 1024² with hills, {objective}"),
                seconds,
            );
        }
        show("4 of each", mixed);
        let slowest = alone.into_iter().fold(0.0, f64::max);
        at_most("4 of each ÷ 16 of the slowest", mixed / slowest, 3.0);
    }
    let [few, many] = [100, 1000].map(|count| {
        measure::peak_bytes(
            &units_command(&file, "longest", &party(count, &|at| at % 4)),
            None,
        )
    });
    // A grid for each piece would add 1.
    let what = "memory for each piece from 100 to 1,000, in bytes a square";
    at_most(what, (many - few) / 900.0 / f64::from(1 << 20), 0.1);
}

fn noise(side: u64) -> Board {
    let mut rng = Rng::with_seed(side);
    let costs = (0..side * side).map(|_| rng.u8(1..=9)).collect();
    Board::from_costs(side, side, costs).unwrap()
}

fn derived_grids() {
    let seconds = |side, size| {
        // A board keeps what it has derived, so each run needs a new one.
        let board = noise(side);
        let king = "king".parse::<Piece>().unwrap();
        let unit = king
            .with_size(size)
            .unwrap()
            .with_terrain(&knightmeet::Terrain::new().cost(9, 20));
        let (seconds, cost) = timed(|| board.landing_cost_for(&unit, (500, 500)).unwrap());
        assert_eq!(
            cost,
            board
                .landing_cost((500, 500))
                .map(|it| if it == 9.0 { 20.0 } else { it })
        );
        seconds
    };
    let [small, wide, large] = in_turns(
        7,
        [
            &mut || seconds(1024, 2),
            &mut || seconds(1024, 255),
            &mut || seconds(4096, 2),
        ],
    );
    show("a unit's grid on 1024²", small);
    at_most("its time for size 255 ÷ that for size 2", wide / small, 1.5);
    at_most(
        "its time a square on 4096² ÷ that on 1024²",
        large / small / 16.0,
        1.5,
    );
}

pub fn flows() {
    for kind in ["knight", "wazir", "octile", "rook"] {
        let piece: Piece = kind.parse().unwrap();
        match Job::real("Berlin_0_512", kind, 1000) {
            Some(job) => many_goals(&job, &piece),
            None => println!("  many goals: skipped, because the public maps are absent"),
        }
        if kind != "rook" {
            within(&piece);
        }
    }
}

fn many_goals(job: &Job, piece: &Piece) {
    let board = board(Ground::Noise.over(&board(&job.map)).as_bytes());
    let goals: Vec<Square> = job.starts.iter().map(|&goal| goal.into()).collect();
    let field = |count: usize| flow(&board, piece, &goals[..count]).solve().unwrap();
    let [one, thousand] = in_turns(
        21,
        [&mut || timed(|| field(1)).0, &mut || {
            timed(|| field(1000)).0
        }],
    );
    // A search from the other end must find the same cost to the nearest goal.
    for (count, field) in [1, 1000].map(|count| (count, field(count))) {
        for (start, cost) in field.reached().step_by(40_000) {
            let table = distances(&board, &piece.at(start)).solve().unwrap();
            assert_eq!(
                goals[..count]
                    .iter()
                    .filter_map(|&goal| table.get(goal))
                    .min(),
                Some(cost)
            );
        }
    }
    let what = format!(
        "{piece}, Berlin_0_512 with noise: 1,000 goals ÷ one ({:.1} ms)",
        one * 1e3
    );
    at_most(&what, thousand / one, 2.0);
}

fn within(piece: &Piece) {
    // The ground repeats, so both boards look alike round the goal.
    let tile = noise(128);
    let [small, large] = [256, 4096].map(|side: i64| {
        let cost = |index| {
            tile.landing_cost((index % 128, index / side % 128))
                .unwrap() as u8
        };
        let costs = (0..side * side).map(cost).collect();
        let board = Board::from_costs(side as u64, side as u64, costs).unwrap();
        (board, [Square::new(side / 2, side / 2)])
    });
    let field =
        |(board, goal): &(Board, [Square; 1])| flow(board, piece, goal).within(20).solve().unwrap();
    let whole = flow(&small.0, piece, &small.1).solve().unwrap();
    let expected = || whole.costs().flatten().filter(|&cost| cost <= 20.into());
    for question in [&small, &large] {
        assert!(field(question).reached().map(|it| it.1).eq(expected()));
    }
    let seconds = |question| median(21, || field(question)).0;
    let [small, large] = in_turns(21, [&mut || seconds(&small), &mut || seconds(&large)]);
    let what = format!(
        "{piece}, within 20: on 4096² ÷ on 256² ({:.0} µs)",
        small * 1e6
    );
    at_most(&what, large / small, 1.25);
}
