"""For reasoning-gym. Importing this registers `reasoning_gym.create_dataset("mayan")`."""

from dataclasses import dataclass, field
from typing import Any, Literal

from reasoning_gym.dataset import ProceduralDataset
from reasoning_gym.factory import register_dataset

from .. import Puzzle, Recipe, figures, puzzle_at, score, solve
from .._sources import Span, generator


@dataclass
class MayanConfig:
    """Which puzzles are wanted. `recipe` takes any other option of `mayan_puzzle.Recipe`."""

    steps: Span = "1-5"
    stars: Span = None
    recipe: Recipe = field(default_factory=Recipe)
    lang: Literal["en", "zh"] = "en"
    seed: int | None = None
    size: int = 500

    def whole_recipe(self) -> Recipe:
        """All the options in one."""
        return {"steps": self.steps, "stars": self.stars, **self.recipe}

    def validate(self) -> None:
        """Raises `ValueError` if the recipe is wrong."""
        generator("", self.whole_recipe())


class MayanDataset(ProceduralDataset):
    """Item i is `mayan_puzzle.puzzle_at(seed=seed, index=i)`."""

    def __init__(self, config: MayanConfig) -> None:
        """Nothing is made before it is asked for."""
        super().__init__(config, seed=config.seed, size=config.size)

    def __getitem__(self, idx: int) -> dict[str, Any]:
        """The prompt, one right answer, and the puzzle."""
        puzzle = puzzle_at(seed=self.seed, index=idx, **self.config.whole_recipe())
        answer = "; ".join(f"{x} {y} {g}" for x, y, g in solve(puzzle) or [])
        metadata = {
            "source_dataset": "mayan",
            "source_index": idx,
            "id": puzzle.id,
            "puzzle": str(puzzle),
            "difficulty": {"steps": puzzle.steps, "stars": figures(puzzle).stars},
        }
        question = puzzle.prompt(self.config.lang)
        return {"question": question, "answer": answer or "-1", "metadata": metadata}

    def score_answer(self, answer: str | None, entry: dict[str, Any]) -> float:
        """1 for any solution, whether it is bare or in a whole reply, and otherwise 0."""
        return float(score(Puzzle.parse(entry["metadata"]["puzzle"]), answer).solved)


register_dataset("mayan", MayanDataset, MayanConfig)
