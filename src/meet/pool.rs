//! The searches of one meeting, one for each thread, and the two things that they are used for.

use web_time::Instant;

use super::groups::{Group, Groups, Kind};
use super::tally::Tally;
use crate::search::{Extent, MoveGraph, Progress, Request, Search};
use crate::{Cost, Result, Square};

/// A guess at a search's time, until one has been timed.
const SECONDS_A_SQUARE: f64 = 1e-9;
/// About how long it takes to trace one move of a route.
const SECONDS_A_MOVE: f64 = 8e-9;

pub(super) struct Pool<'a> {
    pub groups: &'a Groups<'a>,
    /// One for each kind.
    pub graphs: &'a [MoveGraph],
    pub progress: &'a Progress<'a>,
    searches: Vec<Search>,
    /// About how long a search takes.
    seconds: f64,
}

/// What it takes to meet on one square.
pub(super) struct Trial {
    pub square: Square,
    /// For each group.
    pub trips: Vec<Option<Cost>>,
    /// If every group arrives.
    pub cost: Option<Cost>,
    /// For each group, if they were asked for.
    pub routes: Vec<Vec<Square>>,
}

impl<'a> Pool<'a> {
    pub fn new(
        groups: &'a Groups<'a>,
        graphs: &'a [MoveGraph],
        progress: &'a Progress<'a>,
    ) -> Self {
        let seconds = graphs[0].grid.cells.len() as f64 * SECONDS_A_SQUARE;
        Self {
            groups,
            graphs,
            progress,
            searches: vec![Search::default()],
            seconds,
        }
    }

    /// How many threads would share this many searches.
    pub fn threads_for(&self, searches: usize) -> usize {
        self.progress.control.threads_for(searches, self.seconds)
    }

    /// Finds every trip to `square`, by one backward search for each kind. It finds the routes
    /// too, if the meeting costs at most `worth_routes`.
    pub fn try_square(&mut self, square: Square, worth_routes: Option<Cost>) -> Result<Trial> {
        let (groups, progress) = (self.groups, self.progress);
        let are_threads_idle = self.threads_for(groups.kinds.len()) == 1;
        let for_kind = |search: &mut Search, (kind, graph): (&Kind, &MoveGraph)| {
            let starts: Vec<Square> = groups.of(kind).iter().map(|group| group.start).collect();
            let (goal, started) = (&[square], Instant::now());
            search.run(
                &Request::backward(graph, goal, Extent::Targets(&starts)),
                progress,
            )?;
            let seconds = started.elapsed().as_secs_f64();
            let trips: Vec<_> = starts.iter().map(|&start| search.cost_at(start)).collect();
            let is_in_time = |(trip, group): (&Option<Cost>, &Group)| {
                trip.is_some_and(|trip| Some(trip.times(group.weight)) <= worth_routes)
            };
            let traced = if trips.iter().zip(groups.of(kind)).all(is_in_time) {
                &starts[..]
            } else {
                &[]
            };
            let moves: f64 = trips.iter().flatten().map(|trip| trip.to_f64()).sum();
            let seconds_a_route = match are_threads_idle {
                true => {
                    SECONDS_A_MOVE * moves / f64::from(graph.grid.max_cost) / trips.len() as f64
                }
                false => 0.0,
            };
            let trace = |(): &mut (), &start| {
                progress.report(0, 1)?;
                search.trace(graph, start)
            };
            let routes =
                progress
                    .control
                    .share(&mut Vec::new(), traced.iter(), seconds_a_route, trace)?;
            Ok((trips, routes, seconds))
        };
        let kinds = groups.kinds.iter().zip(self.graphs);
        let found = progress
            .control
            .share(&mut self.searches, kinds, self.seconds, for_kind)?;
        let (mut trips, mut routes, mut seconds) = (Vec::new(), Vec::new(), 0.0);
        for of_kind in found {
            trips.extend(of_kind.0);
            routes.extend(of_kind.1);
            seconds += of_kind.2;
        }
        self.seconds = seconds / groups.kinds.len() as f64;
        let cost = trips
            .iter()
            .all(Option::is_some)
            .then(|| groups.cost(trips.iter().flatten().copied()));
        Ok(Trial {
            square,
            trips,
            cost,
            routes,
        })
    }

    /// Searches forward from the groups with these `numbers`, and counts each into `tally`.
    /// `caps` has one for each group, or none.
    pub fn count_in(&mut self, numbers: &[usize], tally: &Tally, caps: &[u64]) -> Result<()> {
        let (groups, graphs, progress) = (self.groups, self.graphs, self.progress);
        let count_one = |search: &mut Search, &number: &usize| {
            let group = &groups.all[number];
            let (squares, cut_off) = tally.goal(group)?;
            let (start, extent) = (&[group.start], Extent::Candidates(&squares, &cut_off));
            search.run(
                &Request::forward(&graphs[group.kind], start, extent),
                progress,
            )?;
            tally.count(group, search, caps.get(number).copied(), progress)
        };
        progress
            .control
            .share(&mut self.searches, numbers.iter(), self.seconds, count_one)
            .map(drop)
    }

    /// A search from a group to every square, to look at.
    pub fn search_from(&mut self, number: usize) -> Result<&Search> {
        let group = &self.groups.all[number];
        let start = &[group.start];
        let request = Request::forward(&self.graphs[group.kind], start, Extent::Everywhere);
        self.searches[0].run(&request, self.progress)?;
        Ok(&self.searches[0])
    }
}
