//! The peer of the JavaScript benchmark: its three questions, natively and on one thread.

use std::hint::black_box;

use knightmeet::{Control, Cost, Piece, Placed, Route, Square, flow, meet, path};

use crate::maps::job::board;
use crate::measure::timed;

/// Takes a map's file, a kind, a number of runs and some squares, and prints JSON: the least
/// milliseconds and a cost for a meeting from all the squares, a flow field to the first, and a
/// route from the second to the first. Each lists what JavaScript's answer holds.
pub fn run(arguments: &[&str]) {
    let [map, piece, runs, squares @ ..] = arguments else {
        panic!("give a map, a kind, a number of runs and squares");
    };
    let board = &board(&std::fs::read(map).unwrap());
    let piece: Piece = piece.parse().unwrap();
    let placed = |text: &&str| piece.at(board.square(text).unwrap());
    let pieces: Vec<Placed> = squares.iter().map(placed).collect();
    let (goal, start) = (pieces[0].square, &pieces[1]);
    let control = &Control::new().threads(1);
    let list = |route: &Route| drop(black_box(route.squares().collect::<Vec<Square>>()));

    let meeting = || {
        let answer = meet(board, &pieces).control(control).solve().unwrap();
        let meeting = answer.found().unwrap();
        meeting.routes.iter().for_each(list);
        meeting.cost
    };
    let field = || {
        let flow = flow(board, &piece, &[goal])
            .control(control)
            .solve()
            .unwrap();
        let number = |cost: Option<Cost>| cost.map_or(f64::INFINITY, Cost::to_f64);
        black_box(flow.costs().map(number).collect::<Vec<_>>());
        let index = |next: Option<Square>| next.map_or(-1, |it| (it.y << 16 | it.x) as i32);
        black_box(flow.next_squares().map(index).collect::<Vec<_>>());
        let catchments = flow.catchments().unwrap();
        let number = |goal: Option<usize>| goal.map_or(-1, |goal| goal as i32);
        black_box(catchments.goals().map(number).collect::<Vec<_>>());
        flow.get(start.square).unwrap()
    };
    let route = || {
        let answer = path(board, start, goal).control(control).solve().unwrap();
        let route = answer.found().unwrap();
        list(&route);
        route.cost
    };
    let questions: [&dyn Fn() -> Cost; 3] = [&meeting, &field, &route];
    let results = questions.map(|question| {
        let times = (0..runs.parse().unwrap()).map(|_| timed(question).0);
        [times.fold(f64::MAX, f64::min) * 1e3, question().to_f64()]
    });
    println!("{}", serde_json::json!(results));
}
