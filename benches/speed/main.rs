//! Every speed and memory target, each against a peer in the same run, with answers compared.
//!
//! `cargo bench` runs all the parts, and `cargo bench -- contest tour` those named.
//! The run fails if a target is missed.
//! `KNIGHTMEET_BENCH_COMMAND` names another build of the command, for what runs as a process.

mod batches;
mod cliffs;
mod contest;
mod crowds;
mod far;
mod hexes;
mod landmarks;
mod maps;
mod measure;
mod native;
mod onward;
mod places;
mod routes;
mod scaling;
mod terrain;
mod tour;
mod units;

const PARTS: &[(&str, fn())] = &[
    ("contest", contest::run),
    ("scaling", scaling::run),
    ("maps", maps::run),
    ("terrain", terrain::run),
    ("cliffs", cliffs::run),
    ("landmarks", landmarks::run),
    ("batches", batches::run),
    ("routes", routes::run),
    ("units", units::run),
    ("flow", units::flows),
    ("onward", onward::run),
    ("hexes", hexes::run),
    ("awkward", maps::awkward),
    ("memory", maps::memory),
    ("peers", maps::peers),
    ("places", places::run),
    ("crowds", crowds::run),
    ("textbook", crowds::against_textbook),
    ("far", far::run),
    ("tour", tour::run),
];

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match words[..] {
        ["--peer", "three-bfs"] => contest::three_bfs(),
        ["--peer", "table"] => contest::table(),
        ["--peer", "native", ref rest @ ..] => native::run(rest),
        ["--peer", "dial", ref rest @ ..] => terrain::dial::run(rest),
        ["--peer", name @ ("bfs" | "textbook"), ref rest @ ..] => crowds::run_peer(name, rest),
        ["--peer", "warnsdorff", ref rest @ ..] => tour::warnsdorff(rest),
        _ => run_parts(&words),
    }
}

fn run_parts(wanted: &[&str]) {
    let names: Vec<&str> = PARTS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(word)) {
        eprintln!(
            "there is no part `{unknown}`; the parts are {}",
            names.join(", ")
        );
        std::process::exit(2);
    }
    let mut misses = Vec::new();
    for &(name, run) in PARTS {
        if wanted.is_empty() || wanted.contains(&name) {
            println!("{name}");
            run();
            for line in measure::take_misses() {
                misses.push(format!("{name:<8}{line}"));
            }
        }
    }
    if !misses.is_empty() {
        eprintln!("\nThese targets were missed:\n{}", misses.join("\n"));
        std::process::exit(1);
    }
}
