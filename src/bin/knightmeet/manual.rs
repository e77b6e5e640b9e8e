//! The help, the man page and shell completions, all made from the argument definitions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::arguments::CommandLine;
use crate::failure::{Failure, Outcome, Verdict};

fn printed(result: io::Result<()>) -> Outcome {
    result
        .map(|()| Verdict::Answered)
        .map_err(|error| Failure::unwritable("standard output", &error))
}

pub fn help() -> Outcome {
    printed(CommandLine::command().print_help())
}

pub fn completions(shell: Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut CommandLine::command(),
        "knightmeet",
        &mut script,
    );
    printed(io::stdout().write_all(&script))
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
        let (page, mut sections) = (Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut sections)?;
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
