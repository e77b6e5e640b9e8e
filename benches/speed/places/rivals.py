"""The peers for several places. Each prints its seconds and a cost.

rivals.py highs MAP PLACES X,Y...                the least total for kings on those starts
rivals.py scikit-image GRID VILLAGES X,Y...      the villages' total with places on those squares
"""

import sys
import time
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse.csgraph import shortest_path

Square = tuple[int, int]


def highs(path: str, places: int, starts: list[Square]) -> tuple[float, float]:
    """The textbook p-median model: a y for each square, and an x for each piece and square."""
    rows = Path(path).read_text().splitlines()[4:]
    squares = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    numbers = {square: number for number, square in enumerate(squares)}
    moves = sparse.lil_array((len(squares), len(squares)))
    for (x, y), number in numbers.items():
        for landing in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]:
            if landing in numbers:
                moves[number, numbers[landing]] = 1
    distances = shortest_path(moves.tocsr(), indices=[numbers[start] for start in starts])

    pieces, sites = distances.shape
    goes_somewhere = sparse.kron(sparse.eye(pieces), np.ones((1, sites)))
    site_of_trip = sparse.kron(np.ones((pieces, 1)), sparse.eye(sites))
    is_y = np.concatenate([np.zeros(distances.size), np.ones(sites)])
    constraints = [
        LinearConstraint(sparse.hstack([goes_somewhere, sparse.csr_array((pieces, sites))]), 1, 1),
        LinearConstraint(sparse.hstack([sparse.eye(distances.size), -site_of_trip]), ub=0),
        LinearConstraint(is_y, ub=places),
    ]
    costs = np.concatenate([distances.ravel(), np.zeros(sites)])
    started = time.perf_counter()
    result = milp(costs, constraints=constraints, integrality=is_y, bounds=Bounds(0, 1))
    return time.perf_counter() - started, result.fun


def scikit_image(grid: str, villages: str, places: list[Square]) -> tuple[float, float]:
    from skimage.graph import MCP_Geometric

    minutes = np.loadtxt(grid, skiprows=6)
    table = np.loadtxt(villages, delimiter=",", skiprows=1, dtype=int)
    started = time.perf_counter()
    walker = MCP_Geometric(np.where(minutes > 0, minutes, np.inf))
    total = 0.0
    for x, y, weight in table:
        field, _ = walker.find_costs([(y, x)])
        total += weight * min(field[row, column] for column, row in places)
    return time.perf_counter() - started, total


def main() -> None:
    peer, first, second, *pairs = sys.argv[1:]
    squares = [(int(x), int(y)) for x, y in (pair.split(",") for pair in pairs)]
    if peer == "highs":
        print(*highs(first, int(second), squares))
    else:
        print(*scikit_image(first, second, squares))


if __name__ == "__main__":
    main()
