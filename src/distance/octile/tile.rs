//! Settles the costs within 16×16 squares, a line of squares to a vector.
//!
//! A tile is a patch and the first row and column of the next ones. So every step of the walker,
//! and both squares beside a diagonal step, lie within some tile.

use fearless_simd::prelude::*;
use fearless_simd::{mask32x16, u32x16};

use super::goal::Toll;
use super::patch::{LANES, SIDE};
use super::survey::{Links, Terrain};
use super::units::NARROW;

/// The cost of a square that was not reached. Steps added to it do not wrap.
pub(super) const FAR: u32 = 1 << 31;

pub(super) type Line = [u32; LANES];
type Lines<S> = [u32x16<S>; LANES];

/// Axis 0 holds rows and sweeps along y. Axis 1 holds columns and sweeps along x.
#[repr(C, align(64))]
pub(super) struct Tile {
    pub rows: [Line; LANES],
    /// For each axis, its first and last lines as this tile and its neighbours last agreed them.
    pub borders: [[Line; 2]; 2],
}

/// What settling a tile found.
pub(super) struct Settled<S: Simd> {
    pub borders: [[u32x16<S>; 2]; 2],
    pub sweeps: u32,
    pub reached: u32,
    pub dearest: u32,
}

impl Tile {
    pub const UNREACHED: Self = Self {
        rows: [[FAR; LANES]; LANES],
        borders: [[[FAR; LANES]; 2]; 2],
    };

    /// Takes in the borders, and sweeps along each axis in turn until no step improves a square.
    /// `stale` says along which axes that is known to be needed.
    #[inline(always)]
    pub fn settle<S: Simd>(
        &mut self,
        simd: S,
        toll: Toll,
        (links, terrain): (&Links, &Terrain),
        stale: [bool; 2],
    ) -> Settled<S> {
        let far = u32x16::splat(simd, FAR);
        let mut lines = [far; LANES];
        for (line, row) in lines.iter_mut().zip(&self.rows) {
            *line = u32x16::load_array_ref(simd, row);
        }
        let (mut borders, mut sweeps) = ([[far; 2]; 2], 0);
        for turn in 0_usize.. {
            let axis = turn % 2;
            let ground = Ground {
                simd,
                toll,
                links: &links[axis],
                terrain: &terrain[axis],
            };
            let news = turn < 2 && stale[axis];
            if news {
                let [first, last] = &self.borders[axis];
                lines[0] = lines[0].min(u32x16::load_array_ref(simd, first));
                lines[SIDE] = lines[SIDE].min(u32x16::load_array_ref(simd, last));
            }
            let needed = news || (turn > 0 && ground.can_improve(&lines));
            if needed {
                ground.sweep(&mut lines);
                sweeps += 1;
            }
            borders[axis] = [lines[0], lines[SIDE]];
            if axis == 0 {
                for (line, row) in lines.iter().zip(&mut self.rows) {
                    line.store_array(row);
                }
            }
            if turn > 0 && !needed {
                break;
            }
            lines = transposed(lines);
        }
        // Read with a sign, the unreached are the least of all.
        let (mut unreached, mut dearest) = (u32x16::splat(simd, 0), far.cast_signed());
        for line in lines {
            unreached += line >> 31;
            dearest = dearest.max(line.cast_signed());
        }
        Settled {
            borders,
            sweeps,
            reached: (LANES * LANES) as u32 - unreached.reduce_sum(),
            dearest: dearest.reduce_max().max(0) as u32,
        }
    }
}

/// The walls and terrain of a tile, along one axis.
struct Ground<'a, S> {
    simd: S,
    toll: Toll,
    links: &'a [u16; LANES],
    terrain: &'a [[u8; LANES]; LANES],
}

impl<S: Simd> Ground<'_, S> {
    /// Carries costs from line to line, both ways at once so that neither waits for the other.
    #[inline(always)]
    fn sweep(&self, lines: &mut Lines<S>) {
        let (mut onward, mut back) = (lines[0], lines[SIDE]);
        for at in 1..LANES {
            onward = self.step(onward, at - 1, lines[at], at);
            lines[at] = onward;
            back = self.step(back, LANES - at, lines[SIDE - at], SIDE - at);
            lines[SIDE - at] = back;
        }
    }

    /// Whether a sweep would change lines that were just swept along the other axis.
    #[inline(always)]
    fn can_improve(&self, lines: &Lines<S>) -> bool {
        let mut gap = u32x16::splat(self.simd, 0);
        for at in 0..SIDE {
            let (near, next) = (lines[at], lines[at + 1]);
            if self.toll == Toll::Flat {
                // The last sweep left only zigzags untried, and straight steps beat those.
                let apart = near.max(next) - near.min(next);
                gap = self.link(at).select(gap.max(apart), gap);
            } else {
                gap |= next ^ self.step(near, at, next, at + 1);
                gap |= near ^ self.step(next, at + 1, near, at);
            }
        }
        let allowed = if self.toll == Toll::Flat {
            NARROW.straight as u32
        } else {
            0
        };
        gap.simd_gt(allowed).any_true()
    }

    /// The costs `known` on line `to`, improved by steps from the `costs` on line `from`.
    #[inline(always)]
    fn step(&self, costs: u32x16<S>, from: usize, known: u32x16<S>, to: usize) -> u32x16<S> {
        let (link, far) = (self.link(from.min(to)), u32x16::splat(self.simd, FAR));
        let terrain = match self.toll {
            Toll::Flat => u32x16::splat(self.simd, 1),
            Toll::Landing => self.terrain(to),
            Toll::Leaving => self.terrain(from),
        };
        let straight = known.min(costs + terrain * NARROW.straight as u32);
        let price = terrain * NARROW.diagonal as u32;
        // A diagonal step needs its own lane linked and the one that it lands in.
        let diagonal = if self.toll == Toll::Landing {
            let leaving = link.select(costs, far);
            leaving.slide::<1>(far).min(far.slide::<SIDE>(leaving)) + price
        } else {
            let leaving = link.select(costs + price, far);
            leaving.slide::<1>(far).min(far.slide::<SIDE>(leaving))
        };
        link.select(diagonal, far).min(link.select(straight, known))
    }

    #[inline(always)]
    fn link(&self, at: usize) -> mask32x16<S> {
        mask32x16::from_bitmask(self.simd, self.links[at].into())
    }

    #[inline(always)]
    fn terrain(&self, at: usize) -> u32x16<S> {
        let mut line = [0; LANES];
        for (wide, &cell) in line.iter_mut().zip(&self.terrain[at]) {
            *wide = cell.into();
        }
        u32x16::load_array(self.simd, line)
    }
}

/// Four perfect shuffles turn sixteen rows into columns.
#[inline(always)]
pub(super) fn transposed<S: Simd, V: SimdBase<S>>(lines: [V; LANES]) -> [V; LANES] {
    shuffled(shuffled(shuffled(shuffled(lines))))
}

#[inline(always)]
fn shuffled<S: Simd, V: SimdBase<S>>(lines: [V; LANES]) -> [V; LANES] {
    let mut mixed = lines;
    for at in 0..LANES / 2 {
        (mixed[2 * at], mixed[2 * at + 1]) = lines[at].interleave(lines[at + LANES / 2]);
    }
    mixed
}
