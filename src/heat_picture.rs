//! `write::meeting`, which promises to find the heat map that its style asks for. The writers only
//! take values, so this is where that search joins them.

use std::io::Write;

use crate::writers::{self, Format, Style};
use crate::{Answer, Board, Error, Meeting, Placed, Result, meet};

/// Writes the answer to a meeting of `pieces`, as text, JSON, CSV or SVG.
///
/// ```
/// use knightmeet::write::{self, Format, Style};
/// use knightmeet::{Board, Piece, meet};
/// let (board, pieces) = (Board::default(), [Piece::knight().at((3, 2))]);
/// let (answer, mut out) = (meet(&board, &pieces).solve()?, Vec::new());
/// write::meeting(&mut out, &board, &pieces, &answer, &Style::new(Format::Svg).heat_map(true))?;
/// assert!(String::from_utf8_lossy(&out).contains("<title>Meet on d3</title>"));
/// # Ok::<(), knightmeet::Error>(())
/// ```
pub fn meeting(
    out: impl Write,
    board: &Board,
    pieces: &[Placed],
    answer: &Answer<Meeting>,
    style: &Style,
) -> Result<()> {
    let heat = match answer {
        Answer::Found(meeting) if style.heat_map && style.format == Format::Svg => {
            if board.is_vast() {
                let message =
                    format!("a heat map of the {board} is past the limit of 2^28 squares");
                let help = "leave the heat map out, or use a smaller board";
                return Err(Error::refused(message).with_help(help));
            }
            let query = meet(board, pieces).objective(meeting.objective);
            Some(query.control(&style.control).heat_map()?)
        }
        _ => None,
    };
    writers::meeting_with_heat(out, board, pieces, answer, heat.as_ref(), style)
}
