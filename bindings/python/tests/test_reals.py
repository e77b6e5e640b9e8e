"""Real costs and weights, delays, and the trip after."""

import math
import os
import pickle
from pathlib import Path

import numpy as np
import pytest

from knightmeet import Board, Unit, distances, flow, heat_map, meet, path

DATA = Path(os.environ.get("KNIGHTMEET_DATA", Path(__file__).parents[4] / "shared/data"))
ROAD = [[1, 1, 1], [0.2, 0.2, 0.2]]


def across(costs):
    return path((0, 0), (2, 0), board=Board.from_costs(costs), piece="wazir").cost


@pytest.mark.parametrize("seed", range(6))
def test_raster_moves_as_scikit_image_does(seed):
    graph = pytest.importorskip("skimage.graph", exc_type=ImportError)
    rng = np.random.default_rng(seed)
    costs = rng.lognormal(sigma=seed / 2, size=(41, 67))
    costs[rng.random(costs.shape) < 0.1] = np.inf
    squares = rng.permutation(np.argwhere(np.isfinite(costs)))[:5, ::-1]
    weights = rng.uniform(0.1, 5000, 5)
    fields = [graph.MCP_Geometric(costs).find_costs([(y, x)])[0] for x, y in squares]
    on = {"board": Board.from_costs(costs), "piece": "raster"}
    np.testing.assert_allclose(distances(squares[0], **on), fields[0], rtol=1e-12)
    np.testing.assert_allclose(flow(squares, **on).cost, np.min(fields, axis=0), rtol=1e-12)
    for objective, combine in [("total", np.sum), ("longest", np.max)]:
        expected = combine(weights[:, None, None] * fields, axis=0)
        heat = heat_map(squares, weights=weights, objective=objective, **on)
        np.testing.assert_allclose(heat, expected, rtol=1e-12)
        meeting = meet(squares, weights=weights, objective=objective, **on)
        assert meeting.cost == heat.min()
        assert expected[meeting.square[::-1]] == pytest.approx(expected.min(), rel=1e-9)


@pytest.mark.skipif(not DATA.exists(), reason="needs the public test data")
@pytest.mark.parametrize(
    ("objective", "cost", "square"),
    [("total", 6856982.34837, (230, 169)), ("longest", 538223.048518, (221, 195))],
)
def test_forty_villages_on_real_slopes(objective, cost, square):
    slopes = np.ma.masked_equal(np.loadtxt(DATA / "rasters/walking.asc", skiprows=6), -9999)
    villages = np.loadtxt(DATA / "rasters/villages.csv", int, delimiter=",", skiprows=1)
    on = {"board": Board.from_costs(slopes), "piece": "raster", "objective": objective}
    meeting = meet(villages[:, :2], weights=villages[:, 2], **on)
    assert (meeting.square, meeting.cost) == (square, pytest.approx(cost, rel=1e-11))


def test_inf_nan_and_masks_are_walls():
    assert across(ROAD) == 1.6
    for wall in [math.inf, math.nan, 0]:
        assert across([[1, wall, 1], [1, 1, 1]]) == 4
    assert across(np.ma.masked_equal([[1, -9999, 1], [1, 1, 1]], -9999)) == 4
    assert across(np.ma.masked_less(np.float32([[1, -1, 1], [0.5, 0.5, 0.5]]), 0)) == 2.5


def test_large_whole_costs_give_an_int():
    cost = across(np.array([[1, 70_000, 2**40]]))
    assert (type(cost), cost) == (int, 70_000 + 2**40)


def test_a_data_frame_serves_as_an_array():
    pandas = pytest.importorskip("pandas", exc_type=ImportError)
    assert across(pandas.DataFrame(ROAD)) == 1.6
    assert across(pandas.DataFrame([[1, None, 1], [0.5, 2, 1]]).convert_dtypes()) == 4.5
    assert Board.from_walls(pandas.DataFrame([[False, True]])).to_costs().tolist() == [[1, 0]]
    villages = pandas.DataFrame({"x": [0, 2], "y": [0, 0], "people": [1.5, 4000]})
    on = {"board": Board.from_costs(ROAD), "piece": "wazir"}
    assert meet(villages, weights=villages.people, **on).cost == 1.5 * 1.6


def test_real_boards_units_and_answers_survive_a_pickle():
    board = Board.from_costs([[1, math.nan, 1], [0.5, 300, 0.5]]).with_costs({(0, 1): 0.25})
    assert board.to_costs().tolist() == [[1, math.inf, 1], [0.25, 300, 0.5]]
    mule = Unit("mule", "wazir", weight=2.5, delay=4, pays="mean", costs=ROAD)
    duck = Unit("duck", "wazir", terrain={0: 0.125})
    meeting = meet([(mule, (0, 0)), (duck, (2, 0))], board=board, then=(duck, (2, 1)))
    assert (meeting.square, meeting.cost) == ((0, 0), 4 + 1.125 + 1.625)
    assert (mule.weight, mule.delay, meeting.onward.goal) == (2.5, 4, (2, 1))
    for value in [board, mule, meeting]:
        assert pickle.loads(pickle.dumps(value)) == value
    assert pickle.loads(pickle.dumps(meeting)).onward == meeting.onward
    assert "then duck" in meeting.svg(heat=True)


def test_delays_and_the_trip_after():
    on = {"piece": "wazir", "delays": [0, 2], "objective": "longest"}
    assert meet("a1 e1", **on).onward is None
    meeting = meet("a1 e1", then="h1", **on)
    assert (meeting.name, meeting.cost, meeting.onward.moves) == ("d1", 7, 4)
    assert heat_map("a1 e1", then="h1", **on)[0].tolist() == [13, 11, 9, 7, 7, 7, 7, 7]


@pytest.mark.parametrize(
    ("error", "options", "words"),
    [
        (ValueError, {"weights": [1, 0]}, r"weights\[1\].* cannot be 0"),
        (ValueError, {"weights": [math.nan, 1]}, r"weights\[0\].* cannot be NaN"),
        (ValueError, {"weights": [1, 1e200]}, "overflow"),
        (ValueError, {"weights": [1]}, "1 weights? for 2 pieces"),
        (ValueError, {"weights": [2, 2], "piece": "N:weight=3"}, "another weight already"),
        (ValueError, {"delays": [0, -1]}, r"delays\[1\].* cannot be -1"),
        (ValueError, {"then": "z9"}, "off the"),
        (TypeError, {"weights": 3}, "a number for each piece"),
        (TypeError, {"weights": ["1", "2"]}, "a number for each piece"),
    ],
)
def test_errors(error, options, words):
    with pytest.raises(error, match=words):
        meet("a1 b1", **options)
