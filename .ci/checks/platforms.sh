#!/usr/bin/env bash
# Type-checks all code, tests included, with the minimum Rust version: for this machine, Windows
# and macOS.
set -euo pipefail
source .ci/common.sh

command -v micromamba >/dev/null || skip_check "no micromamba to install the minimum Rust version"

version=$(sed -n 's/^rust-version = "\(.*\)"$/\1.0/p' Cargo.toml)
targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)
packages=(rust "${targets[@]/#/rust-std-}")
packages=("${packages[@]/%/==$version}")

toolchain=$TOOLS/minimum-rust
if [[ $(cat "$toolchain/installed" 2>/dev/null) != "${packages[*]}" ]]; then
    rm -rf "$toolchain"
    micromamba create --quiet --yes --root-prefix "$TOOLS/mamba" --prefix "$toolchain" \
        --override-channels --channel conda-forge "${packages[@]}"
    echo "${packages[*]}" >"$toolchain/installed"
fi

PATH=$toolchain/bin:$PATH
export RUSTC=$toolchain/bin/rustc
"$RUSTC" --version | grep -F "rustc $version "
cargo check --quiet --locked --workspace --all-targets --target-dir "$SCRATCH/target" \
    --target=host-tuple "${targets[@]/#/--target=}"
