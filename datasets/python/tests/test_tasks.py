"""Each framework's task, with a stand-in model that solves only the puzzles of even n."""

import json
from pathlib import Path

import pytest

import mayan_puzzle as mayan
from mayan_puzzle.tasks import puzzles

OPTIONS = {"seed": 3, "count": 8, "steps": "2-5"}


@pytest.fixture(scope="module")
def replies():
    def reply(puzzle):
        return f"Let me see.\n\n<answer>{-1 if puzzle.steps % 2 else mayan.solve(puzzle)}</answer>"

    return {puzzle.prompt(): reply(puzzle) for puzzle in puzzles(**OPTIONS)}


def test_shares_may_be_split_as_inspect_splits_them():
    split = puzzles(count=4, steps=3, kind=["tight=1", "unsolvable=1"])
    assert split == puzzles(count=4, steps=3, kind="tight=1,unsolvable=1")
    with pytest.raises(ValueError, match="steps: expected a span"):
        puzzles(steps=[2, 5])


def test_a_mirror_image_is_posed_once(tmp_path):
    (tmp_path / "a.in").write_text("1  1 1 0  0  1 0  0  0")
    (tmp_path / "b.in").write_text("1  0  0  1 0  0  1 1 0")
    with pytest.warns(UserWarning, match="1 left out"):
        assert len(puzzles(str(tmp_path))) == 1


def test_inspect(replies, tmp_path):
    from inspect_ai import eval
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    def answer(messages, *_):
        output = ModelOutput.from_content("stand-in", replies[messages[-1].text])
        output.usage = ModelUsage()
        return output

    model = get_model("mockllm/model", custom_outputs=answer)
    [log] = eval(
        "mayan_puzzle/mayan", model, task_args=OPTIONS, log_dir=str(tmp_path), display="none"
    )
    assert log.results.completed_samples == 8
    assert log.results.scores[0].metrics["accuracy"].value == 0.5


def test_lm_eval_and_its_samples(replies, cli):
    from lm_eval import simple_evaluate
    from lm_eval.models.dummy import DummyLM
    from lm_eval.tasks import TaskManager

    from mayan_puzzle.tasks.lm_eval import FOLDER

    class StandIn(DummyLM):
        def generate_until(self, requests):
            return [replies[request.args[0]] for request in requests]

    cli("generate --algorithm 2 --seed 3 --count 8 --steps 2-5 --out data")
    metadata = {"mayan": {"path": "data"}}
    tasks = TaskManager(include_path=FOLDER, include_defaults=False, metadata=metadata)
    results = simple_evaluate(StandIn(), tasks=["mayan"], task_manager=tasks)
    assert results["results"]["mayan"]["solved,none"] == 0.5

    Path("samples").write_text("\n".join(map(json.dumps, results["samples"]["mayan"])))
    line = "score data samples --id-field /doc/id --reply /resps/0/0 --summary --format jsonl"
    assert cli(line)[0]["solved"] == 4


def test_reasoning_gym(replies):
    import reasoning_gym

    import mayan_puzzle.tasks.reasoning_gym  # noqa: F401

    data = reasoning_gym.create_dataset("mayan", seed=3, size=8, steps="2-5")
    assert [data.score_answer(replies[it["question"]], it) for it in data] == [1, 0] * 4

    recipe = {"kind": "tight=1,unsolvable=1"}
    for entry in reasoning_gym.create_dataset("mayan", seed=1, size=10, steps=3, recipe=recipe):
        assert data.score_answer(entry["answer"], entry) == 1
        assert data.score_answer(None, entry) == data.score_answer(entry["question"], entry) == 0
