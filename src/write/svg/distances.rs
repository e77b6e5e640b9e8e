//! The picture of one piece's distances.

use super::page::Page;
use super::spot::Spot;
use super::view::View;
use crate::plural::counted;
use crate::writers::words::{Prices, kind};
use crate::{Board, Distances, Result};

pub(crate) fn distances(board: &Board, distances: &Distances, prices: Prices) -> Result<String> {
    let (view, start) = (View::whole(board), distances.start());
    let pieces = std::slice::from_ref(start);
    let farthest = distances.costs().flatten().max().unwrap_or_default();
    let (caption, subtitle) = match prices.in_moves {
        true => (
            "Moves to reach a square",
            format!("The farthest square takes {}.", counted(farthest, "move")),
        ),
        false => (
            "Cost to reach a square",
            format!("The farthest square costs {}.", prices.number(farthest)),
        ),
    };
    let mut page = Page::new(&view);
    page.heat(caption, &[Spot::Centre], &[], &|square| {
        distances.get(square)
    })?;
    page.pieces(pieces);
    let title = format!(
        "Distances of the {} from {}",
        kind(&start.piece),
        board.label(start.square)
    );
    Ok(page.finish(&title, &subtitle))
}
