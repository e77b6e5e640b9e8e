"""Times `knightmeet.batch` on an integer array against the same cases as text."""

import sys
from functools import partial

import numpy as np

import knightmeet
from benchmark import Targets, median_seconds

CASES = 262_144


def main() -> None:
    targets = Targets()
    for side, pieces in [(8, 3), (30, 2), (10**9, 2)]:
        array = np.random.default_rng(1).integers(0, side, (CASES, pieces, 2))
        board = knightmeet.Board(side)
        # Names are the shortest text, where there are enough letters.
        spell = (lambda x, y: f"{chr(97 + x)}{y + 1}") if side <= 26 else "{},{}".format
        text = "".join(" ".join(spell(*at) for at in case) + "\n" for case in array.tolist())
        as_text, expected = median_seconds(7, partial(knightmeet.batch, text.encode(), board=board))
        as_array, costs = median_seconds(7, partial(knightmeet.batch, array, board=board))
        if costs != expected:
            sys.exit(f"on a side of {side}, the answers differ")
        print(
            f"{CASES:,} cases of {pieces} on a side of {side:,}: text {as_text * 1e3:.1f} ms,"
            f" array {as_array * 1e3:.1f} ms, {as_text / as_array:.2f} times as fast,"
            f" target > 1: {targets.verdict(as_array < as_text)}"
        )
    targets.finish()


if __name__ == "__main__":
    main()
