"""The GIL, signals and forks."""

import multiprocessing
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pytest

from knightmeet import Board, Router, batch, distances, heat_map, meet, path, tour

RNG = np.random.default_rng(0)
ROUGH = Board.from_costs(RNG.integers(1, 256, (1000, 1000)))
LARGE = Board.from_costs(np.full((4200, 4200), 2, np.uint8))
CROWD = RNG.integers(0, 1000, (100_000, 2))
CENTIPEDE = "steps:" + "/".join(f"{x},{y}" for x in range(-19, 21, 2) for y in range(-24, 25))
# Each takes many seconds if nothing stops it.
LONG_CALLS = {
    "meet": partial(meet, CROWD, board=ROUGH, piece="NN", threads=4),
    "meet alone": partial(meet, CROWD, board=ROUGH, piece="NN", threads=1),
    "batch": partial(batch, CROWD.reshape(-1, 2, 2)[:9999], board=ROUGH, piece="N"),
    "batch of kinds": partial(batch, ["K@0,0 N@999,999"] * 99_999, board=ROUGH),
    "batch of text": partial(batch, "0,0 999,999\n" * 99_999, board=ROUGH, piece="N"),
    "count": partial(path, (0, 0), (9000, 4000), board=Board(9001), piece="WFN", count=True),
    "distances": partial(distances, (999, 0), board=LARGE, piece=CENTIPEDE),
    "heat map": partial(heat_map, CROWD, board=ROUGH, piece="N"),
    "router": lambda: Router(board=LARGE, piece=CENTIPEDE).cost((999, 0), (0, 4199)),
    "tour": partial(tour, board=Board(1000), piece="zebra", time_limit=600),
}


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_ctrl_c_stops_a_long_call(call):
    """The signal comes from a Python thread, which runs only if the call lets go of the GIL."""
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    # A shell starts a background job with SIGINT ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    began = time.monotonic()
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
    assert time.monotonic() - began < 10, "the call ran on"
    assert meet("b2 d3 f4").cost == 2


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs Unix signals")
@pytest.mark.parametrize("threads", [1, 2])
def test_a_handler_runs_during_a_call_and_only_its_exception_ends_it(threads):
    calls = []

    def handler(*_):
        calls.append(meet("b2 d3 f4").cost)
        if len(calls) == 3:
            raise TimeoutError
        signal.setitimer(signal.ITIMER_REAL, 0.1)

    before = signal.signal(signal.SIGALRM, handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        with pytest.raises(TimeoutError):
            LONG_CALLS["meet"](threads=threads)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
    assert calls == [2, 2, 2]


def test_python_threads_share_a_board():
    ask = partial(meet, board=Board.from_costs(ROUGH.to_costs()[:200, :200]), piece="N")
    cases = CROWD[:32].reshape(8, 4, 2) % 200
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask, cases)) == list(map(ask, cases))


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_child_does_not_wait_for_its_parents_threads():
    ask = partial(meet, CROWD[:4], board=ROUGH, piece="N", threads=2)
    expected = ask()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(ask).get(timeout=120) == expected
