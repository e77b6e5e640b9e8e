//! The answer to every triple of the squares a1 to h8: a min-plus product, in 64⁴ / 2 steps on bytes.

use super::table::Table;
use super::{Batch, Stats};
use crate::runtime::memory;
use crate::{Objective, Result, Square};

/// Each triple's answer as an ASCII digit, or [`NO_DIGIT`]. A square is 3 bits of file under 3 bits
/// of rank, and a triple is three squares in any order.
pub(super) type Triples = [u8; 1 << 18];

/// The answer is not one digit, or a square is not open. No digit has this bit.
pub(super) const NO_DIGIT: u8 = 0x80;

/// Trips that are too long for a digit all count as this, so that three of them fit a byte.
const FAR: u8 = 10;
/// The table is for boards that fit these many squares.
pub(super) const SQUARES: usize = 64;

/// The batch's pieces must have whole costs, and its board at most [`SQUARES`] squares.
pub(super) fn solve_all(batch: &Batch) -> Result<Box<Triples>> {
    let board = &batch.board;
    let grid = board.grid()?;
    let mut table = Table::new(board)?;
    let mut trips = [[FAR; SQUARES]; 64];
    for (number, row) in (0..).zip(&mut trips) {
        let square = Square::new(number % 8, board.rank_of_row(number / 8));
        // The reader reports a square that has no kind, as it does a wall.
        if let (Some(_), Ok(kind)) = (grid.open_index(square), batch.lineup.kind_on(square)) {
            let field = table.row(kind, square, &mut Stats::default())?;
            for (index, trip) in row.iter_mut().enumerate().take(grid.cells.len()) {
                *trip = field
                    .get(index)
                    .map_or(FAR, |cost| kind.share(cost).floor().min(FAR.into()) as u8);
            }
        }
    }
    memory::check_room(size_of::<Triples>())?;
    Ok(match batch.objective {
        Objective::Total => fill(&trips, |a, b| a + b),
        Objective::Longest => fill(&trips, u8::max),
    })
}

fn fill(trips: &[[u8; SQUARES]; 64], combine: impl Fn(u8, u8) -> u8) -> Box<Triples> {
    // Turned round, so that one vector holds a meeting square's trips from every start.
    let to_place: [[u8; 64]; SQUARES] =
        std::array::from_fn(|place| std::array::from_fn(|start| trips[start][place]));
    let mut table = Box::new([NO_DIGIT; 1 << 18]);
    let (rows, _) = table.as_chunks_mut::<64>();
    for (first, second) in (0..64).flat_map(|first| (0..=first).map(move |second| (first, second)))
    {
        let mut least = [FAR; 64];
        for place in &to_place {
            let pair = combine(place[first], place[second]);
            for (least, &third) in least.iter_mut().zip(place) {
                *least = combine(pair, third).min(*least);
            }
        }
        let digits = least.map(|cost| if cost < FAR { b'0' + cost } else { NO_DIGIT });
        rows[first * 64 + second] = digits;
        rows[second * 64 + first] = digits;
    }
    table
}
