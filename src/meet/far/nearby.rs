//! A meeting proved inside a window round the pieces.
//!
//! A trip that leaves the window costs at least the piece's *escape*: 1 more than its cheapest way
//! to the rim. So a window's cost, capped at the escape, is never above the true cost, and below
//! the escape it is the true cost. If the best square by capped costs has no capped trip, it is best.

use super::apart;
use super::window::Window;
use super::zoom::{Party, UNSEEN, Zoom};
use crate::distance::{self, Field, UNREACHED};
use crate::meet::cut_off::describe;
use crate::meet::tally::Tally;
use crate::meet::{Meeting, Question, routes};
use crate::{Answer, Cost, Placed, Result, Square};

/// Below this many squares, a search is over before a thread has started.
const WORTH_THREADS: usize = 1 << 15;

/// Tries growing windows until one settles the question, and refuses where none may.
pub(super) fn settle(question: &Question) -> Result<Answer<Meeting>> {
    let mut zoom = Zoom::new(question)?;
    let mut is_blind = false;
    loop {
        Window::check_size(question.board, zoom.area(), is_blind)?;
        let window = Window::cut(question.board, zoom.area())?;
        let doubt = match search(question, &zoom.parties, &window)? {
            Ok(meeting) => return Ok(Answer::Found(meeting)),
            Err(doubt) => doubt,
        };
        is_blind = doubt == UNSEEN;
        if is_blind && let Some(reason) = shut_in(question, &zoom.parties, &window)? {
            return Ok(Answer::impossible(reason));
        }
        zoom.out(doubt);
    }
}

/// The meeting, if windows of at most `budget` squares in all prove it. No piece may be a rider.
pub(super) fn attempt(question: &Question, mut budget: u64) -> Result<Option<Meeting>> {
    let mut zoom = Zoom::new(question)?;
    while let Some(rest) = budget.checked_sub(zoom.area().square_count()) {
        budget = rest;
        let window = Window::cut(question.board, zoom.area())?;
        match search(question, &zoom.parties, &window)? {
            Ok(meeting) => return Ok(Some(meeting)),
            Err(doubt) => zoom.out(doubt),
        }
    }
    Ok(None)
}

/// The meeting if the window proves it, or else the least doubt of any square.
fn search(question: &Question, parties: &[Party], window: &Window) -> Result<Result<Meeting, u8>> {
    let (grid, control) = (&*window.grid, question.control);
    let moved = |placed: &Placed| placed.piece.at(window.local(placed.square));
    let pieces: Vec<Placed> = question.pieces.iter().map(moved).collect();
    let among = question.among.map(|places| window.locals(places));
    let local = Question {
        board: &window.board,
        pieces: &pieces,
        among: among.as_deref(),
        ..*question
    };
    let mut tally = Tally::new(grid, question.objective);
    let mut doubts = vec![0; grid.cells.len()];
    let at_once = if grid.cells.len() < WORTH_THREADS {
        1
    } else {
        control.thread_count()
    };
    let numbered: Vec<_> = parties.iter().enumerate().collect();
    for batch in numbered.chunks(at_once) {
        let fields = control.each(batch.to_vec(), |(number, Party { placed, .. })| {
            let control = control.part(number, parties.len());
            control.report(0, 1)?;
            let moves = placed.piece.moves(question.board.origin());
            distance::field(grid, moves, window.local(placed.square), &control)
        });
        for (field, (_, party)) in fields.into_iter().zip(batch) {
            let mut field = field?;
            cap(&mut field, window.rim(party.reach), &mut doubts);
            tally.add(&field, party.copies);
        }
    }
    let doubt = |square: &Square| doubts[grid.index(*square)];
    let is_sure = |best: &Meeting| {
        best.squares
            .iter()
            .chain([&best.square])
            .all(|square| doubt(square) == 0)
    };
    let Some(meeting) = tally.best(&local, grid).filter(is_sure) else {
        return Ok(Err(match &among {
            Some(places) => places.iter().map(doubt).fold(UNSEEN, u8::min),
            None => doubts.into_iter().fold(UNSEEN, u8::min),
        }));
    };
    let mut meeting = routes::add(&local, grid, meeting)?;
    let Square { x, y } = window.corner();
    for square in meeting.squares.iter_mut().chain([&mut meeting.square]) {
        *square = square.shifted(x, y);
    }
    meeting
        .routes
        .iter_mut()
        .for_each(|route| route.shift(x, y));
    Ok(Ok(meeting))
}

/// Caps `field` at the escape, and raises the doubt of each square that it caps.
fn cap(field: &mut Field, rim: impl Iterator<Item = usize>, doubts: &mut [u8]) {
    let to_rim = rim.filter_map(|index| field.get(index)).min();
    let escape = to_rim.map_or(UNREACHED, |cost| cost.floor() as u32 + 1);
    let is_capped = |trip: u32, doubt: &mut u8| {
        *doubt = (*doubt).max(match trip {
            UNREACHED => UNSEEN,
            _ if trip < escape => 0,
            _ => (trip.ilog2() - escape.ilog2()).max(1) as u8,
        });
        trip >= escape
    };
    match field {
        Field::Whole(trips) => {
            for (trip, doubt) in trips.iter_mut().zip(doubts) {
                if is_capped(*trip, doubt) {
                    *trip = escape;
                }
            }
        }
        Field::Octile(trips) => {
            for (trip, doubt) in trips.iter_mut().zip(doubts) {
                let whole = match *trip {
                    [UNREACHED, _] => UNREACHED,
                    [straight, diagonal] => {
                        Cost::new(straight.into(), diagonal.into()).floor() as u32
                    }
                };
                if is_capped(whole, doubt) && escape != UNREACHED {
                    *trip = [escape, 0];
                }
            }
        }
    }
}

/// Why there is no meeting, if the window shows that no way round outside it could help.
fn shut_in(question: &Question, parties: &[Party], window: &Window) -> Result<Option<String>> {
    let (board, grid) = (question.board, &window.grid);
    let mut shared = vec![true; grid.cells.len()];
    let mut captive = None;
    for &Party { placed, reach, .. } in parties {
        let moves = placed.piece.moves(board.origin());
        let (reached, gets_out) =
            window.within_reach(moves, reach, placed.square, question.control)?;
        shared
            .iter_mut()
            .zip(reached)
            .for_each(|(all, this)| *all &= this);
        captive = captive.or((!gets_out).then_some(placed));
    }
    let Some(places) = question.among else {
        return Ok(captive.filter(|_| !shared.contains(&true)).map(|captive| {
            let captive = describe(board, captive);
            format!("{captive} is shut in, and the others cannot all get to it")
        }));
    };
    let inside = window.locals(places);
    let is_hopeless = (captive.is_some() || inside.len() == places.len())
        && inside.iter().all(|&place| !shared[grid.index(place)]);
    Ok(is_hopeless.then(|| apart::NO_PLACE.to_owned()))
}
