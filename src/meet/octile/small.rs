//! A few walkers on a board of one patch, where ruling squares out costs more than it saves.

use fearless_simd::{Level, dispatch};

use super::block::Block;
use crate::board::Grid;
use crate::distance::octile::{Goal, LANES, NEVER, Patch, SIDE, Search, WIDE};
use crate::meet::{Meeting, Question};
use crate::{Result, Square};

const MOST_PIECES: usize = 12;

pub(super) fn suits(question: &Question, grid: &Grid) -> bool {
    grid.width.max(grid.height) <= SIDE && question.pieces.len() <= MOST_PIECES
}

pub(super) fn solve(level: Level, question: &Question, grid: &Grid) -> Result<Option<Meeting>> {
    let (patch, control) = (Patch::of(Square::default()), question.control);
    let mut block = Block::new(grid, patch, question.among);
    let (mut search, mut trips) = (Search::new(grid, level), [[NEVER; LANES]; SIDE]);
    for placed in question.pieces {
        search.outward(grid, placed.square, Goal::EVERYWHERE, control)?;
        dispatch!(level, _simd => {
            search.read(grid, patch, &mut trips);
            block.count(grid, question.objective, &trips);
        });
    }
    let value = dispatch!(level, _simd => block.least());
    if value == NEVER {
        return Ok(None);
    }
    let mut meeting = question.meeting(WIDE.cost(value), block.squares_at(grid, value).collect());
    if question.routes {
        let starts: Vec<Square> = question.pieces.iter().map(|placed| placed.square).collect();
        search.inward(grid, &starts, meeting.square, control)?;
        let route = |placed| search.route_of(grid, placed);
        meeting.routes = question.pieces.iter().filter_map(route).collect();
    }
    Ok(Some(meeting))
}
