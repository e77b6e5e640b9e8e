//! `knightmeet distances`

use clap::Args;
use knightmeet::distances;
use knightmeet::write::{self, Format};

use crate::common::{Common, Solid};
use crate::failure::{Outcome, Verdict};
use crate::output::{Output, formats};

/// Find one piece's distance to every square
#[derive(Args)]
#[command(after_help = "\
Examples:
  knightmeet distances a1
  knightmeet distances zebra@e5 --board 12x9 --format csv
  knightmeet distances 21,69 --map city.map --piece octile --output heat.svg")]
pub struct Arguments {
    /// The start: d3, 3,2 or camel@d3
    from: String,

    /// How to write the answer [default: text]
    #[arg(long, value_parser = formats(&["text", "csv", "json", "svg"]), ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    solid: Solid,

    #[command(flatten)]
    common: Common,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let mut setting = arguments.common.setting()?;
    let piece = setting.start(&arguments.from)?;
    arguments.solid.apply(&mut setting, &[piece.square])?;
    let output = Output::open(arguments.common.output.as_deref(), arguments.format)?;
    let table = distances(&setting.board, &piece)
        .control(&setting.control)
        .solve()?;
    setting.progress.clear();
    output.write(|out, style| Ok(write::distances(out, &setting.board, &table, style)?))?;
    Ok(Verdict::Answered)
}
