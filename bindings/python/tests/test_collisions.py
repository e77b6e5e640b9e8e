"""Meetings without collisions."""

import pickle

import pytest

from knightmeet import Board, NoAnswerError, RefusedError, TimedRoute, meet


def on_a_t(**options):
    """Two wazirs both need the middle of a T."""
    board = Board.from_text("...\n#.#")
    return meet([(0, 0), (2, 0)], board=board, piece="wazir", among=[(1, 1)], **options)


def test_one_piece_waits_for_the_other():
    plan = on_a_t(collisions=False, all=True)
    assert (plan.cost, plan.cost_with_collisions, plan.squares) == (5, 4, [(1, 1)])
    assert [(type(it), it.piece, it.cost, it.moves, it.waits, it.path) for it in plan.routes] == [
        (TimedRoute, "wazir", 2, 2, 0, [(0, 0), (1, 0), (1, 1)]),
        (TimedRoute, "wazir", 3, 2, 1, [(2, 0), (2, 0), (1, 0), (1, 1)]),
    ]
    assert 'data-part="waits"' in plan.svg()


def test_the_options_of_a_meeting_apply():
    plan = on_a_t(collisions=False, objective="longest", routes=False)
    assert (plan.cost, plan.objective, plan.routes, plan.squares) == (3, "longest", [], [])


def test_a_plan_survives_a_pickle():
    plan = on_a_t(collisions=False)
    copy = pickle.loads(pickle.dumps(plan))
    assert copy == plan
    assert copy.routes[1].waits == 1


def test_no_meeting_is_none_unless_one_is_required():
    assert meet(["a1", "a2"], piece="ferz", collisions=False) is None
    with pytest.raises(NoAnswerError, match="colours"):
        meet(["a1", "a2"], piece="ferz", collisions=False, required=True)


def test_refusals_and_bad_input():
    with pytest.raises(RefusedError, match="rides"):
        meet(["a1", "b3"], piece="rook", collisions=False)
    with pytest.raises(RefusedError, match="gave up"):
        on_a_t(collisions=False, time_limit=1e-9)
    with pytest.raises(ValueError, match="pieces 1 and 3"):
        meet(["a1", "b3", "a1"], collisions=False)
    with pytest.raises(ValueError, match="collisions=False"):
        on_a_t(time_limit=5)
    with pytest.raises(ValueError, match="more than 0"):
        on_a_t(collisions=False, time_limit=0)
