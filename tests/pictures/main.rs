//! Pictures are parsed, and read back as a person would read them.

mod flow;
mod hexes;
mod large;
mod rasters;
mod reader;
#[path = "../support/mod.rs"]
mod support;
mod units;

use fastrand::Rng;
use knightmeet::{Board, Piece, Placed, Square, distances, meet, tour};
use reader::*;
use support::random;

#[test]
fn a_meeting_has_a_numbered_arrow_for_each_move_in_its_pieces_colour() {
    let (board, pieces) = (Board::default(), [(0, 7), (7, 2), (7, 5)].map(knight));
    let svg = of_meeting(&board, &pieces, false);
    assert_eq!(words(&svg, "heading"), "Meet on g5 6 moves in total.");
    assert_eq!(words(&svg, "columns"), "a b c d e f g h");
    assert_eq!(words(&svg, "numbers"), "1 2 3 1 1 2");
    assert_eq!(attributes(&svg, "goal", "data-square"), [["6,4"]]);
    assert!(words(&svg, "legend").starts_with("knight a8: 3 moves knight h3: 1 move"));

    let routes = meet(&board, &pieces)
        .solve()
        .unwrap()
        .found()
        .unwrap()
        .routes;
    let (arrows, fills) = (
        attributes(&svg, "route", "d"),
        attributes(&svg, "route", "fill"),
    );
    let figures = attributes(&svg, "piece", "fill");
    for (number, route) in routes.iter().enumerate() {
        let tips = arrows[number].iter().rev().map(|arrow| numbers(arrow));
        assert!(
            tips.map(|tip| chess_square(tip[0], tip[1]))
                .eq(route.squares().skip(1))
        );
        assert!(
            fills[number]
                .iter()
                .all(|fill| figures[number].contains(fill))
        );
        assert_ne!(fills[number][0], fills[(number + 1) % 3][0]);
    }
}

#[test]
fn a_heat_map_is_drawn_on_request_with_each_cost_on_its_square() {
    let (board, pieces) = (Board::default(), [knight((0, 0)), piece("bishop", (5, 1))]);
    assert_eq!(words(&of_meeting(&board, &pieces, false), "costs"), "");
    let svg = of_meeting(&board, &pieces, true);
    let (costs, heat) = (
        labels(&svg, "costs"),
        meet(&board, &pieces).heat_map().unwrap(),
    );
    assert_eq!(costs.len(), 32);
    for (text, x, y) in costs {
        assert_eq!(text, heat.get(chess_square(x, y)).unwrap().to_string());
    }
    assert!(words(&svg, "legend").contains("out of reach"));
    assert!(words(&svg, "scale").ends_with(&heat.costs().flatten().max().unwrap().to_string()));
}

#[test]
fn a_cost_makes_way_for_a_route() {
    // The route from a1 to c2 crosses the bottom right of b2.
    let svg = of_meeting(
        &Board::default(),
        &[(0, 0), (2, 1), (2, 1)].map(knight),
        true,
    );
    let high = labels(&svg, "costs")
        .into_iter()
        .filter(|(_, _, y)| y % SIDE < SIDE / 2.0)
        .map(|(_, x, y)| chess_square(x, y));
    assert_eq!(high.collect::<Vec<_>>(), [Square::new(1, 1)]);
}

#[test]
fn a_map_is_drawn_from_the_top_with_its_walls_and_terrain() {
    let board = support::board(
        ".#5
         ...",
    );
    let svg = of_distances(&board, &piece("wazir", (0, 0)));
    assert_eq!(words(&svg, "costs"), "0 8 1 2 3");
    assert_eq!(labels(&svg, "rows")[0], ("0".to_owned(), -8.0, 32.2));
    let terrain = labels(&svg, "terrain");
    assert!(matches!(&terrain[..], [(text, x, y)] if text == "5" && *x > 2.0 * SIDE && *y < SIDE));
    let walls = parts(&svg, "ground", |node| {
        node.attribute("d")
            .filter(|_| node.attribute("fill") == Some("#454b57"))
            .map(str::to_owned)
    });
    assert_eq!(walls, [["M1 0h1v1h-1z"]]);
}

#[test]
fn a_tours_line_visits_its_squares_in_order_and_changes_colour() {
    let svg = of_tour(&Board::default(), (2, 3));
    let mut visited = vec![Square::new(2, 3)];
    for stretch in attributes(&svg, "tour", "d").concat() {
        let (mut x, mut y) = (0.0, 0.0);
        for (index, step) in numbers(&stretch).chunks(2).enumerate() {
            (x, y) = (x + step[0], y + step[1]);
            match index {
                0 => assert_eq!(visited.last(), Some(&chess_square(x, y))),
                _ => visited.push(chess_square(x, y)),
            }
        }
    }
    let found = tour(&Board::default(), &knight((2, 3)))
        .solve()
        .unwrap()
        .found()
        .unwrap();
    assert!(found.eq(visited));
    let colours = attributes(&svg, "tour", "stroke").concat();
    assert!(colours.len() == 63 && colours.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(attributes(&svg, "closing", "d").len(), 1);
    assert!(attributes(&of_tour(&Board::new(5, 5).unwrap(), (0, 0)), "closing", "d").is_empty());
}

#[test]
fn no_answer_is_a_picture_that_says_why() {
    let (board, bishops) = (
        Board::default(),
        [piece("bishop", (0, 0)), piece("bishop", (0, 1))],
    );
    for (svg, title, figures) in [
        (of_meeting(&board, &bishops, true), "No meeting", 2),
        (of_route(&board, &bishops[0], (0, 1)), "No route", 1),
        (of_tour(&Board::new(5, 5).unwrap(), (1, 0)), "No tour", 0),
    ] {
        let heading = words(&svg, "heading");
        assert!(
            heading.starts_with(title) && heading.contains("colour"),
            "{heading}"
        );
        assert_eq!(attributes(&svg, "piece", "d").len(), figures);
        assert!(attributes(&svg, "route", "d").is_empty());
    }
}

#[test]
fn any_small_question_makes_a_picture_of_all_its_pieces() {
    let rng = &mut Rng::with_seed(3);
    let kinds: Vec<&str> = Piece::names().chain(["fN", "offsets:1,2/-3,0"]).collect();
    for _ in 0..150 {
        let board = random::any_board(rng, 14);
        let pieces: Vec<Placed> = (0..rng.usize(1..6))
            .map(|_| random::placed(rng, &board, &kinds))
            .collect();
        let svg = of_meeting(&board, &pieces, rng.bool());
        assert_eq!(attributes(&svg, "piece", "d").len(), pieces.len());
        let reached = distances(&board, &pieces[0])
            .solve()
            .unwrap()
            .costs()
            .flatten()
            .count();
        assert_eq!(
            labels(&of_distances(&board, &pieces[0]), "costs").len(),
            reached
        );
    }
}

/// To redraw them, run the pages' commands in the project's folder.
#[test]
#[cfg(feature = "cli")]
fn the_manuals_pictures_are_what_its_commands_make() {
    let (project, scratch) = (
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")),
        tempfile::tempdir().unwrap(),
    );
    std::fs::create_dir_all(scratch.path().join("docs/pictures")).unwrap();
    let pages = [
        include_str!("../../docs/pictures.md"),
        include_str!("../../docs/hexes.md"),
    ];
    let commands: Vec<&str> = (pages.iter().flat_map(|page| page.lines()))
        .filter(|line| line.contains("--output docs/pictures/"))
        .filter_map(|line| line.strip_prefix("knightmeet "))
        .collect();
    assert_eq!(
        commands.len(),
        project.join("docs/pictures").read_dir().unwrap().count()
    );
    for command in commands {
        let arguments: Vec<&str> = (command.split('"').enumerate())
            .flat_map(|(index, text)| {
                if index % 2 == 1 {
                    vec![text]
                } else {
                    text.split_whitespace().collect()
                }
            })
            .collect();
        let (picture, arguments) = arguments.split_last().unwrap();
        let mut knightmeet = std::process::Command::new(env!("CARGO_BIN_EXE_knightmeet"));
        knightmeet.args(arguments).arg(scratch.path().join(picture));
        assert!(knightmeet.current_dir(project).status().unwrap().success());
        let read = |folder: &std::path::Path| std::fs::read(folder.join(picture)).unwrap();
        assert!(
            read(project) == read(scratch.path()),
            "out of date: knightmeet {command}"
        );
    }
}
