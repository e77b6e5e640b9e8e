"""Meetings in several places."""

import os
import pickle
from pathlib import Path

import numpy as np
import pytest

from knightmeet import Board, NoAnswerError, RefusedError, meet

ROOT = Path(__file__).parents[3]
RASTERS = Path(os.environ.get("KNIGHTMEET_DATA", ROOT.parent / "shared/data")) / "rasters"
CAMPS = "a1 a2 a3 h6 h7 h8"


def test_each_piece_goes_to_its_place():
    meeting = meet(CAMPS, piece="king", places=2)
    assert (meeting.places, meeting.cost, meeting.lower_bound) == ([(0, 1), (7, 6)], 4, 4)
    assert [route.place for route in meeting.routes] == [0, 0, 0, 1, 1, 1]
    assert "Meet in 2 places" in meeting.svg()


def test_an_ordinary_meeting_has_none():
    meeting = meet(CAMPS, piece="king")
    assert (meeting.places, meeting.lower_bound, meeting.routes[0].place) == ([], None, None)


def test_a_pickle_keeps_them():
    meeting = meet(CAMPS, piece="king", places=np.int64(2), gap=50)
    copy = pickle.loads(pickle.dumps(meeting))
    assert copy == meeting
    assert (copy.places, copy.routes[5].place) == (meeting.places, 1)
    assert copy.lower_bound <= 4 <= copy.cost <= 1.5 * copy.lower_bound


def test_late_starters_go_to_given_places_without_collisions():
    plan = meet(
        "b1 c1 e1",
        board=Board(6, 1),
        piece="wazir",
        delays=[3, 0, 0],
        among="a1 f1",
        places=2,
        collisions=False,
    )
    assert [(route.place, route.cost) for route in plan.routes] == [(0, 4), (1, 3), (1, 1)]
    assert (plan.cost, plan.cost_with_collisions) == (8, 7)


def test_too_few_places_is_the_cause():
    rooms = Board.from_walls([[0, 1, 0, 1, 0]])
    with pytest.raises(NoAnswerError, match="more parts") as raised:
        meet("0,0 2,0 4,0", board=rooms, piece="wazir", places=2, required=True)
    assert raised.value.cause == "too-few-places"


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"places": 0}, ValueError, "at least 1"),
        ({"places": ["a1", "h8"]}, TypeError, "an integer"),
        ({"places": 2, "gap": "1%"}, TypeError, "a percentage"),
        ({"places": 2, "gap": -1}, ValueError, "cannot be -1"),
        ({"gap": 1}, ValueError, "a gap is for"),
        ({"places": 2, "then": "d4"}, ValueError, "a trip after"),
        ({"places": 10**30}, RefusedError, "100 places"),
        ({"places": 2, "time_limit": 1e-9}, RefusedError, "gave up"),
    ],
)
def test_errors(options, error, words):
    with pytest.raises(error, match=words):
        meet(CAMPS, **options)


@pytest.mark.skipif(not RASTERS.exists(), reason="needs the public test data")
def test_three_clinics_for_forty_villages():
    villages = np.loadtxt(RASTERS / "villages.csv", delimiter=",", skiprows=1, dtype=int)
    board = Board.from_file(RASTERS / "walking.asc")
    meeting = meet(villages[:, :2], board=board, weights=villages[:, 2], places=3)
    assert meeting.cost == meeting.lower_bound == pytest.approx(4527685.18762, abs=1e-5)
