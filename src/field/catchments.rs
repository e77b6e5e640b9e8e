//! The goal that each square of a flow field leads to.
//!
//! From each square it follows the flow until it comes to one whose goal is known, and then gives
//! that goal to all on the way. So it passes each square twice at most.

use std::fmt;

use super::Flow;
use super::frame::Frame;
use crate::runtime::memory;
use crate::{Result, Square};

/// For each square of a [`Flow`], the goal that it leads to, as an index into [`Flow::goals`].
#[derive(Clone)]
pub struct Catchments {
    frame: Frame,
    /// For each square of the frame, 1 more than its goal's index, or 0.
    numbers: Vec<u32>,
}

impl Catchments {
    pub(super) fn of(flow: &Flow) -> Result<Self> {
        let frame = flow.frame;
        let index = |square| frame.index(square).expect("a route stays in the frame");
        let mut numbers = memory::zeroed::<u32>(frame.area())?;
        // A goal that is given twice keeps its first number.
        for (number, &goal) in flow.goals().iter().enumerate().rev() {
            numbers[index(goal)] = number as u32 + 1;
        }
        let mut passed = Vec::new();
        for start in 0..numbers.len() {
            let mut here = start;
            while numbers[here] == 0
                && let Some(next) = flow.after(here)
            {
                memory::push(&mut passed, here)?;
                here = index(next);
            }
            for square in passed.drain(..) {
                numbers[square] = numbers[here];
            }
        }
        Ok(Self { frame, numbers })
    }

    /// The goal of `square`, or `None` where there is no cost.
    #[inline]
    pub fn get(&self, square: impl Into<Square>) -> Option<usize> {
        self.at(self.frame.index(square.into())?)
    }

    /// Every square's goal, row by row from `y = 0`.
    #[inline]
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Option<usize>> + '_ {
        self.frame.indices().map(|index| self.at(index?))
    }

    #[inline]
    fn at(&self, index: usize) -> Option<usize> {
        (self.numbers[index] as usize).checked_sub(1)
    }
}

impl fmt::Debug for Catchments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catchments").finish_non_exhaustive()
    }
}
