//! Many small tiles, as an embedded PNG.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::colour::{Colour, WALL};
use super::markup::{Markup, Short, put};
use super::mosaic::Mosaic;
use super::scale::Scale;
use super::view::View;
use crate::runtime::memory;
use crate::{HexLayout, Result};

/// From open to all wall. Few shades keep even a picture of noise small.
const SHADES: usize = 4;

/// Fills `size` with the tiles. Those with no value are `blank`.
pub(super) fn draw(
    svg: &mut Markup,
    view: &View,
    mosaic: &Mosaic,
    scale: Option<&Scale>,
    blank: Colour,
) -> Result<()> {
    let bands = scale
        .iter()
        .flat_map(|scale| (0..scale.bands).map(|band| scale.colour_of_band(band)));
    let shaded = |colour: Colour| {
        (0..SHADES).map(move |shade| colour.towards(WALL, shade as f64 / (SHADES - 1) as f64))
    };
    let palette = [blank]
        .into_iter()
        .chain(bands)
        .flat_map(shaded)
        .flat_map(|colour| colour.0);
    let pixel = |index: usize| {
        let tone = scale
            .zip(mosaic.tiles[index].value())
            .map_or(0, |(scale, value)| scale.band(value) + 1);
        (tone * SHADES + shade(mosaic.wall_share(index))) as u8
    };
    // Some viewers smooth an image that they enlarge, whatever it asks. So a square that has room
    // for an edge brings enough pixels of its own to stay sharp at twice the size.
    let zoom = match view.side() as usize {
        0 | 1 => 1,
        side => 2 * side,
    };
    let tones = memory::collect((0..mosaic.tiles.len()).map(pixel))?;
    // Hexes that have room for it are blocks, in rows or columns that are shoved by half of one.
    let layout = view.board.hexes();
    let (right, down) = match layout.map(HexLayout::shoves_rows) {
        None => (0, 0),
        Some(true) => (zoom / 2, 0),
        Some(false) => (0, zoom / 2),
    };
    let width = mosaic.width * zoom + right;
    let mut pixels = memory::zeroed(width * (mosaic.height * zoom + down))?;
    for (row, tones) in tones.chunks(mosaic.width).enumerate() {
        for (column, &tone) in tones.iter().enumerate() {
            let square = view.square_at(column as i64, row as i64);
            let shove = usize::from(layout.is_some_and(|layout| layout.shoves(square)));
            let (x, y) = (column * zoom + shove * right, row * zoom + shove * down);
            for line in y..y + zoom {
                pixels[line * width + x..][..zoom].fill(tone);
            }
        }
    }
    let png = encoded(palette.collect(), width, &pixels).expect("the pixels fill the image");
    let data = BASE64_STANDARD.encode(png);
    let size = view.size();
    let (width, height) = (Short(size.x), Short(size.y));
    put!(
        svg,
        r#"<image width="{width}" height="{height}" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
    );
    Ok(())
}

/// Only a tile that is all open or all wall gets the first or the last shade, so that neither a
/// thin wall nor a narrow gap vanishes.
fn shade(wall_share: f64) -> usize {
    (wall_share * (SHADES - 2) as f64).ceil() as usize + usize::from(wall_share >= 1.0)
}

fn encoded(palette: Vec<u8>, width: usize, pixels: &[u8]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}
