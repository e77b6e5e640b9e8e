//! Time is linear in squares × pieces, riders included.

use crate::maps::job::{Job, board, random_map};
use crate::measure::{at_most, in_turns, show, timed};

/// Ten times the squares should take ten times as long. The rest is room for the caches.
const MOST_GROWTH: f64 = 15.0;

pub fn run() {
    // Few walls leave a queen's rays long, which is where rescanning them would show.
    for (piece, walls) in [
        ("queen", 0),
        ("queen", 1),
        ("queen", 20),
        ("knight", 1),
        ("knight", 20),
    ] {
        let jobs = [512, 1620].map(|side| Job::scattered("", random_map(side, walls), piece, 8));
        let time = |job: &Job| timed(|| job.solve_on(&board(&job.map), 1)).0;
        let [small, large] = in_turns(7, [&mut || time(&jobs[0]), &mut || time(&jobs[1])]);
        show(
            &format!("8 × {piece}, 512² with {walls}% walls, one thread"),
            small,
        );
        show("the same on 1620²", large);
        at_most("time on 1620² ÷ time on 512²", large / small, MOST_GROWTH);
    }
}
