//! The squares: chequered, or coloured by terrain or by a cost, with their walls.

use std::collections::BTreeMap;

use super::colour::{
    Colour, DARK_SQUARE, HEAT, INK, LIGHT_SQUARE, OUT_OF_REACH, PAPER, TERRAIN, WALL,
};
use super::markup::{Markup, point, put, text_width};
use super::mosaic::Mosaic;
use super::page::Page;
use super::scale::Scale;
use super::spot::{Spot, Traffic};
use super::view::{SHAPED_SQUARE, View};
use super::{hexagons, raster};
use crate::write::words::brief;
use crate::{Cost, CostField, Result, Route, Square};

/// In pixels.
const SMALLEST_TEXT: f64 = 8.0;
/// The side of the largest square in a hexagon, as a share of the view's own.
const ROOM_IN_A_HEX: f64 = 0.85;

impl Page<'_> {
    /// The board, with its terrain if it has any.
    pub fn background(&mut self) -> Result<()> {
        let view = self.view;
        let board = view.board;
        if !board.has_terrain() {
            return self.bare_background();
        }
        let terrain = |square| board.landing_cost(square);
        let costs = view.squares().filter_map(terrain);
        let scale = match board.has_real_costs() {
            true => Scale::over_positive(TERRAIN, costs),
            false => Scale::whole(TERRAIN, 1.0, costs.fold(1.0, f64::max)),
        };
        let caption = match board.has_real_costs() {
            true => "Terrain: the cost of a square",
            false => "Terrain: the cost of landing on a square",
        };
        self.paint(&mosaic_of(view, terrain)?, Some(&scale), LIGHT_SQUARE)?;
        self.terrain_numbers();
        self.legend.bar(caption, scale);
        Ok(())
    }

    /// The board with its walls alone.
    pub fn bare_background(&mut self) -> Result<()> {
        self.paint(&Mosaic::new(self.view)?, None, LIGHT_SQUARE)
    }

    /// The board coloured by `field`, with numbers where they fit: each on the first of `spots`
    /// that `routes` leave clear.
    pub fn heat(
        &mut self,
        caption: &str,
        spots: &[Spot],
        routes: &[Route],
        field: &CostField,
    ) -> Result<()> {
        let value = |square: Square| field.get(square).map(Cost::to_f64);
        let scale = Scale::over(HEAT, self.view.squares().filter_map(value));
        let mosaic = mosaic_of(self.view, value)?;
        self.paint(&mosaic, Some(&scale), OUT_OF_REACH)?;
        if mosaic.has_gaps() {
            self.legend.swatch("out of reach", OUT_OF_REACH);
        }
        self.numbers("costs", spots, routes, &scale.label(scale.most), |square| {
            value(square).map(|value| (scale.label(value), scale.colour(value).lettering()))
        });
        if self.view.board.has_terrain() && self.terrain_numbers() {
            self.notes
                .push("A number at the top left of a square is its terrain.".to_owned());
        }
        self.legend.bar(caption, scale);
        Ok(())
    }

    /// Draws the tiles. Without a scale, open squares are chequered where they are large enough.
    pub fn paint(&mut self, mosaic: &Mosaic, scale: Option<&Scale>, blank: Colour) -> Result<()> {
        let view = self.view;
        let has_walls = mosaic.has_walls();
        let mut tiles = Markup::default();
        let has_shapes = view.side() >= SHAPED_SQUARE;
        if let Some(layout) = view.board.hexes().filter(|_| has_shapes) {
            let colour = |index| colour_of(mosaic, scale, index).unwrap_or(blank);
            hexagons::draw(&mut tiles, view, layout, colour);
        } else {
            tiles.rectangle(point(0.0, 0.0), view.size(), blank.fill());
            if has_shapes {
                shapes(&mut tiles, view, mosaic, scale);
            } else if has_walls || scale.is_some() {
                raster::draw(&mut tiles, view, mosaic, scale, blank)?;
            }
        }
        self.svg.part("ground", "", |svg| put!(svg, "{tiles}"));
        if has_walls {
            self.legend.swatch("wall", WALL);
        }
        let (across, down) = mosaic.block;
        if across * down > 1 && (has_walls || scale.is_some()) {
            self.notes.push(format!(
                "Each pixel is the mean of {across}×{down} squares."
            ));
        }
        Ok(())
    }

    fn terrain_numbers(&mut self) -> bool {
        let board = self.view.board;
        let longest = if board.has_real_costs() {
            "99.99"
        } else {
            "99"
        };
        self.numbers("terrain", &[Spot::TopLeft], &[], longest, |square| {
            board
                .landing_cost(square)
                .filter(|&cost| cost != 1.0)
                .map(|cost| (brief(cost), INK))
        })
    }

    /// Writes a number on each square that has one, if `longest` fits, and says whether it did.
    fn numbers(
        &mut self,
        part: &str,
        spots: &[Spot],
        routes: &[Route],
        longest: &str,
        number: impl Fn(Square) -> Option<(String, Colour)>,
    ) -> bool {
        let view = self.view;
        let side = view.side();
        let size = match spots[0] {
            Spot::Centre => (0.5 * side).min(18.0),
            _ => (0.3 * side).min(11.0),
        };
        let size = size.min(0.86 * side / text_width(longest, 1.0));
        if size < SMALLEST_TEXT {
            return false;
        }
        let room = view.board.hexes().map_or(side, |_| ROOM_IN_A_HEX * side);
        let traffic = Traffic::of(view, routes);
        let anchor = spots[0].anchor();
        let write = |svg: &mut Markup, square, text: String, colour: Colour| {
            let place = |spot: Spot, inset: f64| {
                let (across, down) = (room / 2.0 - 3.0 - inset, (room - size) / 2.0 - 2.0);
                view.centre(square) + point(across * spot.way().x, down * spot.way().y)
            };
            let half_width = text_width(&text, size) / 2.0;
            let spot = traffic.clearest(spots, 1.25 * size, |spot| place(spot, half_width));
            let mut attributes = String::new();
            if colour != INK {
                attributes += &colour.fill();
            }
            if spot.anchor() != anchor {
                attributes += &format!(r#" text-anchor="{}""#, spot.anchor());
            }
            svg.text(place(spot, 0.0), size, attributes, text);
        };
        self.svg
            .part(part, format_args!(r#" text-anchor="{anchor}""#), |svg| {
                for square in view.squares() {
                    if let Some((text, colour)) = number(square) {
                        write(svg, square, text, colour);
                    }
                }
            });
        true
    }
}

fn mosaic_of<'a>(view: &'a View, value: impl Fn(Square) -> Option<f64>) -> Result<Mosaic<'a>> {
    let mut mosaic = Mosaic::new(view)?;
    for square in view.squares() {
        if let Some(value) = value(square) {
            mosaic.add(square, value);
        }
    }
    Ok(mosaic)
}

/// The colour of a tile that is a wall or has a value.
fn colour_of(mosaic: &Mosaic, scale: Option<&Scale>, index: usize) -> Option<Colour> {
    if mosaic.wall_share(index) > 0.0 {
        return Some(WALL);
    }
    Some(scale?.colour(mosaic.tiles[index].value()?))
}

/// One path for each colour. Here a tile is a square.
fn shapes(svg: &mut Markup, view: &View, mosaic: &Mosaic, scale: Option<&Scale>) {
    let mut paths: BTreeMap<Colour, Markup> = BTreeMap::new();
    for (index, square) in view.squares().enumerate() {
        let dark = (square.x + view.board.rank_of_row(square.y)) % 2 == 0;
        let chequer = (dark && scale.is_none()).then_some(DARK_SQUARE);
        if let Some(colour) = colour_of(mosaic, scale, index).or(chequer) {
            let (column, row) = view.place(square);
            put!(paths.entry(colour).or_default(), "M{column} {row}h1v1h-1z");
        }
    }
    let side = view.side();
    let size = view.size();
    for (colour, path) in paths {
        put!(
            svg,
            "\n<path transform=\"scale({side})\" fill=\"{colour}\" shape-rendering=\"crispEdges\" d=\"{path}\"/>"
        );
    }
    if scale.is_some() {
        let mut lines = Markup::default();
        for column in 1..view.columns {
            put!(lines, "M{} 0V{}", column as f64 * side, size.y);
        }
        for row in 1..view.rows {
            put!(lines, "M0 {}H{}", row as f64 * side, size.x);
        }
        put!(
            svg,
            "\n<path stroke=\"{PAPER}\" stroke-opacity=\".5\" d=\"{lines}\"/>"
        );
    }
}
