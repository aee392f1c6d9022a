#!/usr/bin/env bash
# Fresh JSONL sets must load in Hugging Face datasets, pandas, polars and DuckDB by the lines on
# their own data cards, with no value changed.
set -euo pipefail
source .ci/common.sh

source=$PWD/.ci/loaders
venv=$TOOLS/loaders
install_python_tools loaders

# All Python of .ci is linted here, since mypy needs the loaders' packages.
"$venv/bin/ruff" check --no-cache .ci
"$venv/bin/ruff" format --no-cache --check .ci
"$venv/bin/mypy" --strict --cache-dir "$TOOLS/loaders-mypy" .ci/*/*.py

cd "$SCRATCH"
seed=loaders
generate() {
    "$MAYAN" generate --format jsonl --seed "$seed" "$@"
}

# Larger than the chunks and samples from which loaders infer types.
generate --steps 3-5 --count 40000 --splits train=98,test=2 --out large/data
# Two of a name and a card's front matter: neither may be served from the other's cache.
generate --steps 2 --count 50 --kind unsolvable --out unsolvable/data
generate --steps 2-4 --count 50 --kind loose --out loose/data
# Names that YAML would not take for text, an empty split, and one row with empty columns.
generate --count 40 --splits no=1,2024=1,rare=0.000001 --out '题 目'
generate --steps 1 --bottom-row --out single
generate --count 20 --shard 2/3 --out shard
# Format 2, also with deep puzzles, and with nothing but zeros in the first rows of a file.
generate --steps 3-5 --kind tight=8,loose=1,unsolvable=1 --count 40000 --splits train=98,test=2 \
    --out second/data
generate --algorithm 2 --steps 16-21 --count 12 --out deep
"$MAYAN" select unsolvable/data deep second/data/test.jsonl --format jsonl --out second/mixed
"$MAYAN" select unsolvable/data large/data/test.jsonl --format jsonl --out mixed

HF_HOME=$SCRATCH/cache HF_HUB_OFFLINE=1 HF_DATASETS_DISABLE_PROGRESS_BARS=1 \
    "$venv/bin/python" "$source/load.py" \
    large/data unsolvable/data loose/data '题 目' single shard mixed \
    second/data deep second/mixed
