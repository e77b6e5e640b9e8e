//! The best plan for several places that are all given. They count as one goal with many ways in, so
//! one flow finds it, and no piece passes over a place.

use super::arrivals::Arrivals;
use super::earliest_arrival::EarliestArrival;
use super::network::{Network, Start, distance};
use super::refusal::Bracket;
use super::{routes, starts};
use crate::meet::question::Question;
use crate::report::cause::Cause;
use crate::runtime::{limits, memory};
use crate::search::{Extent, MoveGraph, Progress, Request, Search};
use crate::{Meeting, Objective, Result, Square};

/// `places` are sorted, and no more than `most_places`.
pub(super) fn solve(
    question: &Question,
    places: &[Square],
    most_places: usize,
    progress: &Progress,
    bracket: &mut Bracket,
) -> Result<Result<Meeting, Cause>> {
    let Question {
        groups, objective, ..
    } = question;
    let graph = &MoveGraph::on_board(question.board, groups.kinds[0].piece)?;
    let to_places = &mut Search::default();
    to_places.run(
        &Request::backward(graph, places, Extent::Everywhere),
        progress,
    )?;
    let mut pieces = question.pieces.iter();
    if let Some(stranded) = pieces.find(|it| distance(to_places, it.square).is_none()) {
        return Ok(Err(Cause::NoPlace(Some(stranded.clone()), None)));
    }
    let starts = starts(groups)?;
    let trip = |start: &Start| distance(to_places, start.square).unwrap_or_default();
    let soonest = |start: &Start| (start.delay + trip(start)) as u32;
    let with_collisions = Arrivals::unhindered(starts.iter().map(soonest)).cost(*objective);
    bracket.least = with_collisions;

    let guide = &mut Search::default();
    let network = Network::new(graph, to_places, places)?;
    let mut flow = EarliestArrival::new(network, guide, &starts, progress)?;
    // Those that start on a place need no way in, so they stand outside the queue.
    let travellers = starts.iter().filter(|start| trip(start) > 0);
    let queue = Arrivals::unhindered(travellers.map(soonest)).queued(flow.ways_in()?);
    let at_home = std::iter::repeat_n(0, starts.len() - queue.0.len());
    let bound = Arrivals::unhindered(at_home.chain(queue.0));
    limits::check_plan_steps(bound.cost(Objective::Total))?;
    flow.solve(bound, *objective, u64::MAX)?;

    let paths = flow.paths()?;
    let cost =
        Arrivals::unhindered(paths.iter().map(|path| path.len() as u32 - 1)).cost(*objective);
    let mut plan = Meeting::on(places[0], *objective, cost.into());
    plan.cost_with_collisions = Some(with_collisions.into());
    plan.routes = routes(question, paths)?;
    plan.assign(
        &memory::collect(plan.routes.iter().map(|route| route.to))?,
        most_places,
    )?;
    Ok(Ok(plan))
}
