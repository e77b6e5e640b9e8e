//! The searches behind the table: from a group to every site, and back from some places.

use super::centre::Pieces;
use super::sites::Sites;
use super::table::{CHUNK, Row, Table, Trips};
use crate::meet::groups::Groups;
use crate::meet::pool::Pool;
use crate::runtime::{limits, memory};
use crate::search::{Extent, MoveGraph, Progress, Request, Search};
use crate::{Cost, Result, Square};

pub(super) struct Searches<'a> {
    pool: Pool<'a>,
    pub sites: &'a Sites<'a>,
    /// The group of each of the table's rows.
    pub searched: Vec<usize>,
    /// The other groups, in order.
    pub unsearched: Vec<usize>,
}

/// A group's trip to its cheapest place.
pub(super) struct Journey {
    pub cost: Cost,
    pub place: Square,
    /// It is empty unless it was asked for.
    pub route: Vec<Square>,
}

/// What a backward search needs, and all threads share.
#[derive(Clone, Copy)]
struct Shared<'a> {
    groups: &'a Groups<'a>,
    graphs: &'a [MoveGraph],
    progress: &'a Progress<'a>,
}

impl Shared<'_> {
    /// Splits sorted numbers of groups by kind.
    fn by_kind(self, numbers: &[usize]) -> Result<Vec<&[usize]>> {
        let all = &self.groups.all;
        memory::collect(numbers.chunk_by(|&a, &b| all[a].kind == all[b].kind))
    }

    /// The trips to the nearest of `places`, of the groups with these `numbers`, which are of one kind.
    fn trips(
        self,
        search: &mut Search,
        numbers: &[usize],
        places: &[Square],
    ) -> Result<Vec<Option<Cost>>> {
        let all = &self.groups.all;
        let starts = memory::collect(numbers.iter().map(|&number| all[number].start))?;
        let graph = &self.graphs[all[numbers[0]].kind];
        let request = Request::backward(graph, places, Extent::Targets(&starts));
        search.run(&request, self.progress)?;
        memory::collect(starts.iter().map(|&start| search.cost_at(start)))
    }
}

impl<'a> Searches<'a> {
    pub fn new(pool: Pool<'a>, sites: &'a Sites<'a>) -> Result<Self> {
        Ok(Self {
            searched: Vec::new(),
            unsearched: memory::collect(0..pool.groups.all.len())?,
            pool,
            sites,
        })
    }

    fn shared(&self) -> Shared<'a> {
        Shared {
            groups: self.pool.groups,
            graphs: self.pool.graphs,
            progress: self.pool.progress,
        }
    }

    /// Gives every group its row.
    pub fn fill(&mut self, table: &mut Table) -> Result<()> {
        let numbers = memory::collect(self.unsearched.iter().copied())?;
        self.add_rows(&numbers, table)
    }

    fn row(shared: Shared, number: usize, trips: Trips) -> Result<Row> {
        let group = &shared.groups.all[number];
        let vectors = shared.progress.control.vectors();
        Row::new(trips, group.weight, group.delay, vectors)
    }

    /// By a search from each group.
    fn rows_by_group(&mut self, numbers: &[usize]) -> Result<Vec<Row>> {
        let shared = self.shared();
        let sites = self.sites;
        self.pool.share(numbers.iter(), |search, &number| {
            let group = &shared.groups.all[number];
            let graph = &shared.graphs[group.kind];
            let start = &[group.start];
            search.run(
                &Request::forward(graph, start, Extent::Everywhere),
                shared.progress,
            )?;
            let trips = sites.trips(search, graph, shared.progress.control.vectors())?;
            Self::row(shared, number, trips)
        })
    }

    /// The same by a search from each site, for each kind.
    fn rows_by_site(&mut self, numbers: &[usize]) -> Result<Vec<Row>> {
        let shared = self.shared();
        let sites = self.sites;
        let mut rows = memory::with_capacity(numbers.len())?;
        for numbers in shared.by_kind(numbers)? {
            let columns = self.pool.share(0..sites.len(), |search, site| {
                let trips = shared.trips(search, numbers, &[sites.square(site)])?;
                memory::collect(
                    trips
                        .into_iter()
                        .map(|it| it.map_or(f64::INFINITY, Cost::to_f64)),
                )
            })?;
            for (index, &number) in numbers.iter().enumerate() {
                let mut chunks = memory::filled(sites.len().div_ceil(CHUNK), [f64::INFINITY; _])?;
                for (trip, column) in chunks.as_flattened_mut().iter_mut().zip(&columns) {
                    *trip = column[index];
                }
                rows.push(Self::row(shared, number, Trips::Real(chunks))?);
            }
        }
        Ok(rows)
    }

    /// Every group's journey to `places`, which serve them all. It keeps the route of each group
    /// that `keeps_route`.
    pub fn journeys(&mut self, places: &[Square], keeps_route: &[bool]) -> Result<Vec<Journey>> {
        let shared = self.shared();
        let numbers = memory::collect(0..shared.groups.all.len())?;
        let kinds = shared.by_kind(&numbers)?;
        let parts = self.pool.share(kinds.into_iter(), |search, numbers| {
            let trips = shared.trips(search, numbers, places)?;
            memory::try_collect(numbers.iter().zip(trips).map(|(&number, trip)| {
                shared.progress.report(0, 1)?;
                let group = &shared.groups.all[number];
                let graph = &shared.graphs[group.kind];
                let route = search.trace(graph, group.start)?;
                let cost = graph.real_cost_along(&route).or(trip);
                Ok(Journey {
                    cost: cost.expect("the places serve every group"),
                    place: route[route.len() - 1],
                    route: if keeps_route[number] {
                        route
                    } else {
                        Vec::new()
                    },
                })
            }))
        })?;
        memory::collect(parts.into_iter().flatten())
    }
}

impl Pieces for Searches<'_> {
    fn add_rows(&mut self, numbers: &[usize], table: &mut Table) -> Result<()> {
        limits::check_table(table.rows.len() + numbers.len(), table.sites)?;
        let mut numbers = memory::collect(numbers.iter().copied())?;
        numbers.sort_unstable();
        let kinds = self.shared().by_kind(&numbers)?.len();
        let rows = match kinds * table.sites < numbers.len() {
            true => self.rows_by_site(&numbers)?,
            false => self.rows_by_group(&numbers)?,
        };
        memory::extend(&mut table.rows, rows)?;
        self.unsearched
            .retain(|it| numbers.binary_search(it).is_err());
        memory::extend(&mut self.searched, numbers)
    }

    fn rows_a_check(&self) -> usize {
        self.pool.groups.kinds.len()
    }

    fn others(&mut self, sites: &[usize]) -> Result<Vec<(usize, f64)>> {
        let shared = self.shared();
        let places = self.sites.squares(sites);
        let kinds = shared.by_kind(&self.unsearched)?.into_iter();
        let search_kind = |search: &mut Search, numbers| shared.trips(search, numbers, &places);
        let trips = self.pool.share(kinds, search_kind)?.into_iter().flatten();
        let share = |(&number, trip): (&usize, Option<Cost>)| {
            let share = trip.map(|trip| shared.groups.all[number].share(trip));
            (number, share.map_or(f64::INFINITY, Cost::to_f64))
        };
        memory::collect(self.unsearched.iter().zip(trips).map(share))
    }
}
