"""Answers, against known values and against a search written here."""

import heapq
import itertools
import math
import os
from pathlib import Path

import numpy as np
import pytest

from knightmeet import Board, RefusedError, batch, distances, meet, path, tour

AROUND = list(itertools.product(range(-3, 4), repeat=2))
STEPS = {
    kind: {(dx, dy) for dx, dy in AROUND if dx * dx + dy * dy in lengths}
    for kind, lengths in {"knight": [5], "wazir": [1], "king": [1, 2], "camel": [10]}.items()
}


def plain_distances(costs, kind, start):
    height, width = costs.shape
    found, queue = np.full(costs.shape, np.inf), [(0, *start)]
    while queue:
        so_far, x, y = heapq.heappop(queue)
        if found[y, x] == np.inf:
            found[y, x] = so_far
            for to_x, to_y in ((x + dx, y + dy) for dx, dy in STEPS[kind]):
                if 0 <= to_x < width and 0 <= to_y < height and costs[to_y, to_x]:
                    heapq.heappush(queue, (so_far + int(costs[to_y, to_x]), to_x, to_y))
    return found


def steps_of(squares):
    return [(bx - ax, by - ay) for (ax, ay), (bx, by) in itertools.pairwise(squares)]


@pytest.mark.parametrize("objective", ["total", "longest"])
@pytest.mark.parametrize("seed", range(25))
def test_random_maps_agree_with_a_plain_search(seed, objective):
    rng = np.random.default_rng(seed)
    costs = rng.choice([0, 1, 1, 1, 7, 255][: 4 + seed % 3], size=rng.integers(4, 14, 2))
    board = Board.from_costs(costs)
    starts = [(x, y) for y, x in rng.choice(np.argwhere(costs), 3).tolist()]
    pieces = list(zip(rng.choice(list(STEPS), 3).tolist(), starts, strict=True))
    fields = [plain_distances(costs, *piece) for piece in pieces]
    for piece, field in zip(pieces, fields, strict=True):
        assert np.array_equal(distances(piece, board=board), field)

    heat = {"total": np.sum, "longest": np.max}[objective](fields, axis=0)
    meeting = meet(pieces, board=board, objective=objective, all=True)
    costs_in_batch = batch([pieces], board=board, objective=objective)
    if heat.min() == np.inf:
        assert (meeting, costs_in_batch) == (None, [None])
        return
    assert [meeting.cost] == costs_in_batch == [heat.min()]
    assert meeting.squares == [(x, y) for x, y in np.argwhere(heat.min() == heat.T).tolist()]
    for (kind, start), field, route in zip(pieces, fields, meeting.routes, strict=True):
        assert (route.piece, route.start, route.goal) == (kind, start, meeting.square)
        assert (route.path[0], route.path[-1]) == (start, meeting.square)
        steps = steps_of(route.path)
        assert set(steps) <= STEPS[kind]
        assert steps == [step for leg in route.legs for step in leg.steps * leg.times]
        paid = sum(costs[y, x] for x, y in route.path[1:])
        assert paid == route.cost == field[meeting.square[::-1]]


@pytest.mark.parametrize(
    ("piece", "total", "longest"),
    [("knight", 1015, 165), ("wazir", 2791, 478), ("octile", 2317.525179, 376.173665)],
)
def test_berlin_from_the_public_test_data(piece, total, longest):
    data = Path(os.environ.get("KNIGHTMEET_DATA", Path(__file__).parents[4] / "shared/data"))
    if not (file := data / "maps/Berlin_0_512.map").exists():
        pytest.skip("the public test data has no Berlin_0_512")
    starts = "21,69 420,183 443,15 194,415 124,417 113,506 19,7 27,6"
    for objective, cost in [("total", total), ("longest", longest)]:
        asked = {"board": Board.from_file(file), "piece": piece, "objective": objective}
        assert meet(starts, **asked).cost == pytest.approx(cost, abs=1e-6)
        assert meet(starts, **asked, threads=1) == meet(starts, **asked, threads=3)


def test_every_triple_as_an_array_and_as_text():
    cases = np.array(list(itertools.product(range(8), repeat=6))).reshape(-1, 3, 2)
    costs = batch(cases)
    assert np.bincount(costs).tolist() == [64, 1008, 8256, 39408, 95052, 91776, 25380, 1176, 24]
    names = [file + rank for file in "ABCDEFGH" for rank in "12345678"]
    assert batch("\n".join(map(" ".join, itertools.product(names, repeat=3)))) == costs


def test_batch_tells_of_a_title():
    with pytest.warns(UserWarning, match="skipped line 1 as a title: Sample Input"):
        assert batch(b"Sample Input\r\na1 h8\r\n") == [6]


def test_only_an_octile_piece_makes_a_float():
    assert (
        type(meet("a1 c3").cost) is type(path("a1", "c3").cost) is type(batch(["a1 a2"])[0]) is int
    )
    assert type(meet("a1 octile@a1").cost) is type(batch("a1 a2", piece="octile")[0]) is float
    assert path("a1", "d2", piece="octile").cost == 2 + math.sqrt(2)


def test_a_drawn_piece_sets_the_kind_unless_one_is_given():
    board = Board.from_fen("8/8/8/8/8/8/8/B7")
    assert path("a1", "h8", board=board).piece == "bishop"
    assert path("a1", "h8", board=board, piece="king").piece == "king"
    assert path("R@a1", "h8", board=board, piece="king").piece == "rook"
    assert batch(["a1 h8"], board=board) == batch(["a1 N@h8"], board=board) == [1]
    assert batch(["a1 N@h8"], board=board, piece="knight") == [6]
    assert [route.piece for route in meet(["h8"], board=board).routes] == ["bishop", "knight"]


def test_among_and_no_routes():
    meeting = meet("a1 h8", among=["a8", (7, 0)], all=True, routes=False)
    assert (meeting.cost, meeting.squares, meeting.routes) == (10, [(0, 7), (7, 0)], [])


def test_a_count_of_thousands_of_digits():
    side = 7500
    route = path((0, 0), (side, side), board=Board.infinite(), piece="wazir", count=True)
    assert route.count == math.comb(2 * side, side) > 10**4300
    assert "wazir" in repr(route)


def test_vast_boards():
    assert meet("56,10 27,71 81,51", board=Board.infinite()).cost == 46
    assert path((0, 0), (41, 1336), board=Board(10**9)).cost == 669
    assert meet([(-3, -4)], board=Board.infinite()).name is None
    route = path((-(10**10), 5), (10**10, -7), board=Board.infinite())
    shift = sum(np.sum(leg.steps, axis=0) * leg.times for leg in route.legs)
    assert shift.tolist() == [2 * 10**10, -12]
    with pytest.raises(RefusedError, match=r"use \.legs"):
        _ = route.path


@pytest.mark.parametrize(
    ("board", "length"), [(Board(300, 301), 90300), (Board(7).with_walls("d4"), 48)]
)
def test_a_closed_tour_visits_each_open_square_once(board, length):
    found = tour("b1", board=board, closed=True, time_limit=math.inf)
    assert (found.closed, found.start, found.path[0]) == (True, (1, 0), (1, 0))
    assert len(found) == len(found.path) == len(set(found)) == length
    assert set(steps_of([*found, found.start])) <= STEPS["knight"]
    assert all(board.to_costs()[tuple(np.array(found).T[::-1])])
    assert np.array_equal(np.array(found, np.int32), found.path)


def test_no_tour():
    assert tour("b1", board=Board(5)) is None
    assert tour(board=Board(5), closed=True) is None
    assert not tour(board=Board(5)).closed


def test_a_huge_tour_is_not_stored():
    found = tour(board=Board(16384))
    assert (len(found), next(iter(found))) == (1 << 28, (0, 0))
    with pytest.raises(RefusedError, match="iterate"):
        _ = found.path


def test_batch_reads_an_open_file(tmp_path):
    file = tmp_path / "cases.txt"
    file.write_text("2\nA1 A1 A1\nB2 D3 F4\n")
    with file.open() as text, file.open("rb") as binary:
        assert batch(text) == batch(binary) == [0, 2]
