"""Results are plain values that draw themselves."""

import dataclasses
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

from knightmeet import Board, RefusedError, meet, path, tour

QUESTIONS = [
    lambda: meet("b2 d3 f4", all=True),
    lambda: meet("b2 K@h8").routes[1],
    lambda: path("a1", "h8", count=True),
    lambda: path((0, 0), (10**9, 5), board=Board.infinite()),
    lambda: tour(),
]


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_result_draws_itself(ask):
    result = ask()
    assert result._repr_svg_() == result.svg()
    assert ElementTree.fromstring(result.svg()).tag == "{http://www.w3.org/2000/svg}svg"


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_result_survives_pickling_but_for_its_picture(ask):
    copy = pickled(pickled(ask()))
    assert (copy, hash(copy), repr(copy)) == (ask(), hash(ask()), repr(ask()))
    assert copy._repr_svg_() is None
    with pytest.raises(RefusedError, match="pickled"):
        copy.svg()


def test_pickled_paths():
    assert pickled(tour()).path == tour().path
    assert pickled(meet("a1 h8")).routes[1].path == meet("a1 h8").routes[1].path


def test_routes_that_differ_only_on_the_way_are_not_equal():
    one, other = (path("a1", "d4", board=Board().with_walls(wall)) for wall in ["b3", "c2"])
    assert repr(one) == "Route(piece='knight', start=(0, 0), goal=(3, 3), cost=2, moves=2)"
    assert repr(one) == repr(other)
    assert one != other


def test_a_result_is_frozen():
    with pytest.raises(AttributeError):
        meet("a1").cost = 1


@pytest.mark.parametrize(
    "board",
    [
        Board(9, 4).with_walls("c2").with_walls("b3"),
        Board.from_fen("N2p/4/2pK", letters={"N": "fN"}).with_walls("a1"),
        Board.from_text("K.3\n#.K"),
    ],
)
def test_a_board_survives_pickling(board):
    copy = pickled(board)
    assert (repr(copy), copy.pieces) == (repr(board), board.pieces)
    assert np.array_equal(copy.to_costs(), board.to_costs())
    assert meet("Q@b1", board=copy).svg() == meet("Q@b1", board=board).svg()


def test_a_vast_board_and_a_refusal_survive_pickling():
    with pytest.raises(ValueError, match="on a wall"):
        meet([(-5, 5)], board=pickled(Board.infinite().with_walls([(-5, 5)])))
    assert type(pickled(RefusedError("late"))) is RefusedError


def test_a_result_becomes_a_dict():
    facts = {"square": (3, 2), "name": "d3", "cost": 2, "objective": "total"}
    assert dataclasses.asdict(meet("b2 d3 f4")) == facts
