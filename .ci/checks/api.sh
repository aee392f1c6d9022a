#!/usr/bin/env bash
# The libraries must keep the public API of the release. Items hidden from the docs are not in it.
set -euo pipefail

release=55b0d24
tool_version=0.51.0
crates=(mayan-engine mayan-solver mayan-generator mayan-datasets)

tool=$TOOLS/semver-checks-$tool_version/bin/cargo-semver-checks
if [[ ! -x $tool ]]; then
    # Optimizing it would take far longer than running it does.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off \
        CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        cargo install --quiet --locked "cargo-semver-checks@$tool_version" --root "${tool%/bin/*}"
fi

mkdir "$SCRATCH/source"
git archive "$release" | tar -x -C "$SCRATCH/source"

# The tool takes an item that is re-exported from another crate for a missing one. So these are
# hidden in the copy of the release, and datasets/tests/released_paths.rs holds them instead.
hide() {
    sed -i "s/^pub $1\b/#[doc(hidden)] &/" "$SCRATCH/source/$2"
}
hide 'struct PuzzleId' datasets/src/input/id.rs
hide 'struct IdError' datasets/src/input/id.rs
hide 'enum Figure' datasets/src/set/select/figure.rs

# Writes the API of the workspace in folder $1 as JSON, into $SCRATCH/$2. The tool could do this
# itself, but would ignore Cargo.lock, and build the dependencies anew for each crate.
describe() (
    cd "$1"
    export CARGO_TARGET_DIR=$SCRATCH/target RUSTC_BOOTSTRAP=1
    RUSTDOCFLAGS="-Z unstable-options --output-format json --document-hidden-items --cap-lints allow" \
        cargo doc --quiet --locked --no-deps --lib --document-private-items "${crates[@]/#/--package=}"
    mv "$CARGO_TARGET_DIR/doc" "$SCRATCH/$2"
    # Only the dependencies may be reused: Cargo can't tell the two copies of a crate apart.
    cargo clean --quiet --locked "${crates[@]/#/--package=}"
)
describe "$SCRATCH/source" released
describe . current

status=0
for crate in "${crates[@]//-/_}"; do
    # With a fixed release type, no version number can excuse a break.
    "$tool" semver-checks --release-type minor \
        --baseline-rustdoc "$SCRATCH/released/$crate.json" \
        --current-rustdoc "$SCRATCH/current/$crate.json" || status=1
done
exit "$status"
