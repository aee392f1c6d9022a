"""For lm-evaluation-harness, whose `--include_path` is `FOLDER`. The task's name is `mayan`."""

from pathlib import Path
from typing import Any

from ... import Puzzle, score
from .. import puzzles

FOLDER = str(Path(__file__).parent)
"""Where the task's file is. `python -m mayan_puzzle.tasks.lm_eval` prints it."""


def dataset(mayan: dict[str, Any] | None = None, **_: object) -> dict[str, object]:
    """The puzzles for `--metadata '{"mayan": {...}}'`: `lang`, and the options of `puzzles`."""
    from datasets.arrow_dataset import Dataset

    options = dict(mayan or {})
    lang = options.pop("lang", "en")
    rows = [{"id": it.id, "input": str(it), "prompt": it.prompt(lang)} for it in puzzles(**options)]
    return {"test": Dataset.from_list(rows)}


def process_results(doc: dict[str, str], results: list[str]) -> dict[str, float]:
    """Replays the final answer of one reply."""
    return {"solved": float(score(Puzzle.parse(doc["input"]), results[0]).solved)}
