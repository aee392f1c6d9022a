#!/usr/bin/env bash
# Judge packages, from fresh sets: problemtools must accept the Kattis package, and the C++ that
# goes into packages must do what the export says of it.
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

skip_part "the Kattis statement, which takes a TeX installation"
for scoring in per-test bundled; do
    "$MAYAN" export contest --judge kattis --out "$scoring" --scoring "$scoring" \
        --author 'Ada & "Bo": #1 <小明>' --license cc0 >/dev/null
    "$TOOLS/packages/bin/verifyproblem" -e "$scoring/mayan" \
        -p config data validators graders submissions
done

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
