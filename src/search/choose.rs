//! Picks the kernel, for every question. Nothing else knows them all.

use super::bit_bfs::BitBfs;
use super::dial::Dial;
use super::heap::Heap;
use super::kernel::{Kernel, Stop};
use super::sweep::Sweep;
use super::tile::{HALO, TileCosts};
use crate::Result;
use crate::model::board::Grid;
use crate::model::piece::Moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Choice {
    BitBfs,
    Sweep16,
    Sweep32,
    Dial32,
    Dial64,
    SweepDoubles,
    Heap,
}

impl Choice {
    pub const ALL: [Self; 7] = [
        Self::BitBfs,
        Self::Sweep16,
        Self::Sweep32,
        Self::Dial32,
        Self::Dial64,
        Self::SweepDoubles,
        Self::Heap,
    ];

    /// Whether this kernel can search such a graph. The queues and the heap cover all.
    pub fn suits(self, grid: &Grid, moves: &Moves) -> bool {
        let fits_vectors = || {
            let (x, y) = moves.reach();
            grid.width.min(grid.height) >= TileCosts::LEAST_FULL_ROW
                && !moves.rides()
                && x.max(y) <= HALO as i64
        };
        match self {
            Self::SweepDoubles => grid.reals.is_some() && fits_vectors(),
            Self::Heap => grid.reals.is_some(),
            _ if grid.reals.is_some() => false,
            Self::BitBfs => fits_vectors() && !moves.is_octile() && !grid.has_terrain(),
            Self::Sweep16 => fits_vectors() && !moves.is_octile(),
            Self::Sweep32 => fits_vectors(),
            Self::Dial32 => !moves.is_octile(),
            Self::Dial64 => moves.is_octile(),
        }
    }

    /// The quickest kernel that suits.
    pub fn first(grid: &Grid, moves: &Moves) -> Self {
        let mut all = Self::ALL.into_iter();
        all.find(|choice| choice.suits(grid, moves))
            .unwrap_or(Self::Dial64)
    }

    /// The kernel that takes over when this one stops.
    pub fn after(self, stop: Stop, moves: &Moves) -> Result<Self> {
        Ok(match (self, stop) {
            (_, Stop::Failed(error)) => return Err(error),
            (Self::Sweep16, Stop::Overflow) => Self::Sweep32,
            (Self::SweepDoubles, _) => Self::Heap,
            _ if moves.is_octile() => Self::Dial64,
            _ => Self::Dial32,
        })
    }

    /// Whether it can head for targets, and so takes their cut-off only as a guide.
    pub fn is_goal_directed(self) -> bool {
        matches!(self, Self::Sweep16 | Self::Sweep32 | Self::SweepDoubles)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::BitBfs => "bit-parallel BFS",
            Self::Sweep16 => "sweeps in 16-bit lanes",
            Self::Sweep32 => "sweeps in 32-bit lanes",
            Self::Dial32 | Self::Dial64 => "Dial's bucket queue",
            Self::SweepDoubles => "sweeps in doubles",
            Self::Heap => "Dijkstra's algorithm with a heap",
        }
    }

    pub fn build(self) -> Box<dyn Kernel> {
        match self {
            Self::BitBfs => Box::<BitBfs>::default(),
            Self::Sweep16 => Box::<Sweep<i16, 32>>::default(),
            Self::Sweep32 => Box::<Sweep<i32, 16>>::default(),
            Self::Dial32 => Box::<Dial<u32>>::default(),
            Self::Dial64 => Box::<Dial<u64>>::default(),
            Self::SweepDoubles => Box::<Sweep<u64, 16>>::default(),
            Self::Heap => Box::<Heap>::default(),
        }
    }
}

/// Exponential back-off from the quickest kernel, for the questions on one graph.
///
/// One hand-over changes nothing. The more often they come, the more questions start with the
/// kernel that took over, before the quickest is tried again.
#[derive(Default)]
pub(super) struct Handovers {
    successor: Option<Choice>,
    /// How many more questions start with the successor.
    questions_left: u32,
    /// How many will after the next hand-over.
    back_off: u32,
}

impl Handovers {
    /// A longer back-off wastes fewer tries on a maze, and is slower to notice easier questions.
    const LONGEST_BACK_OFF: u32 = 256;
    const GROWTH: u32 = 4;

    /// The kernel to start with, unless that is the quickest.
    pub fn start_question(&mut self) -> Option<Choice> {
        if self.questions_left == 0 {
            self.back_off = self.back_off.saturating_sub(1);
            return None;
        }
        self.questions_left -= 1;
        self.successor
    }

    pub fn record(&mut self, successor: Choice) {
        self.successor = Some(successor);
        self.questions_left = self.back_off;
        self.back_off = ((self.back_off + 1) * Self::GROWTH).min(Self::LONGEST_BACK_OFF);
    }
}
