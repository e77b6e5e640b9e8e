//! A raster is drawn as shades, with a legend that spans its costs.

use knightmeet::Board;

use crate::reader::*;

/// A ramp from left to right, too large for a shape a square.
fn ramp(cost: impl Fn(f64) -> f64) -> Board {
    let costs = (0..200 * 200).map(|index| cost(f64::from(index % 200) / 199.0));
    Board::from_real_costs(200, 200, costs.collect()).unwrap()
}

fn scale(svg: &str) -> Vec<f64> {
    let number = |(text, ..): (String, f64, f64)| text.parse().unwrap();
    labels(svg, "scale").into_iter().map(number).collect()
}

#[test]
fn dearer_ground_is_darker_at_any_scale() {
    for (least, most) in [(0.5, 8.5), (1.0, 1.25), (2e-9, 7e-9), (3e20, 9e20)] {
        let board = ramp(|share| least + share * (most - least));
        let svg = of_route(&board, &piece("raster", (0, 0)), (199, 199));
        let row: Vec<u32> = pixels(&svg)[50].iter().copied().map(lightness).collect();
        assert!(row.iter().rev().is_sorted() && row[0] > row[row.len() - 1] + 100);
        let labels = scale(&svg);
        assert_eq!((labels[0], labels[labels.len() - 1]), (least, most));
        assert!(
            labels.len() > 3 && labels.is_sorted_by(|a, b| a < b),
            "{labels:?}"
        );
        let costs = scale(&of_distances(&board, &piece("raster", (0, 0))));
        assert!(
            costs.len() > 3 && costs.is_sorted_by(|a, b| a < b),
            "{costs:?}"
        );
    }
}

#[test]
fn costs_that_are_far_apart_are_shaded_by_their_ratios() {
    let board = ramp(|share| 0.05 * 1e5_f64.powf(share));
    let svg = of_route(&board, &piece("raster", (0, 0)), (199, 199));
    assert_eq!(scale(&svg), [0.05, 1.0, 10.0, 100.0, 1000.0, 5000.0]);
    let mut shades = pixels(&svg).swap_remove(50);
    shades.dedup();
    assert_eq!(shades.len(), 24);
}
