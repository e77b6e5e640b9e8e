"""The recipes run, and give the known answers on real files."""

import doctest
import json
import os
from pathlib import Path

import numpy as np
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


# Some releases of rasterio multiply affine transforms in a way that others warn of.
@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_a_clinic_from_a_geotiff_is_where_scikit_image_puts_it(recipes, tmp_path):
    pytest.importorskip("pandas", exc_type=ImportError)
    rasterio = pytest.importorskip("rasterio", exc_type=ImportError)
    graph = pytest.importorskip("skimage.graph", exc_type=ImportError)
    minutes = np.random.default_rng(1).lognormal(size=(40, 60)).astype("float32")
    minutes[5:30, 25] = -9999
    transform = rasterio.Affine(90, 0, 500_000, 0, -90, 4_000_000)
    files = [tmp_path / name for name in ["minutes.tif", "villages.csv", "area.tif"]]
    layout = "GTiff", 60, 40, 1, "EPSG:32616", transform, "float32", -9999
    with rasterio.open(files[0], "w", *layout) as file:
        file.write(minutes, 1)
    villages = [(3, 4, 120), (55, 8, 2400.5), (40, 37, 1800), (10, 30, 950)]
    rows = [f"{500_010 + 90 * x},{3_999_990 - 90 * y},{people}" for x, y, people in villages]
    files[1].write_text("\n".join(["x,y,people", *rows]))

    search = graph.MCP_Geometric(np.where(minutes > 0, minutes, np.inf).astype(float))
    total = sum(people * search.find_costs([(y, x)])[0] for x, y, people in villages)
    row, column = np.unravel_index(total.argmin(), total.shape)
    mean = total.min() / sum(people for *_, people in villages)
    site = 500_045 + 90 * column, 3_999_955 - 90 * row, pytest.approx(mean, rel=1e-9)
    assert recipes["clinic"](*files) == site
    with rasterio.open(files[2]) as area:
        assert (area.transform, area.crs) == (transform, "EPSG:32616")
        assert np.array_equal(area.read(1), total <= 1.05 * total.min())
