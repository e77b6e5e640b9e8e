//! Costs that another solver proved, on real maps.

use std::fs::File;

use knightmeet::{Piece, Placed, meet, read};

use crate::support::{checker, shared_data};

#[test]
#[ignore = "needs the public test data"]
fn real_maps_have_the_proved_costs() {
    let mut table = csv::Reader::from_path(shared_data("places/costs.csv")).unwrap();
    let mut rows = 0;
    for row in table.deserialize() {
        let (map, piece, count, objective, cost, starts): (
            String,
            String,
            usize,
            String,
            u64,
            String,
        ) = row.unwrap();
        let file = File::open(shared_data(&format!("maps/{map}"))).unwrap();
        let board = read::map(file, &read::Legend::default()).unwrap().board;
        let piece: Piece = piece.parse().unwrap();
        let start = |text| piece.at(board.square(text).unwrap());
        let pieces: Vec<Placed> = starts.split(' ').map(start).collect();
        let query = meet(&board, &pieces).objective(objective.parse().unwrap());
        let meeting = query.places(count).solve().unwrap().found().unwrap();
        assert_eq!(meeting.cost, cost, "{count} places on {map}, {objective}");
        assert_eq!(meeting.lower_bound, Some(meeting.cost));
        for (placed, route) in pieces.iter().zip(&meeting.routes) {
            checker::replay_route(&board, placed, meeting.places[route.place.unwrap()], route);
        }
        rows += 1;
    }
    assert_eq!(rows, 8);
}
