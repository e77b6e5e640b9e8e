//! `knightmeet distances`

use clap::Args;
use knightmeet::distances;
use knightmeet::write::{self, Format};

use crate::common::{Common, Solid};
use crate::failure::{Failure, Outcome, Verdict};
use crate::output::{Output, formats};

/// Find one piece's distance to every square
#[derive(Args)]
#[command(after_help = "\
Examples:
  knightmeet distances a1
  knightmeet distances zebra@e5 --board 12x9 --format csv
  knightmeet distances 21,69 --map city.map --piece octile --within 30 --output range.svg")]
pub struct Arguments {
    /// The start: d3, 3,2, camel@d3, or a mark such as S
    from: String,

    #[command(flatten)]
    table: Table,
}

// The options that `flow` has too. A doc comment here would replace the commands' own.
#[derive(Args)]
pub struct Table {
    /// Leave out every square that costs more
    #[arg(long, value_name = "COST", value_parser = cost, allow_negative_numbers = true)]
    within: Option<f64>,

    /// How to write the answer [default: text]
    #[arg(long, value_parser = formats(&["text", "csv", "json", "svg"]), ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    pub solid: Solid,

    #[command(flatten)]
    pub common: Common,
}

impl Table {
    pub fn within(&self) -> f64 {
        self.within.unwrap_or(f64::INFINITY)
    }

    pub fn output(&self) -> Result<Output, Failure> {
        Output::open(self.common.output.as_deref(), self.format)
    }
}

fn cost(text: &str) -> Result<f64, &'static str> {
    let cost = text.trim().parse().ok().filter(|&cost| cost >= 0.0);
    cost.ok_or("write a cost of 0 or more, such as 30 or 7.5")
}

pub fn run(Arguments { from, table }: &Arguments) -> Outcome {
    let mut setting = table.common.setting([from])?;
    let piece = setting.start(from)?;
    table.solid.for_trip(&mut setting, piece.square)?;
    let output = table.output()?;
    let query = distances(&setting.board, &piece).within(table.within());
    let found = query.control(&setting.control).solve()?;
    setting.progress.clear();
    output.write(|out, style| Ok(write::distances(out, &setting.board, &found, style)?))?;
    Ok(Verdict::Answered)
}
