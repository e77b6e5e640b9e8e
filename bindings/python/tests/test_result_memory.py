"""Where memory runs out, lists and pictures raise MemoryError, and the interpreter lives on."""

import platform
import subprocess
import sys

import pytest

# The room grows by steps, so that each run gets to a later allocation.
SCRIPT = """
import resource
import numpy as np
from knightmeet import *

def read(given):
    return {part}

given = {given}
_, most = resource.getrlimit(resource.RLIMIT_AS)
refused = 0
room = 1 << 19
while True:
    with open("/proc/self/statm") as sizes:
        used = int(sizes.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + room, most))
    try:
        read(given)
        break
    except MemoryError:
        refused += 1
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    room += room // 2
print(refused)
"""
CROWD = "meet([(x % 50, x // 50 % 50) for x in range(50_000)], board=Board(50), threads=1)"
FAR = "path((0, 0), (500_000, 0), board=Board.infinite(), piece='wazir')"
FAR_CASES = "np.tile([[0, 0], [999, 999]], (200_000, 1, 1))"
DRAWN = "Board.from_text(('N' * 300 + '\\n') * 300)"
MASK = "np.ones((700, 700), bool)"
CASES = {
    "routes": (CROWD, "[(route.path, route.legs) for route in given.routes]"),
    # Many small lists fill the memory to its last byte, where one large list is refused whole.
    "small paths": (f"{CROWD}.routes", "[route.path for route in given]"),
    "small legs": (f"{CROWD}.routes", "[route.legs for route in given]"),
    "long path": (FAR, "given.path"),
    "tour": ("tour(board=Board(700))", "given.path"),
    "picture of a tour": ("tour(board=Board(700))", "given.svg()"),
    "picture of a flow": ("flow(['a1'], board=Board(700), threads=1)", "given.svg()"),
    "costs of a batch": (FAR_CASES, "batch(given, board=Board.infinite(), threads=1)"),
    "cases of a batch": ("[[(0, 0), (7, 7)]] * 100_000", "batch(given, threads=1)"),
    "drawn pieces": (DRAWN, "given.pieces"),
    "delays": ("np.ones(90_000)", "meet(['a1'] * len(given), delays=given, threads=1)"),
    "edit": (DRAWN, "given.with_costs({(0, 0): 2})"),
    "walls": (MASK, "Board(700).with_walls(given)"),
    "goals": (MASK, "flow(given, board=Board(700), threads=1)"),
}


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"),
    reason="it needs Linux's limits, and an emulator needs room of its own",
)
@pytest.mark.parametrize(("given", "part"), CASES.values(), ids=CASES)
def test_a_part_is_refused_until_there_is_room(given, part):
    command = [sys.executable, "-c", SCRIPT.format(given=given, part=part)]
    ran = subprocess.run(command, capture_output=True, text=True, check=False, timeout=180)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert int(ran.stdout) > 0
