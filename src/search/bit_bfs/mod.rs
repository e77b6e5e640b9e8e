//! Bit-parallel breadth-first search, for short leapers where every move costs 1.
//!
//! In each round, every tile that the frontier can enter is loaded with its halo, and plays a few
//! moves in registers. All tiles read what was seen before the round, so after it exactly the
//! squares within some distance have been seen. A search takes O(tiles × rounds that the frontier
//! spends in one), which is far below O(squares) unless the frontier is thin.

mod frontier;
mod patch;
mod planes;
mod stencil;
mod tile_round;

use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};

use self::frontier::{Frontier, NEIGHBOURHOOD, call_neighbours};
use self::patch::Patch;
use self::planes::Planes;
use self::stencil::{Hex, King, Knight, Listed, Stencil, Wazir};
use self::tile_round::TileRound;
use super::fallback::FallbackBudget;
use super::kernel::{Kernel, Stop, Task};
use super::packed_grid::PackedGrid;
use super::ticks::{TickScale, WHOLE};
use super::tile::{Bits, Form, HALO, OWN, SIDE, Tile, TileCosts};
use crate::model::piece::Standard;
use crate::runtime::memory;
use crate::{Result, Square};

const VISITS_BETWEEN_REPORTS: usize = 1 << 16;
/// For the fallback budget. A round waits for the one before, so it costs much even with few visits.
const WORK_OF_A_VISIT: usize = 4;
const WORK_OF_A_ROUND: usize = 26;

#[derive(Default)]
pub(super) struct BitBfs {
    packed: Arc<PackedGrid>,
    vectors: Option<Level>,
    frontier: Frontier,
    /// Laid out like the packed grid's rows, but without the halo.
    seen: Vec<u32>,
    /// What each due tile will have seen when the round is over.
    next: Vec<Bits>,
    distances: Planes,
    /// The distance that the next round starts with.
    distance: u32,
    budget: FallbackBudget,
}

impl Kernel for BitBfs {
    fn run(&mut self, task: &Task) -> Result<bool, Stop> {
        self.restart(task)?;
        let (moves, (reach_x, reach_y)) = (task.moves, task.moves.reach());
        let standard = moves.standard();
        let packed = Arc::clone(&self.packed);
        let deadline = |number| Some(task.cut_off.whole_deadline(packed.tile(number)?.rect()));
        let mut targets = task.targets;
        let mut wanted = task.wanted;
        let mut visits = 0;
        while self.frontier.calls.len > 0 {
            match (standard, reach_x.max(reach_y)) {
                (Some(Standard::Wazir), _) => self.round(Wazir, &deadline),
                (Some(Standard::King), _) => self.round(King, &deadline),
                (Some(Standard::Knight), _) => self.round(Knight, &deadline),
                (Some(Standard::Hex), _) => self.round(Hex, &deadline),
                (_, 1) => self.round(Listed::<4>(moves), &deadline),
                (_, 2) => self.round(Listed::<2>(moves), &deadline),
                _ => self.round(Listed::<1>(moves), &deadline),
            }?;
            while targets.first().is_some_and(|&target| self.has_seen(target)) {
                targets = &targets[1..];
            }
            while wanted
                .first()
                .is_some_and(|&(tile, squares)| self.has_covered(tile, squares))
            {
                wanted = &wanted[1..];
            }
            if targets.len() + wanted.len() == 0 && task.targets.len() + task.wanted.len() > 0 {
                break;
            }
            let due = self.frontier.due.len;
            let touched = &self.frontier.touched;
            let count =
                |&number: &u32| Bits(self.seen.as_chunks().0[number as usize]).count() as usize;
            let reached =
                || dispatch!(task.progress.control.vectors(), _ => touched.iter().map(count).sum());
            self.budget
                .spend(WORK_OF_A_ROUND + WORK_OF_A_VISIT * due, reached)?;
            visits += due;
            if visits >= VISITS_BETWEEN_REPORTS {
                visits = 0;
                task.progress.report(touched.len(), packed.tiles())?;
            }
        }
        Ok(self.frontier.was_cut_off)
    }

    fn tick_scale(&self) -> TickScale {
        WHOLE
    }

    fn ticks(&self, square: Square) -> Option<u64> {
        if !self.has_seen(square) {
            return None;
        }
        let slot = self
            .frontier
            .marks
            .slot(self.packed.number(Tile::of(square)))?;
        Some(
            self.distances
                .number(slot, square.x as usize % SIDE, square.y as usize % SIDE)
                .into(),
        )
    }

    fn read(&self, tile: Tile, costs: &mut TileCosts) -> bool {
        let number = self.packed.number(tile);
        let Some(slot) = self.frontier.marks.slot(number) else {
            return false;
        };
        costs.form = Form::Whole;
        dispatch!(self.vectors(), simd => self.distances.unpack(simd, slot, self.seen(number), &mut costs.values))
    }

    fn reached(&self, tile: Tile) -> Option<Bits> {
        Some(self.seen(self.packed.number(tile)))
    }
}

impl BitBfs {
    fn vectors(&self) -> Level {
        self.vectors.unwrap_or_else(Level::new)
    }

    #[inline(always)]
    fn seen(&self, number: usize) -> Bits {
        Bits(self.seen.as_chunks().0[number])
    }

    /// The word of `seen` that holds `square`, and its bit there.
    #[inline]
    fn locate(&self, square: Square) -> (usize, u32) {
        let word = self.packed.number(Tile::of(square)) * SIDE + square.y as usize % SIDE;
        (word, 1 << (square.x as usize % SIDE + HALO))
    }

    #[inline]
    fn has_seen(&self, square: Square) -> bool {
        let (word, bit) = self.locate(square);
        self.seen[word] & bit != 0
    }

    #[inline]
    fn has_covered(&self, tile: Tile, squares: Bits) -> bool {
        let number = self.packed.number(tile);
        !(squares & self.packed.open(number) & !self.seen(number)).any()
    }

    fn restart(&mut self, task: &Task) -> Result<()> {
        self.vectors = Some(task.progress.control.vectors());
        self.packed = task.packed.get(task.grid, self.vectors())?;
        if self.seen.is_empty() {
            self.seen = memory::zeroed(self.packed.rows.len())?;
            self.frontier = Frontier::new(&self.packed)?;
            self.distances = Planes::with_room(
                self.packed.tiles(),
                task.grid.width.max(task.grid.height) as u32,
            )?;
        }
        for &number in &self.frontier.touched {
            self.seen.as_chunks_mut().0[number as usize] = [0; SIDE];
        }
        self.frontier.clear();
        for (source, _) in task.starts() {
            let (word, bit) = self.locate(source);
            self.seen[word] |= bit;
            self.frontier
                .call_neighbourhood(self.packed.tall, word / SIDE)?;
        }
        self.distances.resize(0)?;
        self.distance = 0;
        self.budget.restart(task);
        Ok(())
    }

    fn round<T: Stencil>(
        &mut self,
        stencil: T,
        deadline: &dyn Fn(usize) -> Option<u32>,
    ) -> Result<()> {
        self.distances.make_room_for(self.distance)?;
        dispatch!(self.vectors(), simd => self.play_round(simd, stencil, deadline))?;
        self.distance += T::MOVES;
        Ok(())
    }

    #[inline(always)]
    fn play_round<S: Simd, T: Stencil>(
        &mut self,
        simd: S,
        stencil: T,
        deadline: &dyn Fn(usize) -> Option<u32>,
    ) -> Result<()> {
        self.frontier.admit(self.distance, deadline)?;
        self.distances.resize(self.frontier.touched.len())?;
        let packed = &*self.packed;
        let seen = &self.seen[..];
        let distance = self.distance;
        let due = self.frontier.due.tiles();
        let calls = self.frontier.calls.room_for(due.len() * NEIGHBOURHOOD)?;
        if self.next.len() < due.len() {
            self.next = memory::filled(2 * due.len(), Bits::NONE)?;
        }
        let mut called = 0;
        for (&tile, next) in due.iter().zip(&mut self.next) {
            let tile = tile as usize;
            let open = Patch::with_halo(simd, &packed.rows, tile);
            let before = Patch::with_halo(simd, seen, tile)
                | Patch::with_halo(simd, seen, tile - packed.tall).left(SIDE as u32)
                | Patch::with_halo(simd, seen, tile + packed.tall).right(SIDE as u32);

            let round = TileRound::play(stencil, distance, before, open);
            round.seen().columns(OWN).core().store(next);
            self.frontier.marks.close_if(round.fills(open), tile);
            round.record(
                self.distances
                    .of_mut(self.frontier.marks.slot(tile).unwrap_or(0)),
            );
            called += call_neighbours(packed.tall, tile, round.front_rows(), &mut calls[called..]);
        }
        self.frontier.calls.len = called;
        let (seen, _) = self.seen.as_chunks_mut();
        for (&tile, next) in due.iter().zip(&self.next) {
            seen[tile as usize] = next.0;
        }
        Ok(())
    }
}
