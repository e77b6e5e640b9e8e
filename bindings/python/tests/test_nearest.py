"""Routes that stop as near their goal as they can."""

import pickle

from knightmeet import Board, path

YARD = Board.from_text(".....\n.###.\n.#.#.\n.###.")


def test_a_route_to_a_wall_stops_beside_it():
    route = path((0, 0), (3, 2), board=YARD, piece="wazir", nearest=True, count=True)
    assert (route.goal, route.cost, route.reached, route.count) == ((4, 2), 6, False, 1)
    assert "cannot reach 3,2" in route.svg()
    assert pickle.loads(pickle.dumps(route)).reached is False


def test_a_goal_that_can_be_reached_is():
    route = path((0, 0), (4, 2), board=YARD, piece="wazir", nearest=True)
    assert route.reached
    assert route == path((0, 0), (4, 2), board=YARD, piece="wazir")
