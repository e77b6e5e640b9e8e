"""What a question leaves out, marks, and edited boards."""

import math
import pickle

import pytest

from knightmeet import Board, NoAnswerError, Router, Unit, batch, flow, heat_map, meet, path, tour


def test_an_array_has_no_kind_of_its_own():
    board = Board.from_costs([[1, 1, 1], [1, 0, 1]])
    for ask in [
        lambda: path((0, 0), (2, 1), board=board),
        lambda: meet([(0, 0), (2, 1)], board=board),
        lambda: flow([(0, 0)], board=board),
        lambda: batch([[(0, 0), (2, 1)]], board=board),
        lambda: Router(board=board).cost((0, 0), (2, 1)),
    ]:
        with pytest.raises(ValueError, match="piece='manhattan'") as caught:
            ask()
        assert caught.value.fault == "no-kind"
    assert path((0, 0), (2, 1), board=board, piece="manhattan").cost == 3
    assert tour(board=Board.from_costs([[1] * 4] * 3)).piece == "knight"


def test_marks():
    board = Board.from_text("#####\n#S.@#\n#@#E#\n#####", marks="SE@")
    for each in board, pickle.loads(pickle.dumps(board)):
        assert each.find("@") == [(3, 1), (1, 2)]
        assert path("S", "E", board=each, piece="wazir").cost == 3
        assert meet("S E", among="@", board=each, piece="wazir").cost == 3
    with pytest.raises(ValueError, match="drawn 2 times"):
        path("@", "E", board=board, piece="wazir")
    assert Board.from_text("K.~", terrain={"~": 2}).find("~") == [(2, 0)]


def test_a_fens_other_men_are_walls_and_black_faces_down():
    rooks = Board.from_fen("8/8/8/8/8/8/N7/R7")
    assert path("a1", "a8", board=rooks).cost == Router(board=rooks).cost("a1", "a8") == 3
    assert meet(board=Board.from_fen("n6n/8/8/8/8/8/8/N1N5 b")).cost == 5
    shogi_knight = Board.from_fen("4n3/8/8/8/8/8/8/8", letters={"N": "fN"})
    assert path("e8", "d6", board=pickle.loads(pickle.dumps(shogi_knight))).cost == 1
    with pytest.raises(ValueError, match="'K': 'wall', 'N': 'horse'") as caught:
        Board.from_fen("4k4/9/9/9/9/9/9/9/9/N3K4")
    assert caught.value.fault == "other-game"


def test_pickles_from_before_those_defaults_keep_their_meaning():
    def opened(**state):
        board = Board.__new__(Board)
        board.__setstate__(state)
        return pickle.loads(pickle.dumps(board))

    turned = opened(fen="4n3/8/8", side="black", letters=[("N", "bN")])
    assert path("e3", "d1", board=turned).cost == 1
    assert len(opened(fen="4k4/9/9/9/9/9/9/9/9/N3K4", side="white", letters=[]).pieces) == 2

    column = Board.from_costs([[1], [1]])
    stored = Unit.__new__(Unit, "lift", "steps:0,1")
    assert path((0, 1), (0, 0), board=column, piece=pickle.loads(pickle.dumps(stored))).cost == 1
    typed = pickle.loads(pickle.dumps(Unit("lift", "steps:0,1")))
    with pytest.raises(ValueError, match="offsets:0,-1"):
        path((0, 1), (0, 0), board=column, piece=typed)


def test_a_saved_map_brings_its_question():
    heading = "#knightmeet v=2&board=3x2&pieces=wazir@a2+wazir@c2&collisions=off&objective=longest"
    board = Board.from_text(f"{heading}\n...\n#.#\n")
    assert meet(board=board, among=["b1"]).cost == 3
    assert meet(board=board, among=["b1"], objective="total", collisions=True).cost == 4
    for fields, cost in [("places=2", 1), ("then=K@c1", 5)]:
        heading = f"#knightmeet v=3&board=5x1&pieces=W@a1+W@b1+W@e1&{fields}&objective=total"
        assert meet(board=Board.from_text(f"{heading}\n.....\n")).cost == cost
    assert heat_map(board=Board.from_text(f"{heading}\n.....\n")).min() == cost


def test_a_door_opens_and_closes():
    shut = Board.from_text(".#.")
    ajar = shut.with_costs({(1, 0): 5})
    boards = [shut, ajar, pickle.loads(pickle.dumps(ajar)), ajar.with_costs({"b1": math.inf})]
    routes = [path("wazir@a1", "c1", board=board) for board in boards]
    assert [route and route.cost for route in routes] == [None, 6, 6, None]
    assert Board().with_walls("c2").with_costs({"c2": 1}) == Board()
    with pytest.raises(ValueError, match="-1"):
        shut.with_costs({"b1": -1})
    with pytest.raises(ValueError, match="cannot cost 0"):
        ajar.with_costs({"b1": 0})


def test_why_there_is_no_answer_is_a_value():
    with pytest.raises(NoAnswerError) as caught:
        path("B@a1", "a2", required=True)
    assert (caught.value.cause, caught.value.obstacle) == ("no-route", "colour")
