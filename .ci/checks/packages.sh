#!/usr/bin/env bash
# Judge packages, from fresh sets: problemtools, BAPCtools and p2d must accept theirs, and the C++
# that goes into packages must do what the export says of it.
set -euo pipefail
source .ci/common.sh

fail() {
    echo "packages: $*" >&2
    exit 1
}

compile() {
    g++ -std=c++11 -O2 -Wall -Wextra -Wpedantic -Werror -o "$1" "$2"
}

command -v pypy3 >/dev/null || apt-get install -y -qq --no-install-recommends pypy3 libgmp-dev
install_python_tools packages

cd "$SCRATCH"
seed=packages
"$MAYAN" contest --seed "$seed" --out contest >/dev/null
"$MAYAN" generate --seed "$seed" --steps 1-7 --blocks 9-20 --count 42 --kind tight --out tight
"$MAYAN" generate --seed "$seed" --steps 2-7 --blocks 9-20 --count 42 --kind loose --out loose
"$MAYAN" generate --seed "$seed" --steps 1-5 --count 40 --kind unsolvable --out unsolvable

skip_part "the Kattis statements, which take a TeX installation"
for scoring in per-test bundled; do
    "$MAYAN" export contest --judge kattis --out "$scoring" --scoring "$scoring" \
        --author 'Ada & "Bo": #1 <小明>' --license cc0 >/dev/null
    "$TOOLS/packages/bin/verifyproblem" -e "$scoring/mayan" \
        -p config data validators graders submissions
done

# BAPCtools fails on a warning too. It also feeds the two validators broken files of its own.
bapctools() (
    "$MAYAN" export contest --judge kattis-2025 --out 2025 --force "$@" >/dev/null
    cd 2025/mayan
    # It remembers the id of each package that it has seen, and warns of a second copy.
    export PATH=$TOOLS/packages/bin:$PATH TMPDIR=$SCRATCH XDG_CONFIG_HOME=$SCRATCH
    bt validate --no-bar
    bt run --no-generate --no-bar
)
bapctools --author 'Ada Lovelace' --license cc0
bapctools --author 'Ada & "Bo": #1 <小明>' --license 'cc by' --time-limit 2.5

compile answers 2025/mayan/answer_validators/*.cpp
echo 2 >two-moves
answer_exits() {
    local status=0
    printf '%b' "$2" | ./answers two-moves 2>/dev/null || status=$?
    ((status == $1)) || fail "the answer validator exits with $status on $2"
}
answer_exits 42 '0 0 1\n4 6 -1\n'
for rest in '' '4 6 -1' '4 6 1\n' '4 7 -1\n' '4 6 -1 \n' '4 6 -1\n\n' '-1\n'; do
    answer_exits 43 '0 0 1\n'"$rest"
done

# p2d must carry the limits, every test, the solution and the checker over to DOMjudge's layout.
"$MAYAN" export contest --judge polygon --out polygon.zip --time-limit 2.5 --memory-limit 64 >/dev/null
"$TOOLS/packages/bin/p2d" --code A --auto -y -o standard.zip polygon.zip
"$TOOLS/packages/bin/p2d" --code A -y -o custom.zip polygon.zip
python3 -m zipfile -e standard.zip standard
python3 -m zipfile -e custom.zip custom
grep -qx 'timelimit = 2.5' standard/domjudge-problem.ini || fail "p2d lost the time limit"
grep -qx '  memory: 64' standard/problem.yaml || fail "p2d lost the memory limit"
grep -qx 'validation: default' standard/problem.yaml || fail "p2d knows no such checker"
cmp standard/submissions/accepted/mayan.cpp 2025/mayan/submissions/accepted/mayan.cpp
cmp <(cat standard/data/sample/*.{in,ans}) <(cat contest/sample/*.{in,out})
cmp <(cat standard/data/secret/*.{in,ans}) <(cat contest/mayan{1..10}.in contest/mayan{1..10}.out)

# With the testlib.h of p2d, a checker is called as DOMjudge calls one.
g++ -o checker custom/output_validators/checker/check.cpp
printf '0 0 1\n4 6 -1\n' >answer
checker_exits() {
    local status=0
    printf '%b' "$2" | ./checker two-moves answer . 2>/dev/null || status=$?
    ((status == $1)) || fail "the checker exits with $status on $2"
}
checker_exits 42 '0 0 1 \n4 6 -1'
for output in '' '-1\n' '0 0 1\n' '0 0 1\n4 6 1\n' '0 0 1\n4 6 -1\n0\n' 'none\n'; do
    checker_exits 43 "$output"
done

# Hydro builds without -O2. Its solution must be optimized all the same, so that indexing a
# std::array is no call.
"$MAYAN" export contest --judge hydro --out hydro >/dev/null
indexes_by_call() {
    g++ -Wall -std=c++14 -S -o - "$1" | sed -n '/^_Z9clearRuns.*:$/,/cfi_endproc/p' >clear-runs.s
    [[ -s clear-runs.s ]] || fail "no clearRuns in $1"
    grep -q 'call.*_ZN.*array.*ix' clear-runs.s
}
indexes_by_call 2025/mayan/submissions/accepted/mayan.cpp || fail "optimized without the pragma"
! indexes_by_call hydro/mayan/std/mayan.cpp || fail "Hydro's solution is not optimized"

# The solution gives every answer, in both I/O modes, and the validator takes every input.
"$MAYAN" export contest --judge uoj --out uoj >/dev/null
"$MAYAN" export tight --judge uoj --out up-to-7 --time-limit 1 >/dev/null
"$MAYAN" export contest --judge lemon --out lemon --io file >/dev/null
compile solution uoj/std.cpp
compile validator up-to-7/val.cpp
compile file-solution lemon/source/std/mayan.cpp
for input in {contest,tight,loose,unsolvable}/*.in; do
    ./validator <"$input" || fail "the validator rejects $input"
    ./solution <"$input" | cmp - "${input%.in}.out" || fail "wrong answer on $input"
done
for input in contest/*.in; do
    cp "$input" mayan.in
    ./file-solution </dev/null
    cmp mayan.out "${input%.in}.out" || fail "wrong answer on $input with file I/O"
done

# The validator rejects each of these, and the first is one step from all the others.
printf '1\n1 1 0\n0\n1 0\n0\n0\n' | ./validator || fail "the validator rejects a valid input"
rejects() {
    local status=0
    printf '%b' "$1" | ./validator "${@:2}" 2>/dev/null || status=$?
    ((status == 1)) || fail "the validator exits with $status on $*"
}
rejects '1\n1 1 0\n0\n1 0\n0\n0\n' --bottom-row
rejects '2\n1 1 0\n0\n1 0\n0\n0\n' --max-steps 1
for n in 0 8 01 -1 '1 ' '\xef\xbb\xbf1' 99999999999999999999; do
    rejects "$n"'\n1 1 0\n0\n1 0\n0\n0\n'
done
for column in '' '1 1' '1  1 0' ' 1 1 0' '1 1 0 ' '1\t1 0' '1 1 0\r' '1 11 0' '1 1 00' \
    '1 1 1 0' '1 2 1 2 1 2 1 2 0'; do
    rejects '1\n'"$column"'\n0\n1 0\n0\n0\n'
done
rejects '1\n1 1 0\n0\n1 0\n0\n0'
rejects '1\n1 1 0\n0\n1 0\n0\n0\n\n'
rejects '1\n1 1 0\n1 0\n1 0\n0\n0\n'
rejects '1\n0\n0\n0\n0\n0\n'

# The export counts the solution's moves without running it, and allows 1,000 a millisecond. Have
# the program count them too: it must be included at just that limit, and not a millisecond below.
sed 's/^Board play(.*{$/& std::fputc(0, stderr);/' uoj/std.cpp >counting.cpp
compile counting counting.cpp
most=0
for input in unsolvable/*.in; do
    moves=$(./counting <"$input" 2>&1 >/dev/null | wc -c)
    most=$((moves > most ? moves : most))
done
is_included_at() {
    "$MAYAN" export unsolvable --judge lemon --out "at-$1" --time-limit "$1e-3" >/dev/null ||
        fail "no export at $1 ms"
    [[ -f at-$1/source/std/mayan.cpp ]]
}
needed=$(((most + 999) / 1000))
is_included_at "$needed" || fail "no solution at $needed ms, for $most moves"
! is_included_at $((needed - 1)) || fail "a solution at $((needed - 1)) ms, for $most moves"
