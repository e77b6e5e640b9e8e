//! Coordinates along the left and the bottom of a view.

use super::colour::FAINT_INK;
use super::markup::{Markup, Point, point, put, text_width};
use super::scale::round_step;
use super::view::View;
use crate::Notation;
use crate::model::board::file_letters;

const SIZE: f64 = 12.0;
const TICK: f64 = 4.0;
const GAP: f64 = 8.0;
pub(super) const HEIGHT: f64 = GAP + SIZE;

pub(super) struct Axes {
    columns: Axis,
    rows: Axis,
}

struct Axis {
    /// Each with its distance from the view's top left corner.
    labels: Vec<(f64, String)>,
    skips: bool,
}

impl Axis {
    /// Labels the round numbers from `first` to `last` that are at least `room` squares apart.
    fn new(first: i64, last: i64, room: f64, label: impl Fn(i64) -> (f64, String)) -> Self {
        let step = round_step(if room > 1.0 { 1.6 * room } else { 1.0 });
        let rounds = (first - 1).div_euclid(step) + 1..=last.div_euclid(step);
        let mut labels: Vec<_> = rounds.map(|round| label(round * step)).collect();
        if labels.is_empty() {
            labels.push(label(first));
        }
        Self {
            labels,
            skips: step > 1,
        }
    }

    fn widest(&self) -> f64 {
        self.labels
            .iter()
            .map(|(_, text)| text_width(text, SIZE))
            .fold(0.0, f64::max)
    }
}

impl Axes {
    pub fn of(view: &View) -> Self {
        let board = view.board;
        let right = view.left + view.columns - 1;
        let bottom = view.top - view.rows + 1;
        // Squares left of or below a1 have no names, so a view that has any is numbered.
        let named = board.notation() == Notation::Names && view.left.min(bottom) >= 0;
        let file = |x: i64| {
            if named {
                file_letters(x as u64)
            } else {
                x.to_string()
            }
        };
        let widest = file(view.left).len().max(file(right).len()) as f64 * 0.62 * SIZE;
        let (across, down) = ((widest + 4.0) / view.square.x, (SIZE + 4.0) / view.square.y);
        // Where both axes skip labels, they skip alike.
        let room = if down > 1.0 && !view.is_stretched {
            down.max(across)
        } else {
            down
        };
        // Labels line up with the squares next to them, which may be shoved.
        let corner = view.square_at(0, view.rows - 1);
        let columns = Axis::new(view.left, right, across, |x| {
            (view.centre((x, corner.y).into()).x, file(x))
        });

        let row = |y: i64, number: i64| (view.centre((corner.x, y).into()).y, number.to_string());
        let rows = if named {
            Axis::new(bottom + 1, view.top + 1, room, |rank| {
                row(board.rank_of_row(rank - 1), rank)
            })
        } else {
            let [a, b] = [bottom, view.top].map(|rank| board.rank_of_row(rank));
            Axis::new(a.min(b), a.max(b), room, |y| row(y, y))
        };
        Self { columns, rows }
    }

    /// The room that the labels take to the left and to the right of the view.
    pub fn margins(&self) -> (f64, f64) {
        let overhang = if self.columns.skips {
            self.columns.widest() / 2.0
        } else {
            0.0
        };
        (
            overhang.max(self.rows.widest() + GAP).ceil(),
            overhang.ceil(),
        )
    }

    pub fn draw(&self, svg: &mut Markup, size: Point) {
        let mut ticks = Markup::default();
        let ink = |anchor| format!(r#" fill="{FAINT_INK}" text-anchor="{anchor}""#);
        svg.part("columns", ink("middle"), |svg| {
            for (x, text) in &self.columns.labels {
                svg.text(point(*x, size.y + GAP + SIZE / 2.0), SIZE, "", text);
                if self.columns.skips {
                    put!(ticks, "M{}v{TICK}", point(*x, size.y));
                }
            }
        });
        svg.part("rows", ink("end"), |svg| {
            for (y, text) in &self.rows.labels {
                svg.text(point(-GAP, *y), SIZE, "", text);
                if self.rows.skips {
                    put!(ticks, "M{}h-{TICK}", point(0.0, *y));
                }
            }
        });
        let outline = format!("M0 0V{}H{}V0z", size.y.round(), size.x.round());
        put!(
            svg,
            "<path d=\"{outline}{ticks}\" fill=\"none\" stroke=\"{FAINT_INK}\"/>\n"
        );
    }
}
