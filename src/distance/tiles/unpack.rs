//! Turns a wave's planes into a number for each square.

use fearless_simd::{dispatch, mask32x8, prelude::*, u32x8};

use super::bits::{HALO, SIDE};
use super::{Progress, Wave};
use crate::distance::UNREACHED;
use crate::{Control, Result};

/// Below this many squares, starting a thread costs more than it saves.
const WORTH_A_THREAD: usize = 1 << 17;

/// The distances of the wave's area, row after row, or [`UNREACHED`].
pub(super) fn distances(wave: &Wave, control: &Control, progress: &Progress) -> Result<Vec<u32>> {
    let floor = wave.floor;
    let mut distances = vec![0; floor.area.squares()];
    let threads = control
        .thread_count()
        .min(distances.len().div_ceil(WORTH_A_THREAD));
    let (band, bands_each) = (SIDE * floor.area.width(), floor.size().1.div_ceil(threads));
    let shares = distances.chunks_mut(band * bands_each).enumerate();
    let results = control.each(shares.collect(), |(share, distances)| {
        for (row, band) in (share * bands_each..).zip(distances.chunks_mut(band)) {
            dispatch!(floor.vectors, simd => unpack_band(simd, wave, row, band));
            progress.report(row % bands_each, bands_each)?;
        }
        Ok(())
    });
    results.into_iter().collect::<Result<()>>()?;
    Ok(distances)
}

/// Fills `band` from one row of tiles.
#[inline(always)]
fn unpack_band<S: Simd>(simd: S, wave: &Wave, row: usize, band: &mut [u32]) {
    let width = wave.floor.area.width();
    for left in (0..width).step_by(SIDE) {
        let tile = wave.floor.tile(left / SIDE, row);
        let (seen, planes) = (wave.seen(tile), wave.planes(tile));
        for (y, line) in band.chunks_exact_mut(width).take(SIDE).enumerate() {
            let mut numbers = [u32x8::splat(simd, 0); SIDE / 8];
            set(simd, &mut numbers, !seen.0[y], UNREACHED);
            for (digit, plane) in planes.iter().enumerate() {
                set(simd, &mut numbers, plane.0[y], 1 << digit);
            }
            let numbers = [*numbers[0], *numbers[1], *numbers[2]];
            match line[left..].first_chunk_mut::<SIDE>() {
                Some(whole) => whole.copy_from_slice(numbers.as_flattened()),
                None => line[left..].copy_from_slice(&numbers.as_flattened()[..width - left]),
            }
        }
    }
}

/// Sets `bits` in the number of each square that `row` has.
#[inline(always)]
fn set<S: Simd>(simd: S, numbers: &mut [u32x8<S>; SIDE / 8], row: u32, bits: u32) {
    for (part, numbers) in numbers.iter_mut().enumerate() {
        let chosen = mask32x8::from_bitmask(simd, u64::from(row >> (HALO + 8 * part) & 0xff));
        *numbers = chosen.select(*numbers | bits, *numbers);
    }
}
