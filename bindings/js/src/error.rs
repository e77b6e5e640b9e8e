//! The library's errors as JSON.

use knightmeet::{Cell, Error, ErrorKind, Fault, Remedy};
use serde_json::{Value, json};
use wasm_bindgen::JsValue;

pub type Result<T> = std::result::Result<T, Failure>;

/// It is thrown as a string of JSON.
pub struct Failure(Value);

impl Failure {
    pub fn out_of_memory() -> Self {
        let summary = "out of memory";
        let help = "ask for a smaller answer";
        Self(json!({
            "kind": "refused",
            "fault": Fault::OutOfMemory.name(),
            "message": format!("{summary} ({help})"),
            "summary": summary,
            "help": help,
        }))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            // Answers are written to memory alone.
            ErrorKind::Write => return Self::out_of_memory(),
            ErrorKind::BadInput => "bad-input",
            _ => "refused",
        };
        let location = error.location();
        let mut failure = json!({
            "kind": kind,
            "fault": error.fault().name(),
            "message": error.to_string(),
            "summary": error.message(),
            "help": error.help(),
            "location": location.map(|it| json!({ "line": it.line, "column": it.column })),
            "remedies": remedies(error.remedies()),
        });
        match error.fault() {
            Fault::UnknownCells(cells) => {
                let counted = |(cell, count): &(Cell, u64)| json!([cell.to_string(), count]);
                failure["cells"] = cells.iter().map(counted).collect();
            }
            Fault::OtherGame(game) => failure["game"] = json!(game),
            _ => {}
        }
        Self(failure)
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.to_string().into()
    }
}

fn remedies(remedies: &[Remedy]) -> Value {
    remedies.iter().filter_map(option).collect()
}

fn option(remedy: &Remedy) -> Option<Value> {
    Some(match remedy {
        Remedy::BoardSide(side) => json!({ "boardSide": side }),
        Remedy::InfiniteBoard => json!({ "infiniteBoard": true }),
        Remedy::Letters(letters) => {
            let entries = letters.iter().map(|&(letter, kind)| (letter, kind));
            json!({ "letters": entries.collect::<Value>() })
        }
        Remedy::Terrain(terrain) => {
            let entries = terrain.entries().iter().map(|(cell, cost)| match cost {
                0.0 => json!([cell.to_string(), "wall"]),
                _ => json!([cell.to_string(), cost]),
            });
            json!({ "terrain": entries.collect::<Value>() })
        }
        Remedy::CostsOf(cells) => {
            json!({ "costsOf": cells.iter().map(Cell::to_string).collect::<Value>() })
        }
        Remedy::KindOf(letter) => json!({ "kindOf": letter }),
        Remedy::Mark(sign) => json!({ "marks": sign }),
        Remedy::Column(name, role) => json!({ "columns": { name: role.to_string() } }),
        Remedy::PlaceColumns => json!({ "placeColumns": true }),
        Remedy::Layer => json!({ "chooseLayer": true }),
        Remedy::File(name) => json!({ "missingFile": name }),
        Remedy::Points => json!({ "world": true }),
        Remedy::Encoding(label) => json!({ "encoding": label }),
        Remedy::Grid => json!({ "hexes": true }),
        Remedy::Piece(name) => json!({ "piece": name }),
        Remedy::Method(name) => json!({ "method": name }),
        Remedy::TimeLimit(seconds) => json!({ "timeLimit": seconds }),
        _ => return None,
    })
}
