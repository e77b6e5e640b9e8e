//! The rules one by one, and what is refused.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use fastrand::Rng;
use knightmeet::{Answer, Board, Cause, Control, Fault, MeetQuery, Meeting, Placed, Square, meet};

use crate::support::board;
use crate::{OBJECTIVES, placed};

fn found(query: MeetQuery) -> Meeting {
    query.solve().unwrap().found().unwrap()
}

fn scattered(kind: &str, count: usize, side: i64) -> Vec<Placed> {
    let mut rng = Rng::with_seed(1);
    let square = |_| (rng.i64(0..side), rng.i64(0..side));
    placed(kind, &(0..count).map(square).collect::<Vec<_>>())
}

#[test]
fn one_place_is_the_ordinary_meeting_even_on_the_infinite_board() {
    let board = Board::infinite();
    let pieces = placed("knight", &[(56, 10), (27, 71), (81, 51)]);
    let meeting = found(meet(&board, &pieces).places(1));
    assert_eq!(
        (meeting.cost, meeting.lower_bound),
        (46.into(), Some(46.into()))
    );
    assert_eq!(meeting.places, [meeting.square]);
    assert!(meeting.routes.iter().all(|route| route.place == Some(0)));
}

#[test]
fn with_places_to_spare_every_piece_stays_and_only_delays_count() {
    let mut pieces = placed("knight", &[(7, 7), (0, 0), (0, 0)]);
    pieces.extend(placed("knight:delay=5", &[(3, 3)]));
    for objective in OBJECTIVES {
        let meeting = found(
            meet(&Board::default(), &pieces)
                .objective(objective)
                .places(9),
        );
        assert_eq!(meeting.cost, 5);
        assert_eq!(meeting.places, [(0, 0), (3, 3), (7, 7)].map(Square::from));
    }
}

#[test]
fn with_every_given_square_allowed_each_piece_goes_to_its_nearest() {
    let (board, pieces) = (
        Board::new(30, 1).unwrap(),
        placed("wazir", &[(0, 0), (12, 0), (15, 0)]),
    );
    for objective in OBJECTIVES {
        let query = meet(&board, &pieces).objective(objective).places(3);
        let meeting = found(query.among(&[(10, 0), (13, 0), (15, 0)]));
        assert!(
            meeting
                .routes
                .iter()
                .map(|route| route.moves)
                .eq([10, 1, 0])
        );
    }
}

#[test]
fn the_places_do_not_depend_on_how_many_routes_are_asked_for() {
    let (board, pieces) = (Board::new(30, 30).unwrap(), scattered("king", 20, 30));
    let mut whole = found(meet(&board, &pieces).places(3));
    for count in [5, 0] {
        whole.routes.truncate(count);
        assert_eq!(
            found(meet(&board, &pieces).places(3).first_routes(count)),
            whole
        );
    }
}

#[test]
fn a_route_heads_straight_for_its_own_place() {
    let pieces = placed("king", &[(0, 0), (2, 7)]);
    let meeting = found(
        meet(&Board::default(), &pieces)
            .places(2)
            .among(&[(0, 0), (7, 7)]),
    );
    assert!(meeting.routes[1].squares().all(|square| square.y == 7));
}

/// A short trip is stored in 16 bits, and these are longer.
#[test]
fn long_trips_are_exact() {
    let board = Board::from_costs(1000, 1, vec![255; 1000]).unwrap();
    for kind in ["wazir", "octile"] {
        let pieces = placed(kind, &[(0, 0), (1, 0), (400, 0), (999, 0)]);
        assert_eq!(found(meet(&board, &pieces).places(2)).cost, 400 * 255);
    }
}

/// Millions of choices tie, and √2 leaves no whole step for a bound to round up to.
#[test]
fn ties_on_an_open_board_are_proved() {
    let board = Board::new(60, 60).unwrap();
    let pairs = [(0, 0), (45, 0), (0, 50), (45, 50)].map(|(x, y)| [(x, y), (x + 14, y + 7)]);
    let meeting = found(meet(&board, &placed("octile", pairs.as_flattened())).places(4));
    assert_eq!(meeting.cost.parts(), (4 * 7, 4 * 7));
}

/// Many different ways to split a lattice tie, so the bound has to meet the cost to the last digits.
#[test]
fn ties_on_a_lattice_are_proved() {
    let board = Board::new(60, 60).unwrap();
    let lattice: Vec<_> = (0..25).map(|n| (n % 5 * 12, n / 5 * 12)).collect();
    let meeting = found(meet(&board, &placed("octile", &lattice)).places(8));
    assert_eq!(meeting.lower_bound, Some(meeting.cost));
}

#[test]
fn pieces_in_more_parts_than_places_have_no_meeting() {
    let rooms = board("..#..#..#..");
    let pieces = placed("wazir", &[(0, 0), (1, 0), (3, 0), (6, 0), (9, 0)]);
    for objective in OBJECTIVES {
        let query = meet(&rooms, &pieces).objective(objective);
        assert_eq!(found(query.clone().places(4)).cost, 1);
        let Answer::Impossible(reason) = query.places(2).solve().unwrap() else {
            panic!("two places cannot serve four rooms");
        };
        let witnesses = placed("wazir", &[(0, 0), (3, 0), (6, 0)]);
        assert_eq!(*reason.cause(), Cause::TooFewPlaces(witnesses, 2));
        assert!(
            reason
                .to_string()
                .contains("more parts of the map than 2 places")
        );
    }
}

#[test]
fn a_piece_that_reaches_no_given_square_is_named() {
    let pieces = placed("wazir", &[(0, 0), (3, 0)]);
    let rooms = board("..#..");
    let answer = meet(&rooms, &pieces)
        .places(2)
        .among(&[(0, 0), (1, 0)])
        .solve();
    let Ok(Answer::Impossible(reason)) = answer else {
        panic!("{answer:?}");
    };
    assert_eq!(
        *reason.cause(),
        Cause::NoPlace(Some(pieces[1].clone()), None)
    );
}

#[test]
fn what_cannot_be_asked_is_bad_input_or_past_a_limit() {
    let (board, pieces) = (Board::default(), placed("knight", &[(0, 0), (7, 7)]));
    let query = || meet(&board, &pieces);
    let (large, crowd) = (
        Board::new(2000, 2000).unwrap(),
        scattered("king", 100, 2000),
    );
    let infinite = Board::infinite();
    for (query, fault, words) in [
        (query().places(0), Fault::Invalid, "0 places"),
        (
            query().places(2).all(true),
            Fault::Invalid,
            "every best square",
        ),
        (query().places(2).gap(-1.0), Fault::Invalid, "cannot be -1"),
        (
            query().places(2).gap(f64::NAN),
            Fault::Invalid,
            "cannot be NaN",
        ),
        (query().gap(1.0), Fault::Invalid, "a gap is for"),
        (query().places(101), Fault::PastLimit, "100 places"),
        (
            meet(&large, &crowd).places(2),
            Fault::PastLimit,
            "100 pieces to 4000000",
        ),
        (
            meet(&infinite, &pieces).places(2),
            Fault::PastLimit,
            "2^28 squares",
        ),
    ] {
        let error = query.solve().unwrap_err();
        assert_eq!(*error.fault(), fault, "{error}");
        assert!(error.message().contains(words), "{error}");
    }
}

#[test]
fn it_can_be_cancelled_at_any_stage() {
    let (board, pieces) = (Board::new(24, 24).unwrap(), scattered("knight", 30, 24));
    for objective in OBJECTIVES {
        let stopped_at = |last: usize| {
            let reports = Arc::new(AtomicUsize::new(0));
            let counter = Arc::clone(&reports);
            let count = move |_| match counter.fetch_add(1, Relaxed) < last {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            };
            let control = Control::new().threads(1).on_progress(count);
            let query = meet(&board, &pieces).objective(objective).places(4);
            (query.control(&control).solve(), reports.load(Relaxed))
        };
        let (_, reports) = stopped_at(usize::MAX);
        for last in [0, reports / 3, reports / 2, reports - 1] {
            assert_eq!(*stopped_at(last).0.unwrap_err().fault(), Fault::Cancelled);
        }
    }
}

/// No machine proves 40 places for 2,000 pieces in the time that it takes to find some.
#[test]
fn out_of_time_it_tells_the_best_places_so_far_and_their_gap() {
    let (board, pieces) = (
        Board::new(100, 100).unwrap(),
        scattered("octile", 2000, 100),
    );
    let query = meet(&board, &pieces).objective(OBJECTIVES[1]).places(40);
    let message_after = |limit| {
        let error = query.clone().time_limit(limit).solve().unwrap_err();
        assert_eq!(*error.fault(), Fault::OutOfTime);
        error.message().to_owned()
    };
    assert!(message_after(Duration::ZERO).contains("before it had any places"));
    let mut messages =
        (0..6).map(|doublings| message_after(Duration::from_millis(250 << doublings)));
    let message = messages
        .find(|it| it.contains("so the gap is at most"))
        .unwrap();
    assert!(
        message.contains("with the best places so far on "),
        "{message}"
    );
}
