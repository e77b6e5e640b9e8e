"""Where memory runs out, the parts of a result raise MemoryError, and the interpreter lives on."""

import platform
import subprocess
import sys

import pytest

# The room grows by steps, so that each run gets to a later allocation.
SCRIPT = """
import resource
from knightmeet import *

def read(result):
    return {part}

result = {question}
_, most = resource.getrlimit(resource.RLIMIT_AS)
refused = 0
room = 1 << 20
while True:
    with open("/proc/self/statm") as sizes:
        used = int(sizes.read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + room, most))
    try:
        read(result)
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


@pytest.mark.skipif(
    (sys.platform, platform.machine()) != ("linux", "x86_64"),
    reason="it needs Linux's limits, and an emulator needs room of its own",
)
@pytest.mark.parametrize(
    ("question", "part"),
    [
        (CROWD, "[(route.path, route.legs) for route in result.routes]"),
        (FAR, "result.path"),
        ("tour(board=Board(700))", "result.path"),
        ("tour(board=Board(700))", "result.svg()"),
        ("flow(['a1'], board=Board(700), threads=1)", "result.svg()"),
    ],
)
def test_a_part_is_refused_until_there_is_room(question, part):
    script = SCRIPT.format(question=question, part=part)
    ran = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    assert int(ran.stdout) > 0
