//! Every question on real costs, against plain searches that are written apart from the library.

use fastrand::Rng;
use knightmeet::{
    Batch, Board, Cell, Cost, ErrorKind, Method, Piece, Router, Square, Terrain, distances, flow,
    meet, path,
};

use crate::support::reals::{KINDS, Raster, assert_near};

const WALL: f64 = f64::INFINITY;

fn kind(text: &str) -> Piece {
    text.parse().unwrap()
}

fn board<const N: usize>(rows: &[[f64; N]]) -> Board {
    Board::from_real_costs(N as u64, rows.len() as u64, rows.concat()).unwrap()
}

fn trip(board: &Board, piece: &Piece, to: (i64, i64)) -> Option<Cost> {
    let route = path(board, &piece.at((0, 0)), to).solve().unwrap();
    route.found().map(|route| route.cost)
}

fn number(cost: Option<Cost>) -> f64 {
    cost.map_or(f64::INFINITY, Cost::to_f64)
}

#[test]
fn a_cheap_road_is_worth_a_detour_and_infinity_is_a_wall() {
    let road = board(&[[1.0; 3], [0.2; 3]]);
    let wazir = &kind("wazir");
    assert_eq!(trip(&road, wazir, (2, 0)).unwrap().to_string(), "1.6");
    let cost = Router::new(&road, wazir).cost((0, 0), (2, 0)).unwrap();
    assert_eq!(number(cost), 1.6);
    let walled = board(&[[1.0, WALL, 1.0], [1.0; 3]]);
    assert_eq!(trip(&walled, wazir, (2, 0)).unwrap().to_integer(), Some(4));
    assert!(road.has_real_costs() && !walled.has_real_costs());
}

#[test]
fn the_mean_is_paid_on_whole_costs_too() {
    let slope = Board::from_costs(2, 2, vec![1, 0, 0, 4]).unwrap();
    let cost = trip(&slope, &kind("raster"), (1, 1));
    assert_eq!(number(cost), 2.5 * 2_f64.sqrt());
    assert_eq!(number(trip(&slope, &kind("king:pays=mean"), (1, 1))), 2.5);
    assert_eq!(kind("raster"), kind("octile:corners=always:pays=mean"));
}

#[test]
fn large_whole_costs_and_weights_stay_exact_or_are_refused() {
    let dear = board(&[[1.0, 1e12, 1e12 + 1.0, 1e12]]);
    let wazir = &kind("wazir");
    let cost = trip(&dear, wazir, (3, 0)).unwrap();
    assert_eq!(cost.to_integer(), Some(3_000_000_000_001));
    let solve = |weight: f64| {
        let heavy = wazir.with_weight(weight).unwrap();
        let pieces = [heavy.at((1, 0)), heavy.at((3, 0))];
        meet(&dear, &pieces).all(true).solve()
    };
    // The middle square costs one part in 10^12 more, and that is no tie.
    let meeting = solve(1001.0).unwrap().found().unwrap();
    assert_eq!(meeting.cost.to_integer(), Some(2_002_000_000_001_001));
    assert_eq!(meeting.squares, [Square::new(1, 0), Square::new(3, 0)]);
    assert_eq!(solve(1e6).unwrap_err().kind(), ErrorKind::Refused);
}

#[test]
fn a_bad_cost_is_an_error_that_names_its_square() {
    for (cost, words) in [
        (-2.0, "1,0 cannot be -2"),
        (f64::NEG_INFINITY, "1,0 cannot be -inf"),
        (0.0, "free or closed"),
        (1e308, "1,0 cannot be 1e308, since sums could overflow"),
        (1e-200, "1,0 cannot be 1e-200"),
    ] {
        let error = Board::from_real_costs(2, 1, vec![0.5, cost]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::BadInput);
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(board(&[[300.0, 0.0]]).landing_cost((1, 0)), None);
    let sinks = kind("wazir").with_terrain(&Terrain::new().cost(1, -1));
    let error = path(&board(&[[1.0; 2]]), &sinks.at((0, 0)), (1, 0)).solve();
    assert!(error.unwrap_err().message().contains("of 1 cannot be -1"));
}

#[test]
fn a_unit_prices_real_cells_or_has_real_costs_of_its_own() {
    let wazir = &kind("wazir");
    let lake = Board::from_costs(3, 1, vec![1, 0, 2]).unwrap();
    let duck = wazir.with_terrain(&Terrain::new().cost(0, 0.25));
    assert_eq!(number(trip(&lake, &duck, (2, 0))), 2.25);
    let own = wazir.with_real_costs(3, 1, vec![9.0, 0.5, 1e3]).unwrap();
    assert_eq!(number(trip(&lake, &own, (2, 0))), 1000.5);

    let numbers = vec![1.5, 2.5, 0.0, 7.5, f64::NAN];
    let hills = Board::from_numbers(5, 1, numbers, &Terrain::new().cost(0, 0.125)).unwrap();
    let goat = wazir.with_terrain(&Terrain::new().cost(2..=3, 1));
    assert_eq!(number(trip(&hills, &goat, (3, 0))), 8.625);
    let bird = wazir.with_terrain(&Terrain::new().cost(Cell::Other, 1));
    assert_eq!(trip(&hills, &bird, (3, 0)).unwrap().to_integer(), Some(3));
    assert_eq!(hills.landing_cost_for(&bird, (4, 0)).unwrap(), None);
}

#[test]
fn an_edit_widens_a_board_for_every_unit_and_undoing_it_narrows_it() {
    let mut lake = Board::from_costs(4, 1, vec![1, 0, 2, 3]).unwrap();
    let duck = kind("wazir").with_terrain(&Terrain::new().cost(0, 4).cost(2..=3, 9));
    lake.set_cost((2, 0), 0.5).unwrap();
    assert_eq!(number(trip(&lake, &duck, (3, 0))), 13.5);
    assert!(lake.has_real_costs() && lake.landing_cost((1, 0)).is_none());
    lake.set_cost((2, 0), 2).unwrap();
    assert_eq!(trip(&lake, &duck, (3, 0)).unwrap().to_integer(), Some(15));
    assert!(!lake.has_real_costs());
}

#[test]
fn rounding_splits_no_tie() {
    let tenths = Board::from_real_costs(20, 20, vec![0.1; 400]).unwrap();
    let walker = kind("raster").at((0, 0));
    // Any 7 of the 19 steps may be the diagonal ones.
    assert_eq!(path(&tenths, &walker, (19, 7)).count().unwrap(), "50388");
    let wazir = kind("wazir").at((0, 0));
    let barrier = board(&[[1.0, 1e30, 1.0]; 2]);
    let refusal = path(&barrier, &wazir, (2, 1)).count().unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::Refused);
    let near = distances(&tenths, &wazir).within(0.3).solve().unwrap();
    assert_eq!(near.reached().count(), 10);
    let pieces = [wazir, kind("wazir").at((19, 19))];
    let meeting = meet(&tenths, &pieces).all(true).solve().unwrap();
    assert_eq!(meeting.found().unwrap().squares.len(), 400);
}

#[test]
fn routes_distances_and_flows_equal_the_plain_ones() {
    let rng = &mut Rng::with_seed(21);
    let mut routes = 0;
    for text in KINDS.repeat(12) {
        let raster = Raster::any(rng, 30);
        let (board, piece) = (&raster.board, &kind(text));
        let squares: Vec<_> = (0..3).flat_map(|_| raster.square_for(rng, piece)).collect();
        let &[from, to, _] = &squares[..] else {
            continue;
        };
        let graph = raster.graph(piece);
        let outward = graph.field(&[raster.index(from)]);
        let limit = match rng.bool() {
            true => outward[raster.index(to)] * 1.001,
            false => f64::INFINITY,
        };
        let is_clear = |cost: f64| cost <= limit || cost > limit * 1.000_001 + 1e-7;
        let within = |cost: f64| if cost <= limit { cost } else { f64::INFINITY };
        let start = piece.at(from);
        let found = distances(board, &start).within(limit).solve().unwrap();
        for (found, &expected) in found.costs().zip(&outward).filter(|it| is_clear(*it.1)) {
            assert_near(number(found), within(expected), 1e-13);
        }

        let route = path(board, &start, to).solve().unwrap().found();
        assert_eq!(route.is_some(), outward[raster.index(to)].is_finite());
        let cost = Router::new(board, piece).cost(from, to).unwrap();
        assert_eq!(cost, route.as_ref().map(|route| route.cost));
        if let Some(route) = route {
            raster.replay(&route, from, to);
            match path(board, &start, to).count() {
                Ok(count) => assert_ne!(count, "0"),
                Err(error) => assert!(error.message().contains("rounding hides"), "{error}"),
            }
            routes += 1;
        }

        let goals: Vec<usize> = squares[1..].iter().map(|&it| raster.index(it)).collect();
        let inward = graph.reversed().field(&goals);
        let field = flow(board, piece, &squares[1..])
            .within(limit)
            .solve()
            .unwrap();
        for (square, &expected) in raster.squares().zip(&inward).filter(|it| is_clear(*it.1)) {
            let left = number(field.get(square));
            assert_near(left, within(expected), 1e-13);
            assert_eq!(field.next(square).is_some(), left > 0.0 && left.is_finite());
            if let Some(next) = field.next(square) {
                let price = graph.price(raster.index(square), raster.index(next));
                assert!(number(field.get(next)) < left);
                assert_near(price.unwrap() + number(field.get(next)), left, 1e-10);
            }
        }
    }
    assert!(routes > 80, "{routes}");
}

#[test]
fn every_method_of_a_batch_gives_the_cost_of_the_meeting() {
    let rng = &mut Rng::with_seed(22);
    for text in ["raster", "wazir:weight=0.5", "king:delay=2", "knight"].repeat(8) {
        let raster = Raster::any(rng, 4);
        let piece = &kind(text);
        let case: Vec<_> = (0..3).flat_map(|_| raster.square_for(rng, piece)).collect();
        let pieces: Vec<_> = case.iter().map(|&square| piece.at(square)).collect();
        let costs = raster.meetings(&pieces, None, knightmeet::Objective::Total);
        let best = costs.into_iter().fold(f64::INFINITY, f64::min);
        let mut methods = vec![Method::Auto, Method::Table, Method::Dijkstra];
        methods.extend((text == "knight").then_some(Method::JointDijkstra));
        for method in methods {
            let batch = Batch::new(&raster.board).piece(piece).method(method);
            assert_near(number(batch.solve([&case]).unwrap()[0]), best, 1e-12);
        }
    }
}
