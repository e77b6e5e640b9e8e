//! Holds pruned meetings equal to one plain search for each piece, at each width and thread count.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};

use fastrand::Rng;

use super::question::Outcome;
use super::*;
use crate::search::dijkstra;
use crate::search::tests::{KINDS, any_board, serpentine};
use crate::support::{checker, random};
use crate::{Cost, ErrorKind, Piece};

pub(super) const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

/// Each vector width that the machine has, at 1, 2 and 7 threads.
pub(super) fn controls() -> Vec<Control> {
    let at_each_width = |threads| {
        Control::new()
            .threads(threads)
            .sharing_everything()
            .at_each_width()
    };
    [1, 2, 7].into_iter().flat_map(at_each_width).collect()
}

/// Each square's cost, from textbook searches alone.
fn plain_costs(question: &Question) -> Vec<Option<Cost>> {
    let Question { board, groups, .. } = question;
    let mut costs = vec![Some(Cost::ZERO); board.grid().unwrap().cells.len()];
    for group in &groups.all {
        let piece = groups.kind_of(group).piece;
        let field = dijkstra::field(
            &board.grid_for(piece).unwrap(),
            piece.moves(board.facing()),
            group.start,
        )
        .unwrap();
        for (index, cost) in costs.iter_mut().enumerate() {
            let trip = field.get(index).map(|trip| group.share(trip));
            *cost = cost
                .zip(trip)
                .map(|(cost, trip)| question.objective.combine(cost, trip));
        }
    }
    costs
}

/// The answer without routes, from a look at every square.
pub(super) fn plain(question: &Question) -> Option<Meeting> {
    let grid = question.board.grid().unwrap();
    let costs = plain_costs(question).into_iter().enumerate();
    let costs = costs.filter_map(|(index, cost)| Some((cost?, grid.square(index))));
    let allowed: Vec<_> = costs
        .filter(|(_, square)| question.among.is_none_or(|places| places.contains(square)))
        .collect();
    let least = allowed.iter().min()?.0;
    Some(
        question.meeting(
            least,
            allowed
                .iter()
                .filter(|it| it.0 == least)
                .map(|it| it.1)
                .collect(),
        ),
    )
}

/// Every control must give the plain answer by search, and the same legal routes.
fn check(query: MeetQuery, controls: &[Control]) -> Option<Meeting> {
    let MeetQuery { board, pieces, .. } = query;
    let solve =
        |control| match by_search::solve(&query.clone().control(control).question().unwrap())
            .unwrap()
        {
            Outcome::Met(meeting) => Some(meeting),
            _ => None,
        };
    let found = solve(&controls[0]);
    let expected = plain(&query.clone().question().unwrap());
    let bare = found.clone().map(|meeting| Meeting {
        routes: Vec::new(),
        ..meeting
    });
    assert_eq!(bare, expected, "{query:?}");
    assert!(
        found.is_none()
            || matches!(
                apart::solve(&query.clone().question().unwrap()),
                Ok(Outcome::Declined)
            )
    );
    if let Some(meeting) = &found {
        if query.most_routes > 0 {
            checker::replay_meeting(board, pieces, meeting);
        } else {
            assert!(meeting.routes.is_empty(), "{query:?}");
        }
    }
    for control in &controls[1..] {
        assert_eq!(solve(control), found, "{query:?}");
    }
    found
}

/// Pieces of one kind or of several, at most `spread` squares from the first. Some are repeated.
fn any_pieces(rng: &mut Rng, board: &Board, spread: i64) -> Vec<Placed> {
    let kinds: Vec<String> = match rng.bool() {
        true => vec![KINDS[rng.usize(..4)].to_owned()],
        false => (0..rng.u8(1..4))
            .map(|_| {
                format!(
                    "{}:weight={}",
                    KINDS[rng.usize(..KINDS.len())],
                    [1, 1, 1, 2, 1000][rng.usize(..5)]
                )
            })
            .collect(),
    };
    let kinds: Vec<&str> = kinds.iter().map(String::as_str).collect();
    let mut pieces = vec![random::placed(rng, board, &kinds)];
    for _ in 0..[0, 1, 2, 4, 11][rng.usize(..5)] {
        let mut placed = random::placed(rng, board, &kinds);
        let near = pieces[0]
            .square
            .shifted(rng.i64(-spread..=spread), rng.i64(-spread..=spread));
        if board.landing_cost(near).is_some() {
            placed.square = near;
        } else if spread < 50 {
            continue;
        }
        let copies = if rng.u8(..8) == 0 { rng.usize(2..7) } else { 1 };
        pieces.extend(vec![placed; copies]);
    }
    rng.shuffle(&mut pieces);
    pieces
}

fn check_random_meetings(seed: u64, cases: usize, side: u64, spread: i64) {
    let rng = &mut Rng::with_seed(seed);
    let mut controls = controls();
    let mut met = 0;
    for _ in 0..cases {
        let board = any_board(rng, side);
        let pieces = any_pieces(rng, &board, spread);
        let mut query = meet(&board, &pieces)
            .objective(OBJECTIVES[rng.usize(..2)])
            .all(rng.bool())
            .routes(rng.u8(..4) > 0);
        if rng.u8(..4) == 0 {
            let mut places: Vec<_> = (0..[1, 3, 200][rng.usize(..3)])
                .map(|_| random::open_square(rng, &board))
                .collect();
            places.extend(
                any_pieces(rng, &board, 0)
                    .iter()
                    .chain(&pieces[1..])
                    .map(|placed| placed.square)
                    .take(2),
            );
            query = query.among(&places);
        }
        rng.shuffle(&mut controls);
        met += usize::from(check(query, &controls[..2]).is_some());
    }
    assert!(met > cases / 3, "only {met} of {cases} could meet");
}

#[test]
fn meetings_equal_the_plain_ones() {
    check_random_meetings(1, 300, 20, 1000);
    check_random_meetings(2, 400, 110, 1000);
}

#[test]
fn a_window_settles_only_what_the_whole_board_confirms() {
    check_random_meetings(3, 120, 300, 4);
}

#[test]
#[ignore = "minutes of random meetings on larger boards"]
fn many_more_meetings_equal_the_plain_ones() {
    check_random_meetings(4, 8000, 120, 1000);
    check_random_meetings(5, 500, 450, 1000);
    check_random_meetings(6, 1500, 450, 6);
}

#[test]
fn every_width_and_thread_count_gives_the_same_meeting() {
    let rng = &mut Rng::with_seed(7);
    let controls = controls();
    for (kinds, walls, max_cost) in [
        (&["knight"][..], 10, 1),
        (&["wazir", "king", "horse", "octile"], 5, 9),
        (&["octile"], 5, 1),
    ] {
        let board = random::board(rng, 201, 133, walls, max_cost);
        let pieces: Vec<Placed> = (0..14)
            .map(|_| random::placed(rng, &board, kinds))
            .collect();
        for objective in OBJECTIVES {
            assert!(
                check(
                    meet(&board, &pieces).objective(objective).all(true),
                    &controls
                )
                .is_some()
            );
        }
    }
}

#[test]
fn costs_stay_exact_in_every_width_of_the_tally() {
    let controls = [Control::new().threads(2)];
    for (kind, lane, terrain) in [
        ("wazir", 1, 1),
        ("wazir", 7, 255),
        ("octile", 7, 1),
        ("octile", 7, 255),
        ("octile", 1, 255),
    ] {
        let board = serpentine(97, 101, lane, terrain);
        let kind = kind.parse::<Piece>().unwrap();
        for copies in [1, 33_333] {
            let pieces = [(0, 0), (0, 100), (50, 50)]
                .map(|square| vec![kind.at(square); copies])
                .concat();
            for objective in OBJECTIVES {
                let query = meet(&board, &pieces)
                    .objective(objective)
                    .all(true)
                    .routes(copies == 1);
                let cost = check(query.clone(), &controls).unwrap().cost;
                assert!(
                    cost > (1 << 32).into()
                        || (copies, terrain, objective) != (33_333, 255, Objective::Total)
                );
                let expected = plain_costs(&query.clone().question().unwrap());
                assert!(query.heat_map().unwrap().costs().eq(expected));
            }
        }
    }
}

#[test]
fn ties_for_a_crowds_longest_trip_equal_the_plain_ones() {
    let rng = &mut Rng::with_seed(9);
    let controls = [Control::new().threads(1)];
    let mut tied = 0;
    for case in 0..24 {
        let board = random::board(rng, 30, 22, [0, 4][case % 2], [1, 1, 2][case % 3]);
        let kind = ["wazir", "king", "knight", "queen"][rng.usize(..4)];
        let pieces: Vec<Placed> = (0..100)
            .map(|_| random::placed(rng, &board, &[kind]))
            .collect();
        let query = meet(&board, &pieces)
            .objective(Objective::Longest)
            .all(true);
        tied += usize::from(check(query, &controls).is_some_and(|it| it.squares.len() > 1));
    }
    assert!(tied > 12, "only {tied} had ties");
}

#[test]
fn a_hundred_thousand_pieces_meet() {
    let rng = &mut Rng::with_seed(8);
    let board = random::board(rng, 37, 29, 5, 1);
    let king = "king".parse::<Piece>().unwrap();
    let pieces: Vec<Placed> = (0..100_000)
        .map(|_| king.at(random::open_square(rng, &board)))
        .collect();
    for objective in OBJECTIVES {
        let query = meet(&board, &pieces)
            .objective(objective)
            .all(true)
            .routes(false);
        assert!(check(query, &[Control::new()]).is_some());
    }
}

#[test]
fn progress_rises_and_a_meeting_stops_at_whichever_report_asks() {
    let board = serpentine(70, 70, 20, 1);
    let squares = [(0, 0), (69, 69), (5, 30), (60, 50), (33, 3)];
    for (kind, objective) in ["king", "octile"]
        .into_iter()
        .flat_map(|kind| OBJECTIVES.map(|it| (kind, it)))
    {
        let pieces = squares.map(|square| kind.parse::<Piece>().unwrap().at(square));
        let stopped_after = |allowed: usize| {
            let reports = Arc::new(Mutex::new(Vec::new()));
            let log = Arc::clone(&reports);
            let control = Control::new().threads(1).on_progress(move |done| {
                let mut log = log.lock().unwrap();
                log.push(done);
                if log.len() > allowed {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            let error = meet(&board, &pieces)
                .objective(objective)
                .control(&control)
                .solve()
                .err()?;
            let reports = reports.lock().unwrap();
            assert_eq!(
                (error.kind(), reports.len(), reports.is_sorted()),
                (ErrorKind::Cancelled, allowed + 1, true)
            );
            reports.last().copied()
        };
        let last_reports: Vec<f64> = (0..).map_while(stopped_after).collect();
        assert!(last_reports.len() > pieces.len() && last_reports.last() > Some(&0.5));
    }
}
