"""Compares the package with the `mayan` on the path, in turns, and times `Board.play`."""

import subprocess
import time
from collections.abc import Callable
from functools import partial

import mayan_puzzle as mayan

COUNT = 20_000
TURNS = 5


def seconds(work: Callable[[], object]) -> float:
    """The wall-clock time of `work`."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def by_command(steps: int) -> None:
    """Makes the puzzles on the command line."""
    line = f"mayan generate --algorithm 2 --seed bench --count {COUNT} --steps {steps}"
    subprocess.run(line.split(), stdout=subprocess.DEVNULL, check=True)


def by_package(steps: int) -> None:
    """Makes the same puzzles in Python."""
    list(mayan.generate(seed="bench", count=COUNT, steps=steps))


for steps in (1, 3, 5):
    ways = [partial(by_command, steps), partial(by_package, steps)]
    turns = [[seconds(way) for way in ways] for _ in range(TURNS)]
    command, package = map(min, zip(*turns, strict=True))
    print(f"generate, n = {steps}: {command / package:.0%} of the command line's rate")

boards = [puzzle.board for puzzle in mayan.generate(seed="bench", count=COUNT)]
plays = [(board, move) for board in boards for move in board.moves()]
best = min(seconds(lambda: [board.play(move) for board, move in plays]) for _ in range(TURNS))
print(f"Board.play: {len(plays) / best / 1e6:.1f} million calls a second")
