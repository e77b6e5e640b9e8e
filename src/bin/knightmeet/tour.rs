//! `knightmeet tour`

use std::time::Duration;

use clap::Args;
use knightmeet::write::{self, Format};
use knightmeet::{Placed, tour};

use crate::common::{Common, Setting, Solid};
use crate::failure::{Failure, Outcome, Verdict};
use crate::output::{Output, formats};

/// Visit every square once
#[derive(Args)]
#[command(after_help = "\
Examples:
  knightmeet tour --start d4
  knightmeet tour --board 2000x2000 --format squares --output tour.txt
  knightmeet tour --board 10 --piece zebra --closed")]
pub struct Arguments {
    /// The first square: d3, 3,2 or camel@d3 [default: the one piece that is drawn, or else a1]
    #[arg(long, value_name = "SQUARE")]
    start: Option<String>,

    /// Insist that one more move leads back to the start
    #[arg(long)]
    closed: bool,

    /// Give up a search after this long; only walls and other pieces need one [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// How to write the answer [default: text]
    #[arg(long, value_parser = formats(&["text", "json", "squares", "svg"]), ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    solid: Solid,

    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut setting = arguments.common.setting(&arguments.start)?;
    let start = arguments
        .start
        .as_deref()
        .map(|text| setting.entry(text, "the start"));
    let piece = setting.lineup.tour(&setting.board, start.transpose()?)?;
    arguments.solid.for_trip(&mut setting, piece.square)?;
    if arguments.start.is_none()
        && setting.lineup.drawn().is_empty()
        && setting.board.hexes().is_none()
    {
        check_corner(&setting, &piece)?;
    }
    let output = Output::open(arguments.common.output.as_deref(), arguments.format)?;
    let mut query = tour(&setting.board, &piece)
        .closed(arguments.closed)
        .control(&setting.control);
    if let Some(time_limit) = arguments.time_limit {
        query = query.time_limit(time_limit);
    }
    let answer = query.solve()?;
    setting.progress.clear();
    let verdict = Verdict::of(&answer);
    output.write(|out, style| Ok(write::tour(out, &setting.board, answer, style)?))?;
    Ok(verdict)
}

fn check_corner(setting: &Setting, start: &Placed) -> Result<(), Failure> {
    match setting.board.landing_cost_for(&start.piece, start.square)? {
        Some(_) => Ok(()),
        None => Err(Failure::usage(
            "the tour would start on a1, the bottom left square, which is a wall for the piece",
            "choose an open square with --start",
        )),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("write a number of seconds above 0, such as 60 or 0.5, or inf for no limit"),
    }
}
