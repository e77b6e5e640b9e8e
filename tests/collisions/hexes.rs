//! Plans on hexes.

use fastrand::Rng;
use knightmeet::{HexLayout, Placed};

use crate::support::random;
use crate::{OBJECTIVES, checked_plan, joint};

#[test]
fn a_plan_on_hexes_costs_what_a_joint_search_finds() {
    let mut waited = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let board = random::board(rng, 4, 4, 35, 1);
        let board = board.with_hexes(HexLayout::ALL[rng.usize(..4)]).unwrap();
        let mut pieces: Vec<Placed> = (0..3)
            .map(|_| random::placed(rng, &board, &["hex"]))
            .collect();
        pieces.sort_by_key(|placed| placed.square);
        pieces.dedup();
        let goal = random::open_square(rng, &board);
        let objective = OBJECTIVES[rng.usize(..2)];
        let plan = checked_plan(&board, &pieces, objective, Some(&[goal]), false);
        let cost = plan.as_ref().and_then(|plan| plan.cost.to_integer());
        assert_eq!(
            cost,
            joint::cost(&board, &pieces, &[goal], objective),
            "seed {seed}"
        );
        waited += u32::from(plan.is_some_and(|plan| Some(plan.cost) != plan.cost_with_collisions));
    }
    assert!(waited > 3, "{waited}");
}
