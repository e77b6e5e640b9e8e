"""Units, terrain and masks."""

import copy
import math
import pickle

import numpy as np
import pytest

from knightmeet import Board, RefusedError, Unit, batch, distances, meet, path, tour

BOAT = Unit("boat", "wazir", terrain={"~": 1, "other": "wall"})
LAKE = Board.from_text("..~~\n..~~\n.#=~\n", terrain={"~": "wall", "=": 3})


def test_a_unit_serves_wherever_a_kind_does():
    ferry = Unit("ferry", BOAT, weight=2, terrain={"=": 5})
    named = LAKE.with_units([ferry])
    assert path((2, 0), (2, 2), board=LAKE, piece=ferry).cost == 6
    assert path("Ferry@2,0", (2, 2), board=named).piece == "ferry"
    assert distances((3, 0), board=named, piece="ferry")[2].tolist() == [math.inf, math.inf, 7, 2]
    assert meet([(ferry, (2, 0)), ("wazir", (0, 0))], board=LAKE) is None
    assert meet([(ferry, (2, 0)), ("king", (0, 0))], board=LAKE).cost == 2 * 6 + 4
    assert batch("ferry@2,0 ferry@3,1", board=named) == [4]
    assert len(tour((2, 0), board=LAKE, piece=Unit("ship", BOAT, terrain={"=": 1}))) == 6
    drawn = Board.from_text("@~", letters={"@": BOAT}, terrain={"~": "wall"})
    assert (drawn.pieces, path("boat@0,0", (1, 0), board=drawn).cost) == ([("boat", (0, 0))], 1)


def test_traits_are_those_of_the_text():
    board = Board.from_text("....#\n.....\n..#..\n.....\n")
    cart = Unit("cart", "octile", size=np.int8(2), corners="one", weight=3)
    text = "octile:size=2:corners=one"
    assert (cart.name, cart.size, cart.weight) == ("cart", 2, 3)
    own, typed = (distances((0, 0), board=board, piece=kind) for kind in (cart, text))
    assert np.array_equal(own, typed)
    assert not np.array_equal(own, distances((0, 0), board=board, piece="octile"))


def test_a_units_own_costs_replace_the_boards_but_not_its_added_walls():
    costs = np.array([[1, 7, 2, np.inf]])
    mole = Unit("mole", "wazir", costs=costs)
    costs[:] = 1
    board = Board.from_costs([[1, 0, 1, 1]])
    assert distances((0, 0), board=board, piece=mole).tolist() == [[0, 7, 9, math.inf]]
    assert path((0, 0), (2, 0), board=board.with_walls([(1, 0)]), piece=mole) is None
    with pytest.raises(ValueError, match="4×1 costs, but is on the 8×8 board"):
        meet("a1", piece=mole)


def test_tables_images_and_encodings(tmp_path):
    legend = {-1: 2.0, range(3, 10): math.inf, np.int64(0): np.uint8(4)}
    assert Board.from_text("-1,5,0", terrain=legend).to_costs().tolist() == [[2, 0, 4]]
    file = tmp_path / "level"
    file.write_bytes(b"P5 2 1 255\n\xfe\xcd")
    image = Board.from_file(file, terrain={254: 1, "other": "wall"})
    assert image.to_costs().tolist() == [[1, 0]]
    file.write_bytes(b".\xb7")
    with pytest.raises(ValueError, match="encoding='windows-1252'"):
        Board.from_file(file)
    assert Board.from_file(file, terrain={"·": 5}, encoding="cp1252").to_costs()[0, 1] == 5


def test_inf_is_a_wall():
    assert Board.from_costs([[1, math.inf, 2]]).to_costs().tolist() == [[1, 0, 2]]


def test_a_mask_stands_for_its_squares():
    mask = np.zeros((8, 9), bool)
    mask[[1, 2, 3], [1, 3, 5]] = True
    board, squares = Board(9, 8), [(1, 1), (3, 2), (5, 3)]
    assert board.with_walls(np.asfortranarray(mask)) == board.with_walls(squares)
    assert meet("a1", board=board, among=mask) == meet("a1", board=board, among=squares)
    assert meet(mask, board=board) == meet(squares, board=board)
    with pytest.raises(TypeError, match=r"shape \(9, 8\) is not that of the 9×8 board"):
        board.with_walls(mask.T)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_pickle_keeps_what_units_see(clone):
    bird = Unit("bird", "wazir", terrain={"other": 2, "#": 9})
    mole = Unit("mole", bird, costs=np.full((3, 4), 3))
    assert clone([bird, mole]) == [bird, mole]
    assert hash(clone(mole)) == hash(mole)
    fen = Board.from_fen("4/1p2/Z3", letters={"Z": BOAT})
    for board in [LAKE, Board.from_costs(LAKE.to_costs()), Board(4, 3), fen]:
        board = board.with_walls([(0, 1)]).with_units([bird, mole])
        again = clone(clone(board))
        assert again == board
        for name in ["bird", "mole"]:
            costs = [distances((0, 0), board=each, piece=name) for each in (board, again)]
            assert np.array_equal(*costs)


def test_the_state_that_the_first_release_pickled_still_loads():
    sparse, stored = Board.__new__(Board), Board.__new__(Board)
    sparse.__setstate__({"size": (8, 8), "walls": [(2, 1)]})
    costs = np.array([[1, 0]], np.uint8)
    stored.__setstate__({"costs": costs, "origin": "top-left", "pieces": [("king", (0, 0))]})
    assert (sparse, stored) == (Board().with_walls("c2"), Board.from_text("K#"))
    assert pickle.loads(pickle.dumps(stored)) == stored


def test_solid():
    board = Board.from_text("....\nRN..")
    assert [path("a1", "d1", board=board, solid=solid).cost for solid in (False, True)] == [1, 3]
    assert distances("a1", board=board, solid=True)[1, 1] == math.inf
    assert len(tour("a1", board=Board.from_text("..\nKN"), solid=True)) == 3


@pytest.mark.parametrize(
    ("error", "call", "words"),
    [
        (ValueError, lambda: Unit("rook"), "built-in name"),
        (ValueError, lambda: Unit("cart", weight=10**400), "cannot be inf"),
        (ValueError, lambda: Unit("cart", size=256), "1 to 255"),
        (ValueError, lambda: Unit("cart", corners="one"), "no single diagonal step"),
        (ValueError, lambda: Unit("cart", terrain={"~": -1.5}), "above 0, or wall"),
        (ValueError, lambda: Unit("cart", terrain={"water": 1}), "not a cell"),
        (ValueError, lambda: Unit("cart", terrain={}, costs=[[1]]), "one of them"),
        (ValueError, lambda: Board.from_text("0,1"), r"terrain=\{0: 1, 1: 'wall'\}, or"),
        (ValueError, lambda: Board.from_text(".~"), r"terrain=\{'~': COST\}"),
        (ValueError, lambda: meet([(BOAT, (0, 0))], board=LAKE), "a wall for the boat"),
        (ValueError, lambda: meet("boat@2,0", board=LAKE), "a declared unit"),
        (TypeError, lambda: Unit("cart", 5), "a Unit or a str"),
        (TypeError, lambda: Unit("cart", size=1.0), "an integer"),
        (TypeError, lambda: Unit("cart", terrain={1.5: 1}), "cell"),
        (TypeError, lambda: Unit("cart", terrain={"~": True}), "cost"),
        (TypeError, lambda: LAKE.with_units(BOAT), "a list of Unit"),
        (RefusedError, lambda: meet("K:size=2@a1", board=Board.infinite()), r"2\^28"),
    ],
)
def test_errors(error, call, words):
    with pytest.raises(error, match=words):
        call()
