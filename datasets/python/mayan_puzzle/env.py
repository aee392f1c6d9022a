"""A Gymnasium environment: `gymnasium.make("mayan_puzzle:Mayan-v0", steps=4)`."""

from collections.abc import Iterable
from itertools import product
from os import PathLike
from typing import Any, TypeAlias, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import Board, Move, Puzzle, Recipe, _core, load, puzzle_at, winning_moves
from ._sources import generator

WIDTH, HEIGHT, COLORS, MAX_STEPS = 5, 7, 10, 30

MOVES: tuple[Move, ...] = tuple(product(range(WIDTH), range(HEIGHT), (1, -1)))
"""The move of each action, in the contest's order."""

ACTIONS: dict[Move, int] = {move: action for action, move in enumerate(MOVES)}
"""The action of each move."""

Observation: TypeAlias = dict[str, Any]
Action: TypeAlias = int | np.integer[Any]

_SEED = "gymnasium"
_CELL_PIXELS = 32
_BACKGROUND = "#f4f4f2"


class MayanEnv(gymnasium.Env[Observation, Action]):
    """One puzzle an episode.

    An observation has `board`, the color at [x, y] or 0, and `moves_left`. An action is a place in
    `MOVES`, and `info["action_mask"]` marks the legal ones. The reward is 1 if the last move clears
    the board, and otherwise 0. An illegal action ends the episode, as it would fail an answer.

    Attributes:
        puzzle: The puzzle of this episode.
        board: The board now.
        moves_left: How many moves are still to be made.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}  # noqa: RUF012

    puzzle: Puzzle
    board: Board
    moves_left: int

    def __init__(
        self,
        puzzles: str | PathLike[str] | Iterable[Puzzle] | None = None,
        split: str | None = None,
        winning_moves: bool = False,
        render_mode: str | None = None,
        **recipe: Unpack[Recipe],
    ) -> None:
        """Draws each episode's puzzle from `puzzles`, or else makes it by the recipe.

        Args:
            puzzles: A path, as for `load`, or the puzzles themselves.
            split: Only this split of the set at that path.
            winning_moves: Whether `info` has `winning_moves` and `winning_mask`, for imitation.
            render_mode: "ansi" or "rgb_array".
            **recipe: See `Recipe`.
        """
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode: expected ansi or rgb_array, found {render_mode!r}")
        if puzzles is not None and recipe:
            raise ValueError(f"give puzzles or a recipe ({', '.join(recipe)}), not both")
        if isinstance(puzzles, str | PathLike):
            puzzles = load(puzzles, split)
        elif split is not None:
            raise ValueError("split: there is no path of a set in `puzzles`")
        self._puzzles = None if puzzles is None else list(puzzles)
        if self._puzzles == []:
            raise ValueError("puzzles: there are none")
        generator(_SEED, recipe)
        self._recipe = recipe
        self._tells_winning_moves = winning_moves
        self._is_over = True
        self.render_mode = render_mode
        self.action_space = spaces.Discrete(len(MOVES))
        self.observation_space = spaces.Dict(
            board=spaces.Box(0, COLORS, (WIDTH, HEIGHT), np.int8),
            moves_left=spaces.Discrete(MAX_STEPS + 1),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts an episode. `options={"puzzle": puzzle}` chooses its puzzle."""
        super().reset(seed=seed)
        self.puzzle = (options or {}).get("puzzle") or self._draw()
        self.board, self.moves_left = self.puzzle.board, self.puzzle.steps
        self._is_over = False
        return self._observation(), self._info()

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays `MOVES[action]`."""
        if self._is_over:
            raise gymnasium.error.ResetNeeded("the episode is over; call reset()")
        if not 0 <= action < len(MOVES):
            raise ValueError(f"expected an action from 0 to {len(MOVES) - 1}, found {action!r}")
        try:
            self.board = self.board.play(MOVES[action])
        except ValueError:
            self._is_over = True
        self.moves_left -= 1
        self._is_over |= self.moves_left == 0 or self.board.is_empty
        reward = float(self.moves_left == 0 and self.board.is_empty)
        return self._observation(), reward, self._is_over, False, self._info()

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, and 0 for the others."""
        return _mask(self.board.moves())

    def winning_moves(self) -> list[Move]:
        """The moves after which the episode can still be won."""
        return [] if self._is_over else winning_moves(self.board, self.moves_left)

    def render(self) -> Any:  # noqa: ANN401
        """The board as text or as an image, by the render mode."""
        rows = np.rot90(self._observation()["board"])
        if self.render_mode == "ansi":
            lines = ["".join(f"{color or '.':>3}" for color in row) for row in rows]
            return "\n".join([*lines, f"moves left: {self.moves_left}\n"])
        return _image(rows) if self.render_mode == "rgb_array" else None

    def _draw(self) -> Puzzle:
        if self._puzzles is not None:
            return self._puzzles[self.np_random.integers(len(self._puzzles))]
        return puzzle_at(seed=_SEED, index=int(self.np_random.integers(2**62)), **self._recipe)

    def _observation(self) -> Observation:
        board = np.zeros((WIDTH, HEIGHT), np.int8)
        for x, column in enumerate(self.board.columns):
            board[x, : len(column)] = column
        return {"board": board, "moves_left": np.int64(self.moves_left)}

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"action_mask": self.action_masks()}
        if self._tells_winning_moves:
            moves = self.winning_moves()
            info.update(winning_moves=moves, winning_mask=_mask(moves))
        return info


def _mask(moves: list[Move]) -> NDArray[np.int8]:
    mask = np.zeros(len(MOVES), np.int8)
    mask[[ACTIONS[move] for move in moves]] = 1
    return mask


def _image(rows: NDArray[np.int8]) -> NDArray[np.uint8]:
    fills = [_BACKGROUND, *_core.palette()]
    colors = np.array([list(bytes.fromhex(fill[1:])) for fill in fills], np.uint8)
    block = np.pad(np.ones((_CELL_PIXELS - 2, _CELL_PIXELS - 2), np.int8), 1)
    return colors.take(np.kron(rows, block), axis=0)
