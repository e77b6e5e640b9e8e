//! A picture's layout: its heading, the board, the legend and the notes.

use super::axes::{self, Axes};
use super::colour::{FAINT_INK, INK, PAPER};
use super::legend::Legend;
use super::markup::{Markup, escaped, point, put, text_width};
use super::view::View;
use crate::write::words::{Hues, shortened};

const MARGIN: f64 = 18.0;
const NARROWEST: f64 = 320.0;
const TITLE_SIZE: f64 = 17.0;
const SUBTITLE_SIZE: f64 = 13.0;
const NOTE_SIZE: f64 = 11.0;
const LINE_HEIGHT: f64 = 1.4;
const MOST_LINES: usize = 8;

pub(super) struct Page<'a> {
    pub view: &'a View<'a>,
    /// What is on the board, with the view's top left corner at `0 0`.
    pub svg: Markup,
    pub hues: Hues<'a>,
    pub legend: Legend,
    pub notes: Vec<String>,
}

impl<'a> Page<'a> {
    pub fn new(view: &'a View<'a>) -> Self {
        Self {
            view,
            svg: Markup::default(),
            hues: Hues::default(),
            legend: Legend::default(),
            notes: view.notes(),
        }
    }

    /// The whole document.
    pub fn finish(self, title: &str, subtitle: &str) -> String {
        let axes = Axes::of(self.view);
        let size = self.view.size();
        let (left, right) = axes.margins();
        let width = size.x.max(NARROWEST).ceil();
        let mut body = Markup::default();

        let mut y = MARGIN - 4.0;
        body.part("heading", "", |svg| {
            let room = width * 0.92;
            y = paragraph(svg, y, room, TITLE_SIZE, r#" font-weight="bold""#, title);
            y = paragraph(svg, y, width, SUBTITLE_SIZE, "", subtitle);
        });
        y = (y + 12.0).round();
        body.part(
            "board",
            format_args!(r#" transform="translate(0 {y})""#),
            |svg| {
                axes.draw(svg, size);
                put!(svg, "{}", self.svg);
            },
        );
        y = self
            .legend
            .draw(&mut body, y + size.y + axes::HEIGHT + 10.0, width);
        body.part("notes", FAINT_INK.fill(), |svg| {
            y = paragraph(svg, y + 2.0, width, NOTE_SIZE, "", &self.notes.join(" "));
        });

        let left = MARGIN + left;
        let height = (y + MARGIN - 6.0).ceil();
        let width = left + width + right.max(MARGIN / 2.0) + MARGIN;
        let title = escaped(title);
        let subtitle = escaped(subtitle);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" style="max-width:100%;height:auto" font-family="Helvetica, Arial, sans-serif" fill="{INK}" stroke-linejoin="round">
<title>{title}</title>
<desc>{subtitle}</desc>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
<g transform="translate({left})">
{body}</g>
</svg>
"#
        )
    }
}

/// Writes `text` in lines from `y` down, and returns where they end.
fn paragraph(
    svg: &mut Markup,
    mut y: f64,
    width: f64,
    size: f64,
    attributes: &str,
    text: &str,
) -> f64 {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), size) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(shortened(word, (width / text_width("0", size)) as usize)),
        }
    }
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines.push("…".to_owned());
    }
    for line in lines {
        svg.text(
            point(0.0, y + size * LINE_HEIGHT / 2.0),
            size,
            attributes,
            line,
        );
        y += size * LINE_HEIGHT;
    }
    y
}
