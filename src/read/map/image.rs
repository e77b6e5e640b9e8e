//! PNG and Netpbm images: one pixel a square, laid over white.

use std::io::{Cursor, Read};

use image::codecs::png::PngDecoder;
use image::codecs::pnm::PnmDecoder;
use image::{ImageDecoder, ImageError, Limits};

use super::builder::Builder;
use super::opening::{is_netpbm, is_png, other_image};
use super::unknown::{self, Format};
use crate::model::board::Grid;
use crate::model::terrain::{Symbol, WALL};
use crate::read::{Legend, Position};
use crate::runtime::memory;
use crate::{Error, Result};

/// Room for a header, comments, colour profiles and their like.
const EXTRA_BYTES: u64 = 16 << 20;
/// A pixel takes at most 8 bytes and a filter's byte in a PNG, and 21 in a PPM of text.
const MOST_BYTES_A_PIXEL: u64 = 21;
/// Deflate packs at most this many bytes into one.
const BEST_COMPRESSION: u64 = 1032;

/// Given a pixel's colour and its alpha: the colour that names it, and its cost in the format.
type Meaning<'a> = &'a dyn Fn([u8; 3], u8) -> ([u8; 3], Option<f64>);

pub(super) fn read(input: &mut dyn Read, legend: &Legend) -> Result<Position> {
    let mut builder = cells(input, legend, &over_white)?;
    builder.trust_the_format_wholly_or_not_at_all();
    unknown::checked(builder, Format::Image)
}

fn over_white(colour: [u8; 3], alpha: u8) -> ([u8; 3], Option<f64>) {
    let ink = |sample: u8| (u32::from(255 - sample) * u32::from(alpha) + 127) / 255;
    let colour = colour.map(|sample| 255 - ink(sample) as u8);
    let cost = match colour {
        [0, 0, 0] => Some(WALL),
        [255, 255, 255] => Some(1.0),
        _ => None,
    };
    (colour, cost)
}

pub(super) fn cells<'a>(
    input: &mut dyn Read,
    legend: &'a Legend,
    meaning: Meaning,
) -> Result<Builder<'a>> {
    let mut file = Vec::new();
    read_up_to(input, &mut file, 1 << 16)?;
    if !is_png(&file) && !is_netpbm(&file) {
        return Err(other_image());
    }
    // The size is known from the opening, so that an image past the limit is never read on.
    let (width, height, bits) = if is_png(&file) {
        let mut decoder = png::Decoder::new(Cursor::new(&file));
        let info = decoder.read_header_info().map_err(damaged)?;
        (info.width, info.height, info.bits_per_pixel() as u64)
    } else {
        let (width, height) = PnmDecoder::new(&file[..]).map_err(damaged)?.dimensions();
        let is_bitmap = file.starts_with(b"P4");
        (width, height, if is_bitmap { 1 } else { 8 })
    };
    crate::Board::new(width.into(), height.into())?;
    Grid::check_size(width.into(), height.into())?;
    let squares = u64::from(width) * u64::from(height);
    read_up_to(input, &mut file, squares * MOST_BYTES_A_PIXEL + EXTRA_BYTES)?;
    let compression = if is_png(&file) { BEST_COMPRESSION } else { 1 };
    if (file.len() as u64) * compression < squares * bits / 8 {
        return Err(damaged(format!(
            "it is too short for {width}×{height} pixels"
        )));
    }
    let mut builder = Builder::new(legend);
    builder.width = Some(width as usize);
    builder.height = height as usize;
    if is_png(&file) {
        let mut limits = Limits::default();
        limits.max_alloc = Some(u64::from(width) * MOST_BYTES_A_PIXEL + EXTRA_BYTES);
        let decoder = PngDecoder::with_limits(Cursor::new(&file), limits);
        push_pixels(decoder.map_err(damaged)?, meaning, &mut builder)?;
    } else {
        blank_out_comments(&mut file);
        push_pixels(
            PnmDecoder::new(&file[..]).map_err(damaged)?,
            meaning,
            &mut builder,
        )?;
    }
    Ok(builder)
}

/// A Netpbm file of text may have comments among its samples, where the decoder takes none.
fn blank_out_comments(file: &mut [u8]) {
    let [b'P', b'1'..=b'3', text @ ..] = file else {
        return;
    };
    for line in text.split_mut(|&byte| byte == b'\n' || byte == b'\r') {
        if let Some(start) = memchr::memchr(b'#', line) {
            line[start..].fill(b' ');
        }
    }
}

fn read_up_to(input: &mut dyn Read, file: &mut Vec<u8>, bytes: u64) -> Result<()> {
    match input.take(bytes).read_to_end(file) {
        Err(error) if error.kind() == std::io::ErrorKind::OutOfMemory => {
            Err(Error::out_of_memory(2 * file.len() as u64))
        }
        read => read.map(drop).map_err(Error::unreadable),
    }
}

fn push_pixels(decoder: impl ImageDecoder, meaning: Meaning, builder: &mut Builder) -> Result<()> {
    let colour = decoder.color_type();
    let pixel_bytes = usize::from(colour.bytes_per_pixel());
    let sample_bytes = pixel_bytes / usize::from(colour.channel_count());
    let mut pixels = memory::zeroed(decoder.total_bytes().try_into().unwrap_or(usize::MAX))?;
    decoder
        .read_image(&mut pixels)
        .map_err(damaged::<ImageError>)?;
    for pixel in pixels.chunks_exact(pixel_bytes) {
        let sample = |channel: usize| match pixel[channel * sample_bytes..][..sample_bytes] {
            [first, second] => ((u32::from(u16::from_ne_bytes([first, second])) + 128) / 257) as u8,
            ref narrow => narrow[0],
        };
        let last = pixel_bytes / sample_bytes - 1;
        let alpha = if colour.has_alpha() {
            sample(last)
        } else {
            255
        };
        let rgb = if colour.has_color() {
            [0, 1, 2].map(sample)
        } else {
            [sample(0); 3]
        };
        let (rgb, usual) = meaning(rgb, alpha);
        let code = builder.code(Symbol::Pixel(rgb), usual, || None)?;
        builder.codes.push(code)?;
    }
    Ok(())
}

fn damaged<E: std::fmt::Display>(cause: E) -> Error {
    Error::bad_input(format!("the image cannot be read: {cause}"))
        .with_help("the file may be damaged or cut short; save it again as a PNG")
}
