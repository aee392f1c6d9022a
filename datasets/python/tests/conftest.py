"""The tests run on the installed package. Some compare it with the `mayan` on the path."""

import json
import subprocess

import pytest

import mayan_puzzle as mayan


@pytest.fixture
def example():
    return mayan.Puzzle.parse("3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in an empty folder, and gives the rows that it prints."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        printed = subprocess.run(["mayan", *line.split()], check=True, stdout=subprocess.PIPE)
        return [json.loads(row) for row in printed.stdout.splitlines()]

    return run
