//! The part of a board that a picture shows, and where its squares are drawn.

use super::markup::{Point, point};
use crate::model::board::Rect;
use crate::{Board, HexLayout, Square};

/// In pixels: the side of a square on a small board, and the longer side of a large board.
const LARGEST_SQUARE: f64 = 56.0;
pub(super) const LONGEST_SIDE: f64 = 768.0;
/// A strip is at least 8 times as long as it is wide. It is drawn longer, and stretched if thin.
const LONGEST_STRIP: f64 = 1200.0;
const THINNEST_STRIP: f64 = 48.0;
/// Squares of this size or more are whole pixels, which keeps their edges sharp.
pub(super) const SHARP_SQUARE: f64 = 3.0;
/// Squares of this size or more are drawn as shapes, and never stretched.
pub(super) const SHAPED_SQUARE: f64 = 10.0;

/// The longest sides, in squares, of an open board and of a map that are always shown whole.
const WHOLE_BOARD: u64 = 32;
const WHOLE_MAP: u64 = 1024;
const SMALLEST_REGION: i64 = 8;

/// Shoved rows, or columns, interlock: they are √3/2 as far apart as two neighbouring hexes.
const HEX_PITCH: f64 = 0.866_025_403_784_438_6;

pub(super) struct View<'a> {
    pub board: &'a Board,
    /// The first column and the last rank, both from 0. Ranks count upwards on any board.
    pub left: i64,
    pub top: i64,
    pub columns: i64,
    pub rows: i64,
    /// From one column and one row to the next, in pixels: the width and height of a square.
    pub square: Point,
    pub is_stretched: bool,
}

impl<'a> View<'a> {
    /// All of a finite board.
    pub fn whole(board: &'a Board) -> Self {
        let (width, height) = board.size().unwrap_or((1, 1));
        Self::new(board, (0, width as i64), (0, height as i64))
    }

    /// All of a small board, or the region of a large one that holds `squares`.
    pub fn around(board: &'a Board, squares: impl Iterator<Item = Square>) -> Self {
        let longest = board.sparse_walls().map_or(WHOLE_MAP, |_| WHOLE_BOARD);
        match is_within(board, longest) {
            true => Self::whole(board),
            false => Self::close_up(board, squares),
        }
    }

    /// The same, but a map counts as large as soon as an open board does.
    pub fn close_up(board: &'a Board, squares: impl Iterator<Item = Square>) -> Self {
        if is_within(board, WHOLE_BOARD) {
            return Self::whole(board);
        }
        let (mut least, mut most) = ([i64::MAX; 2], [i64::MIN; 2]);
        for square in squares {
            for (axis, value) in [square.x, board.rank_of_row(square.y)]
                .into_iter()
                .enumerate()
            {
                least[axis] = least[axis].min(value);
                most[axis] = most[axis].max(value);
            }
        }
        if least > most {
            (least, most) = ([0; 2], [0; 2]);
        }
        let spans = [0, 1].map(|axis| most[axis] - least[axis] + 1);
        let widest = spans[0].max(spans[1]);
        let range = |axis: usize, side: Option<u64>| {
            let length =
                (spans[axis] + 2 * (widest / 16).max(1)).max(SMALLEST_REGION.max(widest / 3));
            let start = least[axis] - (length - spans[axis]) / 2;
            side.map_or((start, length), |side| {
                let length = length.min(side as i64);
                (start.clamp(0, side as i64 - length), length)
            })
        };
        let (width, height) = board.size().unzip();
        Self::new(board, range(0, width), range(1, height))
    }

    fn new(board: &'a Board, (left, columns): (i64, i64), (bottom, rows): (i64, i64)) -> Self {
        let (short, long) = (columns.min(rows), columns.max(rows));
        let room = if long >= 8 * short {
            LONGEST_STRIP
        } else {
            LONGEST_SIDE
        };
        let side = (room / long as f64).min(LARGEST_SQUARE);
        let extent = |count: i64| {
            let least = if side < SHAPED_SQUARE {
                THINNEST_STRIP / count.max(3) as f64
            } else {
                0.0
            };
            let extent = side.max(least);
            if extent >= SHARP_SQUARE {
                extent.floor()
            } else {
                extent
            }
        };
        let (width, height) = (extent(columns), extent(rows));
        let square = match board.hexes().map(HexLayout::shoves_rows) {
            None => point(width, height),
            Some(true) => point(width, height * HEX_PITCH),
            Some(false) => point(width * HEX_PITCH, height),
        };
        Self {
            board,
            left,
            top: bottom + rows - 1,
            columns,
            rows,
            square,
            is_stretched: width != height,
        }
    }

    /// The shorter side of a square, in pixels.
    pub fn side(&self) -> f64 {
        self.square.x.min(self.square.y)
    }

    pub fn size(&self) -> Point {
        let Point { x, y } = self.square;
        let overhang = match self.board.hexes().map(HexLayout::shoves_rows) {
            None => point(0.0, 0.0),
            Some(true) => point(x / 2.0, y / 3.0),
            Some(false) => point(x / 3.0, y / 2.0),
        };
        point(x * self.columns as f64, y * self.rows as f64) + overhang
    }

    /// The column and the row of `square` as drawn, from the view's top left.
    #[inline]
    pub fn place(&self, square: Square) -> (i64, i64) {
        (
            square.x - self.left,
            self.top - self.board.rank_of_row(square.y),
        )
    }

    #[inline]
    pub fn square_at(&self, column: i64, row: i64) -> Square {
        Square::new(self.left + column, self.board.rank_of_row(self.top - row))
    }

    pub fn centre(&self, square: Square) -> Point {
        let (column, row) = self.place(square);
        let inset = self.inset(square);
        point(
            (column as f64 + inset.x) * self.square.x,
            (row as f64 + inset.y) * self.square.y,
        )
    }

    /// How far into its column and its row the centre of `square` lies.
    fn inset(&self, square: Square) -> Point {
        let Some(layout) = self.board.hexes() else {
            return point(0.5, 0.5);
        };
        let along = if layout.shoves(square) { 1.0 } else { 0.5 };
        match layout.shoves_rows() {
            true => point(along, 2.0 / 3.0),
            false => point(2.0 / 3.0, along),
        }
    }

    /// Each square that shares an edge with `square`, and the ends of that edge.
    pub fn edges(&self, square: Square) -> impl Iterator<Item = (Square, [Point; 2])> {
        let centre = self.centre(square);
        let around = Rect::at(square).grown(1, 1).squares();
        let neighbours = around.filter(move |&other| self.board.squared_gap(square, other) == 1);
        neighbours.map(move |neighbour| {
            let way = self.centre(neighbour) - centre;
            let half = match self.board.hexes() {
                Some(_) => way.turned() * (0.25 / HEX_PITCH),
                None if neighbour.x == square.x => point(self.square.x / 2.0, 0.0),
                None => point(0.0, self.square.y / 2.0),
            };
            let middle = centre + way * 0.5;
            (neighbour, [middle - half, middle + half])
        })
    }

    /// Every square, row by row as drawn.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| self.square_at(column, row)))
    }

    /// What a reader must know to read the view rightly.
    pub fn notes(&self) -> Vec<String> {
        let Self {
            columns,
            rows,
            board,
            ..
        } = *self;
        let mut notes = Vec::new();
        if board.size() != Some((columns as u64, rows as u64)) {
            notes.push(format!(
                "Only {columns}×{rows} squares of the {board} are shown."
            ));
        }
        if self.is_stretched {
            notes.push("The two axes have different scales.".to_owned());
        }
        notes
    }
}

fn is_within(board: &Board, side: u64) -> bool {
    (board.size()).is_some_and(|(width, height)| width.max(height) <= side)
}
