//! Knights on a strip 2 squares wide, where the squares that one can reach form a single chain.

use super::best::Best;
use crate::meet::question::Question;
use crate::runtime::memory;
use crate::{Objective, Result, Square};

/// The best squares for knights that share a chain: the least of them, and all of them if there
/// are fewer than `keep`.
pub(super) fn best(question: &Question, keep: usize) -> Result<Best> {
    let is_upright = matches!(question.board.size(), Some((2, _)));
    let turned = |square: Square| {
        if is_upright {
            Square::new(square.y, square.x)
        } else {
            square
        }
    };
    let first = turned(question.pieces[0].square);
    let link = |square: Square| (turned(square).x - first.x) / 2;
    let mut links = memory::collect(question.pieces.iter().map(|placed| link(placed.square)))?;
    links.sort_unstable();
    let last = links.len() - 1;
    let (low, high) = match question.objective {
        Objective::Total => (links[last / 2], links[last.div_ceil(2)]),
        Objective::Longest => (
            (links[0] + links[last]) >> 1,
            (links[0] + links[last] + 1) >> 1,
        ),
    };
    let trips = links.iter().map(|link| link.abs_diff(low));
    // On an upright strip the least square may be the second link.
    let best = (low..=high).take(keep.max(2));
    let square = |link| turned(Square::new(first.x + 2 * link, (first.y + link) & 1));
    Ok(Best {
        cost: trips.fold(0, |cost, trip| question.objective.combine(cost, trip)),
        squares: memory::collect(best.map(square))?,
    })
}
