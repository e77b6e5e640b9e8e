//! What the symbols and the colours mean.

use super::colour::{Colour, FAINT_INK};
use super::markup::{Markup, Point, point, put, text_width};
use super::scale::{Scale, round_step};
use crate::write::words::brief;

const SIZE: f64 = 12.0;
const ROW: f64 = 24.0;
/// The room for a symbol, and between two keys.
const SYMBOL: f64 = 25.0;
const GAP: f64 = 12.0;
const LONGEST_BAR: f64 = 448.0;
const BAR_HEIGHT: f64 = 12.0;

#[derive(Default)]
pub(super) struct Legend {
    pieces: Vec<Key>,
    symbols: Vec<Key>,
    bars: Vec<(String, Scale)>,
}

struct Key {
    /// Drawn round `0 0`.
    symbol: Markup,
    text: String,
}

impl Key {
    fn new(text: &str, draw: impl FnOnce(&mut Markup, Point)) -> Self {
        let mut symbol = Markup::default();
        draw(&mut symbol, Point::default());
        Self {
            symbol,
            text: text.to_owned(),
        }
    }

    fn width(&self) -> f64 {
        SYMBOL + text_width(&self.text, SIZE)
    }
}

impl Legend {
    pub fn piece(&mut self, text: &str, draw: impl FnOnce(&mut Markup, Point)) {
        self.pieces.push(Key::new(text, draw));
    }

    pub fn symbol(&mut self, text: &str, draw: impl FnOnce(&mut Markup, Point)) {
        self.symbols.push(Key::new(text, draw));
    }

    pub fn swatch(&mut self, text: &str, colour: Colour) {
        self.symbol(text, |svg, at| {
            let paint = format!(r#" fill="{colour}" stroke="{FAINT_INK}" stroke-width=".5""#);
            svg.rectangle(at - point(7.0, 7.0), point(14.0, 14.0), paint);
        });
    }

    pub fn bar(&mut self, caption: &str, scale: Scale) {
        self.bars.push((caption.to_owned(), scale));
    }

    /// Draws from `y` down, and returns where it ends.
    pub fn draw(&self, svg: &mut Markup, mut y: f64, width: f64) -> f64 {
        svg.part("legend", "", |svg| {
            let column = self.pieces.iter().map(Key::width).fold(0.0, f64::max);
            y = keys(svg, y, width, column, &self.pieces);
            y = keys(svg, y, width, 0.0, &self.symbols);
            for (caption, scale) in &self.bars {
                y += 4.0;
                svg.text(point(0.0, y + ROW / 2.0), SIZE, "", caption);
                bar(svg, (y + ROW).round(), width.min(LONGEST_BAR), scale);
                y += ROW + BAR_HEIGHT + 22.0;
            }
        });
        y
    }
}

/// Sets keys in rows, each at least `column` wide.
fn keys(svg: &mut Markup, mut y: f64, width: f64, column: f64, keys: &[Key]) -> f64 {
    let mut x = f64::INFINITY;
    for key in keys {
        let room = key.width().max(column);
        if x + room > width {
            (x, y) = (0.0, y + ROW);
        }
        let at = point(x + 9.0, y - ROW / 2.0);
        put!(svg, r#"<g transform="translate({at})">{}</g>"#, key.symbol);
        svg.text(point(x + SYMBOL, at.y), SIZE, "", &key.text);
        x += room + GAP;
    }
    y
}

fn bar(svg: &mut Markup, y: f64, room: f64, scale: &Scale) {
    let band = point((room / scale.bands as f64).min(40.0).floor(), BAR_HEIGHT);
    let length = band.x * scale.bands as f64;
    svg.part("scale", r#" text-anchor="middle""#, |svg| {
        for index in 0..scale.bands {
            let paint = format!(
                r#" fill="{}" shape-rendering="crispEdges""#,
                scale.colour_of_band(index)
            );
            svg.rectangle(point(index as f64 * band.x, y), band, paint);
        }
        let mut ticks = Markup::default();
        for (value, text) in labels(scale, length) {
            let foot = point(scale.share(value) * length, y + BAR_HEIGHT);
            put!(ticks, "M{foot}v3");
            svg.text(foot + point(0.0, 11.0), SIZE - 1.0, FAINT_INK.fill(), text);
        }
        let outline = format!("M0 {y}h{length}v{BAR_HEIGHT}H0z");
        put!(
            svg,
            r#"<path d="{outline}{ticks}" fill="none" stroke="{FAINT_INK}" stroke-width=".5"/>"#
        );
    });
}

/// Both ends of the scale, and the round numbers that fit between them.
fn labels(scale: &Scale, length: f64) -> Vec<(f64, String)> {
    let (least, most) = (scale.least, scale.most);
    let mut labels = vec![(least, scale.label(least))];
    if most == least {
        return labels;
    }
    let widest = [least, most].map(|end| text_width(&scale.label(end), SIZE));
    let room = (widest[0].max(widest[1]) + 8.0) / length;
    let rounds = match scale.is_logarithmic {
        true => round_ratios(least, most),
        false => round_steps(scale, room),
    };
    for value in rounds {
        let last = labels[labels.len() - 1].0;
        let share = scale.share(value);
        if (scale.share(last) + room..=scale.share(most) - room).contains(&share) {
            labels.push((value, brief(value)));
        }
    }
    labels.push((most, scale.label(most)));
    labels
}

/// The multiples of a round step that is at least `room`, which is a share of the scale.
fn round_steps(scale: &Scale, room: f64) -> Vec<f64> {
    let span = scale.most - scale.least;
    let least_step = room * span / (scale.share(scale.most) - scale.share(scale.least));
    // Finer steps would be lost in a label's digits.
    let finest = match scale.most {
        1.0..1e9 if scale.whole => 1.0,
        1.0..1e9 => 0.01,
        most => most / 100.0,
    };
    let least_step = least_step.max(finest);
    let unit = 10_f64.powf(least_step.log10().floor());
    let step = round_step(least_step / unit) as f64 * unit;
    let multiples = (scale.least / step).ceil() as i64..=(scale.most / step) as i64;
    multiples.map(|multiple| multiple as f64 * step).collect()
}

/// The powers of ten from `least` to `most`.
fn round_ratios(least: f64, most: f64) -> Vec<f64> {
    let powers = least.log10().ceil() as i32..=most.log10().floor() as i32;
    powers.map(|power| 10_f64.powi(power)).collect()
}
