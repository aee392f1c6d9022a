import pickle

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import mayan_puzzle as mayan
from mayan_puzzle.env import ACTIONS, MOVES

NAME = "mayan_puzzle:Mayan-v0"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_it_passes_gymnasiums_checks(render_mode):
    check_env(gymnasium.make(NAME, steps=4, winning_moves=True, render_mode=render_mode).unwrapped)


def test_winning_moves_earn_the_reward():
    env = gymnasium.make(NAME, steps="2-4", winning_moves=True)
    env.action_space.seed(0)
    for seed in range(20):
        observation, info = env.reset(seed=seed)
        for left in reversed(range(observation["moves_left"])):
            legal = [MOVES[action] for action in info["action_mask"].nonzero()[0]]
            assert legal == env.unwrapped.board.moves()
            _, reward, is_over, _, info = env.step(env.action_space.sample(info["winning_mask"]))
            assert reward == is_over == (left == 0)


@pytest.mark.parametrize("move", [(0, 0, -1), (2, 0, 1), (3, 0, -1)])
def test_an_illegal_move_or_an_early_clearing_loses(move):
    env = gymnasium.make(NAME, puzzles=[mayan.Puzzle(2, [[1], [], [], [], []])])
    env.reset(options={"puzzle": mayan.Puzzle(2, [[1], [1], [], [1], []])})
    assert env.step(ACTIONS[move])[1:3] == (0, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_seed_chooses_among_the_puzzles_of_a_split(cli):
    cli("generate --count 12 --seed s --format jsonl --splits a=1,b=1 --out data")
    env = gymnasium.make(NAME, puzzles="data", split="b").unwrapped

    def drawn(env):
        return [env.reset(seed=seed) and env.puzzle for seed in range(100)]

    assert set(drawn(env)) == set(mayan.load("data", "b"))
    assert drawn(pickle.loads(pickle.dumps(env))) == drawn(env)


def test_the_floor_is_at_the_bottom_of_a_rendering(example):
    env = gymnasium.make(NAME, puzzles=[example], render_mode="ansi")
    assert env.reset()[0]["board"][4].tolist() == [2, 4, 3, 4, 0, 0, 0]
    assert env.render().endswith("  1  2  2  3  2\nmoves left: 3\n")


def test_environments_run_side_by_side():
    envs = gymnasium.make_vec(NAME, 2, vectorization_mode="async", steps=2, winning_moves=True)
    _, info = envs.reset(seed=1)
    for _ in range(2):
        _, rewards, _, _, info = envs.step(info["winning_mask"].argmax(axis=1))
    envs.close()
    assert rewards.tolist() == [1, 1]


@pytest.mark.parametrize(
    "arguments", [{"steps": 99}, {"puzzles": []}, {"split": "a"}, {"puzzles": "x", "steps": 3}]
)
def test_bad_arguments_fail_at_once(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        gymnasium.make(NAME, **arguments)
