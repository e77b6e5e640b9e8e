//! The frontier: which tiles the search visits next.

use crate::Result;
use crate::runtime::memory;
use crate::search::packed_grid::PackedGrid;
use crate::search::tile::{HALO, OWN, SIDE};

/// The bits of a row that the tile before it sees, and those that the tile after it sees.
pub(super) const FIRST_EDGE: u32 = ((1 << HALO) - 1) << HALO;
pub(super) const LAST_EDGE: u32 = ((1 << HALO) - 1) << SIDE;

/// What a search knows of a tile.
#[derive(Clone, Copy)]
struct Mark {
    /// The tile gets no visit from this distance on. It is 0 once nothing is left to reach there.
    until: u32,
    /// One more than the distance at which it was last due.
    stamp: u32,
    /// Its place among the tiles that the search has touched.
    slot: u32,
}

/// A mark for each tile.
#[derive(Default)]
pub(super) struct Marks(Vec<Mark>);

const UNTOUCHED: Mark = Mark {
    until: 0,
    stamp: 0,
    slot: u32::MAX,
};

/// Tiles at the start of a buffer that is written ahead of them, so that no branch is needed.
#[derive(Default)]
pub(super) struct List {
    buffer: Vec<u32>,
    pub len: usize,
}

impl List {
    /// It spares a short search several small allocations.
    const LEAST_ROOM: usize = 128;

    #[inline(always)]
    pub fn tiles(&self) -> &[u32] {
        &self.buffer[..self.len]
    }

    #[inline(always)]
    pub fn room_for(&mut self, tiles: usize) -> Result<&mut [u32]> {
        if self.buffer.len() < tiles {
            let more = (2 * tiles).max(Self::LEAST_ROOM) - self.buffer.len();
            memory::reserve(&mut self.buffer, more)?;
            self.buffer.resize(self.buffer.len() + more, 0);
        }
        Ok(&mut self.buffer)
    }
}

#[derive(Default)]
pub(super) struct Frontier {
    pub marks: Marks,
    /// The tiles that the search has touched, in the order of their slots.
    pub touched: Vec<u32>,
    /// The tiles to visit in this round.
    pub due: List,
    /// The tiles that the last round called for, some of them several times.
    pub calls: List,
    /// Whether a deadline has turned a visit down.
    pub was_cut_off: bool,
}

impl Frontier {
    pub fn new(packed: &PackedGrid) -> Result<Self> {
        Ok(Self {
            marks: Marks(memory::filled(packed.tiles(), UNTOUCHED)?),
            touched: memory::with_capacity(packed.tiles())?,
            ..Self::default()
        })
    }

    pub fn clear(&mut self) {
        for tile in self.touched.drain(..) {
            self.marks.0[tile as usize] = UNTOUCHED;
        }
        (self.calls.len, self.was_cut_off) = (0, false);
    }

    pub fn call_neighbourhood(&mut self, tall: usize, tile: usize) -> Result<()> {
        let called = self.calls.len;
        let calls = &mut self.calls.room_for(called + NEIGHBOURHOOD)?[called..];
        self.calls.len += call_neighbours(tall, tile, [u32::MAX; 3], calls);
        Ok(())
    }

    /// Makes the called tiles due, once each, unless they are done or past their `deadline`.
    /// A tile of the ring round the grid has none.
    #[inline(always)]
    pub fn admit(&mut self, distance: u32, deadline: &dyn Fn(usize) -> Option<u32>) -> Result<()> {
        let marks = &mut self.marks.0[..];
        let due = self.due.room_for(self.calls.len)?;
        let mut count = 0;
        let mut was_cut_off = false;
        for &tile in self.calls.tiles() {
            let mark = &mut marks[tile as usize];
            if mark.slot == UNTOUCHED.slot {
                mark.slot = self.touched.len() as u32;
                mark.until = deadline(tile as usize).map_or(0, |last| last.saturating_add(1));
                self.touched.push(tile);
            }
            // Without a branch, which no processor could predict.
            due[count] = tile;
            count += usize::from((mark.stamp <= distance) & (distance < mark.until));
            was_cut_off |= mark.until.wrapping_sub(1) < distance;
            mark.stamp = distance + 1;
        }
        self.due.len = count;
        self.was_cut_off |= was_cut_off;
        Ok(())
    }
}

impl Marks {
    /// Where the planes of a touched tile are.
    #[inline(always)]
    pub fn slot(&self, tile: usize) -> Option<usize> {
        let slot = self.0[tile].slot;
        (slot != UNTOUCHED.slot).then_some(slot as usize)
    }

    #[inline(always)]
    pub fn close_if(&mut self, done: bool, tile: usize) {
        self.0[tile].until &= u32::from(done).wrapping_sub(1);
    }
}

/// A tile and its neighbours.
pub(super) const NEIGHBOURHOOD: usize = 9;

/// Lists the tiles that can see a front in `tile`, and says how many there are. `rows` tells
/// which rows of the patch the front has in the left edge, anywhere, and in the right edge.
#[inline(always)]
pub(super) fn call_neighbours(
    tall: usize,
    tile: usize,
    rows: [u32; 3],
    calls: &mut [u32],
) -> usize {
    let calls = &mut calls[..NEIGHBOURHOOD];
    let mut count = 0;
    for (column, rows) in rows.into_iter().enumerate() {
        for (row, band) in [FIRST_EDGE, OWN, LAST_EDGE].into_iter().enumerate() {
            calls[count] = (tile + column * tall + row - tall - 1) as u32;
            count += usize::from(rows & band != 0);
        }
    }
    count
}
