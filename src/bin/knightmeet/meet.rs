//! `knightmeet meet`

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use knightmeet::read::{self, Holds};
use knightmeet::write::{self, Format};
use knightmeet::{Answer, Lineup, Objective, Placed, Square, limits, meet};

use crate::collisions;
use crate::common::{Common, Setting};
use crate::failure::{Failure, Outcome, Verdict, Within};
use crate::lists::{Lists, Roles};
use crate::output::{Output, formats};
use crate::terminal::say;
use crate::tour::seconds;

/// Find where pieces should meet, at what cost, and by which routes
#[derive(Args)]
#[command(group = ArgGroup::new("timed").multiple(true))]
#[command(after_help = "\
Examples:
  knightmeet meet b2 d3 f4
  knightmeet meet N@a1 camel@h8 K@d4 --objective longest --all
  knightmeet meet 21,69 420,183 443,15 --map city.map --piece octile --output meeting.svg
  knightmeet meet --map level.txt --unit cart=octile:size=2 --terrain '~=4' --terrain 'cart:~=wall' cart@12,7
  knightmeet meet --map walking.asc --pieces villages.csv --places 3
  knightmeet meet wazir@2,3 wazir:delay=12@40,7 --map depot.yaml --objective longest --then 90,14
  knightmeet meet --map depot.map --scen depot.scen --agents 100 --piece wazir --no-collisions
  knightmeet meet -3,4 1000000000,0 0,1000000000 --board infinite")]
pub struct Arguments {
    /// The pieces, after any that the board has: d3, 3,2, camel@d3, or a mark such as A
    #[arg(value_name = "[PIECE@]SQUARE")]
    squares: Vec<String>,

    /// More pieces, one [PIECE@]SQUARE a line
    #[arg(long, value_name = "FILE")]
    pieces: Option<PathBuf>,

    /// More pieces, on the starts of a Moving AI scenario's first rows
    #[arg(long, value_name = "FILE", requires = "agents")]
    scen: Option<PathBuf>,

    /// How many of the scenario's rows to take
    #[arg(long, value_name = "K", requires = "scen", value_parser = clap::value_parser!(u64).range(1..))]
    agents: Option<u64>,

    /// What to make least: the sum of the trips, or the longest trip [default: total]
    #[arg(long, value_parser = objectives(), ignore_case = true)]
    objective: Option<Objective>,

    /// List every best square
    #[arg(long)]
    all: bool,

    /// Meet only on one of these squares, such as "d4 e5"
    #[arg(long, value_name = "SQUARES", conflicts_with = "among_file")]
    among: Option<String>,

    /// Meet only on one of the squares in a file
    #[arg(long, value_name = "FILE")]
    among_file: Option<PathBuf>,

    #[command(flatten)]
    roles: Roles,

    /// Make every start a wall to the other pieces, and meet on none
    #[arg(long)]
    solid: bool,

    /// Go on from the meeting to this square as one piece, and add that trip once
    #[arg(
        long,
        value_name = "[PIECE@]SQUARE",
        allow_hyphen_values = true,
        conflicts_with = "places"
    )]
    then: Option<String>,

    /// Leave the routes out
    #[arg(long)]
    no_routes: bool,

    /// Choose up to K squares; each piece goes to the one that is cheapest for it
    #[arg(long, value_name = "K", value_parser = place_count, allow_negative_numbers = true, conflicts_with_all = ["all", "heat"], group = "timed")]
    places: Option<usize>,

    /// With --places, stop once the cost is proved this near the best [default: 0]
    #[arg(long, value_name = "PERCENT", value_parser = percent, allow_negative_numbers = true, requires = "places")]
    gap: Option<f64>,

    /// Let no two pieces share a square before they meet, or swap squares; they may wait
    #[arg(long, conflicts_with = "heat", group = "timed")]
    no_collisions: bool,

    /// With --places or --no-collisions, give up after this long [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true, requires = "timed")]
    time_limit: Option<Duration>,

    /// How to write the answer [default: text]
    #[arg(long, value_parser = formats(&["text", "json", "csv", "svg", "plan"]), ignore_case = true)]
    format: Option<Format>,

    /// In a picture, shade each square by what meeting there would cost
    #[arg(long)]
    heat: bool,

    #[command(flatten)]
    common: Common,
}

pub fn objectives() -> impl TypedValueParser<Value = Objective> {
    PossibleValuesParser::new(["total", "longest"]).try_map(|name| name.parse::<Objective>())
}

fn place_count(text: &str) -> Result<usize, &'static str> {
    let count = text.trim().parse().ok().filter(|&count| count > 0);
    count.ok_or("write how many places there may be, such as 3; --among takes squares")
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.trim().trim_end_matches('%').parse().ok();
    let percent = number.filter(|percent| (0.0..f64::INFINITY).contains(percent));
    percent.ok_or("write a percentage of 0 or more, such as 1 or 0.5")
}

pub fn run(arguments: &Arguments) -> Outcome {
    let typed = arguments
        .squares
        .iter()
        .chain(&arguments.among)
        .chain(&arguments.then);
    let mut setting = arguments.common.setting(typed)?;
    if arguments.names_no_square()
        && let Some((board, pieces)) = setting.board.saved_plain_board()?
    {
        // So that ties fall as they did on the page.
        setting.lineup = Lineup::new(&board, &pieces, None);
        setting.board = board;
    }
    let mut lists = Lists::new(&arguments.roles)?;
    let pieces = arguments.pieces(&mut setting, &mut lists)?;
    let objective = arguments.objective.unwrap_or(setting.board.objective());
    let mut no_collisions = arguments.no_collisions;
    let among = arguments.among(&mut setting, &mut lists)?;
    let onward = arguments
        .then
        .as_deref()
        .map(|text| setting.entry(text, "--then"));
    let mut onward = onward.transpose()?;
    let mut places = arguments.places;
    if let Some(saved) = setting.board.saved().filter(|_| arguments.names_no_piece()) {
        no_collisions |= saved.avoids_collisions;
        // Either of the two takes the place of both, since they don't go together.
        if onward.is_none() && places.is_none() {
            onward = saved.onward.clone().map(read::Entry::from);
            places = saved.places;
        }
    }
    lists.finish()?;
    let path = arguments.common.output.as_deref();
    let mut output = Output::open(path, arguments.format)?;
    if output.format == Format::Plan {
        collisions::check_plan(no_collisions, arguments.no_routes)?;
    }
    if arguments.heat && output.format != Format::Svg {
        return Err(Failure::usage(
            "a heat map needs a picture",
            "add --format svg, or --output with a name that ends in .svg",
        ));
    }
    if places.is_some() && (arguments.heat || arguments.all) {
        return Err(Failure::usage(
            "the map was saved with several places, which have no heat map and no list of ties",
            "leave out --heat and --all, or name the pieces",
        ));
    }
    let is_bare = matches!(output.format, Format::Csv | Format::Plan);
    if arguments.all && is_bare {
        return Err(Failure::usage(
            "this format holds the routes to one square, and has no place for every best square",
            "leave out --all, or use --format json",
        ));
    }
    let Setting {
        board,
        control,
        progress,
        ..
    } = &setting;
    let mut question = meet(board, &pieces)
        .objective(objective)
        .solid(arguments.solid)
        .control(control);
    if let Some(goal) = onward {
        question = question.then(goal);
    }
    let mut query = question
        .clone()
        .all(arguments.all)
        .routes(!arguments.no_routes);
    if output.format == Format::Svg && !arguments.no_routes {
        query = query.first_routes(write::MOST_ROUTES_DRAWN);
    }
    if let Some(squares) = &among {
        query = query.among(squares);
    }
    if let Some(count) = places {
        query = query.places(count).gap(arguments.gap.unwrap_or(0.0));
    }
    let time_limit = arguments.time_limit.unwrap_or(limits::MEETING_TIME);
    query = query.time_limit(time_limit);
    let answer = match no_collisions {
        true => {
            collisions::check_scenario(board, &pieces, arguments.agents.unwrap_or(0))?;
            query.solve_without_collisions(time_limit)?
        }
        false => query.solve()?,
    };
    if arguments.heat && matches!(answer, Answer::Found(_)) {
        output.style = output.style.heat_map(question.heat_map()?);
    }
    progress.clear();
    output.write(|out, style| Ok(write::meeting(out, board, &pieces, &answer, style)?))?;
    Ok(verdict(&answer, is_bare))
}

/// CSV and a plan have no place for the reason that there is no meeting, so that goes to standard error.
fn verdict<T>(answer: &Answer<T>, is_bare: bool) -> Verdict {
    if let (Answer::Impossible(reason), true) = (answer, is_bare) {
        say(&format!("No meeting: {reason}."));
    }
    Verdict::of(answer)
}

impl Arguments {
    fn names_no_piece(&self) -> bool {
        self.squares.is_empty() && self.pieces.is_none() && self.scen.is_none()
    }

    fn names_no_square(&self) -> bool {
        let has_among = self.among.is_some() || self.among_file.is_some();
        self.names_no_piece() && !has_among && self.then.is_none() && !self.common.has_blocks()
    }

    fn pieces(&self, setting: &mut Setting, lists: &mut Lists) -> Result<Vec<Placed>, Failure> {
        let typed = read::line(
            &self.squares.join(" "),
            &setting.board,
            Holds::PiecesOf(&setting.lineup),
        )
        .within("the arguments")?;
        let listed = self
            .pieces
            .as_deref()
            .map(|path| lists.read(setting, path, Holds::PiecesOf(&setting.lineup)))
            .transpose()?;
        let mut entries = Vec::new();
        for list in [typed].iter().chain(&listed) {
            setting.adopt(list);
            entries.extend_from_slice(&list.entries);
        }
        if let Some((path, agents)) = self.scen.as_deref().zip(self.agents) {
            let starts = scenario_starts(path, agents, setting)?;
            entries.extend(starts.into_iter().map(read::Entry::from));
        }
        Ok(setting.lineup.meeting(&setting.board, &entries)?)
    }

    fn among(
        &self,
        setting: &mut Setting,
        lists: &mut Lists,
    ) -> Result<Option<Vec<Square>>, Failure> {
        let places = match (&self.among, &self.among_file) {
            (Some(text), _) => {
                read::line(text, &setting.board, Holds::Squares).within("--among")?
            }
            (None, Some(path)) => lists.read(setting, path, Holds::Squares)?,
            (None, None) => return Ok(None),
        };
        setting.adopt(&places);
        Ok(Some(places.squares()))
    }
}

fn scenario_starts(path: &Path, agents: u64, setting: &Setting) -> Result<Vec<Square>, Failure> {
    // One more than a meeting takes is enough for it to refuse, so an endless file is not read on.
    const TOO_MANY: u64 = limits::PIECES as u64 + 1;
    let mut input = setting.open(path)?;
    let wanted = agents.min(TOO_MANY) as usize;
    let starts = read::scenario(&mut input, &setting.board)
        .take(wanted)
        .map(|trip| Ok(trip?.from));
    let starts = starts
        .collect::<knightmeet::Result<Vec<_>>>()
        .within(&input.name)?;
    if starts.len() < wanted {
        let message = format!("{} has too few rows for {agents} agents", input.name);
        return Err(Failure::usage(
            &message,
            &format!("pass --agents {} or fewer", starts.len()),
        ));
    }
    Ok(starts)
}
