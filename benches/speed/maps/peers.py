"""Times a `total` meeting with scipy or tcod, from the map's text to the routes.

Usage: peers.py LIBRARY PIECE MAP X,Y ...  It prints the median seconds and the cost.
"""

import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Square = tuple[int, int]

WAZIR = [(1, 0), (0, 1), (-1, 0), (0, -1)]
STEPS = {
    "knight": [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)],
    "wazir": WAZIR,
    "octile": [*WAZIR, (1, 1), (1, -1), (-1, 1), (-1, -1)],
}


def read_map(text: bytes) -> Mask:
    rows = text.splitlines()[4:]
    letters = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)
    return np.asarray(letters == ord("."))


def moves(is_open: Mask, piece: str) -> Iterator[tuple[int, int, float, Mask]]:
    """Each step, its length, and the squares from which it can be played."""
    height, width = is_open.shape
    padded = np.pad(is_open, 2)

    def open_at(dx: int, dy: int) -> Mask:
        return padded[2 + dy : 2 + dy + height, 2 + dx : 2 + dx + width]

    for dx, dy in STEPS[piece]:
        allowed = is_open & open_at(dx, dy)
        if piece == "octile" and dx and dy:
            yield dx, dy, 2**0.5, allowed & open_at(dx, 0) & open_at(0, dy)
        else:
            yield dx, dy, 1.0, allowed


def with_scipy(is_open: Mask, piece: str, starts: list[Square]) -> float:
    from scipy.sparse import csgraph, csr_array

    width = is_open.shape[1]
    edges = []
    for dx, dy, length, allowed in moves(is_open, piece):
        tails = np.flatnonzero(allowed)
        edges.append((np.full(tails.size, length), tails, tails + dy * width + dx))
    lengths, tails, heads = (np.concatenate(column) for column in zip(*edges, strict=True))
    graph = csr_array((lengths, (tails, heads)), shape=(is_open.size, is_open.size))
    sources = [y * width + x for x, y in starts]
    fields, trees = csgraph.dijkstra(graph, indices=sources, return_predecessors=True)
    totals = fields.sum(axis=0)
    best = int(totals.argmin())
    for tree in trees:
        route = [best]
        while tree[route[-1]] >= 0:
            route.append(tree[route[-1]])
    return float(totals[best])


def with_tcod(is_open: Mask, piece: str, starts: list[Square]) -> float:
    import tcod.path

    unit = 33461 if piece == "octile" else 1  # 47321/33461 is √2 to nine digits.
    graph = tcod.path.CustomGraph(is_open.shape)
    costs = is_open.astype(np.int8)
    for dx, dy, length, allowed in moves(is_open, piece):
        graph.add_edge((dy, dx), round(length * unit), cost=costs, condition=allowed)
    finders = [tcod.path.Pathfinder(graph) for _ in starts]
    totals = np.zeros(is_open.shape, np.int64)
    for finder, (x, y) in zip(finders, starts, strict=True):
        finder.add_root((y, x))
        finder.resolve()
        totals += finder.distance
    best = divmod(int(totals.argmin()), is_open.shape[1])
    for finder in finders:
        finder.path_to(best)
    return float(totals[best]) / unit


def main() -> None:
    library, piece, path, *pairs = sys.argv[1:]
    solve = {"scipy": with_scipy, "tcod": with_tcod}[library]
    starts = [(int(x), int(y)) for x, y in (pair.split(",") for pair in pairs)]
    text = Path(path).read_bytes()
    times = []
    for _ in range(5):
        began = time.perf_counter()
        cost = solve(read_map(text), piece, starts)
        times.append(time.perf_counter() - began)
    print(statistics.median(times), cost)


if __name__ == "__main__":
    main()
