"""The questions that the library, the command and JavaScript are asked too."""

import json
import math
from pathlib import Path

import pytest

import knightmeet
from knightmeet import Board, RefusedError, Unit

FILE = Path(__file__).parents[3] / "tests/questions/questions.json"
QUESTIONS = json.loads(FILE.read_text("utf-8"))


def board_of(question):
    given = question.get("board", {})
    units = [Unit(name, **unit) for name, unit in question.get("units", {}).items()]
    legend = {key: given[key] for key in ["side", "letters", "terrain"] if key in given}
    if "map" in given:
        board = Board.from_text("\n".join(given["map"]), units=units, **legend)
    elif "fen" in given:
        board = Board.from_fen(given["fen"], **legend).with_units(units)
    else:
        board = Board.infinite() if "infinite" in given else Board(*given.get("size", []))
        board = board.with_units(units)
    return board.with_walls(given.get("walls", []))


FACTS = {
    "cost": lambda found: found.cost,
    "cost_with_collisions": lambda plan: plan.cost_with_collisions,
    "squares": lambda meeting: meeting.squares,
    "kinds": lambda meeting: [route.piece for route in meeting.routes],
    "kind": lambda route: route.piece,
    "count": lambda route: str(route.count),
    "rows": lambda found: getattr(found, "cost", found).tolist(),
    "next": lambda flow: [[at if at[0] >= 0 else None for at in row] for row in flow.next.tolist()],
    "length": len,
    "closed": lambda tour: tour.closed,
    "costs": list,
}


def as_json(value):
    if isinstance(value, list | tuple):
        return [as_json(item) for item in value]
    if isinstance(value, float):
        return None if value == math.inf else round(value, 6)
    return value


def ask(question):
    name, squares = question["ask"], question["squares"]
    arguments = [squares] if name in ["meet", "flow", "batch"] else squares
    try:
        call = getattr(knightmeet, name)
        found = call(*arguments, board=board_of(question), **question.get("options", {}))
    except RefusedError:
        return "refused"
    except ValueError:
        return "bad input"
    if found is None:
        return "none"
    return {key: as_json(FACTS[key](found)) for key in FACTS if key in question["answer"]}


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question["about"])
def test_a_shared_question(question):
    assert ask(question) == question["answer"]
