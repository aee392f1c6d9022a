"""For Inspect: `inspect eval mayan_puzzle/mayan --model MODEL -T steps=3`."""

from typing import Any, Literal

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import CORRECT, INCORRECT, Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import TaskState

from .. import Puzzle, figures, score
from . import puzzles


@task
def mayan(lang: Literal["en", "zh"] = "en", **options: Any) -> Task:  # noqa: ANN401
    """Poses the puzzles that `mayan_puzzle.tasks.puzzles` gives for `options`."""
    samples = [
        Sample(it.prompt(lang), id=it.id, metadata={"puzzle": str(it), "stars": figures(it).stars})
        for it in puzzles(**options)
    ]
    return Task(dataset=samples, scorer=solved())


@scorer(metrics=[accuracy(), stderr()])
def solved() -> Scorer:
    """Replays the final answer of each reply."""

    async def judge(state: TaskState, target: Target) -> Score:
        result = score(Puzzle.parse(state.metadata["puzzle"]), state.output.completion)
        value = CORRECT if result.solved else INCORRECT
        return Score(value=value, answer=result.answer, explanation=result.reason)

    return judge
