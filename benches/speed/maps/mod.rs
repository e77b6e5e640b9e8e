//! Meetings on big maps, against the plain program. `KNIGHTMEET_BENCH_PIECE` keeps to one piece.

pub mod baseline;
pub mod job;
mod peers;

use job::{Job, board, drawn_map, random_map};
pub use peers::run as peers;

use crate::measure::{self, at_least, at_most, geometric_mean, in_turns, median, show, timed};

pub const REAL_MAPS: [&str; 5] = [
    "Berlin_0_1024",
    "maze512-32-0",
    "16room_000",
    "random512-10-0",
    "brc202d",
];

fn pieces() -> impl Iterator<Item = &'static str> {
    let only = std::env::var("KNIGHTMEET_BENCH_PIECE").ok();
    ["knight", "wazir", "octile"]
        .into_iter()
        .filter(move |piece| only.as_ref().is_none_or(|only| only == piece))
}

/// The median of as many runs as fit in about a third of a second, and the last result.
fn steady<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    let (once, result) = timed(&mut work);
    if once > 1.0 {
        (once, result)
    } else {
        median(((0.3 / once) as usize).clamp(3, 2001), work)
    }
}

/// The seconds that the baseline takes, and that we take on two threads and on one.
fn against_baseline(job: &Job) -> [f64; 3] {
    let (once, (cost, _routes)) = timed(|| baseline::meet(job));
    let ours = |threads| {
        let (seconds, meeting) = timed(|| job.solve_on(&board(&job.map), threads));
        job.check("the baseline", cost, &meeting, 1e-9);
        seconds
    };
    let rounds = ((1.0 / once) as usize).clamp(5, 2001);
    let theirs = || timed(|| baseline::meet(job)).0;
    // Each of our runs follows one of the baseline's, so that neither finds the caches warm.
    let [plain, two, _, one] = in_turns(
        rounds,
        [
            &mut { theirs },
            &mut || ours(2),
            &mut { theirs },
            &mut || ours(1),
        ],
    );
    println!(
        "  {:<50} baseline {:>9.4} ms, two threads {:>8.4} ms {:>6.2}×, one {:>8.4} ms {:>6.2}×",
        job.title(),
        plain * 1e3,
        two * 1e3,
        plain / two,
        one * 1e3,
        plain / one
    );
    [plain, two, one]
}

fn table_row(what: &str, jobs: Option<Vec<Job>>, target: f64) {
    let Some(jobs) = jobs else {
        return println!("  {what}: skipped, because the public maps are absent");
    };
    let ratios: Vec<[f64; 2]> = jobs
        .into_iter()
        .flat_map(Job::both_objectives)
        .map(|job| against_baseline(&job))
        .map(|[plain, two, one]| [plain / two, plain / one])
        .collect();
    let mean =
        |column: usize| geometric_mean(&ratios.iter().map(|pair| pair[column]).collect::<Vec<_>>());
    at_least(
        &format!("{what} (one thread: {:.1})", mean(1)),
        mean(0),
        target,
    );
}

pub fn run() {
    for piece in pieces() {
        if piece == "knight" {
            let job = |walls| {
                Job::scattered(
                    &format!("2048² with {walls}% walls"),
                    random_map(2048, walls),
                    piece,
                    8,
                )
            };
            table_row(
                "8 knights, 2048² random: × baseline",
                Some([10, 20].map(job).into()),
                10.0,
            );
        }
        let target = match piece {
            "knight" => 5.0,
            _ => 3.0,
        };
        let jobs = REAL_MAPS
            .iter()
            .map(|name| Job::real(name, piece, 16))
            .collect();
        table_row(
            &format!("16 × {piece}, real maps: × baseline"),
            jobs,
            target,
        );
    }
}

/// The cases that suit the tuned searches least, and pieces that stand close together.
pub fn awkward() {
    let mut slowest = 0.0_f64;
    let mut tiny_loss = 0.0_f64;
    for piece in pieces() {
        let job = |name: &str, map, count| Job::scattered(name, map, piece, count);
        let random = |side, walls, count| {
            job(
                &format!("{side}² with {walls}% walls"),
                random_map(side, walls),
                count,
            )
        };
        let jobs = [
            job("corridor along 511²", drawn_map(511, winding(1)), 8),
            job(
                "corridor down 511²",
                drawn_map(511, |x, y| winding(1)(y, x)),
                8,
            ),
            job("10-wide corridor, 511²", drawn_map(511, winding(10)), 8),
            random(512, 38, 8),
            random(512, 45, 8),
            random(512, 20, 2),
            random(128, 20, 1000),
            random(64, 10, 3),
        ];
        slowest = slowest.max(worst(jobs, |plain, ours| ours / plain));
        let tiny = [4, 8, 12, 16, 32].map(|side| random(side, 10, 3));
        tiny_loss = tiny_loss.max(worst(tiny, |plain, ours| ours - plain));
        close_together(piece);
    }
    at_most(
        "the worst case from 64² up: our time ÷ the baseline's",
        slowest,
        1.2,
    );
    at_most(
        "the worst case up to 32²: our time − the baseline's, in µs",
        tiny_loss * 1e6,
        10.0,
    );
}

/// The walls of one corridor that winds to and fro over 511² squares.
fn winding(width: usize) -> impl Fn(usize, usize) -> bool {
    move |x, y| {
        let (lane, across) = (y / (width + 1), y % (width + 1));
        let from_bend = if lane % 2 == 0 { 510 - x } else { x };
        across == width && from_bend >= width
    }
}

fn worst<const N: usize>(jobs: [Job; N], loss: fn(f64, f64) -> f64) -> f64 {
    let times = jobs
        .into_iter()
        .flat_map(Job::both_objectives)
        .map(|job| against_baseline(&job));
    times
        .map(|[plain, two, _]| loss(plain, two))
        .fold(0.0, f64::max)
}

fn close_together(piece: &'static str) {
    let [small, large] = [2048, 8192].map(|side| {
        let middle = side as i64 / 2;
        let starts = (0..8)
            .map(|n| (middle + n * 5 % 32, middle + n * 11 % 32))
            .collect();
        // The walls repeat, so both boards look alike round the pieces.
        let map = drawn_map(side, |x, y| {
            (x % 32, y % 32) != (0, 0) && (x % 32 * 7 + y % 32 * 13) % 11 == 0 && (x + y) % 2 == 0
        });
        let job = Job {
            name: format!("{side}²"),
            map,
            piece,
            starts,
            longest: false,
        };
        let board = board(&job.map);
        let job = Job {
            starts: job
                .starts
                .iter()
                .copied()
                .filter(|&start| board.landing_cost(start).is_some())
                .collect(),
            ..job
        };
        steady(|| job.solve_on(&board, 2)).0
    });
    show(
        &format!("{piece}, within 32 squares, on 2048² already read"),
        small,
    );
    show(
        &format!("{piece}, within 32 squares, on 8192² already read"),
        large,
    );
    at_most(
        "time on 16 times the area ÷ time on 2048²",
        large / small,
        2.0,
    );
}

/// Peak memory of the whole command, with routes, on two threads.
pub fn memory() {
    let cases = [
        ("knight", 4096, 64, 20.0),
        ("wazir", 2048, 1000, 20.0),
        ("queen", 2048, 8, 20.0),
        ("octile", 2048, 64, 48.0),
        ("knight", 16384, 8, 20.0),
    ];
    for (piece, side, count, target) in cases {
        let job = Job::scattered("", random_map(side, 10), piece, count);
        let file = measure::scratch("memory.map");
        std::fs::write(&file, &job.map).unwrap();
        for objective in ["total", "longest"] {
            let mut command = measure::knightmeet(&format!(
                "meet --threads 2 --format json --piece {piece} --objective {objective} --map"
            ));
            command
                .arg(&file)
                .args(job.starts.iter().map(|(x, y)| format!("{x},{y}")));
            let (seconds, bytes) = timed(|| measure::peak_bytes(&command, None));
            let what = format!(
                "{count} × {piece}, {side}², {objective}, in {seconds:.2} s: bytes a square"
            );
            at_most(&what, bytes / (side * side) as f64, target);
        }
        std::fs::remove_file(file).unwrap();
    }
}
