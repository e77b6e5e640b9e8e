"""Meetings in which the starts are walls."""

import math

import pytest

from knightmeet import Board, NoAnswerError, heat_map, meet

HOUSES = [(0, 0), (2, 0), (4, 0)]


def test_nobody_walks_through_a_house_or_meets_in_one():
    options = {"board": Board(5, 2), "piece": "wazir", "solid": True}
    meeting = meet(HOUSES, all=True, **options)
    assert (meeting.squares, meeting.cost) == ([(1, 0), (2, 1), (3, 0)], 7)
    assert heat_map(HOUSES, **options)[0].tolist() == [math.inf, 7, math.inf, 7, math.inf]
    assert "out of reach" in meeting.svg(heat=True)


def test_the_reason_blames_the_starts():
    with pytest.raises(NoAnswerError, match="solid") as raised:
        meet(HOUSES, board=Board(5, 1), piece="wazir", solid=True, required=True)
    assert raised.value.cause == "solid-starts"
