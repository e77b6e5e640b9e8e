"""What a release pickled opens whole, and the calls that made it keep their answers."""

import pickle
import runpy
from pathlib import Path

import pytest

from knightmeet import Board, Unit

RELEASES = Path(__file__).parents[3] / "tests/released"
RECORDER = runpy.run_path(str(RELEASES / "record.py"))
facts, evaluate = RECORDER["facts"], RECORDER["evaluate"]
BREAKS = {line.strip() for line in RECORDER["lines"](RELEASES / "breaks.txt")}
STORED = [
    pytest.param(file.parent, line, pickled, recorded, id=f"{file.parent.name} {line}")
    for file in sorted(RELEASES.glob("*/values.pickle"))
    for line, (pickled, recorded) in pickle.loads(file.read_bytes()).items()
]
DECIDED_BY_TIES = {
    "Meeting": {"square", "name", "routes"},
    "Route": {"moves", "legs", "path"},
    "Plan": {"square", "name", "routes"},
    "Flow": {"next"},
    "Leg": {"steps", "times"},
    "Tour": {"path"},
}


def without_ties(found):
    if not isinstance(found, dict):
        return found
    tied = DECIDED_BY_TIES.get(found["type"], set())
    return {name: type(value) if name in tied else value for name, value in found.items()}


def test_there_are_pickles():
    assert len(STORED) > 20


@pytest.mark.parametrize(("folder", "line", "pickled", "recorded"), STORED)
def test_a_released_pickle_opens_whole(folder, line, pickled, recorded):
    opened = pickle.loads(pickled)
    assert facts(opened) == recorded
    assert facts(pickle.loads(pickle.dumps(opened))) == recorded
    if isinstance(recorded, dict) and not isinstance(opened, Board | Unit):
        assert repr(opened).startswith(recorded["type"])
        assert opened == pickle.loads(pickled) or isinstance(opened, Exception)


@pytest.mark.parametrize(("folder", "line", "pickled", "recorded"), STORED)
def test_a_released_call_keeps_its_answer(folder, line, pickled, recorded, request):
    if line in BREAKS:
        request.applymarker(pytest.mark.xfail(reason="it is in breaks.txt", strict=True))
    fresh = evaluate(line, folder)
    assert without_ties(facts(fresh)) == without_ties(recorded)
    if isinstance(fresh, Board):
        opened = pickle.loads(pickled)
        assert (opened, hash(opened)) == (fresh, hash(fresh))
