#!/usr/bin/env bash
# Lints and type-checks the scripts of the game and the report, holds their rules to the engine's,
# and drives both pages in headless Chromium.
set -euo pipefail

missing=()
for need in chromium:chromium pdftotext:poppler-utils npm:npm; do
    command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
if ((${#missing[@]})); then
    apt-get install -qq --no-install-recommends "${missing[@]}" fonts-dejavu-core >/dev/null
fi
cargo build --quiet --locked --example trace
export TRACE=$PWD/target/debug/examples/trace LEVELS=$PWD/datasets/sets/levels

# The tools look for their packages beside the files they read.
rm -rf "$TOOLS/pages"
cp -r .ci/pages "$TOOLS/pages"
cp -r datasets/src/pages "$TOOLS/pages/source"
cd "$TOOLS/pages"
npm ci --silent --no-audit --no-fund

npx eslint --max-warnings 0 .
npx tsc
CHROMIUM=$(command -v chromium) node --test --test-concurrency=1 ./*.test.js
