"""The recipes run, and give the known answers on real files."""

import doctest
import os
from pathlib import Path

import pytest

from knightmeet import meet, path

ROOT = Path(__file__).parents[3]
LEVELS = Path(os.environ.get("KNIGHTMEET_DATA", ROOT.parent / "shared/data")) / "levels"
needs_data = pytest.mark.skipif(not LEVELS.exists(), reason="needs the public test data")


@pytest.fixture
def recipes(monkeypatch):
    """What the page defines, once its examples have run."""
    monkeypatch.chdir(ROOT)
    text = Path("docs/recipes.md").read_text(encoding="utf-8")
    page = doctest.DocTestParser().get_doctest(text, {}, "recipes", None, 0)
    outcome = doctest.DocTestRunner().run(page, clear_globs=False)
    assert outcome.failed == 0
    assert outcome.attempted > 20
    return page.globs


def test_camelot_gives_the_contests_sample_answer(recipes):
    assert recipes["camelot"]("d4", ["a3", "a8", "h1", "h8"]) == 10


@needs_data
def test_a_real_ldtk_level(recipes):
    board = recipes["ldtk"](LEVELS / "Typical_TopDown_example.ldtk", "Collisions", [1])
    for objective, cost in [("total", 26.242641), ("longest", 12.656854)]:
        meeting = meet("10,10 18,3 3,4", board=board, piece="octile", objective=objective)
        assert meeting.cost == pytest.approx(cost, abs=1e-6)


@needs_data
def test_a_real_ros_map(recipes, tmp_path):
    image, about = (LEVELS / "turtlebot3.pgm").resolve(), tmp_path / "map.yaml"
    about.write_text(
        f"image: {image}\nresolution: 0.05\norigin: [-10, -10, 0]\nnegate: 0\nfree_thresh: 0.196\n"
    )
    board = recipes["Board"].from_file(image, terrain={254: 1, "other": "wall"})
    route = path((160, 183), (238, 172), board=board, piece="octile:size=9")
    metres = recipes["ros_trip"](about, 0.45, (-1.975, 0.025), (1.925, 0.575))
    assert metres == round(route.cost * 0.05, 3)
