import multiprocessing
import os
import signal
import threading

import pytest

import mayan_puzzle as mayan

# No machine gets through this board's positions while a test waits.
ENDLESS = mayan.Puzzle(
    30,
    [
        [1, 2, 3, 4, 5, 6, 7],
        [8, 9, 10, 1, 2, 3, 4],
        [5, 6, 7, 8, 9, 10, 1],
        [2, 3, 4, 5, 6, 7, 8],
        [9, 10, 1, 2, 3, 4, 5],
    ],
)
HOPELESS = {"seed": "s", "steps": 24, "blocks": 35, "effort": 10**6}


@pytest.mark.parametrize(
    "call",
    [
        lambda: mayan.solve(ENDLESS),
        lambda: mayan.figures(ENDLESS),
        lambda: mayan.score(ENDLESS, "-1"),
        lambda: mayan.winning_moves(ENDLESS.board, 30),
        lambda: mayan.puzzle_at(index=0, **HOPELESS),
        lambda: next(mayan.generate(**HOPELESS)),
        lambda: all(mayan.generate(seed="s", count=10**12)),
    ],
)
def test_a_long_call_lets_another_thread_interrupt_it(call):
    # A job that a shell starts in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT])
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        call()
    timer.join()


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_can_use_puzzles(method):
    puzzles = list(mayan.generate(seed="s", count=20, steps=3))
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(mayan.solve, puzzles) == [mayan.solve(it) for it in puzzles]


def test_puzzles_cross_a_fork_until_the_first_is_taken():
    context = multiprocessing.get_context("fork")
    puzzles, results = mayan.generate(seed="s", count=2000), context.SimpleQueue()

    def take():
        try:
            results.put(next(puzzles))
        except RuntimeError as error:
            results.put(str(error))

    def in_a_worker():
        worker = context.Process(target=take)
        worker.start()
        worker.join()
        return results.get()

    assert in_a_worker() == next(puzzles)
    assert "before a fork" in in_a_worker()
