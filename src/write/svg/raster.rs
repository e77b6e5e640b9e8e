//! Many small tiles, as an embedded PNG.

use std::iter::repeat_n;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::colour::{Colour, WALL};
use super::markup::{Markup, Short, put};
use super::mosaic::Mosaic;
use super::scale::Scale;
use super::view::View;

/// From open to all wall. Few shades keep even a picture of noise small.
const SHADES: usize = 4;

/// Fills `size` with the tiles. Those with no value are `blank`.
pub(super) fn draw(
    svg: &mut Markup,
    view: &View,
    mosaic: &Mosaic,
    scale: Option<&Scale>,
    blank: Colour,
) {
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
    let pixels = mosaic.tiles.iter().enumerate().map(|(index, tile)| {
        let tone = scale
            .zip(tile.value())
            .map_or(0, |(scale, value)| scale.band(value) + 1);
        (tone * SHADES + shade(mosaic.wall_share(index))) as u8
    });
    // Some viewers smooth an image that they enlarge, whatever it asks. So a square that has room
    // for an edge brings enough pixels of its own to stay sharp at twice the size.
    let zoom = match view.side() as usize {
        0 | 1 => 1,
        side => 2 * side,
    };
    let pixels: Vec<u8> = pixels.flat_map(|pixel| repeat_n(pixel, zoom)).collect();
    let rows = pixels.chunks(mosaic.width * zoom);
    let rows: Vec<&[u8]> = rows.flat_map(|row| repeat_n(row, zoom)).collect();
    let png = encoded(palette.collect(), &rows).expect("the pixels fill the image");
    let (size, data) = (view.size(), BASE64_STANDARD.encode(png));
    let (width, height) = (Short(size.x), Short(size.y));
    put!(
        svg,
        r#"<image width="{width}" height="{height}" preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
    );
}

/// Only a tile that is all open or all wall gets the first or the last shade, so that neither a
/// thin wall nor a narrow gap vanishes.
fn shade(wall_share: f64) -> usize {
    (wall_share * (SHADES - 2) as f64).ceil() as usize + usize::from(wall_share >= 1.0)
}

fn encoded(palette: Vec<u8>, rows: &[&[u8]]) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rows.concat())?;
    writer.finish()?;
    Ok(bytes)
}
