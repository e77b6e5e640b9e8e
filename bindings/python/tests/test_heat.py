"""Heat maps."""

import numpy as np
import pytest

from knightmeet import Board, RefusedError, Unit, distances, heat_map, meet


@pytest.mark.parametrize(("objective", "combine"), [("total", np.sum), ("longest", np.max)])
def test_a_heat_map_combines_the_weighted_distances(objective, combine):
    costs = np.random.default_rng(2).integers(0, 6, (21, 37))
    costs[3, 4] = costs[17, 30] = 1
    board, ox = Board.from_costs(costs), Unit("ox", "octile", weight=3)
    pieces = [("knight", (4, 3)), (ox, (30, 17))]
    trips = [distances(pieces[0], board=board), 3 * distances(pieces[1], board=board)]
    heat = heat_map(pieces, board=board, objective=objective)
    np.testing.assert_allclose(heat, combine(trips, axis=0), rtol=1e-12)
    assert heat.min() == meet(pieces, board=board, objective=objective).cost


def test_the_drawn_pieces_take_part():
    assert heat_map([(2, 0)], board=Board.from_text("K..."), piece="R").tolist() == [[1, 2, 2, 4]]


def test_a_picture_may_show_it():
    meeting = meet("b2 d3 f4")
    assert "Total moves to meet on a square" in meeting.svg(heat=True)
    assert "Total moves to meet on a square" not in meeting.svg()


def test_a_vast_board_is_refused():
    for ask in [heat_map, lambda *given, **how: meet(*given, **how).svg(heat=True)]:
        with pytest.raises(RefusedError, match=r"2\^28"):
            ask("a1 b2", board=Board.infinite())
