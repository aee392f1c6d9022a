#!/usr/bin/env bash
# Contests against real C++: one that is right passes, and wrong ones are caught and named.
set -euo pipefail
source .ci/common.sh
cd "$SCRATCH"

fail() {
    echo "contest: $*" >&2
    exit 1
}

# Runs a command that must exit with 1.
refused() {
    local code=0
    "$@" || code=$?
    [ "$code" = 1 ] || fail "expected exit 1, got $code: $*"
}

for seed in 1 2 3; do
    for algorithm in 1 2; do
        "$MAYAN" contest --algorithm "$algorithm" --seed "$seed" --out "v$algorithm-$seed" 2>notes >/dev/null
        if grep warning notes; then fail "algorithm $algorithm, seed $seed leaves a flaw uncaught"; fi
    done
done
"$MAYAN" verify v1-1 --regenerate --threads 1
"$MAYAN" verify v2-1 --regenerate --threads 1

declare -A expected=([v1-1]="0 0 0 1 1 1 1 1 1 1" [v2-1]="0 0 1 1 1 1 1 1 1 1")
for set in "${!expected[@]}"; do
    "$MAYAN" export "$set" --judge luogu --out "$set-luogu" >/dev/null
    subtasks=$(sed -n 's/ *subtaskId: //p' "$set-luogu/config.yml" | xargs)
    [ "$subtasks" = "${expected[$set]}" ] || fail "$set has the subtasks $subtasks"
done

"$MAYAN" contest --preset classic --seed 1 --out classic 2>notes >/dev/null
[ "$(grep warning notes)" = \
    "warning: the plan can't catch these without loose puzzles: no-idle-swap, stops-early, shortest" ] ||
    fail "classic: $(cat notes)"

mkdir -p class/{ann,bob}
echo 'int main() { return undeclared; }' >class/ann/mayan.cpp
printf '#include <cstdio>\nint main() { std::puts("-1"); }\n' >class/bob/mayan.cpp
refused "$MAYAN" judge v2-1 --submissions class --format csv >marks.csv
grep -q '^ann,0,0,.*compile-error.*undeclared' marks.csv || fail "ann: $(cat marks.csv)"
grep -q '^bob,20,2,' marks.csv || fail "bob: $(cat marks.csv)"

if [[ -z $SHARED ]]; then
    skip_part "no reference material, so no real contest programs"
    exit
fi

for input in "$SHARED"/cases/{flaws,unnamed}/*.in; do
    flaw=$(basename "$input" .in)
    # That one guards a prune of the solver.
    [ "$flaw" != inherited-commutation ] || continue
    "$MAYAN" judge "$input" --format csv >caught.csv
    grep -Eq "^$flaw,(yes|partly)," caught.csv || fail "$input doesn't catch $flaw"
done

g++ -O2 -w "$SHARED/baselines/editorial.cpp" -o right
g++ -O2 -w "$SHARED/baselines/editorial-flawed.cpp" -o flawed
"$MAYAN" judge v2-1 --program ./right --time-limit 60
refused "$MAYAN" judge v2-1 --program ./flawed --time-limit 60
"$MAYAN" judge classic --program ./right --time-limit 60
"$MAYAN" stress --program ./right --seed 1 --count 500 --budget 600 --time-limit 60
refused "$MAYAN" stress --program ./flawed --seed 1 --budget 600 --time-limit 60 >failing.in 2>notes
grep -q 'behaves like no-idle-swap + pair-order\.' notes || fail "stress: $(cat notes)"
refused "$MAYAN" judge failing.in --program ./flawed --time-limit 60
