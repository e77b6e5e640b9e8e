"""Every way to make a board."""

import numpy as np
import pytest

from knightmeet import Board, RefusedError, meet, path

COSTS = np.array([[1, 0, 3], [4, 5, 100]])


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], *np.typecodes["Float"], ">i4"])
def test_any_numeric_dtype(dtype):
    assert np.array_equal(Board.from_costs(COSTS.astype(dtype)).to_costs(), COSTS)


@pytest.mark.parametrize("dtype", [np.uint8, np.float64])
def test_any_layout(dtype):
    big = np.arange(120, dtype=dtype).reshape(10, 12)
    for view in [np.asfortranarray(big), big.T, big[::-2, 1::3], np.broadcast_to(big[0], (3, 12))]:
        assert np.array_equal(Board.from_costs(view).to_costs(), view)
        assert np.array_equal(Board.from_walls(view % 3 == 0).to_costs(), view % 3 != 0)


@pytest.mark.parametrize("value", [-1, np.int8(-1), -0.5, -np.inf, 1e300, 1e-300])
def test_what_is_no_cost_is_refused_and_located(value):
    costs = np.ones((2, 3), np.asarray(value).dtype, order="F")
    costs[1, 0] = value
    with pytest.raises(ValueError, match="the cost of 0,1 cannot be"):
        Board.from_costs(costs)


def test_booleans_are_walls_and_never_costs():
    with pytest.raises(TypeError, match="from_walls"):
        Board.from_costs(COSTS > 0)
    assert Board.from_walls([[True, False]]).to_costs().tolist() == [[0, 1]]
    assert Board.from_walls([[1, 0]]).to_costs().tolist() == [[0, 1]]
    with pytest.raises(ValueError, match=r"walls\[0, 2\] is 3"):
        Board.from_walls(COSTS)
    with pytest.raises(ValueError, match="masked"):
        Board.from_walls(np.ma.masked_equal([[1, 0]], 0))


@pytest.mark.parametrize("make", [Board.from_costs, Board.from_walls])
@pytest.mark.parametrize(
    ("values", "error", "words"),
    [
        ([1, 1], ValueError, "two dimensions"),
        (np.ones((2, 2, 2)), ValueError, "two dimensions"),
        (np.ones((0, 3)), ValueError, "no squares"),
        ([[1, 1], [1]], ValueError, "inhomogeneous"),
        ([["1"]], TypeError, "numbers"),
        (None, TypeError, "numbers"),
        (np.ones((1, 1), "m8[s]"), TypeError, "numbers"),
        ([[1 + 1j]], TypeError, "real numbers"),
        (np.broadcast_to(1.0, (10**6, 10**6)), RefusedError, r"2\^28"),
    ],
)
def test_what_is_no_grid(make, values, error, words):
    with pytest.raises(error, match=words):
        make(values)


def test_a_board_never_changes():
    costs = COSTS.astype(np.uint8)
    board = Board.from_costs(costs)
    costs[:] = 9
    board.to_costs()[:] = 9
    assert board.with_walls([(2, 0)]).to_costs()[0].tolist() == [1, 0, 0]
    assert np.array_equal(board.to_costs(), COSTS)


def test_sizes_origins_and_names():
    board, chart = Board(np.int64(12), 9), Board.from_costs(COSTS)
    assert (board.size, board.origin, board.square("A1")) == ((12, 9), "bottom-left", (0, 0))
    assert (chart.size, chart.origin, chart.name((0, 0))) == ((3, 2), "top-left", "a2")
    assert repr(board) == "<Board 12×9, origin bottom-left>"
    assert (Board.infinite().size, Board.infinite().name((-1, 0))) == (None, None)


def test_files(tmp_path):
    file = tmp_path / "tiny.map"
    for encoding in ["utf-8", "utf-16"]:
        file.write_text("type octile\nheight 1\nwidth 3\nmap\n.@.\n", encoding, newline="\r\n")
        assert Board.from_file(file).to_costs().tolist() == [[1, 0, 1]]
    file.write_text("..\n.?\n")
    with pytest.raises(ValueError, match="line 2, column 2"):
        Board.from_file(str(file))
    with pytest.raises(FileNotFoundError):
        Board.from_file(tmp_path / "absent.map")


def test_a_fen_for_black():
    board = Board.from_fen("n2/3/2N", side="black", letters={"N": "horse"})
    assert board.pieces == [("horse", (0, 2))]
    assert board.to_costs()[0].tolist() == [1, 1, 0]


def test_a_board_comes_back_from_its_costs_and_its_origin():
    board = Board().with_walls("b3")
    again = Board.from_costs(board.to_costs(), origin=board.origin)
    assert path("N@a1", "d4", board=again, count=True).count == 1
    assert len({board, again, Board.from_fen("8/8/8/8/8/1p6/8/8")}) == 1
    assert board not in [Board(), Board.from_costs(board.to_costs()), Board().with_walls("c2")]


def test_a_piece_given_on_a_drawn_one_takes_part_too():
    board = Board.from_text("K..K")
    assert meet(board.pieces, board=board).cost == 6
