//! The corners of a flat grid, and the jumps from any square to them.
//!
//! A *corner* is an open square with a wall diagonally beside it, and none on the two squares
//! between. A *jump* joins two squares whose shortest routes on the open board are all legal here,
//! and pass no corner. Those routes fill a parallelogram, or for a wazir a rectangle.

use super::Halt;
use super::lines::Lines;
use crate::model::board::Grid;
use crate::runtime::memory;
use crate::search::ticks::WIDE;
use crate::{Result, Square};

/// What a move adds to `(x, y)`.
pub(super) type Step = (i64, i64);

pub(super) const DIAGONALS: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

pub(super) struct Corners {
    pub is_octile: bool,
    open: Lines,
    corners: Lines,
    /// How many corners come before each word of those.
    before: Vec<u32>,
    /// The squares that a jump passes over, by rows and by columns.
    rows: Lines,
    columns: Lines,
}

impl Corners {
    pub fn new(grid: &Grid, is_octile: bool) -> Result<Self> {
        let open = Lines::open_rows(grid)?;
        let corners = open.like(|index| corners_in_word(&open, index))?;
        let rows = open.like(|index| open.words[index] & !corners.words[index])?;
        let mut count = 0;
        let before = corners.words.iter().map(|word| {
            count += word.count_ones();
            count - word.count_ones()
        });
        Ok(Self {
            is_octile,
            before: memory::collect(before)?,
            columns: rows.transposed()?,
            open,
            corners,
            rows,
        })
    }

    pub fn count(&self) -> usize {
        self.before[self.before.len() - 1] as usize
    }

    /// The number of the corner on `square`, if it is one.
    #[inline]
    pub fn number(&self, square: Square) -> Option<usize> {
        let (index, bit) = self.corners.locate(square.y, square.x);
        let from_it_down = self.corners.words[index] << (63 - bit);
        let number = || (self.before[index] + from_it_down.count_ones() - 1) as usize;
        (from_it_down >> 63 == 1).then(number)
    }

    /// The ticks between two squares on the open board.
    #[inline(always)]
    pub fn distance(&self, from: Square, to: Square) -> u64 {
        let (across, along) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let saved = match self.is_octile {
            true => 2 * WIDE.straight - WIDE.diagonal,
            false => 0,
        };
        (across + along) * WIDE.straight - across.min(along) * saved
    }

    #[inline(always)]
    pub fn is_open(&self, square: Square) -> bool {
        self.open.get(square.y, square.x)
    }

    /// Whether the step is legal from an open square.
    #[inline(always)]
    pub fn allows(&self, from: Square, (dx, dy): Step) -> bool {
        self.is_open(from.shifted(dx, dy))
            && self.is_open(from.shifted(dx, 0))
            && self.is_open(from.shifted(0, dy))
    }

    /// Runs `work` while jumps end on the open square `goal`, as they do on a corner.
    pub fn with_goal<T>(&mut self, goal: Square, work: impl FnOnce(&Self) -> T) -> T {
        if self.number(goal).is_some() {
            return work(self);
        }
        self.flip(goal);
        let result = work(self);
        self.flip(goal);
        result
    }

    fn flip(&mut self, square: Square) {
        self.rows.flip(square.y, square.x);
        self.columns.flip(square.x, square.y);
    }

    /// Gives `land` the end of each jump from `from` along its row and its column, and into the
    /// quadrants of these `diagonals`. It halts if the row and the column span more than `most_area`.
    #[inline]
    pub fn jumps(
        &self,
        from: Square,
        diagonals: impl IntoIterator<Item = Step>,
        most_area: u64,
        mut land: impl FnMut(Square) -> Result<()>,
    ) -> Result<(), Halt> {
        let mut ray = |step| self.straight(from, step, i64::MAX, &mut land);
        let [left, right] = [ray((-1, 0))?, ray((1, 0))?];
        let [back, ahead] = [ray((0, -1))?, ray((0, 1))?];
        if ((left + right) * (back + ahead)) as u64 > most_area {
            return Err(Halt::OpenGround);
        }
        for (dx, dy) in diagonals {
            // A jump is no wider than any line that it crosses, so these only shrink.
            let mut across = if dx < 0 { left } else { right };
            let mut along = if dy < 0 { back } else { ahead };
            let mut here = from;
            if !self.is_octile {
                while along > 0 && across > 0 {
                    here.y += dy;
                    along -= 1;
                    across = self.straight(here, (dx, 0), across, &mut land)?;
                }
                continue;
            }
            while self.allows(here, (dx, dy)) {
                here = here.shifted(dx, dy);
                if !self.rows.get(here.y, here.x) {
                    land(here)?;
                    break;
                }
                across = self.straight(here, (dx, 0), across, &mut land)?;
                along = self.straight(here, (0, dy), along, &mut land)?;
            }
        }
        Ok(())
    }

    /// Looks at up to `most` squares in a line. It lands on the first corner, unless a wall comes
    /// sooner, and says how many squares it passed over.
    #[inline(always)]
    fn straight(
        &self,
        from: Square,
        (dx, dy): Step,
        most: i64,
        land: &mut impl FnMut(Square) -> Result<()>,
    ) -> Result<i64> {
        let passed = match dy {
            0 => self.rows.run(from.y, from.x, dx, most),
            _ => self.columns.run(from.x, from.y, dy, most),
        };
        let end = from.shifted(dx * (passed + 1), dy * (passed + 1));
        if passed < most && self.is_open(end) {
            land(end)?;
        }
        Ok(passed)
    }
}

fn corners_in_word(open: &Lines, index: usize) -> u64 {
    let words = &open.words;
    let beside = |index: usize| {
        [
            words[index] << 1 | words[index - 1] >> 63,
            words[index] >> 1 | words[index + 1] << 63,
        ]
    };
    let [left, right] = beside(index);
    let towards = |row: usize| {
        let [far_left, far_right] = beside(row);
        words[row] & (left & !far_left | right & !far_right)
    };
    words[index] & (towards(index - open.stride) | towards(index + open.stride))
}
