//! One piece's costs from or to some squares: what distances and flow fields share.

use crate::model::board::Rect;
use crate::runtime::memory;
use crate::search::window::{Allowance, Window};
use crate::search::{Direction, Extent, Field, MoveGraph, Progress, Request, Search, UNREACHED};
use crate::{Board, Control, Cost, Error, Piece, Result, Square};

#[derive(Clone, Debug)]
pub(crate) struct TableQuery<'a> {
    pub board: &'a Board,
    pub piece: &'a Piece,
    pub sources: &'a [Square],
    pub within: f64,
    pub control: Option<Control>,
}

/// It holds only a window of the board, outside which no square has a cost.
#[derive(Clone)]
pub(crate) struct CostTable {
    pub size: (u64, u64),
    pub window: Rect,
    pub field: Field,
    /// The greatest cost that was asked for, if there was one.
    pub within: Option<f64>,
}

impl<'a> TableQuery<'a> {
    pub fn new(board: &'a Board, piece: &'a Piece, sources: &'a [Square]) -> Self {
        Self {
            board,
            piece,
            sources,
            within: f64::INFINITY,
            control: None,
        }
    }

    /// The costs, and the graph of their window. The sources must be open, and at least one.
    pub fn solve(&self, direction: Direction, control: &Control) -> Result<(CostTable, MoveGraph)> {
        if self.within.is_nan() || self.within < 0.0 {
            let error = Error::bad_input(format!("no square is within {}", self.within));
            return Err(error.with_help("give a cost of 0 or more"));
        }
        self.board.check_stored()?;
        let window = self.window()?;
        let (graph, window) = (window.graph(self.piece)?, window.rect);
        let sources = self.sources.iter().map(|&source| window.local(source));
        let within = Some(self.within).filter(|within| within.is_finite());
        let request = Request {
            graph: &graph,
            direction,
            sources: &memory::collect(sources)?,
            extent: within.map_or(Extent::Everywhere, Extent::Within),
        };
        let (mut search, progress) = (Search::default(), &Progress::new(control, 2));
        search.run(&request, progress)?;
        let mut field = Field::read(&search, &graph, progress)?;
        if let Some(within) = within {
            // A search may run past its cut-off, and what it finds there is not exact.
            for index in 0..field.straight.len() {
                if field.get(index).is_some_and(|cost| cost.to_f64() > within) {
                    field.straight[index] = UNREACHED;
                }
            }
        }
        let table = CostTable {
            size: self.board.size().unwrap_or_default(),
            window,
            field,
            within,
        };
        Ok((table, graph))
    }

    /// Every move costs at least 1, so `within` bounds how far from its source a route can go.
    fn window(&self) -> Result<Window<'a>> {
        let Rect { min, max } = Rect::bounding(self.sources.iter().copied());
        let trip = |start| Allowance {
            piece: self.piece,
            start,
            least: self.within as u64,
            spare: 0,
        };
        match self.within.is_finite() {
            true => Window::holding(self.board, &[min, max].map(trip), None, 2),
            false => Ok(Window::whole(self.board)),
        }
    }
}

impl CostTable {
    /// Where `square` is in the field.
    #[inline]
    pub fn index(&self, square: Square) -> Option<usize> {
        let inside = self
            .window
            .contains(square)
            .then(|| self.window.local(square))?;
        Some((inside.y * self.window.width() + inside.x) as usize)
    }

    #[inline]
    pub fn get(&self, square: Square) -> Option<Cost> {
        self.field.get(self.index(square)?)
    }

    /// The index of every square of the board, row by row.
    #[inline]
    pub fn indices(&self) -> impl ExactSizeIterator<Item = Option<usize>> {
        let (width, count) = (self.size.0 as usize, (self.size.0 * self.size.1) as usize);
        let is_whole = self.field.straight.len() == count;
        (0..count).map(move |index| match is_whole {
            true => Some(index),
            false => self.index(Square::new((index % width) as i64, (index / width) as i64)),
        })
    }

    #[inline]
    pub fn costs(&self) -> impl ExactSizeIterator<Item = Option<Cost>> {
        self.indices().map(|index| self.field.get(index?))
    }

    /// The square at an index of the field.
    #[inline]
    fn square(&self, index: u32) -> Square {
        let width = self.window.width() as u32;
        (self.window).global(Square::new((index % width).into(), (index / width).into()))
    }

    /// The squares that have a cost, row by row.
    pub fn reached(&self) -> impl Iterator<Item = (Square, Cost)> {
        let indices = 0..self.field.straight.len();
        indices
            .filter_map(|index| Some((self.field.get(index)?, index)))
            .map(|(cost, index)| (self.square(index as u32), cost))
    }
}

impl PartialEq for CostTable {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.reached().eq(other.reached())
    }
}

impl Eq for CostTable {}
