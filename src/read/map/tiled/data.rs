//! The global ids of a layer's tiles, in each encoding that Tiled has.

use std::io::{BufRead, BufReader, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use roxmltree::Node;

use super::xml::{children, damaged};
use crate::report::error::clip;
use crate::runtime::memory;
use crate::{Error, Result};

/// Gives `take` each id in `data`, row by row, with its flips.
pub(super) fn for_each_id(data: Node, mut take: impl FnMut(u32) -> Result<()>) -> Result<()> {
    let text = data.text().unwrap_or_default();
    let take_text = |text: &str| match text.parse() {
        Ok(id) => take(id),
        Err(_) => Err(damaged(format!("`{}` is not a tile", clip(text)))),
    };
    match data.attribute("encoding") {
        None => children(data, "tile")
            .map(|tile| tile.attribute("gid").unwrap_or("0"))
            .try_for_each(take_text),
        Some("csv") => text.split(',').map(str::trim).try_for_each(take_text),
        Some("base64") => {
            let bytes = decoded(text)?;
            let mut ids = BufReader::new(unpacked(&bytes, data.attribute("compression"))?);
            let mut id = [0; 4];
            while !ids.fill_buf().map_err(undecodable)?.is_empty() {
                ids.read_exact(&mut id).map_err(undecodable)?;
                take(u32::from_le_bytes(id))?;
            }
            Ok(())
        }
        Some(other) => Err(not_supported("encoding", other)),
    }
}

fn decoded(base64: &str) -> Result<Vec<u8>> {
    let digits = memory::collect(base64.bytes().filter(|byte| !byte.is_ascii_whitespace()))?;
    memory::check_room(digits.len())?;
    STANDARD.decode(digits).map_err(undecodable)
}

fn unpacked<'a>(bytes: &'a [u8], compression: Option<&str>) -> Result<Box<dyn Read + 'a>> {
    Ok(match compression {
        None | Some("") => Box::new(bytes),
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(bytes)),
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(bytes)),
        Some("zstd") => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(bytes).map_err(undecodable)?)
        }
        Some(other) => return Err(not_supported("compression", other)),
    })
}

fn undecodable(cause: impl std::fmt::Display) -> Error {
    damaged(format!("the layer cannot be decoded: {cause}"))
}

fn not_supported(what: &str, name: &str) -> Error {
    Error::unsupported(format!("the {what} `{}` is not supported", clip(name)))
        .with_help("in the map's properties, set Tile Layer Format to CSV")
}
