"""Flow fields, and limits on the cost."""

import math
import pickle
import subprocess
import sys

import numpy as np
import pytest

from knightmeet import Board, Unit, distances, flow

INF = math.inf


def test_cost_and_next_are_arrays_by_y_and_x():
    field = flow([(0, 0)], board=Board.from_costs([[3, 1, 0], [0, 2, 1]]), piece="wazir")
    assert field.cost.tolist() == [[0, 3, INF], [INF, 4, 6]]
    assert field.next.tolist() == [[[-1, -1], [0, 0], [-1, -1]], [[-1, -1], [1, 0], [1, 1]]]
    assert (field.piece, field.goals) == ("wazir", [(0, 0)])
    assert "Flow of the wazir to 0,0" in field.svg()


def test_goals_may_be_a_line_an_iterator_an_array_or_a_mask():
    mask = np.zeros((8, 8), bool)
    mask[0, 0] = mask[2, 3] = True
    expected = flow("a1 d3")
    for goals in [iter(["a1", (3, 2)]), np.array([[0, 0], [3, 2]]), mask]:
        assert flow(goals) == expected
    assert flow("a1 d4") != expected


def test_every_chain_of_next_pays_its_cost_and_ends_on_a_goal():
    rng = np.random.default_rng(1)
    costs = rng.integers(0, 6, (40, 50))
    goals = (rng.random(costs.shape) < 0.003) & (costs > 0)
    field = flow(goals, board=Board(50, 40), piece=Unit("rider", costs=costs))
    y, x = np.nonzero(np.isfinite(field.cost) & ~goals)
    to_x, to_y = field.next[y, x].T
    assert y.size > 1000
    assert (abs((to_x - x) * (to_y - y)) == 2).all()
    assert (field.cost[y, x] == costs[to_y, to_x] + field.cost[to_y, to_x]).all()
    assert ((field.cost == 0) == goals).all()


def test_each_square_has_its_goal_and_its_route():
    field = flow([(3, 0), (0, 0)], board=Board.from_text(".2..#."), piece="wazir")
    assert field.goal.tolist() == [[1, 1, 0, 0, -1, -1]]
    route = field.route((2, 0))
    assert (route.piece, route.goal, route.cost) == ("wazir", (3, 0), 1)
    assert route.path == [(2, 0), (3, 0)]
    assert field.route("a1").moves == 0
    assert field.route((4, 0)) is field.route((5, 0)) is None


def test_within_and_solid():
    board = Board.from_text("K..N.")
    assert distances((0, 0), board=board, within=1.5).tolist() == [[0, 1, INF, INF, INF]]
    near = flow([(0, 0)], board=board, piece="king", within=np.int64(1))
    assert near.next[0, :, 0].tolist() == [-1, 0, -1, -1, -1]
    walled = flow(iter([(0, 0)]), board=board, piece="king", solid=True)
    assert walled.cost.tolist() == [[0, 1, 2, INF, INF]]


def test_a_pickle_keeps_the_arrays():
    field = flow("a1", piece="octile")
    copy = pickle.loads(pickle.dumps(field))
    assert copy == field
    assert (pickle.loads(pickle.dumps(copy)).goal == 0).all()


@pytest.mark.parametrize(
    ("goals", "within", "error", "words"),
    [
        ([], None, ValueError, "no goal"),
        ("a1", -1, ValueError, "0 or more"),
        ("a1", math.nan, ValueError, "0 or more"),
        ("a1", "3", TypeError, "within must be"),
        ((3, 2), None, TypeError, "a square is"),
    ],
)
def test_bad_input(goals, within, error, words):
    with pytest.raises(error, match=words):
        flow(goals, within=within)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the address space")
@pytest.mark.parametrize("within", [None, 1])
def test_too_little_memory_is_an_exception(within):
    script = f"""
import resource, knightmeet
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + 2**29, resource.RLIM_INFINITY))
try:
    knightmeet.distances((0, 0), board=knightmeet.Board(16384), piece="octile", within={within})
except MemoryError as error:
    print(isinstance(error, knightmeet.RefusedError), error)
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.startswith("True out of memory")
