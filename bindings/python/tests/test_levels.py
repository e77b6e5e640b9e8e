"""Levels that name other files, and maps with coordinates of their own."""

import pickle
import shutil
from pathlib import Path

import pytest

from knightmeet import Board, Unit, meet, path

LEVELS = Path(__file__).parents[3] / "examples/levels"
GROUND = {0: 1, 1: 4, "other": "wall"}


def test_a_tiled_map_from_files_or_from_memory():
    cave = Board.from_file(LEVELS / "cave.tmx", layer="ground", terrain=GROUND)
    assert path((0, 1), (4, 1), board=cave, piece="wazir").cost == 7
    mole = Unit("mole", "wazir", terrain={"cave/2": 1})
    assert path((0, 0), (4, 0), board=cave, piece=mole).cost == 4
    text = (LEVELS / "cave.tmx").read_text()
    files = {"cave.tsx": (LEVELS / "cave.tsx").read_bytes()}
    assert Board.from_text(text, layer="ground", terrain=GROUND, files=files) == cave
    with pytest.raises(ValueError, match=r'files=\{"cave.tsx": BYTES'):
        Board.from_text(text, layer="ground", terrain=GROUND)
    with pytest.raises(ValueError, match=r"`ground`, `litter`.*layer=NAME"):
        Board.from_file(LEVELS / "cave.tmx", terrain=GROUND)


def test_a_pickle_holds_the_files_that_its_map_names(tmp_path):
    folder = shutil.copytree(LEVELS, tmp_path / "levels")
    room = Board.from_file(folder / "room.yaml")
    cave = Board.from_file(folder / "cave.tmx", layer="ground", terrain=GROUND)
    for name in ["room.pgm", "cave.tsx"]:
        (folder / name).unlink()
    copies = pickle.loads(pickle.dumps([room, cave]))
    assert copies == [room, cave]
    assert copies[0].point((0, 0)) == (-0.45, 0.35)
    with pytest.raises(FileNotFoundError, match=r"room\.pgm"):
        Board.from_file(folder / "room.yaml")


def test_points_of_a_grid(tmp_path):
    valley = Board.from_file(LEVELS / "valley.asc")
    assert (valley.cell_size, Board().cell_size, Board().point("a1")) == (100, None, None)
    assert valley.square_at((500_490, 4_000_010.5)) == (4, 2)
    with pytest.raises(ValueError, match="x runs from 500000 to 500500"):
        valley.square_at((0, 0))
    villages = tmp_path / "villages.csv"
    villages.write_text("x,y,weight\n500010,4000190,2.5\n500490,4000110,1\n")
    meeting = meet(valley.read_list(villages, world=True), board=valley)
    assert (valley.point(meeting.square), meeting.cost) == ((500_050, 4_000_150), 5.25)
