"""Many questions on one board: routers, scenarios and batches."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from knightmeet import Board, RefusedError, Router, Trip, batch, path
from knightmeet._types import Method

DATA = Path(os.environ.get("KNIGHTMEET_DATA", Path(__file__).parents[4] / "shared/data"))
CASES = np.random.default_rng(0).integers(0, 8, (40, 3, 2))


@pytest.mark.parametrize("piece", [None, "octile", "bishop"])
def test_a_router_answers_as_path_does_on_any_thread(piece):
    board = Board.from_text("K..#.\n.5.#R\n..3..\nN....")
    squares = [(x, y) for y, x in np.argwhere(board.to_costs())]
    trips = [(start, goal) for start in squares for goal in squares]
    router = Router(board=board, piece=piece)
    with ThreadPoolExecutor(3) as pool:
        routes = list(pool.map(lambda trip: router.route(*trip), trips))
    for trip, route in zip(trips, routes, strict=True):
        assert route == path(*trip, board=board, piece=piece)
        assert repr(router.cost(*trip)) == repr(route and route.cost)


def test_a_router_outlives_bad_input():
    router = Router(board=Board().with_walls("c2"))
    with pytest.raises(ValueError, match="the goal on c2 is on a wall"):
        router.cost("a1", "c2")
    assert router.cost("a1", "b3") == 1


def test_a_scenario_is_read_and_checked(tmp_path):
    file = tmp_path / "small.scen"
    file.write_bytes(b"version 1\r\n0\tsmall.map\t3\t2\t0\t0\t2\t1\t2.41421356\r\n")
    assert Board(3, 2).read_scenario(file) == [Trip((0, 0), (2, 1), 2.41421356)]
    with pytest.raises(ValueError, match=r"scenario row 1.*on a wall"):
        Board(3, 2).with_walls([(2, 1)]).read_scenario(file)
    with pytest.raises(FileNotFoundError):
        Board().read_scenario(tmp_path / "none.scen")


@pytest.mark.skipif(not DATA.exists(), reason="needs the public test data")
def test_a_real_scenario_has_its_published_lengths():
    board = Board.from_file(DATA / "maps/arena.map")
    router, trips = (
        Router(board=board, piece="octile"),
        board.read_scenario(DATA / "maps/arena.map.scen"),
    )
    assert len(trips) > 100
    for start, goal, length in trips:
        assert router.cost(start, goal) == pytest.approx(length, abs=0.006 + 1e-5 * length)


@pytest.mark.parametrize("method", get_args(Method))
def test_every_method_gives_the_same_costs(method):
    assert batch(CASES[:5], method=method) == batch(CASES[:5].tolist())


def test_a_method_that_does_not_suit_names_one_that_does():
    with pytest.raises(RefusedError, match="pass method='dijkstra'"):
        batch("a1 h8", piece="octile", method="bfs")
    with pytest.raises(ValueError, match="use one of: auto, table"):
        batch("a1 h8", method="best")


@pytest.mark.parametrize(
    "cases",
    [
        CASES,
        CASES.astype(np.uint64),
        CASES.astype(">i2"),
        np.asfortranarray(CASES),
        CASES[::-3, 1:, ::-1],
        CASES[:0],
        CASES.astype(object),
    ],
)
@pytest.mark.parametrize("how", [{}, {"board": Board.from_fen("8/" * 7 + "KQRB4")}, {"piece": "B"}])
def test_an_array_of_cases_is_read_as_its_lists_are(cases, how):
    assert batch(cases, **how) == batch(cases.tolist(), **how)


@pytest.mark.parametrize(
    ("cases", "error", "words"),
    [
        (np.array([[[0, 0], [1, 1]], [[0, 0], [8, 1]]]), ValueError, "case 2: .*8,1 is off"),
        (np.full((1, 2, 2), -(2**63)), ValueError, "-9223372036854775808,.* is off"),
        (np.full((1, 2, 2), 2**64 - 1, np.uint64), ValueError, "18446744073709551615,.* is off"),
        (CASES[:, :1], ValueError, "at least two"),
        (CASES[:, :0], ValueError, "no pieces"),
        (CASES.transpose(0, 2, 1), ValueError, "pair of integers"),
        (CASES + 0.5, TypeError, "pair of integers"),
        (CASES[:, :2] > 3, TypeError, "pair of integers"),
        (np.ma.masked_equal(CASES, 3), TypeError, "pair of integers"),
    ],
)
def test_a_faulty_array_of_cases(cases, error, words):
    with pytest.raises(error, match=words):
        batch(cases)
