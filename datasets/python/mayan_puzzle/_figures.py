"""Difficulty."""

from dataclasses import dataclass
from typing import Literal

from . import _core
from ._core import Puzzle


@dataclass(frozen=True, slots=True)
class Figures:
    """Exact measures of a puzzle, as `mayan analyze` has them. None is validated on people.

    An unsolvable puzzle has zeros, but for its size and its tempting first moves.

    Attributes:
        steps: n.
        blocks: Blocks on the starting board.
        colors: Colors on the starting board.
        kind: Whether the shortest solution has n moves, has fewer, or doesn't exist within n.
        min_moves: The length of the shortest solution, if it is at most n.
        solutions: How many shortest solutions there are.
        stars: From 1 to 5: one star, and one more for every 3 player bits.
        player_bits: A player who is greedy at half of its moves wins once in 2 to this power tries.
        greedy_chance: The chance that a player who always leaves the fewest blocks wins.
        lookahead_chance: The chance that a player who looks two moves ahead wins.
        blind_bits: Random moves find a shortest solution once in 2 to this power tries.
        tier: The band of the blind bits.
        winning_first_moves: First moves that begin a shortest solution.
        tempting_first_moves: First moves that clear blocks, but begin no shortest solution.
        fewest_quiet_moves: The fewest moves that clear nothing in a shortest solution.
        longest_cascade: The most waves that one move of a shortest solution sets off.
    """

    steps: int
    blocks: int
    colors: int
    kind: Literal["tight", "loose", "unsolvable"]
    min_moves: int | None
    solutions: int
    stars: int
    player_bits: float
    greedy_chance: float
    lookahead_chance: float
    blind_bits: float
    tier: Literal["easy", "medium", "hard", "expert", "unsolvable"]
    winning_first_moves: int
    tempting_first_moves: int
    fewest_quiet_moves: int
    longest_cascade: int


def figures(puzzle: Puzzle) -> Figures:
    """How hard `puzzle` is."""
    return Figures(**_core.figures(puzzle))
