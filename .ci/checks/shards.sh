#!/usr/bin/env bash
# Shards made under GNU parallel must merge into the bytes of one run, and so must a run that is
# killed again and again.
set -euo pipefail

command -v parallel >/dev/null || apt-get install -y -qq --no-install-recommends parallel

cd "$SCRATCH"
seed=shards
# One-move puzzles repeat often, so the merge has duplicates to drop and to make up for.
job=(generate --algorithm 2 --steps 1-5 --count 20000 --seed "$seed" --format jsonl
    --splits 'train=90,test=10')

"$MAYAN" "${job[@]}" --out whole
PARALLEL_HOME=$SCRATCH parallel --quote --halt now,fail=1 \
    "$MAYAN" "${job[@]}" --threads 1 --shard '{}/8' --out 'part{}' ::: {1..8}
"$MAYAN" merge part* --out merged
diff -r whole merged
"$MAYAN" verify merged

# Each run gets a little longer, so the last one finishes on any machine.
"$MAYAN" generate --count 3 --seed earlier --out killed
cp -r killed earlier
tenths=1
until timeout --foreground --signal KILL "${tenths}e-1" \
    "$MAYAN" "${job[@]}" --force --resume --out killed; do
    status=$?
    ((status == 137 || status == 124)) || exit "$status"
    diff -rq earlier killed >/dev/null || diff -r whole killed
    ((tenths += 1 + tenths / 4))
done
diff -r whole killed
