//! Traits, units, and the squares on which each can stand.

use fastrand::Rng;
use knightmeet::read::{self, Holds};
use knightmeet::{
    Answer, Board, Cell, Corners, ErrorKind, Origin, Piece, Square, Terrain, meet, path,
};

use crate::support::board;

fn kind(text: &str) -> Piece {
    text.parse().unwrap()
}

#[test]
fn traits_follow_any_kind_and_print_as_they_parse() {
    for (typed, printed) in [
        ("K:Corners=NEVER", "king:corners=never"),
        ("octile:weight=2:size=3", "octile:size=3:weight=2"),
        ("octile:corners=never:size=1", "octile"),
        ("2,5:weight=1000", "(2,5):weight=1000"),
        ("(1,2):size=255", "knight:size=255"),
        ("steps:1,1/0,1:corners=one", "steps:0,1/1,1:corners=one"),
    ] {
        assert_eq!(kind(typed).to_string(), printed);
        assert_eq!(kind(printed), kind(typed));
        let (board, line) = (
            Board::new(600, 600).unwrap(),
            format!("9,9 {typed}@300,300;{printed}@(300, 300)"),
        );
        let list = read::line(&line, &board, Holds::Pieces(&Piece::knight())).unwrap();
        let kinds: Vec<_> = list.entries.into_iter().map(|entry| entry.piece).collect();
        assert_eq!(kinds, [None, Some(kind(typed)), Some(kind(typed))]);
    }
    assert!(kind("octile:corners=always").is_octile());
}

#[test]
fn kinds_that_differ_in_anything_are_unequal() {
    let king = kind("king");
    let kinds = [
        king.with_weight(2).unwrap(),
        king.with_size(2).unwrap(),
        king.with_corners(Corners::One).unwrap(),
        king.with_corners(Corners::Never).unwrap(),
        king.named("cart").unwrap(),
        king.with_terrain(&Terrain::new().wall('~')),
        king.with_terrain(&Terrain::new().cost('~', 2)),
        king.with_costs(1, 1, vec![1]).unwrap(),
        king.with_costs(1, 1, vec![2]).unwrap(),
        king,
    ];
    let distinct: std::collections::HashSet<_> = kinds.iter().chain(&kinds).collect();
    assert_eq!(distinct.len(), kinds.len());
}

#[test]
fn a_bad_trait_is_pointed_at() {
    for (text, part, words) in [
        ("king:speed=2", "speed=2", "not a trait"),
        ("king:size=2:weight=0", "weight=0", "above 0"),
        ("king:weight=1e101", "weight=1e101", "overflow"),
        ("king:weight=nan", "weight=nan", "above 0"),
        ("king:weight=heavy", "weight=heavy", "not a number"),
        ("king:delay=-1", "delay=-1", "from 0"),
        ("king:pays=twice", "pays=twice", "landing or mean"),
        ("knight:pays=mean", "pays=mean", "passes over squares"),
        ("king:size=256", "size=256", "1 to 255"),
        ("king:size=1.5", "size=1.5", "1 to 255"),
        ("king:size=2:size=3", "size=3", "twice"),
        ("king:corners=some", "corners=some", "never, one or always"),
        (
            "knight:corners=one",
            "corners=one",
            "no single diagonal step",
        ),
        ("queen:corners=never", "corners=never", "rides diagonally"),
    ] {
        let error = text.parse::<Piece>().unwrap_err();
        let place = error.location().unwrap();
        assert_eq!(
            (error.kind(), &place.excerpt[place.span.clone()]),
            (ErrorKind::BadInput, part)
        );
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_units_name_is_a_word_that_no_answer_uses() {
    for name in ["", "2wd", "a b", "King", "steps", "Offsets"] {
        assert!(Piece::knight().named(name).is_err(), "{name}");
    }
    for name in [
        "cart", "boat", "bird", "archer", "robot-1", "big_Ben", "kärra", "car", "dwarf", "robot1",
        "amazon",
    ] {
        assert_eq!(Piece::knight().named(name).unwrap().to_string(), name);
    }
    let [cart, other] = ["king", "wazir"].map(|text| kind(text).named("cart").unwrap());
    assert!(
        Board::default()
            .with_unit(&cart)
            .unwrap()
            .with_unit(&other)
            .is_err()
    );
}

#[test]
fn capture_only_parts_are_dropped_and_aliases_are_input_only() {
    for (typed, printed) in [
        ("mNcK", "knight"),
        ("mRcpR", "rook"),
        ("Amazon", "QN"),
        ("archbishop", "BN"),
        ("chancellor", "RN"),
        ("fers", "ferz"),
    ] {
        assert_eq!(kind(typed).to_string(), printed);
    }
    assert_eq!(kind("fmWfceF"), kind("fW"));
    assert!("mcpR".parse::<Piece>().is_err() && "NcxK".parse::<Piece>().is_err());
}

#[test]
fn a_unit_stands_just_where_its_footprint_is_open_to_it() {
    for mut rng in (0..300).map(Rng::with_seed) {
        let (width, height, size) = (rng.i64(1..14), rng.i64(1..14), rng.i64(1..6));
        let costs: Vec<u8> = (0..width * height).map(|_| rng.u8(..30)).collect();
        let origin = [Origin::TopLeft, Origin::BottomLeft][rng.usize(..2)];
        let mut board = Board::from_costs(width as u64, height as u64, costs.clone()).unwrap();
        let terrain = Terrain::new().cost(0..=9, 7).cost(Cell::Other, 2).wall(5);
        let unit = kind(&format!("king:size={size}")).with_terrain(&terrain);
        // What is derived now must not outlive the changes.
        board.landing_cost_for(&unit, (0, 0)).unwrap();
        board = board.with_origin(origin);
        board.landing_cost_for(&unit, (0, 0)).unwrap();
        let blocked = (rng.i64(0..width), rng.i64(0..height));
        board.block(blocked).unwrap();
        let price = |x: i64, y: i64| {
            let inside = (0..width).contains(&x) && (0..height).contains(&y) && (x, y) != blocked;
            match inside.then(|| costs[(y * width + x) as usize])? {
                5 => None,
                0..=9 => Some(7),
                _ => Some(2),
            }
        };
        let down = if origin == Origin::TopLeft { 1 } else { -1 };
        let offsets = || -((size - 1) / 2)..=size / 2;
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let fits =
                offsets().all(|dx| offsets().all(|dy| price(x + dx, y + down * dy).is_some()));
            let cost = board.landing_cost_for(&unit, (x, y)).unwrap();
            assert_eq!(
                cost,
                price(x, y).filter(|_| fits).map(f64::from),
                "size {size} on {x},{y} of {board:?}"
            );
        }
    }
}

#[test]
fn a_unit_that_cannot_stand_on_its_start_is_told_why() {
    let board = board(
        "....
         .5#.
         ....",
    );
    let cart = kind("king:size=2").named("cart").unwrap();
    let dry = kind("king")
        .named("mole")
        .unwrap()
        .with_terrain(&Terrain::new().wall(5));
    let misfit = kind("king").with_costs(2, 2, vec![1; 4]).unwrap();
    for (piece, start, words) in [
        (&cart, (1, 0), "the cart would cover the wall on 2,1"),
        (&cart, (3, 0), "the cart would stick out"),
        (&cart, (2, 1), "the cart on 2,1 is on a wall"),
        (&dry, (1, 1), "on a wall for the mole"),
        (&misfit, (0, 0), "has 2×2 costs, but is on the 4×3 board"),
    ] {
        let error = path(&board, &piece.at(start), Square::new(0, 0))
            .solve()
            .unwrap_err();
        assert!(error.message().contains(words), "{error}");
    }
}

#[track_caller]
fn reason<T: std::fmt::Debug>(answer: knightmeet::Result<Answer<T>>) -> String {
    match answer.unwrap() {
        Answer::Impossible(reason) => reason.to_string(),
        found => panic!("{found:?}"),
    }
}

#[test]
fn the_unit_that_cannot_pass_is_blamed() {
    let board = board(
        "..#..
         ..5..
         ..#..",
    );
    let wide = kind("king:size=2");
    let dry = kind("king").with_terrain(&Terrain::new().wall(5));
    for (cart, words) in [
        (wide, "the cart is too wide"),
        (dry, "the cart cannot cross"),
    ] {
        let cart = cart.named("cart").unwrap();
        let (beyond, walker) = ([Square::new(3, 0)], kind("king").at((4, 2)));
        let pieces = [cart.at((0, 0)), walker, cart.at(beyond[0])];
        for reason in [
            reason(path(&board, &pieces[0], beyond[0]).solve()),
            reason(meet(&board, &pieces).solve()),
            reason(meet(&board, &pieces[..2]).among(&beyond).solve()),
            reason(meet(&board, &pieces[..1]).among(&beyond).solve()),
        ] {
            assert!(reason.contains(words), "{reason}");
        }
    }
}

#[test]
fn a_size_on_a_vast_board_is_named_as_the_cause() {
    let cart = kind("king:size=2").at((0, 0));
    let error = path(&Board::infinite(), &cart, (9, 9)).solve().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Refused);
    assert!(error.message().contains("with a size"), "{error}");
}
