#!/usr/bin/env bash
# The census of up to 12 blocks: its deepest puzzles against the solver, and its counts against the
# reference material beside the clone, when that is there.
set -euo pipefail
source .ci/common.sh
cd "$SCRATCH"

"$MAYAN" census --blocks 3-12 --format jsonl >census.jsonl

"$MAYAN" solve census.jsonl --shortest --format jsonl >solved.jsonl
python3 - <<'PYTHON'
import json

for row, solved in zip(open("census.jsonl"), open("solved.jsonl"), strict=True):
    row, answer = json.loads(row), json.loads(solved)["answer"]
    assert len(answer.splitlines()) == row["deepest"], (row, answer)
PYTHON
echo "the solver confirms $(wc -l <solved.jsonl) deepest puzzles"

if [[ -z $SHARED ]]; then
    skip_part "the counts: no reference material"
    exit
fi
python3 - >ours <<'PYTHON'
import json

for row in map(json.loads, open("census.jsonl")):
    counts = ",".join(map(str, row["counts"]))
    print("class", counts, "boards {boards} never {never} deepest {deepest} :".format(**row), *row["by_moves"])
PYTHON
# The classes up to the total for 12 blocks, without their choice of a deepest board.
sed -n '/^blocks 12 /q; /^class /s/ \[.*\]//p' "$SHARED/cases/census.txt" >theirs
diff ours theirs
echo "$(wc -l <ours) classes agree"
