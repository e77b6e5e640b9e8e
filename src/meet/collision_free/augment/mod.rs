//! An augmenting path, by best-first search over the residual network, from either end.
//!
//! As in safe-interval path planning, a node is a run of free cells on one square. A path may also
//! enter an occupied cell: it takes over the rest of that piece's route, and the piece needs a new
//! step from its cell before. No cell is in two nodes, so a search is linear in the cells at worst.
//!
//! ```text
//! time        3     4     5
//! piece P     a ──> b ──> c       The path steps from x onto b at time 4, and goes on by P's
//! the path    x ──┘               route. So its next node is P, on a at time 3.
//! ```
//!
//! The backward search is the forward one on a clock that shows minus the time. Words such as
//! "first" and "before" go by the search's own clock.

mod reroute;
mod tree;

use std::ops::Range;

use self::reroute::{LastStep, reroute};
use self::tree::{Node, ReachedBy, Tree};
use super::network::{BACKWARD, FORWARD, GOAL, Id, NEVER, Network, Time, Timeline, distance};
use crate::search::Search;
use crate::{Control, Result};

const NODES_BETWEEN_REPORTS: usize = 1 << 14;
/// In a complete search, being this much earlier counts as one step nearer. To favour early cells
/// saves reaching one gap over and over, but makes the search less direct.
const TIME_WORTH_A_STEP: Time = 4;

/// What came of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Routing {
    Routed,
    NoPath,
    GaveUp,
}

/// How hard a search tries. It gives up once it has made so many `nodes`.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// It heads straight for the far end, and leaves out all but so many `cells` of each gap.
    Greedy { cells: Time, nodes: usize },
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
    /// How many cells of a gap the search looks at, unless it looks at all.
    #[inline]
    fn cells(&self) -> Option<Time> {
        match self.effort {
            Effort::Greedy { cells, .. } => Some(cells),
            Effort::Complete { .. } => None,
        }
    }
}

/// What lies ahead of a path on some square.
#[derive(Clone, Copy)]
struct Outlook {
    /// The last time at which it can be there, and still reach the far end.
    latest: Time,
    /// About how far it has to go.
    steps: Time,
}

/// Converts between true time and the clock of a search in this direction.
fn clock<const DIRECTION: usize>(time: Time) -> Time {
    if DIRECTION == FORWARD { time } else { -time }
}

/// Does the same for a run of times.
fn clock_range<const DIRECTION: usize>(times: Range<Time>) -> Range<Time> {
    match DIRECTION {
        FORWARD => times,
        _ => 1 - times.end..1 - times.start,
    }
}

#[derive(Default)]
pub(super) struct AugmentingSearch<const DIRECTION: usize> {
    tree: Tree,
}

impl<const DIRECTION: usize> AugmentingSearch<DIRECTION> {
    /// Routes one more piece, if it finds a way. `roots` are the sources, or else the goal.
    pub fn augment(
        &mut self,
        network: &mut Network,
        mut roots: impl Iterator<Item = Id>,
        scope: &Scope,
    ) -> Result<Routing> {
        let (Effort::Greedy { nodes: budget, .. } | Effort::Complete { nodes: budget }) =
            scope.effort;
        self.tree.reset(2 * scope.horizon as usize)?;
        self.add_root(network, roots.next(), scope)?;
        let mut expanded = 0;
        while let Some(number) = self.tree.pop() {
            if self.tree.len() > budget {
                self.unmark(network);
                return Ok(Routing::GaveUp);
            }
            expanded += 1;
            if expanded % NODES_BETWEEN_REPORTS == 0 {
                scope.control.report(0, 1)?;
            }
            // Most searches end before the further sources matter, so each root brings the next.
            if matches!(self.tree.node(number).reached_by, ReachedBy::Root) {
                self.add_root(network, roots.next(), scope)?;
            }
            if let Some(last_step) = self.expand(network, number, scope)? {
                self.unmark(network);
                reroute::<DIRECTION>(network, &self.tree, last_step)?;
                return Ok(Routing::Routed);
            }
        }
        let is_complete = matches!(scope.effort, Effort::Complete { .. });
        // No source reaches what a failed backward search saw, and augmenting never changes that.
        // Its marks stay, so that no later search repeats the work.
        if !(is_complete && DIRECTION == BACKWARD) {
            self.unmark(network);
        }
        Ok(if is_complete {
            Routing::NoPath
        } else {
            Routing::GaveUp
        })
    }

    /// The squares on which the last search stood, some of them many times.
    pub fn visited(&self) -> impl Iterator<Item = Id> {
        self.tree.nodes().map(|node| node.id)
    }

    /// Takes back the marks that the search left on the gaps and visits that it entered.
    fn unmark(&self, network: &mut Network) {
        for node in self.tree.nodes().rev() {
            match node.reached_by {
                ReachedBy::Root => {}
                ReachedBy::Gap { position, old_mark } => {
                    network[node.id].reached(position as usize)[DIRECTION] = old_mark
                }
                ReachedBy::Displaced { taken, position } => {
                    network[taken].visits[position as usize].entered[DIRECTION] = false
                }
            }
        }
    }

    /// Adds the nodes that a wait or a move leads to from this one, until a move ends the path.
    #[inline(always)]
    fn expand(
        &mut self,
        network: &mut Network,
        parent: u32,
        scope: &Scope,
    ) -> Result<Option<LastStep>> {
        let Node {
            id,
            first,
            last,
            reached_by,
            ..
        } = self.tree.node(parent);
        match reached_by {
            ReachedBy::Root => {}
            ReachedBy::Gap { .. } => self.enter(network, parent, id, last + 1..last + 2, scope)?,
            // To enter its own cell is to give that up too, and need a step from the one before.
            ReachedBy::Displaced { .. } => {
                self.enter(network, parent, id, last..last + 2, scope)?
            }
        }
        for place in network.neighbours(id, DIRECTION)? {
            let onto = network.neighbour(place);
            let is_source = network[onto].is_source;
            // Either way, the piece waits on its start in preference to any other square.
            if DIRECTION == FORWARD && onto == GOAL {
                return Ok(Some(LastStep {
                    parent,
                    time: last,
                    onto,
                }));
            }
            if DIRECTION == BACKWARD && is_source && first < -network[onto].opens {
                return Ok(Some(LastStep {
                    parent,
                    time: first,
                    onto,
                }));
            }
            if onto != GOAL && !is_source {
                self.enter(network, parent, onto, first + 1..last + 2, scope)?;
            }
        }
        Ok(None)
    }

    /// `None` for a square that the search leaves out.
    #[inline]
    fn outlook(timeline: &Timeline, scope: &Scope) -> Option<Outlook> {
        let (BACKWARD, Some(guide)) = (DIRECTION, scope.guide) else {
            return Some(Outlook {
                latest: scope.horizon - timeline.distance,
                steps: timeline.distance,
            });
        };
        let from_sources = distance(guide, timeline.square());
        let soonest = scope.lowest_layer - timeline.distance;
        Some(match scope.effort {
            Effort::Greedy { .. } => Outlook {
                latest: -soonest.max(from_sources?),
                steps: from_sources?,
            },
            // A path may get there sooner than any source could, by a piece that it displaces.
            Effort::Complete { .. } => Outlook {
                latest: -soonest.max(0),
                steps: from_sources.unwrap_or(scope.horizon).min(scope.horizon),
            },
        })
    }

    fn add_root(&mut self, network: &Network, root: Option<Id>, scope: &Scope) -> Result<()> {
        let Some(id) = root else {
            return Ok(());
        };
        let Some(Outlook { latest, steps }) = Self::outlook(&network[id], scope) else {
            return Ok(());
        };
        // A greedy search looks only at the cells from which the piece arrives near the horizon.
        let cells = scope.cells().unwrap_or(scope.horizon);
        let (first, last) = match DIRECTION {
            FORWARD => ((latest - cells).max(network[id].opens), latest),
            _ => (-scope.horizon, latest.min(cells - scope.horizon)),
        };
        if first > last {
            return Ok(());
        }
        let root = Node {
            id,
            first,
            last,
            parent: 0,
            reached_by: ReachedBy::Root,
        };
        self.add(root, steps, scope)
    }

    /// Adds the nodes that a step from `parent` onto `id`, at one of `times`, leads to: one for each
    /// gap in those times, and one for the piece of each visit between the gaps.
    #[inline(always)]
    fn enter(
        &mut self,
        network: &mut Network,
        parent: u32,
        id: Id,
        times: Range<Time>,
        scope: &Scope,
    ) -> Result<()> {
        let mut position = match DIRECTION {
            FORWARD => network[id].position(times.start),
            _ => network[id].position(1 - times.start),
        };
        loop {
            let timeline = &mut network[id];
            let gap = clock_range::<DIRECTION>(timeline.gap(position));
            let old_mark = timeline.reached(position)[DIRECTION];
            let first = gap.start.max(times.start);
            let unreached_until = gap.end.min(old_mark);
            if first < unreached_until.min(times.end) {
                let outlook = match Self::outlook(timeline, scope) {
                    Some(outlook) if first <= outlook.latest => outlook,
                    _ => return Ok(()),
                };
                timeline.reached(position)[DIRECTION] = first;
                let last_looked_at = scope.cells().map_or(NEVER, |cells| first + cells);
                let node = Node {
                    id,
                    first,
                    last: (unreached_until - 1)
                        .min(outlook.latest)
                        .min(last_looked_at),
                    parent,
                    reached_by: ReachedBy::Gap {
                        position: position as u32,
                        old_mark,
                    },
                };
                self.add(node, outlook.steps, scope)?;
            }
            if gap.end >= times.end || (DIRECTION == BACKWARD && position == 0) {
                return Ok(());
            }
            let (visit, next_gap) = match DIRECTION {
                FORWARD => (position, position + 1),
                _ => (position - 1, position - 1),
            };
            self.displace(network, parent, id, visit, scope)?;
            position = next_gap;
        }
    }

    /// Adds the node of the piece that has this visit of `taken`, on its cell before that one.
    #[inline(always)]
    fn displace(
        &mut self,
        network: &mut Network,
        parent: u32,
        taken: Id,
        position: usize,
        scope: &Scope,
    ) -> Result<()> {
        let visit = network[taken].visits[position];
        let id = visit.next[1 - DIRECTION];
        // A route is never undone past its start, nor past its arrival.
        if visit.entered[DIRECTION] || id == GOAL {
            return Ok(());
        }
        let Some(Outlook { latest, steps }) = Self::outlook(&network[id], scope) else {
            return Ok(());
        };
        let time = clock::<DIRECTION>(visit.time) - 1;
        let is_left_out =
            DIRECTION == FORWARD && scope.cells().is_some_and(|cells| time + cells < latest);
        if time > latest || is_left_out {
            return Ok(());
        }
        network[taken].visits[position].entered[DIRECTION] = true;
        let node = Node {
            id,
            first: time,
            last: time,
            parent,
            reached_by: ReachedBy::Displaced {
                taken,
                position: position as u32,
            },
        };
        self.add(node, steps, scope)
    }

    /// Queues a node that has about `steps` to go.
    #[inline(always)]
    fn add(&mut self, node: Node, steps: Time, scope: &Scope) -> Result<()> {
        let start = if DIRECTION == FORWARD {
            0
        } else {
            -scope.horizon
        };
        let priority = match scope.effort {
            Effort::Greedy { .. } => steps,
            Effort::Complete { .. } => steps + (node.first - start) / TIME_WORTH_A_STEP,
        };
        self.tree.push(node, priority as usize)
    }
}
