//! One tile layer of a Tiled map. A cell is a tile's id within its tileset, or -1 for none.

mod data;
mod xml;

use std::collections::HashSet;
use std::io::Read;

use roxmltree::Node;

use super::builder::Builder;
use super::unknown::{self, Format};
use super::{Files, document};
use crate::model::board::Grid;
use crate::model::terrain::{Symbol, TilesetKey};
use crate::read::{Encoding, Legend, Position};
use crate::report::error::{clip, listed};
use crate::runtime::sort::SharedSort;
use crate::runtime::{limits, memory};
use crate::{Cell, Error, HexLayout, Remedy, Result};

/// The bits above these flip and turn a tile.
const ID_BITS: u32 = (1 << 28) - 1;
const NO_TILE: Symbol = Symbol::Number(-1);

struct Tileset {
    name: String,
    key: TilesetKey,
    /// The global id of its tile 0.
    first: u32,
    /// Whether the layer has one of its tiles.
    is_used: bool,
}

pub(super) fn read(input: &mut dyn Read, legend: &Legend, files: Files) -> Result<Position> {
    let text = document::text(input, legend.encoding, limits::XML_BYTES)?;
    let document = xml::parse(&text)?;
    let map = document.root_element();
    let hexes = hexes(map).map_err(|error| xml::blame(map, error))?;
    let layer = layer(map, legend.layer.as_deref())?;
    let tilesets = xml::children(map, "tileset").map(|node| tileset(node, files));
    let mut tilesets = memory::try_collect(tilesets)?;
    tilesets.shared_sort_by_key(|tileset| tileset.first);

    let mut builder = Builder::new(legend);
    let width = xml::positive(map, "width")?;
    let height = xml::positive(map, "height")?;
    Grid::check_size(width.into(), height.into()).map_err(|error| xml::blame(map, error))?;
    builder.width = Some(width as usize);
    builder.height = height as usize;
    push_tiles(layer, &mut tilesets, &mut builder).map_err(|error| xml::blame(layer, error))?;
    check_names(&tilesets, legend)?;
    tilesets.retain(|tileset| tileset.is_used);
    if tilesets.len() > 1 {
        let symbols = builder.kinds.iter().map(|kind| kind.symbol);
        legend.terrain.check_tile_ids(symbols).map_err(|error| {
            let names = listed(tilesets.iter().map(|tileset| &tileset.name));
            let help = format!(
                "{}, where TILESET is one of {names}",
                error.help().unwrap_or_default()
            );
            error.with_help(help)
        })?;
        builder.tilesets = tilesets.into_iter().map(|it| (it.key, it.name)).collect();
    }
    let mut position = unknown::checked(builder, Format::Tiled)?;
    if let Some(layout) = hexes {
        position.board = position.board.with_hexes(layout)?;
    }
    Ok(position)
}

/// The layout of a map of hexes, or `None` for squares.
fn hexes(map: Node) -> Result<Option<HexLayout>> {
    if !map.has_tag_name("map") {
        let error = Error::bad_input("this XML is not a Tiled map");
        return Err(error.with_help("give a .tmx file, not a tileset or a template"));
    }
    if map.attribute("infinite").is_some_and(|flag| flag != "0") {
        let error = Error::unsupported("an infinite Tiled map is not supported");
        return Err(error.with_help("in the map's properties, turn Infinite off"));
    }
    match map.attribute("orientation").unwrap_or("orthogonal") {
        "orthogonal" | "isometric" => return Ok(None),
        "hexagonal" => {}
        other => {
            let message = format!("the orientation `{}` is not supported", clip(other));
            let help = "only orthogonal, isometric and hexagonal maps are";
            return Err(Error::unsupported(message).with_help(help));
        }
    }
    let axis = map.attribute("staggeraxis").unwrap_or("y");
    let index = map.attribute("staggerindex").unwrap_or("odd");
    Ok(Some(match (axis, index) {
        ("y", "odd") => HexLayout::OddR,
        ("y", "even") => HexLayout::EvenR,
        ("x", "odd") => HexLayout::OddQ,
        ("x", "even") => HexLayout::EvenQ,
        _ => return Err(xml::damaged("the map's stagger is unknown")),
    }))
}

/// The tile layer of this name, in any group, or else the only one.
fn layer<'a, 'i>(map: Node<'a, 'i>, wanted: Option<&str>) -> Result<Node<'a, 'i>> {
    let layers = || map.descendants().filter(|it| it.has_tag_name("layer"));
    let name = |layer: Node<'a, 'i>| layer.attribute("name").unwrap_or_default();
    let mut matching = layers().filter(|&it| wanted.is_none_or(|wanted| name(it) == wanted));
    let message = match (matching.next(), matching.next(), wanted) {
        (Some(only), None, _) => return Ok(only),
        _ if layers().next().is_none() => {
            let error = Error::bad_input("the map has no tile layer");
            return Err(error.with_help("paint its ground on one: objects are not read"));
        }
        (_, _, None) => "the map has several tile layers".to_owned(),
        (None, _, Some(wanted)) => format!("the map has no tile layer `{}`", clip(wanted)),
        (_, _, Some(wanted)) => {
            let error = Error::bad_input(format!("two layers are named `{}`", clip(wanted)));
            return Err(error.with_help("rename one in Tiled"));
        }
    };
    Err(Error::bad_input(message)
        .with_help(format!("choose from {}", listed(layers().map(name))))
        .with_remedy(Remedy::Layer))
}

fn tileset(node: Node, files: Files) -> Result<Tileset> {
    let name = match node.attribute("source") {
        // Tiled's own tilesets are inside the program.
        Some(source) if source.starts_with(":/") => source.to_owned(),
        Some(source) => name_in_file(source, files).map_err(|error| xml::blame(node, error))?,
        None => node.attribute("name").unwrap_or_default().to_owned(),
    };
    Ok(Tileset {
        key: TilesetKey::of(&name),
        name,
        first: xml::positive(node, "firstgid")?,
        is_used: false,
    })
}

/// The name of the tileset in the file `source`. One that is not XML goes by the file's stem.
fn name_in_file(source: &str, files: Files) -> Result<String> {
    let mut file = document::open(files, "tileset", source)?;
    let text = document::text(&mut file, Encoding::default(), limits::XML_BYTES);
    let text = text.map_err(|error| error.about(source))?;
    if text.trim_start().starts_with('{') {
        let stem = std::path::Path::new(source).file_stem().unwrap_or_default();
        return Ok(stem.to_string_lossy().into_owned());
    }
    let document = xml::parse(&text).map_err(|error| error.about(source))?;
    let name = document.root_element().attribute("name");
    Ok(name.unwrap_or_default().to_owned())
}

fn push_tiles(layer: Node, tilesets: &mut [Tileset], builder: &mut Builder) -> Result<()> {
    let width = builder.width.unwrap_or(0);
    let height = builder.height;
    let misfit = || xml::damaged(format!("this layer does not have {width}×{height} tiles"));
    let own_width = layer.attribute("width").map(|text| text.trim().parse());
    if own_width.is_some_and(|own| own != Ok(width)) {
        return Err(misfit());
    }
    let data = xml::children(layer, "data").next().ok_or_else(misfit)?;
    data::for_each_id(data, |id| {
        if builder.codes.len() == width * height {
            return Err(misfit());
        }
        let code = builder.code(tile(id & ID_BITS, tilesets)?, None, || None)?;
        builder.codes.push(code)
    })?;
    if builder.codes.len() < width * height {
        return Err(misfit());
    }
    Ok(())
}

/// The cell of a global id. Its tileset is then in use.
fn tile(id: u32, tilesets: &mut [Tileset]) -> Result<Symbol> {
    if id == 0 {
        return Ok(NO_TILE);
    }
    let beyond = tilesets.partition_point(|tileset| tileset.first <= id);
    let Some(tileset) = tilesets[..beyond].last_mut() else {
        return Err(xml::damaged(format!("no tileset has the global id {id}")));
    };
    tileset.is_used = true;
    Ok(Symbol::Tile(tileset.key, id - tileset.first))
}

/// A slip in a tileset's name would leave its walls to `other`.
fn check_names(tilesets: &[Tileset], legend: &Legend) -> Result<()> {
    let mut used = HashSet::new();
    for tileset in tilesets.iter().filter(|it| it.is_used) {
        if !used.insert(tileset.key) {
            let message = format!("two tilesets are named `{}`", clip(&tileset.name));
            return Err(Error::bad_input(message).with_help("rename one in Tiled"));
        }
    }
    for (cell, _) in legend.terrains().flat_map(|terrain| terrain.entries()) {
        if let Cell::Tiles(name, _) = cell
            && tilesets.iter().all(|tileset| tileset.name != *name)
        {
            let error = Error::bad_input(format!("the map has no tileset `{}`", clip(name)));
            let names = listed(tilesets.iter().map(|tileset| &tileset.name));
            return Err(error.with_help(format!("its tilesets are {names}")));
        }
    }
    Ok(())
}
