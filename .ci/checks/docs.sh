#!/usr/bin/env bash
# Runs the `sh` blocks of each page in order, in an empty folder, and follows its links. A block
# with a title needs something outside, takes long, or is run by another check.
set -euo pipefail
PATH=$(dirname "$MAYAN"):$PATH

for page in README.md docs/*.md datasets/sets/README.md; do
    echo "$page"
    folder=$SCRATCH/${page//\//-}
    mkdir "$folder"
    # shellcheck disable=SC2016 # The backticks are Markdown's.
    sed -n '/^```sh$/,/^```$/{/^```/!p}' "$page" >"$folder.sh"
    if ! (cd "$folder" && bash -ex "$folder.sh" </dev/null >"$folder.log" 2>&1); then
        tail -n 30 "$folder.log"
        exit 1
    fi

    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || { echo "broken link: $link" && exit 1; }
    done < <(grep -oP '\]\(\K(?!https?:)[^)#]+' "$page")
done

# That page's commands rebuild the reference sets: the quick ones whole, and the start of the rest.
rebuilt=$SCRATCH/datasets-sets-README.md
for set in contest benchmark gallery/hardest; do
    diff -r "datasets/sets/$set" "$rebuilt/$set"
done
"$MAYAN" verify datasets/sets/gallery/deepest
diff <(head -n 2 datasets/sets/gallery/deepest/puzzles.jsonl) "$rebuilt/deepest-start.jsonl"
