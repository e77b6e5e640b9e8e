"""Times real costs against scikit-image's `MCP_Geometric`, and measures a meeting's memory.

Usage: benchmark_rasters.py  It reads rasters/walking.asc in the folder that KNIGHTMEET_DATA names,
or in ../shared/data.

Both sides start from the same NumPy array, so knightmeet's time includes making the board, and
scikit-image's making its search. For a meeting, scikit-image makes that once and finds a field for
each piece, and knightmeet uses every core and finds the routes too.
"""

import multiprocessing
import resource
import sys
import time
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import zoom
from skimage.graph import MCP_Geometric

import knightmeet
from benchmark import DATA, Targets, median_seconds

Raster = NDArray[np.float64]

FIELD_TARGET, FIELD_AIM = 10, 25
MEETING_TARGET, MEETING_AIM = 20, 60
BYTES_TARGET, BYTES_AIM = 48, 32
LARGE_SIDE = 4096


def noise(side: int) -> Raster:
    costs = np.random.default_rng(1).standard_normal((side, side))
    return np.exp(costs, out=costs)


def rasters() -> dict[str, Raster]:
    path = DATA / "rasters/walking.asc"
    if not path.exists():
        sys.exit(f"there is no {path}: name the folder of the public data in KNIGHTMEET_DATA")
    cells = np.loadtxt(path, skiprows=6)
    is_open = cells > 0
    fine = zoom(np.where(is_open, cells, 1), 3, order=1) / 3
    return {
        "walking.asc": np.where(is_open, cells, np.inf),
        "three times as fine": np.where(zoom(is_open, 3, order=0), fine, np.inf),
        "log-normal noise": noise(1024),
    }


def villages(costs: Raster, count: int) -> tuple[NDArray[np.int64], Raster]:
    """Squares that can all be reached from the middle, and their weights."""
    rng = np.random.default_rng(count)
    middle = (costs.shape[1] // 2, costs.shape[0] // 2)
    ys, xs = np.nonzero(np.isfinite(our_field(costs, middle)))
    chosen = rng.choice(len(xs), count, replace=False)
    return np.column_stack([xs[chosen], ys[chosen]]), rng.uniform(10, 1000, count)


def our_field(costs: Raster, start: tuple[int, int]) -> Raster:
    board = knightmeet.Board.from_costs(costs)
    return knightmeet.distances(start, board=board, piece="raster", threads=1)


def their_field(costs: Raster, start: tuple[int, int]) -> Raster:
    field: Raster = MCP_Geometric(costs).find_costs([start[::-1]])[0]
    return field


def our_meeting(costs: Raster, squares: NDArray[np.int64], weights: Raster) -> float:
    board = knightmeet.Board.from_costs(costs)
    meeting = knightmeet.meet(squares, board=board, piece="raster", weights=weights, required=True)
    assert meeting is not None
    return meeting.cost


def their_meeting(costs: Raster, squares: NDArray[np.int64], weights: Raster) -> float:
    search = MCP_Geometric(costs)
    total = np.zeros(costs.shape)
    for (x, y), weight in zip(squares, weights, strict=True):
        total += weight * search.find_costs([(y, x)])[0]
    return float(total.min())


def peak_bytes(pieces: int) -> float:
    """For each square, beyond the caller's own array. It runs in a fresh process."""
    costs = noise(LARGE_SIDE)
    rng = np.random.default_rng(pieces)
    squares = rng.integers(LARGE_SIDE, size=(pieces, 2))
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    our_meeting(costs, squares, rng.uniform(10, 1000, pieces))
    unit = 1 if sys.platform == "darwin" else 1024
    return (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) * unit / costs.size


def main() -> None:
    targets = Targets()

    def report(title: str, ours: float, theirs: float, target: int, aim: int) -> None:
        ratio = theirs / ours
        print(
            f"  {title:<10} knightmeet {ours * 1e3:6.1f} ms, MCP_Geometric {theirs * 1e3:7.0f} ms:"
            f" {ratio:5.1f}×, target ≥ {target} (aim {aim}): {targets.verdict(ratio >= target)}"
        )

    # Before anything large, since a child starts with its parent's peak.
    for pieces in [3, 40]:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            peak = pool.apply(peak_bytes, [pieces])
        print(
            f"{pieces} pieces on {LARGE_SIDE}²: {peak:.1f} bytes a square,"
            f" target ≤ {BYTES_TARGET} (aim {BYTES_AIM}): {targets.verdict(peak <= BYTES_TARGET)}"
        )
    for name, costs in rasters().items():
        print(f"{name}, {costs.shape[1]}×{costs.shape[0]}")
        x, y = villages(costs, 1)[0][0].tolist()
        ours, field = median_seconds(11, partial(our_field, costs, (x, y)))
        theirs, expected = median_seconds(3, partial(their_field, costs, (x, y)))
        if not np.allclose(field, expected, rtol=1e-9, atol=0):
            sys.exit(f"{name}: the fields differ")
        report("a field", ours, theirs, FIELD_TARGET, FIELD_AIM)
        for count in [12, 40]:
            question = costs, *villages(costs, count)
            ours, cost = median_seconds(5, partial(our_meeting, *question))
            began = time.perf_counter()
            least = their_meeting(*question)
            theirs = time.perf_counter() - began
            if abs(cost - least) > 1e-9 * least:
                sys.exit(f"{name}: the meetings of {count} differ")
            report(f"{count} pieces", ours, theirs, MEETING_TARGET, MEETING_AIM)
    targets.finish()


if __name__ == "__main__":
    main()
