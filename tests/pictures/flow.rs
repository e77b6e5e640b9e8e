//! Flow fields, and limits on the cost.

use knightmeet::{Board, Square, flow, write};

use crate::reader::*;

fn of_flow(board: &Board, kind: &str, goals: &[Square], within: f64) -> (String, knightmeet::Flow) {
    let piece = kind.parse().unwrap();
    let field = flow(board, &piece, goals).within(within).solve().unwrap();
    (
        drawn(|out, style| write::flow(out, board, &field, &style)),
        field,
    )
}

/// The tail and the tip of each arrow.
fn arrows(svg: &str) -> Vec<Vec<f64>> {
    let path = attributes(svg, "next", "d").concat().concat();
    let shafts = path.split('M').filter_map(|arrow| arrow.split_once('m'));
    shafts.map(|(shaft, _)| numbers(shaft)).collect()
}

#[test]
fn every_arrow_points_to_the_next_square() {
    for kind in ["king", "knight", "rook"] {
        let (svg, field) = of_flow(&Board::default(), kind, &[Square::new(2, 5)], 9.0);
        assert_eq!(attributes(&svg, "goal", "data-square"), [["2,5"]]);
        assert_eq!(arrows(&svg).len(), 63);
        for arrow in arrows(&svg) {
            // A step's arrow stays in its square, so it is drawn out to twice its length.
            let beyond = if kind == "king" { 1.0 } else { 0.0 };
            let [x, y] = [0, 1].map(|at| arrow[at + 2] + beyond * (arrow[at + 2] - arrow[at]));
            assert_eq!(
                field.next(chess_square(arrow[0], arrow[1])),
                Some(chess_square(x, y))
            );
        }
    }
}

#[test]
fn a_border_runs_between_the_squares_of_two_goals() {
    let goals = [Square::new(0, 0), Square::new(3, 0)];
    let (svg, _) = of_flow(&Board::new(4, 1).unwrap(), "wazir", &goals, 9.0);
    let path = attributes(&svg, "borders", "d").concat().concat();
    assert_eq!(numbers(&path), [2.0 * SIDE, 0.0, 2.0 * SIDE, SIDE]);
}

#[test]
fn a_large_field_has_arrows_only_where_they_fit() {
    let goals: Vec<Square> = (0..76).map(|x| Square::new(x, 40)).collect();
    let of_side = |side, goals, within| {
        let board = Board::from_costs(side, side, vec![2; (side * side) as usize]).unwrap();
        of_flow(&board, "octile", goals, within).0
    };
    assert_eq!(arrows(&of_side(76, &goals, f64::INFINITY)).len(), 76 * 75);
    let large = of_side(500, &goals, f64::INFINITY);
    assert!(arrows(&large).is_empty());
    assert!(words(&large, "notes").contains("too small for arrows"));
    assert!(words(&large, "notes").contains("share a mark"));

    let near = of_side(500, &goals[50..51], 3.0);
    assert_eq!(arrows(&near).len(), 8);
    assert!(words(&near, "notes").starts_with("Only 8×8 squares"));
}
