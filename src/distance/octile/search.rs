//! One walker's search, which keeps its buffers and costs only what it visits.

use fearless_simd::{Level, dispatch};

use super::goal::{Errand, Goal, Toll, open_cost};
use super::patch::{LANES, Patch, SIDE};
use super::sweep::Sweep;
use super::tile::FAR;
use super::units::{NARROW, NEVER, Units, WIDE, narrow_parts, widen};
use super::walk::Walk;
use crate::board::Grid;
use crate::distance::UNREACHED;
use crate::{Control, Cost, Result, Square};

/// A patch's costs in wide units, row by row. The last lane of a row means nothing.
pub(crate) type PatchValues = [[u64; LANES]; SIDE];

/// After a search, every square that was asked for has its exact cost, and so has every square on
/// a shortest route to one. Any other square has the cost of some route, or none.
pub(crate) struct Search {
    level: Level,
    engine: Engine,
}

enum Engine {
    Sweep(Sweep),
    Walk(Walk),
}

impl Search {
    pub fn new(grid: &Grid, level: Level) -> Self {
        // On a long strip, tiles would be mostly padding.
        let is_strip = grid.width.min(grid.height) < 6 && grid.width.max(grid.height) > 4 * SIDE;
        let engine = match is_strip {
            true => Engine::Walk(Walk::new(grid)),
            false => Engine::Sweep(Sweep::new(grid, level)),
        };
        Self { level, engine }
    }

    /// Finds the costs from `start` to the squares that `goal` wants.
    pub fn outward(
        &mut self,
        grid: &Grid,
        start: Square,
        goal: Goal,
        control: &Control,
    ) -> Result<()> {
        let errand = Errand {
            start,
            toll: toll(grid, Toll::Landing),
            goal,
            targets: &[],
        };
        self.run(grid, &errand, control)
    }

    /// Finds the costs from `starts`, of which there is at least one, to `end`.
    pub fn inward(
        &mut self,
        grid: &Grid,
        starts: &[Square],
        end: Square,
        control: &Control,
    ) -> Result<()> {
        let want = |goal: Goal, &start: &Square| goal.with(start, open_cost(start, end));
        let errand = Errand {
            start: end,
            toll: toll(grid, Toll::Leaving),
            goal: starts.iter().fold(Goal::NOWHERE, want),
            targets: starts,
        };
        self.run(grid, &errand, control)
    }

    fn run(&mut self, grid: &Grid, errand: &Errand, control: &Control) -> Result<()> {
        control.report(0, 1)?;
        loop {
            match &mut self.engine {
                Engine::Walk(walk) => return walk.run(grid, errand, control),
                Engine::Sweep(sweep) => {
                    if sweep.run(grid, errand, control)? {
                        return Ok(());
                    }
                    self.engine = Engine::Walk(Walk::new(grid));
                }
            }
        }
    }

    pub fn cost(&self, grid: &Grid, square: Square) -> Option<Cost> {
        match &self.engine {
            Engine::Sweep(sweep) => sweep.value(grid, square).map(|value| NARROW.cost(value)),
            Engine::Walk(walk) => walk.value(grid, square).map(|value| WIDE.cost(value)),
        }
    }

    /// The patches that the search came to. No square outside them has a cost.
    pub fn patches(&self) -> Vec<Patch> {
        match &self.engine {
            Engine::Sweep(sweep) => sweep.patches().collect(),
            Engine::Walk(walk) => walk.patches().collect(),
        }
    }

    /// Writes the costs on `patch`, unless the search never came to it. Entries off the grid mean
    /// nothing.
    #[inline(always)]
    pub fn read(&self, grid: &Grid, patch: Patch, values: &mut PatchValues) -> Option<()> {
        match &self.engine {
            Engine::Sweep(sweep) => {
                let narrow = sweep.rows(grid, patch)?.as_flattened();
                let wanted = &mut values.as_flattened_mut()[..LANES * SIDE.min(grid.height)];
                for (wide, &value) in wanted.iter_mut().zip(narrow) {
                    let widened = widen(value);
                    *wide = if value == FAR { NEVER } else { widened };
                }
            }
            Engine::Walk(walk) => {
                for (line, row) in values.iter_mut().zip(walk.rows(grid, patch)?) {
                    for (wide, value) in line.iter_mut().zip(row) {
                        *wide = value;
                    }
                }
            }
        }
        Some(())
    }

    /// Every square's a and b, as a field holds them.
    pub(super) fn parts(&self, grid: &Grid, control: &Control) -> Result<Vec<[u32; 2]>> {
        let mut parts = Vec::with_capacity(grid.cells.len());
        for y in 0..grid.height {
            if y.is_multiple_of((1 << 16) / grid.width + 1) {
                control.report(y as u64, grid.height as u64)?;
            }
            match &self.engine {
                Engine::Sweep(sweep) => {
                    dispatch!(self.level, _simd => swept_row(sweep, grid, y, &mut parts));
                }
                Engine::Walk(_) => parts.extend((0..grid.width).map(|x| {
                    let cost = self.cost(grid, Square::new(x as i64, y as i64));
                    cost.map_or([UNREACHED; 2], |cost| {
                        [cost.straight as u32, cost.diagonal as u32]
                    })
                })),
            }
        }
        Ok(parts)
    }

    /// After [`Self::inward`], a shortest route from one of its starts. It depends on the board and
    /// the two ends alone.
    pub fn route(&self, grid: &Grid, start: Square) -> Option<Vec<Square>> {
        match &self.engine {
            Engine::Sweep(sweep) => descend(grid, NARROW, start, |at| sweep.value(grid, at)),
            Engine::Walk(walk) => descend(grid, WIDE, start, |at| walk.value(grid, at)),
        }
    }
}

fn toll(grid: &Grid, on_terrain: Toll) -> Toll {
    if grid.has_terrain() {
        on_terrain
    } else {
        Toll::Flat
    }
}

#[inline(always)]
fn swept_row(sweep: &Sweep, grid: &Grid, y: usize, parts: &mut Vec<[u32; 2]>) {
    for x in (0..grid.width).step_by(SIDE) {
        let mut line = [[UNREACHED; 2]; LANES];
        if let Some(rows) = sweep.rows(grid, Patch::of(Square::new(x as i64, y as i64))) {
            for (pair, &value) in line.iter_mut().zip(&rows[y % SIDE]) {
                let [straight, diagonal] = narrow_parts(value);
                let unreached = if value == FAR { UNREACHED } else { 0 };
                *pair = [straight | unreached, diagonal | unreached];
            }
        }
        match grid.width - x {
            SIDE.. => parts.extend_from_slice(&line[..SIDE]),
            width => parts.extend_from_slice(&line[..width]),
        }
    }
}

/// Steps from `start` down to the value 0, and keeps its heading for as long as that is shortest.
fn descend(
    grid: &Grid,
    units: Units,
    start: Square,
    value_at: impl Fn(Square) -> Option<u64>,
) -> Option<Vec<Square>> {
    const COMPASS: [(i64, i64); 8] = [
        (1, 0),
        (1, 1),
        (0, 1),
        (-1, 1),
        (-1, 0),
        (-1, -1),
        (0, -1),
        (1, -1),
    ];
    const GENTLEST_FIRST: [usize; 8] = [0, 1, 7, 2, 6, 3, 5, 4];
    let (mut here, mut left, mut heading) = (start, value_at(start)?, 0);
    let mut route =
        Vec::with_capacity((left / units.straight / u64::from(grid.dearest)) as usize + 1);
    route.push(start);
    while left > 0 {
        (here, left, heading) = GENTLEST_FIRST.iter().find_map(|turn| {
            let heading = (heading + turn) % 8;
            let (dx, dy) = COMPASS[heading];
            let next = here.shifted(dx, dy);
            let terrain = u64::from(grid.cells[grid.open_index(next)?]);
            let price = [units.straight, units.diagonal][heading % 2];
            let rest = value_at(next).filter(|rest| rest + terrain * price == left)?;
            let is_open = |square| grid.cells[grid.index(square)] != 0;
            (is_open(here.shifted(dx, 0)) && is_open(here.shifted(0, dy)))
                .then_some((next, rest, heading))
        })?;
        route.push(here);
    }
    Some(route)
}
