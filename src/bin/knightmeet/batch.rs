//! `knightmeet batch`

use std::path::{Path, PathBuf};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use knightmeet::write::Format;
use knightmeet::{Batch, Method, Objective, Stats};

use crate::common::Common;
use crate::failure::{Outcome, Verdict, Within, note};
use crate::meet::objectives;
use crate::output::{Output, formats};
use crate::terminal::say;

/// Answer contest cases: one case a line, one number a line
#[derive(Args, Default)]
#[command(after_help = "\
Examples:
  printf '2\\nA1 A1 A1\\nB2 D3 F4\\n' | knightmeet batch
  knightmeet batch cases.txt --method joint-bfs --stats
  knightmeet batch pairs.txt --board 1000000000 --format json")]
pub struct Arguments {
    /// The cases: an optional count, then two or more squares a line [default: standard input]
    file: Option<PathBuf>,

    /// How to solve each case
    #[arg(long, default_value = "auto", value_parser = methods(), ignore_case = true)]
    method: Method,

    /// Say on standard error how many states the method visited
    #[arg(long)]
    stats: bool,

    /// What to make least: the sum of the trips, or the longest trip
    #[arg(long, default_value = "total", value_parser = objectives(), ignore_case = true)]
    objective: Objective,

    /// A cost a line (-1 for no meeting), or a meeting a line [default: text]
    #[arg(long, value_parser = formats(&["text", "json"]), ignore_case = true)]
    format: Option<Format>,

    #[command(flatten)]
    common: Common,
}

fn methods() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()))
        .try_map(|name| name.parse::<Method>())
}

pub fn run(arguments: &Arguments) -> Outcome {
    let setting = arguments.common.setting([])?;
    let mut input = setting.open(arguments.file.as_deref().unwrap_or(Path::new("-")))?;
    let name = input.name.clone();
    let batch = Batch::new(&setting.board)
        .lineup(&setting.lineup)
        .objective(arguments.objective)
        .method(arguments.method)
        .control(&arguments.common.threads());
    let output = Output::open(arguments.common.output.as_deref(), arguments.format)?;
    let mut stats = None;
    output.write(|out, style| {
        let input = setting.progress.reading(&mut input);
        if arguments.stats {
            stats = Some(
                batch
                    .run_with_stats(input, out, style, note)
                    .within(&name)?,
            );
            return Ok(());
        }
        batch.run(input, out, style, note).within(&name)
    })?;
    if let Some(stats) = stats {
        setting.progress.clear();
        report(arguments.method, stats);
    }
    Ok(Verdict::Answered)
}

fn report(method: Method, stats: Stats) {
    let counted = |count: u64, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let Stats {
        cases,
        states,
        uncounted_cases,
        ..
    } = stats;
    if uncounted_cases == 0 || uncounted_cases < cases {
        let states = counted(states, "state");
        let cases = counted(cases - uncounted_cases, "case");
        say(&format!("{} visited {states} in {cases}", method.name()));
    }
    if uncounted_cases > 0 {
        note(&format!(
            "{} went to the engine of `meet`, which counts no states; to count them, pass --method dijkstra",
            counted(uncounted_cases, "case")
        ));
    }
}
