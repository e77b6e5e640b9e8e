//! A small change to a question must not make it much slower. Each row times a question and its
//! near twin as whole processes, and checks both answers.

use std::process::Command;

use knightmeet::{Board, Piece, Placed, Router, distances, read};
use serde_json::Value;

use crate::maps::job::{Job, board, public_map};
use crate::measure::{
    self, at_most, in_turns, json_of, knightmeet, process_output, process_seconds, race, saved,
    timed,
};
use crate::terrain::ground::Ground;
use crate::terrain::meet_command;

pub fn run() {
    let crowd = |piece| {
        let job = Job::real("Berlin_0_1024", piece, 200)?;
        Some(Job {
            longest: true,
            ..job
        })
    };
    match crowd("knight").zip(crowd("horse")) {
        Some((knights, horses)) => {
            changed_crowds(&knights);
            fenced_horse(&horses);
            trips();
        }
        None => println!("  the crowds and the trips: skipped, because the public maps are absent"),
    }
    rider();
    bishop();
    infinite_board();
}

pub fn report(what: &str, [before, after]: [f64; 2], target: f64) {
    let what = format!("{what}: {:.1} ÷ {:.1} ms", after * 1e3, before * 1e3);
    at_most(&what, after / before, target);
}

/// The least longest trip, from one full field for each piece.
fn longest_trip(board: &Board, pieces: &[Placed]) -> Option<u64> {
    let (width, height) = board.size().unwrap();
    let mut longest = vec![Some(0); (width * height) as usize];
    for piece in pieces {
        let field = distances(board, piece).solve().unwrap();
        for (longest, trip) in longest.iter_mut().zip(field.costs()) {
            let trip = trip.and_then(|cost| cost.to_integer());
            *longest = longest.zip(trip).map(|(longest, trip)| trip.max(longest));
        }
    }
    longest.into_iter().flatten().min()
}

/// The command for `job`'s crowd and `others` on the picture `map`, once its answer is checked.
fn checked_crowd(job: &Job, name: &str, map: &str, others: &[Placed]) -> Command {
    let mut command = meet_command(job, &saved(name, map));
    let entry = |placed: &Placed| format!("{}@{}", placed.piece, placed.square);
    command.args(others.iter().map(entry));
    let kind: Piece = job.piece.parse().unwrap();
    let crowd = job.starts.iter().map(|&start| kind.at(start));
    let pieces: Vec<Placed> = crowd.chain(others.iter().cloned()).collect();
    let expected = longest_trip(&board(map.as_bytes()), &pieces);
    assert_eq!(json_of(&mut command)["cost"].as_u64(), expected, "{name}");
    command
}

fn changed_crowds(knights: &Job) {
    let [flat, specks] = [Ground::Flat, Ground::Specks].map(|kind| kind.over(&board(&knights.map)));
    let rook = "rook".parse::<Piece>().unwrap().at(knights.starts[0]);
    let [plain, costly, joined] = race([
        &mut checked_crowd(knights, "knights.txt", &flat, &[]),
        &mut checked_crowd(knights, "costly.txt", &specks, &[]),
        &mut checked_crowd(knights, "joined.txt", &flat, &[rook]),
    ]);
    report("a few costly squares under knights", [plain, costly], 5.0);
    report("a rook joins them", [plain, joined], 8.0);
}

fn fenced_horse(horses: &Job) {
    let mut map = board(&horses.map);
    let open = Ground::Flat.over(&map);
    let (x, y) = horses.starts[horses.starts.len() / 2];
    for along in -4..=4 {
        for (dx, dy) in [(along, -4), (along, 4), (-4, along), (4, along)] {
            if map.landing_cost((x + dx, y + dy)).is_some() {
                map.block((x + dx, y + dy)).unwrap();
            }
        }
    }
    let mut fenced = checked_crowd(horses, "fenced.txt", &Ground::Flat.over(&map), &[]);
    assert_eq!(json_of(&mut fenced)["cost"], Value::Null);
    let mut free = checked_crowd(horses, "horses.txt", &open, &[]);
    report("a horse is fenced in", race([&mut free, &mut fenced]), 5.0);
}

fn trips() {
    let [map, scenario] = ["Berlin_0_512.map", "Berlin_0_512.map.scen"].map(public_map);
    let read_map = || board(&std::fs::read(&map).unwrap());
    let rows = std::fs::read(&scenario).unwrap();
    let trips: Vec<_> = read::scenario(&rows[..], &read_map())
        .map(Result::unwrap)
        .collect();
    let case = |trip: &read::Trip| format!("{} {}\n", trip.from, trip.to);
    let cases = saved("trips.txt", &trips.iter().map(case).collect::<String>());
    let mut batch = knightmeet("batch --piece knight --map");
    batch.arg(&map).arg(cases);
    let mut path = knightmeet("path --piece knight --map");
    path.arg(&map).arg("--scen").arg(scenario);
    let by_router = || {
        let mut router = Router::new(&read_map(), &Piece::knight());
        let line = |trip: &read::Trip| match router.cost(trip.from, trip.to).unwrap() {
            Some(cost) => format!("{cost}\n"),
            None => "-1\n".to_owned(),
        };
        trips.iter().map(line).collect::<String>().into_bytes()
    };
    let expected = process_output(&mut batch, None);
    assert!(process_output(&mut path, None) == expected && by_router() == expected);
    let [batch, path, router] = in_turns(
        3,
        [
            &mut || process_seconds(1, &mut batch, None),
            &mut || process_seconds(1, &mut path, None),
            &mut || timed(by_router).0,
        ],
    );
    report("trips by path --scen, not batch", [batch, path], 1.5);
    report("by this build's Router, not batch", [batch, router], 1.5);
}

/// The times of two commands whose answers have one cost, or none.
fn twins(arguments: [&str; 2]) -> [f64; 2] {
    let [mut before, mut after] =
        arguments.map(|text| knightmeet(&format!("{text} --format json")));
    assert_eq!(json_of(&mut before)["cost"], json_of(&mut after)["cost"]);
    race([&mut before, &mut after])
}

fn rider() {
    let setting = "--board 2000 --piece nightrider --block 5,5";
    let times = twins([
        &format!("meet 0,0 --among 1999,1998 {setting}"),
        &format!("path 0,0 1999,1998 {setting}"),
    ]);
    report("a rider's path, not meet --among", times, 2.0);
}

fn bishop() {
    let times = twins([
        "path a1 a2 --piece bishop",
        "path a1 a2 --piece bishop --board 3000",
    ]);
    report("no bishop's route on 3000², not 8×8", times, 3.0);
}

fn infinite_board() {
    let infinite = "meet 0,0 4000,7 5,4000 --block 100,100 --board infinite";
    let shifted = "meet 6000,6000 10000,6007 6005,10000 --block 6100,6100 --board 16384";
    let times = twins([shifted, infinite]);
    report("the infinite board, not 16384²", times, 5.0);
    let bytes = measure::peak_bytes(&knightmeet(infinite), None);
    at_most("its peak memory, in GB", bytes / 1e9, 1.0);
}
