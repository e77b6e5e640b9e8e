//! Late starters, and several given places.

use std::time::Duration;

use fastrand::Rng;
use knightmeet::{Answer, Board, Cause, Fault, Objective, Piece, Placed, Plan, Square, meet};

use crate::crowded::{Share, crowd, tiny_crowd};
use crate::min_cost_flow::{self, Crowd};
use crate::support::{board, plans, random};
use crate::{OBJECTIVES, checked_plan, joint};

/// Gives about a third of the pieces a delay of up to `most`.
fn delay_some(rng: &mut Rng, pieces: &mut [Placed], most: u8) {
    for placed in pieces {
        if rng.u8(..3) == 0 {
            placed.piece = placed.piece.with_delay(rng.u8(1..=most)).unwrap();
        }
    }
}

/// Each is a column of the top row, and a delay.
fn wazirs(pieces: &[(i64, u32)]) -> Vec<Placed> {
    let wazir: Piece = "wazir".parse().unwrap();
    let late = |&(x, delay): &(i64, u32)| wazir.with_delay(delay).unwrap().at((x, 0));
    pieces.iter().map(late).collect()
}

/// The best plan for `places`, once it has been replayed, with no piece passing over any of them.
fn plan_to(
    board: &Board,
    pieces: &[Placed],
    places: &[Square],
    objective: Objective,
) -> Option<Plan> {
    let query = meet(board, pieces).objective(objective).among(places);
    let answer = query
        .places(places.len())
        .solve_without_collisions(Duration::MAX);
    let plan = answer.unwrap().found()?;
    plans::replay_plan(board, pieces, &plan);
    let paths: Vec<Vec<Square>> = plan
        .routes
        .iter()
        .map(|it| it.squares().collect())
        .collect();
    let paths: Vec<&[Square]> = paths.iter().map(Vec::as_slice).collect();
    plans::replay_paths(board, pieces, places, &paths);
    assert_eq!(plan.lower_bound, Some(plan.cost));
    Some(plan)
}

/// Whether collisions change the total.
fn check_places(
    board: &Board,
    pieces: &[Placed],
    places: &[Square],
    costs: Option<[u64; 2]>,
) -> bool {
    let ordinary = min_cost_flow::unhindered(&Crowd::new(board, pieces).fields, pieces, places);
    for (column, objective) in OBJECTIVES.into_iter().enumerate() {
        let plan = plan_to(board, pieces, places, objective);
        assert_eq!(
            plan.map(|plan| (plan.cost, plan.cost_with_collisions.unwrap())),
            costs
                .zip(ordinary)
                .map(|(a, b)| (a[column].into(), b[column].into())),
            "{objective:?} to {places:?} for {pieces:?} on the {board:?}"
        );
    }
    costs != ordinary
}

#[test]
fn late_starters_agree_with_a_min_cost_flow_on_every_square() {
    let mut share = Share::default();
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let (board, mut pieces) = crowd(rng, 3..=6, 4..=14);
        delay_some(rng, &mut pieces, [3, 14][seed as usize % 2]);
        let costs = min_cost_flow::costs(&board, &pieces, None);
        share.compare(rng, &board, &pieces, &costs);
    }
    assert!(3 * share.changed > share.asked, "{share:?}");
}

#[test]
fn given_places_agree_with_a_min_cost_flow() {
    let mut changed = 0;
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let (board, mut pieces) = match seed % 30 {
            0 | 1 => crowd(rng, 12..=16, 40..=60),
            _ => crowd(rng, 3..=8, 6..=20),
        };
        if seed % 2 == 0 {
            delay_some(rng, &mut pieces, 12);
        }
        let places: Vec<_> = (0..rng.usize(1..=4))
            .map(|_| random::open_square(rng, &board))
            .collect();
        let costs = Crowd::new(&board, &pieces).costs(&places);
        changed += usize::from(check_places(&board, &pieces, &places, costs));
    }
    assert!(changed > 50, "{changed}");
}

#[test]
fn tiny_boards_agree_with_a_joint_search() {
    let mut changed = 0;
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let (board, mut pieces) = tiny_crowd(rng);
        delay_some(rng, &mut pieces, 4);
        let places: Vec<_> = (0..rng.usize(1..=2))
            .map(|_| pieces[rng.usize(..pieces.len())].square)
            .collect();
        let [total, longest] = OBJECTIVES.map(|it| joint::cost(&board, &pieces, &places, it));
        let costs = total.zip(longest).map(<[u64; 2]>::from);
        changed += usize::from(check_places(&board, &pieces, &places, costs));
    }
    assert!(changed > 15, "{changed}");
}

/// A failed search for each step of such a delay would take hours.
#[test]
fn a_late_starter_bars_a_corridor_for_as_long_as_it_stands() {
    let pieces = wazirs(&[(0, 0), (2, 200_000)]);
    let costs = OBJECTIVES.map(|objective| {
        let among = [Square::new(4, 0)];
        checked_plan(&board("....."), &pieces, objective, Some(&among), false)
            .unwrap()
            .cost
    });
    assert_eq!(costs, [400_005, 200_003]);
}

#[test]
fn a_late_starter_on_the_meeting_square_counts_its_delay_and_bars_no_one() {
    let pieces = wazirs(&[(0, 0), (1, 5)]);
    let among = [pieces[1].square];
    let plan = checked_plan(&board(".."), &pieces, Objective::Total, Some(&among), false).unwrap();
    assert_eq!(plan.cost, 6);
    assert_eq!((plan.routes[1].moves, plan.routes[1].waits), (0, 5));
}

#[test]
fn a_piece_that_reaches_no_place_is_named() {
    let (board, pieces) = (board("..#.."), wazirs(&[(0, 0), (3, 0)]));
    let query = meet(&board, &pieces).among(&[(0, 0), (1, 0)]).places(2);
    let Ok(Answer::Impossible(reason)) = query.solve_without_collisions(Duration::MAX) else {
        panic!("the wall is in the way");
    };
    assert_eq!(
        *reason.cause(),
        Cause::NoPlace(Some(pieces[1].clone()), None)
    );
}

#[test]
fn a_choice_of_places_and_odd_delays_are_refused() {
    let board = board(".....");
    let plain = wazirs(&[(0, 0), (1, 0)]);
    let fractional = [plain[0].piece.with_delay(0.5).unwrap().at((0, 0))];
    let endless = [plain[0].piece.with_delay(1e30).unwrap().at((0, 0))];
    let on_one_start = wazirs(&[(0, 0), (0, 3)]);
    let three = [(2, 0), (3, 0), (4, 0)];
    for (query, fault) in [
        (meet(&board, &plain).places(2), Fault::Unsupported),
        (
            meet(&board, &plain).places(2).among(&three),
            Fault::Unsupported,
        ),
        (meet(&board, &fractional), Fault::Unsupported),
        (meet(&board, &endless), Fault::PastLimit),
        (
            meet(&board, &on_one_start).objective(Objective::Longest),
            Fault::Invalid,
        ),
    ] {
        let error = query.solve_without_collisions(Duration::MAX).unwrap_err();
        assert_eq!(*error.fault(), fault, "{error}");
    }
}
