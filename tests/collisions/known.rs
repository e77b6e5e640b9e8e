//! The known costs of up to 1,000 pieces on six public maps. This command checks them all:
//! `cargo test --release --test collisions every_known_cost -- --ignored`

use std::fs::{File, read_to_string};

use knightmeet::{Piece, Placed, read};

use crate::checked_plan;
use crate::support::shared_data;

/// Checks every `stride`th row, and returns how many that is.
fn check_rows(stride: usize) -> usize {
    let table = read_to_string(shared_data("crowds/costs.csv")).unwrap();
    let check = |row: &&str| {
        let [map, kind, count, objective, with, without, _] =
            row.split(',').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let file = File::open(shared_data(&format!("maps/{map}.map"))).unwrap();
        let board = read::map(file, &Default::default()).unwrap().board;
        let starts = read_to_string(shared_data(&format!("crowds/{map}-{kind}.txt"))).unwrap();
        let piece: Piece = kind.parse().unwrap();
        let starts = starts.lines().take(count.parse().unwrap());
        let pieces: Vec<Placed> = starts
            .map(|start| piece.at(board.square(start).unwrap()))
            .collect();
        let plan = checked_plan(&board, &pieces, objective.parse().unwrap(), None, false).unwrap();
        let found = [plan.cost_with_collisions.unwrap(), plan.cost].map(|cost| cost.to_string());
        assert_eq!(found, [with, without], "{row}");
    };
    let rows: Vec<&str> = table.lines().skip(1).step_by(stride).collect();
    rows.iter().for_each(check);
    rows.len()
}

/// The stride is prime to the table's periods, so the sample has every map, kind, size and objective.
#[test]
#[ignore = "needs the public test data"]
fn a_sample_of_the_known_costs() {
    assert_eq!(check_rows(5), 15);
}

#[test]
#[ignore = "slow, and needs the public test data"]
fn every_known_cost() {
    assert_eq!(check_rows(1), 72);
}
