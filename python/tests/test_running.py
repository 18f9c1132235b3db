"""Threads, Ctrl-C and memory."""

import collections
import itertools
import os
import signal
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import mazer

SMALL = np.array([[0, 0, 1], [1, 0, 2]])


def test_another_thread_runs_during_a_search():
    weights = np.random.default_rng(1).random((400, 400)) + 1
    has_begun, order = threading.Event(), []

    def search():
        has_begun.set()
        mazer.solve(weights, weights=True, start=(0, 0), goal=(399, 399))
        order.append("searched")

    # With so long an interval, a thread runs only when another gives up the GIL.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=search)
        thread.start()
        has_begun.wait()
        order.append("ran")
        thread.join()
    finally:
        sys.setswitchinterval(usual)
    assert order == ["ran", "searched"]


def test_threads_share_a_router():
    maze = mazer.generate(20, seed=2, braid=0.3)
    router, table = mazer.Router(maze), mazer.distances(maze)
    starts = np.argwhere(~maze.walls)
    with ThreadPoolExecutor(4) as pool:
        steps = pool.map(lambda start: router.route(start, maze.goals[0]).steps, starts)
    assert list(steps) == table[tuple(starts.T)].tolist()


@pytest.mark.skipif(os.name != "posix", reason="it needs a timer signal")
def test_a_loop_that_runs_in_c_can_be_interrupted():
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    mazes = itertools.repeat(SMALL, 3_000_000)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    with pytest.raises(KeyboardInterrupt):
        collections.deque(map(mazer.solve, mazes), maxlen=0)
    signal.signal(signal.SIGALRM, usual)
    assert next(mazes, None) is not None


def test_calls_leave_no_objects_behind():
    def call_often():
        for _ in range(2000):
            found = mazer.solve(SMALL, start=(0, 0), shortest=True)
            assert len(found.path) == len(found.moves) + 1

    call_often()
    tracemalloc.start()
    call_often()
    left, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert left < 10_000
