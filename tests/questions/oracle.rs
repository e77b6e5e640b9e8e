//! The stated costs and ties are the oracle's, wherever it can search the whole board.

use knightmeet::{Board, Origin, Piece, Square};
use serde_json::{Value, json};

use crate::library::{pairs, pose, rows};
use crate::support::oracle::{distances, meeting, value};
use crate::support::rules::World;
use crate::{Question, check, questions};

/// A board whose units are read from the question, and not from the library.
struct WithUnits<'a>(&'a Board, &'a Question);

impl std::fmt::Debug for WithUnits<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.1.about)
    }
}

impl World for WithUnits<'_> {
    fn origin(&self) -> Origin {
        self.0.origin()
    }

    fn terrain(&self, piece: &Piece, square: Square) -> Option<u8> {
        let Self(board, question) = self;
        let own = || {
            let row = question
                .board
                .map
                .as_ref()?
                .get(usize::try_from(square.y).ok()?)?;
            let cell = row.chars().nth(usize::try_from(square.x).ok()?)?;
            question
                .units
                .get(&piece.to_string())?
                .terrain
                .get(&cell.to_string())
        };
        own().map_or(board.landing_cost(square).map(|cost| cost as u8), |cost| {
            cost.as_u64().map(|cost| cost as u8)
        })
    }

    fn spelling(&self, piece: &Piece) -> String {
        let name = piece.to_string();
        self.1
            .units
            .get(&name)
            .map_or(name, |unit| unit.kind.clone())
    }
}

fn is_searchable(question: &Question) -> bool {
    let Question { board, options, .. } = question;
    ["meet", "path", "distances", "flow"].contains(&question.ask.as_str())
        && (question.answer.is_object() || question.answer == "none")
        && !board.infinite
        && board.size.is_none_or(|(width, _)| width <= 100)
        && options.collisions.is_none()
}

fn search(question: &Question) -> Option<Value> {
    let posed = pose(question).unwrap();
    let (world, pieces) = (&WithUnits(&posed.board, question), &posed.pieces);
    let is_near = |cost: &f64| question.options.within.is_none_or(|most| *cost <= most);
    let trip = |from, to| {
        distances(world, &from)
            .get(&to)
            .copied()
            .map(value)
            .filter(is_near)
    };
    let to_a_goal = |from| {
        let piece = posed.lineup.usual().unwrap();
        let trips = pieces
            .iter()
            .filter_map(|goal| trip(piece.at(from), goal.square));
        world.terrain(piece, from).and(trips.min_by(f64::total_cmp))
    };
    Some(match question.ask.as_str() {
        "meet" => {
            let (cost, squares) = meeting(world, pieces, posed.objective, posed.among.as_deref())?;
            json!({ "cost": value(cost), "squares": pairs(&squares) })
        }
        "path" => json!({ "cost": trip(pieces[0].clone(), pieces[1].square)? }),
        "flow" => json!({ "rows": rows(&posed.board, to_a_goal) }),
        _ => json!({ "rows": rows(&posed.board, |to| trip(pieces[0].clone(), to)) }),
    })
}

#[test]
fn the_oracle_gives_the_answers() {
    let mut questions = questions();
    questions.retain(is_searchable);
    for facts in questions
        .iter_mut()
        .filter_map(|question| question.answer.as_object_mut())
    {
        facts.retain(|key, _| ["cost", "squares", "rows"].contains(&key.as_str()));
    }
    check(&questions, |question| {
        search(question).unwrap_or(json!("none"))
    });
}
