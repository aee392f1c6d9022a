import copy
import doctest
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import mayan_puzzle as mayan

COLUMNS = [[1], [2, 1], [2, 3, 4], [3, 1], [2, 4, 3, 4]]


def test_the_front_page_is_true():
    assert doctest.testmod(mayan) == (0, 4)


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (-1, "false-unsolvable"),
        (-1.0, "false-unsolvable"),
        (float("nan"), "missing"),
        ([[2.0, 1.0, 1.0], [3.0, 1.0, 1.0], [3.0, 0.0, 1.0]], "exact"),
    ],
)
def test_answers_are_scored_as_a_data_frame_holds_them(example, reply, verdict):
    assert mayan.score(example, reply).verdict == verdict


def test_a_puzzle_is_a_value(example):
    assert (example.steps, example.board.columns, example.board.blocks) == (3, COLUMNS, 12)
    assert {example, mayan.Puzzle(3, COLUMNS), mayan.Puzzle(3, example.board)} == {example}
    assert example != mayan.Puzzle(4, COLUMNS)
    assert mayan.Puzzle.parse(str(example)) == example
    with pytest.raises(AttributeError):
        example.steps = 4


def test_values_survive_pickling_and_their_repr(example):
    others = [mayan.score(example, "-1"), mayan.figures(example)]
    for value in [example, example.board, *others]:
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
        assert eval(repr(value), vars(mayan)) == value


def test_the_answer_clears_the_board(example):
    board = example.board
    for move in mayan.solve(example):
        assert move in board.moves()
        assert board.play(list(move)) == board.play(np.array(move)) == board.play(move)
        board = board.play(move)
    assert board.is_empty
    assert board.moves() == []
    assert mayan.solve(mayan.Puzzle(2, COLUMNS)) is None


def test_winning_moves_are_those_that_trying_everything_finds():
    def wins(board, left):
        if left == 0 or board.is_empty:
            return left == 0 and board.is_empty
        return any(wins(board.play(move), left - 1) for move in board.moves())

    kind = {"tight": 2, "loose": 2, "unsolvable": 1}
    for puzzle in mayan.generate(seed="wins", count=20, steps=3, blocks="6-9", kind=kind):
        board = puzzle.board
        expected = [move for move in board.moves() if wins(board.play(move), 2)]
        assert mayan.winning_moves(board, 3) == expected
        assert mayan.winning_moves(board, 0) == []


def test_puzzles_and_boards_draw_themselves(example):
    for value in [example, example.board, mayan.Board([[]] * 5)]:
        assert ElementTree.fromstring(value._repr_svg_()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: mayan.Puzzle.parse("3\n1 0\n11 0"), "line 3"),
        (lambda: mayan.Puzzle(0, COLUMNS), "from 1 to 30"),
        (lambda: mayan.Puzzle(-(2**80), COLUMNS), "from 1 to 30"),
        (lambda: mayan.Puzzle(1, [[1, 1, 1], [], [], [], []]), "already has a run"),
        (lambda: mayan.Puzzle(1, [[]] * 5), "no blocks"),
        (lambda: mayan.Puzzle(1, COLUMNS[:4]), "five lists"),
        (lambda: mayan.Board([[1, 2] * 4, [], [], [], []]), "more than 7 blocks"),
        (lambda: mayan.Board([[], [257], [], [], []]), "column x = 1, found 257"),
        (lambda: mayan.Board(COLUMNS).play((0, 1, 1)), r"no block at \(0, 1\)"),
        (lambda: mayan.Board(COLUMNS).play((0, 0, -1)), "would leave the board"),
        (lambda: mayan.Board(COLUMNS).play((2**70, 0, 1)), "expected a move"),
        (lambda: mayan.Board(COLUMNS).play((0, 0, 2)), "expected a move"),
        (lambda: mayan.Board(COLUMNS).play("0 0 1"), "expected a move"),
        (lambda: mayan.winning_moves(mayan.Board(COLUMNS), 31), "from 1 to 30"),
        (lambda: mayan.Puzzle(3, COLUMNS).prompt("fr"), "lang: expected one of en, zh"),
        (lambda: mayan.score(mayan.Puzzle(3, COLUMNS), {"role": "user"}), "expected a reply"),
        (lambda: mayan.summarize([]), "no scores"),
        (lambda: mayan.generate(seed=None), "seed: "),
        (lambda: mayan.generate(seed=1, count=-1), "count: "),
        (lambda: mayan.generate(seed=1, steps="many"), "steps: "),
        (lambda: mayan.generate(seed=1, steps=range(1, 9, 2)), "steps: "),
        (lambda: mayan.generate(seed=1, step=3), "step: unknown"),
        (lambda: mayan.generate(seed=1, quiet_moves=9), "quiet_moves: "),
        (lambda: mayan.generate(seed=1, stars=3, algorithm=1), "stars: "),
        (lambda: mayan.puzzle_at(seed=1, index=2**64), "index: "),
        (lambda: mayan.score(mayan.puzzle_at(seed=1, index=0), [[2.5, 1, 1]]), "list of moves"),
        (lambda: mayan.load("nowhere"), "nowhere: "),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
