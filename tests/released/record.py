"""Records what a release answers: `python record.py FOLDER COMMAND`, with its package installed.

It reads the folder's `commands.txt` and `values.txt`, and writes `commands.jsonl` and
`values.pickle` beside them, and the results that `commands.txt` stores in `files/`.
"""

import contextlib
import json
import pickle
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

import knightmeet

# What a program can read from each type.
ATTRIBUTES = {
    "Board": ["size", "origin", "pieces"],
    "Meeting": ["square", "name", "cost", "objective", "routes", "squares"],
    "Route": ["piece", "start", "goal", "cost", "moves", "count", "legs"],
    "Plan": ["square", "name", "cost", "objective", "routes", "squares", "cost_with_collisions"],
    "TimedRoute": ["piece", "cost", "moves", "waits", "path"],
    "Flow": ["piece", "size", "goals", "cost", "next"],
    "Unit": ["name", "weight", "size"],
    "Trip": ["start", "goal", "length"],
    "Leg": ["steps", "times"],
    "Tour": ["piece", "start", "closed", "path"],
    "RefusedError": ["args"],
    "NoAnswerError": ["args"],
}


def facts(value: Any) -> Any:
    """All that a program can read from `value`, in Python's own types."""
    kind = type(value).__name__
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, list):
        return [facts(item) for item in value]
    if isinstance(value, dict):
        return facts(knightmeet.distances(**value))
    if kind not in ATTRIBUTES:
        return value
    found = {name: facts(getattr(value, name)) for name in ATTRIBUTES[kind]} | {"type": kind}
    if kind == "Route" and value.moves < 1000:
        found["path"] = value.path
    if kind == "Board":
        nearby = [(x, y) for x in range(-6, 7) for y in range(-6, 7)]
        found["ground"] = (
            value.to_costs().tolist() if value.size else [is_open(value, at) for at in nearby]
        )
    return found


def is_open(board: knightmeet.Board, square: tuple[int, int]) -> bool:
    try:
        return knightmeet.meet([square], board=board, piece="wazir") is not None
    except ValueError:
        return False


def evaluate(expression: str, folder: Path) -> Any:
    with contextlib.chdir(folder / "files"):
        return eval(expression, dict(vars(knightmeet)))


def run(command: str, line: str, folder: Path) -> dict[str, Any]:
    line, _, stored = line.partition(" > ")
    words, _, source = line.partition("< ")
    arguments, files = shlex.split(words), folder / "files"
    given = (files / source).read_bytes() if source else b""
    ran = subprocess.run([command, *arguments], input=given, capture_output=True, cwd=files)
    if stored:
        (files / stored).write_bytes(ran.stdout)
    out = ran.stdout.decode()
    record = {"arguments": arguments, "input": source or None, "code": ran.returncode}
    if "json" in arguments:
        return record | {"json": [json.loads(answer) for answer in out.splitlines()]}
    if "squares" in arguments:
        return record | {"squares": sorted(out.splitlines())}
    if "csv" in arguments and "meet" in arguments:
        return record | {"columns": out.splitlines()[0].split(",")}
    # Costs and CSV are for programs. The rest is for people, and may change.
    return record if set(out) - set('0123456789-.,"\n') else record | {"text": out}


def lines(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#"]


def main(folder: Path, command: str) -> None:
    runs = [run(command, line, folder) for line in lines(folder / "commands.txt")]
    text = "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in runs)
    (folder / "commands.jsonl").write_bytes(text.encode())
    values = {line: evaluate(line, folder) for line in lines(folder / "values.txt")}
    stored = {line: (pickle.dumps(value), facts(value)) for line, value in values.items()}
    (folder / "values.pickle").write_bytes(pickle.dumps(stored))


if __name__ == "__main__":
    main(Path(sys.argv[1]), str(Path(sys.argv[2]).resolve()))
