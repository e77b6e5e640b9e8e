//! `knightmeet path`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use knightmeet::read::{self, Trip};
use knightmeet::write::{self, Format, Style};
use knightmeet::{Router, path};

use crate::common::{Common, Setting, Solid};
use crate::failure::{Failure, Outcome, Verdict, Within};
use crate::output::{Output, formats};

/// A scenario is checked this many rows ahead of its answers, which for any real one is all of it.
const ROWS_AHEAD: usize = 1 << 16;

/// Find one piece's shortest route
#[derive(Args)]
#[command(after_help = "\
Examples:
  knightmeet path a1 h8 --count
  knightmeet path S E --map maze.txt --piece manhattan
  knightmeet path zebra@0,0 998,665 --board infinite
  knightmeet path --map city.map --scen city.map.scen")]
pub struct Arguments {
    /// The start: d3, 3,2, camel@d3, or a mark such as S
    #[arg(required_unless_present = "scen")]
    from: Option<String>,

    /// The goal
    #[arg(required_unless_present = "scen")]
    to: Option<String>,

    /// Also count the shortest routes
    #[arg(long)]
    count: bool,

    /// If the goal is a wall or cannot be reached, go to the reachable square nearest it
    #[arg(long)]
    nearest: bool,

    /// Answer every row of a Moving AI scenario: one cost a line, or -1 where there is no route
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "count", "nearest", "solid"])]
    scen: Option<PathBuf>,

    /// How to write the answer [default: text]
    #[arg(long, value_parser = formats(&["text", "json", "svg"]), ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    solid: Solid,

    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut setting = arguments
        .common
        .setting(arguments.from.iter().chain(&arguments.to))?;
    let output = Output::open(arguments.common.output.as_deref(), arguments.format)?;
    if let Some(file) = &arguments.scen {
        return run_scenario(file, &setting, output);
    }
    let piece = setting.start(arguments.from.as_deref().unwrap_or_default())?;
    arguments.solid.for_trip(&mut setting, piece.square)?;
    let Setting {
        board,
        control,
        progress,
        ..
    } = &setting;
    let to = board.square(arguments.to.as_deref().unwrap_or_default())?;
    let query = path(board, &piece, to)
        .nearest(arguments.nearest)
        .control(control);
    let count = arguments.count.then(|| query.clone().count()).transpose()?;
    let answer = query.solve()?;
    progress.clear();
    output.write(|out, style| {
        Ok(write::route(
            out,
            board,
            &piece,
            to,
            &answer,
            count.as_deref(),
            style,
        )?)
    })?;
    Ok(Verdict::of(&answer))
}

fn run_scenario(file: &Path, setting: &Setting, output: Output) -> Outcome {
    let format = output.format;
    if !matches!(format, Format::Text | Format::Json) {
        return Err(Failure::usage(
            "a scenario's answers can only be text or JSON",
            "pass --format text or --format json",
        ));
    }
    let input = setting.open(file)?;
    let name = input.name.clone();
    let mut rows = read::scenario(input, &setting.board);
    let router = &mut Router::for_lineup(&setting.board, &setting.lineup);
    output.write(|out, _| {
        loop {
            let trips = rows
                .by_ref()
                .take(ROWS_AHEAD)
                .collect::<Result<Vec<_>, _>>()
                .within(&name)?;
            if trips.is_empty() {
                return Ok(());
            }
            for (done, trip) in trips.iter().enumerate() {
                setting.progress.advance_to(done as u64, trips.len() as u64);
                answer_row(out, format, setting, router, trip)?;
            }
        }
    })?;
    Ok(Verdict::Answered)
}

fn answer_row(
    out: &mut dyn Write,
    format: Format,
    setting: &Setting,
    router: &mut Router,
    trip: &Trip,
) -> Result<(), Failure> {
    let start = setting.lineup.start(trip.from)?;
    if format == Format::Json {
        let answer = router.route(trip.from, trip.to)?;
        return Ok(write::route(
            out,
            &setting.board,
            &start,
            trip.to,
            &answer,
            None,
            &Style::new(format),
        )?);
    }
    let line = match router.cost(trip.from, trip.to)? {
        Some(cost) if start.piece.is_octile() && cost.is_exact() => format!("{cost:.8}\n"),
        Some(cost) => format!("{cost}\n"),
        None => "-1\n".to_owned(),
    };
    out.write_all(line.as_bytes())
        .map_err(|error| Failure::unwritable("the answer", &error))
}
