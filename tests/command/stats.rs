//! `batch --stats`

use std::collections::HashSet;

use crate::run::run;

fn said(arguments: &str, cases: &str) -> String {
    let ran = run(&format!("batch --stats {arguments}"), cases);
    assert_eq!(ran.out, run(&format!("batch {arguments}"), cases).out);
    ran.err
}

/// How many placings of three knights are at most 0, 1, 2… moves from a1, b8 and h3.
fn placings_within(most: usize) -> Vec<usize> {
    let leaps = (-2_i8..=2).flat_map(|dx| (-2..=2).map(move |dy| (dx, dy)));
    let leaps: Vec<_> = leaps.filter(|(dx, dy)| (dx * dy).abs() == 2).collect();
    let mut reached = HashSet::from([[(0, 0), (1, 7), (7, 2)]]);
    let mut counts = vec![1];
    for _ in 0..most {
        for placing in reached.clone() {
            for (mover, (dx, dy)) in (0..3).flat_map(|it| leaps.iter().map(move |leap| (it, leap)))
            {
                let mut next = placing;
                next[mover] = (placing[mover].0 + dx, placing[mover].1 + dy);
                if next
                    .iter()
                    .all(|(x, y)| (0..8).contains(x) && (0..8).contains(y))
                {
                    reached.insert(next);
                }
            }
        }
        counts.push(reached.len());
    }
    counts
}

#[test]
fn a_search_for_each_piece_visits_the_squares_that_it_reaches() {
    for method in ["bfs", "dijkstra"] {
        assert_eq!(
            said(&format!("--method {method}"), "a1 b8 h3\nB@a1 h8\n"),
            format!("{method} visited {} states in 2 cases\n", 3 * 64 + 32 + 64)
        );
    }
}

#[test]
fn a_joint_search_visits_every_nearer_placing_and_no_further_one() {
    let within = placings_within(7);
    for method in ["joint-bfs", "joint-dijkstra"] {
        let arguments = format!("--method {method}");
        let line = said(&arguments, "a1 b8 h3\n");
        let states: usize = line.split(' ').nth(2).unwrap().parse().unwrap();
        assert!(within[6] < states && states <= within[7], "{line}");
        assert_eq!(
            said(&arguments, "a1 a1 a1\n"),
            format!("{method} visited 1 state in 1 case\n")
        );
        assert!(said(&arguments, "B@a1 B@a2\n").contains(" 1024 states"));
    }
}

#[test]
fn a_table_searches_from_each_start_once() {
    let cases = "A1 B8 H3\nA1 A1 H8\n".repeat(1000);
    assert_eq!(said("", &cases), "auto visited 256 states in 2000 cases\n");
    let kinds = "a1 b8\nN@a1 K@b8\nK@b8 b8\n";
    assert_eq!(said("", kinds), "auto visited 192 states in 3 cases\n");
}

#[test]
fn cases_that_are_not_counted_are_owned_up_to() {
    assert!(said("--board 99", "a1 b8\na1 b8 h3\n").starts_with("note: 2 cases went"));
    let mixed = said("--board 33 --format json", "a1 b8\noctile@a1 h3\n");
    assert!(mixed.starts_with("auto visited 2178 states in 1 case\nnote: 1 case went"));
}
