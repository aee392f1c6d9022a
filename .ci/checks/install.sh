#!/usr/bin/env bash
# Every crate must build from its package, and an installed binary must need no file of the clone.
set -euo pipefail

# Cargo keeps the packages of an earlier run, and would take them for these: the version is the same.
rm -rf "${CARGO_HOME:?}"/registry/{cache,src}/-*/mayan-*
cargo package --locked --workspace --exclude mayan-python --quiet
if tar -tzf target/package/mayan-datasets-*.crate | grep '^[^/]*/sets/'; then
    echo "the reference sets must stay out of the package"
    exit 1
fi

# The READMEs' command, with another place for the binary.
install=(cargo install --locked --path cli)
grep -qF "\`${install[*]}\`" README.md
grep -qF "\`${install[*]}\`" docs/README.zh.md
CARGO_INSTALL_ROOT=$SCRATCH/from-path "${install[@]}"
"$SCRATCH/from-path/bin/mayan" help

# This binary runs after its source, and Cargo's checkout of that, are removed.
git clone --quiet . "$SCRATCH/mayan-install-check"
cargo install --quiet --locked --git "file://$SCRATCH/mayan-install-check" mayan-cli \
    --root "$SCRATCH/home" --target-dir "$PWD/target"
rm -rf "$SCRATCH/mayan-install-check" "${CARGO_HOME:?}"/git/*/mayan-install-check-*

cd "$SCRATCH"
PATH=$SCRATCH/home/bin:$PATH
mayan generate --steps 1-3 --count 6 --seed install --format jsonl --out data
mayan verify data --regenerate
mayan analyze data --html report.html
mayan play data --out game.html
mayan prompt data >prompts.jsonl
mayan contest --preset classic --seed install --out contest
mayan statement contest --lang zh >statement.md
mayan export contest --judge kattis --out kattis.zip
for file in data/README.md report.html game.html prompts.jsonl statement.md kattis.zip; do
    test -s $file
done
