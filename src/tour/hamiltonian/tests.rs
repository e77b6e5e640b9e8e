//! Boards seldom make the search guess, so it is also tried on sparse graphs that are no boards.

use fastrand::Rng;

use super::{Decision, Instance};
use crate::runtime::deadline::Deadline;

fn joins(edges: &[[u32; 2]], a: u32, b: u32) -> bool {
    edges.contains(&[a, b]) || edges.contains(&[b, a])
}

/// Whether a route through every node is legal.
fn is_solution(instance: &Instance, route: &[u32]) -> bool {
    let mut moves: Vec<[u32; 2]> = route.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    moves.extend(
        instance
            .closed
            .then_some([route[route.len() - 1], route[0]]),
    );
    let required = &instance.edges[..instance.required];
    moves.iter().all(|&[a, b]| joins(&instance.edges, a, b))
        && required.iter().all(|&[a, b]| joins(&moves, a, b))
}

fn backtrack(instance: &Instance, route: &mut Vec<u32>) -> bool {
    if route.len() == instance.nodes as usize {
        return is_solution(instance, route);
    }
    let last = route[route.len() - 1];
    let mut onward = instance.edges.iter().filter(|ends| ends.contains(&last));
    onward.any(|&[a, b]| {
        let next = a ^ b ^ last;
        if route.contains(&next) {
            return false;
        }
        route.push(next);
        let found = backtrack(instance, route);
        route.pop();
        found
    })
}

/// Whether there is a route, once both searches have agreed on that.
fn compare(instance: Instance) -> bool {
    let exists = backtrack(&instance, &mut vec![instance.start]);
    let copy = Instance {
        edges: instance.edges.clone(),
        ..instance
    };
    match copy.solve(u64::MAX, &mut Deadline::unlimited()).unwrap() {
        Decision::Found(mut route) => {
            assert!(route[0] == instance.start && is_solution(&instance, &route));
            route.sort_unstable();
            assert!(route.into_iter().eq(0..instance.nodes));
        }
        Decision::Impossible => assert!(!exists, "{:?}", instance.edges),
        Decision::Undecided => panic!("undecided on {:?}", instance.edges),
    }
    exists
}

#[test]
fn random_graphs_agree_with_plain_backtracking() {
    let mut rng = Rng::with_seed(1);
    let mut solved = 0;
    for _ in 0..6_000 {
        let nodes = rng.u32(4..=18);
        let two_colours = rng.bool();
        let mut edges = Vec::new();
        for a in (0..nodes).chain(0..nodes).chain(0..nodes) {
            let b = rng.u32(0..nodes);
            let degree = |node| {
                edges
                    .iter()
                    .filter(|e: &&[u32; 2]| e.contains(&node))
                    .count()
            };
            let fits = a != b && (!two_colours || (a + b) % 2 == 1);
            if fits && (degree(a) < 2 || degree(a) + degree(b) < 6) && !joins(&edges, a, b) {
                edges.push([a, b]);
            }
        }
        solved += usize::from(compare(Instance {
            nodes,
            required: rng.usize(0..3).min(edges.len()),
            edges,
            start: rng.u32(0..nodes),
            closed: rng.bool(),
        }));
    }
    assert!((500..5_500).contains(&solved), "{solved}");
}

/// These have 2-factors and no bottleneck, so only trying every case shows which have no tour.
#[test]
fn generalised_petersen_graphs_have_a_circuit_unless_their_rim_is_5_modulo_6() {
    for rim in 5..=17 {
        let edges_at = |i| {
            [
                [i, (i + 1) % rim],
                [i, rim + i],
                [rim + i, rim + (i + 2) % rim],
            ]
        };
        let exists = compare(Instance {
            nodes: 2 * rim,
            edges: (0..rim).flat_map(edges_at).collect(),
            required: 0,
            start: 0,
            closed: true,
        });
        assert_eq!(exists, rim % 6 != 5);
    }
}
