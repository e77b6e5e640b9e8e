//! The borders between the catchments of a flow field.

use super::colour::INK;
use super::markup::{Markup, point, put};
use super::page::Page;
use crate::{Flow, Result};

/// More edges than this would swell the picture, and hide what lies under them.
const MOST_EDGES: usize = 10_000;

impl Page<'_> {
    /// Draws each edge between two squares that lead to different goals.
    pub fn borders(&mut self, flow: &Flow) -> Result<()> {
        let view = self.view;
        let catchments = flow.catchments()?;
        let mut path = Markup::default();
        let mut edges = 0;
        for square in view.squares() {
            let Some(goal) = catchments.get(square) else {
                continue;
            };
            for (neighbour, [from, to]) in view.edges(square) {
                if catchments.get(neighbour).is_none_or(|other| other <= goal) {
                    continue;
                }
                edges += 1;
                if edges > MOST_EDGES {
                    let note = "The borders between the goals' catchments are too many to draw.";
                    self.notes.push(note.to_owned());
                    return Ok(());
                }
                put!(path, "M{from} {to}");
            }
        }
        if edges > 0 {
            self.svg.part("borders", "", |svg| line(svg, &path));
            self.legend.symbol("border between goals", |svg, at| {
                let half = point(8.0, 0.0);
                line(svg, format!("M{} {}", at - half, at + half));
            });
        }
        Ok(())
    }
}

fn line(svg: &mut Markup, path: impl std::fmt::Display) {
    put!(
        svg,
        r#"<path d="{path}" stroke="{INK}" stroke-width="2" stroke-linecap="round"/>"#
    );
}
