#!/usr/bin/env bash
# Runs each page's examples in an empty folder, as .ci/docs/examples.py describes, and follows its
# links.
set -euo pipefail
PATH=$(dirname "$MAYAN"):$PATH

for page in README.md docs/*.md datasets/sets/README.md; do
    echo "$page"
    folder=$SCRATCH/${page//\//-}
    mkdir "$folder"
    python3 .ci/docs/examples.py "$page" "$folder"

    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || { echo "broken link: $link" && exit 1; }
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page")
done

# That page's commands rebuild the reference sets: the quick ones whole, and the start of the rest.
rebuilt=$SCRATCH/datasets-sets-README.md
for set in levels graded gallery/depths contest benchmark gallery/hardest; do
    diff -r "datasets/sets/$set" "$rebuilt/$set"
done
"$MAYAN" verify datasets/sets/gallery/deepest
diff <(head -n 2 datasets/sets/gallery/deepest/puzzles.jsonl) "$rebuilt/deepest-start.jsonl"
