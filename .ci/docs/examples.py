"""`examples.py PAGE FOLDER` runs a Markdown page's examples there, and compares their output.

- Each `sh` block runs in turn, and every command in it must succeed.
- A `text` block shows all that the `sh` block before it prints, standard error included.
- A command that must fail ends in `|| echo "exit $?"`, and a `text` block shows that line.
- A block with a title needs something outside, or takes long. It is skipped, unless it is an `sh`
  block whose output is shown.
"""

import difflib
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

FENCE = re.compile(r"^ *```(\w*)(.*)\n((?:.*\n)*?) *```$", re.MULTILINE)
EXPECTED_FAILURE = '|| echo "exit $?"'
# The title of the blocks that .ci/run runs itself.
IN_A_CLONE = 'title="in a clone"'

# An example that would draw a seed gets a fixed one, so that every run is the same.
FIXED_SEED = """
mayan() {
    case " $* " in
        *" --seed"* | *" --resume "* | *" --print-plan "*) command mayan "$@" ;;
        " generate "* | " contest "* | " stress "*) command mayan "$@" --seed docs ;;
        *) command mayan "$@" ;;
    esac
}
"""


class ExampleError(Exception):
    """An example that is not as its page says."""


@dataclass
class Example:
    place: str
    title: str
    commands: str
    shown: str | None = None


def read_examples(page: Path) -> list[Example]:
    text = page.read_text(encoding="utf-8")
    examples: list[Example] = []
    previous = ""
    for block in FENCE.finditer(text):
        language, title, body = block[1], block[2].strip(), block[3]
        line = 1 + text.count("\n", 0, block.start())
        place = f"{page}:{line}"
        if language == "sh":
            examples.append(Example(place, title, body))
        elif language == "text" and title:
            print(f"skipped: {place}, {title}")
        elif language == "text":
            if previous != "sh":
                raise ExampleError(f"{place}: this output follows no sh block")
            examples[-1].shown = body
        previous = language
    return examples


def check_expected_failures(example: Example) -> None:
    expected = example.commands.count("||")
    shown = re.findall(r"^exit [1-9]\d*$", example.shown or "", re.MULTILINE)
    if not expected == example.commands.count(EXPECTED_FAILURE) == len(shown):
        raise ExampleError(
            f"{example.place}: write each failure as `{EXPECTED_FAILURE}`, and show its output"
        )


def run(example: Example, folder: Path) -> None:
    result = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", FIXED_SEED + example.commands],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    printed = result.stdout.decode()
    if result.returncode != 0:
        raise ExampleError(f"{printed}{example.place}: exit code {result.returncode}")
    if example.shown is not None and printed != example.shown:
        lines = (example.shown.splitlines(keepends=True), printed.splitlines(keepends=True))
        difference = "".join(difflib.unified_diff(*lines, "shown", "printed"))
        raise ExampleError(f"{difference}{example.place}: the output is not the one shown")


def check_page(page: Path, folder: Path) -> None:
    for example in read_examples(page):
        if not example.title or example.shown is not None:
            check_expected_failures(example)
            run(example, folder)
        elif example.title != IN_A_CLONE:
            print(f"skipped: {example.place}, {example.title}")


if __name__ == "__main__":
    try:
        check_page(Path(sys.argv[1]), Path(sys.argv[2]))
    except ExampleError as error:
        sys.exit(str(error))
