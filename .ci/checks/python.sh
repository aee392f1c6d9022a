#!/usr/bin/env bash
# Installs the Python package in each way, and tests the wheel outside the clone.
set -euo pipefail
source .ci/common.sh

package=$PWD/datasets/python
install_python_tools python
PATH=$TOOLS/python/bin:$PATH

# install NAME SOURCE: into a new environment that has nothing else.
install() {
    python3 -m venv "$SCRATCH/$1"
    "$SCRATCH/$1/bin/pip" install --quiet "$2"
    "$SCRATCH/$1/bin/python" -I -c '
import doctest, mayan_puzzle
failed, tried = doctest.testmod(mayan_puzzle)
assert tried and not failed'
}

pip wheel --quiet --no-deps --wheel-dir "$SCRATCH" "$package"
wheel=$(echo "$SCRATCH"/mayan_puzzle-*-abi3-*.whl)
install wheel "$wheel"
install folder "$package"
# This one is built from nothing, so it is not optimized.
RUSTFLAGS=-Copt-level=0 install git "git+file://$PWD#subdirectory=datasets/python"

cd "$package"
ruff check --no-cache
ruff format --no-cache --check
mypy --cache-dir "$TOOLS/python-mypy" mayan_puzzle benches

cd "$SCRATCH"
pip install --quiet --no-deps --force-reinstall "$wheel"
python -m mypy.stubtest mayan_puzzle._core
# A call that can't be interrupted would never end.
HF_HOME=$SCRATCH/cache XDG_DATA_HOME=$SCRATCH/data timeout 600 \
    pytest --quiet -p no:cacheprovider --import-mode=importlib --rootdir . "$package/tests"
