"""Every spelling of a question is read alike, and a wrong one says what is wrong."""

import itertools
import math

import numpy as np
import pytest

from knightmeet import Board, RefusedError, batch, distances, flow, meet, path, tour

WALLED = Board().with_walls("c2")


@pytest.mark.parametrize(
    "pieces",
    [
        "B2, d3; 5,3",
        ["1,1", [3, 2], np.array([5, 3], np.uint8)],
        ["N@b2", ("knight", "d3"), ("1,2", (np.int8(5), 3))],
        np.array([[1, 3, 5], [1, 2, 3]]).T,
        np.array(["b2", "d3", "f4"]),
        zip([1, 3, 5], [1, 2, 3], strict=True),
    ],
)
def test_spellings_of_pieces(pieces):
    assert meet(pieces) == meet(["b2", "d3", "f4"])


BAD_TYPES = [
    (lambda: meet(None), "in a list.* not None"),
    (lambda: meet(b"a1"), "in a list"),
    (lambda: meet({"a1": "king"}), "in a list"),
    (lambda: meet((0, 0)), "pair of integers.* not 0"),
    (lambda: meet([(1.0, 2)]), r"not \(1.0, 2\)"),
    (lambda: meet([(True, False)]), "pair of integers"),
    (lambda: meet([np.array([True, False])]), "pair of integers"),
    (lambda: path((np.True_, 0), "h8"), "pair of integers"),
    (lambda: meet("a1", among=[np.array([True, False])]), "pair of integers"),
    (lambda: Board(np.True_), "width must be an integer"),
    (lambda: Board.from_text(".", terrain={np.True_: 1}), "a terrain's cell"),
    (lambda: meet(np.ones((2, 2), bool)), "pair of integers"),
    (lambda: meet([{1, 2}]), "pair of integers"),
    (lambda: meet([np.array(3)]), "pair of integers"),
    (lambda: meet("a1", board=np.ones((8, 8))), "from_costs"),
    (lambda: meet("a1", piece=(1, 4)), "'1,4'"),
    (lambda: meet("a1", threads=1.5), "threads must be an integer"),
    (lambda: meet("a1", objective=1), "str"),
    (lambda: batch(7), "contest text"),
    (lambda: batch(["a1 a2", [None]]), "case 2: a square"),
    (lambda: tour(time_limit="1"), "seconds"),
    (lambda: Board("12x9"), "width must be an integer"),
    (lambda: Board.from_text(["..."]), "str or bytes"),
    (lambda: Board.from_file(0), "PathLike"),
    (lambda: Board.from_fen("N", letters="N=horse"), "mapping"),
]
BAD_VALUES = [
    (lambda: meet([]), "no pieces"),
    (lambda: meet(["a1 h8"]), "not a square"),
    (lambda: meet([(1, 2, 3)]), "pair of integers"),
    (lambda: meet([(8, 0)]), "8,0 is off the 8×8 board"),
    (lambda: meet([(-(10**30), 0)]), "-10{30},0 is off"),
    (lambda: meet(["\ud800"]), "surrogates"),
    (lambda: meet(["K@c2"], board=WALLED), "the king on c2 is on a wall"),
    (lambda: meet("a1", piece="knigt"), "did you mean knight"),
    (lambda: meet("a1", objective="sum"), "total or longest"),
    (lambda: meet("a1", among=[]), "empty"),
    (lambda: meet("a1", threads=0), "at least 1"),
    (lambda: path("a1", "c2", board=WALLED), "the goal on c2"),
    (lambda: batch("a1 a2\nb2 i9"), "line 2, column 4: i9"),
    (lambda: batch(["a1", "h8"]), "case 1: a case needs at least two"),
    (lambda: meet([("C3", "H8"), ("A1", "B2")]), "one square, or a kind"),
    (lambda: meet("b2 d3 #f4"), "`#` has no meaning"),
    (lambda: Board.from_walls([[0]], origin="top"), "origin must be"),
    (lambda: batch(["a1 a2", []]), "case 2: there are no pieces"),
    (lambda: batch(["K@a1 a2", ["c2", "a1"]], board=WALLED), "case 2: the knight on c2"),
    (lambda: tour(time_limit=math.nan), "more than 0"),
    (lambda: Board(8, -1), "height must be at least 1"),
    (lambda: Board().with_walls(["z1"]), "off the"),
    (lambda: Board.from_fen("N", side="red"), "'white' or 'black'"),
    (lambda: Board.from_fen("N", letters={"NN": "horse"}), "one letter"),
]
REFUSED = [
    (lambda: Board(10**30), r"10\^10"),
    (lambda: Board(10**6).to_costs(), r"2\^28"),
    (lambda: distances("a1", board=Board.infinite()), r"2\^28"),
    (lambda: meet([(2**64, 0)], board=Board.infinite()), r"10\^10"),
    (lambda: meet(itertools.repeat("a1")), "100,000 pieces"),
    (lambda: meet("a1", among=itertools.repeat((0, 0))), r"2\^22"),
    (lambda: meet("a1", piece="1,5000"), "1,000 squares"),
    (lambda: tour(board=Board(300), piece="giraffe", time_limit=1e-6), "gave up"),
]


@pytest.mark.parametrize(
    ("error", "call", "words"),
    [
        (error, *case)
        for error, cases in [
            (TypeError, BAD_TYPES),
            (ValueError, BAD_VALUES),
            (RefusedError, REFUSED),
        ]
        for case in cases
    ],
)
def test_errors(error, call, words):
    with pytest.raises(error, match=words) as raised:
        call()
    assert (raised.type is RefusedError) == (error is RefusedError)


def test_an_iterators_own_exception_comes_through():
    def squares():
        yield "a1"
        raise KeyError("mine")

    for call in [meet, lambda case: batch([case])]:
        with pytest.raises(KeyError, match="mine"):
            call(squares())


@pytest.mark.parametrize(
    "ask",
    [
        lambda squares: meet("a1", among=squares, all=True),
        lambda squares: flow(squares),
        lambda squares: Board().with_walls(squares),
    ],
)
def test_the_indices_of_a_mask_are_not_taken_for_its_squares_in_silence(ask):
    mask = np.zeros((8, 8), bool)
    mask[1, 2] = mask[3, 4] = True
    assert ask(mask) == ask([np.array([2, 1]), np.array([4, 3])])
    with pytest.raises(TypeError, match="the mask itself"):
        ask(np.nonzero(mask))


def test_the_indices_of_a_mask_are_not_taken_for_pieces_in_silence():
    with pytest.raises(TypeError, match="pieces is a tuple of two arrays"):
        meet((np.array([1, 3], np.intp), np.array([2, 4], np.intp)))
