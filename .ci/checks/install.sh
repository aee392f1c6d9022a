#!/usr/bin/env bash
# Every crate must build from its package, and an installed binary must need no file of the clone.
set -euo pipefail

# Cargo keeps the packages of an earlier run, and would take them for these: the version is the same.
cargo_home=${CARGO_HOME:-$HOME/.cargo}
rm -rf "$cargo_home"/registry/{cache,src}/-*/mayan-*
cargo package --locked --workspace --quiet
if tar -tzf target/package/mayan-datasets-*.crate | grep '^[^/]*/sets/'; then
    echo "the reference sets must stay out of the package"
    exit 1
fi

# A home of its own would fetch every crate again, so the checkout is removed by hand below.
git clone --quiet . "$SCRATCH/mayan-install-check"
cargo install --quiet --locked --git "file://$SCRATCH/mayan-install-check" mayan-cli \
    --root "$SCRATCH/home" --target-dir "$PWD/target"
rm -rf "$SCRATCH/mayan-install-check" "$cargo_home"/git/*/mayan-install-check-*

cd "$SCRATCH"
PATH=$SCRATCH/home/bin:$PATH
mayan generate --steps 1-3 --count 6 --seed install --format jsonl --out data
mayan verify data --regenerate
mayan analyze data --html report.html
mayan contest --preset classic --seed install --out contest
mayan statement contest --lang zh >statement.md
mayan export contest --judge kattis --out kattis.zip
for file in data/README.md report.html statement.md kattis.zip; do
    test -s $file
done
