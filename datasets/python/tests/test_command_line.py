"""Python and the command line must agree."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

import mayan_puzzle as mayan

SET = "generate --steps 2-4 --kind tight=3,loose=1,unsolvable=1 --count 60 --seed s --format jsonl"


@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ("--algorithm 2", {}),
        ("--algorithm 1 --steps 3-5", {"algorithm": 1, "steps": range(3, 6)}),
        ("--steps 3-5 --stars 3 --unique", {"steps": (3, 5), "stars": 3, "unique": True}),
        ("--kind tight=4,unsolvable=1", {"kind": {"tight": 4, "unsolvable": 1}, "threads": 1}),
        ("--player-bits 7.5-10 --blocks 20-", {"player_bits": "7.5-10", "blocks": "20-"}),
    ],
)
def test_a_seed_gives_the_same_puzzles(cli, options, arguments):
    rows = cli(f"generate --seed 7 --count 30 --format jsonl {options}")
    puzzles = mayan.generate(seed=7, count=30, **arguments)
    assert [(it.id, str(it)) for it in puzzles] == [(it["id"], it["input"]) for it in rows]


def test_a_puzzle_is_made_alone_at_any_index():
    first = list(mayan.generate(seed="v1", count=9, steps="3-5"))
    assert [mayan.puzzle_at(seed="v1", index=i, steps="3-5") for i in range(9)] == first
    assert mayan.puzzle_at(seed="v1", index=10**18, steps="3-5").steps == 4


def test_too_few_puzzles_are_an_error_after_those_that_exist():
    found = []
    with pytest.raises(mayan.GaveUpError, match="relax") as error:
        found.extend(mayan.generate(seed="s", count=1000, steps=1, blocks=3))
    assert f"of which there are {len(found)};" in str(error.value)


def test_a_set_loads_with_the_same_prompts_and_figures(cli):
    cli(f"{SET} --splits a=1,b=1 --out data")
    puzzles = mayan.load(Path("data"), split="b")
    for lang in ["en", "zh"]:
        prompts = [{"id": it.id, "prompt": it.prompt(lang)} for it in puzzles]
        assert prompts == cli(f"prompt data --split b --lang {lang}")
    for puzzle, row in zip(puzzles, cli("analyze data/b.jsonl --format jsonl"), strict=True):
        figures = asdict(mayan.figures(puzzle))
        figures["min_moves"] = figures["min_moves"] or -1
        assert figures.items() <= row.items()
    with pytest.raises(ValueError, match="only a, b"):
        mayan.load("data", split="c")


def test_files_that_are_left_out_get_a_warning(cli, example):
    Path("tests/more").mkdir(parents=True)
    for name in ["tests/1.in", "tests/more/2.in"]:
        Path(name).write_text(str(example))
    with pytest.warns(UserWarning, match="left out 1 file"):
        assert mayan.load("tests") == [example]


def test_replies_get_the_same_verdicts_and_rates(cli):
    cli(f"{SET} --out data")
    puzzles = mayan.load("data")
    attempts = [(it, text) for it in puzzles for text in (f"So: {mayan.solve(it)}", "-1", None)]
    rows = (json.dumps({"id": puzzle.id, "text": text}) for puzzle, text in attempts)
    Path("replies").write_text("\n".join(rows))
    scores = [mayan.score(*attempt) for attempt in attempts]

    line = "score data replies --reply text --format jsonl"
    assert [(it.verdict, it.solved) for it in scores] == [
        (it["verdict"], it["solved"]) for it in cli(line)
    ]
    summary = mayan.summarize(scores)
    for row in cli(f"{line} --summary"):
        rates = asdict(summary.pop(row["group"]))
        assert rates == pytest.approx({name: row[name] for name in rates}, abs=1e-6)
    assert summary == {}


def test_a_list_of_moves_and_half_a_character_are_replies(example):
    assert mayan.score(example, mayan.solve(example)).verdict == "exact"
    assert mayan.score(example, "2 1 1; 3 1 1; 3 0 1 \ud83d")
    assert not mayan.score(example, [(2, 1, 1)])
