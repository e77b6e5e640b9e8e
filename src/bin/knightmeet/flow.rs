//! `knightmeet flow`

use std::path::PathBuf;

use clap::Args;
use knightmeet::read::{self, Holds};
use knightmeet::{flow, write};

use crate::distances::Table;
use crate::failure::{Outcome, Verdict, Within};
use crate::lists::{Lists, Roles};

/// Find the way from every square to the nearest goal
#[derive(Args)]
#[command(after_help = "\
Examples:
  knightmeet flow d4 --piece king
  knightmeet flow 5,5 40,12 --map city.map --piece octile --within 30 --output flow.svg
  knightmeet flow --goals exits.txt --map city.map --piece wazir --format json")]
#[command(mut_arg("solid", |solid| solid.help("Make a wall of every drawn piece but those on goals")))]
pub struct Arguments {
    /// The goals: d3, 3,2, or a mark such as E
    #[arg(value_name = "GOAL", required_unless_present_any = ["goals", "map"])]
    squares: Vec<String>,

    /// More goals, one a line
    #[arg(long, value_name = "FILE")]
    goals: Option<PathBuf>,

    #[command(flatten)]
    roles: Roles,

    #[command(flatten)]
    table: Table,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let table = &arguments.table;
    let mut setting = table.common.setting(&arguments.squares)?;
    let typed = read::line(&arguments.squares.join(" "), &setting.board, Holds::Squares);
    let mut lists = vec![typed.within("the arguments")?];
    let mut files = Lists::new(&arguments.roles)?;
    if let Some(path) = &arguments.goals {
        lists.push(files.read(&setting, path, Holds::Squares)?);
    }
    files.finish()?;
    for list in &lists {
        setting.adopt(list);
    }
    let goals: Vec<_> = lists.iter().flat_map(read::List::squares).collect();
    let (kind, goals) = setting.lineup.flow(&setting.board, goals)?;
    table.solid.for_goals(&mut setting, &goals)?;
    let output = table.output()?;
    let query = flow(&setting.board, &kind, &goals).within(table.within());
    let field = query.control(&setting.control).solve()?;
    setting.progress.clear();
    output.write(|out, style| Ok(write::flow(out, &setting.board, &field, style)?))?;
    Ok(Verdict::Answered)
}
