//! Holds the tuned meetings equal to one plain search for each piece.

mod extremes;

use fastrand::Rng;

use crate::distance::bfs;
use crate::distance::tiles::tests::{LEAPERS, any_board, controls};
use crate::meet::{Question, tally::Tally};
use crate::support::{checker, random};
use crate::{Board, Control, Meeting, Objective, Placed, Square};

const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

fn question<'a>(board: &'a Board, pieces: &'a [Placed], control: &'a Control) -> Question<'a> {
    Question {
        board,
        pieces,
        objective: Objective::Total,
        all: false,
        among: None,
        routes: true,
        control,
    }
}

/// The answer from textbook searches alone, without routes.
fn plain(question: &Question) -> Option<Meeting> {
    let grid = question.board.grid().unwrap();
    let mut tally = Tally::new(&grid, question.objective);
    for placed in question.pieces {
        let moves = placed.piece.moves(question.board.origin());
        tally.add(&bfs::field(&grid, moves, placed.square), 1);
    }
    tally.best(question, &grid)
}

/// Every control must give the plain answer, and the same legal routes.
fn check(question: &Question, controls: &[Control]) -> Option<Meeting> {
    let (board, pieces) = (question.board, question.pieces);
    let grid = board.grid().unwrap();
    let solve = |control| {
        super::solve(
            &Question {
                control,
                ..*question
            },
            &grid,
        )
        .unwrap()
    };
    let found = solve(&controls[0]);
    let bare = found.clone().map(|meeting| Meeting {
        routes: Vec::new(),
        ..meeting
    });
    assert_eq!(bare, plain(question), "{pieces:?} on the {board:?}");
    match &found {
        Some(meeting) if question.routes => checker::replay_meeting(board, pieces, meeting),
        _ => assert_eq!(found, bare),
    }
    for control in &controls[1..] {
        assert_eq!(solve(control), found, "{pieces:?} on the {board:?}");
    }
    found
}

/// Asks about `pieces` with random options, and says whether they could meet.
fn check_any_question(
    rng: &mut Rng,
    board: &Board,
    pieces: &[Placed],
    controls: &[Control],
) -> bool {
    let count = [1, 3, 200][rng.usize(..3)];
    let mut among: Vec<Square> = (0..count)
        .map(|_| random::open_square(rng, board))
        .collect();
    among.sort_unstable();
    among.dedup();
    let question = Question {
        objective: OBJECTIVES[rng.usize(..2)],
        all: rng.bool(),
        among: (rng.u8(..4) == 0).then_some(&among),
        routes: rng.u8(..4) > 0,
        ..question(board, pieces, &controls[0])
    };
    check(&question, controls).is_some()
}

/// Pieces of one kind or of several, at most `spread` squares from the first. Some are repeated.
fn any_pieces(rng: &mut Rng, board: &Board, spread: i64) -> Vec<Placed> {
    let kinds: Vec<&str> = match rng.u8(..4) {
        0 => vec!["knight"],
        1 => vec!["wazir"],
        _ => (0..rng.u8(1..4))
            .map(|_| LEAPERS[rng.usize(..LEAPERS.len())])
            .collect(),
    };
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
    let (mut rng, mut controls) = (Rng::with_seed(seed), controls());
    let mut met = 0;
    for _ in 0..cases {
        let board = any_board(&mut rng, side);
        let pieces = any_pieces(&mut rng, &board, spread);
        rng.shuffle(&mut controls);
        met += usize::from(check_any_question(
            &mut rng,
            &board,
            &pieces,
            &controls[..2],
        ));
    }
    assert!(met > cases / 3, "only {met} of {cases} could meet");
}

#[test]
fn meetings_match_plain_searches() {
    check_random_meetings(1, 400, 110, 1000);
}

#[test]
fn close_pieces_match_plain_searches() {
    check_random_meetings(2, 80, 300, 6);
}

#[test]
#[ignore = "a minute of random meetings on larger boards"]
fn many_more_meetings_match_plain_searches() {
    check_random_meetings(3, 5000, 120, 1000);
    check_random_meetings(4, 600, 450, 1000);
    check_random_meetings(5, 400, 450, 12);
}

#[test]
fn every_width_and_thread_count_gives_the_same_meeting() {
    let (mut rng, controls) = (Rng::with_seed(6), controls());
    for (kinds, walls) in [
        (&["knight"][..], 20),
        (&["wazir", "king", "horse", "camel"], 5),
    ] {
        let board = random::board(&mut rng, 401, 333, walls, 1);
        let pieces: Vec<Placed> = (0..26)
            .map(|_| random::placed(&mut rng, &board, kinds))
            .collect();
        let pieces: Vec<Placed> = pieces
            .into_iter()
            .map(|placed| on_even_square(&board, placed))
            .collect();
        for objective in OBJECTIVES {
            let question = Question {
                objective,
                all: true,
                ..question(&board, &pieces, &controls[0])
            };
            assert!(check(&question, &controls).is_some());
        }
    }
}

/// Moves a camel to the colour that all camels share.
fn on_even_square(board: &Board, mut placed: Placed) -> Placed {
    while (placed.square.x + placed.square.y) % 2 != 0
        || board.landing_cost(placed.square).is_none()
    {
        placed.square.x = (placed.square.x + 1) % 401;
    }
    placed
}
