//! A search: it runs requests on whichever kernel suits, and answers for the last one.

use std::sync::Arc;

use super::bound::{CutOff, LowerBound, Plane};
use super::choose::Choice;
use super::graph::{Direction, MoveGraph};
use super::kernel::{Charge, Kernel, Task};
use super::progress::Progress;
use super::ticks::TickScale;
use super::tile::{Bits, SIDE, Tile, TileCosts, UNREACHED};
use crate::model::board::{Grid, Rect};
use crate::{Cost, Result, Square};

/// Past the cost of any trip, yet small enough that adding a cost to it rounds nothing away.
static NO_CUT_OFF: CutOff = CutOff::at_most(1e10);
/// Past any real cost.
static NO_REAL_CUT_OFF: CutOff = CutOff::at_most(1e300);
/// With more targets than this, one region of a cut-off serves them all.
const MOST_REGIONS: usize = 64;
/// A little detour is this share of the trip on an open board, and this much more. A longer one
/// makes the first try dearer, and a shorter one makes a second try likelier.
const DETOUR_SHARE: f64 = 1.0 / 16.0;
const DETOUR_COST: f64 = 8.0;

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub graph: &'a MoveGraph,
    pub direction: Direction,
    /// At least one. Those on walls or off the grid are left out.
    pub sources: &'a [Square],
    pub extent: Extent<'a>,
}

impl<'a> Request<'a> {
    pub fn forward(graph: &'a MoveGraph, sources: &'a [Square], extent: Extent<'a>) -> Self {
        Self {
            graph,
            direction: Direction::Forward,
            sources,
            extent,
        }
    }

    pub fn backward(graph: &'a MoveGraph, goals: &'a [Square], extent: Extent<'a>) -> Self {
        Self {
            direction: Direction::Backward,
            ..Self::forward(graph, goals, extent)
        }
    }
}

/// Where costs have to be exact: on these squares, and along every shortest route to them.
/// Any other square has the cost of some route, or none.
#[derive(Clone, Copy)]
pub(crate) enum Extent<'a> {
    Everywhere,
    /// Where the cost is at most this.
    Within(f64),
    /// On these squares of the grid, of which there is at least one.
    Targets(&'a [Square]),
    /// On those of these squares that the cut-off lets a route reach.
    Candidates(&'a [(Tile, Bits)], &'a CutOff),
}

/// It keeps its buffers, so that a run costs only what it visits. It serves grids of one size.
#[derive(Default)]
pub(crate) struct Search {
    kernels: [Option<Box<dyn Kernel>>; Choice::ALL.len()],
    last: Option<Finished>,
    /// Whether several targets once needed a long detour, so that they are likely to again.
    expects_detours: bool,
}

struct Finished {
    choice: Choice,
    grid: Arc<Grid>,
    /// The first of its sources.
    source: Square,
    charge: Charge,
    /// Whether its costs are doubles that hold whole numbers.
    is_whole: bool,
}

impl Search {
    pub fn run(&mut self, request: &Request, progress: &Progress) -> Result<()> {
        let graph = request.graph;
        let moves = request.graph.moves(request.direction);
        // Backwards, a move pays for the square that it leaves. For whole costs, paying for the
        // source and then for each landing differs from that by the last square's cost alone.
        let is_real = graph.grid.reals.is_some();
        let charge = match request.direction {
            Direction::Backward if is_real => Charge::Leaving,
            Direction::Backward if graph.grid.has_terrain() && moves.is_octile() => Charge::Leaving,
            Direction::Backward if graph.grid.has_terrain() => Charge::SourceAndLanding,
            _ => Charge::Landing,
        };
        let task = Task {
            grid: &graph.grid,
            packed: &graph.packed,
            moves,
            sources: request.sources,
            charge,
            cut_off: if is_real {
                &NO_REAL_CUT_OFF
            } else {
                &NO_CUT_OFF
            },
            targets: &[],
            wanted: &[],
            may_fall_back: graph.may_fall_back,
            progress,
        };
        progress.report(0, 1)?;
        let surplus = f64::from(graph.grid.max_cost * u8::from(charge == Charge::SourceAndLanding));
        match request.extent {
            Extent::Everywhere => self.run_kernel(graph, &task),
            Extent::Within(most) => {
                let cut_off = &CutOff::at_most(most + surplus);
                self.run_kernel(graph, &Task { cut_off, ..task })
            }
            Extent::Targets(targets) => self.run_to_targets(graph, &Task { targets, ..task }),
            Extent::Candidates(wanted, cut_off) => {
                let extended = (surplus > 0.0).then(|| cut_off.extended(surplus));
                let cut_off = extended.as_ref().unwrap_or(cut_off);
                self.run_kernel(
                    graph,
                    &Task {
                        wanted,
                        cut_off,
                        ..task
                    },
                )
            }
        }?;
        progress.finish_search();
        Ok(())
    }

    /// Tries the routes with little detour first, where the lower bound makes that likely to work.
    fn run_to_targets(&mut self, graph: &MoveGraph, task: &Task) -> Result<bool> {
        let is_bound_tight = !task.grid.has_terrain() && !task.moves.rides();
        let has_failed = self.expects_detours && task.targets.len() > 1;
        let is_one_tile = task.grid.cells.len() <= SIDE * SIDE;
        if !is_one_tile && (graph.choice().is_goal_directed() || (is_bound_tight && !has_failed)) {
            let cut_off = &little_detour(task);
            if !self.run_kernel(graph, &Task { cut_off, ..*task })? {
                return Ok(false);
            }
            let (kernel, _) = self.finished();
            let is_in_time = |&target: &Square| {
                let deadline =
                    cut_off.deadline(Rect::at(target)) * kernel.tick_scale().straight as f64;
                kernel
                    .ticks(target)
                    .is_some_and(|ticks| ticks as f64 <= deadline)
            };
            if task.targets.iter().all(is_in_time) {
                return Ok(true);
            }
            self.expects_detours = true;
        }
        self.run_kernel(graph, task)
    }

    fn run_kernel(&mut self, graph: &MoveGraph, task: &Task) -> Result<bool> {
        self.last = None;
        loop {
            let choice = graph.choice();
            let kernel = &mut self.kernels[choice as usize];
            match kernel.get_or_insert_with(|| choice.build()).run(task) {
                Ok(was_cut_off) => {
                    self.last = Some(Finished {
                        choice,
                        grid: Arc::clone(&graph.grid),
                        source: task.sources[0],
                        charge: task.charge,
                        is_whole: graph.grid.reals.is_some()
                            && graph.grid.has_whole_sums(task.moves),
                    });
                    return Ok(was_cut_off);
                }
                Err(stop) => {
                    *kernel = None;
                    graph.switch_to(choice.after(stop, task.moves)?);
                }
            }
        }
    }

    #[inline]
    fn finished(&self) -> (&dyn Kernel, &Finished) {
        let finished = self
            .last
            .as_ref()
            .and_then(|last| Some((self.kernels[last.choice as usize].as_deref()?, last)));
        finished.expect("a request has been run")
    }

    pub(super) fn source(&self) -> Square {
        self.finished().1.source
    }

    pub(super) fn tick_scale(&self) -> TickScale {
        self.finished().0.tick_scale()
    }

    /// Looks squares' ticks up.
    #[inline]
    pub fn ticks(&self) -> impl Fn(Square) -> Option<u64> {
        let (kernel, Finished { grid, charge, .. }) = self.finished();
        move |square| {
            let index = square.index_in(grid.width, grid.height)?;
            let ticks = kernel.ticks(square)?;
            Some(match charge {
                Charge::SourceAndLanding => ticks - u64::from(grid.cells[index]),
                _ => ticks,
            })
        }
    }

    pub fn cost_at(&self, square: Square) -> Option<Cost> {
        let ticks = self.ticks()(square)?;
        let (kernel, Finished { grid, is_whole, .. }) = self.finished();
        Some(match grid.reals {
            Some(_) => Cost::of_sum(f64::from_bits(ticks), *is_whole),
            None => kernel.tick_scale().cost(ticks.into()),
        })
    }

    /// Writes the costs on `tile`. It may return false instead, if the tile has none.
    #[inline(always)]
    pub fn read(&self, tile: Tile, costs: &mut TileCosts) -> bool {
        let (kernel, Finished { grid, charge, .. }) = self.finished();
        let has_any = kernel.read(tile, costs);
        if has_any && *charge == Charge::SourceAndLanding {
            let rows = grid.rows(tile.rect().within(grid.rect()));
            for (values, cells) in costs.values.chunks_mut(costs.stride).zip(rows) {
                for (value, &cell) in values.iter_mut().zip(cells) {
                    *value -= if *value == UNREACHED { 0 } else { cell.into() };
                }
            }
        }
        has_any
    }

    /// The squares of `tile` that have a cost, where that takes no time to tell.
    #[inline]
    pub fn reached_at_hand(&self, tile: Tile) -> Option<Bits> {
        self.finished().0.reached(tile)
    }

    /// Keeps those of `squares` that have a cost.
    pub fn keep_reached(&self, squares: &mut Vec<(Tile, Bits)>) {
        let costs = &mut TileCosts::new(&self.finished().1.grid);
        squares.retain_mut(|(tile, squares)| {
            let by_costs = || self.read(*tile, costs).then(|| costs.reached());
            *squares = *squares
                & self
                    .reached_at_hand(*tile)
                    .or_else(by_costs)
                    .unwrap_or(Bits::NONE);
            squares.any()
        });
    }
}

/// Lets through the routes to each target that are not much longer than on the open board.
fn little_detour(task: &Task) -> CutOff {
    let least = task.grid.least_cost();
    let bound = LowerBound::new(task.moves).times(least);
    let regions = match task.targets.len() {
        targets @ ..=MOST_REGIONS => targets,
        _ => 1,
    };
    let mut cut_off = CutOff::shut(&bound, regions);
    for (number, &target) in task.targets.iter().enumerate() {
        let corner =
            bound.between(task.sources[0], target) * (1.0 + DETOUR_SHARE) + DETOUR_COST * least;
        cut_off.allow(
            number % regions,
            Rect::at(target),
            Plane {
                corner,
                ..Plane::default()
            },
        );
    }
    cut_off
}
