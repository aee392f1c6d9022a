from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, Self, final

__all__ = [
    "Board",
    "GaveUpError",
    "Generator",
    "Puzzle",
    "Puzzles",
    "figures",
    "load",
    "palette",
    "score",
    "solve",
    "summarize",
    "winning_moves",
]

@final
class Board:
    """Five columns of blocks. A board is immutable and hashable."""

    def __new__(cls, columns: Sequence[Sequence[int]]) -> Self: ...
    @property
    def columns(self) -> list[list[int]]:
        """The colors in each of the five columns, from the bottom up."""

    @property
    def blocks(self) -> int:
        """The number of blocks."""

    @property
    def is_empty(self) -> bool:
        """Whether no block is left."""

    def moves(self) -> list[tuple[int, int, int]]:
        """Every legal move (x, y, g), in the contest's order."""

    def play(self, move: Sequence[int], /) -> Board:
        """The board after the move (x, y, g). An illegal move raises `ValueError`."""

    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

@final
class Puzzle:
    """A board to clear in exactly `steps` moves. A puzzle is immutable and hashable."""

    def __new__(cls, steps: int, columns: Board | Sequence[Sequence[int]]) -> Self: ...
    @staticmethod
    def parse(text: str) -> Puzzle:
        """Reads the contest's text: n, then five columns that each end with 0."""

    @property
    def id(self) -> str:
        """The name that the puzzle shares with its mirror images and recolorings."""

    @property
    def steps(self) -> int:
        """The number of moves: the contest's n."""

    @property
    def board(self) -> Board:
        """The starting board."""

    def prompt(self, lang: Literal["en", "zh"] = "en") -> str:
        """The text that poses the puzzle to a model. It never changes."""

    def __hash__(self) -> int: ...
    def _repr_svg_(self) -> str: ...

class GaveUpError(ValueError):
    """The generator found fewer puzzles than were asked for."""

def solve(puzzle: Puzzle) -> list[tuple[int, int, int]] | None:
    """The smallest sequence of exactly n moves (x, y, g) that clears the board, or None."""

def winning_moves(board: Board, moves_left: int) -> list[tuple[int, int, int]]:
    """The first moves of all the ways to clear `board` in exactly `moves_left` moves."""

@final
class Generator:
    def __new__(cls, seed: str, recipe: str, algorithm: int, effort: int) -> Self: ...
    def puzzle_at(self, index: int) -> Puzzle: ...
    def puzzles(self, count: int, threads: int | None) -> Puzzles: ...

@final
class Puzzles:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Puzzle: ...

def figures(puzzle: Puzzle) -> dict[str, Any]: ...
def load(path: str | PathLike[str], split: str | None) -> tuple[list[Puzzle], list[str]]: ...
def palette() -> list[str]: ...
def score(puzzle: Puzzle, reply: str) -> dict[str, Any]: ...
def summarize(verdicts: list[tuple[Puzzle, list[str]]]) -> list[tuple[str, dict[str, Any]]]: ...
