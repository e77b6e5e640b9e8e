//! A part of a board, stored as a board of its own so that it can be searched.

use std::sync::Arc;

use super::area::Area;
use crate::board::Grid;
use crate::distance::formula::Formula;
use crate::piece::{Move, Moves, UNLIMITED};
use crate::{Board, Control, Error, Origin, Piece, Placed, Result, Square, limits};

/// A window that shows no way at all may stop growing here: there is most likely none to find.
const BLIND_SQUARES: u64 = 1 << 24;
/// On a narrow strip it stops sooner, since a search there takes a step at a time.
const BLIND_SIDE: i64 = 1 << 18;

/// The most that one move covers along x, along y, and along both together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach {
    pub x: i64,
    pub y: i64,
    both: i64,
}

impl Reach {
    /// Whether it is a rider that can leave any window in one move.
    pub fn is_unlimited(piece: &Piece) -> bool {
        piece
            .moves(Origin::BottomLeft)
            .iter()
            .any(|m| m.range == UNLIMITED)
    }

    /// It refuses a piece whose reach is unlimited.
    pub fn of(board: &Board, placed: &Placed) -> Result<Self> {
        let moves = placed.piece.moves(board.origin());
        if Self::is_unlimited(&placed.piece) {
            return Err(Error::refused(format!(
                "the {} is a rider, and the {board} is past the limit of 2^28 squares for one",
                placed.piece
            ))
            .with_help("use a board of at most 16384×16384, or cap its range, as in R4"));
        }
        let most = |length: fn(&Move) -> i32| {
            let ride = |m: &Move| i64::from(length(m)) * i64::from(m.range);
            moves.iter().map(ride).fold(0, i64::max)
        };
        Ok(Self {
            x: most(|m| m.dx.abs()),
            y: most(|m| m.dy.abs()),
            both: most(|m| m.dx.abs() + m.dy.abs()),
        })
    }

    /// No trip across `area` from corner to corner takes fewer moves.
    pub fn fewest_moves(self, area: Area) -> i64 {
        let (dx, dy) = area.span();
        let pairs = [(dx, self.x), (dy, self.y), (dx + dy, self.both)];
        pairs
            .iter()
            .filter_map(|&(length, reach)| length.checked_div(reach))
            .fold(0, i64::max)
    }

    /// How far `moves` moves can go along each axis.
    pub fn after(self, moves: i64) -> (i64, i64) {
        (self.x.saturating_mul(moves), self.y.saturating_mul(moves))
    }
}

/// A leaper's distance with no edges or walls, which no board can shorten. For another piece, 0.
pub(crate) fn leaps_between(placed: &Placed, to: Square) -> i64 {
    let formula = Formula::new(&Board::infinite(), &placed.piece);
    let moves = formula.and_then(|formula| formula.distance(placed.square, to));
    moves.unwrap_or(0) as i64
}

pub(crate) struct Window {
    /// The window's squares, with `(0, 0)` for its first.
    pub board: Board,
    pub grid: Arc<Grid>,
    area: Area,
    whole: Area,
}

impl Window {
    /// Refuses an area that is too big. `is_blind` says that a smaller one showed no way at all.
    pub fn check_size(board: &Board, area: Area, is_blind: bool) -> Result<()> {
        let (dx, dy) = area.span();
        if is_blind && (area.square_count() > BLIND_SQUARES || dx.max(dy) >= BLIND_SIDE) {
            return Err(Error::refused(format!(
                "no way was found on the {board}, and looking further is past the limit of 2^24 squares, or 2^18 a side"
            ))
            .with_help("use a board of at most 2^28 squares, such as 16384×16384, which is searched in full"));
        }
        if area.square_count() > limits::STORED_SQUARES {
            return Err(Error::refused(format!(
                "the part of the {board} that must be searched is past the limit of 2^28 squares"
            ))
            .with_help(
                "bring the squares nearer together, use shorter leaps, or use a board of at most 16384×16384; \
                 knights, kings and wazirs with no walls may stand any distance apart",
            ));
        }
        Ok(())
    }

    /// `area` lies on `board`, and is small enough to store.
    pub fn cut(board: &Board, area: Area) -> Result<Self> {
        let (dx, dy) = area.span();
        let (width, height) = (dx as usize + 1, dy as usize + 1);
        let grid = if let Some(walls) = board.sparse_walls() {
            let mut grid = Grid::open(width, height);
            let inside = walls
                .range(area.min..=area.max)
                .filter(|&&wall| area.contains(wall));
            inside.for_each(|wall| grid.block(wall.shifted(-area.min.x, -area.min.y)));
            grid
        } else {
            let whole = board.grid()?;
            let row = |y| &whole.cells[whole.index(Square::new(area.min.x, y))..][..width];
            let rows: Vec<&[u8]> = (area.min.y..=area.max.y).map(row).collect();
            Grid::new(width, height, rows.concat())
        };
        let local = Board::stored(grid, board.origin());
        Ok(Self {
            grid: local.grid()?,
            board: local,
            area,
            whole: Area::of(board),
        })
    }

    /// The board's square where the window's `(0, 0)` is.
    pub fn corner(&self) -> Square {
        self.area.min
    }

    /// The window's own coordinates for a square in it.
    pub fn local(&self, square: Square) -> Square {
        square.shifted(-self.area.min.x, -self.area.min.y)
    }

    /// Those of `squares` that are in the window, in its own coordinates.
    pub fn locals(&self, squares: &[Square]) -> Vec<Square> {
        let inside = squares.iter().filter(|&&square| self.area.contains(square));
        inside.map(|&square| self.local(square)).collect()
    }

    /// The cells from which one move could leave the window, or on which one could enter it.
    pub fn rim(&self, reach: Reach) -> impl Iterator<Item = usize> + '_ {
        let (Area { min, max }, whole) = (self.area, self.whole);
        let (width, height) = (self.grid.width, self.grid.height);
        let band = |is_open: bool, reach: i64, side: usize| {
            if is_open {
                reach.min(side as i64) as usize
            } else {
                0
            }
        };
        let left = band(min.x > whole.min.x, reach.x, width);
        let right = width - band(max.x < whole.max.x, reach.x, width);
        let inner_rows = band(min.y > whole.min.y, reach.y, height)
            ..height - band(max.y < whole.max.y, reach.y, height);
        let row = move |y: usize| {
            let gap = if inner_rows.contains(&y) {
                left..right.max(left)
            } else {
                0..0
            };
            (0..gap.start)
                .chain(gap.end..width)
                .map(move |x| y * width + x)
        };
        (0..height)
            .flat_map(row)
            .filter(|&index| self.grid.cells[index] != 0)
    }

    /// The cells that a piece could reach if it could go anywhere outside the window, and whether
    /// it can get out.
    pub fn within_reach(
        &self,
        moves: &Moves,
        reach: Reach,
        start: Square,
        control: &Control,
    ) -> Result<(Vec<bool>, bool)> {
        let mut seen = vec![false; self.grid.cells.len()];
        self.flood(
            moves,
            [self.grid.index(self.local(start))],
            &mut seen,
            control,
        )?;
        let gets_out = self.rim(reach).any(|index| seen[index]);
        if gets_out {
            self.flood(moves, self.rim(reach), &mut seen, control)?;
        }
        Ok((seen, gets_out))
    }

    fn flood(
        &self,
        moves: &Moves,
        sources: impl IntoIterator<Item = usize>,
        seen: &mut [bool],
        control: &Control,
    ) -> Result<()> {
        let mut frontier: Vec<usize> = sources.into_iter().collect();
        frontier.iter().for_each(|&index| seen[index] = true);
        let mut done = 0;
        while !frontier.is_empty() {
            control.report(done, seen.len() as u64)?;
            done += frontier.len() as u64;
            let squares = frontier.iter().map(|&index| self.grid.square(index));
            let onward = squares.flat_map(|square| self.grid.targets(moves, square));
            let fresh = onward.filter(|&(index, _)| !std::mem::replace(&mut seen[index], true));
            frontier = fresh.map(|(index, _)| index).collect();
        }
        Ok(())
    }
}
