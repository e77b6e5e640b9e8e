//! A unit is drawn with its name, its footprint and its own terrain.

use knightmeet::{Board, Origin, Piece, Terrain};

use crate::reader::*;
use crate::support;

/// The left, top and width of each footprint, in squares.
fn footprints(svg: &str) -> Vec<[f64; 3]> {
    let read = |node: roxmltree::Node| {
        let length = |name| Some(node.attribute(name)?.parse::<f64>().ok()? / SIDE);
        Some([length("x")?, length("y")?, length("width")?])
    };
    parts(svg, "footprint", read).concat()
}

#[test]
fn an_even_footprint_reaches_right_and_down_as_drawn() {
    let cart = "king:size=2"
        .parse::<Piece>()
        .unwrap()
        .named("cart")
        .unwrap();
    for (origin, from, to) in [(Origin::BottomLeft, 6, 1), (Origin::TopLeft, 1, 6)] {
        let board = Board::default().with_origin(origin);
        let svg = of_route(&board, &cart.at((1, from)), (4, to));
        assert_eq!(footprints(&svg), [[4.0, 6.0, 2.0], [1.0, 1.0, 2.0]]);
        assert_eq!(words(&svg, "name"), "cart");
        let king = of_route(&board, &piece("king", (1, from)), (4, to));
        assert!(footprints(&king).is_empty() && words(&king, "name").is_empty());
    }
}

#[test]
fn a_unit_has_one_shape_whatever_its_moves_and_it_is_no_chessmans() {
    let shape = |kind: Piece| {
        let svg = of_route(&Board::default(), &kind.at((0, 0)), (1, 2));
        attributes(&svg, "piece", "d")
    };
    let [king, knight] = ["king", "knight"].map(|kind| kind.parse::<Piece>().unwrap());
    let cart = shape(king.clone().named("cart").unwrap());
    assert_eq!(cart, shape(knight.clone().named("cart").unwrap()));
    assert_ne!(cart, shape(king));
    assert_ne!(cart, shape(knight));
}

#[test]
fn one_units_picture_has_its_own_terrain() {
    let (lake, swims) = (support::board(".#."), Terrain::new().cost(0, 4));
    let duck = "wazir".parse::<Piece>().unwrap().with_terrain(&swims);
    let svg = of_route(&lake, &duck.at((0, 0)), (2, 0));
    assert!(words(&svg, "heading").ends_with("Cost 5 in 2 moves."));
    assert_eq!(words(&svg, "terrain"), "4");
    assert!(!words(&svg, "legend").contains("wall"));
}

#[test]
fn a_weighted_meeting_has_a_cost_and_not_a_number_of_moves() {
    let pieces = [
        piece("wazir:weight=2", (0, 0)),
        piece("wazir:weight=3", (3, 0)),
    ];
    let svg = of_meeting(&Board::new(4, 1).unwrap(), &pieces, false);
    assert!(words(&svg, "heading").contains("The total cost is"));
    assert!(words(&svg, "legend").contains("moves, × 2"));
}
