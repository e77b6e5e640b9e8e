//! Large questions give up detail, and say so.

use fastrand::Rng;
use knightmeet::write;
use knightmeet::{Board, ErrorKind, Placed, meet};

use crate::reader::*;
use crate::support::random;

#[test]
fn a_vast_board_is_shown_round_its_routes() {
    let mut board = Board::infinite();
    let far = of_route(
        &board,
        &knight((-9_000_000_000, 5)),
        (9_000_000_000, 7_000_000_000),
    );
    let line = numbers(&attributes(&far, "route", "points")[0][0]);
    assert!(far.len() < 20_000 && line.iter().all(|pixel| (0.0..=768.0).contains(pixel)));
    assert!(line[0] - line[line.len() - 2] > 600.0);

    board.block((1_001, -999)).unwrap();
    let near = of_route(&board, &knight((1_000, -1_000)), (1_002, -999));
    assert_eq!(
        words(&near, "notes"),
        "Only 8×8 squares of the infinite board are shown."
    );
    assert!(words(&near, "columns").contains("1000 1001 1002"));
    assert!(words(&near, "legend").contains("wall"));
}

#[test]
fn a_heat_map_of_a_vast_board_is_refused() {
    let (board, pieces) = (Board::infinite(), [knight((0, 0))]);
    let error = meet(&board, &pieces).heat_map();
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Refused);
}

#[test]
fn a_noisy_map_keeps_every_wall_and_stays_small() {
    let rng = &mut Rng::with_seed(1);
    let board = random::board(rng, 512, 512, 10, 9);
    let pieces: Vec<Placed> = (0..5)
        .map(|_| random::placed(rng, &board, &["king"]))
        .collect();
    let top_first = board.clone().with_origin(knightmeet::Origin::TopLeft);
    for svg in [
        of_meeting(&top_first, &pieces, false),
        of_meeting(&top_first, &pieces, true),
        of_distances(&top_first, &pieces[0]),
    ] {
        let pixels = pixels(&svg).concat();
        assert_eq!(pixels.len(), 512 * 512);
        for (index, pixel) in (0..).zip(pixels) {
            assert_eq!(
                pixel == WALL,
                board.landing_cost((index % 512, index / 512)).is_none()
            );
        }
    }
}

#[test]
fn squares_with_room_for_edges_bring_pixels_enough_to_stay_sharp() {
    let rng = &mut Rng::with_seed(4);
    for (side, zoom) in [(77, 18), (256, 6), (384, 4)] {
        let board = random::board(rng, side, side, 10, 24).with_origin(knightmeet::Origin::TopLeft);
        let king = random::placed(rng, &board, &["king"]);
        let rows = pixels(&of_route(&board, &king, (king.square.x, king.square.y)));
        assert_eq!(rows.len() as i64, side as i64 * zoom);
        for (y, row) in (0..).zip(rows) {
            let is_wall = |x| board.landing_cost((x / zoom, y / zoom)).is_none();
            assert!(
                (0..)
                    .zip(row)
                    .all(|(x, pixel)| (pixel == WALL) == is_wall(x))
            );
        }
    }
}

#[test]
fn a_larger_board_is_averaged_and_says_so() {
    let mut board = Board::new(1000, 1000).unwrap();
    board.block((500, 999)).unwrap();
    let svg = of_distances(&board, &piece("king", (0, 0)));
    assert_eq!(
        words(&svg, "notes"),
        "Each pixel is the mean of 2×2 squares."
    );
    let rows = pixels(&svg);
    assert_eq!((rows.len(), rows[0].len()), (500, 500));
    let mut from_the_king: Vec<u32> = rows[499].iter().copied().map(lightness).collect();
    from_the_king.dedup();
    assert!(from_the_king.len() > 20 && from_the_king.is_sorted_by(|a, b| a > b));
    assert!(
        lightness(rows[0][250]) < lightness(rows[0][249]),
        "a lone wall still shows"
    );
}

#[test]
fn a_piece_beside_the_goal_on_a_map_does_not_hide_it() {
    let board = Board::from_costs(512, 512, vec![1; 512 * 512]).unwrap();
    let radius =
        |to| numbers(&attributes(&of_route(&board, &knight((9, 9)), to), "goal", "r")[0][0])[0];
    assert!(radius((10, 11)) > 11.0 && radius((400, 400)) < 11.0);
}

#[test]
fn a_crowd_is_dots_and_the_first_routes() {
    let (rng, board) = (&mut Rng::with_seed(2), Board::new(100, 100).unwrap());
    let pieces: Vec<Placed> = (0..1000)
        .map(|_| random::placed(rng, &board, &["knight"]))
        .collect();
    let svg = of_meeting(&board, &pieces, false);
    assert_eq!(attributes(&svg, "route", "points").len(), 200);
    assert!(words(&svg, "notes").contains("the first 200 of the 1000 routes"));
    assert!(
        attributes(&svg, "dots", "d")
            .concat()
            .concat()
            .matches('M')
            .count()
            > 800
    );
}

#[test]
fn a_route_of_many_turns_is_smoothed_and_says_so() {
    // A corridor that winds up and down through bands three squares high.
    let open = |x: u64, y: u64| match y % 4 {
        3 => x == if y % 8 == 3 { 510 } else { 0 },
        row => x.is_multiple_of(2) || (x < 511 && row == if x % 4 == 1 { 2 } else { 0 }),
    };
    let costs = (0..512 * 512)
        .map(|index| open(index % 512, index / 512).into())
        .collect();
    let svg = of_route(
        &Board::from_costs(512, 512, costs).unwrap(),
        &piece("wazir", (0, 0)),
        (0, 510),
    );
    assert!(words(&svg, "notes").contains("smoothed"));
    assert!((2_000..=10_000).contains(&numbers(&attributes(&svg, "route", "points")[0][0]).len()));
}

#[test]
fn a_tour_is_a_line_while_its_moves_can_be_seen() {
    let of_size = |width, height| of_tour(&Board::new(width, height).unwrap(), (0, 0));
    assert_eq!(attributes(&of_size(256, 256), "tour", "d")[0].len(), 128);
    assert_eq!(pixels(&of_size(512, 512)).len(), 512);
    let strip = of_size(100_000, 3);
    assert_eq!(pixels(&strip).len(), 3);
    assert!(words(&strip, "notes").contains("different scales"));
}

#[test]
fn a_picture_needs_only_the_routes_that_it_draws() {
    let rng = &mut Rng::with_seed(2);
    for board in [
        random::board(rng, 60, 60, 5, 4),
        Board::new(90, 90).unwrap(),
    ] {
        let pieces: Vec<Placed> = (0..300)
            .map(|_| random::placed(rng, &board, &["king", "knight"]))
            .collect();
        let [all, first] = [usize::MAX, write::MOST_ROUTES_DRAWN].map(|count| {
            let answer = meet(&board, &pieces).first_routes(count).solve().unwrap();
            let svg = drawn(|out, style| write::meeting(out, &board, &pieces, &answer, &style));
            assert_eq!(answer.found().unwrap().routes.len(), count.min(300));
            svg
        });
        assert!(words(&first, "notes").contains("first 200 of the 300 routes"));
        assert_eq!(all, first);
    }
}
