//! Boards of hexes, against an oracle that states the four layouts for itself.

use std::collections::BTreeMap;

use fastrand::Rng;
use knightmeet::read::{self, Legend};
use knightmeet::{
    Answer, Batch, Board, Cause, ErrorKind, HexLayout, Method, Objective, Obstacle, Piece, Placed,
    Router, Square, Terrain, distances, flow, meet, path, tour,
};

use crate::support::{board, checker, oracle, random, rules};

const OBJECTIVES: [Objective; 2] = [Objective::Total, Objective::Longest];

/// One in four is large enough for the vector kernels, and some are not stored.
fn any_hexes(rng: &mut Rng) -> Board {
    let board = match rng.u8(..8) {
        0 => Board::new(rng.u64(1..20), rng.u64(1..20)).unwrap(),
        1 | 2 => random::any_board(rng, 40),
        _ => random::any_board(rng, 9),
    };
    board.with_hexes(HexLayout::ALL[rng.usize(..4)]).unwrap()
}

fn hexes(picture: &str) -> Board {
    board(picture).with_hexes(HexLayout::OddR).unwrap()
}

#[test]
fn the_oracles_neighbours_are_one_apart_as_drawn() {
    for layout in HexLayout::ALL {
        for here in [(2, 2), (2, 3), (3, 2), (3, 3)].map(Square::from) {
            let (x, y) = rules::hex_centre(layout, here);
            for there in rules::hex_neighbours(layout, here) {
                let (to_x, to_y) = rules::hex_centre(layout, there);
                assert!(((to_x - x).hypot(to_y - y) - 1.0).abs() < 1e-9);
            }
        }
    }
}

#[test]
fn distances_routes_and_flows_equal_the_oracles() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let board = any_hexes(rng);
        let placed = random::placed(rng, &board, &["hex"]);
        let within = [f64::INFINITY, f64::from(rng.u8(..6))][rng.usize(..2)];
        let mut expected = oracle::distances(&board, &placed);

        let mut router = Router::new(&board, &placed.piece);
        for _ in 0..3 {
            let goal = random::open_square(rng, &board);
            let route = path(&board, &placed, goal).solve().unwrap();
            assert_eq!(route, router.route(placed.square, goal).unwrap());
            let route = route.found();
            assert_eq!(
                route.as_ref().map(|it| it.cost.parts()),
                expected.get(&goal).copied()
            );
            if let Some(route) = route {
                checker::replay_route(&board, &placed, goal, &route);
            }
        }

        expected.retain(|_, &mut price| oracle::value(price) <= within);
        let table = distances(&board, &placed).within(within).solve().unwrap();
        let found = table.reached().map(|(square, cost)| (square, cost.parts()));
        assert_eq!(found.collect::<BTreeMap<_, _>>(), expected, "seed {seed}");
        assert_eq!(table.get((i64::MAX, i64::MAX)), None);

        let goals = [placed.square, random::open_square(rng, &board)];
        let field = flow(&board, &placed.piece, &goals).within(within).solve();
        checker::replay_flow(&board, &placed.piece, &goals, within, &field.unwrap());
    }
}

#[test]
fn meetings_and_batches_equal_the_oracles() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let board = any_hexes(rng);
        let kinds = ["hex", "hex", "hex:weight=3"];
        let pieces = (0..rng.usize(2..6)).map(|_| random::placed(rng, &board, &kinds));
        let pieces: Vec<Placed> = pieces.collect();
        let objective = OBJECTIVES[rng.usize(..2)];
        let query = meet(&board, &pieces).objective(objective).all(true);

        let heat = query.clone().heat_map().unwrap();
        let found = heat.reached().map(|(square, cost)| (square, cost.parts()));
        let expected = oracle::heat_map(&board, &pieces, objective);
        assert_eq!(found.collect::<BTreeMap<_, _>>(), expected, "seed {seed}");

        let places = [(); 3].map(|()| random::open_square(rng, &board));
        for (query, among) in [
            (query.clone(), None),
            (query.among(&places), Some(&places[..])),
        ] {
            let meeting = query.solve().unwrap().found();
            let found = meeting
                .as_ref()
                .map(|it| (it.cost.parts(), it.squares.clone()));
            assert_eq!(
                found,
                oracle::meeting(&board, &pieces, objective, among),
                "seed {seed}"
            );
            if let Some(meeting) = meeting {
                checker::replay_meeting(&board, &pieces, &meeting);
            }
        }

        let starts: Vec<Square> = pieces.iter().map(|placed| placed.square).collect();
        let plain: Vec<Placed> = starts.iter().map(|&it| Piece::hex().at(it)).collect();
        let best = oracle::meeting(&board, &plain, objective, None).map(|(price, _)| price);
        for method in [Method::Auto, Method::Dijkstra] {
            let batch = Batch::new(&board).objective(objective).method(method);
            let cost = batch.solve([&starts]).unwrap()[0];
            assert_eq!(cost.map(|cost| cost.parts()), best, "seed {seed}");
        }
    }
}

#[test]
fn the_nearest_hex_is_nearest_as_drawn() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let board = any_hexes(rng);
        let placed = random::placed(rng, &board, &["hex"]);
        let (width, height) = board.size().unwrap();
        let goal = Square::from((rng.u64(..width), rng.u64(..height)));
        let centre = |square| rules::hex_centre(board.hexes().unwrap(), square);
        let rank = |&(square, price): &(Square, rules::Price)| {
            let ((x, y), (to_x, to_y)) = (centre(square), centre(goal));
            (
                ((to_x - x).hypot(to_y - y) * 1e6).round() as u64,
                price,
                square,
            )
        };
        let reached = oracle::distances(&board, &placed).into_iter();
        let (end, _) = reached.min_by_key(rank).unwrap();
        let route = path(&board, &placed, goal).nearest(true).solve().unwrap();
        checker::replay_route(&board, &placed, end, &route.found().unwrap());
    }
}

#[test]
fn routes_are_counted_and_keep_to_a_straight_line() {
    let board = Board::new(9, 9)
        .unwrap()
        .with_hexes(HexLayout::OddR)
        .unwrap();
    let start = Piece::hex().at((4, 0));
    let trip = path(&board, &start, (4, 8));
    // Four steps down to the left and four to the right, in any order.
    assert_eq!(trip.clone().count().unwrap(), "70");
    let route = trip.solve().unwrap().found().unwrap();
    assert!(
        route
            .squares()
            .all(|it| it.x == 4 || (it.x, it.y % 2) == (3, 1)),
        "{route:?}"
    );
}

#[test]
fn a_unit_prices_the_cells_of_hexes_and_an_edit_is_seen() {
    let legend = Legend::default().terrain(&Terrain::new().wall('~'));
    let board = read::map("..\n~~\n~~\n..".as_bytes(), &legend)
        .unwrap()
        .board;
    let mut board = board.with_hexes(HexLayout::OddR).unwrap();
    let boat = Piece::hex().with_terrain(&Terrain::new().cost('~', 2));
    let ferry = Piece::hex()
        .with_costs(2, 4, vec![1, 1, 9, 3, 9, 4, 1, 1])
        .unwrap();
    let cost = |board: &Board, piece: &Piece| {
        let route = path(board, &piece.at((1, 0)), (1, 3)).solve().unwrap();
        route.found().map(|route| route.cost.to_f64())
    };
    assert_eq!(
        [Piece::hex(), boat.clone(), ferry].map(|it| cost(&board, &it)),
        [None, Some(5.0), Some(8.0)]
    );
    board.set_cost((1, 1), 1).unwrap();
    board.set_cost((1, 2), 1.5).unwrap();
    assert_eq!(
        [Piece::hex(), boat].map(|it| cost(&board, &it)),
        [Some(3.5); 2]
    );
}

#[test]
fn reasons_and_errors_name_the_hexes_as_they_were_asked() {
    let board = hexes(".#. ##. ... ... ...");
    let pieces = [(0, 0), (2, 0)].map(|square| Piece::hex().at(square));
    let stuck = Some(Obstacle::NoMove(pieces[0].clone()));
    let Answer::Impossible(reason) = path(&board, &pieces[0], (2, 1)).solve().unwrap() else {
        panic!("the start is walled in");
    };
    assert_eq!(
        *reason.cause(),
        Cause::NoRoute(pieces[0].clone(), Square::new(2, 1), stuck)
    );
    let Answer::Impossible(reason) = meet(&board, &pieces).solve().unwrap() else {
        panic!("the start is walled in");
    };
    let words = reason.to_string();
    assert!(
        words.contains("hex on 0,0") && words.contains("hex on 2,0"),
        "{words}"
    );

    let twins = [pieces[1].clone(), pieces[1].clone()];
    let time = knightmeet::limits::MEETING_TIME;
    for (error, words) in [
        (
            meet(&board, &twins)
                .solve_without_collisions(time)
                .unwrap_err(),
            "start on 2,0",
        ),
        (
            meet(&board, &pieces).among(&[(1, 1)]).solve().unwrap_err(),
            "on 1,1 is on a wall",
        ),
        (
            path(&board, &pieces[0], (3, 0)).solve().unwrap_err(),
            "3,0 is off the 3×5 board",
        ),
        (
            path(&board, &Piece::knight().at((0, 0)), (2, 1))
                .solve()
                .unwrap_err(),
            "has hexes",
        ),
        (
            path(&Board::default(), &pieces[0], (2, 1))
                .solve()
                .unwrap_err(),
            "has squares",
        ),
        ("hex:size=2".parse::<Piece>().unwrap_err(), "has no size"),
        (
            "hex:corners=never".parse::<Piece>().unwrap_err(),
            "has no corners",
        ),
    ] {
        assert_eq!(error.kind(), ErrorKind::BadInput);
        assert!(error.message().contains(words), "{error}");
    }
}

#[test]
fn tours_and_vast_boards_are_refused() {
    let toured = tour(&hexes(".. .."), &Piece::hex().at((0, 0))).solve();
    assert_eq!(toured.unwrap_err().kind(), ErrorKind::Refused);
    let with_hexes = |board: Board| {
        board
            .with_hexes(HexLayout::EvenQ)
            .map_err(|it| it.kind())
            .err()
    };
    assert_eq!(with_hexes(Board::new(13_000, 13_000).unwrap()), None);
    assert_eq!(
        with_hexes(Board::new(16_384, 16_384).unwrap()),
        Some(ErrorKind::Refused)
    );
    assert_eq!(with_hexes(Board::infinite()), Some(ErrorKind::Refused));
}

#[test]
fn six_offsets_on_squares_are_no_hex() {
    let walker: Piece = "offsets:1,0/-1,0/0,1/0,-1/1,-1/-1,1".parse().unwrap();
    assert_ne!(walker, Piece::hex());
    let route = path(&Board::default(), &walker.at((0, 3)), (3, 0))
        .solve()
        .unwrap();
    assert_eq!(route.found().unwrap().moves, 3);
}

#[test]
fn the_trip_after_is_the_same_without_the_other_routes() {
    let mut rng = Rng::with_seed(31);
    let mut met = 0;
    for _ in 0..200 {
        let board = any_hexes(&mut rng);
        let [a, b, goal] = [0; 3].map(|_| random::placed(&mut rng, &board, &["hex"]));
        let pieces = [a, b];
        let query = meet(&board, &pieces).then(goal.square);
        let [with, without] = [true, false].map(|routes| {
            let answer = query.clone().routes(routes).solve().unwrap();
            answer.found().map(|meeting| meeting.onward.unwrap())
        });
        assert_eq!(with, without);
        met += usize::from(with.is_some());
    }
    assert!(met > 100, "{met}");
}
