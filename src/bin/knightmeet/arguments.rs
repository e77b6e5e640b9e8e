//! The command line as a whole.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use crate::failure::{self, Failure};
use crate::terminal;
use crate::{batch, distances, flow, meet, path, tour};

const EXAMPLES: &str = "\
Examples:
  knightmeet < cases.txt                    the contest format, as a judge would run it
  knightmeet meet b2 d3 f4                  where three knights meet, and their routes
  knightmeet meet N@a1 camel@h8 K@d4        any pieces
  knightmeet path a1 h8 --count             one piece's shortest route
  knightmeet distances a1 --piece zebra     its distance to every square
  knightmeet flow d4 h8 --piece king        the way from every square to the nearest goal
  knightmeet tour --board 100x100           a knight's tour

Exit codes:
  0  answered
  1  proved that there is no answer; the output says why
  2  bad or unreadable input
  3  past a limit, out of time, or not supported
  4  the answer could not be written";

/// Where should pieces on a board meet, and how does each get there?
#[derive(Parser)]
#[command(name = "knightmeet", bin_name = "knightmeet", version, after_help = EXAMPLES)]
pub struct CommandLine {
    #[command(subcommand)]
    command: Command,

    /// Say on standard error which methods are chosen, and why
    #[arg(long, global = true, help_heading = "Running", display_order = 100)]
    verbose: bool,
}

#[derive(Subcommand)]
pub enum Command {
    Batch(batch::Arguments),
    Meet(meet::Arguments),
    Path(path::Arguments),
    Distances(distances::Arguments),
    Flow(flow::Arguments),
    Tour(tour::Arguments),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

/// Exits by itself for `--help`, `--version` and a mistake.
pub fn parse() -> Result<Command, Failure> {
    let mut words: Vec<OsString> = std::env::args_os().map(shield_negative_pair).collect();
    if implies_batch(&words[1..]) {
        words.insert(1, "batch".into());
    }
    let forgotten = forgotten_command(&words[1..]);
    let has_controls = words
        .iter()
        .any(|word| word.to_string_lossy().contains(char::is_control));
    match CommandLine::try_parse_from(words) {
        Ok(line) => {
            if line.verbose {
                log_to_standard_error();
            }
            Ok(line.command)
        }
        Err(error) if error.kind() == ErrorKind::InvalidSubcommand && forgotten.is_some() => Err(
            Failure::usage("the command is missing", forgotten.unwrap_or_default()),
        ),
        // The parser's messages quote arguments as they are, which could steer the terminal.
        Err(error) if has_controls && error.use_stderr() => {
            error
                .render()
                .to_string()
                .lines()
                .for_each(|line| terminal::say(&terminal::printable(line)));
            std::process::exit(error.exit_code())
        }
        // The help and the version are answers, and `exit` would hide a failure to write them.
        Err(error) if !error.use_stderr() => {
            failure::printed(error.print())?;
            std::process::exit(0)
        }
        Err(error) => error.exit(),
    }
}

fn log_to_standard_error() {
    env_logger::Builder::new()
        .filter_module("knightmeet", log::LevelFilter::Debug)
        .init();
}

/// The remedy, if the first word is a file or a square rather than a misspelt command.
fn forgotten_command(words: &[OsString]) -> Option<&'static str> {
    let first = words.first()?;
    if Path::new(first).is_file() {
        Some("to answer a file of cases, write knightmeet batch FILE")
    } else if first.to_str()?.ends_with(|c: char| c.is_ascii_digit()) {
        Some("put meet, path or distances before the squares, as in knightmeet meet b2 d3 f4")
    } else {
        None
    }
}

/// A space in front keeps `-3,4` from being taken for an option. The readers skip it.
fn shield_negative_pair(word: OsString) -> OsString {
    match word.to_str() {
        Some(text)
            if matches!(text.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..]) && text.contains(',') =>
        {
            format!(" {text}").into()
        }
        _ => word,
    }
}

/// `knightmeet --method bfs < cases.txt` needs no command word, as `knightmeet < cases.txt` does not.
fn implies_batch(words: &[OsString]) -> bool {
    let is_option = |word: &str| word.starts_with("--") && !matches!(word, "--help" | "--version");
    words
        .first()
        .and_then(|word| word.to_str())
        .is_some_and(is_option)
        && {
            let commands = CommandLine::command();
            !words
                .iter()
                .any(|word| commands.find_subcommand(word).is_some())
        }
}
