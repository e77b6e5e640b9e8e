//! Seeded crowded boards, against the two plain solvers.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use fastrand::Rng;
use knightmeet::{Board, Cost, Piece, Placed, Square};

use crate::support::{oracle, random, rules};
use crate::{OBJECTIVES, checked_plan, joint, min_cost_flow};

const KINDS: [&str; 10] = [
    "wazir",
    "wazir",
    "wazir",
    "knight",
    "king",
    "ferz",
    "horse",
    "fsW",
    "offsets:1,0/0,1/-1,-1",
    "offsets:-1,0/2,1/0,-1/1,0",
];

/// A board, and pieces on as many as `count` of the squares from which one square can be reached.
pub fn crowd(
    rng: &mut Rng,
    sides: RangeInclusive<u64>,
    count: RangeInclusive<usize>,
) -> (Board, Vec<Placed>) {
    loop {
        let (width, height, walls) = (
            rng.u64(sides.clone()),
            rng.u64(sides.clone()),
            rng.u8(0..40),
        );
        let board = random::board(rng, width, height, walls, 1);
        let Placed { piece, square, .. } = random::placed(rng, &board, &KINDS);
        let mut pieces: Vec<Placed> = (0..width * height)
            .map(|index| piece.at(((index % width) as i64, (index / width) as i64)))
            .filter(|placed| board.landing_cost(placed.square).is_some())
            .filter(|placed| oracle::distances(&board, placed).contains_key(&square))
            .collect();
        if pieces.len() > *count.start() {
            rng.shuffle(&mut pieces);
            // A crowd on one side has to pass the same narrow places.
            if rng.bool() {
                pieces.sort_by_key(|placed| placed.square.x);
            }
            pieces.truncate(rng.usize(count.clone()));
            return (board, pieces);
        }
    }
}

/// A crowd whose joint search stays small, with so few moves that pieces are in each other's way.
pub fn tiny_crowd(rng: &mut Rng) -> (Board, Vec<Placed>) {
    loop {
        let (board, pieces) = crowd(rng, 2..=4, 4..=5);
        let reached = pieces
            .iter()
            .flat_map(|placed| oracle::distances(&board, placed).into_keys());
        let squares: BTreeSet<Square> = reached.collect();
        let moves: Vec<_> = squares
            .iter()
            .flat_map(|&from| rules::moves_from(&board, &pieces[0].piece, from))
            .collect();
        // In a single corridor, pieces only ever follow each other.
        let is_junction = |to: &Square| moves.iter().filter(|(target, _)| target == to).count() > 2;
        if squares.len() <= 8 && moves.len() <= 2 * squares.len() && squares.iter().any(is_junction)
        {
            return (board, pieces);
        }
    }
}

/// Counts the questions, and those in which collisions change the cost.
#[derive(Debug, Default)]
pub struct Share {
    pub asked: usize,
    pub changed: usize,
}

impl Share {
    /// Asks for the best of all squares, of a few, and of each alone.
    pub fn compare(
        &mut self,
        rng: &mut Rng,
        board: &Board,
        pieces: &[Placed],
        costs: &BTreeMap<Square, [u64; 2]>,
    ) {
        let fields: Vec<_> = pieces
            .iter()
            .map(|it| oracle::distances(board, it))
            .collect();
        let few = (0..3).map(|_| random::open_square(rng, board)).collect();
        let alone = costs.keys().map(|&square| Some(vec![square]));
        for among in [None, Some(few)].into_iter().chain(alone) {
            let among = among.as_deref();
            for (column, objective) in OBJECTIVES.into_iter().enumerate() {
                let allowed = costs
                    .iter()
                    .filter(|(square, _)| among.is_none_or(|places| places.contains(square)));
                let least = allowed.clone().map(|(_, costs)| costs[column]).min();
                let best: Vec<Square> = allowed
                    .filter(|(_, costs)| Some(costs[column]) == least)
                    .map(|(&square, _)| square)
                    .collect();
                let case =
                    || format!("{objective:?} among {among:?} of {pieces:?} on the {board:?}");
                let [one, all] =
                    [false, true].map(|all| checked_plan(board, pieces, objective, among, all));
                assert_eq!(
                    one.as_ref().map(|plan| plan.cost),
                    least.map(Cost::from),
                    "{}",
                    case()
                );
                assert_eq!(
                    all.as_ref().map(|plan| plan.cost),
                    least.map(Cost::from),
                    "{}",
                    case()
                );
                let Some((one, all)) = one.zip(all) else {
                    continue;
                };
                assert_eq!(all.squares, best, "{}", case());
                assert!(
                    one.squares.is_empty() && best.contains(&one.square),
                    "{}",
                    case()
                );
                let allowed = costs
                    .keys()
                    .filter(|it| among.is_none_or(|all| all.contains(it)));
                let with_collisions = |&goal| min_cost_flow::unhindered(&fields, pieces, &[goal]);
                let ordinary = allowed
                    .flat_map(with_collisions)
                    .map(|it| it[column])
                    .min()
                    .unwrap();
                assert_eq!(
                    one.cost_with_collisions,
                    Some(ordinary.into()),
                    "{}",
                    case()
                );
                self.asked += 1;
                self.changed += usize::from(one.cost > ordinary.into());
            }
        }
    }
}

#[test]
fn small_crowded_boards_agree_with_a_min_cost_flow_on_every_square() {
    let mut share = Share::default();
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let (board, pieces) = crowd(rng, 3..=7, 6..=18);
        share.compare(
            rng,
            &board,
            &pieces,
            &min_cost_flow::costs(&board, &pieces, None),
        );
    }
    assert!(2 * share.changed > share.asked, "{share:?}");
}

/// Here the queues are long enough for the searches to run out of their first budgets.
#[test]
fn larger_crowds_agree_with_a_min_cost_flow() {
    for seed in 0..3 {
        let rng = &mut Rng::with_seed(seed);
        let (board, pieces) = crowd(rng, 14..=20, 40..=70);
        let on_one = |goal: Square| {
            Some((
                goal,
                min_cost_flow::costs(&board, &pieces, Some(goal)).remove(&goal)?,
            ))
        };
        for (goal, costs) in (0..3).filter_map(|_| on_one(random::open_square(rng, &board))) {
            let found = OBJECTIVES.map(|objective| {
                checked_plan(&board, &pieces, objective, Some(&[goal]), false)
                    .unwrap()
                    .cost
                    .parts()
                    .0
            });
            assert_eq!(found, costs, "{goal} for {pieces:?} on the {board:?}");
        }
    }
}

#[test]
fn tiny_boards_agree_with_a_joint_search() {
    let mut share = Share::default();
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let (board, pieces) = tiny_crowd(rng);
        let costs_on = |goal: Square| {
            let [total, longest] =
                OBJECTIVES.map(|objective| joint::cost(&board, &pieces, &[goal], objective));
            Some((goal, [total?, longest?]))
        };
        let costs = oracle::distances(&board, &pieces[0])
            .into_keys()
            .filter_map(costs_on)
            .collect();
        share.compare(rng, &board, &pieces, &costs);
    }
    assert!(5 * share.changed > share.asked, "{share:?}");
}

/// Pieces leave two rooms by a door each, so the delays at a door are shared by many squares.
#[test]
fn squares_between_two_doors_agree_with_a_min_cost_flow() {
    let board = crate::support::board(
        "...#.....#...
         .............
         ...#.....#...",
    );
    let mut share = Share::default();
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let piece: Piece = ["wazir", "king", "fsW"][seed as usize % 3].parse().unwrap();
        let columns = [0, 1, 2, 10, 11, 12].into_iter();
        let mut pieces: Vec<_> = columns
            .flat_map(|x| [0, 1, 2].map(|y| piece.at((x, y))))
            .collect();
        rng.shuffle(&mut pieces);
        pieces.truncate(rng.usize(4..=10));
        share.compare(
            rng,
            &board,
            &pieces,
            &min_cost_flow::costs(&board, &pieces, None),
        );
    }
    assert!(2 * share.changed > share.asked, "{share:?}");
}
