//! SVG text, and the points that it places things on.
//!
//! Every style is an attribute and nothing has an id, so any number of pictures can share a page.

use std::fmt::{self, Display, Write};
use std::ops::{Add, Mul, Sub};

/// Appends to a [`Markup`], as `write!` would.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => { $svg.put(format_args!($($format)*)) };
}
pub(super) use put;

pub(super) const BOLD_AND_CENTRED: &str = r#" text-anchor="middle" font-weight="bold""#;

#[derive(Clone, Default)]
pub(super) struct Markup(String);

impl Markup {
    pub fn put(&mut self, text: fmt::Arguments) {
        self.0.write_fmt(text).expect("a string takes any text");
    }

    /// Opens a group that names its part of the picture, and lets `draw` fill it.
    pub fn part(&mut self, name: &str, attributes: impl Display, draw: impl FnOnce(&mut Self)) {
        put!(self, r#"<g data-part="{name}"{attributes}>"#);
        draw(self);
        put!(self, "</g>\n");
    }

    /// Text whose middle is level with `at`. Not every viewer can centre text by itself.
    pub fn text(&mut self, at: Point, size: f64, attributes: impl Display, text: impl Display) {
        let (x, y) = (Short(at.x), Short(at.y + 0.35 * size));
        let size = Short(size);
        let text = escaped(&text.to_string());
        put!(
            self,
            r#"<text x="{x}" y="{y}" font-size="{size}"{attributes}>{text}</text>"#
        );
    }

    pub fn circle(&mut self, centre: Point, radius: f64, attributes: impl Display) {
        let x = Short(centre.x);
        let y = Short(centre.y);
        let radius = Short(radius);
        put!(
            self,
            r#"<circle cx="{x}" cy="{y}" r="{radius}"{attributes}/>"#
        );
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, attributes: impl Display) {
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(Short);
        put!(
            self,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"{attributes}/>"#
        );
    }
}

impl Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}

/// Room enough for `text` in the usual sans-serif fonts.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let width = |c: char| match c {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 't' | 'f' | 'r' => 0.36,
        _ => 0.62,
    };
    text.chars().map(width).sum::<f64>() * size
}

/// A length to a tenth of a pixel.
pub(super) struct Short(pub f64);

impl Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns −0 into 0.
        ((self.0 * 10.0).round() / 10.0 + 0.0).fmt(f)
    }
}

/// In pixels, with y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f64 {
        // Unlike `hypot`, this rounds alike on every machine.
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The same direction at length 1, or zero for zero.
    pub fn unit(self) -> Self {
        self * self.length().max(1e-9).recip()
    }

    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Short(self.x), Short(self.y))
    }
}
