//! What both methods work on, and the deductions that they share.

use super::choices::{Choices, Fate};
use super::cover::Cover;
use super::graph::{Graph, NONE};
use super::loops::Loops;
use super::mend::{Bounds, Mended, Mender};
use super::{Halt, Step, cuts, pour, rigid};
use crate::tour::clock::Clock;

/// Shakes in a turn for each branch, which costs several times as much.
const SHAKES_PER_BRANCH: u64 = 4;

pub(super) struct Solver<'a> {
    pub graph: &'a Graph,
    pub choices: Choices<'a>,
    pub cover: Cover<'a>,
    pub mender: Mender<'a>,
    pub clock: &'a mut Clock,
    start: u32,
    hub: Option<u32>,
    dice: u64,
}

/// How far the cover has come, short of a circuit.
pub(super) enum Progress {
    Loops(Loops),
    /// This node lacks an edge, though some cover may give it one.
    Lacking(u32),
}

impl<'a> Solver<'a> {
    pub fn new(graph: &'a Graph, start: u32, hub: Option<u32>, clock: &'a mut Clock) -> Self {
        Self {
            graph,
            choices: Choices::new(graph),
            cover: Cover::empty(graph),
            mender: Mender::new(graph),
            clock,
            start,
            hub,
            dice: 0,
        }
    }

    pub fn run(&mut self, required: &[u32], patience: u64) -> Step {
        for &edge in required {
            self.choices.decide(edge, Fate::In)?;
        }
        self.choices.propagate(self.clock)?;
        if let Some(odd) = pour::colours(self.graph, self.start, self.hub, self.clock)? {
            self.cover.obey(&self.choices, self.clock)?;
            pour::pour(self.graph, &mut self.cover, &self.choices, &odd, self.clock)?;
        }
        let mut turn = 2;
        while turn <= patience {
            self.shake(turn * SHAKES_PER_BRANCH)?;
            self.branch(turn)?;
            turn = turn.saturating_mul(2);
        }
        Ok(())
    }

    /// The solved circuit from the start, without the hub.
    pub fn route(&self) -> Vec<u32> {
        let mut route: Vec<u32> = self.cover.round(self.start).collect();
        if Some(route[1]) == self.hub {
            route[1..].reverse();
        }
        route.pop_if(|&mut last| Some(last) == self.hub);
        route
    }

    /// Decides every edge that can be decided without a guess.
    pub fn settle(&mut self) -> Step<Progress> {
        loop {
            let progress = self.recover()?;
            let decided = self.choices.decided();
            if matches!(progress, Progress::Loops(_)) {
                rigid::decide(self.graph, &self.cover, &mut self.choices, self.clock)?;
                self.choices.propagate(self.clock)?;
            }
            cuts::check(
                self.graph,
                &mut self.choices,
                self.start,
                self.hub,
                self.clock,
            )?;
            if self.choices.decided() == decided {
                return Ok(progress);
            }
        }
    }

    /// Makes the cover agree with the choices, completes it, and joins what loops it can.
    pub fn recover(&mut self) -> Step<Progress> {
        self.choices.propagate(self.clock)?;
        self.cover.obey(&self.choices, self.clock)?;
        let mut lacking = None;
        for node in 0..self.graph.nodes() {
            while self.cover.lack(node) > 0 {
                match self.mend(node, NONE, usize::MAX)? {
                    Mended::Yes => {}
                    Mended::Never => return Err(Halt::Contradiction),
                    Mended::NotNow => {
                        lacking = Some(node);
                        break;
                    }
                }
            }
        }
        let still_lacks = |&node: &u32| self.cover.lack(node) > 0;
        match lacking.and_then(|_| (0..self.graph.nodes()).find(still_lacks)) {
            Some(node) => Ok(Progress::Lacking(node)),
            None => self.join().map(Progress::Loops),
        }
    }

    pub fn join(&mut self) -> Step<Loops> {
        let loops = Loops::join(self.graph, &mut self.cover, &self.choices, self.clock)?;
        match loops.count {
            1 => Err(Halt::Solved),
            _ => Ok(loops),
        }
    }

    pub fn mend(&mut self, node: u32, keep: u32, reach: usize) -> Step<Mended> {
        let turn = self.roll(8) as usize;
        let bounds = Bounds { keep, reach, turn };
        let Self { mender, cover, .. } = self;
        Ok(mender.mend(cover, &self.choices, node, bounds, self.clock)?)
    }

    /// A number below `sides`, from a linear congruential sequence that is the same in every run.
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.dice = self
            .dice
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (((self.dice >> 32) * u64::from(sides)) >> 32) as u32
    }
}
