#!/usr/bin/env bash
# Lints and type-checks the HTML report's script, and drives the page in headless Chromium.
set -euo pipefail

missing=()
for need in chromium:chromium pdftotext:poppler-utils npm:npm; do
    command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
if ((${#missing[@]})); then
    apt-get install -qq --no-install-recommends "${missing[@]}" fonts-dejavu-core >/dev/null
fi

# The tools look for their packages beside the files they read.
mkdir -p "$TOOLS/report"
cp .ci/report/* datasets/src/pages/report/report.js "$TOOLS/report"
cd "$TOOLS/report"
npm ci --silent --no-audit --no-fund

npx eslint --max-warnings 0 .
npx tsc
CHROMIUM=$(command -v chromium) node --test browser.test.js
