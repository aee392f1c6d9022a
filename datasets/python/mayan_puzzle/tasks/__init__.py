"""Ready tasks for evaluation frameworks. Each module needs the extra of its name."""

import warnings
from typing import Any

from .. import Puzzle, generate, load

DEFAULTS: dict[str, Any] = {"seed": "benchmark", "count": 100, "steps": "1-5"}
"""The arguments of `generate` that a task has unless it is given others."""


def puzzles(path: str | None = None, split: str | None = None, **options: Any) -> list[Puzzle]:  # noqa: ANN401
    """The puzzles that `load` finds at `path`, or else those that `generate` makes of `options`."""
    if path is None and split is None:
        return list(generate(**DEFAULTS | options))
    if path is None:
        raise ValueError("split: there is no path of a set")
    if options:
        raise ValueError(f"give a path or a recipe ({', '.join(options)}), not both")
    loaded, by_id = load(path, split), dict[str, Puzzle]()
    for puzzle in loaded:
        by_id.setdefault(puzzle.id, puzzle)
    if repeats := len(loaded) - len(by_id):
        warnings.warn(f"{path}: {repeats} left out for the id of an earlier puzzle", stacklevel=2)
    return list(by_id.values())
