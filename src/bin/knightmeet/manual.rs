//! The help, the man page and shell completions, all made from the argument definitions.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, italic, roman};
use knightmeet::Piece;

use crate::arguments::CommandLine;
use crate::failure::{Outcome, printed};

pub fn help() -> Outcome {
    printed(CommandLine::command().print_help())
}

pub fn completions(shell: Shell) -> Outcome {
    let mut script = Vec::new();
    let mut whole = CommandLine::command().mut_subcommands(|command| command.mut_args(hinted));
    clap_complete::generate(shell, &mut whole, "knightmeet", &mut script);
    printed(io::stdout().write_all(&script))
}

/// Tells a shell what to offer as the value of `argument`. Without a hint it offers files.
fn hinted(argument: Arg) -> Arg {
    match argument.get_value_hint() {
        // These are only suggestions: the real parser takes any kind of piece.
        _ if argument.get_id() == "piece" => {
            argument.value_parser(PossibleValuesParser::new(Piece::names().chain(["hex"])))
        }
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        _ if argument.get_action().takes_values() => argument.value_hint(ValueHint::Other),
        _ => argument,
    }
}

pub fn man_page() -> Outcome {
    printed(write_man_page(&mut io::stdout().lock()))
}

/// One page, with a section for each command.
fn write_man_page(out: &mut dyn Write) -> io::Result<()> {
    let mut whole = CommandLine::command().disable_help_subcommand(true);
    whole.build();
    let page = Man::new(whole.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    for command in whole.get_subcommands() {
        let page = Man::new(command.clone());
        let mut sections = Vec::new();
        synopsis(command).to_writer(&mut sections)?;
        page.render_description_section(&mut sections)?;
        page.render_options_section(&mut sections)?;
        writeln!(
            out,
            ".SH \"KNIGHTMEET {}\"",
            command.get_name().to_uppercase()
        )?;
        out.write_all(
            String::from_utf8_lossy(&sections)
                .replace("\n.SH ", "\n.SS ")
                .as_bytes(),
        )?;
    }
    let notes = whole
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    writeln!(out, ".SH NOTES\n.nf\n{}\n.fi", notes.replace('-', "\\-"))?;
    page.render_version_section(out)
}

/// The generator's own synopsis leaves out the options' values.
fn synopsis(command: &Command) -> Roff {
    let mut line = vec![bold(format!("knightmeet {}", command.get_name()))];
    let mut arguments: Vec<&Arg> = command.get_arguments().collect();
    arguments.sort_by_key(|argument| argument.is_positional());
    for argument in arguments.into_iter().filter(|each| !each.is_hide_set()) {
        let (open, close) = match argument.is_required_set() {
            true => (" ", ""),
            false => (" [", "]"),
        };
        line.push(roman(open));
        line.extend(argument.get_long().map(|long| bold(format!("--{long}"))));
        if argument.get_action().takes_values() {
            line.extend(argument.get_long().map(|_| roman(" ")));
            let names = argument.get_value_names().unwrap_or_default();
            line.push(italic(names.join(" ")));
        }
        line.push(roman(close));
        if matches!(argument.get_action(), clap::ArgAction::Append) {
            line.push(roman("..."));
        }
    }
    let mut roff = Roff::new();
    roff.control("SH", ["SYNOPSIS"]).text(line);
    roff
}
