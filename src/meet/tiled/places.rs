//! The squares that may be the meeting place, and the ones to try first.

use super::party::Party;
use crate::board::Grid;
use crate::distance::tiles::{Bits, Floor, PARTS, Progress};
use crate::{Result, Square};

/// How far from the middle to look for an open square.
const FURTHEST_GUESS: i64 = 48;
/// With more members than this, bounding the tiles takes long enough to need reports.
const SLOW_TO_BOUND: usize = 500;

/// The squares of one tile that are still in the running.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub squares: Bits,
    pub tile: usize,
    /// By how much the trips here may exceed their bounds, all together, in parts of a move.
    pub spare: i64,
}

/// Every open square of the floor, or of `among`, whose tile is not sure to cost over `ceiling`.
pub(super) fn within(
    ceiling: Option<u64>,
    party: &Party,
    floor: &Floor,
    among: Option<&[Square]>,
    progress: &Progress,
) -> Result<Vec<Place>> {
    let (columns, rows) = floor.size();
    let mut places = Vec::new();
    let mut blocks = vec![(0..columns, 0..rows)];
    while let Some((columns, rows)) = blocks.pop() {
        if party.members.len() > SLOW_TO_BOUND {
            progress.report(0, 1)?;
        }
        let tile = floor.tile(columns.start, rows.start);
        let last = floor.area_of(floor.tile(columns.end - 1, rows.end - 1));
        let area = floor.area_of(tile).with(last.most);
        let spare = ceiling.map_or(0, |cost| cost as i64 * PARTS - party.bound(area));
        if spare < 0 {
            continue;
        }
        if columns.len() > rows.len() {
            let half = columns.start.midpoint(columns.end);
            blocks.extend([
                (half..columns.end, rows.clone()),
                (columns.start..half, rows),
            ]);
        } else if rows.len() > 1 {
            let half = rows.start.midpoint(rows.end);
            blocks.extend([
                (columns.clone(), half..rows.end),
                (columns, rows.start..half),
            ]);
        } else {
            let squares = among.map_or_else(|| floor.open(tile), |_| Bits::NONE);
            places.push(Place {
                squares,
                tile,
                spare,
            });
        }
    }
    places.sort_unstable_by_key(|place| place.tile);
    let allowed = among.into_iter().flatten();
    for &square in allowed.filter(|&&square| floor.area.contains(square)) {
        let (tile, spot) = floor.locate(square);
        if let Ok(index) = places.binary_search_by_key(&tile, |place| place.tile) {
            places[index].squares.insert(spot);
        }
    }
    places.retain(|place| place.squares.any());
    Ok(places)
}

/// Allowed squares near the middle of the party. The nearest one may be walled in, so the
/// nearest piece's own square comes next.
pub(super) fn guesses(party: &Party, grid: &Grid, among: Option<&[Square]>) -> Vec<Square> {
    let middle = party.middle();
    let gap = |square: &Square| (square.x - middle.x).abs().max((square.y - middle.y).abs());
    if let Some(among) = among {
        return among.iter().copied().min_by_key(gap).into_iter().collect();
    }
    let starts = party.members.iter().map(|member| member.start);
    let nearest_start = starts.min_by_key(gap).unwrap_or(middle);
    let rings = (0..gap(&nearest_start).min(FURTHEST_GUESS)).flat_map(|radius| {
        let sides = move |along| {
            [
                (along, radius),
                (radius, along),
                (along, -radius),
                (-radius, along),
            ]
        };
        (-radius..=radius).flat_map(sides)
    });
    let area = party.area();
    let nearest_open = rings
        .map(|(x, y)| middle.shifted(x, y))
        .find(|&square| area.contains(square) && grid.open_index(square).is_some());
    nearest_open.into_iter().chain([nearest_start]).collect()
}
