"""What a release pickled opens whole, and the calls that made it keep their answers."""

import pickle
import runpy
from pathlib import Path

import pytest

from knightmeet import Board

RELEASES = Path(__file__).parents[3] / "tests/released"
RECORDER = runpy.run_path(str(RELEASES / "record.py"))
facts, evaluate = RECORDER["facts"], RECORDER["evaluate"]
STORED = [
    pytest.param(file.parent, line, pickled, recorded, id=f"{file.parent.name} {line}")
    for file in sorted(RELEASES.glob("*/values.pickle"))
    for line, (pickled, recorded) in pickle.loads(file.read_bytes()).items()
]
DECIDED_BY_TIES = {
    "Meeting": {"square", "name", "routes"},
    "Route": {"moves", "legs", "path"},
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
def test_a_released_value(folder, line, pickled, recorded):
    opened, fresh = pickle.loads(pickled), evaluate(line, folder)
    assert facts(opened) == recorded
    assert facts(pickle.loads(pickle.dumps(opened))) == recorded
    assert without_ties(facts(fresh)) == without_ties(recorded)
    if isinstance(opened, Board):
        assert (opened, hash(opened)) == (fresh, hash(fresh))
    elif isinstance(recorded, dict):
        assert repr(opened).startswith(recorded["type"])
        assert opened == pickle.loads(pickled) or isinstance(opened, Exception)
