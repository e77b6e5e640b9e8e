//! The questions as calls of the library.

use std::time::Duration;

use knightmeet::read::{self, Holds, Legend};
use knightmeet::{
    Batch, Board, Cost, ErrorKind, Lineup, Objective, Piece, Placed, Result, Square, Terrain,
    distances, flow, meet, path, tour,
};
use serde_json::{Value, json};

use crate::{Costs, Question, check, entries, questions};

/// A question, read into the library's values.
pub struct Posed {
    pub board: Board,
    pub lineup: Lineup,
    pub objective: Objective,
    pub among: Option<Vec<Square>>,
    /// A meeting's pieces, or else each square with the piece that would start on it.
    pub pieces: Vec<Placed>,
}

fn terrain(costs: &Costs) -> Result<Terrain> {
    entries(costs).try_fold(Terrain::new(), |terrain, entry| terrain.with_entry(&entry))
}

fn position(question: &Question) -> Result<(Board, Vec<Placed>)> {
    let setting = &question.board;
    let mut units = Vec::new();
    for (name, unit) in &question.units {
        let named = unit.kind.parse::<Piece>()?.named(name)?;
        units.push(named.with_terrain(&terrain(&unit.terrain)?));
    }
    let mut legend = (units.iter().try_fold(Legend::default(), Legend::unit)?)
        .terrain(&terrain(&setting.terrain)?)
        .black(setting.side.as_deref() == Some("black"));
    for (&letter, kind) in &setting.letters {
        legend = legend.letter(letter, &Piece::parse_with(kind, &units)?)?;
    }
    let position = if let Some(rows) = &setting.map {
        read::map(rows.join("\n").as_bytes(), &legend)?
    } else if let Some(fen) = &setting.fen {
        read::fen(fen, &legend)?
    } else {
        let (width, height) = setting.size.unwrap_or((8, 8));
        let board = if setting.infinite {
            Board::infinite()
        } else {
            Board::new(width, height)?
        };
        return Ok((units.iter().try_fold(board, Board::with_unit)?, Vec::new()));
    };
    Ok((position.board, position.pieces))
}

pub fn pose(question: &Question) -> Result<Posed> {
    let options = &question.options;
    let (mut board, drawn) = position(question)?;
    let squares =
        |text: &str, board: &Board| Ok(read::line(text, board, Holds::Squares)?.squares());
    for wall in squares(question.board.walls.as_deref().unwrap_or(""), &board)? {
        board.block(wall)?;
    }
    let piece = options
        .piece
        .as_deref()
        .map(|kind| Piece::parse_with(kind, board.units()));
    let lineup = Lineup::new(&board, &drawn, piece.transpose()?.as_ref());
    let typed = read::line(&question.squares.join(" "), &board, Holds::Unchecked)?;
    let pieces = match question.ask.as_str() {
        "meet" => lineup.meeting(&board, &typed.entries)?,
        _ => typed
            .entries
            .into_iter()
            .map(|entry| lineup.start(entry))
            .collect::<Result<_>>()?,
    };
    match question.ask.as_str() {
        "path" | "distances" | "tour" => board = board.for_trip(pieces[0].square)?.into_owned(),
        _ => {}
    }
    if options.solid {
        board = board.with_solid(&drawn, &[pieces[0].square])?;
    }
    Ok(Posed {
        among: options
            .among
            .as_deref()
            .map(|text| squares(text, &board))
            .transpose()?,
        objective: options.objective.as_deref().unwrap_or("total").parse()?,
        board,
        lineup,
        pieces,
    })
}

pub fn pairs(squares: &[Square]) -> Value {
    squares
        .iter()
        .map(|square| json!([square.x, square.y]))
        .collect()
}

/// An array that is read as `[y][x]`.
pub fn rows<T: Into<Value>>(board: &Board, cell: impl Fn(Square) -> Option<T>) -> Value {
    let (width, height) = board.size().unwrap();
    let row = |y| Value::from_iter((0..width as i64).map(|x| cell(Square::new(x, y))));
    (0..height as i64).map(row).collect()
}

fn meeting(question: &Question, posed: &Posed) -> Result<Option<Value>> {
    let mut query = meet(&posed.board, &posed.pieces)
        .objective(posed.objective)
        .all(question.options.all);
    if let Some(places) = &posed.among {
        query = query.among(places);
    }
    if question.options.collisions == Some(false) {
        let plan = query
            .solve_without_collisions(Duration::from_secs(60))?
            .found();
        return Ok(plan.map(|plan| {
            let ordinary = plan.cost_with_collisions.map(|cost| cost.to_f64());
            json!({ "cost": plan.cost.to_f64(), "cost_with_collisions": ordinary, "squares": pairs(&plan.squares) })
        }));
    }
    Ok(query.solve()?.found().map(|meeting| {
        let kinds = Vec::from_iter(meeting.routes.iter().map(|route| route.piece.to_string()));
        json!({ "cost": meeting.cost.to_f64(), "squares": pairs(&meeting.squares), "kinds": kinds })
    }))
}

fn solve(question: &Question) -> Result<Option<Value>> {
    let (posed, options) = (pose(question)?, &question.options);
    let Posed { board, pieces, .. } = &posed;
    let within = options.within.unwrap_or(f64::INFINITY);
    Ok(match question.ask.as_str() {
        "meet" => meeting(question, &posed)?,
        "path" => {
            let query = || path(board, &pieces[0], pieces[1].square);
            let count = options.count.then(|| query().count()).transpose()?;
            query().solve()?.found().map(|route| {
                json!({ "cost": route.cost.to_f64(), "kind": route.piece.to_string(), "count": count })
            })
        }
        "distances" => {
            let table = distances(board, &pieces[0]).within(within).solve()?;
            Some(json!({ "rows": rows(board, |square| table.get(square).map(Cost::to_f64)) }))
        }
        "flow" => {
            let goals = Vec::from_iter(pieces.iter().map(|goal| goal.square));
            let field = flow(board, posed.lineup.usual()?, &goals)
                .within(within)
                .solve()?;
            Some(json!({
                "rows": rows(board, |square| field.get(square).map(Cost::to_f64)),
                "next": rows(board, |square| field.next(square).map(|next| [next.x, next.y])),
            }))
        }
        "tour" => {
            let found = tour(board, &pieces[0])
                .closed(options.closed)
                .solve()?
                .found();
            found.map(|tour| json!({ "closed": tour.is_closed(), "length": tour.count() }))
        }
        "batch" => {
            let batch = Batch::new(board)
                .lineup(&posed.lineup)
                .objective(posed.objective);
            let costs = batch.solve_text(question.squares.join("\n").as_bytes(), |_| ())?;
            Some(
                json!({ "costs": Vec::from_iter(costs.iter().map(|cost| cost.map(Cost::to_f64))) }),
            )
        }
        other => panic!("{other} is not a question"),
    })
}

#[test]
fn the_library_gives_the_answers() {
    check(&questions(), |question| match solve(question) {
        Ok(facts) => facts.unwrap_or(json!("none")),
        Err(error) if error.kind() == ErrorKind::BadInput => json!("bad input"),
        Err(error) if error.kind() == ErrorKind::Refused => json!("refused"),
        Err(error) => panic!("{error}"),
    });
}
