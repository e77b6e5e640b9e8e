//! Leapers on a board of at most 64 squares, where a set of squares is one word.

use super::{Meeting, Question};
use crate::board::Grid;
use crate::distance::tiles::{self, descend};
use crate::piece::Moves;
use crate::{Piece, Route, Square};

const SQUARES: usize = u64::BITS as usize;
/// Enough for two leapers in one piece.
const MOST_MOVES: usize = 16;

pub(super) fn suits(question: &Question, grid: &Grid) -> bool {
    let suits = |moves: &Moves| moves.len() <= MOST_MOVES && tiles::suits(grid, moves);
    let mut all_moves = question
        .pieces
        .iter()
        .map(|placed| placed.piece.moves(question.board.origin()));
    grid.cells.len() <= SQUARES && all_moves.all(suits)
}

pub(super) fn solve(question: &Question, grid: &Grid) -> Option<Meeting> {
    let origin = question.board.origin();
    let mut leaps = Leaps::new(grid, &question.pieces[0].piece, question);
    let mut allowed = question.among.map_or(u64::MAX, |places| {
        places
            .iter()
            .fold(0, |set, &place| set | 1 << grid.index(place))
    });
    let mut costs = [0_u32; SQUARES];
    for placed in question.pieces {
        leaps.change_to(grid, &placed.piece, question);
        let count_in =
            |index: usize, trip| costs[index] = question.objective.combine(costs[index], trip);
        allowed &= spread(
            grid.index(placed.square),
            |front| leaps.forwards(front),
            count_in,
        );
    }
    let least = members(allowed).map(|index| costs[index]).min()?;
    let ties = members(allowed)
        .filter(|&index| costs[index] == least)
        .map(|index| grid.square(index));
    let mut meeting = question.meeting(u64::from(least).into(), ties.collect());
    if question.routes {
        let mut left = [None; SQUARES];
        meeting.routes.reserve_exact(question.pieces.len());
        for (number, placed) in question.pieces.iter().enumerate() {
            if leaps.change_to(grid, &placed.piece, question) || number == 0 {
                left.fill(None);
                spread(
                    grid.index(meeting.square),
                    |front| leaps.backwards(front),
                    |index, trip| left[index] = Some(trip),
                );
            }
            let distance_at = |square: Square| left[square.index_in(grid.width, grid.height)?];
            let squares = descend(grid, placed.piece.moves(origin), placed.square, distance_at)?;
            meeting
                .routes
                .push(Route::on_grid(grid, &placed.piece, squares));
        }
    }
    Some(meeting)
}

/// Breadth-first search, a whole front at a time. It returns all the squares that it reached.
#[inline]
fn spread(start: usize, step: impl Fn(u64) -> u64, mut reach: impl FnMut(usize, u32)) -> u64 {
    let (mut front, mut seen, mut distance) = (1 << start, 0, 0);
    while front != 0 {
        members(front).for_each(|index| reach(index, distance));
        seen |= front;
        (front, distance) = (step(front) & !seen, distance + 1);
    }
    seen
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        (index < SQUARES).then_some(index)
    })
}

/// For each move of one kind: the squares that it can be played from, and how far it turns a word.
struct Leaps<'a> {
    kind: &'a Piece,
    list: [(u64, u32); MOST_MOVES],
    count: usize,
}

impl<'a> Leaps<'a> {
    fn new(grid: &Grid, kind: &'a Piece, question: &Question) -> Self {
        let (width, height) = (grid.width as i32, grid.height as i32);
        let open = grid
            .cells
            .iter()
            .rev()
            .fold(0, |set, &cell| set << 1 | u64::from(cell));
        let first_column = (0..height).fold(0, |set, y| set | 1_u64 << (y * width));
        let turn = |dx: i32, dy: i32| (dy * width + dx) as u32 % u64::BITS;
        // The bits from `start` up to `end`, which is the greater.
        let between = |start: i32, end: i32| u64::MAX >> (64 - (end - start)) << start;
        let mut leaps = Self {
            kind,
            list: [(0, 0); MOST_MOVES],
            count: 0,
        };
        for played in kind.moves(question.board.origin()).iter() {
            let (dx, dy) = (played.dx, played.dy);
            if dx.abs() < width && dy.abs() < height {
                let columns = between((-dx).max(0), width - dx.max(0)) * first_column;
                let rows = between((-dy).max(0) * width, (height - dy.max(0)) * width);
                let needed = played.passes.iter().copied().chain([(dx, dy)]);
                let from = needed.fold(open & columns & rows, |from, (x, y)| {
                    from & open.rotate_right(turn(x, y))
                });
                leaps.list[leaps.count] = (from, turn(dx, dy));
                leaps.count += 1;
            }
        }
        leaps
    }

    /// Changes to `kind`, and says whether that was a change.
    fn change_to(&mut self, grid: &Grid, kind: &'a Piece, question: &Question) -> bool {
        let changes = self.kind != kind;
        if changes {
            *self = Self::new(grid, kind, question);
        }
        changes
    }

    fn forwards(&self, front: u64) -> u64 {
        self.list[..self.count]
            .iter()
            .fold(0, |set, &(from, turn)| {
                set | (front & from).rotate_left(turn)
            })
    }

    fn backwards(&self, front: u64) -> u64 {
        self.list[..self.count]
            .iter()
            .fold(0, |set, &(from, turn)| {
                set | front.rotate_right(turn) & from
            })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::sum;
    use super::*;
    use crate::support::{checker, random};
    use crate::{Control, Objective};

    #[test]
    fn it_equals_one_search_for_each_piece() {
        let kinds = [
            "knight",
            "king",
            "wazir",
            "camel",
            "horse",
            "elephant",
            "fN",
            "fsW",
            "nZ",
            "steps:-1,0/2,1/2,-3",
        ];
        for seed in 0..3000 {
            let rng = &mut Rng::with_seed(seed);
            let short = rng.u64(1..=8);
            let long = if rng.bool() {
                64 / short
            } else {
                rng.u64(1..=64 / short)
            };
            let (width, height) = if rng.bool() {
                (short, long)
            } else {
                (long, short)
            };
            let board = &random::board(rng, width, height, seed as u8 % 30, 1);
            let pieces: &Vec<_> = &(0..rng.usize(1..5))
                .map(|_| random::placed(rng, board, &kinds))
                .collect();
            let place = [random::open_square(rng, board)];
            let objective = if rng.bool() {
                Objective::Total
            } else {
                Objective::Longest
            };
            let among = (seed % 4 == 0).then_some(&place[..]);
            let question = &Question {
                board,
                pieces,
                objective,
                all: true,
                among,
                routes: true,
                control: &Control::new(),
            };
            let grid = &board.grid().unwrap();
            assert!(suits(question, grid));
            let found = solve(question, grid)
                .inspect(|meeting| checker::replay_meeting(board, pieces, meeting));
            let best = |meeting: Meeting| (meeting.cost, meeting.squares);
            assert_eq!(
                found.map(best),
                sum::solve(question, grid).unwrap().map(best),
                "seed {seed}"
            );
        }
    }
}
