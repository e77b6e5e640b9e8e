//! The limits that the manual states. A question past one is refused.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::{Error, Result};

/// Squares of a board that has to be held in memory.
pub const STORED_SQUARES: u64 = 1 << 28;
/// A side or a coordinate. It keeps every cost exact in a JSON reader's doubles.
pub const COORDINATE: i64 = 10_000_000_000;
/// Pieces in one meeting.
pub const PIECES: usize = 100_000;
/// One leap, along either axis.
pub const LEAP: i32 = 1_000;
/// How far from a goal that cannot be reached a vast board is searched for the nearest square.
pub const NEAREST: i64 = 8;
/// Bytes in a line of contest cases, of a piece list or of a scenario.
pub const LINE_BYTES: usize = 4 << 20;
/// States of a joint search.
pub const JOINT_STATES: u64 = 1 << 26;
/// One trip's cost on a board whose costs fit a byte. Terrain up to 15 cannot reach it.
pub const TRIP_COST: u64 = u32::MAX as u64 - 1;
/// A meeting's cost, with whole costs and weights. It too stays exact in a double.
pub const MEETING_COST: u64 = 1 << 53;
/// A square's cost, or a weight. No sum of such products overflows, and none rounds to 0.
pub const REAL: RangeInclusive<f64> = 1e-100..=1e100;
/// Squares in a list of walls or of meeting places.
pub const LISTED_SQUARES: usize = 1 << 22;
/// Bytes of blank lines and comments in a map, a list or a scenario, so that an endless one stops.
pub const FILLER_BYTES: usize = 16 << 20;
/// Lines of titles above the data.
pub const TITLE_LINES: usize = 100;
/// Lines over which a quoted field of a list runs on.
pub const FIELD_LINES: usize = 100;
/// Bytes in a Tiled map or tileset.
pub const XML_BYTES: usize = 256 << 20;
/// Bytes in the YAML file of a ROS map.
pub const YAML_BYTES: usize = 1 << 20;
/// Different characters, tiles or colours in a map.
pub const KINDS_OF_CELL: usize = 1 << 16;
/// Squares of a board whose distances `batch` keeps in a table.
pub const TABLE_SQUARES: u64 = 1 << 13;
/// Bytes of those distances that are kept.
pub const TABLE_BYTES: usize = 32 << 20;
/// Routes are counted in up to 2 to this power of steps: squares tried plus 64-bit words added.
pub const COUNT_BITS: u32 = 34;
/// The same on a vast board, where a refusal should be quick.
pub const VAST_COUNT_BITS: u32 = 30;
/// Moves and waits of all the pieces in a meeting without collisions.
pub const PLAN_STEPS: u64 = 1 << 26;
/// Places in one meeting.
pub const PLACES: usize = 100;
/// Entries in the table behind a choice of places: the pieces that are searched from, times the
/// squares that may be places.
pub const PLACE_TABLE: u64 = 1 << 28;
/// The side of the square that a piece covers.
pub const SIZE: u32 = u8::MAX as u32;
/// How long the search for a tour may run, unless the caller says.
pub const TOUR_TIME: Duration = Duration::from_secs(10);
/// How long the search for several places, or a meeting without collisions, may run unless the user says.
pub const MEETING_TIME: Duration = Duration::from_secs(60);

pub(crate) fn check_piece_count(count: usize) -> Result<()> {
    match count {
        0 => Err(Error::bad_input("there are no pieces to meet")
            .with_help("give at least one square, such as b2, or a board with pieces on it")),
        1..=PIECES => Ok(()),
        _ => Err(
            Error::refused("the meeting is past the limit of 100,000 pieces")
                .with_help("use fewer pieces"),
        ),
    }
}

pub(crate) fn check_place_count(count: usize) -> Result<()> {
    match count {
        0 => {
            Err(Error::bad_input("the pieces cannot meet in 0 places")
                .with_help("allow at least one"))
        }
        1..=PLACES => Ok(()),
        _ => Err(
            Error::refused(format!("the meeting is past the limit of {PLACES} places"))
                .with_help("allow fewer places"),
        ),
    }
}

pub(crate) fn check_table(pieces: usize, squares: usize) -> Result<()> {
    if pieces as u64 * squares as u64 <= PLACE_TABLE {
        return Ok(());
    }
    Err(Error::refused(format!(
        "the table of distances from {pieces} pieces to {squares} squares is past the limit of 2^28 entries"
    ))
    .with_help("list the squares that may be places, or use fewer pieces or a coarser map"))
}

/// Refuses a plan without collisions whose pieces take this many steps between them, waits included.
pub(crate) fn check_plan_steps(steps: u64) -> Result<()> {
    if steps <= PLAN_STEPS {
        return Ok(());
    }
    Err(Error::refused(format!(
        "the plan would have at least {steps} moves and waits, which is past the limit of 2^26"
    ))
    .with_help("use fewer pieces, or allow collisions"))
}

pub(crate) fn not_stored(size: impl std::fmt::Display) -> Error {
    let message = format!("the {size} board is past the limit of 2^28 squares for a stored board");
    Error::refused(message).with_help("use a board of at most 16384×16384, or one of the same area")
}
