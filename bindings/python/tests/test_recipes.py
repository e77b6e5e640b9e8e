"""The recipes run, and give the known answers on real files."""

import doctest
import json
import os
from pathlib import Path

import pytest

from knightmeet import meet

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
    assert outcome.attempted > 10
    return page.globs


def test_camelot_gives_the_contests_sample_answer(recipes):
    assert recipes["camelot"]("d4", ["a3", "a8", "h1", "h8"]) == 10


@needs_data
def test_a_real_ldtk_level(recipes):
    board = recipes["ldtk"](LEVELS / "Typical_TopDown_example.ldtk", "Collisions", [1])
    for objective, cost in [("total", 26.242641), ("longest", 12.656854)]:
        meeting = meet("10,10 18,3 3,4", board=board, piece="octile", objective=objective)
        assert meeting.cost == pytest.approx(cost, abs=1e-6)


def test_an_ldtk_project_with_worlds_and_separate_levels(recipes, tmp_path):
    cave = ROOT / "examples/levels/cave.ldtk"
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/cave.ldtkl").write_text(
        json.dumps(json.loads(cave.read_bytes())["levels"][0])
    )
    stubs = [
        {"externalRelPath": f"levels/{name}.ldtkl", "layerInstances": None}
        for name in ["hall", "cave"]
    ]
    project = tmp_path / "game.ldtk"
    project.write_text(json.dumps({"levels": [], "worlds": [{"levels": [it]} for it in stubs]}))
    ldtk = recipes["ldtk"]
    assert ldtk(project, "Collisions", [1], level=1) == ldtk(cave, "Collisions", [1])
