"""Judging replies, as `mayan score --reply` does."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import isnan
from numbers import Real
from typing import Any

from . import _core
from ._core import Puzzle


@dataclass(frozen=True, slots=True)
class Score:
    """The verdict on one reply.

    Attributes:
        puzzle: The puzzle.
        solved: Whether the answer clears the board in exactly n moves, or rightly is -1.
        verdict: "exact" for the contest's answer, "valid" for another solution, or else
            "illegal-move", "blocks-left", "cleared-early", "wrong-length", "false-unsolvable",
            "malformed" or "missing".
        reason: The verdict in a sentence.
        answer: The contest text that was taken out of the reply, if any was.
    """

    puzzle: Puzzle
    solved: bool
    verdict: str
    reason: str
    answer: str | None

    def __bool__(self) -> bool:
        """Whether the reply solves its puzzle."""
        return self.solved


@dataclass(frozen=True, slots=True)
class Rates:
    """Means over puzzles, each of which weighs the same however many attempts it has.

    Attributes:
        puzzles: The number of puzzles.
        attempts: The number of replies.
        solved_rate: The chance that one reply solves a puzzle.
        solved_low: The low end of a 95% interval for that.
        solved_high: The high end.
        exact_rate: The chance that one reply is the contest's answer.
        greedy_rate: The chance that a player who always leaves the fewest blocks wins.
        lookahead_rate: The chance that a player who looks two moves ahead wins.
    """

    puzzles: int
    attempts: int
    solved_rate: float
    solved_low: float
    solved_high: float
    exact_rate: float
    greedy_rate: float
    lookahead_rate: float


def score(puzzle: Puzzle, reply: str | float | Sequence[Sequence[float]] | None) -> Score:
    """Judges the final answer in a model's raw reply, a list of moves, or the number -1.

    None and a data frame's NaN are no reply. So where `solve` gives None, pass -1.
    """
    return Score(puzzle, **_core.score(puzzle, _text(reply)))


def _text(reply: Any) -> str:  # noqa: ANN401
    if isinstance(reply, str):
        return reply
    if reply is None or (isinstance(reply, Real) and isnan(reply)):
        return ""
    if isinstance(reply, Real) and reply == -1:
        return "-1"
    try:
        moves = "; ".join(f"{_whole(x)} {_whole(y)} {_whole(g)}" for x, y, g in reply)
    except (TypeError, ValueError):
        raise ValueError(f"expected a reply or a list of moves, found {reply!r:.200}") from None
    return f"<answer>{moves}</answer>"


def _whole(number: float) -> int:
    if number % 1 != 0:
        raise ValueError
    return int(number)


def summarize(scores: Iterable[Score]) -> dict[str, Rates]:
    """The rates of "all" puzzles, and of groups such as "steps 3" and "stars 2".

    Scores of equal puzzles are samples of one puzzle.
    """
    verdicts: defaultdict[Puzzle, list[str]] = defaultdict(list)
    for one in scores:
        verdicts[one.puzzle].append(one.verdict)
    if not verdicts:
        raise ValueError("there are no scores to summarize")
    return {group: Rates(**rates) for group, rates in _core.summarize(list(verdicts.items()))}
