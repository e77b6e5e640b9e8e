"""With `required`, a question that has no answer says why."""

import pickle

import pytest

from knightmeet import Board, NoAnswerError, Router, Unit, meet, path, tour

DOOR = Board.from_text("..#..\n.....\n..#..")
CART = Unit("cart", "king", size=2)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda **how: meet("B@c1 B@f1", **how), "the bishop on f1 is cut off.*different colours"),
        (lambda **how: meet([(0, 0), (3, 0)], board=DOOR, piece=CART, **how), "cart is too wide"),
        (lambda **how: meet([(CART, (0, 0))], board=DOOR, among="3,0", **how), "cart is too wide"),
        (lambda **how: path("B@a1", "a2", count=True, **how), "never leaves its colour"),
        (lambda **how: Router(piece="B").route("a1", "a2", **how), "never leaves its colour"),
        (lambda **how: tour("b1", board=Board(5), **how), "colour"),
    ],
)
def test_none_becomes_the_reason(ask, words):
    assert ask() is None
    with pytest.raises(NoAnswerError, match=words) as raised:
        ask(required=True)
    assert not isinstance(raised.value, ValueError), "it would pass for bad input"
    assert pickle.loads(pickle.dumps(raised.value)).args == raised.value.args


def test_an_answer_is_the_same_when_it_is_required():
    assert meet("b2 d3 f4", required=True) == meet("b2 d3 f4")
    assert path("a1", "h8", required=True) == path("a1", "h8")
    assert tour(required=True) == tour()
