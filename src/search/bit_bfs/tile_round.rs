//! The moves that one tile plays in one round.

use fearless_simd::Simd;

use super::frontier::{FIRST_EDGE, LAST_EDGE};
use super::patch::Patch;
use super::stencil::Stencil;
use crate::search::tile::{Bits, OWN};

pub(super) struct TileRound<S: Simd> {
    /// How many moves it plays. The `distance` is a multiple of that.
    moves: usize,
    distance: u32,
    before: Patch<S>,
    /// `after[n]` is all that lies within `distance + n` moves.
    after: [Patch<S>; 4],
}

impl<S: Simd> TileRound<S> {
    #[inline(always)]
    pub fn play<T: Stencil>(stencil: T, distance: u32, before: Patch<S>, open: Patch<S>) -> Self {
        let moves = T::MOVES as usize;
        let mut after = [before; 4];
        if distance > 0 {
            after[0] = before | stencil.targets(before, open) & open;
        }
        for n in 1..moves {
            after[n] = after[n - 1] | stencil.targets(after[n - 1], open) & open;
        }
        Self {
            moves,
            distance,
            before,
            after,
        }
    }

    #[inline(always)]
    pub fn seen(&self) -> Patch<S> {
        self.after[self.moves - 1]
    }

    /// Whether the tile has no `open` square left to reach.
    #[inline(always)]
    pub fn fills(&self, open: Patch<S>) -> bool {
        (self.seen() ^ open).columns(OWN).rows_used() & OWN == 0
    }

    /// The rows where the last move reached the tile's left edge, any of it, and its right edge.
    #[inline(always)]
    pub fn front_rows(&self) -> [u32; 3] {
        let front = match self.moves {
            1 if self.distance == 0 => self.before,
            1 => self.seen() ^ self.before,
            moves => self.seen() ^ self.after[moves - 2],
        };
        [
            front.columns(FIRST_EDGE).rows_used(),
            front.columns(OWN).rows_used(),
            front.columns(LAST_EDGE).rows_used(),
        ]
    }

    /// Writes down the distances of the new squares. The low digits tell the move, and the high
    /// digits the round.
    #[inline(always)]
    pub fn record(&self, planes: &mut [Bits]) {
        let [first, second, third, fourth] = self.after;
        if self.moves == 4 {
            let odd = first ^ second ^ third ^ fourth;
            odd.columns(OWN).core().add_to(&mut planes[0]);
            (second ^ fourth).columns(OWN).core().add_to(&mut planes[1]);
        } else if self.moves == 2 {
            (first ^ second).columns(OWN).core().add_to(&mut planes[0]);
        }
        let new = (self.before ^ self.seen()).columns(OWN).core();
        let mut ones = self.distance;
        while ones != 0 {
            new.add_to(&mut planes[ones.trailing_zeros() as usize]);
            ones &= ones - 1;
        }
    }
}
