//! Every row of a scenario by one `Router`, against JPS+. Each side prepares the map, which it has
//! read already, and then finds each cost.

mod jps_plus;

use knightmeet::{Control, Cost, Router, read};

use self::jps_plus::JpsPlus;
use crate::maps::baseline::Map;
use crate::maps::job::{board, public_map};
use crate::measure::{at_most, geometric_mean, in_turns, timed};

/// Jump points gain least on the last.
const MAPS: [&str; 7] = [
    "Berlin_0_512",
    "Berlin_0_1024",
    "brc202d",
    "den520d",
    "16room_000",
    "maze512-32-0",
    "random512-10-0",
];

pub fn run() {
    if !public_map("").exists() {
        return println!("  skipped, because the public maps are absent");
    }
    let ratios = MAPS.map(|name| [ratio::<true>(name), ratio::<false>(name)]);
    let mean = geometric_mean(ratios.as_flattened());
    at_most("our time ÷ that of JPS+, mean", mean, 1.2);
    let on_noise = geometric_mean(&ratios[MAPS.len() - 1]);
    at_most("the same on random512-10-0", on_noise, 0.5);
}

fn ratio<const OCTILE: bool>(name: &str) -> f64 {
    let piece = if OCTILE { "octile" } else { "wazir" };
    let [text, rows] = ["map", "map.scen"]
        .map(|ending| std::fs::read(public_map(&format!("{name}.{ending}"))).unwrap());
    let trips: Vec<_> = read::scenario(&rows[..], &board(&text))
        .map(|trip| trip.map(|it| [it.from, it.to].map(|end| (end.x, end.y))))
        .collect::<Result<_, _>>()
        .unwrap();
    let map = Map::read(&text);
    let mut expected = Vec::new();
    let mut found = Vec::new();
    let mut theirs = || {
        let (seconds, ()) = timed(|| {
            let mut peer = JpsPlus::<OCTILE>::new(&map);
            expected = trips.iter().map(|&[a, b]| peer.cost(a, b)).collect();
        });
        seconds
    };
    let mut ours = || {
        let board = board(&text);
        let (seconds, ()) = timed(|| {
            let mut router =
                Router::new(&board, &piece.parse().unwrap()).control(&Control::new().threads(1));
            let cost = |&[a, b]: &[_; 2]| router.cost(a, b).unwrap().map(Cost::to_f64);
            found = trips.iter().map(cost).collect();
        });
        seconds
    };
    let [theirs, ours] = in_turns(5, [&mut theirs, &mut ours]);
    for (trip, (theirs, ours)) in trips.iter().zip(expected.iter().zip(&found)) {
        let gap = (theirs.unwrap_or(-1.0) - ours.unwrap_or(-1.0)).abs();
        assert!(gap < 1e-4, "{name}, {trip:?}: {theirs:?} and {ours:?}");
    }
    let micros = 1e6 / trips.len() as f64;
    println!(
        "  {piece:<7}{name:<16} JPS+ {:>7.1} µs a row, we {:>7.1} µs {:>6.2}",
        theirs * micros,
        ours * micros,
        ours / theirs
    );
    ours / theirs
}
