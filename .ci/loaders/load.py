"""Run the loading lines of each set's data card, and compare what they give with the files."""

import contextlib
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

Rows = list[dict[str, Any]]

ROWS_OF: dict[str, Callable[[Any], Rows]] = {
    "pandas": lambda frame: frame.to_dict("records"),
    "polars": lambda frame: frame.to_dicts(),
    "duckdb": lambda table: [
        dict(zip(table.columns, row, strict=True)) for row in table.fetchall()
    ],
}


def run(line: str) -> dict[str, Any]:
    """Run one line of a card, and return the names that it defines."""
    names: dict[str, Any] = {}
    exec(line, names)
    return names


def compare(loader: str, rows: Rows, file: Path) -> None:
    """Compare as JSON text, which tells 0.0 from 0 and "-1" from -1."""
    loaded = [json.dumps(row, separators=(",", ":")) for row in rows]
    for found, written in zip(loaded, file.read_text().splitlines(), strict=True):
        if found != written:
            sys.exit(f"{loader} changed a row of {file.resolve()}:\n{written}\n{found}")


def check_set() -> None:
    """Check the set in the current folder."""
    card = Path("README.md").read_text(encoding="utf-8")
    lines = {found[1]: found[0] for found in re.finditer(r"^import (\w+).*", card, re.MULTILINE)}
    files = {file.stem.replace("puzzles", "train"): file for file in Path().glob("*.jsonl")}

    splits = run(lines["datasets"])["data"]
    if set(splits) != set(files):
        sys.exit(f"datasets found the splits {list(splits)} in {Path.cwd()}")
    for name, file in files.items():
        compare("datasets", splits[name].to_list(), file)

    for loader, rows_of in ROWS_OF.items():
        (file,) = (file for file in files.values() if f'"{file}"' in lines[loader])
        compare(loader, rows_of(run(lines[loader])["data"]), file)


def main() -> None:
    for folder in sys.argv[1:]:
        with contextlib.chdir(folder):
            check_set()
        print(f"{folder}: loads unchanged in datasets, {', '.join(ROWS_OF)}")


if __name__ == "__main__":
    main()
