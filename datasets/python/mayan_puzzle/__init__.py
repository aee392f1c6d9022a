"""The Mayan puzzle: clear a match-three board of 5 by 7 in exactly n sideways moves.

>>> import mayan_puzzle as mayan
>>> puzzle = mayan.Puzzle(3, [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]])
>>> mayan.solve(puzzle)
[(2, 1, 1), (3, 1, 1), (3, 0, 1)]
>>> mayan.score(puzzle, "I play <answer>3 1 -1; 3 1 1; 3 0 1</answer>").solved
True

Bad input raises `ValueError`. Long calls let other threads run, and stop on Ctrl-C.
"""

from importlib.util import find_spec as _find_spec
from typing import TypeAlias

from ._core import Board, GaveUpError, Puzzle, solve, winning_moves
from ._figures import Figures, figures
from ._score import Rates, Score, score, summarize
from ._sources import Recipe, generate, load, puzzle_at

Move: TypeAlias = tuple[int, int, int]
"""(x, y, g): drag the block in column x and row y right if g is 1, and left if g is -1."""

__all__ = [
    "Board",
    "Figures",
    "GaveUpError",
    "Move",
    "Puzzle",
    "Rates",
    "Recipe",
    "Score",
    "figures",
    "generate",
    "load",
    "puzzle_at",
    "score",
    "solve",
    "summarize",
    "winning_moves",
]

if _find_spec("gymnasium"):
    from gymnasium import register as _register

    _register("Mayan-v0", entry_point="mayan_puzzle.env:MayanEnv")
