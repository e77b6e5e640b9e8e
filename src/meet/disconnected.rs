//! Finds the cause, once searches have shown that there is no meeting.

use super::pool::Pool;
use super::question::Question;
use super::reach::{allowed_by_tile, first_meeting};
use crate::report::cause::{Cause, Obstacle};
use crate::runtime::memory;
use crate::search::window::Window;
use crate::search::{Direction, Search};
use crate::{Placed, Result, Square};

/// `witnesses` are the groups that [`first_meeting`] gave for the question.
pub(super) fn on_whole_board(
    question: &Question,
    pool: &mut Pool,
    middle: Square,
    mut witnesses: Vec<Vec<usize>>,
) -> Result<Cause> {
    if question.among.is_some() {
        match first_meeting(pool, middle, None)? {
            Ok(_) => {
                let obstacle = in_traits(question, pool, middle, &witnesses, question.among)?;
                return Ok(match question.pieces {
                    [only] => Cause::NoPlace(Some(only.clone()), obstacle),
                    _ => Cause::OnlyElsewhere(obstacle),
                });
            }
            Err(anywhere) => witnesses = anywhere,
        }
    }
    let Pool { groups, graphs, .. } = *pool;
    // The last witnesses are on the first side, and all those before them on the other.
    let mut side_of = memory::filled(groups.all.len(), None)?;
    for (round, alike) in witnesses.iter().enumerate() {
        for &number in alike {
            side_of[number] = Some(usize::from(round + 1 < witnesses.len()));
        }
    }
    let mut sides = [Vec::new(), Vec::new()];
    for (placed, &number) in question.pieces.iter().zip(&groups.of_piece) {
        if let Some(side) = side_of[number] {
            memory::push(&mut sides[side], placed.clone())?;
        }
    }
    if let Some(obstacle) = in_traits(question, pool, middle, &witnesses, None)? {
        return Ok(Cause::Disconnected(sides, Some(obstacle)));
    }
    let searched = witnesses.iter().map(|alike| &groups.all[alike[0]]);
    let stuck = searched.clone().find_map(|group| {
        Obstacle::if_stuck(&graphs[group.kind], &groups.piece_of(group).at(group.start))
    });
    let all_walk = searched
        .clone()
        .all(|group| graphs[group.kind].moves(Direction::Forward).walks());
    Ok(Cause::Disconnected(
        sides,
        stuck.or(all_walk.then_some(Obstacle::Walls)),
    ))
}

/// A witness's size or terrain, without which there would be a meeting on one of `among`.
fn in_traits(
    question: &Question,
    pool: &Pool,
    middle: Square,
    witnesses: &[Vec<usize>],
    among: Option<&[Square]>,
) -> Result<Option<Obstacle>> {
    let groups = pool.groups;
    for blamed in witnesses.iter().map(|alike| groups.all[alike[0]].kind) {
        let has_a_way = |relaxed| {
            let copies = pool.graphs.iter().map(|it| it.with_piece(it.piece()));
            let mut graphs: Vec<_> = copies.collect();
            graphs[blamed] = relaxed;
            let pool = &mut Pool::new(groups, &graphs, pool.progress);
            Ok(first_meeting(pool, middle, among)?.is_ok())
        };
        let obstacle = Obstacle::in_traits(question.board, groups.kinds[blamed].piece, has_a_way)?;
        if obstacle.is_some() {
            return Ok(obstacle);
        }
    }
    Ok(None)
}

/// The cause, if the window shows that no way round outside it could help. `among` is the
/// window's share of the places. A stored board is searched in full instead.
pub(super) fn in_window(
    question: &Question,
    window: &Window,
    pool: &Pool,
    among: Option<&[Square]>,
) -> Result<Option<Cause>> {
    if !question.board.is_vast() {
        return Ok(None);
    }
    let groups = pool.groups;
    let search = &mut Search::default();
    let mut shared = allowed_by_tile(&pool.graphs[0].grid, among)?;
    let mut captive: Option<Placed> = None;
    for group in &groups.all {
        if !window.search_via_outside(
            search,
            &pool.graphs[group.kind],
            group.start,
            pool.progress,
        )? {
            captive
                .get_or_insert_with(|| groups.piece_of(group).at(window.rect.global(group.start)));
        }
        search.keep_reached(&mut shared);
    }
    Ok(match question.among {
        _ if !shared.is_empty() => None,
        None => captive.map(Cause::ShutIn),
        Some(places) => (captive.is_some()
            || among.is_some_and(|inside| inside.len() == places.len()))
        .then(|| question.no_place()),
    })
}
