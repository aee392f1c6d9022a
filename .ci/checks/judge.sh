#!/usr/bin/env bash
# Marks a class with real compilers: every right program gets full marks, and each other one the
# verdict or the hint that it should.
set -euo pipefail
source .ci/common.sh
solvers=$PWD/.ci/judge
hash javac 2>/dev/null || apt-get install -y -qq --no-install-recommends default-jdk-headless >/dev/null
cd "$SCRATCH"

fail() {
    echo "judge: $*" >&2
    exit 1
}

# Writes standard input to a source file, followed by the solver if it is Java.
hand_in() {
    mkdir -p "$(dirname "$1")"
    cat >"$1"
    [[ $1 != *.java ]] || cat "$solvers/Solver.java" >>"$1"
}

# `in_c PATH GLOBALS STATEMENTS` writes a C or C++ source that solves the puzzle after STATEMENTS.
in_c() {
    { cat "$solvers/solver.h" && printf '%s\nint main() {\n%s\nsolve(10);\nreturn 0;\n}\n' "$2" "${3-}"; } | hand_in "$1"
}

# Marks the folder, with any options, into marks.csv and warnings.
mark() {
    local code=0
    "$MAYAN" judge tests --time-limit 20 --format csv --submissions "$@" >marks.csv 2>warnings || code=$?
    ((code < 2)) || fail "exit $code: $(cat warnings)"
}

# Each argument must match the start of one row, and there must be no other rows.
expect() {
    local row
    for row; do
        grep -Eq "^$row" marks.csv || fail "no row like $row in: $(cat marks.csv warnings)"
    done
    [[ $(wc -l <marks.csv) == $(($# + 1)) ]] || fail "expected $# rows in: $(cat marks.csv)"
}

"$MAYAN" generate --algorithm 2 --steps 3 --count 2 --seed judge --out tests 2>/dev/null
local_files='freopen("mayan.in", "r", stdin); freopen("mayan.out", "w", stdout);'
gbk=$'\xd7\xa2\xca\xcd'

# Right programs, under a memory limit.
in_c right/r1/cpp14/mayan/mayan.cpp $'#include <iterator>\nusing namespace std;\nint size, data;' 'size = data;'
in_c right/r1/cpp14/bus/bus.cpp 'not our problem'
in_c right/r1/cpp14/mayan/mayan_old.cpp 'an earlier try'
in_c right/r1/cpp17/mayan/mayan.cpp $'#include <optional>\nstd::optional<int> none;'
in_c right/r1/cpp20/mayan/mayan.cpp 'consteval int one() { return 1; }'
in_c right/r1/upper/MAYAN/MAYAN.C 'template <class T> struct Box {};'
in_c right/r1/upper-c/MAYAN/MAYAN.C 'int new, class;'
in_c right/r1/gbk/mayan.cpp "char word[5] = \"$gbk\"; // $gbk"
in_c right/r1/gbk-backslash/mayan.cpp $'// \xd5\\\nint next_line;' 'next_line = 1;'
in_c right/r1/untouched/mayan.cpp 'volatile char table[1 << 30];' 'for (int i = 0; i < 1024; i++) table[i << 20] = 1;'
in_c right/r1/deep/mayan.cpp 'int down(int n) { volatile char pad[1000]; pad[0] = 1; return n ? down(n - 1) + pad[0] : 0; }' \
    'if (down(90000) != 90000) return 1;'
in_c right/r1/bom/mayan.c ''
sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' right/r1/bom/mayan.c
hand_in right/r2/java-main/mayan/mayan.java <<JAVA
public class Main { // $gbk
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] args) {
        if (down(500000) == 500000 && System.getProperty("ONLINE_JUDGE") != null) Solver.solve();
    }
}
JAVA
hand_in right/r2/java-named/mayan/Main.java <<'JAVA'
package noip.day1;
public class 玛雅 {
    static byte[] table = new byte[110 << 20], garbage;
    public static void main(String[] args) {
        for (int i = 0; i < 1000; i++) garbage = new byte[1 << 20];
        Solver.solve();
    }
}
JAVA
hand_in right/r2/python/mayan/mayan.py <<PYTHON
import functools, subprocess, sys  # $gbk
sys.setrecursionlimit(10**6)
@functools.lru_cache(None)
def down(n):
    return n and down(n - 1) + 1
assert down(50000) == 50000
subprocess.run(["$MAYAN", "solve"], check=True)
PYTHON
mark right --memory-limit 128
expect r1/{cpp14,cpp17,cpp20,upper,upper-c,gbk,gbk-backslash,untouched,deep,bom},100, r2/{java-main,java-named,python},100,

# Wrong ones.
in_c wrong/hungry/mayan.cpp $'#include <list>\nstd::list<int> all;' 'for (;;) all.push_back(1);'
in_c wrong/endless/mayan.cpp 'int down(int n) { volatile int pad = n; return down(n + 1) + pad; }' 'down(0);'
in_c wrong/typo/mayan.cpp $'#include <iterator>\nusing namespace std;\nint size;' 'size = 1; undeclared = 1;'
in_c wrong/absent/bus/bus.cpp ''
hand_in wrong/java/mayan.java <<<'class A { public static void main(String[] a) { int[] all = new int[30 << 20]; } }'
hand_in wrong/thrower/mayan.java <<<'class A { public static void main(String[] a) { a[0] = ""; } }'
mark wrong --memory-limit 64
expect {hungry,endless,java},0,.*,memory-limit, 'typo,0,.*compile-error.*undeclared' 'absent,0,.*no-source' \
    'thrower,0,.*crash.*ArrayIndexOutOfBounds'

# Each way to read and write, under each --io.
in_c io/std.cpp ''
in_c io/files.cpp '' "$local_files"
in_c io/guarded.cpp '' $'#ifndef ONLINE_JUDGE\n'"$local_files"$'\n#endif'
in_c io/private.cpp '' $'#ifndef ONLINE_JUDGE\nfreopen("in.txt", "r", stdin);\n#endif'
in_c io/crashing.cpp '' 'FILE *in = fopen("mayan.in", "r"); fgetc(in); fclose(in);'
mark io --io std
expect {std,guarded,private},100, 'files,0,.*opens mayan.in' 'crashing,0,.*crash.*opens mayan.in'
mark io --io file
expect {files,guarded},100, 'std,0,.*reads standard input' {private,crashing},0,
mark io --io either
expect {std,files,guarded,private,crashing},100,
mark io --compile "g++ -std=c++11"
expect {std,guarded,private},100, {files,crashing},0,

# A full disk, when a program is built and when it runs.
if ! unshare -rm true 2>/dev/null; then
    skip_part "no mount namespaces, so no full disk"
    exit
fi
mkdir small
on_small_disk() {
    local size=$1 code=0
    shift
    TMPDIR=$PWD/small unshare -rm sh -c "mount -t tmpfs -o size=$size tmpfs small && exec \"\$@\"" sh \
        "$MAYAN" judge tests "$@" >marks 2>error || code=$?
    if [[ $code != 2 || -s marks ]] || ! grep -q 'cannot write scratch files' error; then
        fail "a disk of $size: exit $code: $(cat marks error)"
    fi
}
on_small_disk 4k --program "$MAYAN solve"
on_small_disk 16k --submissions io
