#!/usr/bin/env bash
# The binary against the reference material beside the clone, when that is there.
set -euo pipefail
source .ci/common.sh

[[ -n $SHARED ]] || skip_check "no reference material"
cd "$SCRATCH"

# Compares numbers, since some of the stored answers have trailing spaces.
same() { diff <(tr -s '[:space:]' '\n' <"$1") <(tr -s '[:space:]' '\n' <"$2"); }

for cpu in tuned portable; do
    for input in "$SHARED"/cases/*/*.in "$SHARED"/bench/*.in; do
        MAYAN_CPU=$cpu "$MAYAN" solve <"$input" >answer
        same answer "${input%.in}.ans"
    done
done

# Fresh puzzles of every kind: answers and figures against an independent program.
g++ -O2 -std=c++17 -o oracle "$SHARED/tools/oracle.cpp"
seed=reference
for algorithm in 1 2; do
    for kind in tight loose unsolvable; do
        options=(--algorithm "$algorithm" --seed "$seed" --kind "$kind")
        "$MAYAN" generate "${options[@]}" --steps 2-4 --count 30
        "$MAYAN" generate "${options[@]}" --steps 5-9 --count 10 --blocks 7-9
    done
done >fresh.in
cat "$SHARED"/cases/official/*.in >>fresh.in

"$MAYAN" solve fresh.in >ours
./oracle <fresh.in >theirs
same ours theirs
"$MAYAN" analyze fresh.in --search-cost --format jsonl | python3 -c '
import json, sys
for row in map(json.loads, sys.stdin):
    print("{min_moves} {solutions} {blind_bits:.2f} {search_cost}".format(**row))' >ours
./oracle --facts <fresh.in >theirs
diff ours theirs

# The model players, and the list of solutions, on these and on the benchmark's puzzles.
g++ -O2 -march=native -std=c++17 -o players "$SHARED/tools/players.cpp"
cat fresh.in "$SHARED"/bench/*5*.in >rated.in
"$MAYAN" analyze rated.in --no-search-cost --format jsonl >ours
"$MAYAN" solve rated.in --all >listed
./players <rated.in >theirs
python3 -c '
import collections, json, math
rows = [json.loads(line) for line in open("ours")]
solutions = collections.Counter()
for row, line in zip(rows, open("theirs"), strict=True):
    bits, greedy, lookahead = map(float, line.split())
    assert math.isclose(row["player_bits"], bits, abs_tol=0.00505001), row
    assert math.isclose(row["greedy_chance"], greedy, abs_tol=0.00005051), row
    assert math.isclose(row["lookahead_chance"], lookahead, abs_tol=0.00005051), row
    solutions[row["id"]] += row["solutions"]
assert solutions == collections.Counter(json.loads(line)["id"] for line in open("listed"))
print(len(rows), "puzzles agree")'
