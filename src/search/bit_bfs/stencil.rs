//! One move from every square of a patch at once.

use fearless_simd::Simd;

use super::patch::Patch;
use crate::model::piece::Moves;
use crate::search::tile::HALO;

pub(super) trait Stencil: Copy {
    /// How many moves in a row the halo has room for: 1, 2 or 4.
    const MOVES: u32;

    /// The squares one move from `from`, with walls among them. Some of `from` may be there too.
    fn targets<S: Simd>(self, from: Patch<S>, open: Patch<S>) -> Patch<S>;
}

#[derive(Clone, Copy)]
pub(super) struct Wazir;

impl Stencil for Wazir {
    const MOVES: u32 = 4;

    #[inline(always)]
    fn targets<S: Simd>(self, from: Patch<S>, _: Patch<S>) -> Patch<S> {
        from.sideways(1) | from.upright::<1, 15>()
    }
}

#[derive(Clone, Copy)]
pub(super) struct King;

impl Stencil for King {
    const MOVES: u32 = 4;

    #[inline(always)]
    fn targets<S: Simd>(self, from: Patch<S>, _: Patch<S>) -> Patch<S> {
        let row = from | from.sideways(1);
        row | row.upright::<1, 15>()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Knight;

impl Stencil for Knight {
    const MOVES: u32 = 2;

    #[inline(always)]
    fn targets<S: Simd>(self, from: Patch<S>, _: Patch<S>) -> Patch<S> {
        from.upright::<1, 15>().sideways(2) | from.upright::<2, 14>().sideways(1)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Hex;

impl Stencil for Hex {
    const MOVES: u32 = 4;

    #[inline(always)]
    fn targets<S: Simd>(self, from: Patch<S>, _: Patch<S>) -> Patch<S> {
        let rightwards = from | from.right(1);
        let leftwards = from | from.left(1);
        rightwards | leftwards | rightwards.up::<1>() | leftwards.down::<15>()
    }
}

/// Any leaps, lame or not, of at most `HALO / MOVES` squares each way.
#[derive(Clone, Copy)]
pub(super) struct Listed<'a, const MOVES: u32>(pub &'a Moves);

impl<const MOVES: u32> Stencil for Listed<'_, MOVES> {
    const MOVES: u32 = MOVES;

    #[inline(always)]
    fn targets<S: Simd>(self, from: Patch<S>, open: Patch<S>) -> Patch<S> {
        let simd = from.simd();
        let starts = Sheet::of(from);
        let open = Sheet::of(open);
        let mut targets = from;
        for played in self.0.iter() {
            let mut landed = starts.shifted(simd, played.dx, played.dy);
            for &(x, y) in &played.passes {
                landed = landed & open.shifted(simd, played.dx - x, played.dy - y);
            }
            targets = targets | landed;
        }
        targets
    }
}

/// A patch in memory, where it can be read from any row.
struct Sheet([u32; 32 + 2 * HALO]);

impl Sheet {
    #[inline(always)]
    fn of<S: Simd>(patch: Patch<S>) -> Self {
        let mut sheet = Self([0; _]);
        patch.store(&mut sheet.0[HALO..]);
        sheet
    }

    #[inline(always)]
    fn shifted<S: Simd>(&self, simd: S, dx: i32, dy: i32) -> Patch<S> {
        let patch = Patch::load(simd, &self.0[(HALO as i32 - dy) as usize..]);
        patch.right(dx.max(0) as u32).left((-dx).max(0) as u32)
    }
}
