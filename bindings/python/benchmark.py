"""Times `knightmeet.meet` against scipy's Dijkstra, for 8 pieces on the map Berlin_0_512.

Usage: benchmark.py [MAP]  The default is maps/Berlin_0_512.map in the folder that KNIGHTMEET_DATA
names, or in ../shared/data.

scipy is timed on `dijkstra` alone: its graph is already built, and it finds no routes. knightmeet
is timed on a whole call, on a board that is already read, and on listing each route's squares.
"""

import math
import os
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_matrix

import knightmeet

T = TypeVar("T")

DATA = Path(os.environ.get("KNIGHTMEET_DATA", Path(__file__).parents[3] / "shared/data"))
TARGET = 20
STARTS = [(21, 69), (420, 183), (443, 15), (194, 415), (124, 417), (113, 506), (19, 7), (27, 6)]
NEAR = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]
SQUARED_LENGTHS = {"knight": {5}, "wazir": {1}, "octile": {1, 2}}


def graph(is_open: NDArray[np.bool_], piece: str) -> Any:
    """The piece's moves, in the form that scipy searches without converting it."""
    height, width = is_open.shape
    ys, xs = np.nonzero(is_open)
    fenced = np.zeros((height + 2, width + 2), bool)  # Negative indices wrap into the fence too.
    fenced[:height, :width] = is_open
    edges = []
    for dx, dy in NEAR:
        if dx * dx + dy * dy not in SQUARED_LENGTHS[piece]:
            continue
        legal = fenced[ys + dy, xs + dx]
        if piece == "octile":
            legal &= fenced[ys + dy, xs] & fenced[ys, xs + dx]
        tails = (ys * width + xs)[legal]
        length = math.hypot(dx, dy) if piece == "octile" else 1.0
        edges.append(np.stack([np.full(tails.size, length), tails, tails + dy * width + dx]))
    lengths, *ends = np.concatenate(edges, axis=1)
    return csr_matrix((lengths, np.array(ends, np.int32)), shape=(is_open.size, is_open.size))


def meet_and_list(board: knightmeet.Board, piece: str, threads: int | None) -> float:
    meeting = knightmeet.meet(STARTS, board=board, piece=piece, threads=threads)
    if meeting is None or any(route.path[-1] != meeting.square for route in meeting.routes):
        sys.exit(f"the {piece}s did not meet")
    return meeting.cost


def median_seconds(runs: int, work: Callable[[], T]) -> tuple[float, T]:
    result, times = work(), []
    for _ in range(runs):
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
    return statistics.median(times), result


class Targets:
    """Gives the word for each target, and fails the run at its end if any was missed."""

    def __init__(self) -> None:
        self.missed = 0

    def verdict(self, is_met: bool) -> str:
        self.missed += not is_met
        return "met" if is_met else "MISSED"

    def finish(self) -> None:
        if self.missed:
            sys.exit(f"targets missed: {self.missed}")


def berlin() -> knightmeet.Board:
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else DATA / "maps/Berlin_0_512.map"
    if not path.exists():
        sys.exit(f"there is no {path}: give the path of Moving AI's Berlin_0_512.map")
    return knightmeet.Board.from_file(path)


def main() -> None:
    targets = Targets()
    board = berlin()
    is_open = board.to_costs() > 0
    sources = [y * is_open.shape[1] + x for x, y in STARTS]
    for piece in SQUARED_LENGTHS:
        search = partial(csgraph.dijkstra, graph(is_open, piece), indices=sources)
        theirs, fields = median_seconds(3, search)
        least = fields.sum(axis=0).min()
        print(f"{piece}: cost {least:.6f}, scipy {theirs * 1e3:.1f} ms")
        for threads, label in [(1, "one thread"), (None, "all cores")]:
            ours, cost = median_seconds(21, partial(meet_and_list, board, piece, threads))
            if not math.isclose(cost, least, rel_tol=1e-12):
                sys.exit(f"the answers differ: knightmeet has {cost}, and scipy has {least}")
            verdict = targets.verdict(theirs / ours >= TARGET)
            ratio = f"{theirs / ours:6.1f} times as fast, target ≥ {TARGET}: {verdict}"
            print(f"  {label:<10} {ours * 1e3:8.2f} ms {ratio}")
    targets.finish()


if __name__ == "__main__":
    main()
