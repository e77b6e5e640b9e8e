//! A meeting in which every start is a wall to the other pieces.
//!
//! Each piece gets a grid of its own, with a wall on every start but its own. It is then an ordinary
//! meeting of pieces that differ, which takes memory and time for the board once for each start.

use std::collections::HashMap;
use std::sync::Arc;

use super::{HeatMap, MeetQuery, Meeting};
use crate::model::board::Rect;
use crate::model::piece::OwnCosts;
use crate::report::explain;
use crate::runtime::{limits, memory};
use crate::{Answer, Cause, Error, Fault, Placed, Result, Square};

pub(super) fn solve(mut query: MeetQuery) -> Result<Answer<Meeting>> {
    query.solid = false;
    query.terms()?;
    let mut walled = Walled::new(&mut query)?;
    let among = walled.places(&query)?;
    if among.as_ref().is_some_and(Vec::is_empty) {
        return why_not(query);
    }
    let restated = MeetQuery {
        among,
        onward: walled.onward.take(),
        pieces: &walled.pieces,
        ..query.clone()
    };
    let Answer::Found(mut meeting) = restated.solve()? else {
        return why_not(query);
    };
    let routes = meeting.routes.iter_mut().zip(query.pieces);
    for (route, placed) in routes.chain(meeting.onward.iter_mut().zip(&query.onward)) {
        route.piece = placed.piece.clone();
    }
    Ok(Answer::Found(meeting))
}

pub(super) fn heat_map(mut query: MeetQuery) -> Result<HeatMap> {
    query.solid = false;
    let walled = Walled::new(&mut query)?;
    let whole = Rect::of(query.board.size());
    let restated = MeetQuery {
        pieces: &walled.pieces,
        onward: walled.onward,
        ..query
    };
    let heat = restated.heat_map()?;
    // Every other start is a wall to the pieces of this one.
    let start = walled.starts[0];
    let cost = move |square| heat.get(square).filter(|_| square != start);
    Ok(HeatMap::of_lookup(whole, cost))
}

/// The starts are to blame, unless there is no meeting even if they are not solid.
fn why_not(mut query: MeetQuery) -> Result<Answer<Meeting>> {
    if query.places.is_some() {
        // Any places will do, however dear.
        query.gap = f64::MAX;
    }
    let board = query.board;
    Ok(match query.routes(false).all(false).solve()? {
        Answer::Found(_) => explain::answer(board, Err(Cause::SolidStarts)),
        impossible => impossible,
    })
}

struct Walled {
    /// Sorted, with no repeats.
    starts: Vec<Square>,
    pieces: Vec<Placed>,
    /// To it too, every start is a wall, but for its goal.
    onward: Option<Placed>,
}

impl Walled {
    fn new(query: &mut MeetQuery) -> Result<Self> {
        query.question()?;
        let board = query.board;
        board.check_stored()?;
        let mut starts = memory::collect(query.pieces.iter().map(|placed| placed.square))?;
        starts.sort_unstable();
        starts.dedup();
        let squares = Rect::of(board.size()).square_count();
        if squares.saturating_mul(starts.len() as u64) > limits::STORED_SQUARES {
            let message = format!(
                "each solid start takes a copy of the {board}, and {} are past the limit of 2^28 squares in all",
                starts.len()
            );
            return Err(Error::refused(message).with_help("use fewer starts, or a smaller board"));
        }

        let mut grounds = HashMap::new();
        let mut pieces = Vec::new();
        for Placed { piece, square } in query.pieces.iter().chain(&query.onward) {
            let own = *square;
            let key = (piece.mover(), own);
            if let Some(ground) = grounds.get(&key) {
                memory::push(&mut pieces, piece.on_ground(ground).at(own))?;
                continue;
            }
            query.control.report(0, 1)?;
            let others = starts.iter().copied().filter(|&start| start != own);
            let grid = board.grid_with_walls(piece, others)?;
            if grid.open_index(own).is_none() {
                let message = format!(
                    "the {piece} on {} has no room: it would cover the solid start of another piece",
                    board.label(own)
                );
                return Err(Error::bad_input(message)
                    .with_fault(Fault::Closed(own))
                    .with_help("move the pieces apart, or use a smaller size"));
            }
            let ground = Arc::new(OwnCosts::AmongStarts { own, grid });
            memory::push(&mut pieces, piece.on_ground(&ground).at(own))?;
            memory::insert(&mut grounds, key, ground)?;
        }
        let onward = query.onward.as_ref().and_then(|_| pieces.pop());
        Ok(Self {
            starts,
            pieces,
            onward,
        })
    }

    /// The squares that may be met on, or `None` where the walls already keep a meeting off the starts.
    fn places(&self, query: &MeetQuery) -> Result<Option<Vec<Square>>> {
        let grids = self.pieces.iter().map(|it| query.board.grid_for(&it.piece));
        let grids = memory::try_collect(grids)?;
        let is_place = |square: &Square| {
            self.starts.binary_search(square).is_err()
                && grids.iter().any(|grid| grid.open_index(*square).is_some())
        };
        let places = match &query.among {
            Some(given) => memory::collect(given.iter().copied().filter(is_place))?,
            None if self.starts.len() > 1 && query.places.unwrap_or(1) == 1 => return Ok(None),
            None => memory::collect(grids[0].rect().squares().filter(is_place))?,
        };
        Ok(Some(places))
    }
}
