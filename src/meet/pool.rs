//! The searches of one meeting, one for each thread, and what they are used for.

use web_time::Instant;

use super::groups::{Arithmetic, Group, Groups, Kind};
use super::tally::Tally;
use crate::runtime::memory;
use crate::search::{Direction, Extent, MoveGraph, Progress, Request, Search};
use crate::{Cost, Objective, Result, Square};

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

/// One kind's part of a [`Trial`].
struct KindTrial {
    trips: Vec<Option<Cost>>,
    routes: Vec<Vec<Square>>,
    /// How long its search took.
    seconds: f64,
}

impl Trial {
    /// It has no routes.
    pub fn new(groups: &Groups, square: Square, trips: Vec<Option<Cost>>) -> Self {
        let all_arrive = trips.iter().all(Option::is_some);
        Self {
            square,
            cost: all_arrive.then(|| groups.cost(trips.iter().flatten().copied())),
            trips,
            routes: Vec::new(),
        }
    }

    /// The number of the first group that does not arrive.
    pub fn stranded(&self) -> Option<usize> {
        self.trips.iter().position(Option::is_none)
    }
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

    /// Runs `work` on each of `jobs`, which take about a search each, with its thread's search.
    pub fn share<J, T: Send>(
        &mut self,
        jobs: impl ExactSizeIterator<Item = J> + Send,
        work: impl Fn(&mut Search, J) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let control = self.progress.control;
        control.share(&mut self.searches, jobs, self.seconds, work)
    }

    /// Finds every trip to `square`, by one backward search for each kind. It finds the routes
    /// too, if the meeting costs at most `worth_routes`.
    pub fn try_square(&mut self, square: Square, worth_routes: Option<Cost>) -> Result<Trial> {
        let groups = self.groups;
        let mut searches = std::mem::take(&mut self.searches);
        let kinds = groups.kinds.iter().zip(self.graphs);
        let try_kind = |search: &mut Search, (kind, graph)| {
            self.try_kind(search, kind, graph, square, worth_routes)
        };
        let control = self.progress.control;
        let parts = control.share(&mut searches, kinds, self.seconds, try_kind);
        self.searches = searches;

        let mut trips = memory::with_capacity(groups.all.len())?;
        let mut routes = Vec::new();
        let mut seconds = 0.0;
        for part in parts? {
            trips.extend(part.trips);
            memory::extend(&mut routes, part.routes)?;
            seconds += part.seconds;
        }
        self.seconds = seconds / groups.kinds.len() as f64;
        Ok(Trial {
            routes,
            ..Trial::new(groups, square, trips)
        })
    }

    fn try_kind(
        &self,
        search: &mut Search,
        kind: &Kind,
        graph: &MoveGraph,
        square: Square,
        worth_routes: Option<Cost>,
    ) -> Result<KindTrial> {
        let groups = self.groups.of(kind);
        let (starts, goal) = match kind.direction {
            Direction::Forward => (memory::collect(groups.iter().map(|it| it.start))?, [square]),
            Direction::Backward => (vec![square], [groups[0].start]),
        };
        let request = Request::backward(graph, &goal, Extent::Targets(&starts));
        let started = Instant::now();
        search.run(&request, self.progress)?;
        let seconds = started.elapsed().as_secs_f64();

        let trips = memory::collect(starts.iter().map(|&start| search.cost_at(start)))?;
        let is_in_time = |(trip, group): (&Option<Cost>, &Group)| match (trip, worth_routes) {
            (Some(trip), Some(most)) => {
                group.share(*trip).to_f64() <= self.groups.with_margin(most)
            }
            _ => false,
        };
        let mut routes = Vec::new();
        if trips.iter().zip(groups).all(is_in_time) {
            let seconds = self.seconds_a_route(graph, &trips);
            routes = search.trace_all(graph, &starts, seconds, self.progress)?;
        }
        Ok(KindTrial {
            trips,
            routes,
            seconds,
        })
    }

    /// About how long it takes to trace one of `trips`, or 0 if the kinds keep the threads busy.
    fn seconds_a_route(&self, graph: &MoveGraph, trips: &[Option<Cost>]) -> f64 {
        if self.threads_for(self.groups.kinds.len()) > 1 {
            return 0.0;
        }
        let cost: f64 = trips.iter().flatten().map(|trip| trip.to_f64()).sum();
        let moves = cost / f64::from(graph.grid.max_cost);
        SECONDS_A_MOVE * moves / trips.len() as f64
    }

    /// Searches from the groups with these `numbers`, and counts each into `tally`. `caps` has one
    /// for each group, or none. Under the longest trip, an onward trip must come first of all.
    pub fn count_in(&mut self, numbers: &[usize], tally: &Tally, caps: &[u64]) -> Result<()> {
        let Self {
            groups,
            graphs,
            progress,
            seconds,
            ..
        } = *self;
        let is_total = groups.objective == Objective::Total;
        if let [onward, others @ ..] = numbers
            && !is_total
            && !others.is_empty()
            && groups.onward() == Some(*onward)
        {
            self.count_in(&[*onward], tally, caps)?;
            return self.count_in(others, tally, caps);
        }
        let run = |search: &mut Search, number: usize| {
            let group = &groups.all[number];
            let (squares, cut_off) = tally.goal(group)?;
            let request = Request {
                graph: &graphs[group.kind],
                direction: groups.kind_of(group).direction,
                sources: &[group.start],
                extent: Extent::Candidates(&squares, &cut_off),
            };
            search.run(&request, progress)
        };
        let count = |search: &Search, number: usize, part| {
            let cap = caps.get(number).copied();
            tally.count(&groups.all[number], search, cap, part, progress)
        };
        let control = progress.control;
        if !is_total || groups.arithmetic != Arithmetic::Reals {
            control.share(
                &mut self.searches,
                numbers.iter(),
                seconds,
                |search, &number| {
                    run(search, number)?;
                    tally
                        .parts(1)
                        .try_for_each(|all| count(search, number, all))
                },
            )?;
            return Ok(());
        }

        // A rounded sum depends on its order. So threads search side by side, and then each adds
        // all of those searches, in order, to its own part of the tally.
        let threads = self.threads_for(numbers.len());
        let searches = &mut self.searches;
        searches.resize_with(searches.len().max(threads), Search::default);
        for round in numbers.chunks(threads) {
            let jobs = searches.iter_mut().zip(round);
            control.share(&mut Vec::new(), jobs, seconds, |(), (search, &number)| {
                run(search, number)
            })?;
            control.share(
                &mut Vec::new(),
                tally.parts(threads),
                seconds,
                |(), part| {
                    let mut searched = searches.iter().zip(round);
                    searched.try_for_each(|(search, &number)| count(search, number, part.clone()))
                },
            )?;
        }
        Ok(())
    }

    /// A search from a group to every square, to look at.
    pub fn search_from(&mut self, number: usize) -> Result<&Search> {
        let group = &self.groups.all[number];
        let direction = self.groups.kind_of(group).direction;
        self.search(group.kind, direction, group.start, Extent::Everywhere)
    }

    /// A search by the kind with this number, to look at.
    pub fn search(
        &mut self,
        kind: usize,
        direction: Direction,
        source: Square,
        extent: Extent,
    ) -> Result<&Search> {
        let request = Request {
            graph: &self.graphs[kind],
            direction,
            sources: &[source],
            extent,
        };
        self.searches[0].run(&request, self.progress)?;
        Ok(&self.searches[0])
    }
}
