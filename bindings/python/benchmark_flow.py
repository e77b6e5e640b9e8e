"""Times `knightmeet.flow` against tcod and scikit-image, on Berlin_0_512 with terrain.

Usage: benchmark_flow.py [MAP]  The default is as for benchmark.py.

Each side starts from its own form of the costs, already made. knightmeet's time includes both of
its arrays, `cost` and `next`. The peers search outwards from the goal and pay for each square that
they enter, so for pieces with whole costs their field differs from ours by just its two ends.

The peers' rules are matched as follows. tcod has no √2, so it gets the knight, the king and the
wazir. So does `MCP`, which also takes any offsets. `MCP_Geometric` pays the mean of two squares,
which is no rule of ours.
"""

import sys
from functools import partial
from typing import Any

import numpy as np
import tcod.path
from numpy.typing import NDArray
from skimage.graph import MCP

import knightmeet
from benchmark import NEAR, STARTS, Targets, berlin, median_seconds

TARGET, AIM = 10, 30
GOAL_X, GOAL_Y = GOAL = STARTS[0]
SQUARED_LENGTHS = {"knight": {5}, "king": {1, 2}, "wazir": {1}}


def terrains(shape: tuple[int, ...]) -> dict[str, NDArray[Any]]:
    rng, (y, x) = np.random.default_rng(1), np.indices(shape)
    return {
        "specks": np.where(rng.random(shape) < 1e-4, rng.integers(2, 10, shape), 1),
        "hills": np.rint(3 + np.sin(x / 17 + np.cos(y / 29)) + np.cos(y / 23 + np.sin(x / 31))),
        "noise": rng.integers(1, 10, shape),
    }


def by_tcod(costs: NDArray[np.int32], edges: NDArray[np.int32]) -> NDArray[np.int32]:
    field = tcod.path.maxarray(costs.shape, np.int32)
    field[GOAL_Y, GOAL_X] = costs[GOAL_Y, GOAL_X]
    tcod.path.dijkstra2d(field, costs, edge_map=edges, out=field)
    return field


def by_mcp(search: Any) -> Any:
    return search.find_costs([(GOAL_Y, GOAL_X)])[0]


def by_flow(board: knightmeet.Board, piece: str) -> tuple[NDArray[Any], NDArray[Any]]:
    field = knightmeet.flow([GOAL], board=board, piece=piece)
    return field.cost, field.next


def compare(costs: NDArray[np.int32], piece: str, title: str) -> list[float]:
    """How many times as fast as tcod, and as scikit-image, knightmeet is."""
    moves = [(dy, dx) for dx, dy in NEAR if dx * dx + dy * dy in SQUARED_LENGTHS[piece]]
    edges = np.array([[(dy, dx) in moves for dx in range(-2, 3)] for dy in range(-2, 3)], np.int32)
    search = MCP(np.where(costs > 0, costs, np.inf), offsets=moves)
    board = knightmeet.Board.from_costs(costs)
    ours, (cost, _) = median_seconds(21, partial(by_flow, board, piece))
    line, ratios = f"  {title:<16} knightmeet {ours * 1e3:5.2f} ms", []
    peers = {"tcod": partial(by_tcod, costs, edges), "MCP": partial(by_mcp, search)}
    for name, peer in peers.items():
        theirs, field = median_seconds(5, peer)
        if not np.array_equal(np.where(field < 2**31 - 1, field - costs, np.inf), cost):
            sys.exit(f"{title}: the answers of knightmeet and {name} differ")
        ratios.append(theirs / ours)
        line += f", {name} {theirs * 1e3:6.1f} ms {theirs / ours:5.1f}×"
    print(line)
    return ratios


def main() -> None:
    targets = Targets()
    is_open = berlin().to_costs() > 0
    for piece in SQUARED_LENGTHS:
        ratios = [
            compare((terrain * is_open).astype(np.int32), piece, f"{piece}, {name}")
            for name, terrain in terrains(is_open.shape).items()
        ]
        for peer, mean in zip(["tcod", "MCP"], np.exp(np.log(ratios).mean(axis=0)), strict=True):
            verdict = targets.verdict(mean >= TARGET)
            print(f"{piece}: {mean:.1f} times {peer}, target ≥ {TARGET} (aim {AIM}): {verdict}")
    targets.finish()


if __name__ == "__main__":
    main()
