//! The textbook solver of a meeting without collisions: squares in order of their ordinary cost,
//! and for each a min-cost flow on the explicit network of squares and times.
//!
//! To be fair to it, the network has only the cells that a piece can reach and still arrive in
//! time, the horizon starts as low as it can, and swaps are left in, since they change no cost.
//! It gives up after `KNIGHTMEET_BENCH_SECONDS` (default 2), or at about 2 GB.

use std::time::Instant;

use crate::maps::baseline::Map;
use crate::maps::job::Job;

const UNREACHED: u32 = u32::MAX;
const NONE: u32 = u32::MAX;
const MOST_EDGES: usize = 200_000_000;
const SOURCE: u32 = 0;
const SINK: u32 = 1;

type Routes = Vec<Vec<usize>>;

struct Solver {
    map: Map,
    offsets: Vec<isize>,
    starts: Vec<usize>,
    /// From the nearest start.
    soonest: Vec<u32>,
    began: Instant,
    seconds: f64,
}

/// The best cost and its timed routes, unless it gives up.
pub fn meet(job: &Job) -> Option<(f64, Routes)> {
    let began = Instant::now();
    let map = Map::read(&job.map);
    let mut solver = Solver {
        offsets: map.leaps(job.piece),
        starts: job.starts.iter().map(|&start| map.index(start)).collect(),
        map,
        soonest: Vec::new(),
        began,
        seconds: std::env::var("KNIGHTMEET_BENCH_SECONDS")
            .map_or(2.0, |text| text.parse().unwrap()),
    };
    solver.soonest = solver.distances(&solver.starts);
    let combine = |cost: u32, trip: u32| {
        if job.longest {
            cost.max(trip)
        } else {
            cost.saturating_add(trip)
        }
    };
    let mut ordinary: Vec<(u32, usize)> = (0..solver.soonest.len())
        .map(|square| (0, square))
        .collect();
    for &start in &solver.starts {
        let trips = ordinary.iter_mut().zip(solver.distances(&[start]));
        for ((cost, _), trip) in trips {
            *cost = combine(*cost, trip);
        }
    }
    ordinary.sort_unstable();
    let mut best = (UNREACHED, Vec::new());
    for (least, goal) in ordinary {
        if least >= best.0 {
            break;
        }
        let routes = solver.plan(goal)?;
        let cost = routes
            .iter()
            .map(|route| route.len() as u32 - 1)
            .fold(0, combine);
        if cost < best.0 {
            best = (cost, routes);
        }
    }
    Some((best.0.into(), best.1))
}

impl Solver {
    fn in_time(&self) -> Option<()> {
        (self.began.elapsed().as_secs_f64() < self.seconds).then_some(())
    }

    fn distances(&self, sources: &[usize]) -> Vec<u32> {
        let mut field = vec![UNREACHED; self.map.open.len()];
        let mut queue = sources.to_vec();
        let mut head = 0;
        for &source in sources {
            field[source] = 0;
        }
        while let Some(&here) = queue.get(head) {
            head += 1;
            for next in self
                .offsets
                .iter()
                .map(|&offset| here.wrapping_add_signed(offset))
            {
                if self.map.open[next] && field[next] == UNREACHED {
                    field[next] = field[here] + 1;
                    queue.push(next);
                }
            }
        }
        field
    }

    /// With one sink, the cheapest flow within any horizon that allows one is best for both objectives.
    fn plan(&self, goal: usize) -> Option<Routes> {
        let to_goal = self.distances(&[goal]);
        let farthest = self.starts.iter().map(|&start| to_goal[start]).max()?;
        let mut spare = 0;
        loop {
            let mut network = self.network(goal, &to_goal, farthest + spare)?;
            let mut waiting = self.starts.iter().filter(|&&start| start != goal).count();
            while waiting > 0 && network.augment() {
                self.in_time()?;
                waiting -= 1;
            }
            if waiting == 0 {
                return Some(network.routes(goal));
            }
            spare = 2 * spare + 1;
        }
    }

    fn network(&self, goal: usize, to_goal: &[u32], horizon: u32) -> Option<Network> {
        let times = |square: usize| match square == goal {
            true => 0..0,
            false => self.soonest[square]..(horizon + 1).saturating_sub(to_goal[square]),
        };
        // A cell is two nodes, so that it holds one piece.
        let mut first_node = Vec::new();
        let mut nodes = 2;
        for square in 0..to_goal.len() {
            first_node.push(nodes as u32);
            nodes += 2 * times(square).len();
        }
        (nodes * (self.offsets.len() + 2) <= MOST_EDGES).then_some(())?;
        let cell =
            |square: usize, time: u32| first_node[square] + 2 * (time - self.soonest[square]);
        let mut network = Network {
            last_edge: vec![NONE; nodes],
            edges: Vec::new(),
            arrivals: Vec::new(),
            first_node: Vec::new(),
        };
        for square in (0..to_goal.len()).filter(|&square| !times(square).is_empty()) {
            self.in_time()?;
            for time in times(square) {
                let node = cell(square, time);
                network.join(node, node + 1);
                for next in self
                    .offsets
                    .iter()
                    .chain([&0])
                    .map(|&offset| square.wrapping_add_signed(offset))
                {
                    if next == goal {
                        network
                            .arrivals
                            .push((time + 1, network.edges.len() as u32));
                        network.join(node + 1, SINK);
                    } else if times(next).contains(&(time + 1)) {
                        network.join(node + 1, cell(next, time + 1));
                    }
                }
            }
        }
        for &start in &self.starts {
            if start != goal {
                network.join(SOURCE, cell(start, 0));
            }
        }
        network.arrivals.sort_unstable();
        network.first_node = first_node;
        Some(network)
    }
}

struct Edge {
    head: u32,
    /// The edge before it that leaves the same node.
    before: u32,
    has_room: bool,
}

/// Every edge holds one piece, and edge `e ^ 1` undoes edge `e`.
struct Network {
    last_edge: Vec<u32>,
    edges: Vec<Edge>,
    /// The edges into the sink, which alone have costs, cheapest first.
    arrivals: Vec<(u32, u32)>,
    /// For each square.
    first_node: Vec<u32>,
}

impl Network {
    fn join(&mut self, from: u32, to: u32) {
        for (tail, head, has_room) in [(from, to, true), (to, from, false)] {
            let before =
                std::mem::replace(&mut self.last_edge[tail as usize], self.edges.len() as u32);
            self.edges.push(Edge {
                head,
                before,
                has_room,
            });
        }
    }

    fn leaving(&self, node: u32) -> impl Iterator<Item = (u32, &Edge)> {
        let numbered = |number: u32| Some((number, self.edges.get(number as usize)?));
        std::iter::successors(numbered(self.last_edge[node as usize]), move |(_, edge)| {
            numbered(edge.before)
        })
    }

    /// Successive shortest paths. As only a path's last edge has a cost, a breadth-first search finds one.
    fn augment(&mut self) -> bool {
        let (mut entered_by, mut queue, mut head) =
            (vec![NONE; self.last_edge.len()], vec![SOURCE], 0);
        while let Some(&node) = queue.get(head) {
            head += 1;
            for (number, edge) in self.leaving(node) {
                if edge.has_room && edge.head > SINK && entered_by[edge.head as usize] == NONE {
                    entered_by[edge.head as usize] = number;
                    queue.push(edge.head);
                }
            }
        }
        let mut arrivals = self.arrivals.iter().map(|&(_, edge)| edge as usize);
        let is_reached = |&edge: &usize| {
            self.edges[edge].has_room && entered_by[self.edges[edge ^ 1].head as usize] != NONE
        };
        let Some(mut edge) = arrivals.find(is_reached) else {
            return false;
        };
        while edge != NONE as usize {
            (self.edges[edge].has_room, self.edges[edge ^ 1].has_room) = (false, true);
            edge = entered_by[self.edges[edge ^ 1].head as usize] as usize;
        }
        true
    }

    fn routes(&self, goal: usize) -> Routes {
        let onward = |node| {
            let used = self
                .leaving(node)
                .filter(|(number, edge)| number % 2 == 0 && !edge.has_room);
            used.map(|(_, edge)| edge.head)
        };
        let square = |node| match node {
            SINK => goal,
            _ => self.first_node.partition_point(|&first| first <= node) - 1,
        };
        let next = |&node: &u32| (node != SINK).then(|| onward(node + 1).next()).flatten();
        let route = |start| {
            std::iter::successors(Some(start), next)
                .map(square)
                .collect()
        };
        onward(SOURCE).map(route).collect()
    }
}
