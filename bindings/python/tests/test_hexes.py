"""Boards of hexes."""

import pickle

import numpy as np
import pytest

from knightmeet import Board, RefusedError, Unit, batch, distances, flow, meet, path, tour

# From the middle of 3×3, the two corners that are no neighbours.
FAR_CORNERS = {
    "odd-r": [(0, 0), (0, 2)],
    "even-r": [(2, 0), (2, 2)],
    "odd-q": [(0, 0), (2, 0)],
    "even-q": [(0, 2), (2, 2)],
}


@pytest.mark.parametrize("layout", FAR_CORNERS)
def test_a_hex_has_six_neighbours(layout):
    board = Board(3).with_hexes(layout)
    expected = np.ones((3, 3))
    expected[1, 1] = 0
    for x, y in FAR_CORNERS[layout]:
        expected[y, x] = 2
    assert (distances((1, 1), board=board) == expected).all()
    assert (flow([(1, 1)], board=board).cost == expected).all()
    assert (board.hexes, board.origin) == (layout, "top-left")


def test_every_question_but_a_tour():
    board = Board(4).with_hexes("odd-r")
    route = path((0, 0), (3, 3), board=board)
    assert (route.piece, route.cost, route.path[-1]) == ("hex", 5, (3, 3))
    assert meet([(0, 0), (3, 3)], board=board, objective="longest").cost == 3
    assert meet([(0, 0), (3, 3)], board=board, collisions=False).cost == 5
    assert batch(np.array([[[0, 0], [3, 3]]]), board=board) == [5]
    with pytest.raises(RefusedError, match="hexes"):
        tour(board=board)


@pytest.mark.parametrize(
    "plain",
    [
        Board(4, 3),
        Board.from_costs([[1, 2, 3, 4]] * 3, origin="bottom-left"),
        Board.from_costs([[1, 2.5, 3, 4]] * 3),
        Board.from_text("..~.\n.~..\n....", terrain={"~": 7}),
    ],
)
def test_a_pickle_keeps_the_hexes(plain):
    boat = Unit("boat", "hex", terrain={"~": 2})
    board = plain.with_walls([(3, 0)]).with_hexes("even-q").with_costs({(1, 2): 3})
    copy = pickle.loads(pickle.dumps(board.with_units([boat])))
    assert (copy, repr(copy)) == (board, repr(board))
    assert copy != board.with_hexes("odd-q")
    assert (distances("boat@0,0", board=copy) == distances((boat, (0, 0)), board=board)).all()


def test_bad_input():
    with pytest.raises(ValueError, match="odd-r or even-r"):
        Board().with_hexes("pointy")
    with pytest.raises(ValueError, match="with_hexes"):
        path("a1", "b2", piece="hex")
    with pytest.raises(ValueError, match="its one kind is hex"):
        path("a1", "b2", board=Board().with_hexes("odd-r"), piece="king")
