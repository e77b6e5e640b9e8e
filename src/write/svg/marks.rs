//! Pieces, and the marks on single squares.

use std::collections::{BTreeMap, BTreeSet};

use super::colour::{Colour, GOLD, INK, PAPER};
use super::markup::{BOLD_AND_CENTRED, Markup, Point, Short, point, put, text_width};
use super::page::Page;
use super::view::View;
use crate::write::words::{self, shortened};
use crate::{Meeting, Piece, Placed, Square};

/// More pieces than this are dots.
pub(super) const MOST_FIGURES: usize = 64;
/// In pixels: a figure in the legend or on a map, and the least distance between two small marks.
pub(super) const SMALL_FIGURE: f64 = 22.0;
const MARK_SPACING: f64 = 10.0;
const RING_WIDTH: f64 = 3.5;
/// Pieces, or places, that the legend names.
pub(super) const MOST_KEYS: usize = 12;
const NAME_SIZE: f64 = 11.0;

/// The outline of a kind of piece, in a box of 100×100.
fn shape(piece: &Piece) -> &'static str {
    match piece.base_name() {
        // A cart may move as a king does, but is none.
        _ if piece.unit_name().is_some() => include_str!("pieces/unit.path"),
        "knight" | "horse" | "nightrider" => include_str!("pieces/knight.path"),
        "king" => include_str!("pieces/king.path"),
        "queen" => include_str!("pieces/queen.path"),
        "rook" => include_str!("pieces/rook.path"),
        "bishop" => include_str!("pieces/bishop.path"),
        "octile" | "raster" => include_str!("pieces/walker.path"),
        _ => include_str!("pieces/fairy.path"),
    }
    .trim_ascii()
}

/// Draws `piece` in a box `size` wide round `centre`.
pub(super) fn figure(svg: &mut Markup, centre: Point, size: f64, piece: &Piece, colour: Colour) {
    let corner = centre - point(size, size) * 0.5;
    let scale = size / 100.0;
    let shape = shape(piece);
    let halo = Short(3.6 / scale);
    let outline = Short((0.9 / scale).max(3.0));
    put!(
        svg,
        r#"<g transform="translate({corner}) scale({scale:.3})">"#
    );
    put!(
        svg,
        r#"<path d="{shape}" fill="{PAPER}" stroke="{PAPER}" stroke-width="{halo}"/>"#
    );
    put!(
        svg,
        r#"<path d="{shape}" fill="{colour}" fill-rule="evenodd" stroke="{INK}" stroke-width="{outline}"/></g>"#
    );
}

/// A gold disc with a star.
fn target(svg: &mut Markup, centre: Point, radius: f64, starred: bool) {
    svg.circle(
        centre,
        radius,
        format_args!(r#" fill="{GOLD}" stroke="{INK}" stroke-width="1.5""#),
    );
    if starred {
        let scale = radius / 140.0;
        let star = "M0-100 24-32 95-31 38 12 59 81 0 40-59 81-38 12-95-31-24-32z";
        put!(
            svg,
            r#"<path transform="translate({centre}) scale({scale:.3})" d="{star}"/>"#
        );
    }
}

fn diamonds(svg: &mut Markup, centres: &[Point], radius: f64) {
    let r = radius.round();
    put!(svg, r#"<path fill="{GOLD}" stroke="{INK}" d=""#);
    for &centre in centres {
        let (x, y) = (centre.x.round(), centre.y.round() - r);
        put!(svg, "M{x} {y}l{r} {r}-{r} {r}-{r}-{r}z");
    }
    put!(svg, r#""/>"#);
}

/// The offset of the `index`th of `count` things that share a square, at most 1 long.
pub(super) fn seat(index: usize, count: usize) -> Point {
    const RING: [Point; 8] = [
        point(-0.92, -0.38),
        point(-0.38, -0.92),
        point(0.38, -0.92),
        point(0.92, -0.38),
        point(0.92, 0.38),
        point(0.38, 0.92),
        point(-0.38, 0.92),
        point(-0.92, 0.38),
    ];
    match count {
        1 => Point::default(),
        _ => RING[(index * RING.len()).div_ceil(count.min(RING.len())) % RING.len()],
    }
}

impl View<'_> {
    pub fn figure_size(&self) -> f64 {
        (0.84 * self.side()).max(SMALL_FIGURE)
    }

    /// Whether a figure covers `square`. On a map, one on a square nearby does.
    pub fn has_figure(&self, square: Square, pieces: &[Placed]) -> bool {
        let covers = |placed: &Placed| {
            (self.centre(placed.square) - self.centre(square)).length() < 0.45 * self.figure_size()
        };
        pieces.len() <= MOST_FIGURES && pieces.iter().any(covers)
    }

    /// The radius of the mark on a goal. It is wider where a piece stands in it.
    pub fn goal_radius(&self, goal: Square, pieces: &[Placed]) -> f64 {
        match self.has_figure(goal, pieces) {
            true => 0.55 * self.figure_size(),
            false => (0.27 * self.side()).max(8.0),
        }
    }

    /// The centres of `squares` with their places in the list, less those that others would hide.
    pub fn spaced(&self, squares: impl Iterator<Item = Square>) -> Vec<(usize, Point)> {
        let mut taken = BTreeSet::new();
        let plot = |at: Point| ((at.x / MARK_SPACING) as i64, (at.y / MARK_SPACING) as i64);
        squares
            .map(|square| self.centre(square))
            .enumerate()
            .filter(|&(_, at)| taken.insert(plot(at)))
            .collect()
    }
}

impl Page<'_> {
    /// Draws each piece in its own colour.
    pub fn pieces(&mut self, pieces: &[Placed]) {
        if pieces.len() > MOST_FIGURES {
            return self.dots(pieces);
        }
        let view = self.view;
        let mut crowds: BTreeMap<Square, Vec<usize>> = BTreeMap::new();
        for (number, placed) in pieces.iter().enumerate() {
            crowds.entry(placed.square).or_default().push(number);
        }
        for (&square, crowd) in &crowds {
            let size = view.figure_size() * if crowd.len() > 1 { 0.72 } else { 1.0 };
            for (index, &number) in crowd.iter().enumerate() {
                let centre = view.centre(square) + seat(index, crowd.len()) * (0.3 * size);
                let piece = &pieces[number].piece;
                let colour = self.hues.colour(number);
                self.figure(square, centre, size, piece, colour);
            }
        }
    }

    pub fn figure(&mut self, on: Square, centre: Point, size: f64, piece: &Piece, colour: Colour) {
        self.footprint(piece, on, colour, true);
        let draw = |svg: &mut Markup| figure(svg, centre, size, piece, colour);
        self.svg
            .part("piece", format!(r#" data-square="{on}""#), draw);
        if let Some(name) = piece.unit_name().map(|name| shortened(name, 12)) {
            // Under the figure's foot, but within the view.
            let half = text_width(&name, NAME_SIZE) / 2.0;
            let room = self.view.size();
            let x = centre.x.min(room.x - half).max(half);
            let at = point(x, (centre.y + 0.5 * size).min(room.y - NAME_SIZE / 2.0));
            let halo = format!(r#" stroke="{PAPER}" stroke-width="3" paint-order="stroke""#);
            self.svg.part("name", BOLD_AND_CENTRED, |svg| {
                svg.text(at, NAME_SIZE, halo, name)
            });
        }
    }

    /// The squares that a large piece covers: tinted where it stands, and dashed where it will.
    pub fn footprint(&mut self, piece: &Piece, on: Square, colour: Colour, stands: bool) {
        if piece.size() > 1 {
            let view = self.view;
            let (near, far) = view.board.footprint(piece, on);
            let size = view.square * f64::from(piece.size());
            let corner = (view.centre(near) + view.centre(far) - size) * 0.5;
            let paint = match stands {
                true => format!(r#"{} fill-opacity=".2""#, colour.fill()),
                false => r#" fill="none" stroke-dasharray="5 3""#.to_owned(),
            };
            let pen = format!(r#" stroke="{colour}" stroke-width="2""#);
            self.svg
                .part("footprint", pen, |svg| svg.rectangle(corner, size, paint));
        }
    }

    fn dots(&mut self, pieces: &[Placed]) {
        let dots = self.view.spaced(pieces.iter().map(|placed| placed.square));
        if dots.len() < pieces.len() {
            self.notes
                .push("Pieces that stand close together share a dot.".to_owned());
        }
        let mut paths: BTreeMap<Colour, Markup> = BTreeMap::new();
        for (number, at) in dots {
            let (x, y) = (at.x.round(), at.y.round());
            put!(
                paths.entry(self.hues.colour(number)).or_default(),
                "M{x} {y}h0"
            );
        }
        let width = Short((0.4 * self.view.side()).max(7.0));
        let pen = format!(r#" stroke-width="{width}" stroke-linecap="round""#);
        self.svg.part("dots", pen, |svg| {
            for (colour, path) in paths {
                put!(svg, r#"<path stroke="{colour}" d="{path}"/>"#);
            }
        });
        self.legend
            .piece(&format!("{} pieces", pieces.len()), |svg, at| {
                svg.circle(at, 4.0, Colour::of_piece(0).fill());
            });
    }

    /// Marks where the routes end.
    pub fn goal(&mut self, square: Square, name: &str, pieces: &[Placed]) {
        let view = self.view;
        let occupied = view.has_figure(square, pieces);
        let radius = view.goal_radius(square, pieces);
        self.svg
            .part("goal", format_args!(r#" data-square="{square}""#), |svg| {
                target(svg, view.centre(square), radius, !occupied);
            });
        self.legend
            .symbol(name, |svg, at| target(svg, at, 8.0, !occupied));
    }

    /// Marks each of several places, in a ring of its pieces' colour.
    pub fn places(&mut self, meeting: &Meeting, pieces: &[Placed]) {
        let view = self.view;
        let ringed = |svg: &mut Markup, at, radius: f64, index, starred| {
            let paint = format!(r#"{} stroke="{PAPER}""#, Colour::of_piece(index).fill());
            svg.circle(at, radius + RING_WIDTH, paint);
            target(svg, at, radius, starred);
        };
        for (index, (square, crowd)) in meeting.crowds().enumerate() {
            let is_free = !view.has_figure(square, pieces);
            let radius = view.goal_radius(square, pieces);
            self.svg
                .part("goal", format_args!(r#" data-square="{square}""#), |svg| {
                    ringed(svg, view.centre(square), radius, index, is_free);
                });
            if index < MOST_KEYS {
                let name = words::crowd(view.board, (square, crowd));
                self.legend
                    .symbol(&name, |svg, at| ringed(svg, at, 6.0, index, true));
            }
        }
    }

    /// Marks the squares of `best` other than `goal`.
    pub fn ties(&mut self, best: &[Square], goal: Square) {
        let others = best.iter().copied().filter(|&square| square != goal);
        if !self.diamonds("ties", "equally good", others) {
            let note = "Equally good squares that lie close together share a mark.";
            self.notes.push(note.to_owned());
        }
    }

    /// Marks `squares`, and says whether each got a mark of its own.
    pub fn diamonds(
        &mut self,
        part: &str,
        meaning: &str,
        squares: impl Iterator<Item = Square> + Clone,
    ) -> bool {
        let spaced = self.view.spaced(squares.clone()).into_iter();
        let centres: Vec<Point> = spaced.map(|(_, at)| at).collect();
        if !centres.is_empty() {
            let radius = (0.16 * self.view.side()).max(4.0);
            self.svg
                .part(part, "", |svg| diamonds(svg, &centres, radius));
            self.legend
                .symbol(meaning, |svg, at| diamonds(svg, &[at], 6.0));
        }
        centres.len() == squares.count()
    }
}
