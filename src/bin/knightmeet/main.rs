//! The `knightmeet` command.

mod arguments;
mod batch;
mod collisions;
mod common;
mod distances;
mod draft;
mod failure;
mod flow;
mod input;
mod legend;
mod lists;
mod manual;
mod meet;
mod output;
mod path;
mod progress;
mod remedy;
mod sink;
mod terminal;
mod tour;

use std::io::IsTerminal;
use std::process::ExitCode;

use arguments::Command;
use failure::{Outcome, Verdict};

fn main() -> ExitCode {
    match run() {
        Ok(Verdict::Answered) => ExitCode::SUCCESS,
        Ok(Verdict::Impossible) => ExitCode::from(1),
        Err(failure) => failure.report(),
    }
}

fn run() -> Outcome {
    // A judge gives no arguments, and should not wait for the argument parser to be built.
    if std::env::args_os().len() <= 1 {
        return if std::io::stdin().is_terminal() {
            manual::help()
        } else {
            batch::run(&batch::Arguments::default())
        };
    }
    match arguments::parse()? {
        Command::Batch(arguments) => batch::run(&arguments),
        Command::Meet(arguments) => meet::run(&arguments),
        Command::Path(arguments) => path::run(&arguments),
        Command::Distances(arguments) => distances::run(&arguments),
        Command::Flow(arguments) => flow::run(&arguments),
        Command::Tour(arguments) => tour::run(&arguments),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man_page(),
    }
}
