//! Many small tiles, as an embedded PNG.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::colour::{Colour, WALL};
use super::markup::{Markup, Point, Short, put};
use super::mosaic::Mosaic;
use super::scale::Scale;

/// From open to all wall. Few shades keep even a picture of noise small.
const SHADES: usize = 4;

/// Fills `size` with the tiles. Those with no value are `blank`.
pub(super) fn draw(
    svg: &mut Markup,
    size: Point,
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
    let png = encoded(mosaic, palette.collect(), &pixels.collect::<Vec<u8>>())
        .expect("the pixels fill the image");
    let (width, height, data) = (Short(size.x), Short(size.y), BASE64_STANDARD.encode(png));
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

fn encoded(
    mosaic: &Mosaic,
    palette: Vec<u8>,
    pixels: &[u8],
) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, mosaic.width as u32, mosaic.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}
