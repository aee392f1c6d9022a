"""Puzzles from a seed, and from files."""

import json
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from numbers import Integral
from os import PathLike
from typing import TypeAlias, TypedDict, Unpack

from . import _core
from ._core import Puzzle

Span: TypeAlias = int | str | range | tuple[int, int] | None


class Recipe(TypedDict, total=False):
    """Which puzzles are wanted: the options of `mayan generate`. None leaves one out.

    A span is 4, "3-5", "20-", `range(3, 6)` or the pair of its ends, `(3, 5)`.

    Attributes:
        steps: The number of moves; a span is dealt in turn. The default is 5.
        blocks: Blocks on the board, from 3 to 35.
        colors: Colors in use, from 1 to 10.
        height: The height of the tallest column, from 1 to 7.
        stars: Stars, from 1 to 5.
        quiet_moves: The fewest moves that clear nothing in a shortest solution.
        kind: "tight", the default, "loose", "unsolvable", or shares: `{"tight": 8, "loose": 2}`.
        player_bits: From one number up to another: "7.5-10" or "14-".
        difficulty: "easy", "medium", "hard" or "expert", or blind bits: "12.5-16".
        bottom_row: Put every block in the bottom row.
        unique: Allow exactly one shortest solution.
    """

    steps: Span
    blocks: Span
    colors: Span
    height: Span
    stars: Span
    quiet_moves: Span
    kind: str | Mapping[str, float] | None
    player_bits: str | tuple[float, float] | None
    difficulty: str | tuple[float, float] | None
    bottom_row: bool
    unique: bool


def generate(
    *,
    seed: str | int,
    count: int = 1,
    algorithm: int = 2,
    effort: int = 1,
    threads: int | None = None,
    **recipe: Unpack[Recipe],
) -> Iterator[Puzzle]:
    """The first `count` distinct puzzles of a seed and a recipe, as `mayan generate` makes them.

    They are the same on any machine, and in every later release. They are made as they are taken.

    Args:
        seed: Any text. A number stands for its digits.
        count: How many. A larger count extends a smaller one.
        algorithm: 1 or 2.
        effort: Try so many times as long before raising `GaveUpError`.
        threads: How many to work on. The default is all cores.
        **recipe: See `Recipe`.
    """
    source = generator(seed, recipe, algorithm, effort)
    count = _whole("count", count, 1, 2**53)
    threads = None if threads is None else _whole("threads", threads, 1, 1024)

    # No thread starts before the first puzzle is taken, so until then this may cross a fork.
    def puzzles() -> Iterator[Puzzle]:
        yield from source.puzzles(count, threads)

    return puzzles()


def puzzle_at(
    *, seed: str | int, index: int, algorithm: int = 2, effort: int = 1, **recipe: Unpack[Recipe]
) -> Puzzle:
    """The puzzle at `index`, from 0, made with no work on those before it.

    It is the puzzle that `generate` has there, until that passes over a duplicate. So two indices
    may give the same puzzle. The other arguments are those of `generate`.
    """
    source = generator(seed, recipe, algorithm, effort)
    return source.puzzle_at(_whole("index", index, 0, 2**64 - 1))


def load(path: str | PathLike[str], split: str | None = None) -> list[Puzzle]:
    """The puzzles of a set, a JSONL file, a file of contest text or a folder of those.

    Args:
        path: The file or folder.
        split: Only this split of a set.
    """
    puzzles, messages = _core.load(path, split)
    for message in messages:
        warnings.warn(message, stacklevel=2)
    return puzzles


def generator(
    seed: str | int, recipe: Recipe, algorithm: int = 2, effort: int = 1
) -> _core.Generator:
    """Checks the arguments of `generate`."""
    if not isinstance(seed, str | Integral):
        raise ValueError(f"seed: expected text or a whole number, found {seed!r}")
    given = {name: _option(name, value) for name, value in recipe.items() if value is not None}
    algorithm = _whole("algorithm", algorithm, 1, 2)
    return _cached(str(seed), json.dumps(given), algorithm, _whole("effort", effort, 1, 2**32 - 1))


# A generator of deep puzzles first counts small boards, which takes seconds.
_cached = lru_cache(maxsize=4)(_core.Generator)


def _option(name: str, value: object) -> str | bool:
    """The value as the command line takes it."""
    match value:
        case bool():
            return value
        case range(step=1) if value:
            return f"{value[0]}-{value[-1]}"
        case range():
            raise ValueError(f"{name}: expected a range that has numbers and no gaps, not {value}")
        case Mapping():
            return ",".join(f"{kind}={share}" for kind, share in value.items())
        # Inspect's command line splits "tight=9,loose=1" at the comma.
        case [*shares] if name == "kind":
            return ",".join(map(str, shares))
        case tuple([low, high]):
            return f"{low}-{high}"
        case list():
            raise ValueError(f'{name}: expected a span such as "3-5", not the list {value}')
        case _:
            return str(value)


def _whole(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, Integral) and least <= int(value) <= most:
        return int(value)
    raise ValueError(f"{name}: expected a whole number from {least} to {most}, found {value!r}")
