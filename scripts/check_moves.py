"""Compares each piece's moves with Fairy-Stockfish's, on seeded random boards with walls.

Usage: python scripts/check_moves.py [COMMAND]   (needs `pip install pyffish`)

The piece is White's, and walls are White's own immobile men, which block it as walls do.
"""

import json
import random
import re
import subprocess
import sys

import pyffish

SIDE = 9
BOARDS_FOR_EACH_PIECE = 25

# Our spelling, and Fairy-Stockfish's. It has no moves for CC, DD, nC, nH or nG, and no (1,4).
NAMED = {
    "knight": "N",
    "king": "K",
    "queen": "Q",
    "rook": "R",
    "bishop": "B",
    "wazir": "W",
    "ferz": "F",
    "dabbaba": "D",
    "alfil": "A",
    "camel": "C",
    "zebra": "Z",
    "nightrider": "NN",
    "horse": "nN",
    "elephant": "nA",
}
BETZA = """
    H G WF BN RN QN WW FF R2 R4 B3 W3 Q2 nD nZ mN FAD fN bN lN rN vN sN fsN bsN fhN bhN lhN rhN
    ffN frN flN rfN lbN blN rvN fW bW lW rW vW sW fsW fbW fF bF lF frF blF fR sR vRsW fB fK
    fFvW fsWbF fA vD fC sZ fhZ fsC fnN fRbB
"""
PIECES = NAMED | {notation: notation for notation in BETZA.split()}

Square = tuple[int, int]


def random_fen(rng: random.Random) -> tuple[str, Square]:
    """A board with one `A` among walls, which are `X`."""
    density = rng.choice([0.0, 0.15, 0.35])
    rows = [["X" if rng.random() < density else "." for _ in range(SIDE)] for _ in range(SIDE)]
    x, y = rng.randrange(SIDE), rng.randrange(SIDE)
    rows[y][x] = "A"
    drawn = "/".join("".join(row) for row in reversed(rows))
    return re.sub(r"\.+", lambda run: str(len(run[0])), drawn), (x, y)


def their_moves(variant: str, fen: str) -> set[Square]:
    moves = pyffish.legal_moves(variant, f"{fen} w - - 0 1", [])
    return {(ord(move[2]) - ord("a"), int(move[3]) - 1) for move in moves}


def our_moves(command: str, piece: str, fen: str, start: Square) -> set[Square]:
    arguments = ["distances", f"{start[0]},{start[1]}", "--fen", fen, "--letter", f"A={piece}"]
    answer = subprocess.check_output([command, *arguments, "--format", "json"])
    rows = json.loads(answer)["rows"]
    return {(x, y) for y, row in enumerate(rows) for x, cost in enumerate(row) if cost == 1}


def define_variant(name: str, betza: str) -> None:
    pyffish.load_variant_config(
        f"[{name}]\nmaxRank = {SIDE}\nmaxFile = {SIDE}\nking = -\npawn = -\ncastling = false\n"
        f"immobile = x\ncustomPiece1 = a:{betza}\nstartFen = A8{'/9' * (SIDE - 1)} w - - 0 1\n"
    )


def main() -> int:
    command = sys.argv[1] if len(sys.argv) > 1 else "knightmeet"
    rng = random.Random(1)
    failed = 0
    for number, (ours, theirs) in enumerate(PIECES.items()):
        variant = f"piece{number}"
        define_variant(variant, theirs)
        for _ in range(BOARDS_FOR_EACH_PIECE):
            fen, start = random_fen(rng)
            differing = their_moves(variant, fen) ^ our_moves(command, ours, fen, start)
            if differing:
                print(f"{ours} on {fen}: only one of us reaches {sorted(differing)}")
                failed += 1
                break
    print(f"{len(PIECES) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
