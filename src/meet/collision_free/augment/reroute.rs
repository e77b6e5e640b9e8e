//! Changes the flow along an augmenting path, from its end back to its root.

use super::clock;
use super::tree::{ReachedBy, Tree};
use crate::Result;
use crate::meet::collision_free::network::{BACKWARD, FORWARD, Id, Network, Time};

/// A path's last step: from the node `parent`, after `time`, onto the goal or a source.
#[derive(Clone, Copy)]
pub(super) struct LastStep {
    pub parent: u32,
    pub time: Time,
    pub onto: Id,
}

pub(super) fn reroute<const DIRECTION: usize>(
    network: &mut Network,
    tree: &Tree,
    last_step: LastStep,
) -> Result<()> {
    let clock = clock::<DIRECTION>;
    let mut node = tree.node(last_step.parent);
    // The piece leaves `node` after `time`, for `next`. With no `next`, it gives that cell up.
    let mut time = last_step.time;
    let mut next = Some(last_step.onto);
    if DIRECTION == BACKWARD {
        network.depart(last_step.onto, clock(time + 1), node.id)?;
    }
    loop {
        let id = node.id;
        let parent = tree.node(node.parent);
        match node.reached_by {
            ReachedBy::Root if DIRECTION == FORWARD => {
                return network.depart(id, time, next.unwrap_or(id));
            }
            ReachedBy::Root => return Ok(()),
            // It comes from the parent as late as it can, and waits here until it leaves.
            ReachedBy::Gap { .. } => {
                let entry = time.min(parent.last + 1);
                for now in entry..=time {
                    let before = if now == entry { parent.id } else { id };
                    let after = if now == time { next.unwrap_or(id) } else { id };
                    let links = match DIRECTION {
                        FORWARD => [after, before],
                        _ => [before, after],
                    };
                    network[id].occupy(clock(now), links)?;
                }
                time = entry - 1;
                next = Some(id);
            }
            // The displaced piece turns off its route here, and the parent takes the rest over.
            ReachedBy::Displaced { taken, .. } => {
                if let Some(next) = next {
                    network[id].visit(clock(time)).next[DIRECTION] = next;
                }
                let is_own_cell = matches!(parent.reached_by, ReachedBy::Displaced { .. })
                    && parent.id == taken
                    && parent.last == time + 1;
                if is_own_cell {
                    network[taken].vacate(clock(time + 1));
                    time += 1;
                    next = None;
                } else {
                    network[taken].visit(clock(time + 1)).next[1 - DIRECTION] = parent.id;
                    next = Some(taken);
                }
            }
        }
        node = parent;
    }
}
