//! A line of squares in one vector: 32 lanes of 16 bits, or 16 lanes of 32.

use bytemuck::Pod;
use fearless_simd::{i16x32, i32x16, prelude::*};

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
}

macro_rules! lane {
    ($lane:ty, $line:ident, $count:literal) => {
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
        }
    };
}

lane!(i16, i16x32, 32);
lane!(i32, i32x16, 16);

/// Turns rows into columns, by log₂ N perfect shuffles.
pub(super) fn transpose<S: Simd, V: SimdBase<S>, const N: usize>(simd: S, lines: &mut [V; N]) {
    simd.vectorize(
        #[inline(always)]
        || {
            let turned = shuffled(shuffled(shuffled(shuffled(*lines))));
            *lines = if N == 32 { shuffled(turned) } else { turned };
        },
    );
}

#[inline(always)]
fn shuffled<S: Simd, V: SimdBase<S>, const N: usize>(lines: [V; N]) -> [V; N] {
    let mut mixed = lines;
    for at in 0..N / 2 {
        (mixed[2 * at], mixed[2 * at + 1]) = lines[at].interleave(lines[at + N / 2]);
    }
    mixed
}
