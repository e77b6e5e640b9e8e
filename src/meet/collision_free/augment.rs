//! An augmenting path, by best-first search over the residual network, from either end.
//!
//! As in safe-interval path planning, a node is a run of free cells on one square. A path may also
//! enter an occupied cell: it takes over the rest of that piece's route, and the piece needs a new
//! step from its cell before. No cell is in two nodes, so a search is linear in the cells at worst.
//!
//! The backward search is the forward one on a clock that shows minus the time. Words such as
//! "first" and "before" go by the search's own clock.

use std::ops::Range;

use super::network::{BACKWARD, FORWARD, GOAL, Id, NEVER, Network, Time, Timeline, distance};
use crate::runtime::memory;
use crate::search::Search;
use crate::{Control, Result};

/// Nodes between two reports of progress.
const REPORT_EVERY: usize = 1 << 14;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Routed,
    NoPath,
    GaveUp,
}

/// How hard a search tries. It gives up once it has made so many `nodes`.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// It heads straight for the far end, and leaves out all but so many `cells` of each gap.
    Greedy { cells: Time, nodes: Time },
    /// It leaves nothing out, so it can show that there is no path.
    Complete { nodes: usize },
}

pub(super) struct Scope<'a> {
    /// The time by which the piece must arrive.
    pub horizon: Time,
    /// No path touches a layer below this one.
    pub lowest_layer: Time,
    /// The distances from the sources, for a backward search. They may be out of date.
    pub guide: Option<&'a Search>,
    pub effort: Effort,
    pub control: &'a Control,
}

impl Scope<'_> {
    #[inline]
    fn cells(&self) -> Option<Time> {
        match self.effort {
            Effort::Greedy { cells, .. } => Some(cells),
            Effort::Complete { .. } => None,
        }
    }
}

/// A piece stands on `id`, at any time from `first` to `last`, and needs a next step.
#[derive(Clone, Copy)]
struct Node {
    id: Id,
    first: Time,
    last: Time,
    parent: u32,
    /// The node of the same priority that is next in the frontier.
    link: u32,
    origin: ReachedBy,
}

#[derive(Clone, Copy)]
enum ReachedBy {
    Root,
    /// It moved into this gap of its square, which until then was reached from this time.
    Gap(u32, Time),
    /// The parent took its next cell, which is this visit of this square.
    Displaced(Id, u32),
}

#[derive(Default)]
pub(super) struct AugmentingSearch<const DIRECTION: usize> {
    nodes: Vec<Node>,
    /// A bucket queue: the last node of each priority. None is below `least`.
    frontier: Vec<u32>,
    least: usize,
}

impl<const DIRECTION: usize> AugmentingSearch<DIRECTION> {
    const REVERSE: usize = 1 - DIRECTION;

    /// Converts between true time and the search's clock.
    fn clock(time: Time) -> Time {
        if DIRECTION == FORWARD { time } else { -time }
    }

    /// Routes one more piece, if it finds a way. `roots` are the sources, or else the goal.
    pub fn augment(
        &mut self,
        network: &mut Network,
        roots: impl Iterator<Item = Id>,
        scope: &Scope,
    ) -> Result<Outcome> {
        let outcome = self.search(network, roots, scope)?;
        // No source reaches what a failed backward search saw, and augmenting never changes that.
        // Its marks stay, so that no later search repeats the work.
        if (DIRECTION, outcome) != (BACKWARD, Outcome::NoPath) {
            for node in self.nodes.iter().rev() {
                match node.origin {
                    ReachedBy::Root => {}
                    ReachedBy::Gap(gap, before) => {
                        network[node.id].reached(gap as usize)[DIRECTION] = before
                    }
                    ReachedBy::Displaced(id, visit) => {
                        network[id].visits[visit as usize].entered[DIRECTION] = false
                    }
                }
            }
        }
        if outcome == Outcome::Routed {
            self.reroute(network)?;
        }
        Ok(outcome)
    }

    /// The squares on which the last search stood, some of them many times.
    pub fn visited(&self) -> impl Iterator<Item = Id> {
        self.nodes.iter().map(|node| node.id)
    }

    /// A path ends in the last node.
    fn search(
        &mut self,
        network: &mut Network,
        mut roots: impl Iterator<Item = Id>,
        scope: &Scope,
    ) -> Result<Outcome> {
        self.nodes.clear();
        self.frontier.clear();
        memory::reserve(&mut self.frontier, 2 * scope.horizon as usize + 1)?;
        self.frontier.resize(2 * scope.horizon as usize + 1, NONE);
        self.least = self.frontier.len();
        self.add_root(network, roots.next(), scope)?;
        let budget = match scope.effort {
            Effort::Greedy { nodes, .. } => nodes as usize,
            Effort::Complete { nodes } => nodes,
        };
        let mut expanded = 0;
        while let Some(number) = self.pop() {
            if self.nodes.len() > budget {
                return Ok(Outcome::GaveUp);
            }
            expanded += 1;
            if expanded % REPORT_EVERY == 0 {
                scope.control.report(0, 1)?;
            }
            let Node {
                id,
                first,
                last,
                origin,
                ..
            } = self.nodes[number as usize];
            match origin {
                ReachedBy::Root => self.add_root(network, roots.next(), scope)?,
                ReachedBy::Gap(..) => self.enter(network, number, id, last + 1..last + 2, scope)?,
                // To enter its own cell is to give that up too, and need a step from the one before.
                ReachedBy::Displaced(..) => {
                    self.enter(network, number, id, last..last + 2, scope)?
                }
            }
            for place in network.neighbours(id, DIRECTION)? {
                let next = network.neighbour(place);
                let ends = [next == GOAL, network[next].is_source];
                if ends[DIRECTION] && (DIRECTION == FORWARD || first < 0) {
                    // Either way, the piece waits on its start in preference to any other square.
                    let time = 1 + [last, first][DIRECTION];
                    let end = Node {
                        id: next,
                        first: time,
                        last: time,
                        parent: number,
                        link: NONE,
                        origin: ReachedBy::Root,
                    };
                    memory::push(&mut self.nodes, end)?;
                    return Ok(Outcome::Routed);
                } else if ends == [false; 2] {
                    self.enter(network, number, next, first + 1..last + 2, scope)?;
                }
            }
        }
        Ok(scope.cells().map_or(Outcome::NoPath, |_| Outcome::GaveUp))
    }

    /// The last time at which a path can be on a square, and about how many steps it has to go.
    #[inline]
    fn deadline(timeline: &Timeline, scope: &Scope) -> Option<(Time, Time)> {
        let Some(guide) = scope.guide.filter(|_| DIRECTION == BACKWARD) else {
            return Some((scope.horizon - timeline.distance, timeline.distance));
        };
        let (steps, soonest) = (
            distance(guide, timeline.square()),
            scope.lowest_layer - timeline.distance,
        );
        // A path may get there sooner than any source could, by a piece that it displaces.
        Some(match scope.effort {
            Effort::Greedy { .. } => (-soonest.max(steps?), steps?),
            Effort::Complete { .. } => (
                -soonest.max(0),
                steps.unwrap_or(scope.horizon).min(scope.horizon),
            ),
        })
    }

    fn add_root(&mut self, network: &Network, root: Option<Id>, scope: &Scope) -> Result<()> {
        let Some((id, (deadline, guide))) =
            root.and_then(|id| Some((id, Self::deadline(&network[id], scope)?)))
        else {
            return Ok(());
        };
        let cells = scope.cells().unwrap_or(scope.horizon);
        let (first, last) = match DIRECTION {
            FORWARD => ((deadline - cells).max(0), deadline),
            _ => (-scope.horizon, deadline.min(cells - scope.horizon)),
        };
        if first > last {
            return Ok(());
        }
        self.add(
            Node {
                id,
                first,
                last,
                parent: 0,
                link: NONE,
                origin: ReachedBy::Root,
            },
            guide,
            scope,
        )
    }

    /// Makes the nodes that a step from `parent` onto `id`, at one of `times`, leads to.
    #[inline(always)]
    fn enter(
        &mut self,
        network: &mut Network,
        parent: u32,
        id: Id,
        times: Range<Time>,
        scope: &Scope,
    ) -> Result<()> {
        let mut position = network[id].position([times.start, 1 - times.start][DIRECTION]);
        loop {
            let timeline = &mut network[id];
            let gap = timeline.gap(position);
            let gap = [gap.clone(), 1 - gap.end..1 - gap.start][DIRECTION].clone();
            let (first, reached) = (
                gap.start.max(times.start),
                timeline.reached(position)[DIRECTION],
            );
            if first < gap.end.min(reached).min(times.end) {
                let Some((deadline, guide)) =
                    Self::deadline(timeline, scope).filter(|&(deadline, _)| first <= deadline)
                else {
                    return Ok(());
                };
                timeline.reached(position)[DIRECTION] = first;
                let last = (gap.end.min(reached) - 1)
                    .min(deadline)
                    .min(scope.cells().map_or(NEVER, |cells| first + cells));
                let origin = ReachedBy::Gap(position as u32, reached);
                self.add(
                    Node {
                        id,
                        first,
                        last,
                        parent,
                        link: NONE,
                        origin,
                    },
                    guide,
                    scope,
                )?;
            }
            if gap.end >= times.end || (DIRECTION, position) == (BACKWARD, 0) {
                return Ok(());
            }
            let place = position - DIRECTION;
            let visit = timeline.visits[place];
            let (before, time) = (visit.next[Self::REVERSE], gap.end - 1);
            // A route is never undone past its start, nor past its arrival.
            if !visit.entered[DIRECTION]
                && before != GOAL
                && let Some((deadline, guide)) = Self::deadline(&network[before], scope)
                && time <= deadline
                && (DIRECTION == BACKWARD
                    || scope.cells().is_none_or(|cells| time + cells >= deadline))
            {
                network[id].visits[place].entered[DIRECTION] = true;
                let origin = ReachedBy::Displaced(id, place as u32);
                self.add(
                    Node {
                        id: before,
                        first: time,
                        last: time,
                        parent,
                        link: NONE,
                        origin,
                    },
                    guide,
                    scope,
                )?;
            }
            position = place + Self::REVERSE;
        }
    }

    #[inline(always)]
    fn add(&mut self, node: Node, guide: Time, scope: &Scope) -> Result<()> {
        let elapsed = node.first + [0, scope.horizon][DIRECTION];
        // To favour early cells a little saves reaching one gap over and over.
        let priority = (guide + scope.cells().map_or(elapsed / 4, |_| 0)) as usize;
        let link = std::mem::replace(&mut self.frontier[priority], self.nodes.len() as u32);
        self.least = self.least.min(priority);
        memory::push(&mut self.nodes, Node { link, ..node })
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.least += self.frontier[self.least..]
            .iter()
            .position(|&number| number != NONE)?;
        let number = self.frontier[self.least];
        self.frontier[self.least] = self.nodes[number as usize].link;
        Some(number)
    }

    /// Changes the flow along the path, from its end back to its root.
    fn reroute(&self, network: &mut Network) -> Result<()> {
        let links = |after: Id, before: Id| [[after, before], [before, after]][DIRECTION];
        let end = self.nodes[self.nodes.len() - 1];
        let mut node = self.nodes[end.parent as usize];
        if DIRECTION == BACKWARD {
            depart(network, end.id, -end.first, node.id)?;
        }
        // The piece leaves the node after `time`, for `next`. None stands for a cell given up.
        let (mut time, mut next) = (end.first - 1, Some(end.id));
        loop {
            let (id, parent) = (node.id, self.nodes[node.parent as usize]);
            match node.origin {
                ReachedBy::Root if DIRECTION == FORWARD => {
                    return depart(network, id, time, next.unwrap_or(id));
                }
                ReachedBy::Root => return Ok(()),
                ReachedBy::Gap(..) => {
                    let entry = time.min(parent.last + 1);
                    for now in entry..=time {
                        let after = next.filter(|_| now == time).unwrap_or(id);
                        let before = if now == entry { parent.id } else { id };
                        network[id].occupy(Self::clock(now), links(after, before))?;
                    }
                    (time, next) = (entry - 1, Some(id));
                }
                ReachedBy::Displaced(taken, _) => {
                    if let Some(next) = next {
                        network[id].visit(Self::clock(time)).next[DIRECTION] = next;
                    }
                    if matches!(parent.origin, ReachedBy::Displaced(..))
                        && (parent.id, parent.last) == (taken, time + 1)
                    {
                        network[taken].vacate(Self::clock(time + 1));
                        (time, next) = (time + 1, None);
                    } else {
                        network[taken].visit(Self::clock(time + 1)).next[Self::REVERSE] = parent.id;
                        next = Some(taken);
                    }
                }
            }
            node = parent;
        }
    }
}

/// Makes the piece on `source` wait there until `time`, and then move to `next`.
pub(super) fn depart(network: &mut Network, source: Id, time: Time, next: Id) -> Result<()> {
    network[source].is_source = false;
    (0..=time).try_for_each(|now| {
        let after = if now == time { next } else { source };
        network[source].occupy(now, [after, if now == 0 { GOAL } else { source }])
    })
}
