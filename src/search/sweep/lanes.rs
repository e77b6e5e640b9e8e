//! A line of squares in one vector: 32 lanes of 16 bits, or 16 lanes of 32.

use bytemuck::Pod;
use fearless_simd::{i16x8, i16x32, i32x4, i32x16, prelude::*};

/// A square's *rank* is [`Lane::TOP`] less its ticks. So the unreached are 0, which is what fresh
/// memory holds and what a shift brings in, and a wall that costs `TOP` is never improved.
pub(in crate::search) trait Lane<const N: usize>:
    SimdIntElement + Pod + Send + Sync + From<u8> + Into<i32>
{
    type Line<S: Simd>: SimdInt<S, Element = Self>;
    const TOP: i32;

    fn of(value: i32) -> Self;

    /// The line moved `by` lanes up, at most 4 either way.
    fn shifted<S: Simd>(line: Self::Line<S>, by: i32) -> Self::Line<S>;

    /// Writes the columns of `rows` as the lines of `columns`.
    fn transpose<S: Simd>(simd: S, rows: &[Self::Line<S>; N], columns: &mut [Self::Line<S>; N]);
}

macro_rules! lane {
    ($lane:ty, $line:ident, $count:literal, $block:ident) => {
        impl Lane<$count> for $lane {
            type Line<S: Simd> = $line<S>;
            const TOP: i32 = <$lane>::MAX as i32;

            #[inline(always)]
            fn of(value: i32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn shifted<S: Simd>(line: $line<S>, by: i32) -> $line<S> {
                let zero = $line::splat(line.simd, 0);
                match by {
                    -4 => line.slide::<4>(zero),
                    -3 => line.slide::<3>(zero),
                    -2 => line.slide::<2>(zero),
                    -1 => line.slide::<1>(zero),
                    1 => zero.slide::<{ $count - 1 }>(line),
                    2 => zero.slide::<{ $count - 2 }>(line),
                    3 => zero.slide::<{ $count - 3 }>(line),
                    4 => zero.slide::<{ $count - 4 }>(line),
                    _ => line,
                }
            }

            #[inline(always)]
            fn transpose<S: Simd>(
                simd: S,
                rows: &[$line<S>; $count],
                columns: &mut [$line<S>; $count],
            ) {
                simd.vectorize(
                    #[inline(always)]
                    || by_blocks::<S, _, $block<S>, { $count / 4 }>(simd, rows, columns),
                );
            }
        }
    };
}

lane!(i16, i16x32, 32, i16x8);
lane!(i32, i32x16, 16, i32x4);

/// Transposes blocks of B×B lanes, each by log₂ B perfect shuffles. A block's rows have 128 bits,
/// so that it fits the registers of any CPU.
#[inline(always)]
fn by_blocks<
    S: Simd,
    Line: SimdBase<S>,
    Row: SimdBase<S, Element = Line::Element>,
    const B: usize,
>(
    simd: S,
    rows: &[Line],
    columns: &mut [Line],
) {
    for (top, rows) in (0..4).zip(rows.as_chunks::<B>().0) {
        for (left, columns) in (0..4).zip(columns.as_chunks_mut::<B>().0) {
            let part = |row: &Line| Row::from_slice(simd, &row.as_slice()[left * B..][..B]);
            let mut block = [part(&rows[0]); B];
            for y in 1..B {
                block[y] = part(&rows[y]);
            }
            let block = shuffled(shuffled(block));
            let block = if B == 8 { shuffled(block) } else { block };
            for x in 0..B {
                block[x].store_slice(&mut columns[x].as_mut_slice()[top * B..][..B]);
            }
        }
    }
}

#[inline(always)]
fn shuffled<S: Simd, V: SimdBase<S>, const N: usize>(lines: [V; N]) -> [V; N] {
    let mut mixed = lines;
    for at in 0..N / 2 {
        (mixed[2 * at], mixed[2 * at + 1]) = lines[at].interleave(lines[at + N / 2]);
    }
    mixed
}
