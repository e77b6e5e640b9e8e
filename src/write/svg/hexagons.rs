//! The ground of a board of hexes, as shapes.

use std::collections::BTreeMap;

use super::colour::{Colour, HEX_EDGE};
use super::markup::{Markup, put};
use super::view::View;
use crate::HexLayout;

/// A hexagon from its first corner, with a point on top and with a flat top. In units of which a
/// hex is 14 from side to side and 16 from corner to corner, every number is whole and short.
const POINTED: &str = "l7 4v8l-7 4-7-4v-8z";
const FLAT: &str = "l4 7h8l4-7-4-7h-8z";
const ALONG: i64 = 14;
const ACROSS: i64 = 12;

/// One path for each colour. `colour` is given each hex's number, row by row.
pub(super) fn draw(
    svg: &mut Markup,
    view: &View,
    layout: HexLayout,
    colour: impl Fn(usize) -> Colour,
) {
    let (shape, width, height) = match layout.shoves_rows() {
        true => (POINTED, ALONG, ACROSS),
        false => (FLAT, ACROSS, ALONG),
    };
    let mut paths: BTreeMap<Colour, Markup> = BTreeMap::new();
    for (index, square) in view.squares().enumerate() {
        let (column, row) = view.place(square);
        let middle = (1 + i64::from(layout.shoves(square))) * ALONG / 2;
        let (x, y) = match layout.shoves_rows() {
            true => (column * width + middle, row * height),
            false => (column * width, row * height + middle),
        };
        put!(paths.entry(colour(index)).or_default(), "M{x} {y}{shape}");
    }
    let (across, down) = (view.square.x / width as f64, view.square.y / height as f64);
    let pen = format!(
        r#"stroke="{HEX_EDGE}" stroke-width="{:.2}""#,
        across.recip()
    );
    for (colour, path) in paths {
        put!(
            svg,
            "\n<path transform=\"scale({across:.5} {down:.5})\" fill=\"{colour}\" {pen} d=\"{path}\"/>"
        );
    }
}
