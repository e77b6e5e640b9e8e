//! What the fuzz targets share.

use knightmeet::read::{Legend, Position, map};
use knightmeet::{Cell, Piece, Remedy, Terrain};

/// The value, after checking that an error in its place could be shown to a user.
pub fn printable<T>(result: knightmeet::Result<T>) -> Option<T> {
    result
        .inspect_err(|error| {
            assert!(!error.to_string().contains(char::is_control));
            if let Some(place) = error.location() {
                assert!(place.excerpt.get(place.span.clone()).is_some());
                assert!(!place.excerpt.contains(char::is_control));
            }
        })
        .ok()
}

/// Reads `file` as a map, with a cost for any cells that its error lists, and prices it for a unit.
pub fn level(file: &[u8], mut legend: Legend) -> Option<Position> {
    if let Err(error) = map(file, &legend) {
        match error.remedies().first() {
            Some(Remedy::Terrain(convention)) => legend = legend.terrain(convention),
            Some(Remedy::CostsOf(cells)) => {
                let open = |terrain: Terrain, cell: &Cell| terrain.cost(cell.clone(), 2);
                legend = legend.terrain(&cells.iter().fold(Terrain::new(), open));
            }
            _ => {}
        }
    }
    let position = printable(map(file, &legend))?;
    let wader = Piece::knight().with_terrain(&Terrain::new().cost(Cell::Other, 7));
    let cost = |square| position.board.landing_cost_for(&wader, square).unwrap();
    assert!(
        position
            .pieces
            .iter()
            .all(|placed| cost(placed.square) == Some(1.0))
    );
    Some(position)
}
