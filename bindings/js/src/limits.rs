//! The library's limits, for the checks that come before a value reaches it.

use knightmeet::limits;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn limits() -> String {
    let limits = json!({
        "storedSquares": limits::STORED_SQUARES,
        "listedSquares": limits::LISTED_SQUARES,
        "pieces": limits::PIECES,
        "places": limits::PLACES,
        "size": limits::SIZE,
        "kindsOfCell": limits::KINDS_OF_CELL,
        "meetingSeconds": limits::MEETING_TIME.as_secs(),
        "tourSeconds": limits::TOUR_TIME.as_secs(),
    });
    limits.to_string()
}
