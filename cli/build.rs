//! Links the binary at a fixed address on Linux.
//!
//! A judge starts one process for each test. Relocating a position-independent binary of this size
//! takes longer than solving most tests does.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = env::var("TARGET").unwrap_or_default();
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    if target == "x86_64-unknown-linux-gnu" && !features.contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
